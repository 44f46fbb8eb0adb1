package main

import (
	"fmt"
	"iter"
	"math"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func init() {
	register(
		row{name: "area/small", target: 8, needsData: true, trials: areaSmall},
		row{name: "field/uniform", target: 5, trials: fields(false)},
		row{name: "field/weighted", target: 6, trials: fields(true)},
	)
}

// sameCosts fails unless got lists just the peer's nodes, at their costs.
func sameCosts[C comparable](b *board.Board[C], got iter.Seq2[C, float64], want []paths.Node) error {
	costs := make(map[gruid.Point]float64, len(want))
	for c, cost := range got {
		costs[pointOf(b, c)] = cost
	}
	for _, n := range want {
		if cost, ok := costs[n.P]; !ok || cost != float64(n.Cost) {
			return fmt.Errorf("the peer reaches %v at %d; we have %v, %v", n.P, n.Cost, cost, ok)
		}
	}
	return same("the number of cells", len(costs), len(want))
}

func areaSmall(in inputs) ([]trial, error) {
	const budget = 6
	t, err := in.hexCave("cave256x256")
	if err != nil {
		return nil, err
	}
	m, err := onHexes("cave256x256", t.weighted(), 200)
	if err != nil {
		return nil, err
	}
	ends, source := m.ends(), make([]gruid.Point, 1)
	peer := func(q query) []paths.Node {
		source[0] = q.from
		return m.search.DijkstraMap(m.steps, source, budget)
	}
	var area route.Area[hex.Coord]
	return []trial{{
		name: m.name,
		ours: timed(len(ends), func() {
			for _, e := range ends {
				m.AreaInto(&area, e[0], budget)
			}
		}),
		peer: timed(len(ends), func() {
			for _, q := range m.queries {
				peer(q)
			}
		}),
		check: func() error {
			for i, q := range m.queries {
				m.AreaInto(&area, ends[i][0], budget)
				if err := sameCosts(m.Board(), area.All(), peer(q)); err != nil {
					return fmt.Errorf("from %v: %w", q.from, err)
				}
			}
			return nil
		},
	}}, nil
}

// fields covers hexes and squares, on open ground and in a cave.
func fields(weighted bool) func(inputs) ([]trial, error) {
	return func(inputs) (trials []trial, err error) {
		for i, t := range []*terrain{noise(512, 512, 0), cave(512, 512)} {
			name := [...]string{"open", "cave"}[i]
			if weighted {
				t = t.weighted()
			}
			hexes, err := onHexes(name+" hexes", t, 0)
			if err != nil {
				return nil, err
			}
			squares, err := onSquares(newCourse(name+" squares", t, nil, newFourWay(t), 1), square.Four)
			if err != nil {
				return nil, err
			}
			trials = append(trials, fieldTrial(hexes, sixWayBack{newSixWay(t)}, weighted), fieldTrial(squares, fourWayBack{newFourWay(t)}, weighted))
		}
		return trials, nil
	}
}

// The peer spreads out from the goal, so it pays for the cell that it leaves.
type (
	fourWayBack struct{ *fourWay }
	sixWayBack  struct{ *sixWay }
)

func (w fourWayBack) Cost(from, _ gruid.Point) int { return w.cost(from.X, from.Y) }
func (w sixWayBack) Cost(from, _ gruid.Point) int  { return w.cost(from.X, from.Y) }

func fieldTrial[C comparable](m mover[C], back paths.Dijkstra, weighted bool) trial {
	sources := []gruid.Point{m.middle()}
	goals := board.NewSet(m.Board(), cellAt(m.Board(), sources[0]))
	var got route.Field[C]
	var want []paths.Node
	peer := func() { want = m.search.BreadthFirstMap(m.steps, sources, math.MaxInt32-1) }
	if weighted {
		peer = func() { want = m.search.DijkstraMap(back, sources, math.MaxInt32-1) }
	}
	return trial{
		name:  m.name,
		ours:  timed(1, func() { m.FieldInto(&got, goals) }),
		peer:  timed(1, peer),
		check: func() error { return sameCosts(m.Board(), got.All(), want) },
	}
}
