package textmap

import (
	"bytes"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/textfile"
)

// strokes are what a picture has for thin walls.
const strokes = `|-/\_`

// A page is the cells of a file, and where each stands in the text.
type page struct {
	symbols   *symbols
	separator string // between the values of a grid of values, or empty
	spaces    bool   // whether a space is a cell

	cells  []byte
	rows   []row // just the first, while all are alike and on successive lines
	height int
	widest int
	pitch  int // characters from one cell to the next, or 0 until a row has two

	strokes     map[image.Point]bool // by character and line
	strayStroke error                // for the first of them, should the page be no picture
}

// A row is a line with cells on it.
type row struct {
	line   int32
	indent int32 // of its first cell
	end    int32 // in page.cells
}

// newPage tells from the first row how cells are separated.
func newPage(s *symbols, first []byte) *page {
	p := &page{symbols: s, strokes: map[image.Point]bool{}}
	for _, separator := range ",;\t" {
		if bytes.ContainsRune(first, separator) && !s.names(separator) {
			p.separator = string(separator)
			return p
		}
	}
	p.spaces = s.names(' ')
	if words := strings.Fields(string(first)); !s.costs && !p.spaces && len(words) > 1 && isNumber(words[0]) {
		p.separator = " "
	}
	return p
}

func (p *page) add(l *textfile.Lines) (err error) {
	start, indent := len(p.cells), 0
	if p.separator != "" {
		err = p.addValues(l)
	} else {
		indent, err = p.addCharacters(l)
	}
	if err != nil || len(p.cells) == start {
		return err
	}
	if p.height > 0 && len(p.cells)-start != p.widest && p.separator == "" && p.holdsValues(l.Text()) {
		return l.Errorf(0, "this row has separated values, but line %d does not: is that a heading?", p.rows[0].line)
	}
	p.widest = max(p.widest, len(p.cells)-start)
	if err := textfile.CheckSize(p.widest, p.height+1); err != nil {
		return l.Errorf(0, "%w", err)
	}
	next := row{int32(l.Number()), int32(indent), int32(len(p.cells))}
	if len(p.rows) != 1 || next != p.likeFirst(p.height) {
		p.listRows()
		p.rows = append(p.rows, next)
	}
	p.height++
	return nil
}

var valuesLine = regexp.MustCompile(`^(?:\s*"?(?:-?[\d.]+|[^,;])"?\s*[,;])+\s*"?(?:-?[\d.]+|[^,;])"?\s*[,;]*$`)

// holdsValues reports whether a line of characters looks like a row of CSV.
func (p *page) holdsValues(line []byte) bool {
	i := bytes.IndexAny(line, ",;")
	return i >= 0 && !p.symbols.names(rune(line[i])) && valuesLine.Match(line)
}

// likeFirst returns what row i is if no row differs from the first.
func (p *page) likeFirst(i int) row {
	first := p.rows[0]
	return row{first.line + int32(i), first.indent, first.end * int32(i+1)}
}

// listRows fills in the rows that were left out for being alike.
func (p *page) listRows() {
	for i := len(p.rows); i < p.height; i++ {
		p.rows = append(p.rows, p.likeFirst(i))
	}
}

func (p *page) addValues(l *textfile.Lines) error {
	line, indent := l.Raw()
	if p.separator != "\t" {
		line, indent = l.Text(), 0
	}
	if p.symbols.of(nil) == 0 { // then gaps are only what a spreadsheet or an export leaves at the ends
		line = bytes.TrimRight(line, p.separator+` "`)
		if len(line) == 0 {
			return nil
		}
	}
	at := -indent
	for field := range bytes.SplitSeq(line, []byte(p.separator)) {
		if value := bytes.Trim(field, ` "`); len(value) > 0 || p.separator != " " {
			char := p.symbols.of(value)
			if char == 0 {
				return unknown(l, at, fmt.Sprintf("%.20q", value))
			}
			p.cells = append(p.cells, char)
		}
		at += len(field) + 1
	}
	return nil
}

// addCharacters returns how far in the line's first cell is.
func (p *page) addCharacters(l *textfile.Lines) (first int, err error) {
	line, indent := l.Raw()
	first, last, column := -1, -1, -1
	p.cells = slices.Grow(p.cells, len(line))
	for i, size := 0, 0; i < len(line); i += size {
		r := rune(line[i])
		if size, column = 1, column+1; r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(line[i:])
		}
		if r != wall && r != floor && p.skips(r, image.Pt(column, l.Number())) {
			if len(p.strokes) > 0 && p.strayStroke == nil {
				p.strayStroke = unknown(l, i-indent, strconv.QuoteRune(r))
			}
			if len(p.strokes) > board.MaxCells/4 {
				return 0, l.Errorf(i-indent, "the picture is over the limit of %d thin walls", board.MaxCells/4)
			}
			continue
		}
		char := p.symbols.of(line[i : i+size])
		switch {
		case char == 0:
			return 0, unknown(l, i-indent, strconv.QuoteRune(r))
		case first < 0:
			first = column
		case p.pitch == 0:
			p.pitch = column - last
		case column-last != p.pitch:
			if p.strayStroke != nil && min(p.pitch, column-last) < picturePitch {
				return 0, p.strayStroke
			}
			return 0, l.Errorf(i-indent, "the cells are not evenly spaced; if a space is a cell, %w", ErrLegend)
		}
		p.cells, last = append(p.cells, char), column
	}
	return first, nil
}

// skips reports whether a character is no cell, and notes it if it is a thin wall.
func (p *page) skips(r rune, at image.Point) bool {
	switch {
	case '0' <= r && r <= '9':
		return false
	case unicode.IsSpace(r):
		return !p.spaces
	case strings.ContainsRune(strokes, r) && len(p.symbols.named) == 0:
		p.strokes[at] = true
		return true
	}
	return false
}

func unknown(l *textfile.Lines, offset int, symbol string) error {
	return l.Errorf(offset, "%s is not a wall (#) or floor (. or a cost from 1 to 9): %w", symbol, ErrLegend)
}

func (p *page) cellsOf(i int) []byte {
	if i == 0 {
		return p.cells[:p.rows[0].end]
	}
	return p.cells[p.rows[i-1].end:p.rows[i].end]
}
