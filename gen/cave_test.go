package gen_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/gen"
	"github.com/boardwalk/boardwalk/square"
)

func (w world[C]) countAround(s *board.Set[C], c C) (n int) {
	for _, step := range w.around {
		if s.Has(c.Add(step)) {
			n++
		}
	}
	return n
}

func TestEvolveEqualsCellByCell(t *testing.T) { forAll(t, evolves, evolves) }

func evolves[C board.Vector[C]](t *rapid.T, w world[C]) {
	counts := rapid.SliceOf(rapid.IntRange(0, len(w.around)))
	rule := gen.Rule{Birth: counts.Draw(t, "birth"), Survival: counts.Draw(t, "survival")}
	generations := rapid.IntRange(0, 3).Draw(t, "generations")
	want := w.some(rapid.SampledFrom([]float64{0.5, 0.1, 0.9}).Draw(t, "share"))
	got := must(gen.Evolve(want, rule, generations, w.within))
	for range generations {
		before := want
		want = w.Where(func(c C) bool {
			switch {
			case !w.area.Has(c):
				return before.Has(c)
			case before.Has(c):
				return slices.Contains(rule.Survival, w.countAround(before, c))
			}
			return slices.Contains(rule.Birth, w.countAround(before, c))
		})
	}
	if !got.Equal(want) {
		t.Fatalf("got\n%swant\n%s", picture(got), picture(want))
	}
}

func TestGliderCrossesSeams(t *testing.T) {
	b := must(board.Squares(8, 8, square.Four, board.WrapX(), board.WrapY()))
	glider := board.NewSet(b, []square.Coord{{X: 1}, {X: 2, Y: 1}, {Y: 2}, {X: 1, Y: 2}, {X: 2, Y: 2}}...)
	got := must(gen.Evolve(glider, gen.Rule{Birth: []int{3}, Survival: []int{2, 3}}, 4*7))
	if !got.Equal(glider.Shift(square.Coord{X: 7, Y: 7})) {
		t.Errorf("got\n%s", picture(got))
	}
}

func TestInteriorHasEveryNeighbor(t *testing.T) { forAll(t, isInterior, isInterior) }

func isInterior[C board.Vector[C]](t *rapid.T, w world[C]) {
	all := board.NewSet(w.Board).Not()
	want := w.Where(func(c C) bool { return w.countAround(all, c) == len(w.around) })
	if got := gen.Interior(w.Board); !got.Equal(want) {
		t.Fatalf("got\n%swant\n%s", picture(got), picture(want))
	}
}

func TestCaveIsEvolvedNoise(t *testing.T) { forAll(t, isEvolvedNoise, isEvolvedNoise) }

func isEvolvedNoise[C board.Vector[C]](t *rapid.T, w world[C]) {
	seed, counts := w.src.Uint64(), []int{0, 1, 2, 3, 4, 5, 6, 7, 8}[len(w.around)/2:len(w.around)+1]
	cave := must(gen.Cave(w.Board, rand.NewPCG(seed, 0), w.within))
	if cave.Len() == 0 || cave.AndNot(w.area).Len() > 0 {
		t.Fatalf("empty, or outside the area:\n%s", picture(cave))
	}
	noise := must(gen.Noise(w.Board, rand.NewPCG(seed, 0), 9.0/16, w.within))
	want := must(gen.Evolve(noise, gen.Rule{Birth: counts[1:], Survival: counts}, 4, w.within))
	if 3*want.Len() >= w.area.Len() && !cave.Equal(want) {
		t.Fatalf("got\n%swant\n%s", picture(cave), picture(want))
	}
}

func TestNoiseHasItsShare(t *testing.T) {
	b := must(board.Squares(500, 500, square.Four, board.WrapX(), board.WrapY()))
	for _, share := range []float64{0, 0.001, 0.25, 0.45, 0.5, 0.9, 1} {
		got := float64(must(gen.Noise(b, rand.NewPCG(1, 2), share)).Len()) / float64(b.Len())
		if deviation := math.Sqrt(share * (1 - share) / float64(b.Len())); math.Abs(got-share) > 4*deviation {
			t.Errorf("asked for %v, got %v", share, got)
		}
	}
}
