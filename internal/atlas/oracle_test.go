package atlas

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
	"github.com/boardwalk/boardwalk/internal/topo"
)

func TestMain(m *testing.M) { tilingtest.Seeded(m) }

// fatal is what testing.T and rapid.T have in common.
type fatal interface {
	Helper()
	Fatalf(format string, args ...any)
}

// gridOf returns a grid with octile costs.
func gridOf(w, h int, open func(x, y int) bool) Grid {
	g := Grid{W: w, H: h, Open: new(plane.Plane), Straight: 2378, Diagonal: 3363}
	g.Open.Reset(plane.Around(image.Rect(0, 0, w, h)))
	for y := range h {
		for x := range w {
			if open(x, y) {
				g.Open.Add(x, y)
			}
		}
	}
	return g
}

func drawn(picture string) Grid {
	rows := strings.Fields(picture)
	return gridOf(len(rows[0]), len(rows), func(x, y int) bool { return rows[y][x] != '#' })
}

func noise(w, h int, walls float64) Grid {
	random := rand.New(rand.NewPCG(1, 2))
	return gridOf(w, h, func(int, int) bool { return random.Float64() >= walls })
}

func (g Grid) costing(straight, diagonal int64) Grid {
	g.Straight, g.Diagonal = straight, diagonal
	return g
}

func (g Grid) openCells() (cells []image.Point) {
	for x, y := range g.Open.All() {
		cells = append(cells, image.Pt(x, y))
	}
	return cells
}

// stepCost returns the cost of a step from p, or 0 if it is not allowed.
func (g Grid) stepCost(p, step image.Point) int64 {
	q := p.Add(step)
	switch {
	case !g.Open.Has(q.X, q.Y) || !g.Open.Has(p.X, q.Y) || !g.Open.Has(q.X, p.Y):
		return 0
	case step.X == 0 || step.Y == 0:
		return g.Straight
	}
	return g.Diagonal
}

// dijkstra returns the cost of each cell that can be reached from start.
func (g Grid) dijkstra(start image.Point) map[image.Point]int64 {
	type item struct {
		at   image.Point
		cost int64
	}
	costs := map[image.Point]int64{}
	for queue := []item{{start, 0}}; len(queue) > 0; {
		next := queue[0]
		queue = queue[1:]
		if _, done := costs[next.at]; done {
			continue
		}
		costs[next.at] = next.cost
		offer := func(to image.Point, c int64) {
			if _, done := costs[to]; c > 0 && !done {
				i, _ := slices.BinarySearchFunc(queue, next.cost+c, func(a item, cost int64) int { return int(a.cost - cost) })
				queue = slices.Insert(queue, i, item{to, next.cost + c})
			}
		}
		for _, step := range steps {
			offer(next.at.Add(step), g.stepCost(next.at, step))
		}
		for _, ends := range g.Stairs {
			if ends[0] == next.at {
				offer(ends[1], g.Straight)
			}
		}
	}
	return costs
}

// walk returns the cost of a route, and fails unless it is legal.
func (g Grid) walk(t fatal, route []image.Point) (cost int64) {
	for i, q := range route[1:] {
		p := route[i]
		if slices.Contains(g.Stairs, [2]image.Point{p, q}) {
			cost += g.Straight
			continue
		}
		v := q.Sub(p)
		step := image.Pt(sign(v.X), sign(v.Y))
		if p == q || step.Mul(length(v)) != v {
			t.Fatalf("%v to %v is not a run, in %v", p, q, route)
		}
		for ; p != q; p = p.Add(step) {
			c := g.stepCost(p, step)
			if c == 0 {
				t.Fatalf("the step %v from %v is not allowed, in %v", step, p, route)
			}
			cost += c
		}
	}
	return cost
}

// cornersOf returns the ends and turns of a route, or nil if it is empty.
func cornersOf(from image.Point, route []topo.Stride) []image.Point {
	if len(route) == 0 {
		return nil
	}
	corners := []image.Point{from}
	for k, s := range route {
		corners = append(corners, s.From(corners[k]))
	}
	return corners
}

// ask returns the cost between two cells, and fails unless Cost and Route agree
// on it and the route is legal and costs that much.
func ask(t fatal, g Grid, x *Index, s *Search, from, to image.Point) (int64, bool) {
	cost, ok := x.Cost(s, from, to)
	strides, routeCost, routeOK := x.Route(s, make([]topo.Stride, 1), from, to)
	route := cornersOf(from, strides)
	if cost != routeCost || ok != routeOK || ok != (route != nil) {
		t.Fatalf("%v to %v: Cost gives %d, %t but Route gives %v, %d, %t", from, to, cost, ok, route, routeCost, routeOK)
	}
	if ok && (route[len(route)-1] != to || g.walk(t, route) != cost) {
		t.Fatalf("%v does not lead from %v to %v for %d", route, from, to, cost)
	}
	return cost, ok
}

// checkFrom compares the indexes with Dijkstra's search, from one cell to all.
func checkFrom(t fatal, g Grid, s *Search, from image.Point, indexes ...*Index) {
	t.Helper()
	costs := g.dijkstra(from)
	for _, to := range g.openCells() {
		want, wantOK := costs[to]
		for i, x := range indexes {
			if to == from {
				continue
			}
			if cost, ok := ask(t, g, x, s, from, to); cost != want || ok != wantOK {
				t.Fatalf("index %d, %v to %v: got %d, %t, want %d, %t", i, from, to, cost, ok, want, wantOK)
			}
		}
	}
}

func mustBuild(t fatal, g Grid) *Index {
	t.Helper()
	x, err := Build(context.Background(), g, nil)
	if x == nil {
		t.Fatalf("no index: %v", err)
	}
	return x
}

// reduced returns x as it would be with no blocks and only so many labels.
func reduced(x *Index, labels uint32) *Index {
	y := *x
	y.labels = y.labels[:labels+1]
	y.entries, y.blocks, y.gates = y.entries[:y.labels[labels]], nil, nil
	return &y
}
