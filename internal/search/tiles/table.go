package tiles

import (
	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Supports is what the kernel can do for a query.
const Supports = rules.Tabled | rules.MaxCost

// MaxCost is the dearest cost that a word holds. The kernel takes dearer ones to be this.
const MaxCost = 1<<15 - 1

const (
	side  = 16
	pitch = side - 1
	area  = side * side
)

// A plane has a number for each slot of a tile, row by row. Its alias lets a page be viewed as one.
type plane = [area]uint32

// An axis is the columns, or the rows, of a frame's tiles.
type axis struct {
	slots, tiles int
	wraps        bool
}

func newAxis(slots int, wraps bool) axis {
	return axis{slots, max((slots+topo.Bit(wraps)+pitch-2)/pitch, 1), wraps}
}

// home returns the tile in which a slot is read, and its lane there.
func (a *axis) home(slot int) (tile, lane int) {
	tile = min(int(uint(slot)/pitch), a.tiles-1)
	return tile, slot - tile*pitch
}

// last returns a tile's last lane. If there is a next tile, that is a copy of its first.
func (a *axis) last(tile int) int { return min(pitch, a.slots-tile*pitch-topo.Bit(!a.wraps)) }

// beside returns the tile before (by = −1) or after (by = 1) another.
func (a *axis) beside(tile, by int) (int, bool) {
	if tile += by; uint(tile) >= uint(a.tiles) {
		return tile - by*a.tiles, a.wraps
	}
	return tile, true
}

// A spot is a lane of a tile, along one axis.
type spot struct{ tile, lane int }

// copies returns each spot that holds a slot.
func (a *axis) copies(slot int) (spots [2]spot, n int) {
	tile, lane := a.home(slot)
	if before, ok := a.beside(tile, -1); ok && lane == 0 {
		return [2]spot{{tile, 0}, {before, a.last(before)}}, 2
	}
	return [2]spot{{tile, lane}}, 1
}

// A grid places the slots of a frame in tiles.
type grid struct{ cols, rows axis }

func (g *grid) count() int { return g.cols.tiles * g.rows.tiles }

// A Table holds a word for each slot, about the steps into it. With entry costs, that is
//
//	bit  31 ... 24   14 ... 0
//	     closed      cost          with a bit for each move of rules.Compass
//
// With stepwise costs a tile has four planes of words, each for two opposite moves:
//
//	bit  31      30 ... 16   15      14 ... 0
//	     closed  cost        closed  cost
//
// A step from outside the tile is closed, so a kernel never looks for the edge.
type Table struct {
	grid
	words   cow.Array[uint32]
	planes  int
	compass [4][256]uint8 // by parity: from a cell's backward mask to the moves that enter it
}

// A field says where a move's cost and closed bit are.
type field struct{ plane, cost, closed uint8 }

func (t *Table) field(k int) field {
	if t.planes == 1 {
		return field{0, 0, uint8(24 + k)}
	}
	return field{uint8(k & 3), uint8(k & 4 * 4), uint8(k&4*4 + 15)}
}

// Built reports whether the board has a table.
func (t *Table) Built() bool { return t.planes > 0 }

// Build makes the table, if the board is roomy or fits one tile.
func (t *Table) Build(c *costs.Prices) {
	s := c.Shape
	if t.planes = 0; !c.Roomy() && !fitsOneTile(s) {
		return
	}
	t.grid, t.planes, t.compass = grid{newAxis(s.W, s.WrapX), newAxis(s.H, s.WrapY)}, 1+3*topo.Bit(c.Stepwise), [4][256]uint8{}
	for parity := range t.compass {
		for d := range s.Dirs {
			move := uint8(1) << (rules.Bearing(s.Vector(parity, d)) ^ 4)
			for mask := range 1 << d {
				t.compass[parity][1<<d|mask] = t.compass[parity][mask] | move
			}
		}
	}
	words := t.words.Reset(t.count() * t.planes * area)
	for tile := range t.count() {
		t.fill(c, words[tile*t.planes*area:][:t.planes*area], tile%t.cols.tiles, tile/t.cols.tiles)
	}
}

func fitsOneTile(s *topo.Shape) bool {
	return s.Dirs > 0 && s.Slots() > 0 && !s.Wraps() && max(s.W, s.H) <= side
}

// The moves that come from outside a tile into its first and last columns and rows.
const (
	eastward  = 0b10000011
	westward  = 0b00111000
	southward = 0b00001110
	northward = 0b11100000
)

// outside returns the moves that would enter a lane from outside the tile.
func outside(lane, last int, first, final uint8) uint8 {
	return first*uint8(topo.Bit(lane == 0)) | final*uint8(topo.Bit(lane == last))
}

func entryWord(cost int32, open uint8) uint32 { return min(uint32(cost), MaxCost) | uint32(^open)<<24 }

// fill writes the words of a tile.
func (t *Table) fill(c *costs.Prices, words []uint32, tx, ty int) {
	s, lastX, lastY := c.Shape, t.cols.last(tx), t.rows.last(ty)
	if lastX < pitch || lastY < pitch {
		for at := range words {
			words[at] = ^uint32(0)
		}
	}
	for ly := range lastY + 1 {
		x, y := s.Wrap(tx*pitch, ty*pitch+ly)
		i, row, rim := s.Index(x, y), words[ly*side:], outside(ly, lastY, southward, northward)
		if cells := c.Cells.From(i); !c.Stepwise && x+lastX < s.W && lastX < len(cells) {
			t.fillRow((*[side]uint32)(row), cells[:lastX+1], topo.Parity(x, y), rim)
			continue
		}
		for lx := range lastX + 1 {
			t.write(c, (x+lx)%s.W, y, rim|outside(lx, lastX, eastward, westward), func(p int, word uint32) { row[p*area+lx] = word })
		}
	}
}

// fillRow is write for a row of cells with entry costs, given the parity of the first.
func (t *Table) fillRow(row *[side]uint32, cells []costs.Cell, parity int, rim uint8) {
	this, next := &t.compass[parity&3], &t.compass[parity&3^1]
	for lx := range cells {
		row[lx%side], this, next = entryWord(cells[lx].Entry, this[cells[lx].Open[costs.Backward]]&^rim), next, this
	}
	row[0] |= eastward << 24
	row[len(cells)-1] |= westward << 24
}

// write calls put with each plane's word for the slot (x, y), in a lane that some moves cannot enter.
func (t *Table) write(c *costs.Prices, x, y int, barred uint8, put func(plane int, word uint32)) {
	i := c.Shape.Index(x, y)
	cell := c.Cells.At(i)
	open := t.compass[topo.Parity(x, y)&3][cell.Open[costs.Backward]] &^ barred
	if !c.Stepwise {
		put(0, entryWord(cell.Entry, open))
		return
	}
	for p, word := range stepWords(c, i, open) {
		put(p, word)
	}
}

// stepWords returns the words of a cell with stepwise costs, given the moves that may enter it.
func stepWords(c *costs.Prices, i int, open uint8) (words [4]uint32) {
	s, halves := c.Shape, [8]uint32{}
	parity := topo.Parity(s.XY(i))
	for d := range s.Dirs {
		if k := rules.Bearing(s.Vector(parity, d)) ^ 4; open>>k&1 != 0 {
			halves[k] = ^uint32(min(c.Price(i, s.Opposite(d)), MaxCost)) & 0xffff
		}
	}
	for p := range words {
		words[p] = ^(halves[p] | halves[p+4]<<16)
	}
	return words
}

// Follow rewrites the words of the cells that have changed.
func (t *Table) Follow(c *costs.Prices, changes []costs.Change) (work int) {
	for n := 0; n < len(changes) && t.Built(); n++ {
		x, y := c.Shape.XY(int(changes[n].Cell))
		cols, across := t.cols.copies(x)
		rows, down := t.rows.copies(y)
		for _, row := range rows[:down] {
			for _, col := range cols[:across] {
				barred := outside(col.lane, t.cols.last(col.tile), eastward, westward) | outside(row.lane, t.rows.last(row.tile), southward, northward)
				at := (row.tile*t.cols.tiles+col.tile)*t.planes*area + row.lane*side + col.lane
				t.write(c, x, y, barred, func(p int, word uint32) { *t.words.Edit(at + p*area) = word })
			}
		}
	}
	return 0
}

// Share makes t equal to src.
func (t *Table) Share(src *Table) {
	t.grid, t.planes, t.compass = src.grid, src.planes, src.compass
	t.words.Share(&src.words)
}
