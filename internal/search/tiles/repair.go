package tiles

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/search/queue"
)

// What a repair asks about the steps of the grid. Reading the tiles is several times
// quicker than asking the costs and the judge. The steps that a search leaves to its
// caller, and portals, are left out here too.

// Founded reports whether cell i is unreached, or some step that is not free accounts for its label.
func (s *Search) Founded(i int) (founded bool) {
	s.copies(i, func(st *state, lx, ly int) {
		labels, words, at := s.read(int(st.tile)), s.words(st), uint8(ly*side+lx)
		founded = founded || labels[at] == Unreached
		for moves := s.kernel.exist; moves != 0 && !founded; moves &= moves - 1 {
			m := &s.kernel.moves[bits.TrailingZeros8(moves)&7]
			from := at - uint8(m.delta)
			founded = labels[from] < labels[at] && labels[from]+m.price(words, from) <= labels[at]
		}
	})
	return founded
}

// Clear makes cell i unreached, and appends the cells whose labels it may have accounted for.
func (s *Search) Clear(cells []int32, i int) []int32 {
	s.copies(i, func(st *state, lx, ly int) {
		s.revisit(st, lx, ly)
		labels, words, at := s.edit(st), s.words(st), uint8(ly*side+lx)
		for moves := s.kernel.exist; moves != 0; moves &= moves - 1 {
			m := &s.kernel.moves[bits.TrailingZeros8(moves)&7]
			if next := at + uint8(m.delta); labels[next] != Unreached && labels[at]+m.price(words, at) <= labels[next] {
				cells = append(cells, int32(s.cell(st, next)))
			}
		}
		labels[at] = Unreached
	})
	return cells
}

// Revisit queues the steps into cell i to be taken again.
func (s *Search) Revisit(i int) { s.copies(i, s.revisit) }

func (s *Search) revisit(st *state, lx, ly int) {
	for y := max(ly-1, 0); y <= min(ly+1, pitch); y++ {
		st.dirty.OrRow(y, uint16(uint32(7)<<lx>>1))
	}
	if st.key == queue.Never {
		s.enqueue(st, keyOf(s.read(int(st.tile))[ly*side+lx], 0))
	}
}

// Remember keeps the labels as they are now, for ClearFallen.
func (s *Search) Remember() {
	s.remembers = true
	s.Touched(func(tile int) { s.before = append(s.before, *s.read(tile)) })
}

// Tiles returns how many the search has touched.
func (s *Search) Tiles() int { return len(s.states) }

// ClearFallen makes unreached each cell whose label has fallen since Remember, and queues
// the steps into those to be taken again. The queue must be empty.
func (s *Search) ClearFallen() {
	s.remembers = false
	for k := range s.portals {
		s.portals[k].offered = Unreached
	}
	for k := range s.states {
		st, lowest, kept := &s.states[k], uint32(Unreached), uint32(Unreached)
		labels, before := s.edit(st), &s.before[k]
		for at, label := range labels {
			fell := -((label - before[at]) >> 31) >> 1 // 0 or Unreached
			labels[at], lowest, kept = label|fell, min(lowest, label|(fell^Unreached)), kept&(label|fell)
		}
		if lowest != Unreached && kept != Unreached {
			st.dirty.Store(quad.Repeat(0xffff, 0xffff))
			s.enqueue(st, keyOf(lowest, 0))
		}
	}
}
