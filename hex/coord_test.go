package hex

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func TestMain(m *testing.M) { check.Seeded(m) }

func within(limit int) *rapid.Generator[Coord] {
	return rapid.Custom(func(t *rapid.T) Coord {
		return Coord{rapid.IntRange(-limit, limit).Draw(t, "q"), rapid.IntRange(-limit, limit).Draw(t, "r")}
	})
}

var (
	anyDir      = rapid.SampledFrom([]Dir{East, SouthEast, SouthWest, West, NorthWest, NorthEast})
	allStaggers = []Stagger{OddR, EvenR, OddQ, EvenQ}
)

func abs(n int) int { return max(n, -n) }

func TestDirections(t *testing.T) {
	c := Coord{3, -2}
	want := []Coord{{4, -2}, {3, -1}, {2, -1}, {2, -2}, {3, -3}, {4, -3}}
	check.Yields(t, "Neighbors", c.Neighbors(), want...)
	for i, d := range Dirs() {
		check.Equal(t, "Neighbor", c.Neighbor(d), want[i])
		check.Equal(t, "Steps", c.Add(EvenQ.Steps()[i]), want[i])
		check.Equal(t, "Opposite", want[i].Neighbor(d.Opposite()), c)
		check.Equal(t, "Turn", East.Turn(i-12), d)
		check.Equal(t, "Turn far", d.Turn(math.MaxInt).Turn(-math.MaxInt), d)
	}
	for to := range Hexagon(c, 3) {
		d, ok := c.DirTo(to)
		check.Equal(t, "adjacent", ok, slices.Contains(want, to))
		check.Equal(t, "DirTo", d, Dir(slices.Index(want, to)))
	}
	_, ok := Coord{Q: math.MaxInt}.DirTo(Coord{Q: math.MinInt})
	check.Equal(t, "adjacent across the ends of int", ok, false)

	OddR.Steps()[0] = Coord{}
	check.Equal(t, "Delta after writing to Steps", East.Delta(), Coord{1, 0})
}

func TestInvalidValuesPanic(t *testing.T) {
	const d Dir = 6
	for _, f := range []func(){
		func() { d.Delta() },
		func() { d.Opposite() },
		func() { d.Turn(0) },
		func() { Coord{}.Neighbor(d) },
		func() { Coord{}.Edge(d) },
		func() { Coord{}.Mirror(Coord{}, d) },
	} {
		check.Panics(t, "hex: Dir 6 is outside 0 to 5", f)
	}
	check.Panics(t, "hex: Stagger 4 is outside 0 to 3", func() { Stagger(4).Coord(Offset{}) })
	check.Panics(t, "hex: Stagger 4 is outside 0 to 3", func() { Stagger(4).Offset(Coord{}) })
}

func TestDistance(t *testing.T) {
	check.Equal(t, "odd-r (0,0) to (2,3)", OddR.Distance(Coord{}, OddR.Coord(Offset{2, 3})), 4)
	check.Equal(t, "largest", Coord{}.Distance(Coord{math.MaxInt - 1, 1 - math.MaxInt}), math.MaxInt-1)
	check.Equal(t, "too large", Coord{math.MinInt, math.MinInt}.Distance(Coord{math.MaxInt, math.MaxInt}), math.MaxInt)
	rapid.Check(t, func(t *rapid.T) {
		a, b := within(1<<27).Draw(t, "a"), within(1<<27).Draw(t, "b")
		d := b.Sub(a)
		check.Equal(t, "Distance", a.Distance(b), max(abs(d.Q), abs(d.R), abs(d.S())))
	})
}

func TestRotateAndMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, center := within(99).Draw(t, "c"), within(99).Draw(t, "center")
		n, axis := rapid.IntRange(-20, 20).Draw(t, "n"), anyDir.Draw(t, "axis")
		arm := c.Sub(center)
		check.Equal(t, "mirror in a row", c.Mirror(center, East), center.Add(Coord{-arm.S(), -arm.R}))
		for range n + 24 {
			arm = Coord{-arm.R, -arm.S()}
		}
		check.Equal(t, "Rotate", c.Rotate(center, n), center.Add(arm))
		turns := int(axis)
		check.Equal(t, "Mirror", c.Mirror(center, axis), c.Rotate(center, -turns).Mirror(center, East).Rotate(center, turns))
	})
}

func TestOffsets(t *testing.T) {
	check.Equal(t, "odd-r", OddR.Offset(Coord{2, 3}), Offset{3, 3})
	check.Equal(t, "odd-q", OddQ.Offset(Coord{-1, 0}), Offset{-1, -1})
	rapid.Check(t, func(t *rapid.T) {
		c := within(math.MaxInt).Draw(t, "c")
		for _, s := range allStaggers {
			check.Equal(t, s.String(), s.Coord(s.Offset(c)), c)
		}
	})
}

// These are the columns of the conversion table in docs/conventions.md.
func TestOtherNumberings(t *testing.T) {
	evenRow := []Offset{{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}}
	oddRow := []Offset{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}}
	for _, d := range Dirs() {
		hexGrid := (6 - d) % 6
		for row := -3; row <= 3; row++ {
			step := evenRow[hexGrid]
			if row&1 == 1 {
				step = oddRow[hexGrid]
			}
			got := OddR.Offset(OddR.Coord(Offset{2, row}).Neighbor(d))
			check.Equal(t, d.String(), got, Offset{2 + step.Col, row + step.Row})
		}
	}
}

func TestDoubled(t *testing.T) {
	check.Equal(t, "DoubleWidth", Coord{-3, 1}.DoubleWidth(), DoubleWidth{-5, 1})
	check.Equal(t, "DoubleHeight", Coord{-3, 1}.DoubleHeight(), DoubleHeight{-3, -1})
	for c := range Hexagon(Coord{}, 4) {
		wide, high := c.DoubleWidth(), c.DoubleHeight()
		fromWide, wideOK := wide.Coord()
		fromHigh, highOK := high.Coord()
		check.Equal(t, "there and back", [2]Coord{fromWide, fromHigh}, [2]Coord{c, c})
		check.Equal(t, "ok", wideOK && highOK, true)
		_, wideOK = DoubleWidth{wide.Col + 1, wide.Row}.Coord()
		_, highOK = DoubleHeight{high.Col, high.Row - 1}.Coord()
		check.Equal(t, "ok between cells", wideOK || highOK, false)
	}
}
