package hex

import "github.com/boardwalk/boardwalk/internal/tiling"

// A Corner is the point where three cells meet. It is the same value from any of
// them, so corners compare with == and key maps.
type Corner struct {
	cell  Coord
	index uint8 // 0 or 1
}

// Corner returns corner i of c, with i taken modulo 6. Side d lies between
// corners d and d+1.
func (c Coord) Corner(i int) Corner {
	// Corner i is also corner i+2 of neighbour i−1, and corner i−2 of neighbour i.
	switch i = tiling.Mod(i, sides); i {
	case 2, 3:
		c = c.Neighbor(Dir(i))
	case 4, 5:
		c = c.Neighbor(Dir(i - 1))
	}
	return Corner{c, uint8(i & 1)}
}

// Canonical returns the one name of k: a cell and its corner 0 or 1. The point
// in a layout is layout.Corner(k.Canonical()).
func (k Corner) Canonical() (Coord, int) { return k.cell, int(k.index) }

// Cells returns the cells that meet at k, clockwise from the canonical one.
func (k Corner) Cells() [3]Coord {
	d := Dir(k.index)
	return [...]Coord{k.cell, k.cell.Neighbor(d.Turn(-1)), k.cell.Neighbor(d)}
}

// Edges returns the edges that meet at k. Edge i parts cell i of [Corner.Cells]
// from the next.
func (k Corner) Edges() [3]Edge {
	cells, d := k.Cells(), Dir(k.index)
	return [...]Edge{cells[0].Edge(d.Turn(-1)), cells[1].Edge(d.Turn(1)), cells[0].Edge(d)}
}

var cornerNames = tiling.Enum[uint8]{Package: "hex", Type: "Corner", Names: []string{"0", "1", "2", "3", "4", "5"}}

// String returns k in the form "(3,-2):1".
func (k Corner) String() string { return k.cell.String() + ":" + cornerNames.String(k.index) }

// MarshalText returns k in the form "3,-2:1".
func (k Corner) MarshalText() ([]byte, error) {
	return tiling.PartText(k.cell.Q, k.cell.R, cornerNames.String(k.index)), nil
}

// UnmarshalText reads the form "3,-2:1", from any of the corner's cells.
func (k *Corner) UnmarshalText(text []byte) error {
	q, r, i, err := tiling.ParsePart(&cornerNames, text)
	if err == nil {
		*k = Coord{q, r}.Corner(int(i))
	}
	return err
}
