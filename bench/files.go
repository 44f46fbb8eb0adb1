package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/ldtk"
	"github.com/boardwalk/boardwalk/movingai"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/textmap"
	"github.com/boardwalk/boardwalk/tiled"
)

// A fileFormat is timed from the bytes of a cave to the set of its open cells.
type fileFormat struct {
	name  string
	write func(*terrain) string
	read  func(io.Reader) (*board.Set[square.Coord], error)
}

func init() {
	for _, f := range []fileFormat{
		{"text", func(t *terrain) string { return spell(t, t.rect(), "#", ".", "\n") }, readTextFile},
		{"movingai", writeMovingAIFile, readMovingAIFile},
		{"tmx-csv", writeTMX(`encoding="csv"`, func(t *terrain) string { return csvCells(t, t.rect()) }), readTiledFile},
		{"tmx-chunks", writeTMX(`encoding="csv"`, csvChunks), readTiledFile},
		{"tmx-zlib", writeTMX(`encoding="base64" compression="zlib"`, zlibCells), readTiledFile},
		{"tmx-zstd", writeTMX(`encoding="base64" compression="zstd"`, zstdCells), readTiledFile},
		{"tmj", writeTMJ, readTiledFile},
		{"ldtk", writeLDtkFile, readLDtkFile},
	} {
		for _, side := range []int{256, 1024} {
			register(row{
				name:   fmt.Sprintf("load/%s-%d", f.name, side),
				trials: func(inputs) ([]trial, error) { return []trial{f.trial(cave(side, side))}, nil },
			})
		}
	}
}

func (f fileFormat) trial(t *terrain) trial {
	file := f.write(t)
	var got *board.Set[square.Coord]
	var err error
	return trial{
		name: fmt.Sprintf("%d bytes", len(file)),
		ours: timed(1, func() { got, err = f.read(strings.NewReader(file)) }),
		check: func() error {
			if err != nil {
				return err
			}
			if want := got.Board().Where(func(c square.Coord) bool { return t.open(c.X, c.Y) }); got.Board().Bounds() != t.rect() || !got.Equal(want) {
				return fmt.Errorf("read %d open cells, not the %d written", got.Len(), want.Len())
			}
			return nil
		},
	}
}

func (t *terrain) rect() image.Rectangle { return image.Rect(0, 0, t.w, t.h) }

// spell writes part of t with the given text for each wall, floor and end of a row.
func spell(t *terrain, part image.Rectangle, wall, floor, end string) string {
	var text strings.Builder
	for row := part.Min.Y; row < part.Max.Y; row++ {
		for col := part.Min.X; col < part.Max.X; col++ {
			if t.open(col, row) {
				text.WriteString(floor)
			} else {
				text.WriteString(wall)
			}
		}
		text.WriteString(end)
	}
	return text.String()
}

// The tiles, or IntGrid values, of the editors' files.
const wallTile, floorTile = 17, 120

func csvCells(t *terrain, part image.Rectangle) string {
	return strings.TrimSuffix(spell(t, part, strconv.Itoa(wallTile)+",", strconv.Itoa(floorTile)+",", "\n"), ",\n")
}

func csvChunks(t *terrain) string {
	const side = 16
	var text strings.Builder
	for y := 0; y < t.h; y += side {
		for x := 0; x < t.w; x += side {
			fmt.Fprintf(&text, `<chunk x="%d" y="%d" width="%d" height="%[3]d">%s</chunk>`, x, y, side, csvCells(t, image.Rect(x, y, x+side, y+side)))
		}
	}
	return text.String()
}

func binaryCells(t *terrain) []byte {
	word := func(gid uint32) string { return string(binary.LittleEndian.AppendUint32(nil, gid)) }
	return []byte(spell(t, t.rect(), word(wallTile), word(floorTile), ""))
}

// zlibCells and zstdCells write to memory, and the trial's check would catch a failure.
func zlibCells(t *terrain) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(binaryCells(t))
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func zstdCells(t *terrain) string {
	w, _ := zstd.NewWriter(nil)
	return base64.StdEncoding.EncodeToString(w.EncodeAll(binaryCells(t), nil))
}

func writeTMX(attributes string, cells func(*terrain) string) func(*terrain) string {
	return func(t *terrain) string {
		return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
			<tileset firstgid="1"><tile id="%d" type="wall"/></tileset><layer><data %s>%s</data></layer></map>`,
			t.w, t.h, wallTile-1, attributes, cells(t))
	}
}

func writeTMJ(t *terrain) string {
	return fmt.Sprintf(`{"orientation": "orthogonal", "width": %d, "height": %d, "tilewidth": 16, "tileheight": 16,
		"tilesets": [{"firstgid": 1, "tiles": [{"id": %d, "type": "wall"}]}], "layers": [{"type": "tilelayer", "data": [%s]}]}`,
		t.w, t.h, wallTile-1, csvCells(t, t.rect()))
}

func writeLDtkFile(t *terrain) string {
	return fmt.Sprintf(`{"levels": [{"layerInstances": [{"__type": "IntGrid", "__cWid": %d, "__cHei": %d, "__gridSize": 16, "intGridCsv": [%s]}]}]}`,
		t.w, t.h, csvCells(t, t.rect()))
}

func writeMovingAIFile(t *terrain) string {
	return fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s", t.h, t.w, spell(t, t.rect(), "@", ".", "\n"))
}

func readTextFile(r io.Reader) (*board.Set[square.Coord], error) {
	m, err := textmap.Read(r)
	if err != nil {
		return nil, err
	}
	b, err := board.Squares(m.Width(), m.Height(), square.Four)
	if err != nil {
		return nil, err
	}
	return textmap.Open(b, m), nil
}

func readMovingAIFile(r io.Reader) (*board.Set[square.Coord], error) {
	m, err := movingai.Read(r)
	if err != nil {
		return nil, err
	}
	b, err := board.Squares(m.Width(), m.Height(), square.Eight)
	if err != nil {
		return nil, err
	}
	return movingai.Open(b, m), nil
}

func readTiledFile(r io.Reader) (*board.Set[square.Coord], error) {
	m, err := tiled.Read(r, "cave")
	if err != nil {
		return nil, err
	}
	grid, err := m.Squares(square.Four)
	if err != nil {
		return nil, err
	}
	land, err := grid.Terrain(tiled.Walls{}, route.Blocked)
	if err != nil {
		return nil, err
	}
	return land.Open, nil
}

func readLDtkFile(r io.Reader) (*board.Set[square.Coord], error) {
	project, err := ldtk.Read(r, "cave")
	if err != nil {
		return nil, err
	}
	grid, err := project.Levels[0].Layers[0].Squares(square.Four)
	if err != nil {
		return nil, err
	}
	return grid.Open(wallTile), nil
}
