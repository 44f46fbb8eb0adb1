package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"
	"unicode/utf16"
)

// A jsonWriter streams JSON, since a list can hold millions of cells. It puts in the commas.
type jsonWriter struct {
	out     *bufio.Writer
	follows bool // whether the next item needs a comma
	err     error
}

// writeJSON writes an object on a line.
func writeJSON(w io.Writer, fields func(*jsonWriter)) error {
	j := &jsonWriter{out: bufio.NewWriterSize(w, 64<<10)}
	j.object(fields)
	j.put([]byte{'\n'}, true)
	if j.err != nil {
		return j.err
	}
	return j.out.Flush()
}

// item returns the start of the next item, for put.
func (j *jsonWriter) item() []byte {
	if j.follows {
		return append(j.out.AvailableBuffer(), ',')
	}
	return j.out.AvailableBuffer()
}

func (j *jsonWriter) put(text []byte, complete bool) {
	if _, err := j.out.Write(text); err != nil {
		j.err = err
	}
	j.follows = complete
}

func (j *jsonWriter) nest(opening, closing byte, items func(*jsonWriter)) {
	j.put(append(j.item(), opening), false)
	items(j)
	j.put(append(j.out.AvailableBuffer(), closing), true)
}

func (j *jsonWriter) object(fields func(*jsonWriter)) { j.nest('{', '}', fields) }
func (j *jsonWriter) list(items func(*jsonWriter))    { j.nest('[', ']', items) }

// key starts a field. Its name needs no escaping.
func (j *jsonWriter) key(name string) { j.put(append(j.item(), `"`+name+`":`...), false) }

// field writes a small value with encoding/json, which leaves some of a terminal's controls unescaped.
func (j *jsonWriter) field(name string, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		j.err = err
	}
	j.key(name)
	j.put([]byte(escapeControls(string(text), jsonEscape)), true)
}

func jsonEscape(r rune) (text string) {
	for _, unit := range utf16.AppendRune(nil, r) {
		text += fmt.Sprintf(`\u%04x`, unit)
	}
	return text
}

// startCell returns an item as far as "[COL,ROW".
func (j *jsonWriter) startCell(p position) []byte {
	return p.appendTo(append(j.item(), '['))
}

func (g *grid[C]) writeCells(j *jsonWriter, cells iter.Seq[C]) {
	j.list(func(j *jsonWriter) {
		for c := range cells {
			j.put(append(j.startCell(g.position(c)), ']'), true)
		}
	})
}

func (g *grid[C]) writeCosts(j *jsonWriter, costs iter.Seq2[C, float64]) {
	j.list(func(j *jsonWriter) {
		for c, cost := range costs {
			j.put(append(appendCost(append(j.startCell(g.position(c)), ','), cost), ']'), true)
		}
	})
}

func appendCost(text []byte, cost float64) []byte {
	if whole := int64(cost); float64(whole) == cost { // several times quicker
		return strconv.AppendInt(text, whole, 10)
	}
	return strconv.AppendFloat(text, cost, 'f', -1, 64)
}
