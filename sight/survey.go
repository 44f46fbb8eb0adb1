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
		q.sector = &sectors[i]
		q.light.shine(flat, diagonal)
		for k := 1; k <= q.depth() && !q.light.dark(); k++ {
			if q.thin() {
				q.cross(k - 1)
			}
			q.illuminate(dst, k, box)
		}
	}
}

// illuminate adds to dst the cells at depth k that the light shows, and casts their shadows.
func (q *query[C]) illuminate(dst *plane.Plane, k int, box image.Rectangle) {
	// Several shafts may pass one cell, which is examined once.
	var (
		known          = -1
		slot           image.Point
		solid, wanted  bool
		ground, target gradient
	)
	hilly, wraps := q.rules.Ground != nil, q.shape.Wraps()
	for _, s := range q.light.advance() {
		for cell, more := image.Pt(k, s.firstCell(k)), true; more; cell.Y++ {
			var part shaft
			part, s, more = s.cut(border(k, cell.Y))
			if cell.Y != known {
				known = cell.Y
				to := q.sector.vector(cell)
				x, y := q.point(to)
				slot = image.Pt(q.shape.Wrap(x, y))
				present := image.Pt(x, y).In(box) && q.shape.Has(slot.X, slot.Y)
				solid = !present || q.opaque.Has(slot.X, slot.Y)
				wanted = present && q.reaches(to) && (!wraps || q.nearest(x, y))
				if hilly && present {
					ground, target = q.gradients(q.name(slot), steps(q.shape, to))
				}
			}
			center := slopeOf(cell.Y, k)
			if wanted && (solid || !center.less(part.from) && !part.until.less(center)) &&
				(!hilly || !part.horizon.above(target, q.level)) {
				dst.Add(slot.X, slot.Y)
				wanted = false
			}
			if solid {
				continue
			}
			if hilly && ground.above(part.horizon, q.level) {
				part.horizon = ground
			}
			q.light.pass(part)
		}
	}
}

// gradients returns the lines to the ground and to the eyes on a cell some steps away.
func (q *query[C]) gradients(c C, steps int) (ground, eyes gradient) {
	ground = gradient{q.rules.Ground(c), steps}
	if q.rules.Eyes == nil {
		return ground, ground
	}
	return ground, gradient{q.rules.Eyes(c), steps}
}
