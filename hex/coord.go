package hex

import (
	"iter"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Coord is a cell, or a displacement between cells, in axial coordinates.
// On a pointy map Q grows to the east and R, the row, to the south-east. On a
// flat map Q is the column.
type Coord struct{ Q, R int }

// S returns the third cube coordinate: Q + R + S = 0.
func (c Coord) S() int { return -c.Q - c.R }

// Add returns c + d.
func (c Coord) Add(d Coord) Coord { return Coord{c.Q + d.Q, c.R + d.R} }

// Sub returns c − d.
func (c Coord) Sub(d Coord) Coord { return Coord{c.Q - d.Q, c.R - d.R} }

// Scale returns c multiplied by k.
func (c Coord) Scale(k int) Coord { return Coord{c.Q * k, c.R * k} }

// Neighbor returns the cell next to c in direction d.
func (c Coord) Neighbor(d Dir) Coord { return c.Add(d.Delta()) }

// Neighbors yields the six cells next to c, in [Dir] order.
func (c Coord) Neighbors() iter.Seq[Coord] { return Ring(c, 1) }

// DirTo returns the direction from c to a cell next to it. For any other cell
// ok is false, and d is not a valid direction.
func (c Coord) DirTo(to Coord) (d Dir, ok bool) {
	if c.Distance(to) != 1 {
		return noDir, false
	}
	step := to.Sub(c)
	return dirOfStep[step.R+1][step.Q+1], true
}

// Distance returns the number of steps between two cells, or math.MaxInt if
// that is less.
func (c Coord) Distance(to Coord) int {
	q, r := tiling.Gap(c.Q, to.Q), tiling.Gap(c.R, to.R)
	if (c.Q < to.Q) != (c.R < to.R) {
		q, r = max(q, r), 0 // a step north-east or south-west closes both gaps
	}
	return tiling.Length(q, r)
}

// Rotate returns c turned clockwise about center by n sixths of a circle.
// A negative n turns anticlockwise.
func (c Coord) Rotate(center Coord, n int) Coord {
	return c.transform(center, East.Turn(n), SouthEast.Turn(n))
}

// Mirror returns c reflected in the line that runs through center in direction
// axis. For the line at right angles to that, rotate the result by 3.
func (c Coord) Mirror(center Coord, axis Dir) Coord {
	east := axis.Turn(int(axis))
	return c.transform(center, east, east.Turn(-1))
}

// transform returns where c goes when the axes through center are pointed in
// the directions q and r.
func (c Coord) transform(center Coord, q, r Dir) Coord {
	arm := c.Sub(center)
	return center.Add(q.Delta().Scale(arm.Q)).Add(r.Delta().Scale(arm.R))
}

// String returns c in the form "(3,-2)".
func (c Coord) String() string { return tiling.PairString(c.Q, c.R) }

// MarshalText returns c in the form "3,-2".
func (c Coord) MarshalText() ([]byte, error) { return tiling.PairText(c.Q, c.R), nil }

// UnmarshalText reads the form "3,-2" or "(3,-2)".
func (c *Coord) UnmarshalText(text []byte) error {
	return tiling.ParsePair("hex: Coord", text, &c.Q, &c.R)
}
