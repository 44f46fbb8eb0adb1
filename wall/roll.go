package wall

import (
	"image"
	"iter"
	"math"
	"math/bits"

	"github.com/boardwalk/boardwalk/geom"
)

// obstacles says what a round body meets.
type obstacles uint8

const (
	edgesOnly  obstacles = iota
	railsBelow           // and the rails that it is above
	allRails             // and those that it is under, which keep it from sinking further
)

// roll moves a round body along r, a stretch at a time so as to look only at the
// walls nearby.
func (w *world) roll(r *ray, cell image.Point, radius float64, heeds obstacles) stop {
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
		c, blocked := w.firstContact(&stretch, size, heeds)
		if blocked {
			stretch = rayAlong(at.point, r.dir, c.distance)
		}
		var s stop
		w.carry(&s, &stretch, at.cell)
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
func (w *world) firstContact(r *ray, radius float64, heeds obstacles) (first contact, ok bool) {
	reach := radius + w.skin
	rails := heeds != edgesOnly && len(w.runs) > 1
	if rails {
		reach += w.maxRise()
	}
	offer := func(c contact) {
		sooner := !ok || c.distance < first.distance
		if c.tip != 0 && first.tip != 0 && math.Abs(c.distance-first.distance) <= w.skin {
			// Of the faces that end at a corner, take the one most turned to the body.
			sooner = c.push.Dot(w.normals[c.side]) > first.push.Dot(w.normals[first.side])
		}
		if sooner && c.distance < r.length {
			c.at = r.from.Add(r.dir.Scale(c.distance))
			c.distance = w.snap(c.distance, -c.push.Dot(r.dir))
			first, ok = c, true
		}
	}
	for f := range w.near(r.from, r.to, reach) {
		a, b := w.ends(f)
		front := w.normals[f.side]
		// Most faces are too far ahead of the ray or behind it, or off to one side.
		along := signed(turn(front), -w.hand)
		if !overlaps(r, a, front, span{-radius, reach}) || !overlaps(r, a, along, span{-reach, b.Sub(a).Dot(along) + reach}) {
			continue
		}
		if rails && overlaps(r, a, front, span{0, reach}) {
			if c, met := w.meetRail(r, f, radius); met && (!c.under || heeds == allRails) {
				offer(c)
			}
		}
		if distance, met := descend(w.abreast(r, a, b, front, along, along), r.from.Sub(a).Dot(front)-radius, r.dir.Dot(front)); met {
			offer(contact{face: f, distance: distance, push: front})
		}
		for i, tip := range [...]geom.Point{a, b} {
			if distance, met := w.strike(r, span{0, r.length}, tip, radius); met {
				// A push from well behind is left to the face on that side.
				if push, _ := unit(r.from.Sub(tip).Add(r.dir.Scale(distance))); push.Dot(front) > -0.1 {
					offer(contact{face: f, distance: distance, push: push, tip: 2*i - 1})
				}
			}
		}
	}
	return first, ok
}

// overlaps reports whether r enters a strip, measured along an axis from origin.
func overlaps(r *ray, origin, axis geom.Point, strip span) bool {
	from, to := r.from.Sub(origin).Dot(axis), r.to.Sub(origin).Dot(axis)
	return (from >= strip.lo || to >= strip.lo) && (from <= strip.hi || to <= strip.hi)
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
