package origami_test

import (
	"testing"

	"github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
	"github.com/boardwalk/boardwalk/origami"
)

func TestMain(m *testing.M) { tilingtest.Seeded(m) }

var felt = origami.MustParseFelt

// The inputs of origami_hexmap's own tests.
var (
	seed     = felt("SEED")
	room     = felt("0x1c000e000000000000000000000000000")
	bigCave  = felt("0xff803ffc3ffe1fffcfffe3fe71e238f01cf8ce7ff93ffc001f00000")
	bigMaze  = felt("0x677a66231de40886cb5ca259d1222857642cd471450c2a9df340000")
	tinyCave = felt("0x1f3e3cf1f00")
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func onGrid(grid origami.Felt) *origami.Map { return must(origami.New(grid, 17, 14, seed)) }

func dug(dig func(*origami.Map, int, int) error, entrance, order int) *origami.Map {
	m := onGrid(room)
	return must(m, dig(m, entrance, order))
}

func TestUpstreamGrids(t *testing.T) {
	corridor, maze := (*origami.Map).OpenWithCorridor, (*origami.Map).OpenWithMaze
	for _, c := range []struct {
		name string
		m    *origami.Map
		want string
	}{
		{"cave 0", must(origami.NewCave(17, 14, 0, felt("CAVE"))), "534e7d202fd79ea60b2882c2c35799e8d42b1a665d1c2603f640000"},
		{"cave 3", must(origami.NewCave(17, 14, 3, felt("CAVE"))), "72047f833fdf1fe70f8703c7c3e3f9f9fcfdfe3e4e1fee03f200000"},
		{"cave 19×13", must(origami.NewCave(19, 13, 3, felt("CAVE"))), "33e10ffe70ffff3fe7039e60f1cf0fbde1ff3c1fe7867c6003c600000"},
		{"cave 7×7", must(origami.NewCave(7, 7, 3, felt("CAVE"))), "30c0000"},
		{"cave 0, 3×3", must(origami.NewCave(3, 3, 0, felt("2"))), "10"},
		{"cave 1, 3×3", must(origami.NewCave(3, 3, 1, felt("2"))), "0"},
		{"walk 0", must(origami.NewRandomWalk(17, 14, 0, seed)), "20000000000000000000"},
		{"walk 500", must(origami.NewRandomWalk(17, 14, 500, seed)), "7f807fe01ff007f807fc00f600fe01f600ff007fc03fc01fe000000"},
		{"walk 19×13", must(origami.NewRandomWalk(19, 13, 200, seed)), "800070000f00038000380007000170003f0007f800fc001fc0000000"},
		{"walk 7×7", must(origami.NewRandomWalk(7, 7, 50, seed)), "1c3c7c58000"},
		{"maze 0", must(origami.NewMaze(17, 14, 0, seed)), "773664660b5d8d608b0da41d32f2c0c04c8b3a4c412bb08d27c0000"},
		{"maze 1", must(origami.NewMaze(17, 14, 1, seed)), "1c003300104000302004f0038801003f00704000308007c0000"},
		{"maze 19×13", must(origami.NewMaze(19, 13, 1, seed)), "78480111c81227038800490031c08424f100e2101004e400438000000"},
		{"maze 0, 7×7", must(origami.NewMaze(7, 7, 0, seed)), "1b1a44b0d00"},
		{"maze 1, 7×7", must(origami.NewMaze(7, 7, 1, seed)), "18180c08000"},
		{"corridor", dug(corridor, 3, 0), "1c000f000060001800020001000080008"},
		{"dug maze", dug(maze, 3, 0), "bfce301c2ce394c90a85655d62cf1940604f586c521aa59ace80008"},
		{"sparse corridor", dug(corridor, 152, 1), "13c0071c000e000000000000000000000000000"},
		{"sparse dug maze", dug(maze, 152, 1), "13c0071c000e000000000000000000000000000"},
		{"hexagon", must(origami.NewHexagon(2, seed)), "e3c7cf0e00"},
	} {
		if got := c.m.Grid().String(); got != "0x"+c.want {
			t.Errorf("%s: got %s, want 0x%s\n%v", c.name, got, c.want, c.m)
		}
	}
}

func TestUpstreamDistributions(t *testing.T) {
	for _, c := range []struct {
		m     *origami.Map
		count int
		want  string
	}{
		{onGrid(bigCave), 20, "0x200000022501280000080004040080004000050202804000400000"},
		{onGrid(bigMaze), 60, "0x253046220da408068b5c225911022012402cc40144042a1d1300000"},
		{must(origami.New(tinyCave, 7, 7, seed)), 5, "0x4002421000"},
	} {
		if got := must(c.m.ComputeDistribution(c.count, seed)); got.String() != c.want {
			t.Errorf("%d objects: got %v, want %s", c.count, got, c.want)
		}
	}
}
