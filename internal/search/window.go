package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A window is a square of slots around the start of a search, so that a small
// search needs little memory on a large board. It pays no heed to edges or seams.
type window struct {
	shape    *topo.Shape
	side     int32 // a power of two
	deltas   deltas
	breached bool
}

// frame chooses how cells map to slots, for a search that goes no more than radius
// grid steps from center. It returns their number, and the slot of center.
func (s *Searcher) frame(center int, radius int64) (slots int, slot int32) {
	shape := s.Shape
	s.slotDeltas, s.slotClass, s.windowed = &s.deltas, classes-1, false
	side := 32 << bits.Len64(uint64(min(radius, 1<<12)+2)>>4)
	if side*side >= len(s.cells) || shape.Dirs == 0 || shape.WrapX && side > shape.W || shape.WrapY && side > shape.H {
		return len(s.cells), int32(center)
	}
	if s.window == nil {
		s.window = new(window)
	}
	if w := s.window; w.shape != shape || int(w.side) != side {
		w.shape, w.side = shape, int32(side)
		for parity := range parityBits + 1 {
			for d := range w.deltas[parity] {
				v := shape.Vector(parity, d)
				w.deltas[parity][d] = int32(v.Y*side + v.X)
			}
		}
	}
	s.slotDeltas, s.slotClass, s.windowed, s.window.breached = &s.window.deltas, parityBits, true, false
	return side * side, int32(side*side/2 + side/2)
}

// settled makes a window the fence of a search that is only hoped to stay inside it.
func (w *window) settled(s *Searcher, slot, cell int32, _ int64) {
	x, y := slot&(w.side-1), slot>>bits.TrailingZeros32(uint32(w.side))&(w.side-1)
	if min(x, y) <= 1 || max(x, y) >= w.side-2 || s.cells[cell].linked {
		w.breached = true
		s.stop()
	}
}

// radius returns the most steps that a budget can buy, if nothing is free and there are no links.
func (s *Searcher) radius(budget int64) int64 {
	step := s.table.least * s.Straight
	if step == 0 || s.outward != nil || budget == Unlimited {
		return Unlimited
	}
	return budget / step
}
