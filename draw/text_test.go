package draw

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
	"github.com/boardwalk/boardwalk/square"
)

func TestMain(m *testing.M) { tilingtest.Seeded(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func cell[C comparable](b *board.Board[C], col, row int) C {
	c, _ := b.Cell(col, row)
	return c
}

func wantText[C comparable](t *testing.T, s *Scene[C], want string) {
	t.Helper()
	if got := "\n" + s.String(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestTextOfEachStagger(t *testing.T) {
	for stagger, want := range map[hex.Stagger]string{
		hex.OddR: `
. ↘ ↙
 → . ←
. ↗ ↖
`, hex.EvenR: `
 ↘ ↙ .
→ . ←
 ↗ ↖ .
`, hex.OddQ: `
.   .
  ↓
↘   ↙
  .
↗   ↖
  ↑
`, hex.EvenQ: `
  ↓
↘   ↙
  .
↗   ↖
  ↑
.   .
`} {
		b := must(board.Hexes(3, 3, stagger))
		s, middle := New(b), cell(b, 1, 1)
		s.Arrows(func(c hex.Coord) (hex.Coord, bool) { return middle, c.Distance(middle) <= 1 }, Note)
		wantText(t, s, want)
	}
}

func TestTextOfHexWalls(t *testing.T) {
	for stagger, want := range map[hex.Stagger]string{
		hex.OddR: `
 / \
| . | .
 \ /
`, hex.OddQ: `
  _
/ . \
\ _ / .
`} {
		b := must(board.Hexes(2, 1, stagger))
		s := New(b)
		s.Walls(board.NewSet(b, hex.Coord{}).Boundary(), Wall)
		wantText(t, s, want)
	}
}

func TestTextAcrossASeam(t *testing.T) {
	b := must(board.Squares(3, 1, square.Four, board.WrapX()))
	s, seam := New(b), board.NewEdges(b)
	seam.Add(cell(b, 0, 0), cell(b, 2, 0))
	s.Walls(seam, Wall)
	s.Arrows(func(c square.Coord) (square.Coord, bool) { return square.Coord{X: c.X + 1}, true }, Note)
	wantText(t, s, "\n| →   →   → |\n")
}

func TestTextLayers(t *testing.T) {
	b := must(board.Hexagon(2, hex.OddR))
	s := New(b)
	s.Path([]hex.Coord{{}, {Q: 99}}, Route)
	s.Mark(hex.Coord{Q: 99}, Goal)
	s.Terrain(func(hex.Coord) Ink { return Ground(3) })
	s.Outline(b.Within(hex.Coord{}, 2), Reach)
	s.Fill(b.Within(hex.Coord{}, 1), Light)
	s.Fill(nil, Rock)
	s.Outline(&board.Set[hex.Coord]{}, Rock)
	s.Walls(nil, Wall)
	wantText(t, s, `
  o o o
 o 3 3 o
o 3 * 3 o
 o 3 3 o
  o o o
`)
}

func TestHeat(t *testing.T) {
	for want, values := range map[string][]float64{
		"0 2 5 9": {10, 12, 15, 20},
		"0 0":     {7, 7},
		". 0 . 9": {math.NaN(), -1, math.Inf(1), 0},
		"0 5 9":   {-math.MaxFloat64, 0, math.MaxFloat64},
	} {
		b := must(board.Squares(len(values), 1, square.Four))
		s := New(b)
		s.Heat(board.MapOf(b, func(c square.Coord) float64 { return values[c.X] }).All())
		wantText(t, s, "\n"+want+"\n")
	}
}

func TestLabelsLineUpAndStayText(t *testing.T) {
	for label, want := range map[string]string{
		"100":               "\n100 .\n.   .\n",
		"城":                 "\n城  .\n.   .\n",
		"\x1b\n\xff":        "\n\ufffd\ufffd\ufffd .\n.   .\n",
		"the old windmills": "\nthe old win…  .\n.             .\n",
	} {
		s := New(must(board.Squares(2, 2, square.Four)))
		s.Labels(func(c square.Coord) string { return map[square.Coord]string{{}: label}[c] })
		wantText(t, s, want)
	}
}

func rooms() *Scene[string] {
	b := must(board.Graph([]board.Link[string]{{From: "hall", To: "<den>", TwoWay: true}, {From: "hall", To: "pit\a"}}))
	s, door := New(b), board.NewEdges(b)
	door.Add("hall", "<den>")
	s.Walls(door, Wall)
	s.Path([]string{"hall", "pit\a"}, Route)
	return s
}

func TestTextOfAGraph(t *testing.T) {
	wantText(t, rooms(), "\n* hall → <den> (wall), pit\ufffd\n. <den> → hall (wall)\n* pit\ufffd\n")
}

func TestColor(t *testing.T) {
	b := must(board.Hexes(2, 2, hex.OddR))
	s := New(b)
	s.Mark(hex.Coord{}, Start)
	var colored strings.Builder
	if err := s.writeText(&colored, true); err != nil {
		t.Fatal(err)
	}
	if first, _, _ := strings.Cut(colored.String(), "\n"); first != "\x1b[0;38;2;255;255;255;48;2;18;135;111mS \x1b[0;38;2;39;48;63;48;2;239;232;216m. \x1b[0m" {
		t.Errorf("the first line is %q", first)
	}
	if bare := regexp.MustCompile(" \x1b\\[0m|\x1b\\[.*?m").ReplaceAllString(colored.String(), ""); bare != s.String() {
		t.Errorf("without its colours the text is %q, not %q", bare, s)
	}

	f := must(os.Create(filepath.Join(t.TempDir(), "out")))
	defer f.Close()
	if err := s.WriteText(f); err != nil || string(must(os.ReadFile(f.Name()))) != s.String() {
		t.Errorf("a file did not get plain text: %v", err)
	}

	for env, want := range map[[2]string]bool{{"", "xterm"}: true, {"0", "xterm"}: false, {"", "dumb"}: false} {
		t.Setenv("NO_COLOR", env[0])
		t.Setenv("TERM", env[1])
		if colorWanted() != want {
			t.Errorf("with NO_COLOR and TERM %q, colour is %v", env, !want)
		}
	}
}

func TestAnotherBoardsSetPanics(t *testing.T) {
	defer func() {
		if message, _ := recover().(string); !strings.HasPrefix(message, "draw: the set is for a different board") {
			t.Errorf("the panic is %q", message)
		}
	}()
	New(must(board.Hexes(2, 2, hex.OddR))).Fill(board.NewSet(must(board.Hexes(3, 2, hex.OddR))), Rock)
}
