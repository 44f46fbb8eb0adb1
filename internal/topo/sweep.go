package topo

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A front is the words lo to hi of row y, which gained cells and have yet to seed
// row y+dy. It counts from the corner of the window.
type front struct{ lo, hi, y, dy int }

// A fan holds the columns that touch the next row a column to the left, and those
// that touch it a column to the right. Every column touches its own.
type fan struct{ left, right uint64 }

// touch returns the bits that the cells of a row touch in word i of the next.
func (f fan) touch(row []uint64, i int) uint64 {
	w := row[i]
	if f.left|f.right == 0 {
		return w
	}
	return w | w&f.left>>1 | row[i+1]&f.left<<63 | w&f.right<<1 | row[i-1]&f.right>>63
}

// A front is split at a gap of this many words, so that two far corridors do not
// pay for what lies between them.
const maxGap = 8

// take moves the part of rest that holds (x, y) to got, and copies got to dst.
func (f *Flood) take(dst *plane.Plane, x, y int) {
	f.touched = image.Rect(x>>6, y, x>>6+1, y+1)
	for f.across = append(f.across, image.Pt(x, y)); len(f.across) > 0; {
		at := pop(&f.across)
		f.seed(at.X, at.Y)
		for len(f.todo) > 0 {
			f.sweep(pop(&f.todo))
		}
	}
	dst.Crop(&f.got, f.touched)
}

func pop[T any](list *[]T) T {
	last := (*list)[len(*list)-1]
	*list = (*list)[:len(*list)-1]
	return last
}

// seed claims the run that holds (x, y), if it is still open.
func (f *Flood) seed(x, y int) {
	if !f.rest.Has(x, y) {
		return
	}
	// The top border stands in for a row with just this cell.
	corner := f.rest.Window.Min
	wx, row, spark := x>>6-corner.X, y-corner.Y, f.got.Words
	spark[wx] = 1 << (x & 63)
	lo, hi, _ := f.claim(row, wx, wx, spark, fan{})
	spark[wx] = 0
	f.todo = append(f.todo, front{lo, hi, row, -1}, front{lo, hi, row, 1})
	f.gained(lo, hi, row)
}

// sweep advances a front until it claims nothing.
func (f *Flood) sweep(at front) {
	stride := f.got.Window.Dx()
	for {
		from, spread := f.got.Words[at.y*stride:], f.fan(at)
		first := at.lo - int(from[at.lo]&spread.left&1)
		last := at.hi + int(from[at.hi]&spread.right>>63)
		lo, hi, stop := f.claim(at.y+at.dy, first, last, from, spread)
		if lo > hi {
			return
		}
		if stop <= at.hi {
			f.todo = append(f.todo, front{stop, at.hi, at.y, at.dy})
		}
		at = front{lo, hi, at.y + at.dy, at.dy}
		if back := (front{lo, hi, at.y, -at.dy}); f.leads(back) {
			f.todo = append(f.todo, back)
		}
		f.gained(lo, hi, at.y)
	}
}

// leads reports whether a front touches an open cell. Only those that do are kept
// for later, or a long corridor would leave one behind for each of its rows.
func (f *Flood) leads(at front) bool {
	stride := f.got.Window.Dx()
	from, rest := f.got.Words[at.y*stride:][:stride], f.rest.Words[(at.y+at.dy)*stride:][:stride]
	spread := f.fan(at)
	open := from[at.lo]&spread.left<<63&rest[at.lo-1] | from[at.hi]&spread.right>>63&rest[at.hi+1]
	for i := at.lo; i <= at.hi; i++ {
		open |= spread.touch(from, i) & rest[i]
	}
	return open != 0
}

func (f *Flood) fan(at front) fan { return f.fans[at.y&1][(at.dy+1)>>1&1] }

// claim takes the runs of row y that the cells of another row touch in the words
// first to last. It returns the words that gained, and the word where it stopped.
func (f *Flood) claim(y, first, last int, from []uint64, spread fan) (lo, hi, stop int) {
	stride := f.got.Window.Dx()
	rest, got := f.rest.Words[y*stride:][:stride], f.got.Words[y*stride:][:stride]
	from = from[:stride]
	lo, hi = stride, -1
	var carry uint64
	i := max(first, 1)
	for ; i < stride-1 && (i <= last || carry != 0); i++ {
		seeds, open := spread.touch(from, i)|carry, rest[i]
		if seeds &= open; seeds == 0 {
			if carry = 0; hi >= 0 && i > hi+maxGap {
				break
			}
			continue
		}
		above := ascend(seeds, open)
		runs, long := descend(above, open, 1)
		if runs>>1&open&^runs != 0 { // seldom, since seeds mostly lie near the ends of their runs
			runs, _ = descend(runs, long, 8)
		}
		rest[i], got[i], carry = open^runs, got[i]|runs, above>>63
		j := i
		for runs&(rest[j-1]>>63) != 0 { // a run goes on in the word before
			j--
			runs = ^plane.Below(bits.Len64(^rest[j]))
			rest[j], got[j] = rest[j]^runs, got[j]|runs
		}
		lo, hi = min(lo, j), i
	}
	return lo, hi, i
}

// ascend extends each seed to the top of its run of open bits: a carry ripples there.
//
//	open   0111 0011 1110
//	seeds  0010 0000 0100
//	above  0110 0011 1100
//	below  0011 0000 0110
func ascend(seeds, open uint64) uint64 { return seeds | open&^(open+seeds) }

// descend extends seeds 7·n bits down their runs, in strides of n, 2·n and 4·n.
// Open marks the bits that begin n open ones in a row, and comes back for 8·n.
func descend(seeds, open uint64, n uint) (_, _ uint64) {
	seeds, open = seeds|seeds>>n&open, open&(open>>n)
	seeds, open = seeds|seeds>>(2*n)&open, open&(open>>(2*n))
	return seeds | seeds>>(4*n)&open, open & (open >> (4 * n))
}

// gained notes that the words lo to hi of a row have new cells, and what lies
// across a seam or a stair from them.
func (f *Flood) gained(lo, hi, row int) {
	s, corner, t := f.shape, f.got.Window.Min, &f.touched
	lo, hi, y := lo+corner.X, hi+corner.X, row+corner.Y
	t.Min.X, t.Max.X = min(t.Min.X, lo), max(t.Max.X, hi+1)
	t.Min.Y, t.Max.Y = min(t.Min.Y, y), max(t.Max.Y, y+1)
	for wx := lo; (s.Wraps() || s.flights != nil) && wx <= hi; wx++ {
		for rim := f.got.Word(wx, y) & s.exits(wx, y); rim != 0; rim &= rim - 1 {
			s.Adjacent(wx<<6+bits.TrailingZeros64(rim), y, f.way, nil, f.reach)
		}
	}
}

// reach notes a neighbour that the sweeps may not find.
func (f *Flood) reach(x, y int) {
	if f.rest.Has(x, y) {
		f.across = append(f.across, image.Pt(x, y))
	} else if f.open.Has(x, y) && !image.Pt(x>>6, y).In(f.rest.Window.Inset(1)) {
		f.beyond = true
	}
}
