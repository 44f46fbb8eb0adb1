package limits

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/ldtk"
	"github.com/boardwalk/boardwalk/movingai"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/textmap"
	"github.com/boardwalk/boardwalk/tiled"
)

const (
	endless     = math.MaxInt32
	textBytes   = 128 << 20
	editorBytes = 256 << 20
)

// A loop reads its text over and over.
type loop struct {
	text string
	at   int
}

func (l *loop) Read(p []byte) (int, error) {
	n := copy(p, l.text[l.at:])
	l.at = (l.at + n) % len(l.text)
	return n, nil
}

// file returns head, n times body and then tail, without ever holding it all.
func file(head, body string, n int, tail string) io.Reader {
	middle := io.LimitReader(&loop{text: strings.Repeat(body, 1+4096/len(body))}, int64(n)*int64(len(body)))
	return io.MultiReader(strings.NewReader(head), middle, strings.NewReader(tail))
}

func textOf(width, height int) error {
	m := must(textmap.Read(file("", strings.Repeat(".", width)+"\r\n", height, "")))
	return expect([2]int{m.Width(), m.Height()}, [2]int{width, height})
}

const query = "0\ta.map\t9\t9\t0\t0\t1\t1\t1.41421356\n"

var textTrials = []trial{
	{"the largest text map", 150, "", func() error { return textOf(4096, 4096) }},
	{"the widest text map", 150, "", func() error { return textOf(board.MaxCells, 1) }},
	{"the tallest text map", 150, "", func() error { return textOf(1, board.MaxCells) }},
	{"endless blank lines", 64, "over the limit of 134217728 bytes", func() error {
		return errorOf(textmap.Read(file(".\n", strings.Repeat(" ", 99)+"\n", endless, "")))
	}},
	{"the largest Moving AI map", 150, "", func() error {
		m := must(movingai.Read(file("type octile\nheight 4096\nwidth 4096\nmap\n", strings.Repeat(".", 4096)+"\n", 4096, "")))
		return expect(m.At(4095, 4095).Open(), true)
	}},
	{"the longest scenario", 2500, "", func() error {
		const n = textBytes/len(query) - 1
		return expect(len(must(movingai.ReadScenario(file("version 1\n", query, n, "")))), n)
	}},
	{"an endless scenario", 2500, "over the limit of 134217728 bytes", func() error {
		return errorOf(movingai.ReadScenario(file("version 1\n", query, endless, "")))
	}},
}

// tmx reads a Tiled map with some attributes, whose content is as for file.
func tmx(attributes, head, body string, n int, tail string) (*tiled.Map, error) {
	return tiled.Read(file(`<map tilewidth="8" tileheight="8" `+attributes+">"+head, body, n, tail+"</map>"), "a.tmx")
}

const tiny = `orientation="orthogonal" width="1" height="1"`

func layers(orientation string, width, height, n int) (*tiled.Map, error) {
	var packed bytes.Buffer
	w := must(zlib.NewWriterLevel(&packed, zlib.BestSpeed))
	must(io.Copy(w, file("", "\x00", 4*width*height, "")))
	must(0, w.Close())
	size := fmt.Sprintf(`width="%d" height="%d"`, width, height)
	layer := `<layer ` + size + `><data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `</data></layer>`
	return tmx(orientation+" "+size, "", layer, n, "")
}

func staggered(width, height int) error {
	return errorOf(must(layers(`orientation="staggered" staggeraxis="y" staggerindex="odd"`, width, height, 1)).Squares(square.Four))
}

func chunkAt(x int64) error {
	chunk := fmt.Sprintf(`<chunk x="%d" y="%d" width="1" height="1">0</chunk>`, x, -x)
	return errorOf(tmx(tiny+` infinite="1"`, `<layer><data encoding="csv">`, chunk, 1, `</data></layer>`))
}

func groups(depth int) error {
	return errorOf(tmx(tiny, "", "<group>", depth, strings.Repeat("</group>", depth)))
}

// heirs reads n objects that each merge a property of their own with 1023 of their tile's.
func heirs(n int) error {
	var properties strings.Builder
	for i := range 1023 {
		fmt.Fprintf(&properties, `<property name="p%d" value=""/>`, i)
	}
	tileset := `<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1"><tile id="0"><properties>` + properties.String() + `</properties></tile></tileset>`
	object := `<object gid="1"><properties><property name="own" value=""/></properties></object>`
	return errorOf(tmx(tiny, tileset+"<objectgroup>", object, n, "</objectgroup>"))
}

var editorTrials = []trial{
	{"the most cells of Tiled layers", 400, "", func() error {
		return expect(len(must(layers(`orientation="orthogonal"`, 4096, 4096, 4)).Layers), 4)
	}},
	{"far more cells of Tiled layers", 64, "together are over the limit", func() error {
		return errorOf(layers(`orientation="orthogonal"`, 4096, 4096, 100))
	}},
	{"the largest staggered map", 100, "", func() error { return staggered(5780, 20) }},
	{"a far larger staggered map", 32, "over the limit", func() error { return staggered(100_000, 2) }},
	{"the farthest chunk", 1, "", func() error { return chunkAt(1 << 26) }},
	{"a far farther chunk", 1, "too far out", func() error { return chunkAt(1 << 62) }},
	{"the deepest groups", 1, "", func() error { return groups(100) }},
	{"far deeper groups", 100, "exceeded max depth", func() error { return groups(1_000_000) }},
	{"the most inherited properties", 600, "", func() error { return heirs(1 << 11) }},
	{"far more inherited properties", 800, "over the limit of 2097152", func() error { return heirs(1 << 16) }},
	{"the longest Tiled file", 1400, "", func() error { return errorOf(tmx(tiny, "", " ", editorBytes-100, "")) }},
	{"an endless Tiled file", 800, "over the limit of 268435456 bytes", func() error { return errorOf(tmx(tiny, "", " ", endless, "")) }},
	{"the largest LDtk layer", 250, "", func() error {
		const head = `{"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1}]}, "levels": [{"identifier": "A", "layerInstances": [
			{"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 4096, "__cHei": 4096, "intGridCsv": [`
		p := must(ldtk.Read(file(head, "0,", board.MaxCells-1, "7]}]}]}"), "a.ldtk"))
		return expect(p.Levels[0].Layers[0].At(4095, 4095), 7)
	}},
	{"an endless LDtk file", 800, "over the limit of 268435456 bytes", func() error {
		return errorOf(ldtk.Read(file(`{"levels": [`, "{},", endless, ""), "a.ldtk"))
	}},
}
