package tiled_test

import (
	"encoding/json"
	"image"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/corpus"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/tiled"
)

type expectedMap struct {
	Orientation                          tiled.Orientation
	StaggerAxis, StaggerIndex            string
	HexSideLength                        int
	Width, Height, TileWidth, TileHeight int
	Infinite                             bool
	FirstGIDs                            []tiled.GID

	Chunks       struct{ X, Y, Width, Height int } `json:"chunk_bounds"`
	Layers       []expectedLayer                   `json:"tile_layers"`
	ObjectLayers []expectedLayer                   `json:"object_layers"`
}

type expectedLayer struct {
	Name     string
	Groups   []string
	Objects  int
	NonEmpty int            `json:"non_empty"`
	Sum      int            `json:"gid_sum"`
	Flags    map[string]int `json:"flag_counts"`
	Samples  []struct {
		X, Y int
		GID  tiled.GID
		Raw  uint32
	}
}

func TestRealMapsMatchAnIndependentDecode(t *testing.T) {
	dir := corpus.Dir(t, "tiled")
	var expected struct{ Maps map[string]expectedMap }
	if err := json.Unmarshal(must(os.ReadFile(dir+"/expected.json")), &expected); err != nil || len(expected.Maps) == 0 {
		t.Fatal("no expectations", err)
	}
	for name, want := range expected.Maps {
		t.Run(name, func(t *testing.T) {
			m, err := tiled.Load(os.DirFS(dir), name)
			if err != nil {
				t.Fatal(err)
			}
			checkHeader(t, m, want)
			if m.Orientation == tiled.Hexagonal {
				checkLayers(t, m, must(m.Hexes()), want)
			} else {
				checkLayers(t, m, must(m.Squares(square.Four)), want)
			}
		})
	}
}

func checkHeader(t *testing.T, m *tiled.Map, want expectedMap) {
	bounds := image.Rect(0, 0, want.Width, want.Height)
	if c := want.Chunks; want.Infinite {
		bounds = image.Rect(c.X, c.Y, c.X+c.Width, c.Y+c.Height)
	}
	equal(t, "header", []any{m.Orientation, m.Infinite, m.Bounds, m.TileSize},
		[]any{want.Orientation, want.Infinite, bounds, image.Pt(want.TileWidth, want.TileHeight)})
	if m.Orientation == tiled.Hexagonal || m.Orientation == tiled.Staggered {
		equal(t, "stagger", staggerNames[m.Stagger], [2]string{want.StaggerAxis, want.StaggerIndex})
	}
	if m.Orientation == tiled.Hexagonal {
		equal(t, "side", m.HexSide, want.HexSideLength)
	}
	if !slices.EqualFunc(m.Tilesets, want.FirstGIDs, func(s *tiled.Tileset, first tiled.GID) bool { return s.FirstGID == first }) {
		t.Errorf("the tilesets do not start at %v", want.FirstGIDs)
	}
}

var staggerNames = map[hex.Stagger][2]string{
	hex.OddR: {"y", "odd"}, hex.EvenR: {"y", "even"}, hex.OddQ: {"x", "odd"}, hex.EvenQ: {"x", "even"},
}

func checkLayers[C comparable](t *testing.T, m *tiled.Map, grid *tiled.Grid[C], want expectedMap) {
	if len(m.Layers) != len(want.Layers) || len(m.ObjectLayers) != len(want.ObjectLayers) {
		t.Fatalf("%d tile and %d object layers, want %d and %d", len(m.Layers), len(m.ObjectLayers), len(want.Layers), len(want.ObjectLayers))
	}
	for i, w := range want.ObjectLayers {
		l := m.ObjectLayers[i]
		equal(t, "objects", []any{l.Name, append([]string{}, l.Groups...), len(l.Objects)}, []any{w.Name, w.Groups, w.Objects})
	}
	bits := map[string]tiled.Flags{"horizontal": 1 << 31, "vertical": 1 << 30, "diagonal_or_hex60": 1 << 29, "hex120": 1 << 28}
	for i, w := range want.Layers {
		l := m.Layers[i]
		tiles, sum, uncounted := grid.Tiles(l), 0, maps.Clone(w.Flags)
		for c, gid := range tiles.All() {
			sum += int(gid)
			col, row, _ := grid.Position(c)
			_, flags := l.At(col, row)
			for name, bit := range bits {
				uncounted[name] -= int(flags & bit / bit)
			}
		}
		equal(t, "layer", []any{l.Name, append([]string{}, l.Groups...), len(maps.Collect(l.All())), sum}, []any{w.Name, w.Groups, w.NonEmpty, w.Sum})
		equal(t, "flags not counted", slices.Collect(maps.Values(uncounted)), []int{0, 0, 0, 0})
		for _, s := range w.Samples {
			gid, flags := l.At(s.X, s.Y)
			c, _ := grid.Cell(s.X, s.Y)
			equal(t, "sample", []any{tiles.At(c), uint32(gid) | uint32(flags)}, []any{s.GID, s.Raw})
		}
	}
	if _, err := grid.Terrain(tiled.Walls{}, -1); err != nil {
		t.Error(err)
	}
}
