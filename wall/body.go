package wall

import (
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

// A Body is a moving circle, or with a Radius of zero a moving point.
type Body struct {
	At       geom.Point `json:"at"`
	Velocity geom.Point `json:"velocity"`
	Radius   float64    `json:"radius"`
}

// Slide moves b for a time dt as if pushed at its velocity, gliding along the
// walls in its way. It leaves b.Velocity at the part that the last wall let through.
//
// A call meets at most 1024 walls, and the rest of dt is then lost. Overlaps and
// refusals are as for [Walls.Sweep], and dt must not be negative.
func (w *Walls[C]) Slide(b *Body, dt float64) Hit[C] { return w.move(b, dt, false) }

// Bounce is like [Walls.Slide], but b coasts, and rebounds from each wall as its
// material says.
func (w *Walls[C]) Bounce(b *Body, dt float64) Hit[C] { return w.move(b, dt, true) }

func (w *Walls[C]) move(b *Body, dt float64, bounces bool) (hit Hit[C]) {
	dir, speed := unit(b.Velocity)
	r := ray{b.At, b.At.Add(b.Velocity.Scale(dt)), dir, min(float64(speed*dt), math.MaxFloat64)}
	cell, err := w.checkMove(&r, b.Radius)
	if badTime := checkRange("time", dt, math.MaxFloat64); badTime != nil {
		err = failed(badTime)
	}
	if err != nil {
		return w.refuse(b.At, cell, err)
	}
	first := w.roll(&r, cell, b.Radius, allRails)
	m := motion{world: &w.world, spot: first.spot, radius: b.Radius, bounces: bounces, heeds: allRails, wish: dir, velocity: dir}
	if first.blocked {
		m.left = r.length - first.distance
		m.finish(first)
		b.Velocity = m.velocity.Scale(speed)
	}
	b.At = m.point
	w.report(&hit, &r, &first, m.spot)
	return hit
}

const (
	maxContacts = 1024

	// A body may meet this many walls in a row without moving, as when it lies in a
	// notch. After that it is in a corner.
	patience = 4
	// One that rebounds this often is in a gap that only just fits, and goes along it.
	maxRebounds = 256

	// A body follows a hollow curve by chords, which leave it at an angle of at
	// most this sine.
	chordSine = 1.0 / 32
)

// A motion is a body going from wall to wall. Its velocities are shares of the
// first speed and its time is distance at that speed, so no speed overflows.
type motion struct {
	*world
	spot
	radius  float64
	bounces bool
	heeds   obstacles

	wish     geom.Point // the velocity that meets the next wall
	velocity geom.Point // what the last wall left of it
	left     float64    // time
	stalls   int        // walls met since it last moved
	thuds    int        // those of them that it did not rebound from
}

// finish spends the time that is left after a stop.
func (m *motion) finish(s stop) {
	held := false
	for range maxContacts {
		if held = held || s.under; held && m.heeds == allRails && m.stalls > patience {
			// Rails overhead must not trap a body that the edges leave room for.
			m.heeds, m.velocity, s = railsBelow, m.wish, stop{}
			m.stalls, m.thuds = 0, 0
		}
		course, climb := m.wish, 0.0
		if s.blocked {
			course, climb = m.deflect(&s)
		}
		dir, pace := unit(course)
		if pace <= parallel {
			m.velocity = geom.Point{}
			return
		}
		whole := float64(pace * m.left)
		length, heeds := whole, m.heeds
		if climb > 0 {
			length, heeds = min(whole, climb), edgesOnly
		}
		r := rayAlong(m.point, dir, length)
		s = m.roll(&r, m.cell, m.radius, heeds)
		m.spot, m.left = s.spot, max(m.left-s.distance/pace, 0)
		if length == whole && !s.blocked {
			return
		}
		if m.stalls++; s.distance > m.skin {
			m.stalls, m.thuds = 0, 0
		}
	}
}

// deflect returns the course on which the body leaves a wall, or zero if it is
// cornered. If it must first get over a tooth, climb is how far to hold that course.
func (m *motion) deflect(s *stop) (course geom.Point, climb float64) {
	t := m.feel(s, m.wish)
	var bounce float64
	if m.bounces && m.stalls <= maxRebounds {
		bounce = m.materials[t.material].Bounce
	}
	if bounce == 0 {
		if m.thuds++; m.thuds > patience+1 {
			return geom.Point{}, 0
		}
	}
	if m.stalls > patience {
		t.normal = s.push // only true reflections are sure to lead out of a corner
	}
	course = rebound(m.wish, t.normal, bounce)
	switch l := &t.rail; {
	case l.run == nil:
	case course.Dot(s.push) < -parallel:
		// The body is under the rail, and a tooth is in its way.
		if slope, climb := m.ascent(s, l); climb > 0 {
			m.leave(course)
			return slope.Scale(course.Len()), climb
		}
		course = rebound(m.wish, s.push, bounce)
	case l.hollow():
		course = m.chord(course, t.normal, l.radius-l.height(s.at))
	}
	m.leave(course)
	return course, 0
}

// ascent returns the way up a tooth and how far to go, or zero if the body should
// take the tooth as it is.
func (m *motion) ascent(s *stop, l *rail) (slope geom.Point, climb float64) {
	normal := l.normalAt(s.at)
	slope = signed(turn(s.push), turn(s.push).Dot(normal))
	rise := m.ride(l, s.face, max(m.radius, 2*m.skin)) - l.height(s.at)
	// In a corner, a body that climbed against its push would shuttle between the walls.
	if l.up == 0 || rise <= m.slop || !m.bounces && slope.Dot(m.wish) < 0 && m.cornered(l.run) {
		return slope, 0
	}
	return slope, min(rise/math.Abs(slope.Dot(normal)), m.outer)
}

// cornered reports whether the body may be in a corner: near a wall of another run,
// or at one that strays so far from its surface that it can double back.
func (m *motion) cornered(own *run) bool {
	if own.band.hi-own.band.lo > m.maxRise()+m.inner {
		return true
	}
	for f := range m.near(m.point, m.point, m.radius+m.maxRise()) {
		if &m.runs[m.records[m.edgeOf(f)].run] != own {
			return true
		}
	}
	return false
}

// leave sets the velocity after a wall. A sliding body is still pushed as before.
func (m *motion) leave(velocity geom.Point) {
	if m.velocity = velocity; m.bounces {
		m.wish = velocity
	}
}

// chord turns v, which leaves a hollow curve, far enough inward to get somewhere.
func (m *motion) chord(v, normal geom.Point, radius float64) geom.Point {
	pace := v.Len()
	// The last term stops a sliding body overshooting the point that it is pushed to.
	sine := min(chordSine, pace*m.left/(2*radius), pace/(4*m.wish.Len()))
	if !(v.Dot(normal) < pace*sine) {
		return v
	}
	along := signed(turn(normal), v.Dot(turn(normal)))
	return along.Scale(math.Sqrt(1 - float64(sine*sine))).Add(normal.Scale(sine)).Scale(pace)
}

// rebound returns v after meeting a wall. It builds the result from the tangent,
// so that even a tiny remainder runs truly along the wall.
func rebound(v, normal geom.Point, bounce float64) geom.Point {
	into, along := -v.Dot(normal), turn(normal)
	if into <= 0 {
		return v
	}
	return along.Scale(v.Dot(along)).Add(normal.Scale(bounce * into))
}
