package search

import (
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
)

type areaScratch struct {
	starts  queue.Log
	order   sorter
	steps   []costs.Step
	unbound rules.Mover
}

// Area finds the cells within budget of a cell, or backward those from which it is.
func (s *Searcher) Area(a *Area, origin int, budget int64, w costs.Way) {
	if b := s.Budget(budget); b.LastPoint != 0 || s.Steering.On() {
		s.spreadLayers(a, origin, b, w)
		return
	}
	if budget = min(budget, s.MaxCost); w == costs.Backward {
		s.reaching(a, origin, budget)
		return
	}
	s.standAt(origin)
	if stops, ok := s.engine.bits.Area(a.stops[:0], &s.Mover, s.needs, origin, budget); ok {
		s.list(a, stops, w)
		s.Kernel = BitLayers
		return
	}
	s.spread(a, origin, budget, w)
}

// reaching is Area, backward.
func (s *Searcher) reaching(a *Area, origin int, budget int64) {
	switch s.needs = s.Needs(); {
	case s.MayOverlap() && s.needs&rules.MaxWork == 0:
		s.reachingOverlaps(a, origin, budget)
	case !s.MayEnd(origin):
		s.list(a, append(a.stops[:0], queue.Stop{Cell: int32(origin), Parent: costs.None}), costs.Backward)
	default:
		if s.spread(a, origin, budget, costs.Backward); a.GaveUp {
			budget = a.stops[len(a.stops)-1].Cost
		}
		if !a.large { // a field answers for walls itself
			s.addWalls(a, budget)
		}
	}
}

// spread finds an area by the general search, until it turns out to be large enough to pay for a field.
func (s *Searcher) spread(a *Area, origin int, budget int64, w costs.Way) {
	if !s.engine.tiles.Built() || !s.needs.In(tiles.Supports) || s.Least == 0 || s.Most > tiles.MaxCost {
		more := s.explore(&s.Mover, origin, astar.Query{Way: w, Budget: budget}, s.MaxWork)
		s.listLog(a, w)
		a.GaveUp, s.Kernel = more, General
		return
	}
	// A field shares the costs a page at a time, so it has to be larger to pay on a larger board.
	large := int64(64 + s.Shape.Slots()/2048)
	if s.staysSmall(origin, astar.Query{Way: w, Budget: budget}, large) {
		s.listLog(a, w)
		s.Kernel = General
		return
	}
	s.startLarge(a, origin, budget, w)
	a.field.Distances().Each(func(i int, cost int64) { s.addLarge(a, i, cost) })
	s.finishLarge(a)
}

// reachingOverlaps is reaching for a large unit, which the rules' sets do not bind on the
// cells that it starts on. Only a field can answer for each start. The candidates are the
// cells that could reach the origin without the sets.
func (s *Searcher) reachingOverlaps(a *Area, origin int, budget int64) {
	s.startLarge(a, origin, budget, costs.Backward)
	s.areas.unbound = s.WithoutSets()
	s.explore(&s.areas.unbound, origin, astar.Query{Way: costs.Backward, Budget: budget}, costs.Unlimited)
	for _, at := range s.general.Log {
		if cost, ok := a.field.Cost(int(at.Cell)); ok {
			s.addLarge(a, int(at.Cell), cost)
		}
	}
	s.finishLarge(a)
}

// staysSmall runs the general search for an area, unless it has, or is on course for, more than some cells.
func (s *Searcher) staysSmall(origin int, q astar.Query, cells int64) bool {
	const sample = 24
	s.general.Start(&s.Mover, q)
	s.general.Seed(queue.Stop{Cell: int32(origin), Parent: costs.None})
	for work := range 2 * cells {
		at := s.general.Next(costs.Unlimited)
		if at == nil {
			return true
		}
		if work == sample && len(s.Within) == 0 { // an area grows as the square of its budget
			if eighths := min(8*min(q.Budget, 1<<59)/max(at.Cost, 1), 1<<20); sample*eighths*eighths > 64*cells {
				return false
			}
		}
	}
	return false
}

// explore runs the general search from a cell for some work, and reports whether there was more to do.
func (s *Searcher) explore(m *rules.Mover, origin int, q astar.Query, work int64) (more bool) {
	s.general.Start(m, q)
	s.general.Seed(queue.Stop{Cell: int32(origin), Parent: costs.None})
	for ; work > 0; work-- {
		if s.general.Next(costs.Unlimited) == nil {
			return false
		}
	}
	return s.general.More()
}

// cut reports whether a limit kept the area just spread from any cell.
func (s *Searcher) cut(a *Area) bool {
	if a.large {
		return a.field.GaveUp
	}
	return s.general.Cut()
}

// listLog makes a small area of what the general search has settled.
func (s *Searcher) listLog(a *Area, w costs.Way) { s.list(a, append(a.stops[:0], s.general.Log...), w) }

// list makes a small area of some stops, and indexes those that belong in it.
func (s *Searcher) list(a *Area, stops queue.Log, w costs.Way) {
	a.Clear()
	a.stops, a.Layout, a.Way = stops, s.Layout, w
	if len(stops) <= fewStops && s.needs&(rules.NoStop|rules.Extra) == 0 && w == costs.Forward {
		a.Len = len(stops)
		return
	}
	a.indexed = true
	a.index.Reset()
	for k, at := range stops {
		switch place := a.index.Edit(int(at.Cell)); {
		case *place != 0: // under Extra a cell may be reached twice, halted and not
		case k == 0 || s.belongs(int(at.Cell), w):
			*place, a.Len = int32(k+1), a.Len+1
		case w == costs.Backward:
			*place = -int32(k + 1)
		}
	}
}

// belongs reports whether an area lists a cell that its search has reached, other than the origin.
func (s *Searcher) belongs(i int, w costs.Way) bool {
	if w == costs.Forward {
		return s.MayStop(i)
	}
	return !s.Wall(i)
}

// addWalls adds to a small backward area the closed cells from which a move could start.
func (s *Searcher) addWalls(a *Area, budget int64) {
	for k, at := range a.stops {
		s.areas.steps = s.FirstSteps(s.areas.steps[:0], int(at.Cell))
		for _, st := range s.areas.steps {
			cost, v := s.Judge(st)
			if cost += at.Cost; v == rules.Refused || v == rules.Halting && k > 0 || cost > budget {
				continue
			}
			if known, ok := a.Cost(st.From); !ok || cost < known {
				a.stops = append(a.stops, queue.Stop{Cost: cost, Cell: int32(st.From), Parent: int32(k)})
				*a.index.Edit(st.From) = -int32(len(a.stops))
			}
		}
	}
}

// startLarge builds the field of a large area, and lists its origin.
func (s *Searcher) startLarge(a *Area, origin int, budget int64, w costs.Way) {
	if a.Clear(); a.field == nil {
		a.field = new(field.Field)
	}
	a.stops, a.Layout, a.Way, a.large = append(a.stops, queue.Stop{Cell: int32(origin)}), s.Layout, w, true
	limit := s.MaxCost
	s.MaxCost = budget // a field takes its limit from the rules
	a.field.Build(&s.main.Solver, s.queryFrom(&s.main, w, []int32{int32(origin)}, budget), nil)
	s.MaxCost, s.Kernel = limit, kernelOf(a.field.Distances(), false)
}

// addLarge lists a cell of the field, if it belongs.
func (s *Searcher) addLarge(a *Area, i int, cost int64) {
	if i != a.origin() && s.belongs(i, a.Way) {
		s.areas.order.add(i, cost)
	}
}

// finishLarge puts the cells in order.
func (s *Searcher) finishLarge(a *Area) {
	a.stops = s.areas.order.take(a.stops)
	a.Len = len(a.stops)
}

type stepCounter struct{}

// Reprice implements astar.Repricer.
func (stepCounter) Reprice(costs.Step) (int64, bool) { return 1, true }

// StepsAway calls visit on the cells where a move can end whose fewest steps from a cell are exactly n.
func (s *Searcher) StepsAway(origin int, n int64, visit func(cell int)) {
	s.standAt(origin)
	if q := (astar.Query{Budget: n, Reprice: stepCounter{}}); s.Steering.On() {
		s.Steering.Waive()
		s.startLayers(&s.paths.all, costs.Forward)
		s.exploreLayers(origin, q, nil, costs.Unlimited)
		s.listLayers(&s.paths.all, s.general.Completes)
	} else {
		s.explore(&s.Mover, origin, q, costs.Unlimited)
		s.listLog(&s.paths.all, costs.Forward)
	}
	for cell, steps := range s.paths.all.All {
		if steps == n {
			visit(cell)
		}
	}
}
