package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A quad is a bit for each slot of a small board. Its words are fields, not an
// array, so that the compiler keeps them in registers.
type quad struct{ a, b, c, d uint64 }

const smallSlots = 256

func (p quad) or(q quad) quad      { return quad{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }
func (p quad) and(q quad) quad     { return quad{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }
func (p quad) without(q quad) quad { return quad{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d} }

// up moves every bit n places up, and down moves it down; 0 < n < 64.
func (p quad) up(n uint) quad {
	n, m := n&63, -n&63
	return quad{p.a << n, p.b<<n | p.a>>m, p.c<<n | p.b>>m, p.d<<n | p.c>>m}
}
func (p quad) down(n uint) quad {
	n, m := n&63, -n&63
	return quad{p.a>>n | p.b<<m, p.b>>n | p.c<<m, p.c>>n | p.d<<m, p.d >> n}
}

// A layer is a quad in memory, where a bit can be found by its index.
type layer [4]uint64

func (l *layer) quad() quad       { return quad{l[0], l[1], l[2], l[3]} }
func (l *layer) bit(i int) uint64 { return l[i>>6&3] >> (i & 63) & 1 }
func (l *layer) flip(i int)       { l[i>>6&3] ^= 1 << (i & 63) }
func (l *layer) set(i int)        { l[i>>6&3] |= 1 << (i & 63) }

// A smallBoard searches a uniform board breadth first, a whole layer at once. A
// layer moves sideways by one bit, and then that and the layer itself move by a row:
//
//	up:      left&rises[0]     layer    right&rises[1]
//	         left                       right
//	down:    left&falls[0]     layer    right&falls[1]
type smallBoard struct {
	open              layer
	notFirst, notLast layer    // columns
	rises, falls      [2]layer // where a sideways move may go on to the row above, or below
}

func (t *Table) fitsSmall() bool {
	s := t.Shape
	return s.Slots() <= smallSlots && s.W < 64 && (s.IsHex() || s.Kind == topo.Four)
}

func newSmallBoard(t *Table) *smallBoard {
	b, s := new(smallBoard), t.Shape
	for i, c := range t.cells {
		if t.Open(i) {
			b.open.set(i)
		}
		if c.class&firstCol == 0 {
			b.notFirst.set(i)
		}
		if c.class&lastCol == 0 {
			b.notLast.set(i)
		}
		for open := t.inFrame[c.class]; open != 0; open &= open - 1 {
			switch v := s.Vector(int(c.class), bits.TrailingZeros8(open)); {
			case v.X != 0 && v.Y < 0:
				b.rises[topo.Bit(v.X > 0)].set(i + v.X)
			case v.X != 0 && v.Y > 0:
				b.falls[topo.Bit(v.X > 0)].set(i + v.X)
			}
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
	layers, row := s.path.layers, uint(t.Shape.W)
	layers[0] = layer{}
	layers[0].set(to)
	open := b.open
	open.set(from)
	front := layers[0].quad()
	rest := open.quad().without(front)
	var n uint8
	for layers[n].bit(from) == 0 {
		left, right := front.and(b.notFirst.quad()).down(1), front.and(b.notLast.quad()).up(1)
		above := front.or(left.and(b.rises[0].quad())).or(right.and(b.rises[1].quad())).down(row)
		below := front.or(left.and(b.falls[0].quad())).or(right.and(b.falls[1].quad())).up(row)
		front = left.or(right).or(above).or(below).and(rest)
		if front.a|front.b|front.c|front.d == 0 {
			return 0, false
		}
		rest = rest.without(front)
		n++
		l := &layers[n]
		l[0], l[1], l[2], l[3] = front.a, front.b, front.c, front.d
	}
	cost = int64(n) * t.least * t.Straight
	trail := append(s.path.Trail[:0], int32(from))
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
