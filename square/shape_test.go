package square

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func byRow(a, b Coord) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

func TestLineFollowsTheNearestCells(t *testing.T) {
	for _, from := range []Coord{{}, {-2, -1}, {math.MaxInt - 12, math.MinInt + 12}} {
		for arm := range Disc(Coord{}, 12, Chebyshev) {
			n := Eight.Distance(Coord{}, arm)
			round := func(scaled int) int { return int(math.Floor(float64(scaled)/float64(max(n, 1)) + 0.5)) }
			var want []Coord
			for k := range n + 1 {
				want = append(want, from.Add(Coord{round(k * arm.X), round(k * arm.Y)}))
			}
			check.Yields(t, "Line", Line(from, from.Add(arm)), want...)
			slices.Reverse(want)
			check.Yields(t, "Line back", Line(from.Add(arm), from), want...)
		}
	}
}

func TestLineBetweenFarEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		arm := within(7).Filter(func(c Coord) bool { return c != Coord{} }).Draw(t, "arm")
		to := arm.Scale(math.MaxInt / max(abs(arm.X), abs(arm.Y)))
		from := to.Scale(-1)
		want := slices.Collect(Line(from, from.Add(arm.Scale(4))))
		if got := check.First(Line(from, to), len(want)); !slices.Equal(got, want) {
			t.Fatalf("Line(%v, %v) starts %v, want %v", from, to, got, want)
		}
	})
}

func TestDrawnRings(t *testing.T) {
	for m, want := range map[Metric]string{
		Manhattan: "...3... ..323.. .32123. 3210123 .32123. ..323.. ...3...",
		Chebyshev: "3333333 3222223 3211123 3210123 3211123 3222223 3333333",
		Euclidean: "...3... .33233. .32123. 3210123 .32123. .33233. ...3...",
	} {
		picture := []byte(strings.Repeat(" .......", 7)[1:])
		for radius := range 4 {
			for c := range Ring(Coord{3, 3}, radius, m) {
				picture[8*c.Y+c.X] = byte('0' + radius)
			}
		}
		check.Equal(t, m.String(), string(picture), want)
	}
	for radius, size := range []int{1, 5, 13, 29, 49} {
		check.Equal(t, "size of a round disc", len(slices.Collect(Disc(Coord{}, radius, Euclidean))), size)
	}
	check.Yields(t, "order", Ring(Coord{}, 1, Chebyshev), Eight.Steps()...)
}

func TestRingsAndDiscs(t *testing.T) {
	center := Coord{3, -2}
	for _, m := range []Metric{Manhattan, Chebyshev, Euclidean} {
		var spiral []Coord
		for radius := range 18 {
			var disc []Coord
			for c := range Rectangle(Coord{-25, -25}, 50, 50) {
				if center.Distance(c, m) <= radius {
					disc = append(disc, c)
				}
			}
			check.Yields(t, "Disc", Disc(center, radius, m), disc...)

			ring := slices.Collect(Ring(center, radius, m))
			check.Equal(t, "start", ring[0], center.Add(Coord{X: radius}))
			for i, c := range ring[1:] {
				if a, b := ring[i].Sub(center), c.Sub(center); a.X*b.Y <= a.Y*b.X {
					t.Fatalf("%v ring %d: %v is not clockwise of %v", m, radius, c, ring[i])
				}
			}
			spiral = append(spiral, ring...)
			check.Yields(t, "Spiral", Spiral(center, radius, m), spiral...)
			check.Yields(t, "Spiral by row", slices.Values(slices.SortedFunc(slices.Values(spiral), byRow)), disc...)
		}
	}
	check.Equal(t, "huge ring", check.First(Ring(Coord{}, math.MaxInt, Euclidean), 2)[1], Coord{math.MaxInt - 1, 1})
	check.Equal(t, "huge disc", check.First(Disc(Coord{}, math.MaxInt, Manhattan), 1)[0], Coord{0, -math.MaxInt})
}

func TestBlocks(t *testing.T) {
	check.Yields(t, "Triangle", Triangle(Coord{1, -1}, 2), []Coord{{1, -1}, {2, -1}, {1, 0}}...)
	check.Yields(t, "Rectangle", Rectangle(Coord{1, -1}, 2, 2), []Coord{{1, -1}, {2, -1}, {1, 0}, {2, 0}}...)
	for _, n := range []int{-1, math.MinInt} {
		check.Yields(t, "Ring", Ring(Coord{}, n, Euclidean))
		check.Yields(t, "Spiral", Spiral(Coord{}, n, Euclidean))
		check.Yields(t, "Disc", Disc(Coord{}, n, Euclidean))
		check.Yields(t, "Rectangle", Rectangle(Coord{}, n, 1))
	}
}

func BenchmarkDisc(b *testing.B) {
	for b.Loop() {
		for c := range Disc(Coord{}, 8, Euclidean) {
			sink = c
		}
	}
}

var sink Coord
