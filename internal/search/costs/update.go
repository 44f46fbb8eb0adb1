package costs

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/cow"
)

// A Change names a cell whose cost or open steps have changed, or the cost of a step into it.
type Change struct {
	Cell int32
	Was  Cell
}

// A column is one of a table's lists of costs.
type column uint8

const (
	entryColumn column = iota
	stepColumn
	linkColumn
)

// A place is where a cost is kept.
type place struct {
	column column
	at     int32
}

// An edit is a cost that has been read, on account of some cell, and is yet to be written.
type edit struct {
	place
	cost, cell int32
}

func firstBit(dirs uint8) int { return bits.TrailingZeros8(dirs) }

func (p *Prices) list(c column) *cow.Array[int32] {
	if c == stepColumn {
		return &p.steps
	}
	return &p.linked
}

// at returns a cost, to read.
func (p *Prices) at(c place) *int32 {
	if c.column == entryColumn {
		return &p.Cells.At(int(c.at)).Entry
	}
	return p.list(c.column).At(int(c.at))
}

func (p *Prices) write(e edit) {
	if e.column == entryColumn {
		p.Cells.Edit(int(e.at)).Entry = e.cost
	} else {
		*p.list(e.column).Edit(int(e.at)) = e.cost
	}
}

// stepPlaces calls visit on each of the board's steps out of cell i, or into it, until it fails.
func (t *Table) stepPlaces(i int, w Way, visit func(at place, from, to int) error) (err error) {
	s := t.Shape
	for m := t.InFrame(t.Cells.At(i)); m != 0 && err == nil; m &= m - 1 {
		d := firstBit(m)
		from, to := i, t.Neighbor(i, d)
		if s.Holes() && !s.Has(s.XY(to)) {
			continue
		}
		if w == Backward {
			from, to, d = to, from, s.Opposite(d)
		}
		err = visit(place{stepColumn, int32(to*s.Dirs + d)}, from, to)
	}
	for links := t.links[w].Of(i); len(links) > 0 && err == nil; links = links[1:] {
		from, to := i, int(links[0])
		if w == Backward {
			from, to = to, from
		}
		k, _ := t.links[Forward].Find(from, to)
		err = visit(place{linkColumn, int32(k)}, from, to)
	}
	return err
}

// readSteps reads the costs of the board's steps out of cell i, or into it.
func (t *Table) readSteps(i int, w Way, got func(edit)) error {
	return t.stepPlaces(i, w, func(at place, from, to int) error {
		cost, err := t.source.Step(from, to)
		got(edit{at, cost, int32(i)})
		return err
	})
}

// raw returns the table that holds the game's own costs.
func (t *Table) raw() *Table {
	if t.ground != nil {
		return t.ground
	}
	return t
}

// Reread reads again the costs of cell i and of its steps. What has changed waits for Commit or Discard.
func (t *Table) Reread(i int) error { return t.raw().reread(i) }

func (t *Table) reread(i int) error {
	x, y := t.Shape.XY(i)
	err := t.source.Enter(x, y, t.one[:])
	t.propose(edit{place{entryColumn, int32(i)}, t.one[0], int32(i)})
	for w := Forward; w <= Backward && err == nil && t.Stepwise; w++ {
		err = t.readSteps(i, w, t.propose)
	}
	return err
}

func (t *Table) propose(e edit) {
	if *t.at(e.place) != e.cost {
		t.pending = append(t.pending, e)
	}
}

// Override is Reread with a cost for entering cell i, in place of what the game says.
func (t *Table) Override(i int, cost int32) {
	t = t.raw()
	t.propose(edit{place{entryColumn, int32(i)}, t.entryOf(cost), int32(i)})
	if t.Stepwise {
		_ = t.overrideSteps(i, cost)
	}
}

// entryOf returns what a cell holds of an overriding cost.
func (t *Table) entryOf(cost int32) int32 {
	if t.source.StepsOnly {
		return min(cost, 0)
	}
	return cost
}

func (t *Table) overrideSteps(i int, cost int32) error {
	return t.stepPlaces(i, Backward, func(at place, _, _ int) error {
		if *t.at(at) != TooSteep {
			t.propose(edit{at, cost, int32(i)})
		}
		return nil
	})
}

// Discard forgets the edits that wait.
func (t *Table) Discard() { t.raw().pending, t.raw().batch = t.raw().pending[:0], batch{} }

// Commit makes the edits that wait, one cell's at a time, and calls follow after each.
// If there are so many that starting afresh is quicker, it calls follow once, with nil.
func (t *Table) Commit(follow func([]Change)) {
	if t.ground != nil {
		t.followGround()
	}
	if !t.unbatch() {
		t.commitAll()
		follow(nil)
		return
	}
	for t.done < len(t.pending) {
		t.changes = t.changes[:0]
		for cell := t.pending[t.done].cell; t.done < len(t.pending) && t.pending[t.done].cell == cell; t.done++ {
			t.apply(t.pending[t.done])
		}
		if t.summarize(); len(t.changes) > 0 {
			follow(t.changes)
		}
	}
	t.pending, t.done = t.pending[:0], 0
}

// Progress returns how many edits Commit has made so far, and how many are left.
func (t *Table) Progress() (done, left int) { return t.done, len(t.pending) - t.done }

// apply makes one edit, and works out the open steps round it.
func (t *Table) apply(e edit) {
	was, i := *t.at(e.place), int(e.at)
	if was == e.cost {
		return
	}
	switch e.column {
	case stepColumn:
		i /= t.Shape.Dirs
	case linkColumn:
		from, to := t.Shape.LinkEnds(i)
		t.note(from)
		i = to
	}
	t.note(i)
	t.write(e)
	t.extremes.repair(&t.Prices, e, was)
	if (was < 0) == (e.cost < 0) {
		return
	}
	// Every step that has cell i for an end or a flank starts beside it.
	t.remask(i)
	for d := range t.Shape.Dirs {
		t.remask(t.Neighbor(i, d))
	}
	if e.column == entryColumn {
		var buf [8]int32
		for _, j := range t.Linked(buf[:0], i) {
			t.note(int(j))
		}
	}
}

func (t *Table) remask(i int) {
	if open := t.masks(i); open != t.Cells.At(i).Open {
		t.note(i)
		t.Cells.Edit(i).Open = open
	}
}

// note lists cell i as changed, before it is. Past the few round one cell of a grid, it may list one again.
func (t *Table) note(i int) {
	const few = 32
	if !slices.ContainsFunc(t.changes[:min(len(t.changes), few)], func(c Change) bool { return int(c.Cell) == i }) {
		t.changes = append(t.changes, Change{int32(i), *t.Cells.At(i)})
	}
}
