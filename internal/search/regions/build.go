package regions

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A forest is disjoint sets, each with a parent that is itself or comes before it. Set 0 is the walls.
type forest []int32

func (f forest) root(n int32) int32 {
	for f[n] != n {
		f[n] = f[f[n]]
		n = f[n]
	}
	return n
}

func (f forest) unite(m, n int32) {
	m, n = f.root(m), f.root(n)
	f[max(m, n)] = min(m, n)
}

// number replaces each set's parent with a new part, which the sets of one tree share.
func (f forest) number(t *partition) {
	for set := 1; set < len(f); set++ { // its parent has become a number by now
		if parent := f[set]; int(parent) == set {
			f[set] = t.newPart()
		} else {
			f[set] = f[parent]
		}
	}
}

// A census is a first pass over the cells, which gives each a set.
type census struct {
	sets      []int32 // by cell
	parents   forest
	parts     []part     // by set
	crossings [][2]int32 // sets that a step joins from one block to another
}

// Build numbers the pieces and then the regions, by union and find.
func (t *Table) Build(p *costs.Prices) {
	t.side, t.borders, t.exits = blockSide(p.Shape), borders{}, nil
	c := t.gather(p)
	low := t.pieces.reset(len(c.sets))
	c.parents.number(&t.pieces)
	for set := 1; set < len(c.parts); set++ {
		t.pieces.grow(c.parents[set], c.parts[set])
	}
	for i, set := range c.sets {
		low[i] = uint16(c.parents[set])
	}
	for i := 0; t.pieces.high.Cap() > 0 && i < len(c.sets); i++ {
		t.pieces.setNumber(int32(i), c.parents[c.sets[i]])
	}
	regions := make(forest, t.pieces.count)
	for n := range regions {
		regions[n] = int32(n)
	}
	for _, sets := range c.crossings {
		m, n := c.parents[sets[0]], c.parents[sets[1]]
		t.borders.link(m, n)
		regions.unite(m, n)
	}
	t.regions.reset(len(regions))
	regions.number(&t.regions)
	for n := int32(1); n < t.pieces.count; n++ {
		t.regions.add(n, t.pieces.part(n).first, regions[n])
	}
}

// gather takes the census, and marks the cells with one-way steps.
func (t *Table) gather(p *costs.Prices) *census {
	s, cells := p.Shape, p.Cells.Items()
	c := &census{sets: make([]int32, s.Slots()), parents: forest{0}, parts: []part{{}}, crossings: make([][2]int32, 0, 2*s.Slots()/t.side)}
	// On these grids, open cells side by side are joined. So inside a block, one with no steps to earlier rows
	// that the cell before lacks joins nothing new: each of those neighbours is beside one of that cell's.
	inRuns := !p.Stepwise && s.Kind != topo.Diagonal && s.Kind != topo.HexCols
	var near []int32
	for y := range s.H {
		row, sets, earlier := cells[y*s.W:][:s.W], c.sets[y*s.W:][:s.W], uint8(0)
		for d := 0; d < s.Dirs && s.W > 0; d++ {
			_, to := s.Step(0, y, d)
			earlier |= uint8(topo.Bit(to < y)) << d & p.Connecting()
		}
		for x := 0; x < len(row); {
			i, first, oneWay := y*s.W+x, x, false
			if row[x].Entry < 0 || row[x].Open[costs.Backward] == 0 && p.Wall(i) {
				x++
				continue
			}
			if near, oneWay = joins(near[:0], p, i); oneWay {
				t.markOneWay(i, s.Slots(), true)
			}
			set, last := c.assign(t, s, int32(i), near), min(x|(t.side-1), s.W-1)
			sets[x] = set
			for x++; inRuns && x < last && row[x].Entry >= 0 && !row[x].Linked && row[x].Open[0]&^row[x-1].Open[0]&earlier == 0; x++ {
				sets[x] = set
			}
			c.parts[set].size += int32(x - first)
		}
	}
	return c
}

// assign returns the set of a cell of the same block that cell i is joined to, or else a new one.
func (c *census) assign(t *Table, s *topo.Shape, i int32, near []int32) (set int32) {
	crossings := len(c.crossings)
	for _, j := range near {
		switch other := c.sets[j]; {
		case other == 0 || other == set:
		case !t.together(s, i, j):
			c.crossings = append(c.crossings, [2]int32{other})
		case set == 0:
			set = other
		default:
			c.parents.unite(set, other)
		}
	}
	if set == 0 {
		if set = int32(len(c.parents)); len(c.parents) == cap(c.parents) { // append grows a long slice slowly
			c.parents, c.parts = slices.Grow(c.parents, len(c.parents)), slices.Grow(c.parts, len(c.parts))
		}
		c.parents, c.parts = append(c.parents, set), append(c.parts, part{first: i})
	}
	for k := crossings; k < len(c.crossings); k++ {
		c.crossings[k][1] = set
	}
	return set
}
