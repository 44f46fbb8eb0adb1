package search

import (
	"image"
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/nearest"
	"github.com/boardwalk/boardwalk/internal/search/queue"
)

// listGoals lists those of a set of goals that the regions do not rule out, and reports whether the set has any cells.
func (s *Searcher) listGoals(from int, goals *plane.Plane) (some bool) {
	s.reach.From(&s.engine.Regions, s.Prices, from, glance)
	s.paths.goals = s.paths.goals[:0]
	goals.Runs(func(x, y, n int) bool {
		first := s.Shape.Index(x, y)
		s.paths.goals, some = s.reach.Append(s.paths.goals, first, first+n), true
		return true
	})
	return some
}

// fallBack finds the route that ends nearest to a goal which cannot be reached, or not within
// MaxCost. Hopeful says that it took a search to find that out, so the limit may be to blame.
func (s *Searcher) fallBack(from int, goal nearest.Goal, hopeful bool) (Status, int64) {
	if s.Closest && (!hopeful || !s.needs.Limited()) {
		if cost, ok := s.cheapestEnd(from, s.likelyEnds(from, goal)); ok {
			s.polish(from, cost)
			return Closest, cost
		}
	}
	all, status := &s.paths.all, Closest
	switch s.spread(all, from, s.MaxCost, costs.Forward); {
	case s.needs.Limited() && s.cut(all):
		status = GaveUp
	case !s.Closest:
		return Unreachable, 0
	}
	cost := s.toward(all, goal)
	if status == Closest && len(s.Route.Trail) > 1 {
		s.polish(from, cost)
	}
	return status, cost
}

// toward takes the route of an area's cell that is nearest to a goal.
func (s *Searcher) toward(a *Area, goal nearest.Goal) (cost int64) {
	end, cost := a.Toward(&s.nearest, goal)
	s.Route.clear()
	s.Route.Trail, s.Kernel = a.Trail(s.Route.Trail, end), General
	return cost
}

// likelyEnds returns the nearest cells to a goal that the regions do not rule out. Only the rules can keep the mover from them.
func (s *Searcher) likelyEnds(from int, goal nearest.Goal) []int32 {
	radius := math.MaxInt
	if s.needs.Limited() {
		radius = 16 // looking round the goal must cost no more than a limited search may
	}
	return s.nearest.Around(s.Layout, goal, radius, func(i int) bool {
		return i == from || s.hopeful(i) && !goal.Is(s.Shape.XY(i))
	})
}

// cheapestEnd finds a route to the cheapest of some cells, and of equals to the first. It may give up.
func (s *Searcher) cheapestEnd(from int, ends []int32) (cost int64, ok bool) {
	switch stays := slices.Contains(ends, int32(from)); {
	case len(ends) <= 1 || stays && !s.Free():
		return s.cheapest(from, s.sift(from, ends), s.MaxCost)
	case stays:
		return 0, false // another may be free to reach, and come first
	}
	if cost, got := s.optimisticToAny(from, ends, s.MaxCost); got != unsettled {
		return cost, got == found
	}
	return s.forward(from, ends)
}

// forward is cheapestEnd by a search out from the start, which tells equal ends apart as a backward one cannot.
func (s *Searcher) forward(from int, ends []int32) (cost int64, ok bool) {
	q, d := s.queryFrom(&s.main, costs.Forward, []int32{int32(from)}, s.MaxCost), &s.main.distances
	s.aimAtAll(ends)
	q.Guide = &s.guide
	s.main.Start(d, &q)
	s.main.Seed(from)
	best := field.Place{Cell: costs.None, Cost: s.MaxCost}
	for s.main.Least() <= best.Cost {
		// Looking at all the ends is dear, so it is done once in a while. Going on too long changes nothing.
		for n := 0; n <= len(ends)/16 && s.main.Least() <= best.Cost; n++ {
			s.main.Next()
		}
		for _, i := range slices.Backward(ends) {
			if label, ok := d.Label(int(i)); ok && label <= best.Cost {
				best = field.Place{Cell: int(i), Cost: label}
			}
		}
	}
	if best.Cell == costs.None {
		return 0, false
	}
	s.Route.clear()
	s.Route.Trail, ok = d.Trail(s.Route.Trail, best)
	s.Kernel = kernelOf(d, false)
	return best.Cost, ok
}

// aimAtAll guides a forward search toward a circle round some cells.
func (s *Searcher) aimAtAll(cells []int32) {
	var box image.Rectangle
	for _, i := range cells {
		x, y := s.Shape.XY(int(i))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	mid := box.Min.Add(box.Max).Sub(image.Pt(1, 1)).Div(2)
	center, steps := s.Shape.Index(mid.X, mid.Y), 0
	for _, i := range cells {
		if steps = max(steps, s.Apart(int(i), center)); !s.oneFloor(int(i), center) {
			s.guide.Unaim()
			return
		}
	}
	s.guide.Aim(s.Prices, costs.Forward, center, steps)
}

// pathWithinWork is path under MaxWork, which counts the cells of a search out from the start.
func (s *Searcher) pathWithinWork(from int, goals []int32, goal nearest.Goal) (Status, int64) {
	if len(goals) > 0 {
		s.aimAtAll(goals)
	} else if at := goal.Point; goal.Cells == nil && s.Shape.Holds(at.X, at.Y) {
		s.guide.Aim(s.Prices, costs.Forward, s.Shape.Index(at.X, at.Y), 1)
	} else {
		s.guide.Unaim()
	}
	status := s.seekWithinWork(from, goals)
	switch log := s.general.Log; {
	case status == Reached:
		cost := log[len(log)-1].Cost
		s.Route.clear()
		s.Route.Trail, _ = log.Forth(s.Route.Trail, len(log)-1)
		if s.Kernel = General; len(s.Route.Trail) > 1 {
			s.polish(from, cost)
		}
		return Reached, cost
	case status == Closest && !s.Closest:
		return Unreachable, 0
	}
	s.listLog(&s.paths.all, costs.Forward)
	return status, s.toward(&s.paths.all, goal)
}

// seekWithinWork runs the general search until it settles one of some sorted goals, hits a limit, or has seen all that it can.
func (s *Searcher) seekWithinWork(from int, goals []int32) Status {
	search := &s.general
	search.Start(&s.Mover, astar.Query{Guide: &s.guide, Budget: s.MaxCost})
	search.Seed(queue.Stop{Cell: int32(from), Parent: costs.None})
	for at := search.Next(costs.Unlimited); at != nil; at = search.Next(costs.Unlimited) {
		if _, isGoal := slices.BinarySearch(goals, at.Cell); isGoal {
			return Reached
		}
		if int64(len(search.Log)) > s.MaxWork {
			search.Log = search.Log[:s.MaxWork]
			return GaveUp
		}
	}
	if search.Cut() {
		return GaveUp
	}
	return Closest
}
