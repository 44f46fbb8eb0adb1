package tiles

import "math/bits"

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
	s.Revisit(i)
	s.copies(i, func(st *state, lx, ly int) {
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
func (s *Search) Revisit(i int) {
	s.copies(i, func(st *state, lx, ly int) {
		for y := max(ly-1, 0); y <= min(ly+1, pitch); y++ {
			st.dirty.OrRow(y, uint16(uint32(7)<<lx>>1))
		}
		s.enqueue(st, keyOf(s.read(int(st.tile))[ly*side+lx], 0))
	})
}
