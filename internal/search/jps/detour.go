package jps

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
)

// What a jump search does where its table cannot answer: at a closed start, along
// very long straight jumps, and near avoided cells. Those spoil the jumps of the straight
// lines beside them, which are called crowded; where those cross, it steps a cell at a time.
type detours struct {
	avoid   []*plane.Plane
	crowded [3]plane.Plane
	detour  bool // there are cells to avoid
	wary    bool // that, or the search is leaving a closed start
}

// lineOf numbers the line through p along an axis. Squares have the first two axes.
func lineOf(p image.Point, axis int) int { return [...]int{p.Y, p.X, p.X + p.Y}[axis] }

func (j *Search) axes() int { return j.Shape.Sides / 2 }

// markCrowded sets a bit for each crowded line, in a row for each axis.
func (j *Search) markCrowded() {
	for axis := range j.axes() {
		crowded := &j.crowded[axis]
		span := j.Shape.W + j.Shape.H + 2
		crowded.Reset(plane.Around(image.Rect(-span, 0, span, 1)))
	}
	for _, set := range j.avoid {
		for x, y := range set.All() {
			for axis := range j.axes() {
				line := lineOf(image.Pt(j.Shape.Lattice(x, y)).Sub(j.to), axis)
				j.crowded[axis].AddRun(line-1, line+2, 0)
			}
		}
	}
}

// crowding returns a bit for each axis whose line through p is crowded.
func (j *Search) crowding(p image.Point) (axes uint8) {
	lines := &j.crowded
	bit := func(axis, line int) uint8 { return uint8(lines[axis].Word(line>>6, 0)>>(line&63)&1) << axis }
	if axes = bit(0, p.Y) | bit(1, p.X); j.hex {
		axes |= bit(2, p.X+p.Y)
	}
	return axes
}

// trusted returns how many steps from p the table is right for: up to the first
// crowded line that a diagonal meets, or that crosses a straight jump along a crowded line.
func (j *Search) trusted(p image.Point, h *heading) int {
	if !j.detour {
		return longStraight
	}
	crowded, steps := j.crowding(p), 64
	if crowded == 1<<j.axes()-1 || crowded != 0 && h.dir&1 != 0 {
		return 0
	}
	for axis := range j.axes() {
		switch lines, line := &j.crowded[axis], lineOf(p, axis); lineOf(h.vec, axis) {
		case 1:
			steps = min(steps, 1+bits.TrailingZeros64(lines.Bits(line+1, 0)))
		case -1:
			steps = min(steps, 1+bits.LeadingZeros64(lines.Bits(line-64, 0)))
		default:
			if crowded>>axis&1 == 0 && h.dir&1 == 0 {
				return longStraight
			}
		}
	}
	return steps
}

// openAt returns the open steps out of cell i at p.
func (j *Search) openAt(i int, p image.Point) uint8 {
	if j.detour {
		return j.openAround(i, p)
	}
	return j.cells.At(i).Open[costs.Forward]
}

func (j *Search) openAround(i int, p image.Point) uint8 {
	open := j.cells.At(i).Open[costs.Forward]
	if j.crowding(p) != 1<<j.axes()-1 {
		return open
	}
	for _, set := range j.avoid {
		for d := range j.Shape.Dirs {
			if q := p.Add(j.to).Add(j.headings[d].vec); set.Has(j.Shape.Point(q.X, q.Y)) {
				open &^= 1 << d
			}
		}
	}
	return j.AroundCorners(open)
}

// walk returns the true jump from cell i at p, or for a diagonal any part of it.
func (j *Search) walk(i int, p image.Point, h *heading) (n int, found bool) {
	for open := j.openAt(i, p); open&h.bit != 0; {
		before, steps, diagonal := open, 1, h.dir&1
		if next, trusted := j.jumps.At(i).at(h.dir), j.trusted(p, h); next != 0 && trusted > 1 {
			if next.steps() < trusted {
				return n + next.steps(), next.found()
			}
			before, steps = costs.AllDirs, trusted-1+diagonal
		}
		i, p = j.ahead(i, p, h, steps)
		if n, open = n+steps, j.openAt(i, p); diagonal != 0 || open&^before&h.sides != 0 || j.linkedAt(i) {
			return n, true
		}
	}
	return n, false
}
