package route_test

import (
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func TestALargeBatchReadsJustItsCells(t *testing.T) {
	const length = 300
	b := must(board.Squares(length, 1, square.Four))
	var costs *board.Map[square.Coord, int]
	enter := func(c square.Coord) int { return costs.At(c) }
	for name, compile := range map[string]func() (*route.Movement[square.Coord], error){
		"Enter": func() (*route.Movement[square.Coord], error) { return route.Enter(b, enter) },
		"Step": func() (*route.Movement[square.Coord], error) {
			return route.Step(b, func(_, to square.Coord) int { return enter(to) })
		},
		"Footprint": func() (*route.Movement[square.Coord], error) {
			return route.Enter(b, enter, route.Footprint[square.Coord]())
		},
	} {
		t.Run(name, func(t *testing.T) {
			costs = board.NewMap(b, 1)
			m, named := must(compile()), slices.Collect(b.Where(func(c square.Coord) bool { return c.X < 200 }).All())
			across := func(want float64) { t.Helper(); wantCost(t, m, xy(0, 0), xy(length-1, 0), want) }
			wantEqual(t, "SetCost", m.SetCost(11, xy(250, 0)), nil)

			costs.Set(xy(7, 0), 3)
			wantEqual(t, "Update of one change", m.Update(named...), nil)
			across(299 + 10 + 2)

			for _, c := range named {
				costs.Set(c, 2)
			}
			wantError(t, m.Update(append(named, xy(length, 0))...), "(300,0)", "off the board")
			costs.Set(xy(199, 0), -1)
			wantError(t, m.Update(named...), "(199,0)", "-1")
			wantEqual(t, "an empty update", m.Update(), nil)
			across(299 + 10 + 2)

			costs.Set(xy(199, 0), 2)
			wantEqual(t, "Update of many", m.Update(named...), nil)
			across(299 + 10 + 199)
			wantEqual(t, "SetCost of many", m.SetCost(3, named...), nil)
			across(299 + 10 + 2*199)
		})
	}
}
