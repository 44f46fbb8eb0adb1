package sight

import (
	"image"
	"iter"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A row is one row of a plane. Its methods take inclusive columns in the window.
type row struct {
	words []uint64
	start int // where word 0 is, or would be
}

func rowOf(p *plane.Plane, y int) row {
	return row{p.Words, (y-p.Window.Min.Y)*p.Window.Dx() - p.Window.Min.X}
}

// What next looks for.
const (
	ones  uint64 = 0
	zeros        = ^ones
)

// next returns the least column from x to last that holds the wanted bit, or last+1.
func (r row) next(x, last int, wanted uint64) int {
	for ; x <= last; x = x | 63 + 1 {
		if w := (r.words[r.start+x>>6] ^ wanted) >> (x & 63) & (zeros >> (max(x+63-last, 0) & 63)); w != 0 {
			return x + bits.TrailingZeros64(w)
		}
	}
	return last + 1
}

// ones yields the set columns from x to last.
func (r row) ones(x, last int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for x := x; x <= last; x = x | 63 + 1 {
			for w := r.words[r.start+x>>6] >> (x & 63) & (zeros >> (max(x+63-last, 0) & 63)); w != 0; w &= w - 1 {
				if !yield(x + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}

// any reports whether a column from x to last is set. It is quicker than next.
func (r row) any(x, last int) bool {
	for ; x <= last; x = x | 63 + 1 {
		if r.words[r.start+x>>6]>>(x&63)<<(max(x+63-last, 0)&63) != 0 {
			return true
		}
	}
	return false
}

// previous returns the greatest set column from x down to first, or first−1.
func (r row) previous(x, first int) int {
	for ; x >= first; x = x&^63 - 1 {
		if w := r.words[r.start+x>>6] << (^x & 63) & (zeros << (max(first+63-x, 0) & 63)); w != 0 {
			return x - bits.LeadingZeros64(w)
		}
	}
	return first - 1
}

// fill sets the columns from x to last.
func (r row) fill(x, last int) {
	for ; x <= last; x = x | 63 + 1 {
		r.words[r.start+x>>6] |= zeros >> (max(x+63-last, 0) & 63) << (x & 63)
	}
}

// erase clears the columns from x to last.
func (r row) erase(x, last int) {
	for ; x <= last; x = x | 63 + 1 {
		r.words[r.start+x>>6] &^= plane.Below(last-x+1) << (x & 63)
	}
}

// anyIn reports whether p has a point in r.
func anyIn(p *plane.Plane, r image.Rectangle) bool {
	first, last := max(r.Min.X, p.Window.Min.X<<6), min(r.Max.X, p.Window.Max.X<<6)-1
	for y := max(r.Min.Y, p.Window.Min.Y); y < min(r.Max.Y, p.Window.Max.Y); y++ {
		if rowOf(p, y).any(first, last) {
			return true
		}
	}
	return false
}

// bounds returns the least rectangle that holds the points of p.
func bounds(p *plane.Plane) (r image.Rectangle) {
	first, last := p.Window.Min.X<<6, p.Window.Max.X<<6-1
	for y := p.Window.Min.Y; y < p.Window.Max.Y; y++ {
		if x := rowOf(p, y).next(first, last, ones); x <= last {
			r = r.Union(image.Rect(x, y, rowOf(p, y).previous(last, x)+1, y+1))
		}
	}
	return r
}

// transpose makes dst the points of src below size, with x and y exchanged.
// Both windows start at the origin.
func transpose(dst, src *plane.Plane, size image.Point) {
	dst.Reset(plane.Around(image.Rect(0, 0, size.Y, size.X)))
	srcWidth, dstWidth := src.Window.Max.X, dst.Window.Max.X
	for y := 0; y < size.Y; y += 64 {
		for x := 0; x < size.X; x += 64 {
			var block [64]uint64
			for i := range min(64, size.Y-y) {
				block[i] = src.Words[(y+i)*srcWidth+x>>6]
			}
			transposeBlock(&block, min(64, max(size.X-x, size.Y-y)))
			for i := range min(64, size.X-x) {
				dst.Words[(x+i)*dstWidth+y>>6] = block[i]
			}
		}
	}
}

// transposeBlock exchanges two quarters of the block, then of each quarter, and
// so on. Only the first size rows and columns matter.
//
//	a b      a c
//	c d  ->  b d
func transposeBlock(block *[64]uint64, size int) {
	side := 1 << bits.Len(uint(size-1))
	for n := side / 2; n > 0; n /= 2 {
		left := zeros / (1<<n + 1) // alternate runs of n bits
		for i := 0; i < side; i = (i + n + 1) &^ n {
			upper, lower := &block[i&63], &block[(i+n)&63]
			differ := (*upper>>(n&63) ^ *lower) & left
			*upper ^= differ << (n & 63)
			*lower ^= differ
		}
	}
}
