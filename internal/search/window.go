package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A window is a square of slots around the start of a search that cannot leave it.
type window struct {
	shape  *topo.Shape
	side   int
	deltas deltas
}

// frame chooses how cells map to slots, and returns their number and the slot of center.
func (s *Searcher) frame(center int, radius int64) (slots int, slot int32) {
	shape := s.Shape
	s.slotDeltas, s.slotClass = &s.deltas, classes-1
	if radius >= 1<<11 || s.links[forward].Start != nil {
		return len(s.cells), int32(center)
	}
	side := max(32, 1<<bits.Len(uint(2*radius+3)))
	if side*side >= len(s.cells) || shape.WrapX && side > shape.W || shape.WrapY && side > shape.H {
		return len(s.cells), int32(center)
	}
	if s.window == nil {
		s.window = new(window)
	}
	if w := s.window; w.shape != shape || w.side != side {
		w.shape, w.side = shape, side
		for parity := range parityBits + 1 {
			for d := range w.deltas[parity] {
				v := shape.Vector(parity, d)
				w.deltas[parity][d] = int32(v.Y*side + v.X)
			}
		}
	}
	s.slotDeltas, s.slotClass = &s.window.deltas, parityBits
	return side * side, int32(side*side/2 + side/2)
}
