package sight

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// survey adds to dst what a trace of every sector sees. Each shaft carries the
// steepest ground that it has passed, so no line is walked twice.
func (q *query[C]) survey(dst *plane.Plane) {
	dst.Add(q.eye.X, q.eye.Y)
	sectors, box := sectorsOf(q.shape), q.box()
	for i := range sectors {
		q.enter(&sectors[i], slopeOf(0, 1), slopeOf(1, 1))
		for k := 1; k <= q.depth() && len(q.scratch.light) > 0; k++ {
			if q.thin() {
				q.cross(k - 1)
			}
			q.illuminate(dst, k, box)
		}
	}
}

// A sighting is what a survey needs to know about a cell.
type sighting struct {
	slot           image.Point
	solid          bool
	wanted         bool // in the view, and not yet seen
	ground, target gradient
}

// illuminate adds to dst the cells at depth k that the light shows, and casts their shadows.
func (q *query[C]) illuminate(dst *plane.Plane, k int, box image.Rectangle) {
	var cell sighting
	known := -1
	for _, s := range q.take() {
		for c, more := s.firstCell(k), true; more; c++ {
			var part shaft
			part, more = s.cut(border(k, c))
			if c != known {
				known = c
				q.examine(&cell, image.Pt(k, c), box)
			}
			center := slopeOf(c, k)
			if cell.wanted && (cell.solid || !center.less(part.from) && !part.until.less(center)) &&
				!part.horizon.above(cell.target, q.level) {
				dst.Add(cell.slot.X, cell.slot.Y)
				cell.wanted = false
			}
			if cell.solid {
				continue
			}
			if cell.ground.above(part.horizon, q.level) {
				part.horizon = cell.ground
			}
			q.pass(part)
		}
	}
}

func (q *query[C]) examine(s *sighting, cell image.Point, box image.Rectangle) {
	x, y := q.point(cell)
	s.slot = image.Pt(q.shape.Wrap(x, y))
	if !image.Pt(x, y).In(box) || !q.shape.Has(s.slot.X, s.slot.Y) {
		s.solid, s.wanted = true, false
		return
	}
	to := q.sector.vector(cell)
	s.solid, s.wanted = q.opaque.Has(s.slot.X, s.slot.Y), q.reaches(to) && q.nearest(x, y)
	s.ground, s.target = lowest, lowest
	if r := q.rules; r.Ground != nil {
		name, n := q.name(s.slot), steps(q.shape, to)
		s.ground = gradient{r.Ground(name), n}
		s.target = s.ground
		if r.Eyes != nil {
			s.target.height = r.Eyes(name)
		}
	}
}

// probe reports whether the eye sees a slot's copy at a lattice vector. Only the
// light that would show it is traced: either side of the centre line, or for an
// opaque target, its whole width.
func (q *query[C]) probe(target, to image.Point) bool {
	if !q.reaches(to) {
		return false
	}
	if to == (image.Point{}) {
		return true
	}
	sectors := sectorsOf(q.shape)
	for i := range sectors {
		cell, ok := sectors[i].find(to)
		if !ok {
			continue
		}
		from, until := border(cell.X, cell.Y-1), border(cell.X, cell.Y)
		if !q.solid(target) {
			from, until = slopeOf(cell.Y, cell.X), slopeOf(cell.Y, cell.X)
			from.hair, until.hair = -1, 1
		}
		q.enter(&sectors[i], from, until)
		if q.arrives(q.name(target), cell.X, steps(q.shape, to)) {
			return true
		}
	}
	return false
}

// arrives reports whether any of the light gets to a target at a depth and a board distance.
func (q *query[C]) arrives(target C, depth, distance int) bool {
	line, choosy := q.lineTo(target, distance), q.rules.Ground != nil || q.rules.Hides != nil
	for k := 1; len(q.scratch.light) > 0; k++ {
		if q.thin() {
			q.cross(k - 1)
		}
		if k == depth {
			break
		}
		for _, s := range q.take() {
			for c, more := s.firstCell(k), true; more; c++ {
				var part shaft
				part, more = s.cut(border(k, c))
				cell := image.Pt(k, c)
				slot := q.slot(cell)
				if q.solid(slot) || choosy && q.hides(q.name(slot), steps(q.shape, q.sector.vector(cell)), target, line) {
					q.stopped(2*k, slot, slot)
				} else {
					q.pass(part)
				}
			}
		}
	}
	return len(q.scratch.light) > 0
}
