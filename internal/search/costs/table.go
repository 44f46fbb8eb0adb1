package costs

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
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
	for x := range cells {
		cells[x] = Cell{Entry: entries[x], class: rowClass | uint8(x&1)}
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

// maskRows is masks for every cell, with entry costs. Between the ends of a row the deltas
// repeat every two cells, so it gathers the closed neighbours of eight at once, a byte each.
func (t *Table) maskRows(cells []Cell) {
	const lanes, evenLanes = 8, 0x00ff00ff00ff00ff
	closed := make([]byte, lanes+len(cells)+lanes)
	for i := range cells {
		closed[lanes+i] = byte(uint32(cells[i].Entry) >> 31)
	}
	var around [256]uint8
	for open := range around {
		around[open] = t.AroundCorners(uint8(open))
	}
	for i, w := 0, t.Shape.W; i < len(cells); {
		end := i + w
		cells[i].Open = t.masks(i)
		for i++; i+lanes < end; i += lanes {
			group, word := (*[lanes]Cell)(cells[i:]), uint64(0)
			load := func(delta int32) uint64 { return binary.LittleEndian.Uint64(closed[lanes+i+int(delta):]) }
			even, odd := t.Deltas(&group[0]), t.Deltas(&group[1])
			for d := range even {
				word |= (load(even[d])&evenLanes | load(odd[d])&^evenLanes) << (d & 7)
			}
			inFrame := uint64(t.InFrame(&group[0])) | uint64(t.InFrame(&group[1]))<<8
			word = inFrame * 0x0001000100010001 &^ word
			for k := range group {
				group[k].Open, word = group[k].entered(around[uint8(word)]), word>>8
			}
		}
		for ; i < end; i++ {
			cells[i].Open = t.masks(i)
		}
	}
}

// masks works out which steps of cell i are open.
func (t *Table) masks(i int) [2]uint8 {
	if t.Stepwise {
		return t.stepMasks(i)
	}
	c, closed := t.Cells.At(i), uint8(0)
	for d, delta := range t.Deltas(c) {
		closed |= uint8(uint32(t.Cells.At(i+int(delta)).Entry)>>31) << (d & 7)
	}
	return c.entered(t.AroundCorners(t.InFrame(c) &^ closed))
}

// entered returns the masks of a cell with an entry cost, given its open steps out.
func (c *Cell) entered(open uint8) [2]uint8 { return [2]uint8{open, open &^ uint8(c.Entry>>31)} }

func (t *Table) stepMasks(i int) (open [2]uint8) {
	priced := func(i, d int) bool {
		j := t.Neighbor(i, d)
		return t.Price(j, d) >= 0 && t.Open(j)
	}
	passes := func(i, d int) bool { return priced(i, d) && t.ClearsCorner(i, d, priced) }
	for m := t.InFrame(t.Cells.At(i)); m != 0; m &= m - 1 {
		d := bits.TrailingZeros8(m)
		j := t.Neighbor(i, d)
		open[Forward] |= uint8(topo.Bit(passes(i, d))) << d
		open[Backward] |= uint8(topo.Bit(t.Open(j) && passes(j, t.Shape.Opposite(d)))) << d
	}
	return open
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
