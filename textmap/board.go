package textmap

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/raster"
	"github.com/boardwalk/boardwalk/internal/textfile"
	"github.com/boardwalk/boardwalk/square"
)

// A Mark is a character on a cell, such as S for a start.
type Mark[C comparable] struct {
	Cell  C
	Glyph rune
}

// Hexes returns the board of a map that says it is of hexes, wrapped as it says.
func (m *Map) Hexes() (*board.Board[hex.Coord], error) {
	if m.stagger == nil {
		return nil, errors.New(`textmap: the map has no line such as "lattice: odd-r", so its board is of squares`)
	}
	return board.Hexes(m.Width(), m.Height(), *m.stagger, m.wrapping()...)
}

// Squares returns the board of a map that does not say it is of hexes, wrapped as it says.
func (m *Map) Squares() (*board.Board[square.Coord], error) {
	if m.stagger != nil {
		return nil, fmt.Errorf("textmap: the map is %v, so its board is of hexes", *m.stagger)
	}
	moves, _ := m.Moves()
	return board.Squares(m.Width(), m.Height(), moves, m.wrapping()...)
}

func (m *Map) wrapping() (options []board.Option) {
	if m.wrapX {
		options = append(options, board.WrapX())
	}
	if m.wrapY {
		options = append(options, board.WrapY())
	}
	return options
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

// Edges returns the map's thin walls. It fails if the cells of one share no side
// on b, and panics unless b's bounds are the size of m.
func Edges[C comparable](b *board.Board[C], m *Map) (*board.Edges[C], error) {
	m.grid.MustFit(b.Bounds(), "textmap")
	edges := board.NewEdges(b)
	for _, e := range m.edges {
		from, to := cellAt(b, e[0]), cellAt(b, e[1])
		if !hasSide(b, from, to) && !hasSide(b, to, from) {
			return nil, fmt.Errorf("textmap: the edge %s %s is not between two cells that share a side on %v", pointText(e[0]), pointText(e[1]), b)
		}
		edges.Add(from, to)
	}
	return edges, nil
}

// hasSide reports whether from is on b, and to lies across one of its sides.
func hasSide[C comparable](b *board.Board[C], from, to C) bool {
	shape, at, beyond := peek.Board(b).Shape(), placeOf(b, from), placeOf(b, to)
	for side := range shape.Sides {
		if b.Has(from) && image.Pt(shape.Across(at.X, at.Y, side)) == beyond {
			return true
		}
	}
	return false
}

// Marks returns the marks on the cells of b: those in the rows, and then those on
// lines of their own. It panics unless b's bounds are the size of m.
func Marks[C comparable](b *board.Board[C], m *Map) (marks []Mark[C]) {
	m.grid.MustFit(b.Bounds(), "textmap")
	add := func(at image.Point, glyph rune) {
		if c := cellAt(b, at); b.Has(c) {
			marks = append(marks, Mark[C]{c, glyph})
		}
	}
	for i, char := range m.grid.Cells {
		if strings.IndexByte(rowMarks, char) >= 0 {
			add(image.Pt(i%m.Width(), i/m.Width()), rune(char))
		}
	}
	for _, mark := range m.marks {
		add(mark.Cell, mark.Glyph)
	}
	return marks
}

// Of returns the map of a grid, with its lattice and wrapping. Each cost must be from
// 1 to 9, or negative for a wall. Edges may be nil. The board's top left becomes 0,0,
// and its holes become walls.
func Of[C comparable](b *board.Board[C], cost func(C) int, edges *board.Edges[C], marks ...Mark[C]) (*Map, error) {
	m, err := New(b.Bounds().Dx(), b.Bounds().Dy(), func(col, row int) (int, bool) {
		c, ok := b.Cell(b.Bounds().Min.X+col, b.Bounds().Min.Y+row)
		if !ok {
			return 0, false
		}
		n := cost(c)
		return n, n >= 0
	})
	if err != nil {
		return nil, err
	}
	switch lattice := any(b.Lattice()).(type) {
	case hex.Stagger:
		lattice = seenFrom(lattice, b.Bounds().Min)
		m.stagger = &lattice
	case square.Adjacency:
		if lattice != square.Four { // which needs no saying
			m.moves = &lattice
		}
	default:
		return nil, fmt.Errorf("textmap: %v is not a grid of squares or hexes", b)
	}
	m.wrapX, m.wrapY = b.Wraps()
	if edges != nil {
		if !edges.Board().Equal(b) {
			panic(fmt.Sprintf("textmap: the edges are of %v, not %v", edges.Board(), b))
		}
		for from, to := range edges.All() {
			m.edges = append(m.edges, [2]image.Point{placeOf(b, from), placeOf(b, to)})
		}
	}
	for _, mark := range marks {
		if !b.Has(mark.Cell) || !isGlyph(mark.Glyph) {
			return nil, fmt.Errorf("textmap: the mark %q at %v is off the board or not visible", mark.Glyph, mark.Cell)
		}
		m.mark(placeOf(b, mark.Cell), mark.Glyph)
	}
	return m, nil
}

func isGlyph(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }

// mark puts a mark in its row, unless it would hide what is there.
func (m *Map) mark(at image.Point, glyph rune) {
	if cell := &m.grid.Cells[at.Y*m.Width()+at.X]; *cell == floor && slices.Contains([]rune(rowMarks), glyph) {
		*cell = byte(glyph)
	} else {
		m.marks = append(m.marks, Mark[image.Point]{at, glyph})
	}
}

var otherParity = map[hex.Stagger]hex.Stagger{hex.OddR: hex.EvenR, hex.EvenR: hex.OddR, hex.OddQ: hex.EvenQ, hex.EvenQ: hex.OddQ}

// seenFrom returns what a stagger becomes when corner is numbered 0,0.
func seenFrom(s hex.Stagger, corner image.Point) hex.Stagger {
	if s.Flat() && corner.X&1 == 1 || !s.Flat() && corner.Y&1 == 1 {
		return otherParity[s]
	}
	return s
}

// cellAt returns the cell at a column and row of the map, which may be just off the board.
func cellAt[C comparable](b *board.Board[C], at image.Point) C {
	at = at.Add(b.Bounds().Min)
	c, _ := b.Cell(at.X, at.Y)
	return c
}

// placeOf undoes cellAt.
func placeOf[C comparable](b *board.Board[C], c C) image.Point {
	col, row, _ := b.Position(c)
	return image.Pt(col, row).Sub(b.Bounds().Min)
}
