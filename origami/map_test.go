package origami_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/origami"
)

func drawSeed(t *rapid.T) origami.Felt {
	return must(origami.NewFelt(new(big.Int).SetUint64(rapid.Uint64().Draw(t, "seed"))))
}

func drawSize(t *rapid.T) (w, h int) {
	w = rapid.SampledFrom([]int{17, 7, 10, 3, 4, 5, 25, 64, 65, 83}).Draw(t, "width")
	return w, origami.MaxTiles/w - rapid.IntRange(0, origami.MaxTiles/w-3).Draw(t, "rows short")
}

func bitmapOf(tiles ...int) origami.Felt {
	n := new(big.Int)
	for _, tile := range tiles {
		n.SetBit(n, tile, 1)
	}
	return must(origami.NewFelt(n))
}

// drawBitmap leaves out about one tile in every few, on the outer ring as elsewhere.
func drawBitmap(t *rapid.T, tiles int) origami.Felt {
	every := rapid.IntRange(2, 6).Draw(t, "every")
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "bits"), 0))
	var open []int
	for tile := range tiles {
		if r.IntN(every) > 0 {
			open = append(open, tile)
		}
	}
	return bitmapOf(open...)
}

func drawMap(t *rapid.T) *origami.Map {
	w, h := drawSize(t)
	return must(origami.New(drawBitmap(t, w*h), w, h, drawSeed(t)))
}

// neighbor is the table in origami_hexmap's manual.
func neighbor(m *origami.Map, tile int, d origami.Direction) (int, bool) {
	x, y := tile%m.Width(), tile/m.Width()
	x, y = x+[2][6]int{{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}}[y%2][d], y+[6]int{0, 1, 1, 0, -1, -1}[d]
	if x < 0 || y < 0 || x >= m.Width() || y >= m.Height() {
		return 0, false
	}
	return y*m.Width() + x, true
}

func TestCompass(t *testing.T) {
	m := must(origami.NewEmpty(5, 6, seed))
	for d, name := range []string{"east", "north-east", "north-west", "west", "south-west", "south-east"} {
		d := origami.Direction(d)
		if d.String() != name || origami.DirectionOf(d.Dir()) != d {
			t.Errorf("%s is named %v, and comes back as %v", name, d, origami.DirectionOf(d.Dir()))
		}
		for tile := range 30 {
			got, ok := m.Neighbor(tile, d)
			if want, wantOK := neighbor(m, tile, d); got != want || ok != wantOK || ok && must(m.HexDistance(tile, got)) != 1 {
				t.Errorf("%v of %d is %d, %v; want %d, %v", d, tile, got, ok, want, wantOK)
			}
		}
		for _, tile := range []int{-1, 30, math.MaxInt} {
			if _, ok := m.Neighbor(tile, d); ok || m.IsWalkable(tile) {
				t.Errorf("tile %d is on the board", tile)
			}
		}
	}
}

func TestSetsAndBitmaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t)
		want := must(board.Hexes(m.Width(), m.Height(), hex.OddR)).Where(func(c hex.Coord) bool {
			o := hex.OddR.Offset(c)
			return m.IsWalkable(o.Row*m.Width() + o.Col)
		})
		if got := must(m.Set(m.Grid())); !got.Equal(want) || must(m.Bitmap(want)) != m.Grid() {
			t.Fatalf("got %v for\n%v", got, m)
		}
	})
}

func TestMazesAreTrees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := drawSize(t)
		order := rapid.IntRange(0, 1).Draw(t, "order")
		if w <= 4 {
			order = 0 // carries spoil the clearance
		}
		m, ends := must(origami.NewMaze(w, h, order, drawSeed(t))), 0
		open := must(m.Set(m.Grid()))
		for c := range open.All() {
			ends += open.And(m.Board().Ring(c, 1)).Len()
		}
		if ends/2 != open.Len()-1 || !open.Connected() {
			t.Fatalf("not a tree:\n%v", m)
		}
	})
}

func TestEveryEntranceConnects(t *testing.T) {
	for _, h := range []int{13, 14} {
		for entrance := range 17 * h {
			if x, y := entrance%17, entrance/17; (x%16 == 0) == (y%(h-1) == 0) {
				continue
			}
			corridor := must(origami.New(room, 17, h, seed))
			maze := corridor.Clone()
			must(0, corridor.OpenWithCorridor(entrance, 0))
			must(0, maze.OpenWithMaze(entrance, 0))
			short, long := must(maze.Set(corridor.Grid())), must(maze.Set(maze.Grid()))
			if !corridor.IsWalkable(entrance) || !short.Connected() || !long.Connected() || short.AndNot(long).Len() > 0 {
				t.Errorf("from %d:\n%v\n%v", entrance, corridor, maze)
			}
		}
	}
}

// These come from a second implementation, not from Cairo.
func TestFewObjectsArePicked(t *testing.T) {
	for _, want := range []origami.Felt{bitmapOf(219), bitmapOf(44, 109, 149, 219)} {
		if got := must(onGrid(bigCave).ComputeDistribution(want.Len(), seed)); got != want {
			t.Errorf("got %v, want %v", slices.Collect(got.All()), slices.Collect(want.All()))
		}
	}
}

func TestDistributionHasItsCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t)
		count := rapid.IntRange(0, m.Grid().Len()).Draw(t, "count")
		got := must(m.ComputeDistribution(count, m.Seed()))
		if got.Len() != count || new(big.Int).AndNot(got.Big(), m.Grid().Big()).Sign() != 0 {
			t.Fatalf("got %v on %v", got, m.Grid())
		}
	})
}

func TestImpossibleMaps(t *testing.T) {
	m := onGrid(room)
	for want, err := range map[string]error{
		"size 2×9 is not from 3×3":           errOf(origami.NewEmpty(2, 9, seed)),
		"size 9×0 is not from 3×3":           errOf(origami.NewMaze(9, 0, 0, seed)),
		"size 18×14 is not from 3×3":         errOf(origami.NewCave(18, 14, 3, seed)),
		"to the limit of 251 tiles":          errOf(origami.NewEmpty(math.MaxInt, math.MaxInt, seed)),
		"bit 49 set, off the 7×7 board":      errOf(origami.New(bitmapOf(8, 49), 7, 7, seed)),
		"bit 238 set, off the 17×14 board":   errOf(m.Set(bitmapOf(238))),
		"radius 7 is not from 0 to":          errOf(origami.NewHexagon(7, seed)),
		"cave order 256 is not":              errOf(origami.NewCave(7, 7, 256, seed)),
		"maze order 2 is not":                errOf(origami.NewMaze(7, 7, 2, seed)),
		"steps 65536 is not":                 errOf(origami.NewRandomWalk(7, 7, 65536, seed)),
		"maze order -1 is not":               m.OpenWithMaze(3, -1),
		"entrance 16 is a corner":            m.OpenWithCorridor(16, 0),
		"entrance 237 is a corner":           m.OpenWithMaze(237, 0),
		"entrance 18 is not on the edge":     m.OpenWithCorridor(18, 0),
		"tile 238 is off the 17×14 board":    m.OpenWithCorridor(238, 0),
		"tile -1 is off the 17×14 board":     errOf(m.HexDistance(0, -1)),
		"7, is not from 0 to the 6 walkable": errOf(m.ComputeDistribution(7, seed)),
		"for a different board":              errOf(m.Bitmap(board.NewSet(must(board.Hexes(17, 14, hex.EvenR))))),
	} {
		wantError(t, err, want)
	}
	if m.Grid() != room {
		t.Errorf("a failed call changed the map to\n%v", m)
	}
}
