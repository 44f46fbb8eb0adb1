package cover

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

type shape struct {
	outline []geom.Point
	closed  bool
}

// crossings counts the segments of s that the segment from p to q crosses.
func (s shape) crossings(p, q geom.Point) (n int) {
	apart := func(a, b, c, d geom.Point) bool {
		return b.Sub(a).Cross(c.Sub(a)) > 0 != (b.Sub(a).Cross(d.Sub(a)) > 0)
	}
	for i, b := range s.outline {
		if a := s.outline[(i+len(s.outline)-1)%len(s.outline)]; (i > 0 || s.closed) && apart(a, b, p, q) && apart(p, q, a, b) {
			n++
		}
	}
	return n
}

func TestAgainstEachCentreAndStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	unit := geom.Point{X: 1.3, Y: 0.9}
	for range 300 {
		width, height, origin := 1+rng.IntN(7), 1+rng.IntN(7), board.Origin(rng.IntN(4)-2, rng.IntN(4)-2)
		stagger := hex.Stagger(rng.IntN(4))
		hexes, _ := board.Hexes(width, height, stagger, origin)
		squares, _ := board.Squares(width, height, square.Four, origin)
		compare(t, rng, hexes, hex.Layout{Flat: stagger.Flat(), Size: unit.Scale(0.6)}.Center)
		compare(t, rng, squares, square.Layout{Isometric: rng.IntN(2) == 0, Size: unit}.Center)
	}
}

// Points are drawn from a generator that never lands one on a line, where the oracle has no rule.
func compare[C comparable](t *testing.T, rng *rand.Rand, b *board.Board[C], center func(C) geom.Point) {
	point := func() geom.Point { return geom.Point{X: rng.Float64()*14 - 5, Y: rng.Float64()*14 - 5} }
	canvas, shapes := New(b, center, new(Budget)), make([]shape, 1+rng.IntN(3))
	for i := range shapes {
		s := shape{closed: rng.IntN(3) > 0}
		if rng.IntN(3) == 0 {
			s.outline = Box(nil, point(), point().Scale(0.4))
		} else {
			for range 2 + rng.IntN(4) {
				s.outline = append(s.outline, point())
			}
		}
		canvas.Draw(s.outline, s.closed)
		shapes[i] = s
	}
	canvas.Finish()
	open := b.Where(func(c C) bool {
		inside := false
		for _, s := range shapes {
			inside = inside || s.closed && s.crossings(center(c), geom.Point{X: 99, Y: 77})%2 == 1
		}
		if col, row, _ := b.Position(c); canvas.Covers(col-b.Bounds().Min.X, row-b.Bounds().Min.Y) != inside {
			t.Fatalf("%v of %v should be inside %v: %t", c, b, shapes, inside)
		}
		return !inside
	})
	got, want := board.NewEdges(b), board.NewEdges(b)
	canvas.AddCuts(got, open)
	for c := range open.All() {
		for next := range b.Neighbors(c) {
			for _, s := range shapes {
				if open.Has(next) && s.crossings(center(c), center(next)) > 0 {
					want.Add(c, next)
				}
			}
		}
	}
	if !got.Equal(want) {
		t.Fatalf("%v cut %d edges of %v, want %d", shapes, got.Len(), b, want.Len())
	}
}

var unitSquares = square.Layout{Size: geom.Point{X: 1, Y: 1}}

func TestWorkFollowsOutlines(t *testing.T) {
	b, _ := board.Squares(100, 100, square.Four)
	var budget Budget
	canvas := New(b, unitSquares.Center, &budget)
	canvas.Draw(Box(nil, geom.Point{}, geom.Point{X: 1e9, Y: 1e9}), true)
	canvas.Draw([]geom.Point{{X: -1e9}, {X: 1e9, Y: 1}, {Y: 1e9}}, true)
	if budget.corners != 7 || budget.crossings != 400 {
		t.Errorf("two shapes took %+v", budget)
	}
}

func TestHeavyWorkIsCountedBeforeItIsDone(t *testing.T) {
	const side = 1024
	b, _ := board.Squares(side, side, square.Four)
	// Each zigzag crosses about 2²⁰ rows, and a last shape shows whether drawing went on.
	var zigzag []geom.Point
	for i := range 1024 {
		zigzag = append(zigzag, geom.Point{X: 5, Y: float64(i % 2 * side)})
	}
	for _, c := range []struct {
		zigzags int
		drawn   []bool // by each call
		refused bool
	}{{1, []bool{true}, false}, {5, []bool{false, true}, false}, {1100, []bool{false}, true}} {
		var drawn []bool
		err := Within(func(budget *Budget) error {
			canvas := New(b, unitSquares.Center, budget)
			for range c.zigzags {
				canvas.Draw(zigzag, false)
			}
			canvas.Draw([]geom.Point{{X: 10, Y: 10}, {X: 90, Y: 10}, {X: 10, Y: 90}}, true)
			canvas.Finish()
			drawn = append(drawn, canvas.Covers(20, 20))
			return nil
		})
		if !slices.Equal(drawn, c.drawn) || (err != nil) != c.refused {
			t.Errorf("%d zigzags: drawn %v, and the error is %v", c.zigzags, drawn, err)
		}
	}
}

func TestCornersHaveALimit(t *testing.T) {
	b, _ := board.Squares(4, 4, square.Four)
	err := Within(func(budget *Budget) error {
		budget.corners = MaxCorners - 3
		New(b, unitSquares.Center, budget).Draw(Box(nil, geom.Point{}, geom.Point{X: 1, Y: 1}), true)
		return nil
	})
	if err == nil || !strings.Contains(err.Error(), "corners") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLargeShapes(b *testing.B) {
	for _, side := range []int{64, 1024} {
		grid, _ := board.Squares(side, side, square.Four)
		size := geom.Point{X: float64(side), Y: float64(side)}
		for name, outline := range map[string][]geom.Point{"box": Box(nil, geom.Point{}, size), "ellipse": Rounded(nil, size, size.Scale(0.5), 64)} {
			b.Run(fmt.Sprint(name, side), func(b *testing.B) {
				var budget Budget
				canvas := New(grid, unitSquares.Center, &budget)
				for b.Loop() {
					budget = Budget{}
					canvas.Draw(outline, true)
				}
			})
		}
	}
}
