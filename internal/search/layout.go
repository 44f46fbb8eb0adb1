package search

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// layout is the part of a table that never changes.
type layout struct {
	Config
	deltas     deltas
	inFrame    [classes]uint8
	headings   [8]heading
	oddX, oddY int  // 1 for the lattice coordinate whose parity staggers the grid
	level      bool // all directions weigh the same
	cornered   bool // diagonal steps have flanks
	links      [2]topo.Links
	outward    []int32 // for each backward link, its place among the forward ones
	joints     []joint // the edges inside Body
}

// A class is a slot's parity and the sides of the frame that it touches.
const (
	parityBits = 3
	firstCol   = 4
	lastCol    = 8
	firstRow   = 16
	lastRow    = 32
	classes    = 64
)

func classOf(s *topo.Shape, x, y int) uint8 {
	return uint8(topo.Parity(x, y) | firstCol*topo.Bit(x == 0) | lastCol*topo.Bit(x == s.W-1) |
		firstRow*topo.Bit(y == 0) | lastRow*topo.Bit(y == s.H-1))
}

// deltas holds what each direction adds to an index: zero where it leaves the frame.
type deltas [classes][8]int32

// A heading is what there is to know about a direction of a grid.
type heading struct {
	vec         image.Point // in lattice coordinates
	weight      int64
	dir, back   int
	left, right *heading
	// On a grid that does not wrap, what two steps add to an index, and what one
	// does by the parity of the line that it ends on.
	twoSteps int
	step     [2]int
	// Masks of directions:
	bit, behind uint8 // its own, and its opposite
	sides       uint8 // where a scan looks for a wall's corner
	diagonals   uint8 // with 8 moves, the two beside a straight direction
	onward      uint8 // after a plain step this way, those that can still improve a cell
}

func newLayout(c Config) *layout {
	s := c.Shape
	l := &layout{Config: c, level: true, cornered: s.Kind == topo.Eight && c.Flanks > 0, joints: jointsOf(s, c.Body)}
	l.tabulateHeadings()
	l.tabulateDeltas()
	l.tabulateLinks()
	return l
}

func (l *layout) tabulateHeadings() {
	s := l.Shape
	l.oddX, l.oddY = topo.Bit(s.Kind == topo.HexCols), topo.Bit(s.Kind == topo.HexRows)
	for d, v := range s.Kind.Steps() {
		left, right := (d+s.Dirs-1)%s.Dirs, (d+1)%s.Dirs
		h := heading{vec: v, weight: l.Straight, dir: d, back: s.Opposite(d), left: &l.headings[left], right: &l.headings[right]}
		h.bit, h.behind, h.sides = 1<<d, 1<<h.back, 1<<left|1<<right
		h.onward = ^h.behind
		switch {
		case s.IsHex():
			h.onward = h.bit | h.sides // the cell before touches the other three
		case v.X != 0 && v.Y != 0:
			h.weight, l.level = l.Diagonal, l.Diagonal == l.Straight
		case s.Kind == topo.Eight:
			h.sides, h.diagonals = bits.RotateLeft8(0b01000100, d), h.sides
		}
		for parity := range h.step {
			end := image.Pt(parity, parity)
			h.step[parity] = l.index(end) - l.index(end.Sub(v))
		}
		h.twoSteps = h.step[0] + h.step[1]
		l.headings[d] = h
	}
}

func (l *layout) tabulateDeltas() {
	s := l.Shape
	// One slot of each class lies within three of a corner.
	for _, y := range [...]int{0, 1, 2, s.H - 1} {
		for _, x := range [...]int{0, 1, 2, s.W - 1} {
			for d := range s.Dirs {
				if nx, ny := s.Step(x, y, d); image.Pt(x, y).In(s.Rect()) && image.Pt(nx, ny).In(s.Rect()) {
					l.deltas[classOf(s, x, y)][d] = int32(s.Index(nx, ny) - s.Index(x, y))
					l.inFrame[classOf(s, x, y)] |= 1 << d
				}
			}
		}
	}
}

func (l *layout) tabulateLinks() {
	l.links = [2]topo.Links{l.Shape.Out, l.Shape.In}
	if len(l.Portals) > 0 {
		pairs := make([][2]int32, len(l.Portals))
		for k, p := range l.Portals {
			pairs[k] = [2]int32{p.From, p.To}
		}
		l.links[forward], l.links[backward] = topo.NewLinks(l.Shape.Slots(), pairs)
	}
	for to := range max(len(l.links[backward].Start)-1, 0) {
		for _, from := range l.links[backward].Of(to) {
			k, _ := l.links[forward].Find(int(from), to)
			l.outward = append(l.outward, int32(k))
		}
	}
}

// point returns the lattice coordinates of a grid cell, and index is its inverse.
func (l *layout) point(i int) image.Point { return image.Pt(l.Shape.Lattice(l.Shape.XY(i))) }
func (l *layout) index(p image.Point) int { return l.Shape.Index(l.Shape.Point(p.X, p.Y)) }
