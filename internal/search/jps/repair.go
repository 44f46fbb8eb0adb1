package jps

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A lead is a cell and a direction, in which the jumps of the cells behind it may be out of date.
type lead struct{ cell, dir int32 }

// unknown is more than any diagonal jump. It marks one that has just been opened.
const unknown = 0xff

// A mender is a table under repair.
type mender struct {
	*Table
	prices *costs.Prices
	shared bool
	linked bool // some cells have portals or stairs, and every jump stops on those
	work   int
}

// repair mends the runs through the cells whose masks or links have changed.
func (t *Table) repair(p *costs.Prices, changes []costs.Change) (work int) {
	m := mender{Table: t, prices: p, shared: t.rows.Shared(), linked: p.HasShortcuts()}
	t.leads = t.leads[:0]
	for _, c := range changes {
		i := int(c.Cell)
		differ := m.open(i) ^ c.Was.Open[costs.Backward]
		relinked := p.Cells.At(i).Linked != c.Was.Linked
		for d := 0; d < p.Shape.Dirs && (differ != 0 || relinked); d++ {
			if h := &t.headings[d]; d&1 == 0 && (relinked || differ&(h.bit|h.sides) != 0) {
				m.restartStraight(i, h)
			} else if differ&h.bit != 0 {
				m.restartDiagonal(i, h)
			}
			if relinked && d&1 != 0 {
				t.leads = append(t.leads, lead{c.Cell, int32(d)})
			}
		}
	}
	for _, l := range t.leads {
		m.mendDiagonal(int(l.cell), &t.headings[l.dir&7])
	}
	return m.work
}

func (m *mender) open(i int) uint8 { return m.prices.Cells.At(i).Open[costs.Backward] }

func (m *mender) linkedAt(i int) bool { return m.linked && m.prices.Cells.At(i).Linked }

func (m *mender) restartStraight(i int, h *heading) {
	if m.open(i)&h.bit != 0 {
		m.mendStraight(m.prices.Neighbor(i, h.dir), h)
	} else {
		if m.rows.At(i).at(h.dir).found() {
			m.flip(i, h)
		}
		m.rows.Edit(i)[h.dir&7] = 0
	}
	m.mendStraight(i, h)
}

func (m *mender) restartDiagonal(i int, h *heading) {
	if row := m.rows.Edit(i); m.open(i)&h.bit != 0 {
		row[h.dir&7], i = unknown, m.prices.Neighbor(i, h.dir)
	} else {
		row[h.dir&7] = 0
	}
	m.leads = append(m.leads, lead{int32(i), int32(h.dir)})
}

// flip notes that a straight jump has begun or ceased to find something.
func (m *mender) flip(i int, h *heading) {
	m.leads = append(m.leads, lead{int32(i), int32(h.left.dir)}, lead{int32(i), int32(h.right.dir)})
}

// stride returns what a step against a heading adds to index i.
func (m *mender) stride(i int, h *heading) int {
	if h.step[0] == h.step[1] {
		return -h.step[0]
	}
	return m.prices.Neighbor(i, h.back) - i
}

// mendStraight works out the jumps of the cells from which a heading leads to cell i, until they no longer change.
func (m *mender) mendStraight(i int, h *heading) {
	d, cells := h.dir&7, &m.prices.Cells
	next, there := int(m.rows.At(i)[d]), cells.At(i)
	for stride := m.stride(i, h); there.Open[costs.Backward]&h.behind != 0; stride = -h.twoSteps - stride {
		i += stride
		row, here := m.rows.At(i), cells.At(i)
		was := int(row[d])
		if next = straightJump(next, there.Open[costs.Backward]&^here.Open[costs.Backward]&h.sides != 0 || there.Linked); next == was {
			return
		}
		if m.work++; m.shared {
			row = m.rows.Edit(i)
		}
		if row[d], there = byte(next), here; jump(was ^ next).found() {
			m.flip(i, h)
		}
	}
}

// mendDiagonal does likewise. By now a jump is zero just where its step is closed, so it needs no masks.
func (m *mender) mendDiagonal(i int, h *heading) {
	d, left, right, back, row := h.dir&7, h.left.dir&7, h.right.dir&7, h.back&7, m.rows.At(i)
	for next, stride := int(row[d]), m.stride(i, h); row[back] != 0; stride = -h.twoSteps - stride {
		i, next = i+stride, diagonalJump(next, int(row[left]|row[right])|topo.Bit(m.linkedAt(i)), h.longest)
		if row = m.rows.At(i); int(row[d]) == next || row[d] == 0 { // the cell ahead may yet be in the backlog
			return
		}
		if m.work++; m.shared {
			row = m.rows.Edit(i)
		}
		row[d] = byte(next)
	}
}
