package textfile

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"unicode/utf8"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/raster"
)

// An Alphabet lists the characters of a format.
type Alphabet struct {
	canonical [256]byte // 0 for a character that is not allowed
	help      string
}

// NewAlphabet returns an alphabet of ASCII characters in either case. Errors quote help.
func NewAlphabet(characters, help string) *Alphabet {
	a := &Alphabet{help: help}
	for _, c := range []byte(characters) {
		a.canonical[c] = c
		if 'A' <= c && c <= 'Z' {
			a.canonical[c-'A'+'a'] = c
		}
	}
	return a
}

// A Grid is a rectangle of characters.
type Grid struct {
	Width, Height int
	Cells         []byte
}

// CheckSize refuses a size that no board can have.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > board.MaxCells/height {
		return fmt.Errorf("a map of %d×%d is not from 1 to the limit of %d cells", width, height, board.MaxCells)
	}
	return nil
}

// NewGrid returns the grid of char(col, row).
func NewGrid(width, height int, a *Alphabet, char func(col, row int) byte) (Grid, error) {
	if err := CheckSize(width, height); err != nil {
		return Grid{}, err
	}
	g := Grid{width, height, make([]byte, 0, width*height)}
	for row := range height {
		for col := range width {
			c := char(col, row)
			if a.canonical[c] == 0 {
				return Grid{}, fmt.Errorf("cell %d,%d is not %s", col, row, a.help)
			}
			g.Cells = append(g.Cells, a.canonical[c])
		}
	}
	return g, nil
}

// AddRow appends the current line, which must be Width characters of a.
func (g *Grid) AddRow(l *Lines, a *Alphabet) error {
	line := l.Text()
	for i, c := range line {
		if line[i] = a.canonical[c]; line[i] == 0 {
			line[i] = c
			r, _ := utf8.DecodeRune(line[i:])
			return l.Errorf(i, "%q is not %s", r, a.help)
		}
	}
	if len(line) != g.Width {
		return l.Errorf(min(len(line), g.Width), "the row has %d cells, but the map is %d wide", len(line), g.Width)
	}
	if err := CheckSize(g.Width, g.Height+1); err != nil {
		return l.Errorf(0, "%w", err)
	}
	g.Cells = append(g.Cells, line...)
	g.Height++
	return nil
}

// At returns the character at a column and row, or outside if there is none.
func (g *Grid) At(col, row int, outside byte) byte {
	if uint(col) >= uint(g.Width) || uint(row) >= uint(g.Height) {
		return outside
	}
	return g.Cells[row*g.Width+col]
}

// Write writes header and then the rows.
func (g *Grid) Write(w io.Writer, header string) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	_, _ = out.WriteString(header)
	for row := range g.Height {
		_, _ = out.Write(g.Cells[row*g.Width:][:g.Width])
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}

// Where returns the cells of b whose characters keep accepts. It panics, in the
// name of pkg, if b and g differ in size.
func Where[C comparable](b *board.Board[C], g *Grid, pkg string, keep func(char byte) bool) *board.Set[C] {
	g.MustFit(b.Bounds(), pkg)
	var kept [256]bool
	for char := range kept {
		kept[char] = keep(byte(char))
	}
	return raster.Where(b, func(x, y int) bool { return kept[g.Cells[y*g.Width+x]] })
}

// MustFit panics, in the name of pkg, unless bounds are the size of g.
func (g *Grid) MustFit(bounds image.Rectangle, pkg string) {
	if bounds.Dx() != g.Width || bounds.Dy() != g.Height {
		panic(fmt.Sprintf("%s: the board is %d×%d, but the map is %d×%d", pkg, bounds.Dx(), bounds.Dy(), g.Width, g.Height))
	}
}
