package route_test

import (
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// wantPlan checks that the turns from S to G stop at the given marks, in order.
func (s sketch[C]) wantPlan(m *route.Movement[C], left, allowance float64, stops string, leftOver float64) {
	s.Helper()
	plan := m.Turns(s.at("S"), s.at("G"), left, allowance)
	var got, want []C
	for _, turn := range plan.Turns {
		got = append(got, turn.Stop())
		if v := m.Check(turn.Cells, left); v.Reason != route.Legal || v.Cost != turn.Cost {
			s.Errorf("Check finds the turn %v %v", turn, v)
		}
		left = allowance
	}
	for _, mark := range stops {
		want = append(want, s.at(string(mark)))
	}
	wantEqual(s.T, "status", plan.Status, route.Reached)
	wantList(s.T, got, want...)
	wantEqual(s.T, "left", plan.Left, leftOver)
}

func TestDrawnTurns(t *testing.T) {
	for name, c := range map[string]struct {
		picture         string
		left, allowance float64
		stops           string
		leftOver        float64
	}{
		"a corridor with allies":     {`S . a A A G`, 3, 3, "aG", 0},
		"a partly spent turn":        {`S a . . b G`, 1, 3, "abG", 2},
		"a spent turn":               {`S . G`, 0, 3, "SG", 1},
		"a bonus this turn":          {`S 5 a G`, 6, 2, "aG", 1},
		"an unaffordable step waits": {`S a 3b G`, 3, 3, "abG", 2},
		"a halt uses up the turn":    {`S Ha . GH`, 5, 5, "aG", 0},
		"there already":              {`SG .`, 2, 3, "G", 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := drawSquares(t, square.Four, c.picture)
			s.wantPlan(s.walk(), c.left, c.allowance, c.stops, c.leftOver)
		})
	}
}

func TestFewestTurnsIsNotLeastCost(t *testing.T) {
	// The top way is cheaper, but wastes a point in each turn and so takes five.
	s := drawSquares(t, square.Four, `
		S  2* 2* 2* 2* 2G
		.  #  #  #  #  c
		.  a  2  b  .  .`)
	s.wantRoute(s.walk(), 10)
	s.wantPlan(s.walk(), 3, 3, "abcG", 1)
}

func TestTurnsWithNoPlan(t *testing.T) {
	for _, picture := range []string{`S a 4 G`, `S a A A A G`, `S a GA`} {
		s := drawSquares(t, square.Four, picture)
		wantEqual(t, picture, s.walk().Turns(s.at("S"), s.at("G"), 3, 3).Status, route.Unreachable)

		rules := s.rules()
		rules.Closest = true
		plan := s.walk().With(rules).Turns(s.at("S"), s.at("G"), 3, 3)
		wantEqual(t, picture, plan.Status, route.Closest)
		wantEqual(t, picture, plan.Turns[len(plan.Turns)-1].Stop(), s.at("a"))
	}
}

// In Wesnoth, entering any hex beside an enemy ends the move.
func wesnoth(enemies *board.Set[hex.Coord]) route.Rules[hex.Coord] {
	return route.Rules[hex.Coord]{Avoid: enemies, Halt: enemies.Grow(1)}
}

// In Unciv, only a step between two hexes beside the same enemy does.
func unciv(enemies *board.Set[hex.Coord]) route.Rules[hex.Coord] {
	return route.Rules[hex.Coord]{Avoid: enemies, Extra: func(from, to hex.Coord) (int, bool) {
		for c := range from.Neighbors() {
			if enemies.Has(c) && c.Distance(to) == 1 {
				return 0, true
			}
		}
		return 0, false
	}}
}

func TestZonesOfControl(t *testing.T) {
	// The road passes three hexes beside one enemy.
	s := drawHexes(t, `
		S   .   a   b   #   #
		  #   #   E   c   .   G`)
	enemies := s.marked("E")
	s.wantPlan(s.walk().With(wesnoth(enemies)), 9, 9, "abcG", 7)
	s.wantPlan(s.walk().With(unciv(enemies)), 9, 9, "bcG", 7)
	s.wantCells(s.walk().With(wesnoth(enemies)).Area(s.at("S"), 9).Set().And(enemies.Grow(1)), "a")
	s.wantCells(s.walk().With(unciv(enemies)).Area(s.at("S"), 9).Set().And(enemies.Grow(1)), "ab")
}

func TestZonesOfDifferentEnemies(t *testing.T) {
	// Pacing between S and a goes from one enemy's zone to the other's.
	s := drawHexes(t, `E S a E`)
	enemies := s.marked("E")
	there := []hex.Coord{s.at("S"), s.at("a"), s.at("S")}
	wantEqual(t, "Wesnoth", s.walk().With(wesnoth(enemies)).Check(there, 9).Reason, route.Halted)
	wantEqual(t, "Unciv", s.walk().With(unciv(enemies)).Check(there, 9).Reason, route.Legal)
}
