package search

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// Queries on small boards never chart islands, so this charts them outright.
func TestIslandsNeverRuleOutARoute(t *testing.T) {
	refused := 0
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		table, reroll := randomTable(t, r)
		for range 12 {
			if table.islands.Load() == nil || r.IntN(4) == 0 {
				table.islands.Store(&islands{of: table.numberIslands()})
			}
			i := r.IntN(len(table.cells))
			reroll(i)
			if err := table.Reread(i); err != nil {
				t.Fatal(err)
			}
			table.Commit()
			for from := range table.cells {
				reached := map[int]bool{from: true}
				for next := []int{from}; len(next) > 0; next = next[1:] {
					table.steps(next[0], forward, func(s step) {
						if !reached[s.to] {
							reached[s.to], next = true, append(next, s.to)
						}
					})
				}
				for to := range table.cells {
					if !table.mayReach(from, to) {
						if refused++; reached[to] {
							t.Fatalf("%v: %d to %d is ruled out", table.Shape, from, to)
						}
					}
				}
			}
		}
	})
	if refused == 0 {
		t.Error("no route was ever ruled out")
	}
}

// randomTable returns a table of any kind, and a way to change the costs at a cell.
func randomTable(t *rapid.T, r *rand.Rand) (_ *Table, reroll func(i int)) {
	const n = 24
	c := Config{Straight: 1, Diagonal: 1, Unit: 1, Flanks: r.IntN(3)}
	pairs := make([][2]int32, 40)
	for k := range pairs {
		pairs[k] = [2]int32{r.Int32N(n), r.Int32N(n)}
	}
	if kind := topo.Kind(r.IntN(int(topo.Linked) + 1)); kind == topo.Linked {
		c.Shape = topo.NewLinked(n, pairs, nil)
	} else {
		c.Shape = topo.NewGrid(topo.Frame{Kind: kind, W: 6, H: 4, WrapX: r.IntN(4) == 0}, nil)
		for _, p := range pairs[:r.IntN(2)*3] {
			c.Portals = append(c.Portals, Portal{p[0], p[1], 1})
		}
	}
	var entry [n]int32
	var steps [n][n]int32
	cost := func() int32 { return [...]int32{Closed, Closed, 1, 1, 1}[r.IntN(5)] }
	reroll = func(i int) {
		entry[i] = cost()
		for j := range n {
			steps[i][j], steps[j][i] = cost(), cost()
		}
	}
	for i := range n {
		reroll(i)
	}
	c.Enter = func(x, y int, costs []int32) error {
		copy(costs, entry[c.Shape.Index(x, y):])
		return nil
	}
	if c.Shape.Kind == topo.Linked || r.IntN(2) == 0 {
		c.Step = func(from, to int) (int32, error) { return min(steps[from][to], entry[to]), nil }
	}
	table, err := Compile(c)
	if err != nil {
		t.Fatal(err)
	}
	return table, reroll
}
