package square

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func TestMain(m *testing.M) { check.Seeded(m) }

func within(limit int) *rapid.Generator[Coord] {
	return rapid.Custom(func(t *rapid.T) Coord {
		return Coord{rapid.IntRange(-limit, limit).Draw(t, "x"), rapid.IntRange(-limit, limit).Draw(t, "y")}
	})
}

func abs(n int) int { return max(n, -n) }

func TestDirections(t *testing.T) {
	c := Coord{6, 6}
	want := []Coord{{7, 6}, {7, 7}, {6, 7}, {5, 7}, {5, 6}, {5, 5}, {6, 5}, {7, 5}}
	check.Yields(t, "Eight", c.Neighbors(Eight), want...)
	check.Yields(t, "Four", c.Neighbors(Four), want[0], want[2], want[4], want[6])
	check.Yields(t, "Diagonal", c.Neighbors(Diagonal), want[1], want[3], want[5], want[7])
	for _, a := range []Adjacency{Four, Eight, Diagonal} {
		check.Yields(t, "Steps", Coord{}.Neighbors(a), a.Steps()...)
	}
	for i, d := range Dirs(Eight) {
		check.Equal(t, "Neighbor", c.Neighbor(d), want[i])
		check.Equal(t, "Opposite", want[i].Neighbor(d.Opposite()), c)
		check.Equal(t, "IsDiagonal", d.IsDiagonal(), want[i].X != c.X && want[i].Y != c.Y)
		check.Equal(t, "Turn", East.Turn(i-16), d)
		check.Equal(t, "Turn far", d.Turn(math.MaxInt), d.Turn(-1))
	}
	for to := range Disc(c, 3, Chebyshev) {
		d, ok := c.DirTo(to)
		check.Equal(t, "adjacent", ok, slices.Contains(want, to))
		check.Equal(t, "DirTo", d, Dir(slices.Index(want, to)))
	}
	_, ok := Coord{X: math.MaxInt}.DirTo(Coord{X: math.MinInt})
	check.Equal(t, "adjacent across the ends of int", ok, false)

	Dirs(Four)[0] = West
	check.Equal(t, "Dirs after writing to it", Dirs(Four)[0], East)
}

func TestInvalidValuesPanic(t *testing.T) {
	const d Dir = 8
	for _, f := range []func(){
		func() { d.Delta() },
		func() { d.Opposite() },
		func() { d.IsDiagonal() },
		func() { Coord{}.Edge(d) },
		func() { Coord{}.Mirror(Coord{}, d) },
	} {
		check.Panics(t, "square: Dir 8 is outside 0 to 7", f)
	}
	check.Panics(t, "square: no Edge faces north-east, only east, south, west or north", func() { Coord{}.Edge(NorthEast) })
	check.Panics(t, "square: Adjacency 4 is outside 0 to 2", func() { Adjacency(4).Steps() })
	check.Panics(t, "square: Adjacency 8 is outside 0 to 2", func() { Adjacency(8).Distance(Coord{}, Coord{}) })
	check.Panics(t, "square: Metric 3 is outside 0 to 2", func() { Coord{}.Distance(Coord{}, 3) })
	check.Panics(t, "square: Metric 3 is outside 0 to 2", func() { check.First(Ring(Coord{}, 1, 3), 1) })
}

func TestDistance(t *testing.T) {
	gap := func(a, b int) *big.Int {
		d := big.NewInt(int64(a))
		return d.Abs(d.Sub(d, big.NewInt(int64(b))))
	}
	capped := func(n *big.Int) int {
		if n.Cmp(big.NewInt(math.MaxInt)) > 0 {
			return math.MaxInt
		}
		return int(n.Int64())
	}
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.OneOf(within(15), within(math.MaxInt))
		a, b := cell.Draw(t, "a"), cell.Draw(t, "b")
		x, y := gap(a.X, b.X), gap(a.Y, b.Y)
		check.Equal(t, "Four", Four.Distance(a, b), capped(new(big.Int).Add(x, y)))
		check.Equal(t, "Eight", Eight.Distance(a, b), max(capped(x), capped(y)))
		check.Equal(t, "Diagonal", Diagonal.Distance(a, b), max(capped(x), capped(y)))
		square := x.Add(x.Mul(x, x), y.Mul(y, y))
		root := new(big.Int).Sqrt(square)
		if new(big.Int).Mul(root, root).Cmp(square) < 0 {
			root.Add(root, big.NewInt(1))
		}
		check.Equal(t, "Euclidean", a.Distance(b, Euclidean), capped(root))
	})
}

func TestRotateAndMirror(t *testing.T) {
	center := Coord{10, 20}
	c := center.Add(Coord{3, 1})
	for n, arm := range []Coord{{3, 1}, {-1, 3}, {-3, -1}, {1, -3}} {
		check.Equal(t, "Rotate", c.Rotate(center, n), center.Add(arm))
		check.Equal(t, "Rotate back", c.Rotate(center, math.MinInt+n), center.Add(arm))
	}
	for axis, arm := range map[Dir]Coord{East: {3, -1}, SouthEast: {1, 3}, South: {-3, 1}, SouthWest: {-1, -3}} {
		check.Equal(t, "Mirror", c.Mirror(center, axis), center.Add(arm))
		check.Equal(t, "Mirror in the opposite", c.Mirror(center, axis.Opposite()), center.Add(arm))
	}
}
