package route_test

import (
	"fmt"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

type squareFacing = route.Facing[square.Coord]

func perNotch(notches int) int { return notches }

func TestTheLastPointDoesNotStretchALimit(t *testing.T) {
	march := flat(3, 1, square.Four, 2).With(squareRules{LastPoint: true})
	wantEqual(t, "one point", march.Area(xy(0, 0), 1).Len(), 2)
	wantEqual(t, "none", march.Area(xy(0, 0), 0).Len(), 1)
	wantEqual(t, "a limit", march.With(squareRules{MaxCost: 1}).Path(xy(0, 0), xy(1, 0)).Status, route.GaveUp)
}

func TestAlternatingInFeet(t *testing.T) {
	walk := flat(9, 9, square.Eight, 1, route.Alternating(5))
	wantCost(t, walk, xy(0, 0), xy(4, 3), 25)
	wantEqual(t, "14 feet", walk.Area(xy(0, 0), 14).Has(xy(2, 2)), false)
	wantEqual(t, "each turn starts the count again", len(walk.Turns(xy(0, 0), xy(6, 6), 20, 20).Turns), 2)
	wantCost(t, flat(3, 3, square.Eight, 2, route.Alternating(5)), xy(0, 0), xy(1, 1), 15)
}

func TestAShipGoesAbout(t *testing.T) {
	ship := flat(5, 5, square.Four, 1).With(squareRules{Facing: squareFacing{Start: xy(1, 0), Turn: func(notches int) int {
		return []int{1: 0, 2: route.Blocked}[notches]
	}}})
	wantCost(t, ship, xy(2, 2), xy(1, 2), 3)
	wantEqual(t, "astern", ship.Check([]square.Coord{xy(2, 2), xy(1, 2)}, 9).Reason, route.Forbidden)
	wantEqual(t, "one step away", must(ship.StepsAway(xy(2, 2), 1)).Len(), 3)
	wantEqual(t, "three steps away", must(ship.StepsAway(xy(2, 2), 3)).Has(xy(1, 2)), true)
}

func TestATankTurnsAsItLeavesAnAlly(t *testing.T) {
	walk := flat(6, 4, square.Four, 1, route.Footprint(twoByTwo...))
	tank := walk.With(squareRules{Avoid: board.NewSet(walk.Board(), xy(1, 0)), Facing: squareFacing{Start: xy(-1, 0), End: xy(0, 1), Turn: perNotch}})
	from, to := xy(0, 0), xy(4, 0)
	for name, p := range map[string]route.Path[square.Coord]{
		"Path":     tank.Path(from, to),
		"Area":     tank.Area(from, 7).PathTo(to),
		"Reaching": tank.Reaching(to, 7).PathTo(from),
		"Field":    fieldOf(tank, to).PathFrom(from),
	} {
		wantEqual(t, name, fmt.Sprint(p.Cost, p.Headings), "7 [(1,0) (1,0) (1,0) (1,0) (0,1)]")
	}
}

func TestAGoalThatCannotBeFacedIsTheClosestCell(t *testing.T) {
	walk := flat(12, 3, square.Four, 1)
	train := walk.With(squareRules{Closest: true, Facing: squareFacing{Start: xy(1, 0), End: xy(0, 1), Turn: func(int) int { return route.Blocked }}})
	p := train.PathToAny(xy(0, 1), walk.Board().Where(func(c square.Coord) bool { return c.X >= 5 }))
	wantEqual(t, "the path", fmt.Sprint(p.Status, p.Cost), "closest 5")
}

func TestFacingsAddUp(t *testing.T) {
	mech := flat(3, 1, square.Four, 1).With(squareRules{Facing: squareFacing{Turn: perNotch}})
	west := mech.With(squareRules{Facing: squareFacing{Start: xy(-1, 0)}})
	wantCost(t, mech, xy(0, 0), xy(2, 0), 2)
	wantCost(t, west, xy(0, 0), xy(2, 0), 4)
	wantCost(t, west.With(squareRules{Facing: squareFacing{Turn: perNotch}}), xy(0, 0), xy(2, 0), 6)

	field := fieldOf(mech, xy(2, 0))
	for _, m := range []*route.Movement[square.Coord]{west, flat(3, 1, square.Four, 1), west} {
		wantEqual(t, "error", m.UpdateField(field), nil)
		wantEqual(t, "updated", field.PathFrom(xy(0, 0)).Cost, m.Path(xy(0, 0), xy(2, 0)).Cost)
	}
}

func TestContradictionsNameBoth(t *testing.T) {
	compile := func(moves square.Adjacency, options ...squareOption) error {
		return errorOf(route.Enter(must(board.Squares(3, 3, moves)), func(square.Coord) int { return 1 }, options...))
	}
	wantError(t, compile(square.Eight, route.Octile(), route.Alternating(5)), "Octile()", "Alternating(5)")
	wantError(t, compile(square.Eight, route.Diagonals(2, 3), route.Octile()), "Octile()", "Diagonals(2, 3)")
	wantError(t, compile(square.Eight, route.Corners(route.Free), route.Corners(route.Loose)), "free", "loose")
	wantError(t, compile(square.Four, route.Alternating(5)), "Alternating(5)", "diagonal")
	wantError(t, compile(square.Eight, route.Alternating(0)), "Alternating(0)")
	wantError(t, compile(square.Eight, route.Portals(route.Portal[square.Coord]{To: xy(2, 2), Cost: 3}), route.Alternating(5)), "portal", "Alternating(5)")

	ask := func(m *route.Movement[square.Coord], rules ...squareRules) error {
		for _, r := range rules {
			m = m.With(r)
		}
		return m.Path(xy(0, 0), xy(1, 1)).Err
	}
	walk, feet := flat(3, 3, square.Four, 1), flat(3, 3, square.Eight, 1, route.Alternating(5))
	east, turning := squareRules{Facing: squareFacing{Start: xy(1, 0)}}, squareRules{Facing: squareFacing{Turn: perNotch}}
	wantError(t, ask(walk, east, squareRules{Facing: squareFacing{Start: xy(0, 1)}}), "Start", "(1,0)", "(0,1)")
	wantError(t, ask(walk, squareRules{Facing: squareFacing{End: xy(1, 1)}}), "End", "(1,1)", "board")
	wantError(t, ask(walk, squareRules{Facing: squareFacing{Turn: func(int) int { return -1 }}}), "Turn(1)", "-1")
	wantError(t, ask(walk, east, squareRules{Straight: true}), "Straight", "Facing")
	wantError(t, ask(walk, squareRules{Straight: true, FewestBends: true}), "Straight", "FewestBends")
	wantError(t, ask(feet, turning), "Turn(1)", "Alternating(5)")
	wantError(t, ask(feet, squareRules{Extra: func(_, _ square.Coord) (int, bool) { return 2, false }}), "Extra", "Alternating(5)")
	wantError(t, feet.Spread(route.Goals[square.Coord]{Cells: board.NewSet(feet.Board(), xy(0, 0)), Value: func(square.Coord) int { return 2 }}).Err(), "value", "Alternating(5)")

	roads := must(route.Enter(must(board.Graph([]board.Link[int]{{From: 0, To: 1}})), func(int) int { return 1 }))
	wantError(t, roads.With(route.Rules[int]{Facing: route.Facing[int]{Turn: perNotch}}).Path(0, 1).Err, "Facing", "grid")
	wantError(t, roads.With(route.Rules[int]{FewestBends: true}).Path(0, 1).Err, "FewestBends", "grid")
}

func TestTacticalQueriesReuseTheirResults(t *testing.T) {
	if raceDetector {
		t.Skip("pools drop items under the race detector")
	}
	walk := flat(20, 20, square.Eight, 2)
	for name, m := range map[string]*route.Movement[square.Coord]{
		"no rules": walk,
		"all":      walk.With(squareRules{LastPoint: true, Facing: squareFacing{Start: xy(1, 0), Turn: perNotch}}),
	} {
		var (
			plan    route.Plan[square.Coord]
			path    route.Path[square.Coord]
			area    route.Area[square.Coord]
			verdict route.Verdict[square.Coord]
		)
		wantEqual(t, name, testing.AllocsPerRun(5, func() {
			m.TurnsInto(&plan, xy(0, 0), xy(19, 12), 5, 5)
			m.PathInto(&path, xy(0, 0), xy(19, 12))
			m.ReachingInto(&area, xy(9, 9), 5)
			m.CheckInto(&verdict, path.Cells, 9)
		}), 0)
	}
}
