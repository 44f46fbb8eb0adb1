package square

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/geom"
	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func pt(x, y float64) geom.Point { return geom.Point{X: x, Y: y} }

func pointIn(low, high float64) *rapid.Generator[geom.Point] {
	return rapid.Custom(func(t *rapid.T) geom.Point {
		return pt(rapid.Float64Range(low, high).Draw(t, "x"), rapid.Float64Range(low, high).Draw(t, "y"))
	})
}

var anyLayout = rapid.Custom(func(t *rapid.T) Layout {
	return Layout{
		Isometric: rapid.Bool().Draw(t, "isometric"), YUp: rapid.Bool().Draw(t, "up"),
		Size: pointIn(15, 40).Draw(t, "size"), Origin: pointIn(-50, 50).Draw(t, "origin"),
	}
})

func TestWorkedPixels(t *testing.T) {
	tiles := Layout{Size: pt(16, 16)}
	check.Equal(t, "Center", tiles.Center(Coord{2, -1}), pt(40, -8))
	check.Equal(t, "Corner", [4]geom.Point(check.Outline(tiles, Coord{}, 4)), [...]geom.Point{pt(16, 0), pt(16, 16), pt(0, 16), pt(0, 0)})
	check.Picks(t, tiles, pt(-15, -15), Coord{-1, -1})
	check.Picks(t, Layout{Size: pt(10, 10)}, pt(-0.1, -0.1), Coord{-1, -1})
	check.Equal(t, "y up", Layout{Size: pt(16, 16), Origin: pt(0, 100), YUp: true}.Center(Coord{0, 1}), pt(8, 76))

	// A Tiled map of 64×32 diamonds, 3 rows high, has its top at 3·64/2.
	diamonds := Layout{Isometric: true, Size: pt(64, 32), Origin: pt(96, 0)}
	check.Equal(t, "Center", diamonds.Center(Coord{1, 0}), pt(128, 32))
	check.Equal(t, "leftmost Corner", diamonds.Corner(Coord{0, 2}, 2), pt(0, 48))
	check.Picks(t, diamonds, pt(70, 2), Coord{-1, 0})
}

func TestEdgesAndCornersAreShared(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, c, i := anyLayout.Draw(t, "layout"), within(99).Draw(t, "c"), rapid.IntRange(0, 3).Draw(t, "side")
		d := Dir(2 * i)
		next := c.Neighbor(d)
		check.Near(t, "middle of the side", l.Corner(c, i).Add(l.Corner(c, i+1)), l.Center(c).Add(l.Center(next)))

		e := c.Edge(d)
		check.Equal(t, "Edge from the other side", next.Edge(d.Opposite()), e)
		owner, side := e.Canonical()
		a, b := e.Cells()
		start, end := e.Corners()
		if d >= West {
			a, b, start, end, side = b, a, end, start, side.Opposite()
		}
		check.Equal(t, "Canonical", owner == c, d < West)
		check.Equal(t, "Canonical", side, d)
		check.Equal(t, "Cells", [2]Coord{a, b}, [2]Coord{c, next})
		check.Equal(t, "Corners", [2]Corner{start, end}, [2]Corner{c.Corner(i), c.Corner(i + 1)})

		cells := start.Cells()
		for j, cell := range cells {
			check.Equal(t, "Corner from another cell", cell.Corner(j-1), start)
			check.Equal(t, "its point", l.Corner(cell, j-1), l.Corner(c, i))
			across, _ := cell.DirTo(cells[(j+1)%4])
			check.Equal(t, "Edges", start.Edges()[j], cell.Edge(across))
		}
	})
}

func TestPickFindsTheCellUnderAPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, p := anyLayout.Draw(t, "layout"), pointIn(-500, 500).Draw(t, "p")
		c, ok := l.Pick(p)
		if !ok || check.Overlap(check.Outline(l, c, 4), []geom.Point{p}) < -1e-9 {
			t.Fatalf("Pick = %v, %v", c, ok)
		}
		for _, far := range []Coord{within(1<<28).Draw(t, "far"), {1 << 28, 1 << 28}, {1 << 28, -1 << 28}} {
			check.Picks(t, l, l.Center(far), far)
			check.Picks(t, l, l.Corner(far.Corner(3).Canonical()), far)
		}
	})
}

func TestRound(t *testing.T) {
	for x, want := range map[float64]int{
		0.5: 1, -0.5: 0, -1.5: -1, -0.51: -1, 2.4: 2, math.Nextafter(0.5, 0): 0, 1 << 30: 1 << 30,
	} {
		if c, ok := Round(x, 7); !ok || c != (Coord{want, 7}) {
			t.Errorf("Round(%v, 7) = %v, %v", x, c, ok)
		}
	}
}

func TestNothingToPick(t *testing.T) {
	far := Coord{math.MinInt32, math.MinInt32}
	for _, p := range check.Unpickable {
		check.PicksNothing(t, Layout{Size: pt(16, 16)}, p, far)
		if c, ok := Round(p.X, p.Y); ok || c != far {
			t.Errorf("Round%v = %v, %v", p, c, ok)
		}
	}
	for _, size := range check.Degenerate {
		check.PicksNothing(t, Layout{Size: size, Isometric: true}, pt(0, 0), far)
		check.Yields(t, "Cells", Layout{Size: size}.Cells(check.Everywhere))
	}
}

func TestCellsInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, corner := anyLayout.Draw(t, "layout"), pointIn(-50, 0).Draw(t, "corner")
		view := geom.Rect{Min: corner, Max: corner.Add(pointIn(0.01, 100).Draw(t, "size"))}
		check.Covers(t, l, 4, view, Disc(Coord{}, 12, Chebyshev))
	})
	tiles, diamonds := Layout{Size: pt(16, 16)}, Layout{Isometric: true, Size: pt(64, 32)}
	check.Yields(t, "tiles", tiles.Cells(geom.Rect{Min: pt(-16, 0), Max: pt(16, 17)}), []Coord{{-1, 0}, {0, 0}, {-1, 1}, {0, 1}}...)
	check.Yields(t, "diamonds", diamonds.Cells(geom.Rect{Min: pt(-32, 0), Max: pt(32, 32)}),
		[]Coord{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}...)
	check.Yields(t, "empty view", tiles.Cells(geom.Rect{Min: pt(3, 3), Max: pt(3, 9)}))
	check.Yields(t, "out of range", tiles.Cells(geom.Rect{Min: pt(1e20, -1e20), Max: pt(2e20, 1e20)}))
}

// The far corners of the range are where 32-bit coordinates would overflow.
func TestEndlessViewStartsInRange(t *testing.T) {
	for _, l := range []Layout{{Size: pt(2, 2)}, {Size: pt(2, 2), Isometric: true}} {
		first := check.First(l.Cells(check.Everywhere), 2)[0]
		check.Picks(t, l, l.Center(first), first)
	}
}
