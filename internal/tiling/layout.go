package tiling

import (
	"fmt"
	"strings"

	"github.com/boardwalk/boardwalk/geom"
)

// A Layout is a hex or a square layout on its way to or from text:
//
//	pointy size 32,32 origin 400,300 y-down
type Layout struct {
	Turned       bool // flat or isometric
	Size, Origin geom.Point
	YUp          bool
}

// LayoutText holds the words in which one package writes its layouts.
type LayoutText struct {
	Package, Plain, Turned string
}

// String returns the text form of l.
func (t LayoutText) String(l Layout) string {
	kind, axis := t.Plain, "y-down"
	if l.Turned {
		kind = t.Turned
	}
	if l.YUp {
		axis = "y-up"
	}
	return fmt.Sprintf("%s size %g,%g origin %g,%g %s", kind, l.Size.X, l.Size.Y, l.Origin.X, l.Origin.Y, axis)
}

// Marshal returns the text form of l, or an error if Parse would refuse it.
func (t LayoutText) Marshal(l Layout) ([]byte, error) {
	if err := t.check(l); err != nil {
		return nil, err
	}
	return []byte(t.String(l)), nil
}

// Parse reads the text form, in any letter case and spacing between words.
func (t LayoutText) Parse(text []byte) (Layout, error) {
	var l Layout
	var kind, axis string
	words := strings.Join(strings.Fields(strings.ToLower(string(text))), " ")
	_, err := fmt.Sscanf(words+"\n", "%s size %g,%g origin %g,%g %s\n",
		&kind, &l.Size.X, &l.Size.Y, &l.Origin.X, &l.Origin.Y, &axis)
	l.Turned, l.YUp = kind == t.Turned, axis == "y-up"
	if err != nil || !l.Turned && kind != t.Plain || !l.YUp && axis != "y-down" {
		return l, fmt.Errorf("%s: Layout %.128q is not of the form \"%s|%s size X,Y origin X,Y y-down|y-up\"",
			t.Package, text, t.Plain, t.Turned)
	}
	return l, t.check(l)
}

func (t LayoutText) check(l Layout) error {
	if !l.Size.IsFinite() || !l.Origin.IsFinite() {
		return fmt.Errorf("%s: Layout size %v and origin %v must be finite", t.Package, l.Size, l.Origin)
	}
	return nil
}
