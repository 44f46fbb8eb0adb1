package square

import "github.com/boardwalk/boardwalk/internal/tiling"

// An Edge is the side that two cells share. It is the same value from either of
// them, so edges compare with == and key maps.
type Edge struct {
	cell Coord
	dir  Dir // East or South
}

// Edge returns the side of c that faces direction d. It panics if d is diagonal.
func (c Coord) Edge(d Dir) Edge {
	if d.IsDiagonal() {
		panic("square: no Edge faces " + d.String() + ", only east, south, west or north")
	}
	if d >= West {
		return Edge{c.Neighbor(d), d.Opposite()}
	}
	return Edge{c, d}
}

// Canonical returns the one name of e: a cell and its East or South side.
func (e Edge) Canonical() (Coord, Dir) { return e.cell, e.dir }

// Cells returns the cells on either side of e, the canonical one first.
func (e Edge) Cells() (a, b Coord) { return e.cell, e.cell.Neighbor(e.dir) }

// Corners returns the ends of e, clockwise round its canonical cell.
func (e Edge) Corners() (a, b Corner) {
	side := int(e.dir / 2)
	return e.cell.Corner(side), e.cell.Corner(side + 1)
}

var sideNames = tiling.Enum[uint8]{Package: "square", Type: "Edge", Names: []string{"east", "south", "west", "north"}}

// String returns e in the form "(3,-2):east".
func (e Edge) String() string { return e.cell.String() + ":" + e.dir.String() }

// MarshalText returns e in the form "3,-2:east".
func (e Edge) MarshalText() ([]byte, error) {
	return tiling.PartText(e.cell.X, e.cell.Y, e.dir.String()), nil
}

// UnmarshalText reads the form "3,-2:east", from either of the edge's cells.
func (e *Edge) UnmarshalText(text []byte) error {
	x, y, side, err := tiling.ParsePart(&sideNames, text)
	if err == nil {
		*e = Coord{x, y}.Edge(Dir(2 * side))
	}
	return err
}
