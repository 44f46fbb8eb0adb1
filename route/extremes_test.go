package route_test

import (
	"maps"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func TestEmptyBoards(t *testing.T) {
	for _, size := range [][2]int{{0, 0}, {0, 5}, {5, 0}} {
		answersNothing(t, must(board.Squares(size[0], size[1], square.Four)))
		answersNothing(t, must(board.Squares(size[0], size[1], square.Eight)))
		answersNothing(t, must(board.Hexes(size[0], size[1], hex.OddR)))
	}
	answersNothing(t, must(board.Squares(3, 3, square.Eight)).Filter(func(square.Coord) bool { return false }))
	answersNothing(t, must(board.Graph[string](nil)))
	answersNothing(t, layers(0))
}

func answersNothing[C comparable](t *testing.T, b *board.Board[C]) {
	t.Run(b.String(), func(t *testing.T) {
		var c C
		none := board.NewSet(b)
		m := must(route.Over(none))
		wantEqual(t, "Prepare", m.Prepare(t.Context(), nil), nil)
		wantEqual(t, "LoadIndex", m.Snapshot().LoadIndex(must(m.SaveIndex())), nil)
		wantNoRoute(t, m, c, c)
		wantEqual(t, "PathToAny", m.PathToAny(c, none).Status, route.Unreachable)
		wantEqual(t, "Turns", m.Turns(c, c, 1, 1).Status, route.Unreachable)
		wantEqual(t, "Check", m.Check([]C{c}, 1).Reason, route.OffBoard)
		wantEqual(t, "Field", len(maps.Collect(m.Field(nil).All())), 0)
		wantEqual(t, "Chokepoints", must(m.Chokepoints(none, none)).Len(), 0)
	})
}

// Round so short an axis, two directions may lead to one cell, and a flank may be an end.
func TestTinyWrappedBoards(t *testing.T) {
	draw := func(r interface{ IntN(int) int }) (width, height int, options []board.Option) {
		return 1 + r.IntN(5), 1 + r.IntN(5), [][]board.Option{{board.WrapX()}, {board.WrapY()}, {board.WrapX(), board.WrapY()}}[r.IntN(3)]
	}
	t.Run("squares", rapid.MakeCheck(func(t *rapid.T) {
		w := newWorld[square.Coord](t)
		rule := oneOf(w.rand, route.Strict, route.Loose, route.Free)
		w.straight, w.diagonal, w.flanks = 2, oneOf[int64](w.rand, 2, 3, 4), 2-int(rule)
		w.options = append(w.options, route.Diagonals(2, int(w.diagonal)), route.Corners(rule))
		width, height, options := draw(w.rand)
		w.populate(must(board.Squares(width, height, oneOf(w.rand, square.Four, square.Eight, square.Diagonal), options...)), w.chance(0.3))
		everyQuestion(w)
	}))
	t.Run("hexes", rapid.MakeCheck(func(t *rapid.T) {
		w := newWorld[hex.Coord](t)
		for w.board == nil { // an odd stagger axis cannot wrap
			width, height, options := draw(w.rand)
			if b, err := board.Hexes(width, height, oneOf(w.rand, hex.OddR, hex.EvenR, hex.OddQ, hex.EvenQ), options...); err == nil {
				w.populate(b, w.chance(0.3))
			}
		}
		everyQuestion(w)
	}))
}

func everyQuestion[C comparable](w *world[C]) {
	areas(w)
	limits(w)
	turns(w)
	chokes(w)
	updates(w)
	prepared(w)
	w.rules.Closest = false
	w.setRules(w.rules)
	fields(w)
}

func TestHugeTotals(t *testing.T) {
	const steps = 70_000
	from, to := xy(0, 0), xy(steps, 0)
	for _, weight := range []int{1, 4096} {
		m := flat(steps+1, 1, square.Eight, route.MaxStepCost, route.Diagonals(weight, weight))
		step := float64(route.MaxStepCost) * float64(weight)
		wantCost(t, m, from, to, steps*step)
		wantEqual(t, "turns", len(m.Turns(from, to, 1000*step, 1000*step).Turns), steps/1000)
		wantEqual(t, "Prepare", m.Prepare(t.Context(), nil), nil)
		wantCost(t, m, from, to, steps*step)
	}
	dearer := squareRules{Extra: func(_, _ square.Coord) (int, bool) { return route.MaxStepCost, false }}
	wantCost(t, flat(301, 1, square.Eight, route.MaxStepCost, route.Octile()).With(dearer), from, xy(300, 0), 600*route.MaxStepCost)
}

func TestHugeBudgets(t *testing.T) {
	m := flat(40, 40, square.Eight, 3, route.Octile())
	var a route.Area[square.Coord]
	for _, budget := range []float64{1e15, 1e19, math.MaxFloat64, noBudget} {
		m.AreaInto(&a, xy(0, 0), budget)
		wantEqual(t, "cells", a.Len(), 1600)
		wantEqual(t, "turns", len(m.Turns(xy(0, 0), xy(39, 39), 3, budget).Turns), 2)
		wantCost(t, m.With(squareRules{MaxCost: budget, MaxWork: math.MaxInt}), xy(0, 0), xy(39, 0), 117)
	}
	wantEqual(t, "StepsAway", must(m.StepsAway(xy(0, 0), math.MaxInt)).Len(), 0)
}

func TestExtremeHeights(t *testing.T) {
	b := must(board.Squares(2, 1, square.Four))
	heights := board.NewMap(b, math.MinInt)
	heights.Set(xy(1, 0), math.MaxInt)
	m := must(route.Over(board.NewSet(b).Not(), route.Climb(heights, math.MaxInt)))
	wantNoRoute(t, m, xy(0, 0), xy(1, 0))
	wantCost(t, m, xy(1, 0), xy(0, 0), 1)
}
