package wall

import (
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

// parallel is the sine of an angle that is only rounding.
const parallel = 0x1p-42

// unit returns the direction and length of v, at any scale. Zero has no direction.
func unit(v geom.Point) (dir geom.Point, length float64) {
	length = v.Len()
	if length > 1e-150 && length < 1e150 {
		return geom.Point{X: v.X / length, Y: v.Y / length}, length
	}
	scale := max(math.Abs(v.X), math.Abs(v.Y))
	if !(scale > 0 && scale <= math.MaxFloat64) {
		return geom.Point{}, scale
	}
	dir, length = unit(geom.Point{X: v.X / scale, Y: v.Y / scale})
	return dir, min(float64(length*scale), math.MaxFloat64)
}

// turn returns v turned a quarter of a circle, clockwise with y down.
func turn(v geom.Point) geom.Point { return geom.Point{X: 0 - v.Y, Y: v.X} }

// signed returns v or its opposite, as sign is positive or negative. Unlike
// scaling by −1, it makes no negative zeros.
func signed(v geom.Point, sign float64) geom.Point {
	if sign < 0 {
		return geom.Point{}.Sub(v)
	}
	return v
}

// separation returns the distance from p to the segment from a to b.
func separation(p, a, b geom.Point) float64 {
	p, b = p.Sub(a), b.Sub(a)
	return p.Sub(b.Scale(min(max(p.Dot(b)/b.Dot(b), 0), 1))).Len()
}

// A ray is a segment with its direction. A very short one could not recover
// that from its ends.
type ray struct {
	from, to, dir geom.Point
	length        float64
}

// join makes r the ray between two points.
func (r *ray) join(from, to geom.Point) {
	r.from, r.to = from, to
	r.dir, r.length = unit(to.Sub(from))
}

func rayAlong(from, dir geom.Point, length float64) ray {
	return ray{from, from.Add(dir.Scale(length)), dir, length}
}

// at returns the point at a distance along r.
func (r *ray) at(distance float64) geom.Point {
	if distance >= r.length {
		return r.to
	}
	return r.from.Add(r.dir.Scale(distance))
}

// fraction returns a distance along r as a share of its length.
func (r *ray) fraction(distance float64) float64 {
	if distance >= r.length {
		return 1
	}
	return distance / r.length
}

// circle returns where the line of r runs inside a circle, and by how much it
// clears the centre. If it misses, the span is just its closest approach.
func (r *ray) circle(center geom.Point, radius float64) (inside span, miss float64) {
	offset := center.Sub(r.from)
	closest, miss := offset.Dot(r.dir), math.Abs(offset.Cross(r.dir))
	half := math.Sqrt(max((radius-miss)*(radius+miss), 0))
	return span{closest - half, closest + half}, miss
}

// A span is a closed range of distances.
type span struct{ lo, hi float64 }

func (s span) has(x float64) bool { return s.lo <= x && x <= s.hi }
func (s span) empty() bool        { return !(s.lo <= s.hi) }
func (s span) middle() float64    { return float64((s.lo + s.hi) / 2) }

// where returns the part of s in which value + rate·distance ≥ 0.
func (s span) where(value, rate float64) span {
	switch {
	case rate > 0:
		s.lo = max(s.lo, -value/rate)
	case rate < 0:
		s.hi = min(s.hi, -value/rate)
	case value < 0:
		s.lo = math.Inf(1)
	}
	return s
}
