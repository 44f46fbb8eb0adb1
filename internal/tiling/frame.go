package tiling

import (
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

const (
	// Reach is how many lattice units from the origin a point can be located.
	// It keeps every coordinate that follows from one within 32 bits.
	Reach = 1 << 30

	// Nowhere is both coordinates of the cell that a failed pick returns.
	Nowhere = math.MinInt32
)

// A Frame lays an integer lattice over the plane. Layouts put every corner on a
// lattice point, so all the cells that share it compute the same bits.
type Frame struct {
	origin, unit geom.Point
}

// NewFrame returns the frame with lattice point (0,0) at origin.
func NewFrame(origin, unit geom.Point, yUp bool) Frame {
	if yUp {
		unit.Y = -unit.Y
	}
	return Frame{origin, unit}
}

// Point returns the position of the lattice point (u,v).
func (f Frame) Point(u, v float64) geom.Point {
	return geom.Point{X: f.origin.X + float64(u*f.unit.X), Y: f.origin.Y + float64(v*f.unit.Y)}
}

// Locate is the inverse of Point. It fails for a degenerate frame and for a
// point that is not within Reach.
func (f Frame) Locate(p geom.Point) (u, v float64, ok bool) {
	u, v = f.locate(p)
	return u, v, f.usable() && InReach(u, v)
}

// InReach reports whether u and v are numbers no further than Reach from zero.
func InReach(u, v float64) bool { return math.Abs(u) <= Reach && math.Abs(v) <= Reach }

// Window returns the part of view that is within Reach, in lattice units.
func (f Frame) Window(view geom.Rect) (window geom.Rect, ok bool) {
	u0, v0 := f.locate(view.Min)
	u1, v1 := f.locate(view.Max)
	window.Min = geom.Point{X: max(min(u0, u1), -Reach), Y: max(min(v0, v1), -Reach)}
	window.Max = geom.Point{X: min(max(u0, u1), Reach), Y: min(max(v0, v1), Reach)}
	return window, f.usable() && !view.Empty() && !window.Empty()
}

func (f Frame) usable() bool {
	return f.unit.X != 0 && f.unit.Y != 0 && f.unit.IsFinite() && f.origin.IsFinite()
}

func (f Frame) locate(p geom.Point) (u, v float64) {
	return unscale(p.X, f.origin.X, f.unit.X), unscale(p.Y, f.origin.Y, f.unit.Y)
}

// unscale gives a whole number wherever Point would have made x from one, so
// that the rule for ties decides at corners, and not the division's rounding.
func unscale(x, origin, unit float64) float64 {
	u := (x - origin) / unit
	if whole := math.Floor(u + 0.5); origin+float64(whole*unit) == x {
		return whole
	}
	return u
}

// Staggered yields, row by row, the cells that share some area with window.
// Cell (i,row) is centred on (2i+row, pitch·row). It reaches 1 to either side,
// and tapers at 45° to a tip at the given distance above and below:
//
//	 / \     pitch 3, tip 2          pitch 1, tip 1
//	|   |                        / \
//	 \ /                         \ /
func Staggered(window geom.Rect, pitch, tip float64) iter.Seq2[int, int] {
	return func(yield func(i, row int) bool) {
		first, last := between((window.Min.Y-tip)/pitch, (window.Max.Y+tip)/pitch)
		for row := first; row <= last; row++ {
			shift := float64(row)
			y := float64(pitch * shift)
			halfWidth := min(1, tip-max(window.Min.Y-y, y-window.Max.Y, 0))
			left, right := between((window.Min.X-halfWidth-shift)/2, (window.Max.X+halfWidth-shift)/2)
			for i := left; i <= right; i++ {
				if !yield(i, row) {
					return
				}
			}
		}
	}
}

// between returns the least integer above low and the greatest below high.
func between(low, high float64) (first, last int) {
	return int(math.Floor(low)) + 1, int(math.Ceil(high)) - 1
}
