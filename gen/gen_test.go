package gen_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/gen"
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

// A world is a random board and area, with the lattice's geometry in plain terms.
type world[C board.Vector[C]] struct {
	*board.Board[C]
	area   *board.Set[C]
	within gen.Option[C]
	src    rand.Source
	sides  []C // the steps across a side
	around []C // and across a corner too
}

// forAll checks a property on hexes and on squares.
func forAll(t *testing.T, onHexes func(*rapid.T, world[hex.Coord]), onSquares func(*rapid.T, world[square.Coord])) {
	t.Run("hexes", rapid.MakeCheck(func(t *rapid.T) {
		w, h, options := drawFrame(t)
		b, err := board.Hexes(w, h, hex.Stagger(rapid.IntRange(0, 3).Draw(t, "stagger")), options...)
		if err != nil {
			t.Skip(err)
		}
		onHexes(t, drawWorld(t, b, hex.OddR.Steps(), hex.OddR.Steps()))
	}))
	t.Run("squares", rapid.MakeCheck(func(t *rapid.T) {
		w, h, options := drawFrame(t)
		moves := rapid.SampledFrom([]square.Adjacency{square.Four, square.Eight}).Draw(t, "moves")
		onSquares(t, drawWorld(t, must(board.Squares(w, h, moves, options...)), square.Four.Steps(), square.Eight.Steps()))
	}))
}

func drawFrame(t *rapid.T) (w, h int, options []board.Option) {
	w = rapid.SampledFrom([]int{12, 20, 64, 63, 65, 66, 128, 131, 7, 6, 5, 4, 3, 2, 1}).Draw(t, "width")
	h = rapid.SampledFrom([]int{12, 9, 16, 6, 5, 4, 3, 2, 1}).Draw(t, "height")
	if rapid.Bool().Draw(t, "tall") {
		w, h = h, w
	}
	options = []board.Option{board.Origin(rapid.IntRange(-2, 2).Draw(t, "col"), rapid.IntRange(-2, 2).Draw(t, "row"))}
	if rapid.Bool().Draw(t, "wrap x") {
		options = append(options, board.WrapX())
	}
	if rapid.Bool().Draw(t, "wrap y") {
		options = append(options, board.WrapY())
	}
	return w, h, options
}

func drawWorld[C board.Vector[C]](t *rapid.T, b *board.Board[C], sides, around []C) world[C] {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	if rapid.IntRange(0, 2).Draw(t, "holes") == 2 {
		b = b.Filter(func(C) bool { return r.IntN(50) > 0 })
	}
	w := world[C]{Board: b, area: gen.Interior(b), src: r, sides: sides, around: around}
	switch bounds := b.Bounds(); rapid.IntRange(0, 3).Draw(t, "area") {
	case 2:
		w.area = w.some(0.9)
		w.within = gen.Within(w.area)
	case 3:
		center, _ := b.Cell(bounds.Min.X+r.IntN(bounds.Dx()), bounds.Min.Y+r.IntN(bounds.Dy()))
		w.area = b.Within(center, r.IntN(12))
		w.within = gen.Within(w.area)
	}
	if w.area.Len() == 0 {
		t.Skip("no area")
	}
	return w
}

func (w world[C]) some(share float64) *board.Set[C] {
	r := rand.New(w.src)
	return w.Where(func(C) bool { return r.Float64() < share })
}

// beside returns the cells of s that share a side with c.
func (w world[C]) beside(s *board.Set[C], c C) (cells []C) {
	for _, step := range w.sides {
		if n, ok := w.Leap(c, step); ok && n != c && s.Has(n) {
			cells = append(cells, n)
		}
	}
	return cells
}

// steps returns how far each cell of s is from one, as far as a limit.
func (w world[C]) steps(s *board.Set[C], from C, limit int) map[C]int {
	steps := map[C]int{from: 0}
	for queue := []C{from}; len(queue) > 0 && steps[queue[0]] < limit; queue = queue[1:] {
		for _, n := range w.beside(s, queue[0]) {
			if _, seen := steps[n]; !seen {
				steps[n], queue = steps[queue[0]]+1, append(queue, n)
			}
		}
	}
	return steps
}

// parts returns the connected parts of s.
func (w world[C]) parts(s *board.Set[C]) (parts []*board.Set[C]) {
	left := s.Clone()
	for c := range s.All() {
		if left.Has(c) {
			part := board.NewSet(w.Board)
			for n := range w.steps(s, c, w.Len()) {
				part.Add(n)
			}
			parts = append(parts, part)
			left.AndNotWith(part)
		}
	}
	return parts
}

// wantOnePart fails unless open is connected, holds all that was open before, and is
// otherwise within the area.
func (w world[C]) wantOnePart(t *rapid.T, open, before *board.Set[C]) {
	t.Helper()
	if n := len(w.parts(open)); n != 1 {
		t.Fatalf("%d parts in\n%s", n, picture(open))
	}
	if !open.Xor(before).Equal(open.And(w.area).AndNot(before)) {
		t.Fatalf("closed a cell or dug outside the area:\n%s", picture(open))
	}
}

func picture[C comparable](open *board.Set[C]) string {
	var s strings.Builder
	b := open.Board()
	for row := b.Bounds().Min.Y; row < b.Bounds().Max.Y; row++ {
		for col := b.Bounds().Min.X; col < b.Bounds().Max.X; col++ {
			if c, ok := b.Cell(col, row); ok && open.Has(c) {
				s.WriteByte('.')
			} else {
				s.WriteByte('#')
			}
		}
		s.WriteByte('\n')
	}
	return s.String()
}

// drawn returns the dots of a picture.
func drawn(moves square.Adjacency, rows ...string) *board.Set[square.Coord] {
	b := must(board.Squares(len(rows[0]), len(rows), moves))
	return b.Where(func(c square.Coord) bool { return rows[c.Y][c.X] == '.' })
}
