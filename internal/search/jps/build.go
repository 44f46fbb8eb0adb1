package jps

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// The table is worked out from the backward masks, which unlike the forward ones are empty in closed cells.

// straightJump returns the straight jump of a cell, given that of the next and whether that is a jump point.
func straightJump(next int, jumpPoint bool) int {
	if next < longStraight<<1 {
		next += 1 << 1
	}
	if jumpPoint {
		next = 1<<1 | 1
	}
	return next
}

// diagonalJump returns the diagonal jump of a cell, given that of the next and the union of the two beside that.
func diagonalJump(next, beside, longest int) int {
	if next = min(next+1<<1, longest|1); beside&1 != 0 {
		next = 1<<1 | 1
	}
	return next
}

// Build makes the table, if the board suits one.
func (t *Table) Build(p *costs.Prices) {
	if !Suits(p.Layout) {
		return
	}
	s := p.Shape
	t.headings, t.backlog = newHeadings(p.Layout), backlog{}
	rows, open := t.rows.Reset(s.Slots()), make([]uint8, s.Slots())
	var links []costs.Change // they are few, so they are put in afterwards
	for i, c := range p.Cells.Items()[:len(open)] {
		if open[i] = c.Open[costs.Backward]; c.Linked {
			links = append(links, costs.Change{Cell: int32(i), Was: costs.Cell{Open: c.Open}})
		}
	}
	// Straight jumps come before the diagonal ones that read them.
	for odd := range 2 {
		for d := odd; d < s.Dirs; d += 2 {
			t.headings[d].fill(s, rows, open)
		}
	}
	t.Follow(p, links)
	t.leads = nil
}

// fill works out every cell's jump, going against the heading so that the next cell's is ready.
func (h *heading) fill(s *topo.Shape, rows []jumpRow, open []uint8) {
	way := s.Vector(0, h.dir).Add(s.Vector(3, h.dir))
	for k := range s.H {
		y := k
		if way.Y > 0 {
			y = s.H - 1 - k
		}
		// Where columns are staggered, every other cell steps to another row, and the rest step to those.
		even, odd := s.Vector(topo.Parity(0, y), h.dir), s.Vector(topo.Parity(1, y), h.dir)
		switch {
		case even == odd:
			h.fillRow(s, rows, open, image.Pt(0, y), 1)
		case even.Y != 0:
			h.fillRow(s, rows, open, image.Pt(0, y), 2)
			h.fillRow(s, rows, open, image.Pt(1, y), 2)
		default:
			h.fillRow(s, rows, open, image.Pt(1, y), 2)
			h.fillRow(s, rows, open, image.Pt(0, y), 2)
		}
	}
}

// fillRow does the cells of a row from a slot on, some number apart.
func (h *heading) fillRow(s *topo.Shape, rows []jumpRow, open []uint8, at image.Point, by int) {
	v := s.Vector(topo.Parity(at.X, at.Y), h.dir)
	if at.X+v.X < 0 {
		at.X += by
	}
	i, n := s.Index(at.X, at.Y), s.W-max(v.X, 0)-at.X
	if n <= 0 || uint(at.Y+v.Y) >= uint(s.H) {
		return
	}
	j, first := i+s.Index(v.X, v.Y), 0
	if v.X > 0 && by == 1 {
		first, by = n-1, -1
	}
	if h.dir&1 == 0 {
		h.fillStraight(rows[i:], rows[j:], open[i:][:n], open[j:], first, by)
	} else {
		h.fillDiagonal(rows[i:], rows[j:], open[i:][:n], first, by)
	}
}

// These two take some cells, and the cells that they step to.

func (h *heading) fillStraight(rows, next []jumpRow, open, nextOpen []uint8, first, by int) {
	d, bit, sides := h.dir&7, h.bit, h.sides
	rows, next, nextOpen = rows[:len(open)], next[:len(open)], nextOpen[:len(open)]
	for k := uint(first); k < uint(len(open)); k += uint(by) {
		if here := open[k]; here&bit != 0 {
			rows[k][d] = byte(straightJump(int(next[k][d]), nextOpen[k]&^here&sides != 0))
		}
	}
}

func (h *heading) fillDiagonal(rows, next []jumpRow, open []uint8, first, by int) {
	d, left, right, bit, longest := h.dir&7, h.left.dir&7, h.right.dir&7, h.bit, h.longest
	rows, next = rows[:len(open)], next[:len(open)]
	for k := uint(first); k < uint(len(open)); k += uint(by) {
		if open[k]&bit != 0 {
			rows[k][d] = byte(diagonalJump(int(next[k][d]), int(next[k][left]|next[k][right]), longest))
		}
	}
}
