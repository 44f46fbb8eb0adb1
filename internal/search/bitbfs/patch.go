package bitbfs

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A move of up to seven points stays inside a patch of 16×16 cells, which is one quad.
// Its area is found a point at a time. A cell that is touched from one in the area
// counts its cost down, and joins the area at 0.
const (
	patchBudget = 7
	patchMargin = 8  // columns and rows of closed cells around the board, so a patch never leaves it
	stripPitch  = 48 // a strip has 64 columns, so each patch lies in one

	patchSupports = rules.Within | rules.Avoid | rules.Halt | rules.Own | rules.MaxCost
)

// patches holds the three binary digits of each cell's cost, by overlapping strips of
// columns and then by rows. A cell that is closed, or dearer than any budget here, reads 0.
type patches struct {
	digits cow.Array[[3]uint64]
	rows   int
	slants slants[uint64] // of a word of a patch, which is four rows
}

func (t *patches) build(p *costs.Prices) {
	s := p.Shape
	t.rows = s.H + 2*patchMargin
	for y := range 4 {
		t.slants.addRow(s, y, func(mask *uint64, columns uint64) { *mask |= columns & 0xffff << (y * quad.Side) })
	}
	digits := t.digits.Reset(((s.W+patchMargin)/stripPitch + 1) * t.rows)
	for y := range s.H {
		for left := -patchMargin; left < s.W; left += stripPitch {
			var ones, twos, fours uint64
			for x := max(left, 0); x < min(left+64, s.W); x++ {
				cost, bit := digitsOf(p.Cells.At(y*s.W+x).Entry), (x-left)&63
				ones, twos, fours = ones|cost&1<<bit, twos|cost>>1&1<<bit, fours|cost>>2<<bit
			}
			at, _ := t.find(left, y)
			digits[at] = [3]uint64{ones, twos, fours}
		}
	}
}

func digitsOf(cost int32) uint64 {
	if uint32(cost) > patchBudget {
		cost = 0
	}
	return uint64(cost)
}

// find returns the row of the last strip that has the slot (x, y), and its bit there.
func (t *patches) find(x, y int) (at int, bit uint) {
	col := uint(x + patchMargin)
	return int(col/stripPitch)*t.rows + y + patchMargin, col % stripPitch
}

func (t *patches) set(x, y int, cost int32) {
	for at, bit := t.find(x, y); at >= 0 && bit < 64; at, bit = at-t.rows, bit+stripPitch {
		row := t.digits.Edit(at)
		for k := range row {
			row[k] = row[k]&^(1<<bit) | digitsOf(cost)>>k&1<<bit
		}
	}
}

// A quarter is a word of a patch as a search goes over it. The cells that have been touched count their costs down.
type quarter struct{ ones, twos, fours, untouched, halts uint64 }

// load reads the patch whose first slot is (x, y).
func (t *patches) load(patch *[4]quarter, x, y int) {
	at, bit := t.find(x, y)
	for k := range patch {
		a, b, c, d := t.digits.At(at+4*k), t.digits.At(at+4*k+1), t.digits.At(at+4*k+2), t.digits.At(at+4*k+3)
		word := func(n int) uint64 {
			return a[n]>>(bit&63)&0xffff | b[n]>>(bit&63)&0xffff<<16 | c[n]>>(bit&63)&0xffff<<32 | d[n]>>(bit&63)<<48
		}
		q := &patch[k]
		q.ones, q.twos, q.fours = word(0), word(1), word(2)
		q.untouched = q.ones | q.twos | q.fours
	}
}

// touch notes the cells beside those of one word, none of which is on the rim of the patch.
func (t *patches) touch(beside *[6]uint64, k int, cells uint64) {
	m, left, right := &t.slants, cells>>1, cells<<1
	above, below := cells|left&m.rises[0]|right&m.rises[1], cells|left&m.falls[0]|right&m.falls[1]
	beside[k&3] |= above << 48
	beside[k&3+1] |= left | right | above>>16 | below<<16
	beside[k&3+2] |= below >> 48
}

func (q *quarter) close(cells uint64) {
	q.ones, q.twos, q.fours = q.ones&^cells, q.twos&^cells, q.fours&^cells
}

// spend takes a point off the cost of each cell that has been touched, and returns those that are now paid for.
func (q *quarter) spend(touched uint64) (paid uint64) {
	q.untouched &^= touched
	owing := (q.ones | q.twos | q.fours) &^ q.untouched
	borrow := owing &^ q.ones
	q.ones, q.twos, q.fours = q.ones^owing, q.twos^borrow, q.fours^borrow&^q.twos
	return owing &^ (q.ones | q.twos | q.fours)
}

// Untraced is the parent of a stop that came from the cheapest one beside it that did not halt.
const Untraced = costs.None - 1

// Area appends the stops within budget of a cell, cheapest first, if it can.
func (t *Table) Area(stops queue.Log, m *rules.Mover, needs rules.Needs, origin int, budget int64) (_ queue.Log, ok bool) {
	p, s := &t.patches, m.Shape
	if p.rows == 0 || m.Least == 0 || budget >= (patchBudget+1)*m.Straight || !needs.In(patchSupports) {
		return stops, false
	}
	// The patch starts on even slots, where the parities of moves hold.
	ox, oy := s.XY(origin)
	x, y, points := (ox-patchBudget)&^1, (oy-patchBudget)&^1, int(uint32(budget)/uint32(m.Straight))
	if s.WrapX && (x < 0 || x+quad.Side > s.W) || s.WrapY && (y < 0 || y+quad.Side > s.H) {
		return stops, false
	}
	var patch [4]quarter
	p.load(&patch, x, y)
	if needs.BindSteps() {
		var barred, halts quad.Layer
		barred.Store(m.Barred(x, y))
		halts.Store(m.Halting(x, y))
		for k := range patch {
			patch[k].close(barred[k])
			patch[k].halts = halts[k]
		}
	}
	var beside [6]uint64
	home := (oy-y)*quad.Side + ox - x
	patch[home>>6&3].close(1 << (home & 63))
	p.touch(&beside, home>>6, 1<<(home&63))
	stops = append(stops, queue.Stop{Cell: int32(origin)})
	for spent, first := 1, s.Index(x, y); spent <= points; spent++ {
		var front [4]uint64
		for k := range patch {
			front[k] = patch[k].spend(beside[k+1])
		}
		for k, word := range front {
			if word != 0 {
				p.touch(&beside, k, word&^patch[k].halts)
				stops = list(stops, word, int64(spent)*m.Straight, first+4*k*s.W, s.W)
			}
		}
	}
	stops[0].Parent = costs.None
	for k := 1; k < len(stops) && needs&rules.Halt != 0; k++ {
		stops[k].Halted = m.Halts(s.XY(int(stops[k].Cell)))
	}
	for k := 0; m.HasShortcuts() && k < len(stops); k++ {
		if m.Cells.At(int(stops[k].Cell)).Linked {
			return stops[:0], false
		}
	}
	return stops, true
}

// list appends a stop for each cell of a word, whose first slot has the given index.
func list(stops queue.Log, word uint64, cost int64, first, width int) queue.Log {
	for ; word != 0; word &= word - 1 {
		stops = append(stops, queue.Stop{}) // a full literal would be built on the stack and copied
		bit, at := bits.TrailingZeros64(word), &stops[len(stops)-1]
		at.Cost, at.Cell, at.Parent = cost, int32(first+bit>>4*width+bit&15), Untraced
	}
	return stops
}
