package tiles

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/search/quad"
)

// A line has a number for each slot of a tile's row or column.
type line = [side]uint32

// A border is a row or column that two tiles share.
type border struct {
	heading  heading // across it
	from, to int     // the row or column in the tile just visited, and in its neighbour
	tx, ty   int     // the neighbour
	hx, hy   int     // the tile whose first row or column it is
}

// spill copies the borders of a tile to its neighbours. A corner gets to the tile diagonally across it by way of those.
func (s *Search) spill(labels *plane, tx, ty int) {
	cols, rows := &s.Table.cols, &s.Table.rows
	if next, ok := cols.beside(tx, -1); ok {
		s.cross(labels, &border{west, 0, cols.last(next), next, ty, tx, ty})
	}
	if next, ok := cols.beside(tx, 1); ok {
		s.cross(labels, &border{east, cols.last(tx), 0, next, ty, next, ty})
	}
	if next, ok := rows.beside(ty, -1); ok {
		s.cross(labels, &border{north, 0, rows.last(next), tx, next, tx, ty})
	}
	if next, ok := rows.beside(ty, 1); ok {
		s.cross(labels, &border{south, rows.last(ty), 0, tx, next, tx, next})
	}
}

// cross lowers a neighbour's labels along a border, and queues it, if any of them is wanted.
func (s *Search) cross(labels *plane, b *border) {
	tile, column := b.ty*s.Table.cols.tiles+b.tx, b.heading.turned()
	from, to, step := b.from*side, b.to*side, 1
	if column {
		from, to, step = b.from, b.to, side
	}
	var lower line
	fell, least, most := compare(&lower, labels, s.read(tile), from, to, step)
	if fell == 0 {
		return
	}
	key := keyOf(least, 0)
	if s.Guide != nil {
		key = s.keyAlong(&lower, fell, b.hx, b.hy, column)
	}
	if key>>estimateBits > s.limit {
		return
	}
	st := s.state(b.tx, b.ty)
	s.Labels.highest = max(s.Labels.highest, most)
	if key < st.key {
		st.heading = b.heading
	}
	s.enqueue(st, key)
	next := s.edit(st)
	if !column {
		copy(next[uint8(to):], lower[:])
		st.dirty.OrRow(b.to, fell)
		return
	}
	for k, label := range &lower {
		next[uint8(to+k*side)] = label
	}
	orColumn(&st.dirty, b.to, fell)
}

// orColumn adds slots to a column of a tile. The product puts each of four bits in a row of its own.
func orColumn(l *quad.Layer, x int, slots uint16) {
	for k := range l {
		l[k] |= uint64(slots>>(4*k)&15) * (1 | 1<<15 | 1<<30 | 1<<45) & (1 | 1<<16 | 1<<32 | 1<<48) << (x & 15)
	}
}

// comparePlain sets lower to the lesser labels along a border, whose slots are step apart from a place in
// each of two planes. It returns a bit for each that is less in the first plane, and the least and greatest of those.
func comparePlain(lower *line, labels, old *plane, from, to, step int) (fell uint16, least, most uint32) {
	least = 1<<32 - 1
	for k := range lower {
		label, was := labels[uint8(from+k*step)], old[uint8(to+k*step)]
		less := (label - was) >> 31
		lower[k], fell = min(label, was), bits.RotateLeft16(fell|uint16(less), -1)
		least, most = min(least, label|(less-1)), max(most, label&-less)
	}
	return fell, least, most
}
