package tiles

import "slices"

// OfferAll is Offer for every slot, in a search with no guide. Those that cost Unreached are left out.
func (s *Search) OfferAll(costs []uint32) {
	t, shape := s.Table, s.mover.Shape
	for tile := range t.count() {
		tx, ty := tile%t.cols.tiles, tile/t.cols.tiles
		offers, least := blank, uint32(Unreached)
		for ly := range t.rows.last(ty) + 1 {
			row, lanes := costs[(ty*pitch+ly)%shape.H*shape.W:][:shape.W], offers[ly*side:][:t.cols.last(tx)+1]
			copy(lanes[copy(lanes, row[tx*pitch:]):], row) // past a seam, the last lane is the first slot
			least = min(least, slices.Min(lanes))
		}
		if least == Unreached {
			continue
		}
		st, key := s.state(tx, ty), keyOf(least, 0)
		for at := range uint(area) {
			if cost := offers[at]; cost != Unreached {
				s.Labels.highest = max(s.Labels.highest, cost)
				s.lower(st, int(at%side), int(at/side), cost, key)
			}
		}
	}
}
