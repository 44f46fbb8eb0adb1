package hex

import "github.com/boardwalk/boardwalk/internal/tiling"

// An Edge is the side that two cells share. It is the same value from either of
// them, so edges compare with == and key maps.
type Edge struct {
	cell Coord
	dir  Dir // East, SouthEast or SouthWest
}

// Edge returns the side of c that faces direction d.
func (c Coord) Edge(d Dir) Edge {
	if d >= West {
		return Edge{c.Neighbor(d), d.Opposite()}
	}
	return Edge{c, d}
}

// Canonical returns the one name of e: a cell and its East, SouthEast or
// SouthWest side.
func (e Edge) Canonical() (Coord, Dir) { return e.cell, e.dir }

// Cells returns the cells on either side of e, the canonical one first.
func (e Edge) Cells() (a, b Coord) { return e.cell, e.cell.Neighbor(e.dir) }

// Corners returns the ends of e, clockwise round its canonical cell.
func (e Edge) Corners() (a, b Corner) {
	return e.cell.Corner(int(e.dir)), e.cell.Corner(int(e.dir) + 1)
}

var edgeNames = tiling.Enum[Dir]{Package: "hex", Type: "Edge", Names: dirs.Names}

// String returns e in the form "(3,-2):east".
func (e Edge) String() string { return e.cell.String() + ":" + e.dir.String() }

// MarshalText returns e in the form "3,-2:east".
func (e Edge) MarshalText() ([]byte, error) {
	return tiling.PartText(e.cell.Q, e.cell.R, e.dir.String()), nil
}

// UnmarshalText reads the form "3,-2:east", from either of the edge's cells.
func (e *Edge) UnmarshalText(text []byte) error {
	q, r, d, err := tiling.ParsePart(&edgeNames, text)
	if err == nil {
		*e = Coord{q, r}.Edge(d)
	}
	return err
}
