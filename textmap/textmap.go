package textmap

import (
	"fmt"
	"io"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/raster"
	"github.com/boardwalk/boardwalk/internal/textfile"
)

const wall, floor = '#', '.'

var alphabet = textfile.NewAlphabet("#.123456789", "a wall (#) or floor (. or a cost from 1 to 9)")

// A Map is a rectangle of walls and floor. It never changes.
type Map struct{ grid textfile.Grid }

// New returns a map of what cost reports for each cell: a cost from 1 to 9, or false for a wall.
func New(width, height int, cost func(col, row int) (cost int, open bool)) (*Map, error) {
	var bad error
	grid, err := textfile.NewGrid(width, height, alphabet, func(col, row int) byte {
		switch n, open := cost(col, row); {
		case !open:
			return wall
		case n == 1:
			return floor
		case 1 < n && n <= 9:
			return '0' + byte(n)
		default:
			bad = fmt.Errorf("textmap: cost %d at %d,%d is not from 1 to 9", n, col, row)
			return 0
		}
	})
	if bad != nil {
		return nil, bad
	}
	if err != nil {
		return nil, fmt.Errorf("textmap: %w", err)
	}
	return &Map{grid}, nil
}

// Read reads a map. Errors give the line and column.
func Read(r io.Reader) (*Map, error) {
	var m Map
	if err := m.read(textfile.NewLines(r)); err != nil {
		return nil, fmt.Errorf("textmap: %w", err)
	}
	return &m, nil
}

// Parse is [Read] for a string.
func Parse(text string) (*Map, error) { return Read(strings.NewReader(text)) }

func (m *Map) read(lines *textfile.Lines) error {
	if !lines.Next() {
		return lines.Missing("the first row")
	}
	m.grid.Width = len(lines.Text())
	for more := true; more; more = lines.Next() {
		if err := m.grid.AddRow(lines, alphabet); err != nil {
			return err
		}
	}
	return lines.Err()
}

// Write writes m, a row a line.
func Write(w io.Writer, m *Map) error {
	if err := m.grid.Write(w, ""); err != nil {
		return fmt.Errorf("textmap: %w", err)
	}
	return nil
}

// String returns what [Write] writes.
func (m *Map) String() string {
	var text strings.Builder
	_ = Write(&text, m) // a Builder never fails
	return text.String()
}

// Width returns the number of columns.
func (m *Map) Width() int { return m.grid.Width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.grid.Height }

// At returns the cost of a cell, or false for a wall and off the map.
func (m *Map) At(col, row int) (cost int, open bool) { return meaning(m.grid.At(col, row, wall)) }

func meaning(char byte) (cost int, open bool) {
	switch char {
	case wall:
		return 0, false
	case floor:
		return 1, true
	}
	return int(char - '0'), true
}

// Open returns the cells of b that are floor. It panics unless b's bounds are the size of m.
func Open[C comparable](b *board.Board[C], m *Map) *board.Set[C] {
	return textfile.Where(b, &m.grid, "textmap", func(char byte) bool { return char != wall })
}

// Costs returns the cost of each cell of b, with blocked (usually route.Blocked)
// for walls and off the board. It panics unless b's bounds are the size of m.
func Costs[C comparable](b *board.Board[C], m *Map, blocked int) *board.Map[C, int] {
	m.grid.MustFit(b.Bounds(), "textmap")
	return raster.MapOf(b, blocked, func(col, row int) int {
		if cost, open := m.At(col, row); open {
			return cost
		}
		return blocked
	})
}
