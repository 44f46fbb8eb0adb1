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

func (w *Walls[C]) move(b *Body, dt float64, bounces bool) Hit[C] {
	dir, speed := unit(b.Velocity)
	r := ray{b.At, b.At.Add(b.Velocity.Scale(dt)), dir, min(float64(speed*dt), math.MaxFloat64)}
	cell, err := w.checkMove(&r, b.Radius)
	if badTime := checkRange("time", dt, math.MaxFloat64); badTime != nil {
		err = failed(badTime)
	}
	if err != nil {
		return w.refuse(b.At, cell, err)
	}
	first := w.roll(&r, cell, b.Radius, true)
	m := motion{world: &w.world, spot: first.spot, radius: b.Radius, bounces: bounces, wish: dir, velocity: dir}
	if first.blocked {
		m.run(first, r.length-first.distance)
		b.Velocity = m.velocity.Scale(speed)
	}
	b.At = m.point
	return w.report(&r, &first, m.spot)
}

const (
	maxContacts = 1024

	// A body may meet this many walls in a row without moving, as when it lies in a
	// notch. After that it is in a corner.
	patience = 4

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

	wish     geom.Point // the velocity that meets the next wall
	velocity geom.Point // what the last wall left of it
	left     float64    // time
	stalls   int        // walls met since it last moved
}

// run spends the time that is left after a stop.
func (m *motion) run(s stop, left float64) {
	m.left = left
	for range maxContacts {
		course, climb := m.wish, 0.0
		if s.blocked {
			course, climb = m.deflect(&s)
		}
		dir, pace := unit(course)
		if pace <= parallel {
			m.velocity = geom.Point{}
			return
		}
		length := float64(pace * m.left)
		last := climb == 0 || length <= climb
		if !last {
			length = climb
		}
		r := rayAlong(m.point, dir, length)
		s = m.roll(&r, m.cell, m.radius, climb == 0)
		m.spot, m.left = s.spot, max(m.left-s.distance/pace, 0)
		if last && !s.blocked {
			return
		}
		if m.stalls++; s.distance > m.skin {
			m.stalls = 0
		}
	}
}

// deflect returns the course on which the body leaves a wall. If it must first
// get over a tooth, climb is how far to hold that course.
func (m *motion) deflect(s *stop) (course geom.Point, climb float64) {
	t := m.feel(s, m.wish)
	var bounce float64
	switch {
	case m.stalls > 4*patience, m.stalls > patience && !m.bounces:
		return geom.Point{}, 0
	case m.bounces && m.stalls <= 3*patience:
		// Rebounding for longer means a gap that only just fits, so go along it.
		bounce = m.materials[t.material].Bounce
	}
	l := &t.rail
	if l.run != nil && s.push.Sub(t.normal).Len() > parallel {
		// The body is below the rail and against an edge itself.
		rise := m.ride(l, max(m.radius, 2*m.skin)) - l.height(s.at)
		if l.up == 0 || rise <= m.slop || m.stalls > patience {
			t.normal = s.push
		} else if v := rebound(m.wish, t.normal, bounce); v.Dot(s.push) < 0 {
			slope := turn(s.push)
			slope = signed(slope, slope.Dot(t.normal))
			m.leave(v)
			return slope.Scale(v.Len()), min(rise/math.Abs(slope.Dot(t.normal)), m.outer)
		}
	}
	course = rebound(m.wish, t.normal, bounce)
	if l.run != nil && l.hollow() {
		course = m.chord(course, t.normal, l.radius-l.height(s.at))
	}
	m.leave(course)
	return course, 0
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
