package route_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// A game is a world with the rules that need more state than a cell, and a brute force over all of it.
type game[C comparable] struct {
	*world[C]
	alternating, lastPoint bool
	faces                  bool
	start, end             int   // places in steps, or anyHeading
	turning                []int // by notches
}

const (
	anyHeading = -1
	ample      = 1 << 60
)

// A stance is all that a mover's next step depends on, besides what it has spent.
type stance[C comparable] struct {
	at      C
	heading int
	half    bool // an odd diagonal has been taken
	moved   bool
	over    bool // it has halted, or turned on the spot
	halted  bool
}

func inEveryGame(t *testing.T, squares func(*game[square.Coord]), hexes func(*game[hex.Coord]), nodes func(*game[int]), floors func(*game[squareFloor])) {
	t.Run("squares", rapid.MakeCheck(func(t *rapid.T) { squares(newGame(squareWorld(t, 10, rapid.Bool().Draw(t, "level")), false)) }))
	t.Run("alternating", rapid.MakeCheck(func(t *rapid.T) {
		w := newWorld[square.Coord](t)
		width, height, options := w.frame(10, false)
		w.straight, w.diagonal, w.unit, w.options = 2, 3, 2, append(w.options, route.Alternating(1))
		w.populate(must(board.Squares(width, height, oneOf(w.rand, square.Eight, square.Eight, square.Diagonal), options...)), w.chance(0.3))
		squares(newGame(w, true))
	}))
	t.Run("hexes", rapid.MakeCheck(func(t *rapid.T) {
		w := newWorld[hex.Coord](t)
		width, height, options := w.frame(12, false)
		w.populate(must(board.Hexes(width, height, hex.Stagger(w.rand.IntN(4)), options...)), w.chance(0.3))
		hexes(newGame(w, false))
	}))
	t.Run("stacks", onStacks(2, func(w *world[squareFloor]) { floors(newGame(w, false)) }, func(*world[hexFloor]) {}))
	t.Run("graphs", rapid.MakeCheck(func(t *rapid.T) { nodes(newGame(graphWorld(t), false)) }))
}

// newGame draws the rules, and adds them by a With of their own.
func newGame[C comparable](w *world[C], alternating bool) *game[C] {
	g := &game[C]{world: w, alternating: alternating, lastPoint: w.chance(0.5), start: anyHeading, end: anyHeading, turning: make([]int, 5)}
	rules := route.Rules[C]{LastPoint: g.lastPoint, FewestBends: w.isGrid() && w.chance(0.2)}
	if g.faces = w.isGrid() && w.chance(0.6); g.faces {
		const no = route.Blocked
		g.turning = oneOf(w.rand, g.turning, []int{0, 1, 2, 3, 4}, []int{0, 0, no, no, no}, []int{0, 1, no, no, no}, []int{0, 3, 1, no, 0})
		rules.Facing.Turn = func(notches int) int { return g.turning[notches] }
		if w.chance(0.7) {
			g.start = w.rand.IntN(len(w.steps))
			rules.Facing.Start = w.steps[g.start]
		}
		if w.chance(0.4) {
			g.end = w.rand.IntN(len(w.steps))
			rules.Facing.End = w.steps[g.end]
		}
	}
	w.Movement = w.With(rules)
	return g
}

// starts returns the stances of a mover that has yet to move.
func (g *game[C]) starts(at C, heading int) (all []stance[C]) {
	for h := range max(len(g.steps), 1) {
		if g.faces && (heading == anyHeading || h == heading) || !g.faces && h == 0 {
			all = append(all, stance[C]{at: at, heading: h})
		}
	}
	return all
}

// next calls visit on each stance that a step, or a turn on the spot, leads to within a budget.
func (g *game[C]) next(s stance[C], spent, budget int64, visit func(to stance[C], spent int64)) {
	take := func(to stance[C], cost int64) {
		notches := max(s.heading-to.heading, to.heading-s.heading)
		turn := g.turning[min(notches, max(len(g.steps), 1)-notches)]
		cost += int64(turn) * g.unit
		if to.half = s.half; g.alternating && cost%2 != 0 { // the first costs 1, and the second 2
			if cost, to.half = cost-1, !s.half; s.half {
				cost += 2
			}
		}
		switch {
		case s.over || turn == route.Blocked:
		case spent+cost <= budget:
			visit(to, spent+cost)
		case g.lastPoint && spent < budget:
			visit(to, budget)
		}
	}
	links := g.arcs(s.at)
	for d := 0; g.faces && d < len(g.steps); d++ {
		if to, ok := g.board.Leap(s.at, g.steps[d]); ok {
			if a, ok := g.move(s.at, to, g.steps[d]); ok {
				take(stance[C]{at: to, heading: d, moved: true, over: a.halts, halted: a.halts}, a.cost)
				links = links[1:]
			}
		}
		if d != s.heading {
			take(stance[C]{at: s.at, heading: d, moved: s.moved, over: true}, 0)
		}
	}
	for _, a := range links {
		take(stance[C]{at: a.to, heading: s.heading, moved: true, over: a.halts, halted: a.halts}, a.cost)
	}
}

// spread returns the least that each stance costs within one move.
func (g *game[C]) spread(todo []stance[C], budget int64) map[stance[C]]int64 {
	least := map[stance[C]]int64{}
	for _, s := range todo {
		least[s] = 0
	}
	for ; len(todo) > 0; todo = todo[1:] {
		g.next(todo[0], least[todo[0]], budget, func(to stance[C], spent int64) {
			if old, ok := least[to]; !ok || spent < old {
				least[to], todo = spent, append(todo, to)
			}
		})
	}
	return least
}

func (g *game[C]) rests(s stance[C]) bool { return !s.moved || g.mayStop(s.at) }

// ends returns the cost of each cell where a move can end in a heading.
func (g *game[C]) ends(from C, budget int64, heading int) map[C]int64 {
	g.standAt(from)
	ends := map[C]int64{}
	for s, cost := range g.spread(g.starts(from, g.start), budget) {
		if old, ok := ends[s.at]; g.rests(s) && (heading == anyHeading || s.heading == heading) && (!ok || cost < old) {
			ends[s.at] = cost
		}
	}
	return ends
}

// replay returns the least that a move costs along some cells and headings, which must be legal.
func (g *game[C]) replay(cells, headings []C, start int, budget int64) int64 {
	g.expect(g.faces && len(headings) == len(cells) || !g.faces && len(headings) == 0, "%v has the headings %v", cells, headings)
	now := map[stance[C]]int64{}
	for _, s := range g.starts(cells[0], start) {
		now[s] = 0
	}
	advance := func(k int, to C, stays bool) {
		next := map[stance[C]]int64{}
		keep := func(s stance[C], spent int64) {
			if old, ok := next[s]; s.at == to && (!g.faces || g.steps[s.heading] == headings[k]) && (!ok || spent < old) {
				next[s] = spent
			}
		}
		for s, spent := range now {
			if g.next(s, spent, budget, keep); stays {
				keep(s, spent)
			}
		}
		now = next
	}
	for k, c := range cells[1:] {
		advance(k, c, false)
	}
	advance(len(cells)-1, cells[len(cells)-1], true)
	least := int64(math.MaxInt64)
	for s, spent := range now {
		if g.rests(s) {
			least = min(least, spent)
		}
	}
	g.expect(least <= budget, "%v facing %v is not a legal move within %v", cells, headings, g.total(budget))
	return least
}

// confirm checks a path against the brute force, and a whole one against Check.
func (g *game[C]) confirm(p route.Path[C], status route.Status, from, to C, cost, budget int64) {
	g.expect(p.Status == status && p.Cost == g.total(cost), "%v to %v within %d: got %v, want %v at cost %v", from, to, budget, p, status, g.total(cost))
	g.standAt(from)
	g.expect(p.Cells[0] == from && p.Cells[len(p.Cells)-1] == to && g.replay(p.Cells, p.Headings, g.start, budget) == cost, "%v to %v: got %v", from, to, p)
	if status == route.Reached {
		v := g.Check(p.Cells, g.total(budget))
		g.expect(g.end == anyHeading || p.Headings[len(p.Cells)-1] == g.steps[g.end], "%v ends facing %v", p, p.Headings)
		g.expect(v.Reason == route.Legal && v.Cost == p.Cost && slices.Equal(v.Cells, p.Cells) && g.replay(v.Cells, v.Headings, g.start, budget) == cost, "Check(%v) = %v", p, v)
	}
}

// points draws a budget of a few steps.
func (g *game[C]) points() int64 {
	return g.rand.Int64N(7)*g.straight*oneOf[int64](g.rand, 1, 1, 3) + oneOf(g.rand, 0, g.unit)
}

func (g *game[C]) expect(ok bool, format string, args ...any) {
	if !ok {
		g.Helper()
		g.world.expect(false, "last point %t, faces %t from %d to %d at %v: "+format, append([]any{g.lastPoint, g.faces, g.start, g.end, g.turning}, args...)...)
	}
}
