package route_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

type (
	squareFloor = board.Floor[square.Coord]
	hexFloor    = board.Floor[hex.Coord]
)

// withoutLevel returns a coordinate without its level.
func withoutLevel(c any) any {
	switch c := c.(type) {
	case squareFloor:
		return c.Cell
	case hexFloor:
		return c.Cell
	}
	return c
}

// onStacks is onEveryBoard for stacks. Only one of every few of rapid's checks runs.
func onStacks(every int, squares func(*world[squareFloor]), hexes func(*world[hexFloor])) func(*testing.T) {
	return thinned(every, func(t *rapid.T) {
		level := rapid.IntRange(0, 2).Draw(t, "kind") == 2
		if rapid.Bool().Draw(t, "hexes") {
			w := newWorld[hexFloor](t)
			width, height, options := w.floorFrame(level)
			furnish(w, must(board.Hexes(width, height, hex.Stagger(w.rand.IntN(4)), options...)), level)
			hexes(w)
			return
		}
		w := newWorld[squareFloor](t)
		moves := oneOf(w.rand, square.Four, square.Eight, square.Eight)
		if !level && w.chance(0.1) {
			moves = square.Diagonal
		}
		width, height, options := w.floorFrame(level)
		w.options = append(w.options, route.OnFloors(w.squareOptions(level)...))
		furnish(w, must(board.Squares(width, height, moves, options...)), level)
		squares(w)
	})
}

func (w *world[C]) floorFrame(level bool) (width, height int, options []board.Option) {
	most := oneOf(w.rand, 6, 11, 19)
	width, height, options = w.frame(most, true)
	if !level && w.chance(0.25) {
		width, options = max(width+width&1, 4), append(options, board.WrapX())
	}
	return width, height, options
}

// furnish populates a stack of a grid. Some of its stairs are one-way, skip floors, or come out far away.
func furnish[C comparable](w *world[board.Floor[C]], grid *board.Board[C], level bool) {
	levels, cells, displaced := oneOf(w.rand, 1, 2, 2, 3, 3, 4), slices.Collect(grid.All()), oneOf(w.rand, 0, 0.2, 1)
	twoWay := oneOf(w.rand, 0.7, 1)
	var stairs []board.Link[board.Floor[C]]
	for range oneOf(w.rand, 0, 2, 4, 4, 10, 80) {
		from := board.Floor[C]{Cell: oneOf(w.rand, cells...), Level: w.rand.IntN(levels)}
		to := board.Floor[C]{Cell: from.Cell, Level: w.rand.IntN(levels)}
		if w.chance(displaced) {
			to.Cell = oneOf(w.rand, cells...)
		}
		if from.Level != to.Level {
			stairs = append(stairs, board.Link[board.Floor[C]]{From: from, To: to, TwoWay: w.chance(twoWay)})
		}
	}
	for _, step := range grid.Lattice().Steps() {
		w.steps = append(w.steps, board.Floor[C]{Cell: step})
	}
	w.stairless = must(board.Stack(grid, levels, nil))
	w.populate(must(board.Stack(grid, levels, stairs)), level)
}

func TestStacksAgreeWithTheOracle(t *testing.T) {
	t.Run("paths", onStacks(1, paths, paths))
	t.Run("routes", onStacks(2, longRoutes, longRoutes))
	t.Run("prepared", onStacks(3, prepared, prepared))
	t.Run("areas", onStacks(2, areas, areas))
	t.Run("fields", onStacks(3, fields, fields))
	t.Run("spreading", onStacks(3, spreading, spreading))
	t.Run("limits", onStacks(1, limits, limits))
	t.Run("turns", onStacks(2, turns, turns))
	t.Run("chokepoints", onStacks(2, chokes, chokes))
	t.Run("editing", onStacks(3, editing, editing))
	t.Run("repairing", onStacks(3, repairing, repairing))
	t.Run("waypoints", onStacks(1, landings, landings))
}

// On squares of one cost with two-way stairs the index is an atlas, which knows the stairs.
func TestAnAtlasOfFloors(t *testing.T) {
	thinned(2, func(t *rapid.T) {
		w := newWorld[squareFloor](t)
		width, height, options := w.floorFrame(true)
		w.options = append(w.options, route.OnFloors(w.squareOptions(true)...))
		furnish(w, must(board.Squares(width, height, oneOf(w.rand, square.Four, square.Eight), options...)), true)
		prepared(w)
		for range 3 {
			c := w.cell()
			w.walls = 0
			w.reroll(c)
			w.expect(w.Update(c) == nil, "Update failed")
			paths(w)
		}
		newPortals(w)
	})(t)
}

// landings checks that a thinned route keeps both ends of each stair.
func landings[C comparable](w *world[board.Floor[C]]) {
	cells := w.Path(w.cell(), w.cell()).Cells
	for _, kept := range [][]board.Floor[C]{w.Waypoints(cells), w.Smooth(cells)} {
		for k := 1; k < len(cells); k++ {
			at := slices.Index(kept, cells[k-1])
			w.expect(cells[k-1].Level == cells[k].Level || at >= 0 && kept[at+1] == cells[k], "%v loses a stair of %v", kept, cells)
		}
	}
}

func on(x, y, level int) squareFloor { return squareFloor{Cell: xy(x, y), Level: level} }

func TestAGoalOffAFloor(t *testing.T) {
	house := must(board.Stack(must(board.Squares(5, 5, square.Eight)), 3, []board.Link[squareFloor]{{From: on(2, 2, 0), To: on(2, 2, 1)}}))
	walk := must(route.Over(board.NewSet(house).Not())).With(route.Rules[squareFloor]{Closest: true})
	for goal, want := range map[squareFloor]squareFloor{
		on(7, 2, 0): on(4, 2, 0), on(7, 2, 1): on(4, 2, 1), on(1, 9, 0): on(1, 4, 0), on(-900, -900, 1): on(0, 0, 1), on(7, 2, 2): on(2, 2, 0),
	} {
		for _, p := range []route.Path[squareFloor]{walk.Path(on(2, 2, 0), goal), walk.Area(on(2, 2, 0), 9).Toward(goal)} {
			if p.Status != route.Closest || p.Cells[len(p.Cells)-1] != want {
				t.Errorf("toward %v: %v, want it to end at %v", goal, p, want)
			}
		}
	}
	if p := walk.Path(on(2, 2, 0), on(2, 2, 3)); p.Status != route.Unreachable {
		t.Errorf("toward a level that there is not: %v", p)
	}
}

// Past some number of stairs on a floor the guide stops listing them.
func TestStairsEverywhere(t *testing.T) {
	thinned(4, func(t *rapid.T) {
		w := newWorld[squareFloor](t)
		grid := must(board.Squares(12, 12, square.Four))
		var stairs []board.Link[squareFloor]
		for c := range grid.All() {
			stairs = append(stairs, board.Link[squareFloor]{From: on(c.X, c.Y, 0), To: on(c.X, c.Y, 1), TwoWay: true})
		}
		w.steps, w.stairless = []squareFloor{on(1, 0, 0), on(0, 1, 0), on(-1, 0, 0), on(0, -1, 0)}, must(board.Stack(grid, 2, nil))
		w.populate(must(board.Stack(grid, 2, stairs[:len(stairs)-oneOf(w.rand, 0, 9, 30)])), w.chance(0.5))
		paths(w)
	})(t)
}

// However many stairs there are, a short route must not overlook the floor above.
func TestAShortWayByTheFloorAbove(t *testing.T) {
	grid := must(board.Squares(12, 12, square.Four))
	var stairs []board.Link[squareFloor]
	for c := range grid.All() {
		stairs = append(stairs, board.Link[squareFloor]{From: on(c.X, c.Y, 0), To: on(c.X, c.Y, 1), TwoWay: true})
	}
	for _, n := range []int{5, 30, len(stairs)} {
		walk := must(route.Enter(must(board.Stack(grid, 2, stairs[:n])), func(c squareFloor) int { return 9 - 8*c.Level }))
		wantEqual(t, "cost", walk.Path(on(0, 0, 0), on(3, 0, 0)).Cost, 13)
	}
}

// The jump search takes portals itself, and its table follows them.
func TestPortalsOnLevelGround(t *testing.T) {
	t.Run("squares", thinned(1, func(t *rapid.T) { newPortals(squareWorld(t, 26, true)) }))
	t.Run("hexes", thinned(2, func(t *rapid.T) { newPortals(hexWorld(t)) }))
}

func newPortals[C comparable](w *world[C]) {
	for range 3 {
		w.editPortals()
	}
	paths(w)
	limits(w)
}

func TestAPortalMayCostTheWholeBudget(t *testing.T) {
	b := must(board.Squares(9, 1, square.Four))
	walk := must(route.Over(board.NewSet(b).Not(), route.Portals(route.Portal[square.Coord]{To: xy(8, 0), Cost: 3})))
	if p := walk.PathWithin(xy(0, 0), xy(8, 0), 3); p.Status != route.Reached || p.Cost != 3 {
		t.Errorf("got %v", p)
	}
}

// Their sum is more than the jump search's labels hold.
func TestAChainOfDearPortals(t *testing.T) {
	const islands = 300
	b := must(board.Squares(2*islands, 3, square.Eight))
	var portals []route.Portal[square.Coord]
	for x := 2; x < 2*islands; x += 2 {
		portals = append(portals, route.Portal[square.Coord]{From: xy(x-2, 0), To: xy(x, 0), Cost: route.MaxStepCost})
	}
	walk := must(route.Over(b.Where(func(c square.Coord) bool { return c.X%2 == 0 }), route.Octile(), route.Portals(portals...)))
	for _, hops := range []int{islands - 1, 100, islands - 1, 1} {
		wantEqual(t, "cost", walk.Path(xy(0, 0), xy(2*hops, 2)).Cost, float64(hops)*route.MaxStepCost+2)
	}
}

func TestOptionsThatDoNotSuitAStack(t *testing.T) {
	grid := must(board.Squares(3, 3, square.Eight))
	house, rooms := must(board.Stack(grid, 2, nil)), must(board.Graph([]board.Link[squareFloor]{{From: on(0, 0, 0), To: on(0, 0, 1)}}))
	for _, c := range []struct {
		board  *board.Board[squareFloor]
		option route.Option[squareFloor]
		want   string
	}{
		{rooms, route.OnFloors(route.Octile()), "needs a board.Stack"},
		{house, route.OnFloors(route.Octile(), nil), "in OnFloors: option 2 is nil"},
		{house, route.OnFloors(route.Climb(board.NewMap(grid, 0), 1)), "give them directly"},
		{house, route.OnFloors(route.Portals(route.Portal[square.Coord]{To: xy(2, 2)})), "give them directly"},
		{house, route.Footprint(on(0, 0, 1)), "(0,0)@1 is on another level"},
	} {
		if _, err := route.Over(board.NewSet(c.board), c.option); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}
