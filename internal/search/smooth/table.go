package smooth

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Table has a bit for each closed square, by rows and again by columns, so that a
// segment is tested along whichever it crosses fewer of.
type Table struct {
	rows, columns lines
	frame         image.Rectangle // empty if the board does not suit the table
}

// lines are bit strings of one length, each starting on a word.
type lines struct {
	words  cow.Array[uint64]
	stride int
}

func (l *lines) reset(count, length int) []uint64 {
	l.stride = (length + 63) >> 6
	return l.words.Reset(count * l.stride)
}

func (l *lines) flip(line, at int) { *l.words.Edit(line*l.stride + at>>6) ^= 1 << (at & 63) }

func (l *lines) share(src *lines) {
	l.stride = src.stride
	l.words.Share(&src.words)
}

// Build makes the table, if the board suits one.
func (t *Table) Build(p *costs.Prices) {
	s := p.Shape
	if s.Kind != topo.Four && s.Kind != topo.Eight || !p.Roomy() {
		return
	}
	t.frame = s.Rect()
	rows, columns := t.rows.reset(s.H, s.W), t.columns.reset(s.W, s.H)
	cells := p.Cells.Items()
	for y := range s.H {
		for x := 0; x < s.W; x += 64 {
			run, word := cells[y*s.W+x:][:min(64, s.W-x)], uint64(0)
			for k := range run {
				word = word>>1 | uint64(run[k].Entry)&(1<<63)
			}
			rows[y*t.rows.stride+x>>6] = word >> (64 - len(run))
		}
	}
	for y := 0; y < s.H; y += 64 {
		for x := 0; x < s.W; x += 64 {
			var block [64]uint64
			for k := range min(64, s.H-y) {
				block[k] = rows[(y+k)*t.rows.stride+x>>6]
			}
			transpose(&block)
			for k := range min(64, s.W-x) {
				columns[(x+k)*t.columns.stride+y>>6] = block[k]
			}
		}
	}
}

// transpose swaps the two off-diagonal quarters of a square of bits, then those of each quarter, and so on.
func transpose(block *[64]uint64) {
	for half, low := 32, uint64(1<<32-1); half > 0; half, low = half/2, low^low<<(half/2) {
		for k := 0; k < 64; k = (k + half + 1) &^ half {
			differ := (block[k]>>half ^ block[k+half]) & low
			block[k] ^= differ << half
			block[k+half] ^= differ
		}
	}
}

// Follow flips the cells that have opened or closed.
func (t *Table) Follow(p *costs.Prices, changes []costs.Change) (work int) {
	for _, c := range changes {
		x, y := p.Shape.XY(int(c.Cell))
		if !t.frame.Empty() && t.rows.any(y*t.rows.stride, x, x) == p.Open(int(c.Cell)) {
			t.rows.flip(y, x)
			t.columns.flip(x, y)
		}
	}
	return 0
}

// Share makes t equal to src.
func (t *Table) Share(src *Table) {
	t.frame = src.frame
	t.rows.share(&src.rows)
	t.columns.share(&src.columns)
}

// blocks reports whether a closed square has a corner within a margin of the segment
// between two slots, or beyond it. The margin is in the units of segment.offLine.
func (t *Table) blocks(from, to image.Point, margin int64) bool {
	if v := to.Sub(from); max(v.X, -v.X) < max(v.Y, -v.Y) {
		return t.columns.blocks(image.Pt(from.Y, from.X), image.Pt(to.Y, to.X), margin)
	}
	return t.rows.blocks(from, to, margin)
}

// blocks takes X along the lines, and Y across. Each line holds one run of the squares
// to test, which is centred on the segment and cut off level with its ends:
//
//	F x x . . . . . .
//	. . x x x x x . .
//	. . . . . . x x T
func (l *lines) blocks(from, to image.Point, margin int64) bool {
	first, last := min(from.X, to.X), max(from.X, to.X)
	line, next, count := from.Y*l.stride, l.stride, int64(to.Y-from.Y)
	if count == 0 {
		return l.any(line, first, last)
	} else if count < 0 {
		next, count = -next, -count
	}
	// These have 32 bits of fraction. True ends are multiples of 1/count, and count is under
	// 2^13, so widening the run by all the rounding errors together takes in no other square.
	slope := int64(to.X-from.X) << 32 / count
	half := (int64(last-first)+count+margin)>>1<<32/count + count + 1
	lo, hi := int64(from.X+1)<<32-1-half, int64(from.X)<<32+half
	for ; count >= 0; count-- {
		a, b := max(int(lo>>32), first), min(int(hi>>32), last)
		if a>>6 != b>>6 {
			if l.any(line, a, b) {
				return true
			}
		} else if *l.words.At(line + a>>6)>>(a&63)<<((63-b+a)&63) != 0 {
			return true
		}
		line, lo, hi = line+next, lo+slope, hi+slope
	}
	return false
}

// any reports whether a bit from first to last is set, in the line that starts at a word.
func (l *lines) any(line, first, last int) bool {
	for ; first <= last; first = first&^63 + 64 {
		if *l.words.At(line + first>>6)>>(first&63)&plane.Below(last-first+1) != 0 {
			return true
		}
	}
	return false
}
