package origami

import (
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/plane"
)

// Board returns the map's [hex.OddR] board, where tile (x, y) is column x of row y.
// Drawn, it is [Map.String] turned by half a circle.
func (m *Map) Board() *board.Board[hex.Coord] { return m.board }

// Cell returns a tile's cell, if it is on the board.
func (m *Map) Cell(tile int) (hex.Coord, bool) {
	if !m.inside(tile) {
		return hex.Coord{}, false
	}
	return m.cell(tile), true
}

func (m *Map) cell(tile int) hex.Coord { return peek.Board(m.board).At(tile) }

// Tile returns a cell's tile, if it is on the board.
func (m *Map) Tile(c hex.Coord) (int, bool) {
	tile, ok := peek.Board(m.board).Index(c)
	if !ok {
		return 0, false
	}
	return tile, true
}

// Set returns the cells of a bitmap. It is an error if a bit is off the board.
func (m *Map) Set(tiles Felt) (*board.Set[hex.Coord], error) {
	if err := m.checkBitmap(tiles); err != nil {
		return nil, err
	}
	return m.set(tiles.bits), nil
}

func (m *Map) set(tiles bitmap) *board.Set[hex.Coord] {
	s := board.NewSet(m.board)
	shape, cells := peek.Board(m.board).Shape(), bitsOf(s)
	cells.Reset(shape.Window())
	for tile := range tiles.all() {
		cells.Add(shape.XY(tile))
	}
	return s
}

// Bitmap returns the tiles of a set. It is an error if the set is of a board that
// differs from the map's.
func (m *Map) Bitmap(cells *board.Set[hex.Coord]) (Felt, error) {
	if b := cells.Board(); b != nil && !b.Equal(m.board) {
		return Felt{}, fmt.Errorf("origami: the set is for a different board: %v, not %v", b, m.board)
	}
	return Felt{m.bitmap(cells)}, nil
}

func (m *Map) bitmap(cells *board.Set[hex.Coord]) (tiles bitmap) {
	for x, y := range bitsOf(cells).All() {
		tiles.add(y*m.width + x)
	}
	return tiles
}

func bitsOf(s *board.Set[hex.Coord]) *plane.Plane { return peek.Set(s).Bits() }
