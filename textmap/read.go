package textmap

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/textfile"
	"github.com/boardwalk/boardwalk/square"
)

// Read reads a map. Errors give the line and column.
func Read(r io.Reader) (*Map, error) { return Legend{}.Read(r) }

// Parse is [Read] for a string.
func Parse(text string) (*Map, error) { return Read(strings.NewReader(text)) }

// Read reads a map by this legend, which overrules the file's own.
func (l Legend) Read(r io.Reader) (*Map, error) {
	in := reader{lines: textfile.NewLines(r), given: l}
	if err := in.read(); err != nil {
		return nil, fmt.Errorf("textmap: %w", err)
	}
	m := in.m // which keeps no more of the reader alive
	return &m, nil
}

// A reader sorts a file's lines into settings, rows and a caption.
type reader struct {
	lines      *textfile.Lines
	own, given Legend
	page       *page // nil before the first row
	m          Map
}

var (
	settingLine = regexp.MustCompile(`^([A-Za-z]{4,})\s*:\s*`)
	captionLine = regexp.MustCompile(`\b[a-z]{2,} .*\.$`)
	fenceLine   = regexp.MustCompile("^`{3,}\\s*[\\w-]*$")
)

// longestProse spares the rows of a large map from being matched as prose.
const longestProse = 400

func (r *reader) read() error {
	previous, captioned, fences := 0, false, 0
	for r.lines.Next() {
		text, err := r.lines.Text(), error(nil)
		afterBlank := r.lines.Number() > previous+1
		previous = r.lines.Number()
		switch {
		case bytes.IndexByte(text, ':') > 0 && settingLine.Match(text):
			err = r.setting(text)
		case text[0] == '`' && fenceLine.Match(text) && !r.own.has("`") && !r.given.has("`"):
			if fences++; fences == 1 && r.page != nil {
				err = r.lines.Errorf(0, "there is a row before the code fence")
			}
		case r.page != nil && (afterBlank || captioned) && len(text) <= longestProse && captionLine.Match(text):
			captioned = true
		case captioned:
			err = r.lines.Errorf(0, "there is another row after the caption")
		case fences > 1:
			err = r.lines.Errorf(0, "there is another row after the code fence")
		default:
			err = r.row()
		}
		if err != nil {
			return err
		}
	}
	if r.lines.Err() != nil || r.page == nil {
		return r.lines.Missing("the first row")
	}
	if r.page.height == 0 {
		return cmp.Or(r.page.strayStroke, r.lines.Missing("the first row"))
	}
	if err := r.page.arrange(&r.m); err != nil {
		return err
	}
	return r.check()
}

func (r *reader) row() error {
	if r.page == nil {
		symbols, err := newSymbols(r.own, r.given)
		if err != nil {
			return err
		}
		r.page = newPage(symbols, r.lines.Text())
	}
	return r.page.add(r.lines)
}

var wraps = map[string][2]bool{"x": {true, false}, "y": {false, true}, "xy": {true, true}}

func (r *reader) setting(text []byte) error {
	match := settingLine.FindSubmatch(text)
	at, value := len(match[0]), string(text[len(match[0]):])
	words := strings.Fields(value)
	switch key := strings.ToLower(string(match[1])); key {
	case "lattice":
		if !r.m.setLattice(value) {
			return r.lines.Errorf(at, "the lattice %.40q is not four, eight, diagonal, odd-r, even-r, odd-q or even-q", value)
		}
	case "wrap":
		axes, ok := wraps[strings.ToLower(value)]
		if !ok {
			return r.lines.Errorf(at, "the wrap %.40q is not x, y or xy", value)
		}
		r.m.wrapX, r.m.wrapY = axes[0], axes[1]
	case "edge":
		cells, ok := parsePoints(words)
		if !ok || len(cells) != 2 {
			return r.lines.Errorf(at, "the edge %.40q is not two cells, such as 2,1 3,1", value)
		}
		r.m.edges = append(r.m.edges, [2]image.Point(cells))
	case "mark":
		glyph, size := utf8.DecodeRuneInString(value)
		cells, ok := parsePoints(strings.Fields(value[size:]))
		if !ok || len(cells) != 1 || !isGlyph(glyph) {
			return r.lines.Errorf(at, "the mark %.40q is not a character and a cell, such as S 2,1", value)
		}
		r.m.marks = append(r.m.marks, Mark[image.Point]{cells[0], glyph})
	case "walls", "floor":
		if r.page != nil {
			return r.lines.Errorf(0, "the legend must be above the rows")
		}
		r.own.add(key == "walls", words)
	case "shown":
		return r.lines.Errorf(0, "this picture is cropped or scaled, so it is not the map")
	default:
		return r.lines.Errorf(0, "%.40q is not one of lattice, wrap, edge, mark, walls and floor", match[1])
	}
	return nil
}

func (l *Legend) add(walls bool, words []string) {
	for _, word := range words {
		if strings.EqualFold(word, "space") {
			word = " "
		}
		if walls {
			l.Walls = append(l.Walls, word)
		} else {
			l.Floor = append(l.Floor, word)
		}
	}
}

func (l Legend) has(char string) bool {
	return strings.Contains(strings.Join(slices.Concat(l.Walls, l.Floor), ""), char)
}

func (m *Map) setLattice(name string) (ok bool) {
	m.stagger, m.moves = new(hex.Stagger), new(square.Adjacency)
	if m.stagger.UnmarshalText([]byte(name)) == nil {
		m.moves = nil
		return true
	}
	m.stagger = nil
	return m.moves.UnmarshalText([]byte(name)) == nil
}

func parsePoints(words []string) (points []image.Point, ok bool) {
	for _, word := range words {
		var c square.Coord
		if c.UnmarshalText([]byte(word)) != nil {
			return nil, false
		}
		points = append(points, image.Point(c))
	}
	return points, true
}

// check looks at what only the whole map shows.
func (r *reader) check() error {
	for _, mark := range r.m.marks {
		if !mark.Cell.In(image.Rect(0, 0, r.m.Width(), r.m.Height())) {
			return fmt.Errorf("the mark %c at %s is off the map of %d×%d", mark.Glyph, pointText(mark.Cell), r.m.Width(), r.m.Height())
		}
	}
	cells := r.m.grid.Cells
	if len(r.page.symbols.named) == 0 && bytes.IndexByte(cells, wall) < 0 {
		if i := bytes.IndexAny(cells, "1*o"); i >= 0 {
			r.m.warnings = append(r.m.warnings, fmt.Sprintf(`No cell is a wall, since %c is floor. If it is a wall, give a legend, such as the line "walls: %[1]c" above the rows.`, cells[i]))
		}
	}
	return nil
}
