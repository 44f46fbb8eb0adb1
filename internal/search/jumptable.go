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
	clear(t.jumps) // maps fresh pages in order and for writing, before runs cross them
	// Scans come before the sweeps that read them.
	half := t.Shape.Dirs / 2 & 7
	for odd := range 2 {
		wanted := uint8(straights<<odd) & (1<<t.Shape.Dirs - 1)
		for i, c := range t.cells {
			// A run is filled from its last cell, which is open behind and not ahead.
			open := c.open[backward]
			for ends := (open<<half | open>>half) &^ open & wanted; ends != 0; ends &= ends - 1 {
				if h := &t.headings[bits.TrailingZeros8(ends)&7]; odd == 0 {
					t.scanBack(i, h, false)
				} else {
					t.sweepBack(i, h, false)
				}
			}
		}
	}
}

// scanBack works out the scans of the cells from which a heading leads to cell i.
// When mending, it stops where they no longer change. It returns the last cell whose
// scan gained or lost a jump point, or i.
func (t *Table) scanBack(i int, h *heading, mending bool) (flipped int) {
	cells, jumps, d := t.cells, t.jumps[:len(t.cells)], h.dir&7
	stride, next, there := t.neighbor(i, h.back)-i, jumps[i].at(d), cells[i].open[backward]
	for flipped = i; there&h.behind != 0; stride = -h.twoSteps - stride {
		i += stride
		here, was := cells[i].open[backward], jumps[i].at(d)
		if next < longScan<<1 {
			next += 1 << 1
		}
		if there&^here&h.sides != 0 {
			next = 1<<1 | 1
		}
		if jumps[i][d], there = byte(next), here; mending {
			if next == was {
				break
			}
			if (next ^ was).found() {
				flipped = i
			}
		}
	}
	return flipped
}

// sweepBack is scanBack for sweeps.
func (t *Table) sweepBack(i int, h *heading, mending bool) {
	cells, jumps, d := t.cells, t.jumps[:len(t.cells)], h.dir&7
	stride, next, left, right := t.neighbor(i, h.back)-i, jumps[i].at(d), h.left.dir, h.right.dir
	for ; cells[i].open[backward]&h.behind != 0; stride = -h.twoSteps - stride {
		if next += 1 << 1; next >= (longSweep+1)<<1 {
			next = longSweep<<1 | 1
		}
		if (jumps[i].at(left) | jumps[i].at(right)).found() {
			next = 1<<1 | 1
		}
		if i += stride; mending && jumps[i].at(d) == next {
			break
		}
		jumps[i][d] = byte(next)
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

// mend works out one jump of a cell whose masks may have changed, and all that depends on it.
func (t *Table) mend(i int, h *heading) {
	if t.cells[i].open[backward]&h.bit != 0 {
		t.mendBehind(t.neighbor(i, h.dir), h)
	} else if t.jumps[i].at(h.dir) != 0 {
		t.jumps[i][h.dir&7] = 0
		t.mendSweepsInto(i, h)
	}
	t.mendBehind(i, h)
}

func (t *Table) mendBehind(i int, h *heading) {
	if h.dir&1 != 0 {
		t.sweepBack(i, h, true)
		return
	}
	for last := t.scanBack(i, h, true); i != last; {
		i = t.neighbor(i, h.back)
		t.mendSweepsInto(i, h)
	}
}

// mendSweepsInto follows a change to a cell's jump, which bears on sweeps if it is a scan.
func (t *Table) mendSweepsInto(i int, h *heading) {
	if h.dir&1 == 0 {
		t.sweepBack(i, h.left, true)
		t.sweepBack(i, h.right, true)
	}
}
