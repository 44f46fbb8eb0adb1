package search

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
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
	if s.Shape.Levels > 1 {
		s.guide.Level = !slices.ContainsFunc(goals, func(i int32) bool { return !s.oneFloor(from, int(i)) })
		defer func() { s.guide.Level = false }()
	}
	if cost, got := s.optimisticToAny(from, goals, limit); got != unsettled {
		return cost, got == found
	}
	if cost, ok := s.nearby(from, goals, limit); ok {
		return cost, true
	}
	return s.backward(from, goals, limit)
}

// nearby tries the general search on a goal so near that one tile would take longer.
func (s *Searcher) nearby(from int, goals []int32, limit int64) (cost int64, ok bool) {
	const steps, work = 3, 40
	if len(goals) > 1 || !s.engine.tiles.Built() || !s.needs.In(rules.MaxCost) || s.Apart(from, int(goals[0])) > steps {
		return 0, false
	}
	s.guide.Aim(s.Prices, costs.Forward, int(goals[0]), 0)
	s.general.Start(&s.Mover, astar.Query{Guide: &s.guide, Budget: limit, Brief: true})
	s.general.Seed(queue.Stop{Cell: int32(from), Parent: costs.None})
	for k := range work {
		if at := s.general.Next(costs.Unlimited); at == nil {
			break
		} else if at.Cell == goals[0] {
			s.Route.clear()
			s.Route.Trail, _ = s.general.Log.Forth(s.Route.Trail, k)
			s.Kernel = General
			return at.Cost, true
		}
	}
	return 0, false
}
