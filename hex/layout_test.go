package hex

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
		Flat: rapid.Bool().Draw(t, "flat"), YUp: rapid.Bool().Draw(t, "up"),
		Size: pointIn(10, 40).Draw(t, "size"), Origin: pointIn(-50, 50).Draw(t, "origin"),
	}
})

func TestWorkedPixels(t *testing.T) {
	root3 := math.Sqrt(3)
	unit := Layout{Size: pt(1, 1)}
	check.Near(t, "pointy", unit.Center(OddR.Coord(Offset{2, 3})), pt(4.330127018922193, 4.5))
	check.Near(t, "below zero", unit.Center(OddR.Coord(Offset{-3, -3})), pt(-5*root3/2, -4.5))
	check.Near(t, "corner 0", unit.Corner(Coord{}, 0), pt(root3/2, -0.5))
	check.Near(t, "flat", Layout{Flat: true, Size: pt(2, 1)}.Center(Coord{1, 1}), pt(3, 1.5*root3))
	check.Near(t, "y up", Layout{Size: pt(1, 1), Origin: pt(0, 9), YUp: true}.Center(Coord{-1, 2}), pt(0, 6))
	check.Picks(t, Layout{Size: pt(32, 32), Origin: pt(400, 300)}, pt(430, 310), Coord{1, 0})
	// Cells 64 apart both ways, just left of a corner at negative pixels.
	check.Picks(t, Layout{Size: pt(64/root3, 64/1.5), Origin: pt(32, 32)}, pt(-49, -64), OddR.Coord(Offset{-2, -1}))
}

// Offset formulas can undo each other and still be wrong, so compare with pixels.
func TestStaggersMatchTiled(t *testing.T) {
	const half, pitch, first = 50.0, 31 + 53.0, 31 + 53/2.0 // tiles 100 across, 115 long, with sides of 53
	for _, s := range allStaggers {
		tiled := func(o Offset) geom.Point {
			if s.Flat() {
				o = Offset{o.Row, o.Col}
			}
			pushed := o.Row & 1
			if s == EvenR || s == EvenQ {
				pushed ^= 1
			}
			p := pt(float64(2*o.Col+pushed+1)*half, float64(o.Row)*pitch+first)
			if s.Flat() {
				return pt(p.Y, p.X)
			}
			return p
		}
		l := Layout{Flat: s.Flat(), Size: pt(2*half/math.Sqrt(3), pitch/1.5), Origin: tiled(Offset{})}
		if s.Flat() {
			l.Size = pt(l.Size.Y, l.Size.X)
		}
		for c := range Rectangle(Offset{-5, -5}, 10, 10, s) {
			check.Near(t, s.String(), l.Center(c), tiled(s.Offset(c)))
		}
	}
}

func TestEdgesAndCornersAreShared(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, c, d := anyLayout.Draw(t, "layout"), within(99).Draw(t, "c"), anyDir.Draw(t, "d")
		i, next := int(d), c.Neighbor(d)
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
			_, first := start.Canonical()
			check.Equal(t, "Corner from another cell", cell.Corner(first+2*j-6), start)
			check.Equal(t, "its point", l.Corner(cell, first+2*j-6), l.Corner(c, i))
			across, _ := cell.DirTo(cells[(j+1)%3])
			check.Equal(t, "Edges", start.Edges()[j], cell.Edge(across))
		}
	})
}

func TestPickFindsTheCellUnderAPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, p := anyLayout.Draw(t, "layout"), pointIn(-500, 500).Draw(t, "p")
		c, ok := l.Pick(p)
		if !ok || check.Overlap(check.Outline(l, c, 6), []geom.Point{p}) < -1e-9 {
			t.Fatalf("Pick = %v, %v", c, ok)
		}
		for _, far := range []Coord{within(1<<28).Draw(t, "far"), {1 << 28, 1 << 28}, {-1 << 28, -1 << 28}} {
			check.Picks(t, l, l.Center(far), far)
		}
	})
}

func TestPickBreaksTiesAsStated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, k := anyLayout.Draw(t, "layout"), within(999).Draw(t, "c").Corner(rapid.Int().Draw(t, "i"))
		want := k.Cells()[0]
		for _, c := range k.Cells() {
			if l.Flat && byRow(c.transpose(), want.transpose()) > 0 || !l.Flat && byRow(c, want) > 0 {
				want = c
			}
		}
		check.Picks(t, l, l.Corner(k.Canonical()), want)
	})
}

func TestRound(t *testing.T) {
	const n = 16
	for scaled := range Parallelogram(Coord{-2 * n, -2 * n}, 4*n, 4*n) {
		got, ok := Round(float64(scaled.Q)/n, float64(scaled.R)/n)
		check.Equal(t, "ok", ok, true)
		check.Equal(t, "sixteenths "+scaled.String(), got, nearest(scaled, n))
	}
}

func TestNothingToPick(t *testing.T) {
	far := Coord{math.MinInt32, math.MinInt32}
	for _, p := range check.Unpickable {
		check.PicksNothing(t, Layout{Size: pt(32, 32)}, p, far)
		check.PicksNothing(t, Layout{Size: pt(32, 32), Origin: p, Flat: true}, pt(0, 0), far)
		if c, ok := Round(p.X, p.Y); ok || c != far {
			t.Errorf("Round%v = %v, %v", p, c, ok)
		}
	}
	for _, size := range check.Degenerate {
		check.PicksNothing(t, Layout{Size: size}, pt(0, 0), far)
		check.Yields(t, "Cells", Layout{Size: size}.Cells(check.Everywhere))
	}
}

func TestCellsInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, corner := anyLayout.Draw(t, "layout"), pointIn(-50, 0).Draw(t, "corner")
		view := geom.Rect{Min: corner, Max: corner.Add(pointIn(0.01, 100).Draw(t, "size"))}
		check.Covers(t, l, 6, view, Hexagon(Coord{}, 12))
	})
	l, c := Layout{Size: pt(7.3, 9.1), Origin: pt(0.1, 0.2)}, Coord{-3, 5}
	check.Yields(t, "between the shoulders", l.Cells(geom.Rect{Min: l.Corner(c, 4), Max: l.Corner(c, 1)}), c)
	check.Yields(t, "inside out", l.Cells(geom.Rect{Min: l.Corner(c, 1), Max: l.Corner(c, 4)}))
	check.Equal(t, "endless view", len(check.First(l.Cells(check.Everywhere), 9)), 9)
}

func BenchmarkPick(b *testing.B) {
	l, p := Layout{Size: pt(32, 32), Origin: pt(400, 300)}, pt(0, 0)
	for b.Loop() {
		p = p.Add(pt(3.7, 1.3))
		sink, _ = l.Pick(p)
	}
}
