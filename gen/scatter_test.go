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

func TestScatter(t *testing.T) { forAll(t, scatters, scatters) }

func scatters[C board.Vector[C]](t *rapid.T, w world[C]) {
	n := w.area.Len() - rapid.IntRange(0, w.area.Len()).Draw(t, "left out")
	cells := must(gen.Scatter(w.area, w.src, n))
	if got := board.NewSet(w.Board, cells...).And(w.area).Len(); got != n || len(cells) != n {
		t.Fatalf("%d cells, %d of them different and in the area; want %d", len(cells), got, n)
	}
}

func TestScatterApart(t *testing.T) { forAll(t, scattersApart, scattersApart) }

// One seed gives the same first cells whatever n is, so raising n until it fails
// shows that nothing more could have been placed.
func scattersApart[C board.Vector[C]](t *rapid.T, w world[C]) {
	distance, seed := rapid.IntRange(4, 20).Draw(t, "distance"), w.src.Uint64()
	var placed []C
	for {
		cells, err := gen.ScatterApart(w.area, rand.NewPCG(seed, 0), len(placed)+1, distance)
		if err != nil {
			break
		}
		placed = cells
	}
	for c := range w.area.All() {
		near := 0
		for _, p := range placed {
			if steps, _ := w.Distance(p, c); steps < distance {
				near++
			}
		}
		if near == 0 || near > 1 && slices.Contains(placed, c) {
			t.Fatalf("%v is near %d of %v", c, near, placed)
		}
	}
}

func TestScatterIsUniform(t *testing.T) {
	// Words that hold unequal numbers of cells would show a bias between words.
	b := must(board.Squares(200, 3, square.Four))
	over := board.NewSet(b, []square.Coord{{X: 0}, {X: 1}, {X: 63}, {X: 64}, {X: 199, Y: 1}, {X: 5, Y: 2}}...)
	for n, outcomes := range map[int]int{1: 6, 3: 6 * 5 * 4, 6: 720} {
		const each = 100
		src, counts := rand.NewPCG(1, 2), map[[6]square.Coord]int{}
		for range each * outcomes {
			var outcome [6]square.Coord
			copy(outcome[:], must(gen.Scatter(over, src, n)))
			counts[outcome]++
		}
		chiSquared, freedom := 0.0, float64(outcomes-1)
		for _, count := range counts {
			chiSquared += float64((count-each)*(count-each)) / each
		}
		if len(counts) != outcomes || chiSquared > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("%d objects: %d of %d outcomes, with χ² = %.1f", n, len(counts), outcomes, chiSquared)
		}
	}
}

func TestGraphs(t *testing.T) {
	b := must(board.Graph([]board.Link[string]{{From: "hall", To: "den", TwoWay: true}, {From: "shed", To: "shed"}}))
	all := gen.Interior(b)
	if got := gen.Largest(all).String(); got != "[hall den]" {
		t.Errorf("the largest part is %s", got)
	}
	if got := must(gen.ScatterApart(all, rand.NewPCG(1, 2), 2, 2)); !slices.Contains(got, "shed") {
		t.Errorf("%v are not apart", got)
	}
}
