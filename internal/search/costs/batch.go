package costs

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A batch is the costs of entering many cells, read in the board's order as compiling reads them, and yet to be written.
type batch struct {
	cells   *plane.Plane // nil if there is none
	costs   []int32
	changed int // how many of them differ from the table's
}

// Many reports whether it is quicker to start afresh than to follow so many edits.
func (l *Layout) Many(edits int) bool { return edits > 64+l.Shape.Slots()/512 }

// runs calls visit on runs of the batch's cells, with their costs, until it fails.
func (b *batch) runs(visit func(x, y int, costs []int32) error) (err error) {
	rest := b.costs
	b.cells.Runs(func(x, y, n int) bool {
		err, rest = visit(x, y, rest[:n]), rest[n:]
		return err == nil
	})
	return err
}

// stage reads a batch. On a stepwise board it also calls steps on each cell.
func (t *Table) stage(cells *plane.Plane, enter func(x, y int, costs []int32) error, steps func(i int) error) error {
	t.batch = batch{cells: cells, costs: make([]int32, cells.Len())}
	return t.batch.runs(func(x, y int, costs []int32) error {
		err, first := enter(x, y, costs), t.Shape.Index(x, y)
		for k := 0; k < len(costs) && !t.Many(t.batch.changed); k++ {
			if costs[k] != t.Cells.At(first+k).Entry {
				t.batch.changed++
			}
		}
		for k := 0; k < len(costs) && t.Stepwise && err == nil; k++ {
			err = steps(first + k)
		}
		return err
	})
}

// RereadAll is Reread for many cells. They must not change before Commit or Discard.
func (t *Table) RereadAll(cells *plane.Plane) error { return t.raw().rereadAll(cells) }

func (t *Table) rereadAll(cells *plane.Plane) error {
	return t.stage(cells, t.source.Enter, func(i int) error {
		if err := t.readSteps(i, Backward, t.propose); err != nil {
			return err
		}
		return t.stepPlaces(i, Forward, func(at place, from, to int) (err error) {
			if e := (edit{place: at, cell: int32(i)}); !cells.Has(t.Shape.XY(to)) { // or else it is read as a step into that cell
				e.cost, err = t.source.Step(from, to)
				t.propose(e)
			}
			return err
		})
	})
}

// OverrideAll is Override for many cells.
func (t *Table) OverrideAll(cells *plane.Plane, cost int32) {
	t = t.raw()
	entries := slices.Repeat([]int32{t.entryOf(cost)}, 64)
	_ = t.stage(cells, func(_, _ int, costs []int32) error {
		copy(costs, entries)
		return nil
	}, func(i int) error { return t.overrideSteps(i, cost) })
}

// unbatch turns the batch into edits if few costs have changed, and reports whether they have.
func (t *Table) unbatch() (few bool) {
	if few = !t.Many(t.batch.changed + len(t.pending)); few && t.batch.cells != nil {
		_ = t.batch.runs(func(x, y int, costs []int32) error {
			for k, cost := range costs {
				i := int32(t.Shape.Index(x+k, y))
				t.propose(edit{place{entryColumn, i}, cost, i})
			}
			return nil
		})
		t.batch = batch{}
	}
	return few
}

// commitAll writes all that waits, and works out the rest afresh.
func (t *Table) commitAll() {
	cells := t.Cells.Flatten()[:t.Shape.Slots()]
	for _, e := range t.pending {
		t.write(e)
	}
	if t.batch.cells != nil {
		rest := t.batch.costs
		for x, y := range t.batch.cells.All() {
			cells[t.Shape.Index(x, y)].Entry, rest = rest[0], rest[1:]
		}
	}
	t.pending, t.batch = nil, batch{} // they are as large as the board
	t.derive(cells)
}
