package tiled

import (
	"cmp"
	"fmt"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/cover"
	"github.com/boardwalk/boardwalk/internal/marking"
)

// addObjects adds a layer's walls, and returns how many of its shapes nothing marks.
func (s *survey[C]) addObjects(l *ObjectLayer, r role) (unmarked int) {
	mixed, lost := s.isMixed(l), 0
	for _, o := range l.Objects {
		own := s.ownMark(o)
		if name := cmp.Or(o.Class, o.Name); mixed && own.Verdict == marking.Unmarked && name != "" && !s.Sense(name).Suggests() {
			own.Verdict, own.Why = marking.Clear, fmt.Sprintf("what is named %q", name)
		}
		if own.Named == marking.Ornament && o.Shape != TileShape && r.Verdict == marking.Blocks && !mixed {
			own.Verdict = marking.Unmarked // a shape drawn round a door or a lamp is there to block
		}
		marked := own.Verdict == marking.Blocks
		mark := s.Inherit(own, r.Mark, r.where)
		switch {
		case mark.Verdict == marking.Excepted:
		case r.picked:
			mark.Verdict, mark.Why = marking.Blocks, ""
		case mark.Sides != 0: // of a platform, which is solid from some side
			mark.Verdict = marking.Blocks
		case mark.Undecided() && !s.Exact() && !r.sense.Passes() && len(s.factsOf(o.Tile).figure.outlines) > 0:
			mark.Verdict, mark.Why = marking.Blocks, "tiles' collision shapes"
		}
		hasExtent := o.Shape != TextShape && (o.Size != geom.Point{} || len(o.Points) > 1)
		if o.missing != "" {
			s.missing = cmp.Or(s.missing, fmt.Sprintf("the template %q", o.missing))
			if mark.Verdict == marking.Blocks && !hasExtent && s.err == nil {
				s.err = fmt.Errorf("object %d in %s is a wall, but its shape is in the template %q, which is missing", o.ID, r.where, o.missing)
			}
		}
		flags := flagsOf(mark)
		switch {
		case hasExtent && flags != 0:
			if !s.drawObject(o, l.Offset, flags) {
				lost++
			}
		case hasExtent && mark.Verdict == marking.Unmarked:
			unmarked++
		case marked && flags != 0 && o.Shape != TextShape:
			s.addPoint(o, flags)
		default:
			continue
		}
		if flags&wallBit != 0 {
			s.Credit(mark, r.where)
		}
	}
	if lost > 0 {
		s.Warnings.Addf("Shapes that are too small or too far out to block a cell or an edge: %d in %s.", lost, r.where)
	}
	return unmarked
}

func (s *survey[C]) ownMark(o *Object) marking.Mark {
	return s.Name(s.markOf(o.Properties), o.Class, o.Name).Or(s.factsOf(o.Tile).Mark)
}

// isMixed reports whether a layer holds all sorts, as shown by its having both objects
// named as walls and others named as actors. Then a name that says nothing is no wall's.
func (s *survey[C]) isMixed(l *ObjectLayer) bool {
	var walls, actors bool
	for _, o := range l.Objects {
		sense := s.Sense(cmp.Or(o.Class, o.Name))
		walls, actors = walls || sense.Blocks(), actors || sense == marking.Actor
	}
	return walls && actors && !s.Exact()
}

func (s *survey[C]) drawObject(o *Object, offset geom.Point, flags ground) (hit bool) {
	if s.budget.Spent() {
		return false
	}
	if o.Shape != TileShape {
		return s.draw(flags, offset.Add, s.m.outlineOf(o, s.m.TileSize))
	}
	f := s.factsOf(o.Tile).figure
	if len(f.outlines) == 0 {
		f.outlines = []outline{{cover.Box(nil, geom.Point{}, f.size), true}}
	}
	return s.draw(flags, s.m.onObject(&f, o, offset), f.outlines...)
}

func (s *survey[C]) addPoint(o *Object, flags ground) {
	if c, ok := s.Place(o); ok {
		col, row, _ := s.Board.Position(c)
		bounds := s.Board.Bounds()
		s.cells[(row-bounds.Min.Y)*bounds.Dx()+col-bounds.Min.X] |= flags
	}
}
