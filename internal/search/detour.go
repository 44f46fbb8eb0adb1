package search

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// What a jump search does where its table cannot answer: at a closed start, along
// very long scans, and near avoided cells. Those spoil the jumps of the rows and
// columns beside them, which are called crowded and are walked a cell at a time.

// The rows of the plane of crowded lines.
const (
	crowdedCols = iota
	crowdedRows
)

func (j *jumper) markCrowded() {
	crowded := &j.path.crowded
	crowded.Reset(plane.Around(image.Rect(-1, 0, max(j.Shape.W, j.Shape.H)+1, 2)))
	for x, y := range j.Avoid.All() {
		crowded.AddRun(x-1, x+2, crowdedCols)
		crowded.AddRun(y-1, y+2, crowdedRows)
	}
}

// openAt returns the open steps out of cell i.
func (j *jumper) openAt(i int) uint8 {
	if j.detour {
		return j.openAround(i, image.Pt(j.Shape.XY(i)))
	}
	return j.cells[i].open[forward]
}

func (j *jumper) openAround(i int, p image.Point) uint8 {
	open := j.cells[i].open[forward]
	if !j.detour || !j.path.crowded.Has(p.X, crowdedCols) || !j.path.crowded.Has(p.Y, crowdedRows) {
		return open
	}
	for d, v := range j.vec[:j.dirs] {
		if j.Avoid.Has(p.X+v.X, p.Y+v.Y) {
			open &^= 1 << d
		}
	}
	return j.aroundCorners(open)
}

// crowded reports whether the table may be wrong about direction d at p.
func (j *jumper) crowded(p image.Point, d int) bool {
	v := j.vec[d&7]
	return j.detour && ((v.X != 0 || d&1 != 0) && j.path.crowded.Has(p.Y, crowdedRows) ||
		v.Y != 0 && j.path.crowded.Has(p.X, crowdedCols))
}

// walk returns the true jump from cell i at p, or for a sweep any part of it.
func (j *jumper) walk(i int, p image.Point, d int) (n int, found bool) {
	v, delta := j.vec[d&7], j.delta[d&7]
	for open := j.openAround(i, p); open>>(d&7)&1 != 0; {
		if next := j.jumps[i][d&7]; next != 0 && !j.crowded(p, d) {
			if d&1 != 0 {
				return j.untilCrowded(p, d, next)
			}
			if next.steps() < longScan {
				return n + next.steps(), next.found()
			}
			i, p, n = i+(longScan-1)*delta, p.Add(v.Mul(longScan-1)), n+longScan-1
			open = j.openAround(i, p)
			continue
		}
		i, p, n = i+delta, p.Add(v), n+1
		before := open
		if open = j.openAround(i, p); d&1 != 0 || open&^before&j.sides(d) != 0 {
			return n, true
		}
	}
	return n, false
}

// untilCrowded cuts a sweep short at the first crowded line.
func (j *jumper) untilCrowded(p image.Point, d int, sweep jump) (n int, found bool) {
	for n := 1; n <= sweep.steps(); n++ {
		if p = p.Add(j.vec[d&7]); j.crowded(p, d) {
			return n, true
		}
	}
	return sweep.steps(), sweep.found()
}
