package jps

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/coststest"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

func dijkstra(p *costs.Prices, from int) []int64 {
	totals := slices.Repeat([]int64{queue.Never}, p.Shape.Slots())
	var todo queue.Heap[int]
	var steps []costs.Step
	for todo.Push(0, from); todo.Len() > 0; {
		if total, i := todo.Pop(); totals[i] == queue.Never {
			totals[i], steps = total, p.Steps(steps[:0], i, costs.Forward, costs.AllDirs)
			for _, s := range steps {
				todo.Push(total+s.Cost, s.To)
			}
		}
	}
	return totals
}

// The boards are long and nearly empty, so jumps of both kinds reach their caps.
func TestLongJumps(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	search := Search{base: lowestBase + 200*maxCost} // the labels start afresh on the way
	for _, kind := range []topo.Kind{topo.Four, topo.Eight, topo.HexRows, topo.HexCols} {
		for _, size := range [][2]int{{400, 40}, {12, 700}, {4200, 7}} {
			c := costs.Config{Shape: topo.NewGrid(topo.Frame{Kind: kind, W: size[0], H: size[1]}, nil), Straight: 1, Diagonal: 1, Unit: 1, Flanks: 2}
			if kind == topo.Eight {
				c.Straight, c.Diagonal = 2378, 3363
			}
			w := coststest.New[Table](t, c, func(x, _ int) int32 {
				if r.IntN(500) == 0 || x == 300 && r.IntN(8) > 0 {
					return costs.Closed
				}
				return 1
			}, nil)
			m, from := rules.Mover{Prices: &w.Costs.Prices}, r.IntN(c.Shape.Slots())
			totals := dijkstra(m.Prices, from)
			for range 200 {
				to := r.IntN(len(totals))
				if to == from || !m.Open(to) {
					continue
				}
				_, cost, found, _ := search.Route(nil, w.Table, &m, from, to, costs.Unlimited, len(totals))
				if found != (totals[to] != queue.Never) || found && cost != totals[to] {
					t.Fatalf("on %+v, from %d to %d costs %d, %v, not %d", c.Shape.Frame, from, to, cost, found, totals[to])
				}
			}
		}
	}
}
