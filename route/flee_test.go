package route_test

import (
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func TestFleeingIsAlikeInEveryKernel(t *testing.T) {
	onLargeBoards(t, 40, 4, fleeing, fleeing, fleeing)
}

// fleeing compares a safety map with that of the general search, which an Extra calls for.
func fleeing[C comparable](w *world[C]) {
	goals, _ := w.drawGoals()
	got, want := w.Spread(goals), w.With(route.Rules[C]{Extra: func(_, _ C) (int, bool) { return 0, false }}).Spread(goals)
	for _, c := range w.cells {
		if w.body == nil || w.chance(0.1) {
			w.expect(read(got, c, true) == read(want, c, true), "%+v, at %v: got %+v, want %+v", goals, c, read(got, c, true), read(want, c, true))
		}
	}
}

func TestFleeingFromAWallObeysExtra(t *testing.T) {
	b, wall := must(board.Squares(3, 1, square.Four)), xy(1, 0)
	walk := must(route.Over(board.NewSet(b, wall).Not())).With(squareRules{Extra: func(_, to square.Coord) (int, bool) {
		return []int{0, 0, route.Blocked}[to.X], false
	}})
	away, flees := fieldOf(walk, xy(0, 0)).Flee(wall)
	wantEqual(t, "it takes the blocked step", flees && away == xy(2, 0), false)
}
