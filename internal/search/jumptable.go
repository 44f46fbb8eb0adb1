package search

import (
	"encoding/binary"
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
type jumpRow [8]byte

const (
	// A scan of this length may be longer: look again near its end.
	longScan = 127
	// A sweep stops after this many steps anyway, which bounds the repair of one change.
	longSweep = 48
)

func (j jump) steps() int  { return int(j >> 1) }
func (j jump) found() bool { return j&1 != 0 }

// found returns the directions whose jumps find something: the product gathers each byte's low bit.
func (r *jumpRow) found() uint8 {
	return uint8(binary.LittleEndian.Uint64(r[:]) & 0x0101010101010101 * 0x0102040810204080 >> 56)
}

func (r *jumpRow) at(d int) jump { return jump(r[d&7]) }

func (t *Table) jumpable() bool {
	return t.Shape.Kind != topo.Diagonal && (t.Shape.Kind != topo.Eight || t.Flanks == 2)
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
	cells, jumps, d := t.cells, t.jumps[:len(t.cells)], h.dir&7
	stride, behind := t.neighbor(i, h.back)-i, uint8(1)<<(h.back&7)
	next, left, right := jumps[i].at(d), h.left.dir, h.right.dir
	for there := cells[i].open[backward]; there&behind != 0; stride = -h.twoSteps - stride {
		here := cells[i+stride].open[backward]
		switch {
		case d&1 == 0 && there&^here&h.sides != 0, d&1 != 0 && (jumps[i].at(left) | jumps[i].at(right)).found():
			next = 1<<1 | 1
		case next < h.longest<<1:
			next += 1 << 1
		default:
			next |= jump(d & 1)
		}
		i, there = i+stride, here
		was := jumps[i].at(d)
		if jumps[i][d] = byte(next); mending {
			if next == was {
				return
			}
			t.notice(i, h, was)
		}
	}
}

// notice mends the sweeps into cell i, if its scan has gained or lost a jump point.
func (t *Table) notice(i int, h *heading, was jump) {
	if h.dir&1 == 0 && (was ^ t.jumps[i].at(h.dir)).found() {
		t.carryBack(i, h.left, true)
		t.carryBack(i, h.right, true)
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
	} else if was := t.jumps[i].at(h.dir); was != 0 {
		t.jumps[i][h.dir&7] = 0
		t.notice(i, h, was)
	}
	t.carryBack(i, h, true)
}
