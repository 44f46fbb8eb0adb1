package search

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/near"
	"github.com/boardwalk/boardwalk/internal/search/queue"
)

// cheapest finds the cheapest route to one of some hopeful goals, if it costs at most limit.
func (s *Searcher) cheapest(from int, goals []int32, limit int64) (cost int64, ok bool) {
	s.Route.clear()
	switch {
	case len(goals) == 0:
		return 0, false
	case int(goals[0]) == from:
		s.Route.Trail, s.Kernel = append(s.Route.Trail, goals[0]), NoKernel
		return 0, true
	}
	oneFloor := s.Shape.Levels > 1 && !slices.ContainsFunc(goals, func(i int32) bool { return !s.oneFloor(from, int(i)) })
	s.guide.OneFloor = oneFloor
	cost, got := s.optimisticToAny(from, goals, limit)
	if s.guide.OneFloor = false; got != unsettled {
		return cost, got == found
	}
	if cost, ok = s.nearby(from, goals, limit); ok { // it needs to know how far the stairs are
		return cost, true
	}
	if cost, got = s.surcharged(from, goals, limit); got != unsettled {
		return cost, got == found
	}
	s.guide.OneFloor = oneFloor
	cost, ok = s.backward(from, goals, limit)
	s.guide.OneFloor = false
	return cost, ok
}

// nearby tries the kernel for short routes. Its route stands if no portal or stair could beat it.
func (s *Searcher) nearby(from int, goals []int32, limit int64) (cost int64, ok bool) {
	to := int(goals[0])
	if len(goals) > 1 || !s.needs.In(near.Supports) || !near.Suits(s.Prices, from, to) {
		return 0, false
	}
	if s.HasShortcuts() {
		s.guide.Aim(s.Prices, costs.Forward, to, 0)
		limit = min(limit, s.guide.ThroughPortals(from))
	}
	if s.near == nil {
		s.near = new(near.Search)
	}
	s.Route.clear()
	s.Route.Trail, cost, ok = s.near.Route(s.Route.Trail, &s.Mover, from, to, limit)
	s.Kernel = Near
	return cost, ok
}

// surcharged tries the general search under Extra, guided by the costs without it, which tiles find.
func (s *Searcher) surcharged(from int, goals []int32, limit int64) (int64, finding) {
	const shortest = 8
	if s.Extra == nil || len(goals) > 1 || !s.engine.tiles.Built() || s.Apart(from, int(goals[0])) < shortest {
		return 0, unsettled
	}
	ahead, hopeful := s.estimate.aim(s, from, goals)
	if !hopeful {
		return 0, noRoute
	}
	s.general.Start(&s.Mover, astar.Query{Estimate: ahead, Budget: limit})
	s.general.Seed(queue.Stop{Cell: int32(from), Parent: costs.None})
	for work, probing, sealed := 0, true, false; !sealed; work++ {
		switch at := s.general.Next(costs.Unlimited); {
		case at == nil:
			return 0, noRoute
		case at.Cell == goals[0]:
			s.Route.clear()
			s.Route.Trail, _ = s.general.Log.Forth(s.Route.Trail, work)
			s.Kernel = General
			return at.Cost, found
		case probing && work%probeEvery == 0 && work > probeEvery:
			sealed, probing = s.probeFrom(int(goals[0]), costs.Backward, []int32{int32(from)}, work == 2*probeEvery)
		}
	}
	return 0, noRoute
}
