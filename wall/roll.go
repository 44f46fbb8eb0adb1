package wall

import (
	"image"
	"iter"
	"math"
	"math/bits"

	"github.com/boardwalk/boardwalk/geom"
)

// roll moves a round body along r, a stretch at a time so as to look only at the
// walls nearby. With rails false it meets just the edges themselves.
func (w *world) roll(r *ray, cell image.Point, radius float64, rails bool) stop {
	// Even a point needs some size, to tell which way a corner pushes it.
	radius = max(radius, 2*w.skin)
	at := spot{r.from, cell}
	var laps geom.Point // how far seams have moved the body
	for done := 0.0; ; {
		size := w.fit(at.point, radius)
		if size < w.skin/2 {
			settled := w.settle(at.point, at.cell, w.skin)
			at, laps = settled, laps.Add(settled.point.Sub(at.point))
			size = w.fit(at.point, radius)
		}
		next := min(done+size+float64(4*w.outer), r.length)
		stretch := ray{at.point, r.at(next).Add(laps), r.dir, next - done}
		c, blocked := w.firstContact(&stretch, size, rails)
		if blocked {
			stretch = rayAlong(at.point, r.dir, c.distance)
		}
		s := w.carry(&stretch, at.cell)
		if blocked && !s.blocked {
			s.contact, s.blocked = c, true
		}
		if s.blocked || next == r.length {
			s.distance = min(s.distance+done, r.length)
			return s
		}
		at, laps, done = s.spot, laps.Add(s.point.Sub(stretch.to)), next
	}
}

// near yields the faces that stop bodies within reach of the segment from a to b,
// and some others.
func (w *world) near(a, b geom.Point, reach float64) iter.Seq[face] {
	return func(yield func(face) bool) {
		x0, x1 := w.bracket(0, a, b, reach)
		y0, y1 := w.bracket(1, a, b, reach)
		for y := y0; y <= y1; y++ {
			for x := x0; x <= x1; x++ {
				cell := w.base.Add(image.Pt(x, y))
				for sides := w.blocked(cell); sides != 0; sides &= sides - 1 {
					if !yield(face{cell, bits.TrailingZeros8(sides)}) {
						return
					}
				}
			}
		}
	}
}

// bracket returns the range of one coordinate, from the base, of the cells that
// come within reach of a segment.
func (g *grid) bracket(axis int, a, b geom.Point, reach float64) (first, last int) {
	const corner = 0.7 // no corner is further from its centre, in either coordinate
	dual := g.duals[axis]
	u, v := a.Sub(g.origin).Dot(dual), b.Sub(g.origin).Dot(dual)
	reach = float64(reach*dual.Len()) + corner
	return int(math.Ceil(min(u, v) - reach)), int(math.Floor(max(u, v) + reach))
}

// fit returns the largest radius, up to the given one, that overlaps no wall at p.
// It looks close by first, so a body far too big for its room costs no more.
func (w *world) fit(p geom.Point, radius float64) float64 {
	for reach := min(radius, w.outer); ; reach = min(radius, 2*reach) {
		size := reach
		for f := range w.near(p, p, reach) {
			a, b := w.ends(f)
			size = min(size, separation(p, a, b))
		}
		if size < reach || reach == radius {
			return size
		}
	}
}

// firstContact returns what a body that overlaps nothing meets first along r.
func (w *world) firstContact(r *ray, radius float64, rails bool) (first contact, ok bool) {
	reach := radius + w.skin
	if rails = rails && len(w.runs) > 1; rails {
		reach += w.maxRise()
	}
	offer := func(c contact) {
		if c.distance < r.length && (!ok || c.distance < first.distance) {
			c.at = r.from.Add(r.dir.Scale(c.distance))
			c.distance = w.snap(c.distance, -c.push.Dot(r.dir))
			first, ok = c, true
		}
	}
	for f := range w.near(r.from, r.to, reach) {
		a, b := w.ends(f)
		if math.Abs(a.Sub(r.from).Cross(r.dir)) > reach+float64(2*w.outer) {
			continue
		}
		front := w.normals[f.side]
		if rails {
			if distance, normal, met := w.meetRail(r, f, radius); met {
				offer(contact{face: f, distance: distance, push: normal})
			}
		}
		along := signed(turn(front), -w.hand)
		if distance, met := descend(w.abreast(r, a, b, front, along, along), r.from.Sub(a).Dot(front)-radius, r.dir.Dot(front)); met {
			offer(contact{face: f, distance: distance, push: front})
		}
		for i, tip := range [...]geom.Point{a, b} {
			if distance, met := w.strike(r, span{0, r.length}, tip, radius); met {
				// A push from behind is left to the face on that side.
				if push, _ := unit(r.from.Sub(tip).Add(r.dir.Scale(distance))); push.Dot(front) >= -parallel {
					offer(contact{face: f, distance: distance, push: push, tip: 2*i - 1})
				}
			}
		}
	}
	return first, ok
}

// abreast returns the part of r that is in front of the edge from a to b, and
// between two lines through its ends that are square to pastA and pastB.
func (g *grid) abreast(r *ray, a, b, front, pastA, pastB geom.Point) span {
	fromA, toB := r.from.Sub(a), b.Sub(r.from)
	return span{0, r.length}.
		where(fromA.Dot(front), r.dir.Dot(front)).
		where(fromA.Dot(pastA)+g.slop, r.dir.Dot(pastA)).
		where(toB.Dot(pastB)+g.slop, -r.dir.Dot(pastB))
}

// descend returns the first distance in a span at which a height that changes at
// some rate is falling, and zero or less.
func descend(within span, height, rate float64) (distance float64, ok bool) {
	if rate >= -parallel {
		return 0, false
	}
	within = within.where(-height, -rate)
	return within.lo, !within.empty()
}

// strike returns the first distance in a span at which r is in a disc and heading
// deeper. Brushing it does not count, or each joint of a flat wall would trip a
// body that slides along it.
func (g *grid) strike(r *ray, within span, center geom.Point, radius float64) (distance float64, ok bool) {
	inside, miss := r.circle(center, radius)
	distance = max(within.lo, inside.lo)
	return distance, miss < radius-g.slop && distance <= within.hi && distance < inside.middle()
}
