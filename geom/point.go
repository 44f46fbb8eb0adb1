package geom

import (
	"fmt"
	"math"
)

// A Point is a position or a displacement, in pixels or any other unit.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p multiplied by k.
func (p Point) Scale(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Cross returns the signed area of the parallelogram on p and q. With y down,
// it is positive when q lies clockwise of p.
func (p Point) Cross(q Point) float64 { return float64(p.X*q.Y) - float64(p.Y*q.X) }

// Len returns the length of p. It is accurate for lengths from 1e-150 to 1e150.
func (p Point) Len() float64 {
	// Unlike math.Hypot, math.Sqrt is correctly rounded everywhere.
	return math.Sqrt(p.Dot(p))
}

// Lerp returns the point a fraction t of the way from p to q: exactly p at 0
// and exactly q at 1.
func (p Point) Lerp(q Point, t float64) Point {
	if t == 1 {
		return q
	}
	return p.Add(q.Sub(p).Scale(t))
}

// IsFinite reports whether neither component is NaN or infinite.
func (p Point) IsFinite() bool {
	return math.Abs(p.X) <= math.MaxFloat64 && math.Abs(p.Y) <= math.MaxFloat64
}

// String returns p in the form "(1.5,-2)".
func (p Point) String() string { return fmt.Sprintf("(%g,%g)", p.X, p.Y) }
