package sight

import (
	"image"
	"math"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A cone is the directions within an angle of an axis. The zero cone is all of them.
type cone struct {
	narrow bool
	x, y   float64 // the axis, of length 1, in the plane
	least  float64 // cosine of the angle
}

// newCone returns the cone that is arc degrees wide about a lattice vector.
func newCone(s *topo.Shape, facing image.Point, arc int) cone {
	if arc == 0 || arc >= 360 || facing == (image.Point{}) {
		return cone{}
	}
	x, y, length := place(s, facing)
	// The allowance keeps cells that lie exactly on the rim inside.
	return cone{true, x / length, y / length, cosine(float64(arc)*(math.Pi/360)) - 1e-14}
}

// has reports whether a lattice vector points into the cone. The zero vector does.
func (c *cone) has(s *topo.Shape, to image.Point) bool {
	if !c.narrow {
		return true
	}
	x, y, length := place(s, to)
	return float64(x*c.x)+float64(y*c.y) >= float64(length*c.least)
}

// place returns a lattice vector in the plane, and its length.
func place(s *topo.Shape, to image.Point) (x, y, length float64) {
	x, y = float64(to.X), float64(to.Y)
	if s.IsHex() {
		x, y = x+float64(y/2), float64(y*math.Sqrt(0.75))
	}
	return x, y, math.Sqrt(float64(x*x) + float64(y*y))
}

// cosine sums the Taylor series for an angle up to π. The last bit of math.Cos
// depends on the architecture.
func cosine(angle float64) float64 {
	sum := 1.0
	for n := 30.0; n > 0; n -= 2 {
		sum = 1 - float64(sum*angle*angle/(n*(n-1)))
	}
	return sum
}
