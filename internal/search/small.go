package search

import "math/bits"

// A smallBoard is a uniform board that fits a quad. It is searched breadth first, a whole layer at once.
type smallBoard struct {
	open  layer
	moves moves
}

const smallSlots = 256

func (t *Table) fitsSmall() bool {
	return t.Shape.Slots() <= smallSlots && t.Shape.W < 64 && t.simple() && t.Shape.Dirs <= 6
}

func newSmallBoard(t *Table) *smallBoard {
	b := &smallBoard{moves: newMoves(t.Shape, t.Shape.W, t.Shape.H)}
	for i := range t.cells {
		if t.Open(i) {
			b.open.set(i)
		}
	}
	return b
}

// searchSmall spreads from the goal until it meets the start, then walks back
// through the layers into the trail.
func (s *Searcher) searchSmall(from, to int) (cost int64, ok bool) {
	t, b := s.table, s.table.small
	if s.path.layers == nil {
		s.path.layers = new([smallSlots]layer)
	}
	layers := s.path.layers
	layers[0] = layer{}
	layers[0].set(to)
	open := b.open
	open.set(from)
	front := layers[0].quad()
	rest := open.quad().without(front)
	var n uint8
	for layers[n].bit(from) == 0 {
		front = b.moves.from(front).and(rest)
		if front.a|front.b|front.c|front.d == 0 {
			return 0, false
		}
		rest = rest.without(front)
		n++
		layers[n].store(front)
	}
	cost = int64(n) * t.least * t.Straight
	trail := s.path.Trail[:0]
	trail = append(trail, int32(from))
	for dir := 0; n > 0; n-- {
		l, d := &layers[n-1], &t.deltas[t.cells[from].class%classes]
		in := func(dir int) uint64 { return l.bit(from+int(d[dir&7])) << (dir & 7) }
		if in(dir) == 0 { // turn only where the way ahead is no nearer
			dir = bits.TrailingZeros64(in(0) | in(1) | in(2) | in(3) | in(4) | in(5))
		}
		from += int(d[dir&7])
		trail = append(trail, int32(from))
	}
	s.path.Trail = trail
	return cost, true
}
