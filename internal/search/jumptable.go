package search

import "github.com/boardwalk/boardwalk/internal/topo"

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
	longSweep = 24
)

func (j jump) steps() int  { return int(j >> 1) }
func (j jump) found() bool { return j&1 != 0 }

func (t *Table) jumpable() bool {
	return t.Shape.Kind != topo.Diagonal && (t.Shape.Kind != topo.Eight || t.Flanks == 2)
}

// scanOf works out a scan from the open steps of its cell and the next, and the next one's scan.
func (h *heading) scanOf(here, there uint8, next jump) jump {
	scan := min(next&^1, (longScan-1)<<1) + 2 | next&1
	if there&^here&h.sides != 0 {
		scan = 1<<1 | 1
	}
	return scan & -jump(topo.Bit(here&h.bit != 0))
}

// sweepOf works out a sweep from the open steps of its cell, and the next one's jumps.
func (h *heading) sweepOf(here uint8, next *jumpRow) jump {
	sweep := next[h.dir&7] + 2
	if sweep >= (longSweep+1)<<1 {
		sweep = longSweep<<1 | 1
	}
	if (next[h.left&7] | next[h.right&7]).found() {
		sweep = 1<<1 | 1
	}
	return sweep & -jump(topo.Bit(here&h.bit != 0))
}

// jumpOf works out a jump from those of the next cell along. It reads the backward
// masks, which unlike the forward ones are empty in closed cells.
func (t *Table) jumpOf(i int, h *heading) jump {
	here, j := t.cells[i].open[backward], t.neighbor(i, h.dir)
	if h.dir&1 == 0 {
		return h.scanOf(here, t.cells[j].open[backward], t.jumps[j][h.dir&7])
	}
	return h.sweepOf(here, &t.jumps[j])
}

func (t *Table) buildJumps() {
	s := t.Shape
	t.jumps = make([]jumpRow, len(t.cells))
	// Every direction leads steadily along or against the order of lines and their cells.
	lines, length, nextLine, nextCell := s.H, s.W, s.W, 1
	if s.Kind == topo.HexCols {
		lines, length, nextLine, nextCell = s.W, s.H, 1, s.W
	}
	// Scans come before the sweeps that read them, and each cell after the next one along.
	for pass := range 4 {
		odd, sense, first := pass/2, 1-pass%2*2, pass%2*(len(t.cells)-1)
		for line := range lines {
			for d := odd; d < s.Dirs; d += 2 {
				if h := &t.headings[d]; h.sense(s) != sense {
					t.fillJumps(h, first+sense*line*nextLine, sense*nextCell, length)
				}
			}
		}
	}
}

// sense tells whether a heading leads on (1) or back (-1) in the order of buildJumps.
func (h *heading) sense(s *topo.Shape) int {
	major, minor := h.vec.Y, h.vec.X
	if s.Kind == topo.HexCols {
		major, minor = minor, major
	}
	return 2*topo.Bit(2*major+minor > 0) - 1
}

// fillJumps works out one direction's jumps for n cells of a line.
func (t *Table) fillJumps(h *heading, i, stride, n int) {
	cells, jumps, deltas, d := t.cells, t.jumps, &t.deltas, h.dir&7
	for ; n > 0; i, n = i+stride, n-1 {
		here := cells[i].open[backward]
		if here == 0 {
			continue
		}
		if j := i + int(deltas[cells[i].class%classes][d]); d&1 == 0 {
			jumps[i][d] = h.scanOf(here, cells[j].open[backward], jumps[j][d])
		} else {
			jumps[i][d] = h.sweepOf(here, &jumps[j])
		}
	}
}

// repairJumps follows the opening or closing of cell i.
func (t *Table) repairJumps(i int) {
	dirs := t.Shape.Dirs
	for odd := range 2 {
		for d := odd; d < dirs; d += 2 {
			h := &t.headings[d]
			t.mend(i, h)
			for around := range dirs {
				j := t.neighbor(i, around)
				t.mend(j, h)
				t.mend(t.neighbor(j, h.back), h)
			}
		}
	}
}

// mend recomputes a jump, and those behind it for as long as they change.
func (t *Table) mend(i int, h *heading) {
	for {
		was, now := t.jumps[i][h.dir&7], t.jumpOf(i, h)
		if was == now {
			return
		}
		t.jumps[i][h.dir&7] = now
		if h.dir&1 == 0 && was.found() != now.found() {
			for _, sweep := range [...]*heading{&t.headings[h.left&7], &t.headings[h.right&7]} {
				t.mend(t.neighbor(i, sweep.back), sweep)
			}
		}
		i = t.neighbor(i, h.back)
	}
}
