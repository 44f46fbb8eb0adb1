package search

import (
	"math/bits"
	"slices"
)

// A column is one of a table's lists of costs.
type column uint8

const (
	entryColumn column = iota
	stepColumn
	linkColumn
)

func (t *prices) column(c column) []int32 { return [...][]int32{t.entry, t.step, t.link}[c] }

// A place is where a cost is kept.
type place struct {
	column column
	at     int32
}

// A change is a cost that has been read.
type change struct {
	place
	cost int32
}

// readSteps reads the costs of the board's steps out of cell i, or into it.
func (t *Table) readSteps(i int, w way, got func(change)) error {
	s := t.Shape
	for m := t.inFrame[t.cells[i].class%classes]; m != 0; m &= m - 1 {
		d := bits.TrailingZeros8(m)
		from, to := i, t.neighbor(i, d)
		if !s.Has(s.XY(to)) {
			continue
		}
		if w == backward {
			from, to, d = to, from, s.Opposite(d)
		}
		cost, err := t.Step(from, to)
		if err != nil {
			return err
		}
		got(change{place{stepColumn, int32(to*s.Dirs + d)}, cost})
	}
	if s.Dirs > 0 {
		return nil // the links of a grid are portals, at fixed costs
	}
	for _, j := range t.links[w].Of(i) {
		from, to := i, int(j)
		if w == backward {
			from, to = to, from
		}
		cost, err := t.Step(from, to)
		if err != nil {
			return err
		}
		k, _ := t.links[forward].Find(from, to)
		got(change{place{linkColumn, int32(k)}, cost})
	}
	return nil
}

// Reread reads again the costs of the positions that cover cell i, and of their
// steps. What has changed waits for Commit or Discard.
func (t *Table) Reread(i int) error {
	x, y := t.Shape.XY(i)
	err := t.reread(x, y)
	for k := 1; k < len(t.Body) && err == nil; k++ { // part 0 is the position itself
		if px, py := t.part(x, y, t.Body[k].Mul(-1)); t.Shape.Has(px, py) {
			err = t.reread(px, py)
		}
	}
	return err
}

func (t *Table) reread(x, y int) error {
	note := func(c change) {
		if t.column(c.column)[c.at] != c.cost {
			t.pending = append(t.pending, c)
		}
	}
	i, err := t.Shape.Index(x, y), t.Enter(x, y, t.one[:])
	note(change{place{entryColumn, int32(i)}, t.one[0]})
	for w := forward; w <= backward && err == nil && t.Step != nil; w++ {
		err = t.readSteps(i, w, note)
	}
	return err
}

// Discard forgets the changes that Reread found.
func (t *Table) Discard() { t.pending = t.pending[:0] }

// Commit makes them.
func (t *Table) Commit() {
	if len(t.pending) == 0 {
		return
	}
	t.version = versions.Add(1)
	for _, c := range t.pending {
		t.apply(c)
	}
	t.Discard()
	t.settle()
}

// apply makes one change, with all the repair that it causes.
func (t *Table) apply(c change) {
	costs := t.column(c.column)
	was := costs[c.at]
	costs[c.at] = c.cost
	t.index.note(c, was)
	if c.column != entryColumn || t.Step == nil {
		t.extremes.repair(costs, int(c.at))
	}
	if t.patches != nil {
		x, y := t.Shape.XY(int(c.at))
		t.patches.flip(x, y, was)
		t.patches.flip(x, y, c.cost)
	}
	if (was == Closed) == (c.cost == Closed) {
		return
	}
	i := int(c.at)
	switch c.column {
	case stepColumn:
		i /= t.Shape.Dirs
	case linkColumn:
		i = int(t.links[forward].To[i])
	}
	// Every step that has cell i for an end or a flank starts beside it.
	t.remask(i, 1)
	for d := range t.Shape.Dirs {
		t.remask(t.neighbor(i, d), 1)
	}
	if t.small != nil {
		t.small.open.flip(i)
	}
	if t.tiles != nil {
		t.tiles.flip(t.Shape.XY(i))
	}
	if t.jumps != nil {
		t.repairJumps(i)
	}
	t.repairIslands(i, c.cost != Closed)
}

// extremes keeps the least and greatest open cost in a tree of blocks, so that a
// change rescans a few blocks and not the board. Level 0 sums up the costs themselves.
type extremes [][]extreme

// An extreme holds the least cost as unsigned, which puts Closed last in both orders.
type extreme struct {
	least uint32
	most  int32
}

const blockSize = 64

var noExtreme = extreme{1<<32 - 1, Closed}

func (e *extremes) build(costs []int32) {
	for n := len(costs); len(*e) == 0 || n > 1; {
		n = max((n+blockSize-1)/blockSize, 1)
		*e = append(*e, make([]extreme, n))
		for block := range n {
			e.scan(costs, len(*e)-1, block)
		}
	}
}

func (e extremes) repair(costs []int32, i int) {
	for level := range e {
		if i /= blockSize; !e.scan(costs, level, i) {
			return
		}
	}
}

// scan sums up one block and reports whether that changed anything.
func (e extremes) scan(costs []int32, level, block int) bool {
	sum, from := noExtreme, block*blockSize
	if level == 0 {
		for _, c := range costs[from:min(from+blockSize, len(costs))] {
			sum = extreme{min(sum.least, uint32(c)), max(sum.most, c)}
		}
	} else {
		for _, c := range e[level-1][from:min(from+blockSize, len(e[level-1]))] {
			sum = extreme{min(sum.least, c.least), max(sum.most, c.most)}
		}
	}
	changed := e[level][block] != sum
	e[level][block] = sum
	return changed
}

// span returns the least and greatest open cost: 1 and 1 if nothing is open.
func (e extremes) span() (least, most int64) {
	if top := e[len(e)-1][0]; top != noExtreme {
		return int64(top.least), int64(top.most)
	}
	return 1, 1
}

func (e extremes) clone() extremes {
	e = slices.Clone(e)
	for level := range e {
		e[level] = slices.Clone(e[level])
	}
	return e
}
