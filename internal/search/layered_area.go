package search

import (
	"cmp"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// listLayers adds the log to an area's stops. For each cell that it lacks, the first stop that answers counts.
func (s *Searcher) listLayers(a *Area, answers func(*queue.Stop) bool) {
	base := int32(len(a.stops))
	for k, at := range s.general.Log {
		if place := a.index.Edit(int(at.Cell)); *place == 0 && answers(&s.general.Log[k]) {
			if *place = int32(len(a.stops) + 1); a.Way == costs.Backward && at.Cell != s.general.Log[0].Cell && s.Wall(int(at.Cell)) {
				*place = -*place
			} else {
				a.Len++
			}
		}
		if at.Parent >= 0 {
			at.Parent += base
		}
		a.stops = append(a.stops, at)
	}
}

// startLayers empties an area for listLayers.
func (s *Searcher) startLayers(a *Area, w costs.Way) {
	a.Clear()
	a.index.Reset()
	a.Layout, a.Way, a.indexed, a.faced, s.Kernel = s.Layout, w, true, s.Steering.On(), General
}

// spreadLayers is Area by the layered search.
func (s *Searcher) spreadLayers(a *Area, origin int, b rules.Budget, w costs.Way) {
	if s.needs = s.Needs(); w == costs.Forward {
		s.standAt(origin)
	}
	search := &s.general
	q := astar.Query{Way: w, Budget: b.Ticks, LastPoint: b.LastPoint, Layered: true}
	switch s.startLayers(a, w); {
	case w == costs.Forward:
		_, a.GaveUp = s.exploreLayers(origin, q, nil, s.MaxWork)
		s.listLayers(a, search.Completes)
	case s.MayOverlap():
		s.reachingOneByOne(a, origin, q)
	case !s.MayEnd(origin):
		search.Start(&s.Mover, q)
		if stay, ok := search.Stay(origin, 0); ok && stay.Cost <= b.Ticks {
			a.stops, a.Len, *a.index.Edit(origin) = append(a.stops, stay), 1, 1
		}
	default:
		// First come the moves that are paid for in full. Those that take the last point all cost the whole budget.
		q.LastPoint = 0
		_, a.GaveUp = s.exploreLayers(origin, q, nil, s.MaxWork)
		s.listLayers(a, search.Completes)
		if q.LastPoint = b.LastPoint; q.LastPoint != 0 && !a.GaveUp {
			_, a.GaveUp = s.exploreLayers(origin, q, nil, s.MaxWork)
			for k := range search.Log {
				search.Log[k].Cost = b.Ticks
			}
			s.listLayers(a, search.Completes)
		}
	}
}

// reachingOneByOne is a backward area for a large unit, which has its own rules at each start.
// It searches forward from each cell that could reach the origin without the sets.
func (s *Searcher) reachingOneByOne(a *Area, origin int, q astar.Query) {
	search, bound := &s.general, s.Rules
	s.Mover = s.WithoutSets()
	_, a.GaveUp = s.exploreLayers(origin, q, nil, s.MaxWork)
	s.Rules, q.Way = bound, costs.Forward
	s.areas.starts = append(s.areas.starts[:0], search.Log...)
	found := s.areas.starts[:0]
	s.paths.goals = append(s.paths.goals[:0], int32(origin))
	for _, start := range s.areas.starts {
		tried := a.index.Edit(int(start.Cell))
		if *tried != 0 { // in another heading
			continue
		}
		*tried = 1
		s.standAt(int(start.Cell))
		end, _ := s.exploreLayers(int(start.Cell), q, s.paths.goals, costs.Unlimited)
		if end == costs.None {
			continue
		}
		start, k := queue.Stop{Cost: search.Log[end].Cost, Cell: start.Cell, Parent: costs.None}, end
		for ; search.Log[k].Parent >= 0; k = int(search.Log[k].Parent) {
			a.stops = append(a.stops, queue.Stop{Cell: search.Log[k].Cell, Parent: start.Parent, Heading: search.Log[k].Heading})
			start.Parent = int32(len(a.stops) - 1)
		}
		start.Heading = search.Log[k].Heading
		found = append(found, start)
	}
	a.index.Reset()
	slices.SortStableFunc(found, func(a, b queue.Stop) int { return cmp.Compare(a.Cost, b.Cost) })
	for _, at := range found {
		a.stops = append(a.stops, at)
		if place := a.index.Edit(int(at.Cell)); int(at.Cell) != origin && s.Wall(int(at.Cell)) {
			*place = -int32(len(a.stops))
		} else {
			*place, a.Len = int32(len(a.stops)), a.Len+1
		}
	}
}
