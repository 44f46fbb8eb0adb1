package tiles

import "github.com/boardwalk/boardwalk/internal/search/quad"

// OfferAll is Offer for every slot, as the first call of a search with no guide and no labels. Those that cost Unreached are left out.
func (s *Search) OfferAll(costs []uint32) {
	t, shape := s.Table, s.mover.Shape
	for tile := range t.count() {
		tx, ty := tile%t.cols.tiles, tile/t.cols.tiles
		offers := blank
		for ly := range t.rows.last(ty) + 1 {
			row, lanes := costs[(ty*pitch+ly)%shape.H*shape.W:][:shape.W], offers[ly*side:][:t.cols.last(tx)+1]
			copy(lanes[copy(lanes, row[tx*pitch:]):], row) // past a seam, the last lane is the first slot
		}
		if offers == blank {
			continue
		}
		var offered quad.Layer
		least, most := uint32(Unreached), s.Labels.highest
		for k := range offered {
			word := uint64(0)
			for _, cost := range offers[k*64:][:64] {
				reached := uint32(int32(cost-Unreached) >> 31)
				word, least, most = word>>1|uint64(reached)<<63, min(least, cost), max(most, cost&reached)
			}
			offered[k] = word
		}
		st := s.state(tx, ty)
		*s.edit(st), st.dirty, s.Labels.highest = offers, offered, most
		s.enqueue(st, keyOf(least, 0))
	}
}
