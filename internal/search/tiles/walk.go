package tiles

import "github.com/boardwalk/boardwalk/internal/search/rules"

// Walk appends cells from cell i on, for as long as the labels of a backward search lead
// from each to the next by a step of the grid. It returns the first from which they do not.
// It reads only what the search has just read, which is quicker than asking the costs.
func (s *Search) Walk(trail []int32, i int) (_ []int32, last int) {
	shape := s.mover.Shape
	for moved := s.mover.Most <= MaxCost; moved; {
		x, y := shape.XY(i)
		cols, across := s.Table.cols.copies(x)
		rows, down := s.Table.rows.copies(y)
		moved = false
		for n := 0; n < across*down && !moved; n++ {
			col, row := cols[n%across], rows[n/across]
			tile := row.tile*s.Table.cols.tiles + col.tile
			if k := s.place[tile]; k != 0 && s.states[k-1].words[0] != nil {
				before := len(trail)
				trail, i = s.walkTile(trail, i, &s.states[k-1], uint8(row.lane*side+col.lane))
				moved = len(trail) > before
			}
		}
	}
	return trail, i
}

// cell returns the index of the slot at a place in a tile.
func (s *Search) cell(st *state, at uint8) int {
	shape := s.mover.Shape
	return shape.Index(shape.Wrap(int(st.tx)*pitch+int(at%side), int(st.ty)*pitch+int(at/side)))
}

// walkTile is Walk within one tile, in which cell i is at a place.
func (s *Search) walkTile(trail []int32, i int, st *state, at uint8) ([]int32, int) {
	labels, words := s.read(int(st.tile)), s.words(st)
	for n := 0; n < len(rules.Compass) && labels[at] != Unreached; n++ {
		// Straight moves come first, since they look better. The search took them the other way.
		m := &s.kernel.moves[(2*n+n/4)&7^4]
		if next := at - uint8(m.delta); m.weight != 0 && labels[next] < labels[at] && labels[next]+m.price(words, next) == labels[at] {
			trail, at, n = append(trail, int32(i)), next, -1
			i = s.cell(st, at)
		}
	}
	return trail, i
}
