package wall

import (
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

// A rail keeps bodies out of the notches of a wall that follows a surface. It is a
// copy of the surface, moved out to touch the highest teeth:
//
//	       O ->
//	--.-------.-------.--   rail
//	 / \     / \     / \
//	/ - \ - / - \ - / - \   surface
//	     \_/     \_/        edges
//
// Each face carries the piece of rail abreast of it, so an open door leaves a gap.
// A body that is already below the rail sinks no further, and climbs over the
// teeth that it meets. Rails only ever shorten a move, so they cannot open a wall.
type rail struct {
	*run
	lap geom.Point // from where the face meets the surface, to the face
	up  float64    // 1 if the surface's normal points to the front, −1 if behind, 0 if neither
}

// railOf returns the rail in front of a face that has a wall with a surface.
func (w *world) railOf(f face, r record) rail {
	l := rail{run: &w.runs[r.run]}
	l.lap = w.lap(f, &l.Surface)
	outward := l.normal
	if l.round() {
		outward = w.middle(f).Sub(l.lap).Sub(l.origin)
	}
	const edgeOn = 1e-9
	if facing := outward.Dot(w.normals[f.side]); facing*facing > edgeOn*edgeOn*outward.Dot(outward) {
		l.up = math.Copysign(1, facing)
	}
	return l
}

// height returns how far p is in front of the surface.
func (l *rail) height(p geom.Point) float64 { return float64(l.up * l.level(p.Sub(l.lap))) }

// normalAt returns the surface's normal abreast of p, pointing to the front.
func (l *rail) normalAt(p geom.Point) geom.Point { return signed(l.run.normalAt(p.Sub(l.lap)), l.up) }

// hollow reports whether the rail curves round what is in front of it.
func (l *rail) hollow() bool { return l.round() && l.up < 0 }

// maxRise bounds how far a rail stands off its face. No surface that cut its own
// edges needs more, and one that fits them badly gets no more.
func (g *grid) maxRise() float64 { return float64(2 * g.outer) }

// ride returns the height of the centre of a body that rests on the rail of a face.
func (g *grid) ride(l *rail, f face, radius float64) float64 {
	a, b := g.ends(f)
	crest := l.band.hi
	if l.up < 0 {
		crest = -l.band.lo
	}
	return min(crest, min(l.height(a), l.height(b))+g.maxRise()) + radius + g.skin
}

// meetRail returns where a body that moves along r comes down on the rail of a face.
func (w *world) meetRail(r *ray, f face, radius float64) (c contact, ok bool) {
	record := w.records[w.edgeOf(f)]
	if record.run == 0 {
		return c, false
	}
	l := w.railOf(f, record)
	a, b := w.ends(f)
	within := w.abreast(r, a, b, w.normals[f.side],
		signed(turn(l.normalAt(a)), -w.hand), signed(turn(l.normalAt(b)), -w.hand))
	if l.up == 0 || within.empty() {
		return c, false
	}
	ride, height, center := w.ride(&l, f, radius), l.height(r.from), l.origin.Add(l.lap)
	var distance float64
	switch {
	case !l.round():
		distance, ok = descend(within, height-ride, r.dir.Dot(l.normalAt(r.from)))
	case !l.hollow():
		distance, ok = w.strike(r, within, center, l.radius+min(ride, height))
	case ride < l.radius-w.skin: // otherwise the curve is too tight to hold the body
		inside, _ := r.circle(center, l.radius-min(ride, height))
		distance = max(within.lo, inside.hi)
		ok = distance <= within.hi
	}
	return contact{face: f, distance: distance, push: l.normalAt(r.at(distance)), under: height < ride-float64(w.skin/2)}, ok
}

// A touch is what a mover feels of the wall that stopped it.
type touch struct {
	normal   geom.Point
	material MaterialID
	rail     rail // with a nil run, unless the normal is a surface's
}

// feel describes the wall at a stop, for a mover that came in direction dir.
func (w *world) feel(s *stop, dir geom.Point) (t touch) {
	r := w.records[w.edgeOf(s.face)]
	t.normal, t.material = s.push, w.struck(r)
	if r.run == 0 || s.tip != 0 && !w.continues(s.face, s.tip, r.run) {
		return t
	}
	t.rail = w.railOf(s.face, r)
	if t.normal = t.rail.normalAt(s.at); t.rail.up == 0 {
		t.normal = signed(t.normal, -t.normal.Dot(dir))
	}
	return t
}

// continues reports whether the wall goes on past one end of a face, in the same
// run. It swings round that corner, from cell to cell, to the next wall.
func (w *world) continues(f face, tip, run int) bool {
	next := face{f.cell, w.rotate(f.side, tip)}
	for !w.stops(next) {
		next = w.back(next)
		next.side = w.rotate(next.side, tip)
	}
	return next != w.back(f) && w.records[w.edgeOf(next)].run == run
}
