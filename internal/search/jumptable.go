package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// On a uniform grid some cheapest route is made of legs that sweep in an odd
// direction (with 8 moves, a diagonal) and then scan in an even direction beside
// it. A leg ends just past a wall's corner, at a jump point:
//
//	. . . # # . .
//	. . / - - J .      J has an open cell above it, and the cell before J did not
//	. / . . . . .
//	S . . . . . .
//
// A jump says how far a direction runs, times two, plus 1 if there is something
// at the end: a jump point for a scan, and for a sweep a cell whose scans find one.
type jump uint8

// A jumpRow holds a cell's jumps by direction.
type jumpRow [8]jump

const (
	// A scan of this length may be longer: look again near its end.
	longScan = 127
	// A sweep stops after this many steps anyway, which bounds the repair of one change.
	longSweep = 48
)

func (j jump) steps() int  { return int(j >> 1) }
func (j jump) found() bool { return j&1 != 0 }

// found returns the even directions whose scans find something.
func (r *jumpRow) found() uint8 { return uint8(r[0]&1 | r[2]&1<<2 | r[4]&1<<4 | r[6]&1<<6) }

func (t *Table) jumpable() bool {
	return t.Shape.Kind != topo.Diagonal && (t.Shape.Kind != topo.Eight || t.Flanks == 2)
}

// scanOf works out a scan from the open steps of its cell and the next, and the next one's scan.
func (h *heading) scanOf(here, there uint8, next jump) jump {
	switch {
	case there&^here&h.sides != 0:
		return 1<<1 | 1
	case next.steps() == longScan:
		return next
	}
	return next + 2
}

// sweepOf works out a sweep from the next cell's jumps.
func (h *heading) sweepOf(next *jumpRow) jump {
	switch {
	case (next[h.left&7] | next[h.right&7]).found():
		return 1<<1 | 1
	case next[h.dir&7].steps() == longSweep:
		return longSweep<<1 | 1
	}
	return next[h.dir&7] + 2
}

// The table is worked out from the backward masks, which unlike the forward ones
// are empty in closed cells.

func (t *Table) buildJumps() {
	t.jumps = make([]jumpRow, len(t.cells))
	// Scans come before the sweeps that read them.
	for odd := range 2 {
		for i, c := range t.cells {
			// A run is filled from its last cell, which is open behind and not ahead.
			open := c.open[backward]
			for ends := t.reversed(open) &^ open & (straights << odd); ends != 0; ends &= ends - 1 {
				h := &t.headings[bits.TrailingZeros8(ends)&7]
				t.carryBack(i, h, false)
			}
		}
	}
}

// reversed returns the opposites of some directions.
func (l *layout) reversed(dirs uint8) uint8 {
	half := l.Shape.Dirs / 2 & 7
	return (dirs<<half | dirs>>half) & (1<<l.Shape.Dirs - 1)
}

// carryBack works out the jumps of the cells from which a heading leads to cell i.
// When mending, it stops where they no longer change.
func (t *Table) carryBack(i int, h *heading, mending bool) {
	cells, jumps, d := t.cells, t.jumps, h.dir&7
	stride := t.neighbor(i, h.back) - i
	for there := cells[i].open[backward]; there>>(h.back&7)&1 != 0; stride = -h.twoSteps - stride {
		next := &jumps[i]
		i += stride
		here, was, now := cells[i].open[backward], jumps[i][d], jump(0)
		if d&1 == 0 {
			now = h.scanOf(here, there, next[d])
		} else {
			now = h.sweepOf(next)
		}
		if jumps[i][d], there = now, here; mending {
			if now == was {
				return
			}
			t.notice(i, h, was)
		}
	}
}

// notice mends the sweeps into cell i, if its scan has gained or lost a jump point.
func (t *Table) notice(i int, h *heading, was jump) {
	if h.dir&1 == 0 && (was ^ t.jumps[i][h.dir&7]).found() {
		t.carryBack(i, &t.headings[h.left&7], true)
		t.carryBack(i, &t.headings[h.right&7], true)
	}
}

// repairJumps follows the opening or closing of cell i, which changes the masks around it.
func (t *Table) repairJumps(i int) {
	dirs := t.Shape.Dirs
	for odd := range 2 {
		for d := odd; d < dirs; d += 2 {
			h := &t.headings[d]
			t.mend(i, h)
			for around := range dirs {
				t.mend(t.neighbor(i, around), h)
			}
		}
	}
}

// mend works out one jump of a cell whose masks may have changed, and those behind it.
func (t *Table) mend(i int, h *heading) {
	if t.cells[i].open[backward]&h.bit != 0 {
		t.carryBack(t.neighbor(i, h.dir), h, true)
	} else if was := t.jumps[i][h.dir&7]; was != 0 {
		t.jumps[i][h.dir&7] = 0
		t.notice(i, h, was)
	}
	t.carryBack(i, h, true)
}
