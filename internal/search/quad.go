package search

import "github.com/boardwalk/boardwalk/internal/topo"

// A quad is a bit for each slot of a frame of up to 256. Its words are fields, not an
// array, so that the compiler keeps them in registers.
type quad struct{ a, b, c, d uint64 }

func (p quad) or(q quad) quad      { return quad{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }
func (p quad) and(q quad) quad     { return quad{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }
func (p quad) without(q quad) quad { return quad{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d} }

// where returns p for a digit of 1, and its complement for 0.
func (p quad) where(digit int) quad {
	flip := uint64(digit) - 1
	return quad{p.a ^ flip, p.b ^ flip, p.c ^ flip, p.d ^ flip}
}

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
func (l *layer) store(p quad)     { l[0], l[1], l[2], l[3] = p.a, p.b, p.c, p.d }
func (l *layer) bit(i int) uint64 { return l[i>>6&3] >> (i & 63) & 1 }
func (l *layer) flip(i int)       { l[i>>6&3] ^= 1 << (i & 63) }
func (l *layer) set(i int)        { l[i>>6&3] |= 1 << (i & 63) }

// moves takes every cell of a quad one step in every direction. The cells move
// sideways by one bit, and then those and the cells themselves move by a row:
//
//	up:      left&rises[0]     cells    right&rises[1]
//	         left                       right
//	down:    left&falls[0]     cells    right&falls[1]
type moves struct {
	notFirst, notLast layer    // columns
	rises, falls      [2]layer // where a sideways move may go on to the row above, or below
	width             uint
}

// newMoves returns the moves of a grid in a frame of its own, less than 64 wide.
func newMoves(s *topo.Shape, width, height int) moves {
	m := moves{width: uint(width)}
	for i := range width * height {
		x := i % width
		for d := range s.Dirs {
			switch v := s.Vector(topo.Parity(x, i/width), d); {
			case v.X == 0 || x+v.X < 0 || x+v.X >= width:
			case v.Y < 0:
				m.rises[topo.Bit(v.X > 0)].set(i + v.X)
			case v.Y > 0:
				m.falls[topo.Bit(v.X > 0)].set(i + v.X)
			}
		}
		if x > 0 {
			m.notFirst.set(i)
		}
		if x < width-1 {
			m.notLast.set(i)
		}
	}
	return m
}

func (m *moves) from(cells quad) quad {
	left, right := cells.and(m.notFirst.quad()).down(1), cells.and(m.notLast.quad()).up(1)
	above := cells.or(left.and(m.rises[0].quad())).or(right.and(m.rises[1].quad())).down(m.width)
	below := cells.or(left.and(m.falls[0].quad())).or(right.and(m.falls[1].quad())).up(m.width)
	return left.or(right).or(above).or(below)
}
