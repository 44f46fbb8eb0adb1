package square

import (
	"iter"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Coord is a cell, or a displacement between cells. X is the column and grows
// to the east; Y is the row and grows to the south.
type Coord struct{ X, Y int }

// Add returns c + d.
func (c Coord) Add(d Coord) Coord { return Coord{c.X + d.X, c.Y + d.Y} }

// Sub returns c − d.
func (c Coord) Sub(d Coord) Coord { return Coord{c.X - d.X, c.Y - d.Y} }

// Scale returns c multiplied by k.
func (c Coord) Scale(k int) Coord { return Coord{c.X * k, c.Y * k} }

// Neighbor returns the cell next to c in direction d.
func (c Coord) Neighbor(d Dir) Coord { return c.Add(d.Delta()) }

// Neighbors yields the cells next to c under adjacency a, in [Dir] order.
func (c Coord) Neighbors(a Adjacency) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for _, d := range a.dirs() {
			if !yield(c.Neighbor(d)) {
				return
			}
		}
	}
}

// DirTo returns the direction from c to one of the eight cells round it. For
// any other cell ok is false, and d is not a valid direction.
func (c Coord) DirTo(to Coord) (d Dir, ok bool) {
	if Eight.Distance(c, to) != 1 {
		return noDir, false
	}
	step := to.Sub(c)
	return dirOfStep[step.Y+1][step.X+1], true
}

// Distance returns the radius of the [Ring] about c that holds to, or
// math.MaxInt if that is less. A Euclidean distance is therefore rounded up.
func (c Coord) Distance(to Coord, m Metric) int {
	return m.length(tiling.Gap(c.X, to.X), tiling.Gap(c.Y, to.Y))
}

// Rotate returns c turned clockwise about center by n quarters of a circle.
// A negative n turns anticlockwise.
func (c Coord) Rotate(center Coord, n int) Coord {
	east := East.Turn(2 * (n % sides))
	return c.transform(center, east, east.Turn(2))
}

// Mirror returns c reflected in the line that runs through center in direction
// axis.
func (c Coord) Mirror(center Coord, axis Dir) Coord {
	east := axis.Turn(int(axis))
	return c.transform(center, east, east.Turn(-2))
}

// transform returns where c goes when the axes through center are pointed in
// the directions x and y.
func (c Coord) transform(center Coord, x, y Dir) Coord {
	arm := c.Sub(center)
	return center.Add(x.Delta().Scale(arm.X)).Add(y.Delta().Scale(arm.Y))
}

// String returns c in the form "(3,-2)".
func (c Coord) String() string { return tiling.PairString(c.X, c.Y) }

// MarshalText returns c in the form "3,-2".
func (c Coord) MarshalText() ([]byte, error) { return tiling.PairText(c.X, c.Y), nil }

// UnmarshalText reads the form "3,-2" or "(3,-2)".
func (c *Coord) UnmarshalText(text []byte) error {
	return tiling.ParsePair("square: Coord", text, &c.X, &c.Y)
}
