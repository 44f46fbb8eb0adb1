package route_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func TestTacticalPaths(t *testing.T) {
	inEveryGame(t, tacticalPaths, tacticalPaths, tacticalPaths, tacticalPaths)
}

func tacticalPaths[C comparable](g *game[C]) {
	from, budget := g.cell(), g.points()
	all, near := g.ends(from, ample, g.end), g.ends(from, budget, g.end)
	closest := g.With(route.Rules[C]{Closest: true})
	// short checks a route that stops short. Of equally near cells, halves of a diagonal may pick another.
	short := func(p route.Path[C], to C, budget int64) {
		stops := g.ends(from, budget, anyHeading)
		end := g.nearest(stops, to)
		if g.expect(p.Status == route.Closest || p.Status == route.GaveUp, "%v to %v: %v", from, to, p); g.alternating {
			end = p.Cells[len(p.Cells)-1]
		}
		g.confirm(p, p.Status, from, end, stops[end], budget)
	}
	for k := range 6 {
		to, other := g.cell(), g.cell()
		want, reachable := all[to]
		cost, ok := g.Cost(from, to)
		g.expect(ok == reachable && cost == g.total(want) && g.Reachable(from, to) == ok, "Cost(%v, %v) = %v, %t", from, to, cost, ok)
		if p := g.Path(from, to); reachable {
			g.confirm(p, route.Reached, from, to, want, ample)
		} else if g.expect(p.Status == route.Unreachable, "%v to %v: %v", from, to, p); k == 0 {
			short(closest.Path(from, to), to, ample)
		}
		if second, ok := all[other]; ok && reachable {
			p := g.PathToAny(from, board.NewSet(g.board, to, other))
			g.expect(p.Status == route.Reached && p.Cost == g.total(min(want, second)), "%v to %v or %v: %v", from, to, other, p)
		}
		p := g.PathWithin(from, to, g.total(budget))
		if cost, ok := near[to]; ok {
			g.confirm(p, route.Reached, from, to, cost, budget)
		} else if reachable || p.Status != route.Unreachable {
			short(p, to, budget)
		}
		p = g.With(route.Rules[C]{MaxWork: 1 + g.rand.IntN(40)}).Path(from, to)
		g.expect(p.Status == route.GaveUp || p.Cost == g.total(want) && reachable == (p.Status == route.Reached), "%v to %v with little work: %v", from, to, p)
	}
}

func TestTacticalAreas(t *testing.T) {
	inEveryGame(t, tacticalAreas, tacticalAreas, tacticalAreas, tacticalAreas)
}

func tacticalAreas[C comparable](g *game[C]) {
	origin, budget := g.cell(), g.points()
	want, a := g.ends(origin, budget, g.end), g.Area(origin, g.total(budget))
	g.verifyArea(a, want)
	for c, cost := range want {
		g.confirm(a.PathTo(c), route.Reached, origin, c, cost, budget)
	}
	threats := g.Reaching(origin, g.total(budget))
	listed, last := maps.Collect(threats.All()), 0.0
	for c, cost := range threats.All() {
		g.expect(cost >= last && len(listed) == threats.Len(), "%v is not cheapest first", c)
		last = cost
	}
	for range 10 {
		from := g.cell()
		cost, ok := g.ends(from, budget, g.end)[origin]
		if g.expect(threats.Has(from) == ok, "Reaching(%v, %d).Has(%v) is not %t", origin, budget, from, ok); ok {
			g.confirm(threats.PathTo(from), route.Reached, from, origin, cost, budget)
		}
		g.standAt()
		_, in := listed[from]
		g.expect(in == (ok && (from == origin || !g.wall(from))), "Reaching(%v) lists %v: %t", origin, from, in)
	}
}

func TestTacticalFields(t *testing.T) {
	inEveryGame(t, tacticalFields, tacticalFields, tacticalFields, tacticalFields)
}

func tacticalFields[C comparable](g *game[C]) {
	if !g.faces && !g.alternating {
		return
	}
	source, values := g.cell(), map[C]int{g.cell(): 0, g.cell(): g.rand.IntN(7) - 3}
	goals := board.NewSet(g.board, slices.Collect(maps.Keys(values))...)
	in := g.Spread(route.Goals[C]{Cells: goals, Value: func(c C) int { return values[c] }})
	out, outward := g.Spread(route.Goals[C]{Cells: board.NewSet(g.board, source), Outward: true}), g.ends(source, ample, g.end)
	for range 3 {
		c := g.cell()
		cost, ok := outward[c]
		if g.expect(out.Has(c) == ok, "the field out from %v has %v: %t", source, c, !ok); ok {
			g.confirm(out.PathFrom(c), route.Reached, source, c, cost, ample)
		}
		if g.standAt(); goals.Has(c) && (!g.mayStop(c) || !g.admits(c) || !g.open(c)) {
			continue // such a goal counts only as a last resort
		}
		ends, want := g.ends(c, ample, g.end), int64(ample)
		for goal, value := range values {
			if cost, ok := ends[goal]; ok {
				want = min(want, cost+int64(value)*g.unit)
			}
		}
		got, ok := in.Cost(c)
		if g.expect(ok == (want != ample) && (!ok || got == g.total(want)), "from %v to %v: %v, %t; want %d", c, values, got, ok, want); !ok {
			continue
		}
		goal, _ := in.Goal(c)
		p := in.PathFrom(c)
		g.confirm(p, route.Reached, c, goal, ends[goal], ample)
		next, moves := in.Next(c)
		g.expect(moves == (len(p.Cells) > 1) && (!moves || next == p.Cells[1]), "Next(%v) = %v, on %v", c, next, p)
		_, listed := maps.Collect(in.All())[c]
		g.expect(in.Territory(goal).Has(c) == listed, "the territory of %v is wrong at %v", goal, c)
	}
}

func TestTacticalChecks(t *testing.T) {
	inEveryGame(t, tacticalChecks, tacticalChecks, tacticalChecks, tacticalChecks)
}

// tacticalChecks sends random walks, and follows every stance along each.
func tacticalChecks[C comparable](g *game[C]) {
	for range 10 {
		cells, budget := []C{g.cell()}, g.points()
		g.standAt(cells[0])
		now := map[stance[C]]int64{}
		for _, s := range g.starts(cells[0], g.start) {
			now[s] = 0
		}
		// follow moves on to a cell, and cheapest prices stopping there.
		follow := func(to C, budget int64) map[stance[C]]int64 {
			next := map[stance[C]]int64{}
			for s, spent := range now {
				g.next(s, spent, budget, func(s stance[C], spent int64) {
					if old, ok := next[s]; s.at == to && (!ok || spent < old) {
						next[s] = spent
					}
				})
			}
			return next
		}
		cheapest := func(of map[stance[C]]int64, keep func(stance[C]) bool) int64 {
			least := int64(ample)
			for s, spent := range of {
				if keep(s) {
					least = min(least, spent)
				}
			}
			return least
		}
		legal, cost := 1, int64(0)
		for n := g.rand.IntN(5); n > 0 && len(g.arcs(cells[len(cells)-1])) > 0; n-- {
			to := oneOf(g.rand, g.arcs(cells[len(cells)-1])...).to
			if len(cells) == 1 {
				want := cheapest(follow(to, ample), func(stance[C]) bool { return true })
				got, ok := g.StepCost(cells[0], to)
				g.expect(ok == (want != ample) && (!ok || got == g.total(want)), "StepCost(%v, %v) = %v, %t", cells[0], to, got, ok)
			}
			if cells, now = append(cells, to), follow(to, budget); cheapest(now, g.rests) != ample {
				legal, cost = len(cells), cheapest(now, g.rests)
			}
		}
		ends := func(s stance[C]) bool { return g.rests(s) && (g.end == anyHeading || s.heading == g.end) }
		whole := min(cheapest(now, ends), cheapest(follow(cells[len(cells)-1], budget), func(s stance[C]) bool { return ends(s) && s.over && !s.halted && g.faces }))
		if whole != ample {
			cost = whole
		}
		v := g.Check(cells, g.total(budget))
		g.expect((v.Reason == route.Legal) == (whole != ample) && len(v.Cells) == legal && v.Cost == g.total(cost), "Check(%v, %d) = %v; want %d cells at %d", cells, budget, v, legal, cost)
		g.expect(g.replay(v.Cells, v.Headings, g.start, budget) == cost, "Check(%v) = %v", cells, v)
	}
}

func TestTacticalTurns(t *testing.T) {
	inEveryGame(t, tacticalTurns, tacticalTurns, tacticalTurns, tacticalTurns)
}

func tacticalTurns[C comparable](g *game[C]) {
	from, to, left, allowance := g.cell(), g.cell(), g.points(), g.points()
	g.standAt(from)
	wantTurns, wantLeft, stood := 0, int64(-1), map[stance[C]]bool{}
	for starts, budget := g.starts(from, g.start), left; len(starts) > 0 && wantLeft < 0; budget = allowance {
		reached := g.spread(starts, budget)
		starts, wantTurns = nil, wantTurns+1
		for s, spent := range reached {
			if s.halted {
				spent = budget
			}
			if g.rests(s) && s.at == to && (g.end == anyHeading || s.heading == g.end) {
				wantLeft = max(wantLeft, budget-spent)
			}
			if fresh := (stance[C]{at: s.at, heading: s.heading}); g.rests(s) && !stood[fresh] {
				stood[fresh], starts = true, append(starts, fresh)
			}
		}
	}
	plan := g.Turns(from, to, g.total(left), g.total(allowance))
	if wantLeft < 0 {
		g.expect(plan.Status == route.Unreachable, "%v to %v: %+v", from, to, plan)
		plan = g.With(route.Rules[C]{Closest: true}).Turns(from, to, g.total(left), g.total(allowance))
		stops := map[C]int64{}
		for s := range stood {
			stops[s.at] = 0
		}
		g.expect(plan.Status == route.Closest, "%v to %v: %+v", from, to, plan)
		end := plan.Turns[len(plan.Turns)-1].Stop()
		stops[end] = -1 // it must win any tie
		g.expect(g.nearest(stops, to) == end, "%v to %v: %+v is not the closest", from, to, plan)
	} else {
		g.expect(plan.Status == route.Reached && len(plan.Turns) == wantTurns && plan.Left == g.total(wantLeft) && plan.Turns[wantTurns-1].Stop() == to,
			"%v to %v with %d of %d: %+v, want %d turns and %d left", from, to, left, allowance, plan, wantTurns, wantLeft)
	}
	heading := g.start
	for _, turn := range plan.Turns {
		g.expect(turn.Cells[0] == from && g.total(g.replay(turn.Cells, turn.Headings, heading, left)) <= turn.Cost && turn.Cost <= g.total(left), "bad turn %v in %+v", turn, plan)
		if from, left = turn.Stop(), allowance; g.faces {
			heading = slices.Index(g.steps, turn.Headings[len(turn.Cells)-1])
		}
	}
}

func TestFewestBends(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := squareWorld(t, 12, rapid.Bool().Draw(t, "level"))
		if x, y := w.board.Wraps(); x || y || len(w.portals) > 0 || slices.Max(w.palette) > 9 {
			return
		}
		from, rules := w.cell(), route.Rules[square.Coord]{FewestBends: true}
		if w.chance(0.5) {
			rules.Facing.Turn = func(int) int { return 0 }
		}
		// The brute force counts a bend as a turn that costs less than any difference in cost.
		const scale = 1 << 10
		costs, m, unit := w.costsFrom(from), w.With(rules), w.unit
		w.straight, w.diagonal, w.unit, w.known = w.straight*scale, w.diagonal*scale, 1, nil
		if extra := w.rules.Extra; extra != nil {
			w.rules.Extra = func(from, to square.Coord) (int, bool) {
				cost, halts := extra(from, to)
				return min(cost, 0) + max(cost, 0)*int(unit)*scale, halts
			}
		}
		g := game[square.Coord]{world: w, faces: true, start: anyHeading, turning: []int{0, 1, 1, 1, 1}}
		for to, want := range g.ends(from, ample, anyHeading) {
			p := m.Path(from, to)
			bends := max(len(m.Waypoints(p.Cells))-2, 0)
			w.expect(p.Cost == float64(costs[to])/float64(unit) && m.Check(p.Cells, p.Cost).Reason == route.Legal && int64(bends) == want%scale, "%v has %d bends, not %d", p, bends, want%scale)
		}
	})
}
