package search

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A tiling holds a uniform board's open cells as tiles of 8×8, one word each, within
// a border of empty tiles. A wave that crosses a tile at any angle fills about eight
// of its bits, where in a word of one row it would often fill one.
//
//	 0  1  2 ...  7      a step right is <<1, and a step down is <<8
//	 8  9 10 ... 15
//	56 57 58 ... 63
type tiling struct {
	open   []uint64
	across int
	// Where a sideways move, to the left and to the right, may go on to the row above or below.
	rises, falls [2]uint64
}

const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

func (g *tiling) at(x, y int) (tile, bit int) { return (y>>3+1)*g.across + x>>3 + 1, y&7<<3 | x&7 }

func (g *tiling) flip(x, y int) {
	tile, bit := g.at(x, y)
	g.open[tile] ^= 1 << bit
}

func newTiling(t *Table) *tiling {
	s := t.Shape
	g := &tiling{across: (s.W+7)>>3 + 2}
	g.open = make([]uint64, g.across*((s.H+7)>>3+2))
	for y := range s.H {
		for x, cost := range t.entry[y*s.W:][:s.W] {
			tile, bit := g.at(x, y)
			g.open[tile] |= uint64(topo.Bit(cost != Closed)) << (bit & 63)
		}
	}
	for bit := range 64 {
		for d := range s.Dirs {
			if v := s.Vector(topo.Parity(bit, bit>>3), d); v.X != 0 && v.Y != 0 {
				turn := [...]*[2]uint64{&g.rises, &g.falls}[topo.Bit(v.Y > 0)]
				turn[topo.Bit(v.X > 0)] |= 1 << (bit&^7 | (bit+v.X)&7)
			}
		}
	}
	return g
}

func (g *tiling) clone() *tiling {
	if g == nil {
		return nil
	}
	c := *g
	c.open = slices.Clone(g.open)
	return &c
}

// A wave is a breadth-first search over a tiling, a layer at a time.
type wave struct {
	tiling
	tiles  []waveTile
	steps  [][64 + 1]uint32 // good in the cells reached
	due    []int32          // the tiles that the next layer has cells in
	fronts []front
}

type waveTile struct{ rest, next uint64 } // the open cells not yet reached, and those due

// A front is a tile's part of the present layer.
type front struct {
	cells uint64
	tile  int
}

func (w *wave) reset(g *tiling) {
	n := len(g.open)
	w.tiling = tiling{append(w.open[:0], g.open...), g.across, g.rises, g.falls}
	w.tiles, w.steps, w.due = slices.Grow(w.tiles[:0], n)[:n], slices.Grow(w.steps[:0], n)[:n], w.due[:0]
	for k, cells := range g.open {
		w.tiles[k] = waveTile{rest: cells}
	}
}

func (w *wave) close(x, y int) {
	tile, bit := w.at(x, y)
	w.open[tile] &^= 1 << bit
	w.tiles[tile].rest = w.open[tile]
}

// offer adds to the next layer those of some cells that have not been reached.
func (w *wave) offer(tile int, cells uint64) {
	if t := &w.tiles[tile]; cells&t.rest != 0 {
		if t.next == 0 {
			w.due = append(w.due, int32(tile))
		}
		t.next |= cells & t.rest
	}
}

func (w *wave) run() {
	for steps := uint32(0); len(w.due) > 0; steps++ {
		w.arrive(steps)
		w.spread()
	}
}

// arrive makes the cells that are due the present layer.
func (w *wave) arrive(steps uint32) {
	fronts := slices.Grow(w.fronts[:0], len(w.due))[:len(w.due)]
	for k, tile := range w.due {
		t, row := &w.tiles[tile], &w.steps[tile]
		cells := t.next
		fronts[k], t.rest, t.next = front{cells, int(tile)}, t.rest&^cells, 0
		// Four at a time, so that the loop's end is easy to predict. Spare turns write a spare slot.
		for cells != 0 {
			note := func() {
				row[bits.TrailingZeros64(cells)] = steps
				cells &= cells - 1
			}
			note()
			note()
			note()
			note()
		}
	}
	w.fronts, w.due = fronts, w.due[:0]
}

func (w *wave) spread() {
	for _, f := range w.fronts {
		// column offers cells that have moved sideways, and those of them that go on up or down.
		column := func(tile int, level, rising, falling uint64) {
			w.offer(tile, level|rising>>8|falling<<8)
			w.offer(tile-w.across, rising<<56)
			w.offer(tile+w.across, falling>>56)
		}
		left, right := f.cells&^leftColumn>>1, f.cells&^rightColumn<<1
		column(f.tile, left|right, f.cells|left&w.rises[0]|right&w.rises[1], f.cells|left&w.falls[0]|right&w.falls[1])
		if left = f.cells & leftColumn << 7; left != 0 {
			column(f.tile-1, left, left&w.rises[0], left&w.falls[0])
		}
		if right = f.cells & rightColumn >> 7; right != 0 {
			column(f.tile+1, right, right&w.rises[1], right&w.falls[1])
		}
	}
}

// stepsTo returns the layer of the slot (x, y), if the wave reached it.
func (w *wave) stepsTo(x, y int) (int64, bool) {
	tile, bit := w.at(x, y)
	return int64(w.steps[tile][bit&63]), w.open[tile]&^w.tiles[tile].rest>>(bit&63)&1 != 0
}
