package search

import (
	"image"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// Closed is the cost of a cell or step that cannot be taken.
const Closed = -1

// Limits that keep every total below 2^62.
const (
	MaxCost   = 1 << 24
	MaxWeight = 1 << 12
)

// A Portal is an extra step of a grid.
type Portal struct{ From, To, Cost int32 }

// Config says how a table's costs are read and weighed.
type Config struct {
	Shape *topo.Shape
	// Enter prices the slots of row y from x on. Step may be nil, except on a linked
	// board; if not, it prices the steps and Enter only closes cells.
	Enter func(x, y int, costs []int32) error
	Step  func(from, to int) (int32, error)

	Straight, Diagonal int64 // ticks for a cost of 1
	Unit               int64 // ticks in one unit of a total
	Flanks             int   // how many must be open for a diagonal step
	Portals            []Portal
	Body               []image.Point      // what a large unit covers, in lattice coordinates
	Distance           func(i, j int) int // of a game's own lattice
}

// A way is the direction of a search: along steps, or against them.
type way uint8

const (
	forward way = iota
	backward
)

// A cell holds the steps of one slot.
type cell struct {
	open   [2]uint8 // by way: bit d is set if the step to (from) the neighbour in direction d is open
	class  uint8    // picks the index deltas
	linked bool     // has links besides
}

// prices is the part of a table that a step's cost depends on.
type prices struct {
	*layout
	version uint64 // names this state among all tables
	cells   []cell
	entry   []int32 // by cell; with step costs it only tells closed cells
	step    []int32 // by the cell entered, then direction; nil without step costs
	link    []int32 // by forward link
}

// A Table is a compiled movement. Any number of searches may read it between updates.
type Table struct {
	prices
	extremes extremes
	least    int64 // of the open costs, leaving out portals
	most     int64

	small   *smallBoard
	jumps   []jumpRow
	patches *patches
	tiles   *tiling
	islands atomic.Pointer[islands]
	wasted  atomic.Int64 // expansions of failed searches since the islands were charted
	index   *prepared
	pending []change
	one     [1]int32 // for reading a single cost
}

var versions atomic.Uint64

// Compile reads every cost.
func Compile(c Config) (*Table, error) {
	s := c.Shape
	t := &Table{prices: prices{layout: newLayout(c), version: versions.Add(1)}}
	t.cells, t.entry = make([]cell, s.Slots()), make([]int32, s.Slots())
	t.link = make([]int32, len(t.links[forward].To))
	if c.Step != nil && s.Dirs > 0 {
		t.step = slices.Repeat([]int32{Closed}, s.Slots()*s.Dirs)
	}
	for y := range s.H {
		if err := t.readRow(y); err != nil {
			return nil, err
		}
	}
	t.placeLinks()
	t.remask(0, len(t.cells))
	t.extremes.build(t.costs())
	if t.simple() && t.roomy() {
		t.patches = newPatches(t)
	}
	t.settle()
	return t, nil
}

// readRow classes the slots of a row, and reads their costs and those of the steps into them.
func (t *Table) readRow(y int) error {
	s := t.Shape
	cells, entry := t.cells[y*s.W:][:s.W], t.entry[y*s.W:][:s.W]
	rowClass := classOf(s, 1, y) &^ (1 | lastCol)
	for x := range cells {
		cells[x].class = rowClass | uint8(x&1)
	}
	if s.W > 0 {
		cells[0].class, cells[s.W-1].class = classOf(s, 0, y), classOf(s, s.W-1, y)
	}
	if err := t.Enter(0, y, entry); err != nil || t.Step == nil {
		return err
	}
	write := func(c change) { t.column(c.column)[c.at] = c.cost }
	for x := range cells {
		if s.Has(x, y) {
			if err := t.readSteps(s.Index(x, y), backward, write); err != nil {
				return err
			}
		}
	}
	return nil
}

// placeLinks marks the cells that have links, and prices the portals.
func (t *Table) placeLinks() {
	for _, links := range t.links {
		for _, i := range links.To {
			t.cells[i].linked = true
		}
	}
	if len(t.Portals) > 0 {
		for k := range t.link {
			t.link[k] = MaxCost
		}
	}
	for _, p := range t.Portals {
		if k, ok := t.links[forward].Find(int(p.From), int(p.To)); ok {
			t.link[k] = min(t.link[k], p.Cost)
		}
	}
}

// costs returns the costs that the board's own steps are priced by.
func (t *prices) costs() []int32 {
	switch {
	case t.Shape.Kind == topo.Linked:
		return t.link
	case t.step != nil:
		return t.step
	}
	return t.entry
}

// settle brings up to date what follows from the range of the costs.
func (t *Table) settle() {
	t.least, t.most = t.extremes.span()
	if !t.uniform() || t.Shape.Wraps() {
		return
	}
	// Once built these are kept repaired, since the costs may level out again.
	if t.tiles == nil && t.simple() && t.roomy() {
		t.tiles = newTiling(t)
	}
	switch {
	case t.small != nil || t.jumps != nil:
	case t.fitsSmall():
		t.small = newSmallBoard(t)
	case t.jumpable():
		t.buildJumps()
	}
}

// simple reports whether a step leads from any cell to each open one beside it, for
// that cell's cost alone. Then steps can be taken by shifting bits.
func (l *layout) simple() bool {
	return l.Step == nil && len(l.Portals) == 0 && l.level && !l.cornered && l.Shape.Kind != topo.Diagonal && !l.Shape.Wraps()
}

// roomy reports whether the board is not so thin that the margins of tiles and patches would outweigh it.
func (l *layout) roomy() bool { return min(l.Shape.W, l.Shape.H) >= 8 }

// uniform reports whether every open cell costs the same, and the grid's steps are all there are.
func (t *Table) uniform() bool {
	return t.Step == nil && len(t.Portals) == 0 && t.least == t.most && t.least > 0
}

func (t *prices) neighbor(i, d int) int { return i + int(t.deltas[t.cells[i].class%classes][d&7]) }

// Open reports whether cell i is not closed.
func (t *prices) Open(i int) bool { return t.entry[i] != Closed }

// remask works out which steps are open, for n cells from i on.
func (t *Table) remask(i, n int) {
	cells, entry, l := t.cells[:i+n], t.entry, t.layout
	if t.step != nil {
		for ; i < len(cells); i++ {
			t.remaskSteps(i)
		}
		return
	}
	for ; i < len(cells); i++ {
		c, closed := &cells[i], uint32(0)
		d := &l.deltas[c.class%classes]
		gather := func(delta int32) { closed = closed>>1 | uint32(entry[i+int(delta)])&(1<<31) }
		gather(d[0])
		gather(d[1])
		gather(d[2])
		gather(d[3])
		gather(d[4])
		gather(d[5])
		gather(d[6])
		gather(d[7])
		open := l.aroundCorners(l.inFrame[c.class%classes] &^ uint8(closed>>24))
		c.open[forward], c.open[backward] = open, open&^uint8(entry[i]>>31)
	}
}

func (t *Table) remaskSteps(i int) {
	c := &t.cells[i]
	c.open = [2]uint8{}
	for m := t.inFrame[c.class%classes]; m != 0; m &= m - 1 {
		d := bits.TrailingZeros8(m)
		j := t.neighbor(i, d)
		c.open[forward] |= uint8(topo.Bit(t.passes(i, d))) << d
		c.open[backward] |= uint8(topo.Bit(t.Open(j) && t.passes(j, t.Shape.Opposite(d)))) << d
	}
}

// aroundCorners takes the open neighbours of a cell and drops the diagonal ones
// that the corner rule forbids. Each lies between its flanks:
//
//	bit  7  6  5  4  3  2  1  0
//	     NE N  NW W  SW S  SE E
func (l *layout) aroundCorners(open uint8) uint8 {
	if !l.cornered {
		return open
	}
	before, after := bits.RotateLeft8(open, 1), bits.RotateLeft8(open, -1)
	if l.Flanks == 1 {
		return open & (straights | before | after)
	}
	return open & (straights | before&after)
}

const straights = 0x55

// passes reports whether step costs leave the step from i in direction d open.
func (t *Table) passes(i, d int) bool {
	priced := func(i, d int) bool { return t.step[t.neighbor(i, d)*t.Shape.Dirs+d] != Closed }
	return priced(i, d) && t.clearsCorner(i, d, priced)
}

// clearsCorner reports whether enough of the two ways round a diagonal step are open.
func (t *prices) clearsCorner(i, d int, open func(i, d int) bool) bool {
	if !t.cornered || d&1 == 0 {
		return true
	}
	round := func(first, second int) int { return topo.Bit(open(i, first) && open(t.neighbor(i, first), second)) }
	return round(d-1, (d+1)&7)+round((d+1)&7, d-1) >= t.Flanks
}

// ticks returns the cost of the open step into cell i in direction d.
func (t *prices) ticks(i, d int) int64 {
	if t.step != nil {
		return int64(t.step[i*t.Shape.Dirs+d]) * t.headings[d&7].weight
	}
	return int64(t.entry[i]) * t.headings[d&7].weight
}

// copy makes t equal to src, reusing its memory.
func (t *prices) copy(src *prices) {
	if t.version == src.version {
		return
	}
	t.layout, t.version = src.layout, src.version
	t.cells, t.entry = append(t.cells[:0], src.cells...), append(t.entry[:0], src.entry...)
	t.link = append(t.link[:0], src.link...)
	if t.step = append(t.step[:0], src.step...); src.step == nil {
		t.step = nil
	}
}

// Clone returns a table that updates to t leave alone.
func (t *Table) Clone() *Table {
	c := &Table{extremes: t.extremes.clone(), least: t.least, most: t.most, jumps: slices.Clone(t.jumps), tiles: t.tiles.clone(), patches: t.patches.clone(), index: t.index.clone()}
	c.copy(&t.prices)
	c.version = versions.Add(1) // or a searcher that last used t would go on reading its slices
	if t.small != nil {
		small := *t.small
		c.small = &small
	}
	c.islands.Store(t.islands.Load().clone())
	return c
}
