package plane

import "image"

// overlap calls do on each stretch of words that p, q and a window all hold.
func (p *Plane) overlap(q *Plane, window image.Rectangle, do func(dst, src []uint64)) {
	both := p.Window.Intersect(q.Window).Intersect(window)
	n, rows, pw, qw := both.Dx(), both.Dy(), p.Window.Dx(), q.Window.Dx()
	if n == max(pw, qw) {
		n, rows = n*rows, min(rows, 1) // equal widths: the rows are one stretch
	}
	i, j := p.offset(both.Min.X, both.Min.Y), q.offset(both.Min.X, both.Min.Y)
	for ; rows > 0; rows, i, j = rows-1, i+pw, j+qw {
		do(p.Words[i:i+n], q.Words[j:j+n])
	}
}

// And keeps the points that are also in q.
func (p *Plane) And(q *Plane) {
	if !p.Window.In(q.Window) {
		p.narrow(q.Window)
	}
	p.overlap(q, q.Window, func(dst, src []uint64) {
		for i, w := range src {
			dst[i] &= w
		}
	})
}

// narrow drops whatever lies outside a window.
func (p *Plane) narrow(window image.Rectangle) {
	window = window.Intersect(p.Window)
	w := window.Dx()
	for y := window.Min.Y; y < window.Max.Y; y++ {
		copy(p.Words[(y-window.Min.Y)*w:][:w], p.Words[p.offset(window.Min.X, y):])
	}
	p.Window, p.Words = window, p.Words[:w*window.Dy()]
}

// Or adds the points of q.
func (p *Plane) Or(q *Plane) {
	p.Cover(q.Window)
	p.overlap(q, q.Window, func(dst, src []uint64) {
		for i, w := range src {
			dst[i] |= w
		}
	})
}

// Xor flips the points of q.
func (p *Plane) Xor(q *Plane) {
	p.Cover(q.Window)
	p.overlap(q, q.Window, func(dst, src []uint64) {
		for i, w := range src {
			dst[i] ^= w
		}
	})
}

// AndNot removes the points of q.
func (p *Plane) AndNot(q *Plane) {
	p.overlap(q, q.Window, func(dst, src []uint64) {
		for i, w := range src {
			dst[i] &^= w
		}
	})
}

// Equal reports whether p and q hold the same points, whatever their windows.
func (p *Plane) Equal(q *Plane) bool {
	same := true
	p.overlap(q, q.Window, func(a, b []uint64) {
		for i, w := range b {
			same = same && a[i] == w
		}
	})
	return same && p.within(q.Window) && q.within(p.Window)
}

func (p *Plane) within(window image.Rectangle) bool {
	return p.Window.In(window) || p.Tight().In(window)
}

// A Comb picks points by the parity of their row and column: in row y it keeps
// the columns of Comb[y&1].
type Comb [2]uint64

// Every picks all points.
var Every = Comb{^uint64(0), ^uint64(0)}

// Columns of a word by parity.
const (
	EvenColumns uint64 = 0x5555555555555555
	OddColumns         = ^EvenColumns
)

// OrShifted adds the points of q that comb picks, moved by the given step, as
// far as they land in p's window. They must be different planes.
func (p *Plane) OrShifted(q *Plane, comb Comb, by image.Point) {
	reach := q.Window.Add(image.Pt(by.X>>6, by.Y))
	reach.Max.X++
	reach = reach.Intersect(p.Window)
	left := uint(by.X & 63)
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		keep := comb[(y-by.Y)&1]
		if keep == 0 {
			continue
		}
		wx := reach.Min.X - by.X>>6
		prev := q.Word(wx-1, y-by.Y) & keep
		dst := p.Words[p.offset(reach.Min.X, y):][:reach.Dx()]
		src := q.Row(y - by.Y)[wx-q.Window.Min.X:]
		for i := range dst {
			var w uint64
			if i < len(src) {
				w = src[i] & keep
			}
			dst[i] |= w<<left | prev>>1>>(63-left)
			prev = w
		}
	}
}
