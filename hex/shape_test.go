package hex

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func byRow(a, b Coord) int { return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.Q, b.Q)) }

// nearest returns the cell nearest to scaled/n; of several, the last by row.
func nearest(scaled Coord, n int) Coord {
	best, least := Coord{}, math.MaxInt
	for c := range Parallelogram(Coord{scaled.Q/n - 2, scaled.R/n - 2}, 5, 5) {
		d := c.Scale(n).Sub(scaled)
		if square := d.Q*d.Q + d.Q*d.R + d.R*d.R; square <= least {
			best, least = c, square
		}
	}
	return best
}

func TestLineFollowsTheNearestCells(t *testing.T) {
	for _, from := range []Coord{{}, {-7, 3}, {math.MaxInt - 12, math.MinInt + 12}} {
		for arm := range Hexagon(Coord{}, 12) {
			n := Coord{}.Distance(arm)
			var want []Coord
			for k := range n + 1 {
				want = append(want, from.Add(nearest(arm.Scale(k), max(n, 1))))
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
		to := arm.Scale(math.MaxInt / max(abs(arm.Q), abs(arm.R)))
		from := to.Scale(-1)
		want := slices.Collect(Line(from, from.Add(arm.Scale(4))))
		if got := check.First(Line(from, to), len(want)); !slices.Equal(got, want) {
			t.Fatalf("Line(%v, %v) starts %v, want %v", from, to, got, want)
		}
	})
}

func TestRingsAndHexagons(t *testing.T) {
	center := Coord{3, -2}
	var spiral []Coord
	for radius, size := range []int{1, 7, 19, 37, 61} {
		var hexagon []Coord
		for c := range Parallelogram(Coord{-9, -9}, 19, 19) {
			if center.Distance(c) <= radius {
				hexagon = append(hexagon, c)
			}
		}
		check.Equal(t, "size", len(hexagon), size)
		check.Yields(t, "Hexagon", Hexagon(center, radius), hexagon...)

		ring := slices.Collect(Ring(center, radius))
		check.Equal(t, "start", ring[0], center.Add(Coord{Q: radius}))
		for i, c := range ring {
			check.Equal(t, "radius", center.Distance(c), radius)
			check.Equal(t, "step", c.Distance(ring[(i+1)%len(ring)]), min(radius, 1))
			check.Equal(t, "a sixth further on", ring[(i+radius)%len(ring)], c.Rotate(center, 1))
		}
		spiral = append(spiral, ring...)
		check.Yields(t, "Spiral", Spiral(center, radius), spiral...)
		check.Yields(t, "Spiral by row", slices.Values(slices.SortedFunc(slices.Values(spiral), byRow)), hexagon...)
	}
	check.Equal(t, "endless Spiral", check.First(Spiral(center, math.MaxInt), 61)[60], spiral[60])
}

func TestBlocks(t *testing.T) {
	check.Yields(t, "Triangle", Triangle(Coord{1, -1}, 3), []Coord{{1, -1}, {2, -1}, {3, -1}, {1, 0}, {2, 0}, {1, 1}}...)
	check.Yields(t, "Parallelogram", Parallelogram(Coord{1, -1}, 2, 2), []Coord{{1, -1}, {2, -1}, {1, 0}, {2, 0}}...)
	check.Yields(t, "even-r", Rectangle(Offset{}, 2, 2, EvenR), []Coord{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}...)
	check.Yields(t, "odd-q", Rectangle(Offset{-1, 0}, 4, 1, OddQ), []Coord{{-1, 1}, {0, 0}, {1, 0}, {2, -1}}...)
}

func TestEmptyShapes(t *testing.T) {
	for _, n := range []int{-1, math.MinInt} {
		check.Yields(t, "Ring", Ring(Coord{}, n))
		check.Yields(t, "Spiral", Spiral(Coord{}, n))
		check.Yields(t, "Hexagon", Hexagon(Coord{}, n))
		check.Yields(t, "Triangle", Triangle(Coord{}, n))
		check.Yields(t, "Parallelogram", Parallelogram(Coord{}, n, math.MaxInt))
		check.Yields(t, "Rectangle", Rectangle(Offset{}, 1, n, OddR))
	}
}

func BenchmarkLine(b *testing.B) {
	for b.Loop() {
		for c := range Line(Coord{-20, 3}, Coord{43, 39}) {
			sink = c
		}
	}
}

var sink Coord
