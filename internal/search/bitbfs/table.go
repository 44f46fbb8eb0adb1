// Package bitbfs has the kernels that search breadth first, and take a whole layer of
// cells one step at once by shifting bits: paths on tiny boards, small areas, and fields of one cost.
//
// They need a grid on which a step leads from any cell to each open one beside it, for that cell's cost alone.
package bitbfs

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Table holds a board's costs in the layout of each kernel that suits it.
type Table struct {
	small   small
	patches patches
	tiling  tiling
}

// Build makes the table.
func (t *Table) Build(p *costs.Prices) {
	s := p.Shape
	if p.Stepwise || !p.Level || p.Cornered || s.Kind == topo.Diagonal {
		return
	}
	if !s.Wraps() && s.Slots() <= smallSlots && s.W < 64 && s.Dirs <= 6 {
		t.small.build(p)
	}
	if p.Roomy() {
		t.patches.build(p)
	}
	if p.Roomy() && !s.Wraps() {
		t.tiling.build(p)
	}
}

// Follow rewrites the cells whose costs have changed.
func (t *Table) Follow(p *costs.Prices, changes []costs.Change) (work int) {
	for _, c := range changes {
		i := int(c.Cell)
		cost := p.Cells.At(i).Entry
		if cost == c.Was.Entry {
			continue
		}
		x, y := p.Shape.XY(i)
		if t.small.built {
			t.small.set(i, cost >= 0)
		}
		if t.patches.rows > 0 {
			t.patches.set(x, y, cost)
		}
		if t.tiling.count > 0 {
			t.tiling.set(x, y, cost >= 0)
		}
	}
	return 0
}

// Share makes t equal to src.
func (t *Table) Share(src *Table) {
	t.small, t.patches.rows, t.patches.slants, t.tiling.blocks = src.small, src.patches.rows, src.patches.slants, src.tiling.blocks
	t.patches.digits.Share(&src.patches.digits)
	t.tiling.open.Share(&src.tiling.open)
}

// To take cells one step in every direction, they move sideways by one bit, and then
// those and the cells themselves move by a row. The slants say which of the former may:
//
//	up:      left&rises[0]     cells    right&rises[1]
//	         left                       right
//	down:    left&falls[0]     cells    right&falls[1]
type slants[Mask uint64 | quad.Layer] struct{ rises, falls [2]Mask }

// addRow calls add with each mask and its columns in row y. Those are where the sideways move ends.
func (m *slants[Mask]) addRow(s *topo.Shape, y int, add func(mask *Mask, columns uint64)) {
	for dy, masks := range map[int]*[2]Mask{-1: &m.rises, 1: &m.falls} {
		left, right := s.Slants(y, dy)
		add(&masks[0], bits.RotateLeft64(left, -1))
		add(&masks[1], bits.RotateLeft64(right, 1))
	}
}

// moves takes every cell of a quad one step in every direction.
type moves struct {
	slants[quad.Layer]
	notFirst, notLast quad.Layer // columns
	width             uint
}

// newMoves returns the moves of a grid in a frame of its own, less than 64 wide.
func newMoves(s *topo.Shape, width, height int) moves {
	m := moves{width: uint(width)}
	for y := range height {
		add := func(mask *quad.Layer, columns uint64) {
			for x := range width {
				if columns>>x&1 != 0 {
					mask.Set(y*width + x)
				}
			}
		}
		m.addRow(s, y, add)
		add(&m.notFirst, ^uint64(1))
		add(&m.notLast, ^(uint64(1) << max(width-1, 0)))
	}
	return m
}

func (m *moves) from(cells quad.Quad) quad.Quad {
	left, right := cells.And(m.notFirst.Quad()).Down(1), cells.And(m.notLast.Quad()).Up(1)
	above := cells.Or(left.And(m.rises[0].Quad())).Or(right.And(m.rises[1].Quad())).Down(m.width)
	below := cells.Or(left.And(m.falls[0].Quad())).Or(right.And(m.falls[1].Quad())).Up(m.width)
	return left.Or(right).Or(above).Or(below)
}
