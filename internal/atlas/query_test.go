package atlas

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/internal/topo"
)

var costPairs = [][2]int64{{2378, 3363}, {1, 0}, {1, 1}, {10, 14}, {1, 2}, {4096, 0}, {4095, 4096}}

// anyGrid draws scattered rectangles, from specks to long walls.
func anyGrid(t *rapid.T) Grid {
	w, h := rapid.IntRange(2, 40).Draw(t, "w"), rapid.IntRange(2, 40).Draw(t, "h")
	g := noise(w, h, rapid.SampledFrom([]float64{0, 0.02, 0.1, 0.3}).Draw(t, "noise"))
	for range rapid.IntRange(0, 12).Draw(t, "walls") {
		x0, y0 := rapid.IntRange(0, w-1).Draw(t, "x"), rapid.IntRange(0, h-1).Draw(t, "y")
		step := rapid.SampledFrom(steps[:]).Draw(t, "direction")
		for i := range rapid.IntRange(1, 20).Draw(t, "length") {
			g.Open.Remove(x0+i*step.X, y0+i*step.Y)
		}
	}
	if g.Open.Add(w/2, 0); h >= 8 && rapid.Bool().Draw(t, "floors") {
		addFloors(t, &g)
	}
	costs := rapid.SampledFrom(costPairs).Draw(t, "costs")
	return g.costing(costs[0], costs[1])
}

// addFloors cuts a grid into floors, with stairs that are vertical or come out anywhere.
func addFloors(t *rapid.T, g *Grid) {
	g.Pitch = g.H / rapid.IntRange(2, 4).Draw(t, "levels")
	for y := g.Pitch - 1; y < g.H; y += g.Pitch {
		for x := range g.W {
			g.Open.Remove(x, y)
		}
	}
	cell := rapid.SampledFrom(g.openCells())
	for range rapid.IntRange(1, 30).Draw(t, "stairs") {
		from, to := cell.Draw(t, "foot"), cell.Draw(t, "head")
		if rapid.Bool().Draw(t, "vertical") {
			to = from.Add(image.Pt(0, g.Pitch))
		}
		if from.Y/g.Pitch != to.Y/g.Pitch && g.Open.Has(to.X, to.Y) && !slices.Contains(g.Stairs, [2]image.Point{from, to}) {
			g.Stairs = append(g.Stairs, [2]image.Point{from, to}, [2]image.Point{to, from})
		}
	}
}

func TestAgreesWithDijkstra(t *testing.T) {
	var s Search // shared, so that no index or query may leave anything behind
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t)
		x := mustBuild(t, g)
		if x.Bytes() > 128*g.W*g.H {
			t.Fatalf("%d bytes for %d×%d", x.Bytes(), g.W, g.H)
		}
		some := reduced(x, rapid.Uint32Range(0, x.numLabels()).Draw(t, "labels"))
		for range 4 {
			from := rapid.SampledFrom(g.openCells()).Draw(t, "from")
			checkFrom(t, g, &s, from, x, some, reduced(x, 0), reduced(x, x.numLabels()))
		}
	})
}

const hook = `
	.......
	.####..
	....#..
	....#.#
	....##.`

func TestWorkedRoutes(t *testing.T) {
	type route = []image.Point
	for _, test := range []struct {
		name     string
		diagonal int64
		from, to image.Point
		want     route
		cost     int64
	}{
		{"straight", 14, image.Pt(0, 0), image.Pt(6, 0), route{{0, 0}, {6, 0}}, 60},
		{"bent", 14, image.Pt(0, 4), image.Pt(3, 3), route{{0, 4}, {1, 3}, {3, 3}}, 34},
		{"bent, 4-way", 0, image.Pt(0, 4), image.Pt(3, 3), route{{0, 4}, {0, 3}, {3, 3}}, 40},
		{"round", 14, image.Pt(2, 4), image.Pt(6, 1), route{{2, 4}, {0, 2}, {0, 0}, {5, 0}, {6, 1}}, 112},
		{"sealed by a diagonal", 14, image.Pt(5, 3), image.Pt(6, 4), nil, 0},
	} {
		x := mustBuild(t, drawn(hook).costing(10, test.diagonal))
		strides, cost, ok := x.Route(new(Search), nil, test.from, test.to)
		if got := cornersOf(test.from, strides); !slices.Equal(got, test.want) || cost != test.cost || ok != (test.want != nil) {
			t.Errorf("%s: got %v, %d, %t, want %v, %d", test.name, got, cost, ok, test.want, test.cost)
		}
	}
}

func TestLongViews(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	for _, size := range []image.Point{{150, 70}, {3, 700}, {maxSide, 2}} {
		for _, costs := range costPairs[:2] {
			g := noise(size.X, size.Y, 4/float64(size.X*size.Y)).costing(costs[0], costs[1])
			x := mustBuild(t, g)
			checkFrom(t, g, new(Search), g.openCells()[0], x, reduced(x, 0))
		}
	}
}

func TestTableOutlastsItsRounds(t *testing.T) {
	g := noise(20, 20, 0.2)
	x, cells := mustBuild(t, g), g.openCells()
	var s Search
	for i := range 3 << (64 - roundShift) {
		from, to := cells[i%7], cells[7+i%(len(cells)-7)]
		want, wantOK := x.Cost(new(Search), from, to)
		if got, ok := x.Cost(&s, from, to); got != want || ok != wantOK {
			t.Fatalf("query %d: got %d, %t, want %d, %t", i, got, ok, want, wantOK)
		}
	}
}

func TestWarmQueriesAllocateNothing(t *testing.T) {
	g := noise(40, 40, 0.1)
	full, cells := mustBuild(t, g), g.openCells()
	for _, x := range []*Index{full, reduced(full, 20)} {
		var s Search
		var route []topo.Stride
		allocs := testing.AllocsPerRun(1, func() {
			for _, to := range cells[1:] {
				route, _, _ = x.Route(&s, route[:0], cells[0], to)
			}
		})
		if allocs != 0 {
			t.Errorf("%v allocations with %d labels", allocs, x.numLabels())
		}
	}
}
