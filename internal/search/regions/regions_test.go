package regions

import (
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/coststest"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A membership is what the table says of a cell, apart from numbers.
type membership struct {
	piece, region part
	borders       int32 // the sum of the first cells of the pieces beside its own
	oneWay        bool
}

func memberships(t *Table, p *costs.Prices) []membership {
	all := make([]membership, p.Shape.Slots())
	for i := range all {
		if n := t.pieces.number(int32(i)); n != 0 {
			all[i] = membership{t.pieces.part(n), t.regions.part(t.number(i)), 0, t.exits != nil && *t.oneWay.At(i >> 6)>>(i&63)&1 != 0}
			for _, other := range t.borders.near(nil, n) {
				all[i].borders += 1 + t.pieces.part(other).first
			}
		}
	}
	return all
}

// flooded returns the first cell of each cell's region, and that of the largest, by flooding cells.
func flooded(p *costs.Prices) (firsts []int, largest int) {
	firsts, largest, most := slices.Repeat([]int{costs.None}, p.Shape.Slots()), costs.None, 0
	for i := range firsts {
		size := 0
		for todo := []int32{int32(i)}; len(todo) > 0; todo = todo[1:] {
			if j := int(todo[0]); firsts[j] == costs.None && !p.Wall(j) {
				firsts[j], size = i, size+1
				todo, _ = joins(todo, p, j)
			}
		}
		if size > most {
			largest, most = i, size
		}
	}
	return firsts, largest
}

func TestRepairedEqualsRebuiltAndFlooded(t *testing.T) {
	coststest.Repairs(t, func(table *Table, p *costs.Prices) []membership {
		firsts, largest := flooded(p)
		for i, want := range firsts {
			if got, ok := table.First(i); ok != (want != costs.None) || ok && got != want {
				t.Fatalf("on %+v cell %d is in the region of %d (%v), not %d", p.Shape.Frame, i, got, ok, want)
			}
		}
		if got := table.Largest(); got != largest {
			t.Fatalf("on %+v the largest region is that of %d, not %d", p.Shape.Frame, got, largest)
		}
		return memberships(table, p)
	})
}

func TestADoorBetweenHalvesVisitsBlocksAndNotCells(t *testing.T) {
	const side = 640
	for _, at := range []int{side / 2, side/2 + 13} { // on the rim of a block, and inside one
		c := costs.Config{Shape: topo.NewGrid(topo.Frame{Kind: topo.Eight, W: side, H: side}, nil), Straight: 1, Unit: 1, Flanks: 2}
		w := coststest.New[Table](t, c, func(_, y int) int32 { return 1 - 2*int32(topo.Bit(y == at)) }, nil)
		for _, cost := range []int32{1, costs.Closed} {
			w.Set(cost, at*side+at)
			if joined, _ := w.Table.Plainly(0, side*side-1); joined != (cost > 0) || w.Table.edit.work > 4*side {
				t.Errorf("a door of cost %d at %d: joined is %v, after %d visits", cost, at, joined, w.Table.edit.work)
			}
			coststest.Check(t, w, memberships)
		}
	}
}

func TestMoreRegionsThanHalfANumberHolds(t *testing.T) {
	// A chessboard has a region for each open cell. This one has two too few to need the high halves.
	const side = 512
	c := costs.Config{Shape: topo.NewGrid(topo.Frame{Kind: topo.Four, W: side, H: side/2 + 4}, nil), Straight: 1, Unit: 1}
	w := coststest.New[Table](t, c, func(x, y int) int32 {
		if (x+y)%2 == 1 || y*side+x >= 2*(1<<16-2) {
			return costs.Closed
		}
		return 1
	}, nil)
	before, last := w.Fork(), c.Shape.Slots()-side
	w.Set(1, last, last+2, last+4, last+6, last+8)
	if w.Table.regions.high.Cap() == 0 || before.Table.regions.high.Cap() != 0 {
		t.Fatalf("there are %d numbers, and were %d", w.Table.regions.count, before.Table.regions.count)
	}
	coststest.Check(t, w, memberships)
	after := w.Fork()
	w.Set(1, last+5, last+7, 1)
	coststest.Check(t, w, memberships)
	w.Set(costs.Closed, last+6, 1, 4)
	for _, w := range []*coststest.World[Table, *Table]{w, before, after} {
		coststest.Check(t, w, memberships)
	}
}
