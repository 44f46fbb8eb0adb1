package costs

import (
	"cmp"
	"slices"
)

// A Source reads the game's costs.
type Source struct {
	// Enter prices the slots of row y from x on.
	Enter func(x, y int, costs []int32) error
	// Step may be nil, except on a linked board. If not, it prices the steps and Enter only closes cells.
	Step func(from, to int) (int32, error)
	// StepsOnly says that the game has no costs for cells, so Enter gives 0 for each.
	StepsOnly bool
}

// A Table is prices that can be updated. Any number of searches may read it between updates.
type Table struct {
	Prices
	source   Source
	ground   *Table // for a large unit: the costs of single cells, which are its source
	extremes extremes

	pending []edit
	done    int // how many of those Commit has made
	batch   batch
	changes []Change
	one     [1]int32 // for reading a single cost
}

// Compile reads every cost into t. Of two portals between the same cells it keeps the cheaper.
func (t *Table) Compile(c Config, source Source, portals []Portal) error {
	if c.Body != nil {
		t.ground = new(Table)
		if err := t.ground.Compile(Config{Shape: c.Shape, Straight: 1, Diagonal: 1, Unit: 1}, source, nil); err != nil {
			return err
		}
	}
	s := c.Shape
	t.Layout = newLayout(c, source.Step != nil)
	t.setSource(source)
	cells, entries := t.Cells.Reset(s.Slots()), make([]int32, s.W)
	t.linked.Reset(len(t.links[Forward].To))
	if t.Stepwise {
		steps := t.steps.Reset(s.Slots() * s.Dirs)
		for k := range steps {
			steps[k] = Closed
		}
	}
	for y := range s.H {
		if err := t.readRow(y, cells[y*s.W:][:s.W], entries); err != nil {
			return err
		}
	}
	for _, links := range t.links {
		for _, i := range links.To {
			cells[i].Linked = true
		}
	}
	t.portals = newPortals(slices.SortedFunc(slices.Values(portals), func(a, b Portal) int { return cmp.Compare(a.Cost, b.Cost) }))
	t.markLinked(portals)
	t.derive(cells)
	return nil
}

// readRow classes the slots of a row, and reads their costs and those of the steps into them.
func (t *Table) readRow(y int, cells []Cell, entries []int32) error {
	s := t.Shape
	if err := t.source.Enter(0, y, entries); err != nil || s.W == 0 {
		return err
	}
	rowClass := classOf(s, 1, y) &^ (1 | lastCol)
	for x, entry := range entries[:len(cells)] {
		cells[x].Entry, cells[x].class = entry, rowClass|uint8(x&1)
	}
	cells[0].class, cells[s.W-1].class = classOf(s, 0, y), classOf(s, s.W-1, y)
	for x := 0; x < s.W && t.Stepwise; x++ {
		if s.Has(x, y) {
			if err := t.readSteps(s.Index(x, y), Backward, func(e edit) { *t.at(e.place) = e.cost }); err != nil {
				return err
			}
		}
	}
	return nil
}

// derive works out all that follows from the costs, given the cells as Reset returned them.
func (t *Table) derive(cells []Cell) {
	if t.Stepwise {
		for i := range cells {
			cells[i].Open = t.stepMasks(i)
		}
	} else {
		t.maskRows(cells)
	}
	t.extremes.build(&t.Prices)
	t.summarize()
}

// summarize brings up to date what the prices say of all the costs together.
func (t *Table) summarize() {
	top := t.extremes.top()
	t.Least, t.Most = t.extremes.span()
	t.dearer, t.open = int(top.open-top.cheapest), int(top.open)
}

// Share makes t, which is new, equal to src. Updates to either leave the other alone.
func (t *Table) Share(src *Table) {
	t.Prices.Share(&src.Prices)
	t.extremes.share(&src.extremes)
	if src.ground != nil {
		t.ground = new(Table)
		t.ground.Share(src.ground)
	}
	t.setSource(src.source)
}
