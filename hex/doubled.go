package hex

import "github.com/boardwalk/boardwalk/internal/tiling"

// A DoubleWidth is a cell of a pointy map whose columns count half cells, so
// that a step east adds 2 to Col. Col + Row is even for every cell.
type DoubleWidth struct{ Col, Row int }

// DoubleWidth returns c in double-width coordinates.
func (c Coord) DoubleWidth() DoubleWidth { return DoubleWidth{2*c.Q + c.R, c.R} }

// Coord returns the cell at d. If Col + Row is odd there is none, and ok is false.
func (d DoubleWidth) Coord() (c Coord, ok bool) {
	if (d.Col^d.Row)&1 != 0 {
		return nowhere, false
	}
	return Coord{d.Col>>1 - d.Row>>1, d.Row}, true
}

// String returns d in the form "(4,-2)".
func (d DoubleWidth) String() string { return tiling.PairString(d.Col, d.Row) }

// MarshalText returns d in the form "4,-2".
func (d DoubleWidth) MarshalText() ([]byte, error) { return tiling.PairText(d.Col, d.Row), nil }

// UnmarshalText reads the form "4,-2" or "(4,-2)".
func (d *DoubleWidth) UnmarshalText(text []byte) error {
	return tiling.ParsePair("hex: DoubleWidth", text, &d.Col, &d.Row)
}

// A DoubleHeight is a cell of a flat map whose rows count half cells, so that a
// step straight down adds 2 to Row. Col + Row is even for every cell.
type DoubleHeight struct{ Col, Row int }

// DoubleHeight returns c in double-height coordinates.
func (c Coord) DoubleHeight() DoubleHeight { return DoubleHeight{c.Q, 2*c.R + c.Q} }

// Coord returns the cell at d. If Col + Row is odd there is none, and ok is false.
func (d DoubleHeight) Coord() (c Coord, ok bool) {
	c, ok = DoubleWidth{d.Row, d.Col}.Coord()
	return c.transpose(), ok
}

// String returns d in the form "(4,-2)".
func (d DoubleHeight) String() string { return tiling.PairString(d.Col, d.Row) }

// MarshalText returns d in the form "4,-2".
func (d DoubleHeight) MarshalText() ([]byte, error) { return tiling.PairText(d.Col, d.Row), nil }

// UnmarshalText reads the form "4,-2" or "(4,-2)".
func (d *DoubleHeight) UnmarshalText(text []byte) error {
	return tiling.ParsePair("hex: DoubleHeight", text, &d.Col, &d.Row)
}

// transpose turns a cell of a pointy map into the cell of a flat map that has
// the same position with x and y swapped, and back.
func (c Coord) transpose() Coord { return Coord{c.R, c.Q} }
