package route_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func TestWorkedAreas(t *testing.T) {
	wantEqual(t, "cells within 30", flat(9, 9, square.Four, 10).Area(xy(4, 4), 30).Len(), 25)
	wantEqual(t, "cells within 0", flat(9, 9, square.Four, 10).Area(xy(4, 4), 0).Len(), 1)
	wantEqual(t, "progress", flat(12, 1, square.Four, 10).Area(xy(0, 0), 30).Toward(xy(11, 0)).String(),
		"closest, cost 30: [(0,0) (1,0) (2,0) (3,0)]")
}

func TestDrawnAreaUnderRules(t *testing.T) {
	s := drawSquares(t, square.Four, `
		.  *  *  .  .
		*  *  2* *  #
		*  A  S  H* .
		*  *  E  .  .`)
	s.wantCells(s.walk().Area(s.at("S"), 3).Set(), "S*")
}

func TestThreats(t *testing.T) {
	s := drawSquares(t, square.Four, `. * 9* G * E* .`)
	s.wantCells(s.walk().Reaching(s.at("G"), 10).Set(), "G*")
	wantEqual(t, "route", s.walk().Reaching(s.at("G"), 10).PathTo(xy(1, 0)).String(), "reached, cost 10: [(1,0) (2,0) (3,0)]")

	s = drawSquares(t, square.Four, `. #G .`)
	s.wantCells(s.walk().Reaching(s.at("G"), 10).Set(), "G")
}

func TestRingCountsSteps(t *testing.T) {
	s := drawSquares(t, square.Four, `
		S  #  .  .
		9  9  *  .
		.  *  .  .`)
	s.wantCells(must(s.walk().StepsAway(s.at("S"), 3)), "*")
	s.wantCells(must(s.walk().StepsAway(s.at("S"), 0)), "S")
}

func TestComingWithinRange(t *testing.T) {
	s := drawSquares(t, square.Four, `S * * # E .`)
	p := s.walk().PathToAny(s.at("S"), s.board.Within(s.at("E"), 2))
	wantEqual(t, "status", p.Status, route.Reached)
	s.wantCells(board.NewSet(s.board, p.Cells...), "S*")
}

func TestWorkedFields(t *testing.T) {
	f := fieldOf(flat(3, 1, square.Four, 1), xy(0, 0))
	if got := maps.Collect(f.All()); !maps.Equal(got, map[square.Coord]float64{xy(0, 0): 0, xy(1, 0): 1, xy(2, 0): 2}) {
		t.Errorf("the field is %v", got)
	}
	wantList(t, f.PathFrom(xy(2, 0)).Cells, xy(2, 0), xy(1, 0), xy(0, 0))

	s := drawSquares(t, square.Four, `
		G* t* #
		t* S* f*`)
	f = fieldOf(s.walk(), s.at("G"))
	s.wantCells(board.NewSet(s.board, slices.Collect(f.Ties(s.at("S")))...), "t")
	s.wantCells(board.NewSet(s.board, slices.Collect(maps.Keys(maps.Collect(f.All())))...), "*")
	cost, _ := f.Cost(s.at("#"))
	wantEqual(t, "the cost from a wall", cost, 2)
	away, _ := f.Flee(s.at("S"))
	wantEqual(t, "Flee", away, s.at("f"))
	_, flees := f.Flee(s.at("f"))
	wantEqual(t, "Flee when cornered", flees, false)
}

func TestFieldsNeverLoopOnFreeGround(t *testing.T) {
	m := flat(6, 6, square.Eight, 0)
	f := fieldOf(m, xy(3, 3))
	for at := range m.Board().All() {
		for range m.Board().Len() {
			if next, ok := f.Next(at); ok {
				at = next
			}
		}
		wantEqual(t, "the end", at, xy(3, 3))
	}
}

func TestDrawnChokepoints(t *testing.T) {
	s := drawSquares(t, square.Four, `
		S  .  #  .  .  #  G
		.  *  *  *  *  *  *
		.  .  #  #  #  #  G`)
	s.wantCells(must(s.walk().Chokepoints(s.marked("S"), s.marked("G"))), "*")

	// A lone goal is one, the source is not, and sources that are cut off do not count.
	s = drawSquares(t, square.Four, `S * G* # S`)
	s.wantCells(must(s.walk().Chokepoints(s.marked("S"), s.marked("G"))), "*")
}

func TestCheckReasons(t *testing.T) {
	s := drawSquares(t, square.Eight, `
		S  a  2b Hc d
		Ae f  #g Eh .
		i  j  .  .  .`)
	walls := board.NewEdges(s.board)
	walls.Add(s.at("f"), s.at("j"))
	rules := s.rules()
	rules.Walls, rules.Within = walls, s.marked("i").Not()
	m := s.walk().With(rules)
	for _, c := range []struct {
		route  string // by marks; ? is off the board
		budget float64
		reason route.Reason
		legal  int
		cost   float64
	}{
		{"S", 0, route.Legal, 1, 0},
		{"Sabc", 4, route.Legal, 4, 4},
		{"SaSa", 9, route.Legal, 4, 3},
		{"Sef", 9, route.Legal, 3, 2},
		{"gf", 9, route.Legal, 2, 1},
		{"cd", 9, route.Legal, 2, 1},
		{"", 9, route.OffBoard, 0, 0},
		{"?S", 9, route.OffBoard, 0, 0},
		{"Sa?", 9, route.OffBoard, 2, 1},
		{"Sac", 9, route.NotAdjacent, 2, 1},
		{"SS", 9, route.NotAdjacent, 1, 0},
		{"Sfg", 9, route.Forbidden, 2, 1},
		{"Sfb", 9, route.Forbidden, 2, 1}, // cuts a corner
		{"Sfj", 9, route.Forbidden, 2, 1}, // crosses a wall
		{"ch", 9, route.Forbidden, 1, 0},
		{"Sei", 9, route.Forbidden, 1, 0}, // the legal part cannot end on the ally
		{"Sabcd", 9, route.Halted, 4, 4},
		{"Sabc", 3.9, route.OverBudget, 3, 3},
		{"Sfe", 9, route.CannotStop, 2, 1},
		{"Sa", -1, route.BadQuery, 0, 0},
	} {
		t.Run(c.route, func(t *testing.T) {
			var cells []square.Coord
			for _, mark := range c.route {
				if mark == '?' {
					cells = append(cells, xy(-1, 0))
				} else {
					cells = append(cells, s.at(string(mark)))
				}
			}
			v := m.Check(cells, c.budget)
			wantEqual(t, "reason", v.Reason, c.reason)
			wantEqual(t, "cost", v.Cost, c.cost)
			wantEqual(t, "has an error", v.Err != nil, c.reason == route.BadQuery)
			wantList(t, v.Cells, cells[:c.legal]...)
		})
	}
}

func TestNames(t *testing.T) {
	for reason, want := range []string{"bad query", "legal", "off the board", "not adjacent", "forbidden", "halted", "over budget", "cannot stop", "8"} {
		wantEqual(t, "reason", route.Reason(reason).String(), want)
	}
	for status, want := range []string{"unreachable", "reached", "closest", "gave up", "invalid", "5"} {
		wantEqual(t, "status", route.Status(status).String(), want)
	}
}

func TestFleeingFromAGoalOfGreatValue(t *testing.T) {
	b, wall, hunter := must(board.Squares(10, 10, square.Eight)), xy(9, 9), xy(0, 0)
	m := must(route.Over(board.NewSet(b, wall).Not(), route.Octile()))
	values := map[square.Coord]int{hunter: 2_000_000}
	f := m.Spread(route.Goals[square.Coord]{Cells: board.NewSet(b, wall, hunter), Value: func(c square.Coord) int { return values[c] }})
	next, _ := f.Flee(xy(2, 2))
	wantEqual(t, "the step", next, xy(3, 2))
}
