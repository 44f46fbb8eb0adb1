package origami

import (
	"fmt"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
)

// MaxTiles is the most tiles that a map can have.
const MaxTiles = 251

// A Map is a rectangle of pointy hexes, the grid of those that are walkable, and the
// seed that its diggers draw from. Make one with a constructor.
//
// An open tile on the outer ring is an entrance: a path may start or end there, but
// not pass through. Any number of goroutines may query a map while none changes it.
type Map struct {
	width, height int
	grid          bitmap
	seed          Felt
	interior      bitmap
	board         *board.Board[hex.Coord]
}

// New returns a map of a given grid. Unlike Cairo's, it checks the size and the grid
// at once.
func New(grid Felt, width, height int, seed Felt) (*Map, error) {
	if width < 3 || height < 3 || width > MaxTiles/height {
		return nil, fmt.Errorf("origami: size %d×%d is not from 3×3 to the limit of %d tiles", width, height, MaxTiles)
	}
	b, err := board.Hexes(width, height, hex.OddR)
	if err != nil {
		return nil, err
	}
	m := &Map{width: width, height: height, grid: grid.bits, seed: seed, board: b}
	if err := m.checkBitmap(grid); err != nil {
		return nil, err
	}
	for y := 1; y < height-1; y++ {
		for x := 1; x < width-1; x++ {
			m.interior.add(y*width + x)
		}
	}
	return m, nil
}

func (m *Map) checkBitmap(f Felt) error {
	if top := f.Big().BitLen() - 1; top >= m.tiles() {
		return fmt.Errorf("origami: bitmap %v has bit %d set, off the %d×%d board of %d tiles", f, top, m.width, m.height, m.tiles())
	}
	return nil
}

func (m *Map) checkInside(tiles ...int) error {
	for _, tile := range tiles {
		if !m.inside(tile) {
			return fmt.Errorf("origami: tile %d is off the %d×%d board, whose tiles are 0 to %d", tile, m.width, m.height, m.tiles()-1)
		}
	}
	return nil
}

func checkRange(what string, n, most int) error {
	if n < 0 || n > most {
		return fmt.Errorf("origami: %s %d is not from 0 to the limit of %d", what, n, most)
	}
	return nil
}

func (m *Map) tiles() int           { return m.width * m.height }
func (m *Map) inside(tile int) bool { return tile >= 0 && tile < m.tiles() }

// Width returns the number of columns.
func (m *Map) Width() int { return m.width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.height }

// Grid returns the walkable tiles.
func (m *Map) Grid() Felt { return Felt{m.grid} }

// Seed returns the seed that the map was made with.
func (m *Map) Seed() Felt { return m.seed }

// Clone returns a copy of m.
func (m *Map) Clone() *Map {
	clone := *m
	return &clone
}

// IsWalkable reports whether a tile is on the board and open.
func (m *Map) IsWalkable(tile int) bool { return m.grid.has(tile) }

// Neighbor returns the tile one step from another, if both are on the board.
func (m *Map) Neighbor(tile int, d Direction) (int, bool) {
	c, ok := m.Cell(tile)
	if !ok {
		return 0, false
	}
	return m.Tile(c.Add(d.Dir().Delta()))
}

// HexDistance returns the steps between two tiles, ignoring walls.
func (m *Map) HexDistance(from, to int) (int, error) {
	if err := m.checkInside(from, to); err != nil {
		return 0, err
	}
	return m.cell(from).Distance(m.cell(to)), nil
}

// String draws the grid as Cairo's HexPrinter does: 1 for walkable, the last row
// first, x = 0 on the right and even rows indented.
func (m *Map) String() string {
	var s strings.Builder
	for y := m.height - 1; y >= 0; y-- {
		for x := m.width - 1; x >= 0; x-- {
			if x < m.width-1 || y&1 == 0 {
				s.WriteByte(' ')
			}
			if m.grid.has(y*m.width + x) {
				s.WriteByte('1')
			} else {
				s.WriteByte('0')
			}
		}
		s.WriteByte('\n')
	}
	return s.String()
}
