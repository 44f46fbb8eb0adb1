package route_test

import (
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// A kernel that stopped running would change no answer, only make them slow. These tests would tell.

// fenced returns a movement with costs from 1 to most, and a fence down the middle with a gap at its foot.
func fenced[C comparable](b *board.Board[C], most int, options ...route.Option[C]) *route.Movement[C] {
	size := b.Bounds().Size()
	return must(route.Enter(b, func(c C) int {
		col, row, _ := b.Position(c)
		if col == size.X/2 && row < size.Y-4 {
			return route.Blocked
		}
		return 1 + (col*3+row*row)%most
	}, options...))
}

// across returns the kernel for a path from one side of the fence to the other.
func across[C comparable](m *route.Movement[C]) search.Kernel {
	b := m.Board()
	return m.PathKernel(cellAt(b, b.Bounds().Dx()/2-5, 1), cellAt(b, b.Bounds().Dx()/2+5, 2))
}

func withIndex[C comparable](t *testing.T, m *route.Movement[C]) *route.Movement[C] {
	wantEqual(t, "Prepare", m.Prepare(t.Context(), nil), nil)
	return m
}

func withCost(t *testing.T, m *route.Movement[square.Coord], cost int, c square.Coord) *route.Movement[square.Coord] {
	wantEqual(t, "SetCost", m.SetCost(cost, c), nil)
	return m
}

func noExtra(_, _ square.Coord) (int, bool) { return 0, false }

func TestWhichKernelFindsAPath(t *testing.T) {
	four, eight := must(board.Squares(40, 40, square.Four)), must(board.Squares(40, 40, square.Eight))
	hexes, torus := must(board.Hexes(40, 40, hex.OddQ)), must(board.Hexes(40, 40, hex.OddR, board.WrapX(), board.WrapY()))
	corner, farPortal := xy(39, 0), route.Portals(route.Portal[square.Coord]{From: xy(0, 0), To: xy(1, 1), Cost: 90})
	unit := board.NewSet(eight, corner)
	house := must(board.Stack(eight, 2, []board.Link[squareFloor]{{From: on(5, 5, 0), To: on(6, 5, 1), TwoWay: true}}))
	upstairs := func(m *route.Movement[squareFloor]) search.Kernel { return m.PathKernel(on(1, 1, 0), on(30, 9, 1)) }
	for name, c := range map[string]struct{ got, want search.Kernel }{
		"open ground":      {across(flat(40, 40, square.Eight, 1)), search.Line},
		"tiny":             {across(fenced(must(board.Hexes(12, 12, hex.OddR)), 1)), search.BitLayers},
		"four":             {across(fenced(four, 1)), search.JumpPoints},
		"octile":           {across(fenced(eight, 1, route.Octile())), search.JumpPoints},
		"hexes":            {across(fenced(hexes, 1)), search.JumpPoints},
		"a unit far off":   {across(fenced(eight, 1).With(squareRules{Avoid: unit})), search.JumpPoints},
		"a puddle far off": {across(withCost(t, fenced(eight, 1), 5, corner)), search.JumpPoints},
		"a portal far off": {across(fenced(eight, 1, farPortal)), search.JumpPoints},

		"prepared":            {across(withIndex(t, fenced(eight, 1))), search.Hubs},
		"prepared, then shut": {across(withCost(t, withIndex(t, fenced(eight, 1)), route.Blocked, corner)), search.Hubs},
		"floors":              {upstairs(must(route.Over(board.NewSet(house).Not()))), search.JumpPoints},
		"prepared floors":     {upstairs(withIndex(t, must(route.Over(board.NewSet(house).Not())))), search.Hubs},
		"prepared terrain":    {across(withIndex(t, fenced(eight, 4))), search.TilesWithLandmarks},
		"then cheaper":        {across(withCost(t, withIndex(t, fenced(eight, 4)), 1, xy(20, 30))), search.TilesWithLandmarks},
		"a prepared snapshot": {across(withIndex(t, fenced(hexes, 4)).Snapshot()), search.TilesWithLandmarks},
		"prepared, Extra":     {withIndex(t, fenced(eight, 4)).With(squareRules{Extra: noExtra}).PathKernel(xy(18, 1), xy(22, 1)), search.GeneralWithLandmarks},

		"terrain":        {across(fenced(eight, 4, route.Octile())), search.Tiles},
		"terrain, torus": {across(fenced(torus, 4)), search.Tiles},
		"loose corners":  {across(fenced(eight, 4, route.Corners(route.Loose))), search.Tiles},
		"portals":        {across(fenced(eight, 4, farPortal)), search.Tiles},
		"a large unit":   {across(fenced(eight, 4, route.Footprint(twoByTwo...))), search.Tiles},
		"step costs":     {across(fenced(eight, 4, route.Climb(board.NewMap(eight, 0), 1))), search.Tiles},
		"a dear cell":    {across(withCost(t, fenced(eight, 4), route.MaxStepCost, corner)), search.Tiles},
		"a free cell":    {across(withCost(t, fenced(eight, 4), 0, corner)), search.Tiles},
		"tabled rules": {across(fenced(eight, 4).With(squareRules{
			Within: unit.Not(), Avoid: unit, NoStop: unit, Halt: unit, Walls: unit.Boundary(), MaxCost: 999, Closest: true,
		})), search.Tiles},

		"a few steps":     {fenced(eight, 4).PathKernel(xy(3, 3), xy(7, 5)), search.Near},
		"a few, by rules": {fenced(eight, 4, farPortal).With(squareRules{Avoid: unit, Halt: unit}).PathKernel(xy(3, 3), xy(7, 5)), search.Near},

		"Extra":   {across(fenced(eight, 1).With(squareRules{Extra: noExtra})), search.General},
		"MaxWork": {across(fenced(eight, 1).With(squareRules{MaxWork: 9999})), search.General},
	} {
		wantEqual(t, name, c.got, c.want)
	}
}

func TestWhichKernelFindsAnArea(t *testing.T) {
	b := must(board.Squares(40, 40, square.Four))
	m, from := fenced(b, 4), xy(10, 20)
	unit := board.NewSet(b, xy(11, 20))
	wantEqual(t, "small", m.AreaKernel(from, 7), search.BitLayers)
	wantEqual(t, "small, among units", m.With(squareRules{Avoid: unit, NoStop: unit, Halt: unit.Grow(1)}).AreaKernel(from, 7), search.BitLayers)
	wantEqual(t, "small, on hexes", fenced(must(board.Hexes(40, 40, hex.OddR)), 4).AreaKernel(hex.Coord{Q: 3, R: 9}, 7), search.BitLayers)
	wantEqual(t, "middling", m.AreaKernel(from, 10), search.General)
	wantEqual(t, "large", m.AreaKernel(from, 60), search.Tiles)
	wantEqual(t, "large, under Extra", m.With(squareRules{Extra: noExtra}).AreaKernel(from, 60), search.General)
}

func TestWhichKernelFindsAField(t *testing.T) {
	four, eight := must(board.Squares(40, 40, square.Four)), must(board.Squares(40, 40, square.Eight))
	goal, unit := xy(3, 3), board.NewSet(four, xy(9, 9))
	hexes := must(board.Hexes(40, 40, hex.OddR))
	level, centre := fenced(hexes, 1), cellAt(hexes, 3, 3)
	byWave := map[string]field.Kernel{
		"level hexes":   fieldOf(level, centre).Kernel(),
		"with Avoid":    fieldOf(level.With(route.Rules[hex.Coord]{Avoid: hexes.Ring(centre, 30)}), centre).Kernel(),
		"level squares": fieldOf(fenced(four, 1), goal).Kernel(),
	}
	for name, kernel := range byWave {
		wantEqual(t, name+" takes the wave", kernel == field.Wave, !tiles.Vectors())
	}
	outward := route.Goals[square.Coord]{Cells: unit, Outward: true, Value: func(square.Coord) int { return 5 }}
	for want, fields := range map[field.Kernel][]*route.Field[square.Coord]{
		field.Tiles: {
			fieldOf(fenced(four, 4), goal), fieldOf(fenced(eight, 1, route.Octile()), goal), fenced(four, 4).Spread(outward),
			fieldOf(withCost(t, fenced(four, 4), 0, goal), goal),
			fieldOf(fenced(four, 4).With(squareRules{Halt: unit, Walls: unit.Boundary(), MaxCost: 30}), goal),
		},
		field.General: {fieldOf(fenced(four, 1).With(squareRules{Extra: noExtra}), goal)},
	} {
		if k := slices.IndexFunc(fields, func(f *route.Field[square.Coord]) bool { return f.Kernel() != want }); k >= 0 {
			t.Errorf("field %d for kernel %d was found by %d", k, want, fields[k].Kernel())
		}
	}
}

func TestEachSmallChangeIsRepaired(t *testing.T) {
	b := must(board.Squares(64, 64, square.Eight))
	units, walls, goals := board.NewSet(b), board.NewEdges(b), board.NewSet(b, xy(3, 3))
	m := fenced(b, 4, route.Octile()).With(squareRules{Avoid: units, Walls: walls})
	f := m.Field(goals)
	for name, change := range map[string]func() error{
		"a tower":  func() error { return m.SetCost(route.Blocked, xy(60, 3)) },
		"a breach": func() error { return m.SetCost(1, xy(32, 40)) },
		"a portal": func() error { return m.SetPortals(route.Portal[square.Coord]{From: xy(50, 50), To: xy(5, 5)}) },
		"a unit":   func() error { units.Add(xy(62, 62)); return nil },
		"a wall":   func() error { walls.Add(xy(0, 62), xy(0, 63)); return nil },
		"a goal":   func() error { goals.Add(xy(20, 40)); return nil },
	} {
		wantEqual(t, name, change(), nil)
		wantEqual(t, name, m.UpdateField(f), nil)
		wantEqual(t, name+" is repaired", f.Repaired(), true)
	}
}
