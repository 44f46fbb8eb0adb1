package sight

import (
	"image"
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A viewshed is the field of view over heights. It goes outward ring by ring and
// carries the [horizon] along, so no line is walked twice. Nothing is interpolated,
// so it agrees with the line to every cell.
type viewshed struct {
	raster
	horizon horizon
	samples []sample

	level float64 // of the eye
	// Angles compare exactly as long as the heights of eyes are within this of zero.
	exact float64
	// regular is set if every cell of ring k is k steps away and in range, and crosses no seam.
	regular bool
	walled  bool
	// doubtful holds the lattice vectors of cells that need lines of their own: those
	// too high to be exact, and those where walls might stop just the lines that the ground does not.
	doubtful []image.Point
}

// A run is some cells in a straight line along a ring.
type run struct {
	ring, place int
	to, step    image.Point // lattice vectors: to the first, and from each to the next
}

// castViewshed lights the cells of the patch that heights and opaque cells leave in view.
func (q *query[C]) castViewshed(p *patch, walled bool) {
	v := &q.scratch.viewshed
	v.load(p, &q.view)
	v.level, v.exact = float64(q.level), (1<<48)/float64(q.depth()+1)
	if math.Abs(v.level) > v.exact {
		v.exact = -1
	}
	v.regular = !q.round && q.shape.Kind != topo.Four && p.box.In(q.floor)
	v.walled, v.doubtful = walled, v.doubtful[:0]
	v.horizon.reset(len(latticeOf(q.shape).sectors))
	for k := 1; k <= q.depth() && v.horizon.nextRing(); k++ {
		q.castRing(k)
	}
	v.store(p)
}

// castRing passes the cells of ring k that are not wholly in the dark.
func (q *query[C]) castRing(k int) {
	v, corners := &q.scratch.viewshed, latticeOf(q.shape).ring
	side := 0
	for b, ok := v.horizon.nextBeam(); ok; b, ok = v.horizon.nextBeam() {
		j, last := b.cells(k)
		last = max(last, j) // so that no rounding can stall the ring
		for j <= last {
			for j > (side+1)*k {
				side++
			}
			r := run{ring: k, place: j, step: corners[side+1].Sub(corners[side])}
			r.to = corners[side].Mul(k).Add(r.step.Mul(j - side*k))
			n := min(last, (side+1)*k) - j + 1
			v.samples = slices.Grow(v.samples[:0], n)[:n]
			q.sampleRun(r)
			if v.walled {
				v.doubtPartlyHidden(r)
			}
			v.horizon.raise(v.samples, j, k, v.points, v.at(r.to), v.step(r.step))
			j += n
		}
	}
}

// sampleRun fills the samples.
func (q *query[C]) sampleRun(r run) {
	v := &q.scratch.viewshed
	at, step := v.at(r.to), v.step(r.step)
	groundAt, eyesAt := q.rules.Ground, q.rules.Eyes
	if r.ring == q.depth() && eyesAt != nil {
		groundAt, eyesAt = eyesAt, nil // the last ring's ground hides nothing
	}
	for i := range v.samples {
		to, opaque := r.to, v.points[at.index()]&isOpaque != 0
		r.to, at = to.Add(r.step), at+step

		cell, distance := core.JoinOn[C](q.cell.X+to.X, q.cell.Y+to.Y, q.storey), r.ring
		if opaque || !v.regular {
			slot := q.slot(to)
			if !q.inRadius(to) {
				v.samples[i] = sample{dark, unseen}
				continue
			}
			if opaque && (!q.shape.Has(slot.X, slot.Y) || !image.Pt(q.point(to)).In(q.scratch.patch.box)) {
				v.samples[i] = sample{dark, towering} // so that the patch can tell if it leaks
				continue
			}
			cell, distance = q.name(slot), steps(q.shape, to)
		}
		ground := groundAt(cell)
		eyes := ground
		if eyesAt != nil {
			eyes = eyesAt(cell)
		}
		s := sample{v.angleTo(ground, distance), v.angleTo(eyes, distance)}
		if opaque {
			s.ground = dark
		}
		if math.Abs(float64(eyes)) > v.exact {
			v.doubtful, s.eyes = append(v.doubtful, to), unseen
		}
		v.samples[i] = s
	}
}

func (v *viewshed) angleTo(height, steps int) angle {
	return angle((float64(height) - v.level) / float64(steps))
}

// doubtPartlyHidden doubts the samples that the ground hides from only some lines.
func (v *viewshed) doubtPartlyHidden(r run) {
	for i, s := range v.samples {
		if v.horizon.splits(s, r.place+i, r.ring) {
			v.doubtful, v.samples[i].eyes = append(v.doubtful, r.to.Add(r.step.Mul(i))), unseen
		}
	}
}
