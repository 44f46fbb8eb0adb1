package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// On a uniform square board some cheapest route is made of legs that sweep in an
// odd direction (diagonal, or on a 4-way board vertical) and then scan in an even
// direction beside it. A leg ends just past a wall's corner, at a jump point:
//
//	. . . # # . .
//	. . / - - J .      J sees the cell above it, and the cell before J did not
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
	return t.Shape.Kind == topo.Four || t.Shape.Kind == topo.Eight && t.Flanks == 2
}

// sides returns the two directions at right angles to d.
func (l *layout) sides(d int) uint8 {
	if l.Shape.Dirs == 4 {
		return 0b1010
	}
	return bits.RotateLeft8(0b01000100, d)
}

// jumpOf works out a jump from those of the next cell along.
func (t *Table) jumpOf(i, d int) jump {
	here := t.cells[i].open[backward] // unlike the forward mask, empty in a closed cell
	if here>>(d&7)&1 == 0 {
		return 0
	}
	j := t.neighbor(i, d)
	next := &t.jumps[j]
	if d&1 == 0 {
		if t.cells[j].open[backward]&^here&t.sides(d) != 0 {
			return 1<<1 | 1
		}
		return min(next[d&7]&^1, (longScan-1)<<1) + 2 | next[d&7]&1
	}
	switch {
	case (next[(d-1)&7] | next[(d+1)&(t.Shape.Dirs-1)&7]).found():
		return 1<<1 | 1
	case next[d&7].steps() == longSweep:
		return longSweep<<1 | 1
	}
	return next[d&7] + 2
}

func (t *Table) buildJumps() {
	t.jumps = make([]jumpRow, len(t.cells))
	// Scans come before the sweeps that read them, and each cell after the next one along.
	for odd := range 2 {
		var rising, falling []int
		for d := odd; d < t.Shape.Dirs; d += 2 {
			if v := t.Shape.Vector(0, d); v.Y < 0 || v.Y == 0 && v.X < 0 {
				rising = append(rising, d)
			} else {
				falling = append(falling, d)
			}
		}
		fill := func(i int, dirs []int) {
			if t.cells[i].open[backward] != 0 {
				for _, d := range dirs {
					t.jumps[i][d&7] = t.jumpOf(i, d)
				}
			}
		}
		for i := range t.jumps {
			fill(i, rising)
			fill(len(t.jumps)-1-i, falling)
		}
	}
}

// repairJumps follows the opening or closing of cell i.
func (t *Table) repairJumps(i int) {
	dirs := t.Shape.Dirs
	for odd := range 2 {
		for d := odd; d < dirs; d += 2 {
			t.mend(i, d)
			for around := range dirs {
				j := t.neighbor(i, around)
				t.mend(j, d)
				t.mend(t.neighbor(j, t.Shape.Opposite(d)), d)
			}
		}
	}
}

// mend recomputes a jump, and those behind it for as long as they change.
func (t *Table) mend(i, d int) {
	dirs, back := t.Shape.Dirs, t.Shape.Opposite(d)
	for {
		was, now := t.jumps[i][d&7], t.jumpOf(i, d)
		if was == now {
			return
		}
		t.jumps[i][d&7] = now
		if d&1 == 0 && was.found() != now.found() {
			for _, sweep := range [...]int{d + 1, (d - 1) & (dirs - 1)} {
				t.mend(t.neighbor(i, t.Shape.Opposite(sweep)), sweep)
			}
		}
		i = t.neighbor(i, back)
	}
}
