package square

import "github.com/boardwalk/boardwalk/internal/tiling"

// A Corner is the point where four cells meet. It is the same value from any of
// them, so corners compare with == and key maps.
type Corner struct {
	cell Coord // the one to its south-east
}

const northWestCorner = 3

// cornerShifts leads from a cell to the one whose north-west corner is its corner i.
var cornerShifts = [sides]Coord{{1, 0}, {1, 1}, {0, 1}, {0, 0}}

// Corner returns corner i of c, with i taken modulo 4: north-east, south-east,
// south-west, north-west. The side that faces Dir 2i lies between corners i and i+1.
func (c Coord) Corner(i int) Corner { return Corner{c.Add(cornerShifts[tiling.Mod(i, sides)])} }

// Canonical returns the one name of k: a cell and its corner 3, the north-west
// one. The point in a layout is layout.Corner(k.Canonical()).
func (k Corner) Canonical() (Coord, int) { return k.cell, northWestCorner }

// Cells returns the cells that meet at k, clockwise from the canonical one.
func (k Corner) Cells() [4]Coord {
	return [...]Coord{k.cell, k.cell.Neighbor(West), k.cell.Neighbor(NorthWest), k.cell.Neighbor(North)}
}

// Edges returns the edges that meet at k. Edge i parts cell i of [Corner.Cells]
// from the next.
func (k Corner) Edges() [4]Edge {
	cells := k.Cells()
	return [...]Edge{cells[0].Edge(West), cells[1].Edge(North), cells[2].Edge(East), cells[3].Edge(South)}
}

var cornerNames = tiling.Enum[uint8]{Package: "square", Type: "Corner", Names: []string{"0", "1", "2", "3"}}

// String returns k in the form "(3,-2):3".
func (k Corner) String() string { return k.cell.String() + ":" + cornerNames.String(northWestCorner) }

// MarshalText returns k in the form "3,-2:3".
func (k Corner) MarshalText() ([]byte, error) {
	return tiling.PartText(k.cell.X, k.cell.Y, cornerNames.String(northWestCorner)), nil
}

// UnmarshalText reads the form "3,-2:3", from any of the corner's cells.
func (k *Corner) UnmarshalText(text []byte) error {
	x, y, i, err := tiling.ParsePart(&cornerNames, text)
	if err == nil {
		*k = Coord{x, y}.Corner(int(i))
	}
	return err
}
