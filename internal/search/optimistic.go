package search

import (
	"github.com/boardwalk/boardwalk/internal/search/bitbfs"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/jps"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A finding is what a kernel has made of a query.
type finding uint8

const (
	unsettled finding = iota // another must be tried
	found
	noRoute
)

// The optimistic kernels price every cell at the least cost, and ignore the rules that they
// do not support. Their route stands if the judge finds that it costs no more than they said.
// These are the needs that the judge can vouch for so.
const checkable = rules.Tabled | rules.MaxCost

// With more goals than this, one search for them all is quicker than a quick one for each.
const fewGoals = 8

// optimisticToAny asks the optimistic kernels about each of a few goals. Of equals it takes the first.
func (s *Searcher) optimisticToAny(from int, goals []int32, limit int64) (least int64, got finding) {
	if len(goals) == 1 {
		return s.optimistic(from, int(goals[0]), limit)
	}
	if len(goals) > fewGoals {
		return 0, unsettled
	}
	// The nearest goes first, so that its cost cuts the other searches short.
	first := 0
	for k, i := range goals {
		if s.Apart(from, int(i)) < s.Apart(from, int(goals[first])) {
			first = k
		}
	}
	best, got := len(goals), noRoute
	for n := range goals {
		k, most := (first+n)%len(goals), limit
		if got == found && k > best {
			most--
		}
		switch cost, result := s.optimistic(from, int(goals[k]), most); result {
		case unsettled:
			return 0, unsettled
		case found:
			best, least, limit, got = k, cost, cost, found
			s.Route, s.paths.kept = s.paths.kept, s.Route
		}
	}
	s.Route, s.paths.kept = s.paths.kept, s.Route
	return least, got
}

// optimistic tries those kernels, quickest first, where few cells are dearer than the least.
func (s *Searcher) optimistic(from, to int, limit int64) (cost int64, got finding) {
	e, r := s.engine, &s.Route
	dearer, open := s.Dearer()
	if s.Stepwise || s.Least == 0 || !s.needs.In(checkable) || dearer > 0 && int64(dearer)*int64(s.Apart(from, to)) > int64(open) {
		return 0, unsettled
	}
	// verdict judges what a kernel found, given the needs that it met and whether it knew the true costs.
	verdict := func(kernel Kernel, exists bool, met rules.Needs, priced bool) finding {
		switch s.Kernel = kernel; {
		case !exists || cost > limit:
			return noRoute
		case priced && s.needs.In(met) || s.holds(cost):
			return found
		}
		return unsettled
	}
	shortcuts, exists := s.HasShortcuts(), false
	if r.clear(); shortcuts {
		s.guide.Aim(s.Prices, costs.Forward, to, 0)
	}
	if !shortcuts || s.oneFloor(from, to) {
		if cost, exists = s.line(&r.Trail, from, to, 0); exists && (!shortcuts || cost <= s.guide.Estimate(from)) {
			return cost, verdict(Line, true, checkable, true)
		}
	}
	if r.Start = from; e.hubs.Covers(from, to) {
		r.Strides, cost, exists = s.hubs.Route(r.Strides, &e.hubs, s.Prices, from, to)
		if exists && (len(s.Portals()) == 0 || cost <= s.guide.ThroughPortals(from)) { // the atlas knows of none
			if got = verdict(Hubs, true, rules.MaxCost, e.hubs.Current()); got != unsettled {
				return cost, got
			}
		}
	}
	switch r.clear(); {
	case e.bits.Small() && !shortcuts:
		cost, exists = s.byLayers(from, to)
		return cost, verdict(BitLayers, exists, rules.MaxCost, dearer == 0)
	case e.jumps.Ready(s.Prices):
		met, work := rules.MaxCost, s.Shape.Slots()
		if supported := jps.Supports(&s.Mover); s.needs.In(supported) {
			met = supported
		}
		if s.needs.BindSteps() || dearer > 0 { // it may be for nothing, or the rules may have sealed the goal off
			work = 64 + 2*s.Apart(from, to)
			if dearer == 0 && s.needs.In(met) { // only the latter
				work *= 16
			}
		}
		var exhausted bool
		s.jumps.Guide = &s.guide
		if r.Strides, cost, exists, exhausted = s.jumps.Route(r.Strides, &e.jumps, &s.Mover, from, to, limit/s.Least, work); !exhausted {
			cost *= s.Least
			return cost, verdict(JumpPoints, exists, met, dearer == 0 && (s.Least == 1 || !s.jumps.TookLinks))
		}
	}
	return 0, unsettled
}

// byLayers finds a route with the fewest steps on a small board, and prices it at the least cost.
func (s *Searcher) byLayers(from, to int) (cost int64, exists bool) {
	if s.Kernel = BitLayers; s.layers == nil {
		s.layers = new(bitbfs.Layers)
	}
	s.Route.Trail, exists = s.layers.Route(s.Route.Trail[:0], &s.engine.bits, s.Prices, from, to)
	return int64(len(s.Route.Trail)-1) * s.Least * s.Straight, exists
}

func (s *Searcher) oneFloor(i, j int) bool {
	floor := func(i int) int {
		_, y := s.Shape.XY(i)
		level, _ := s.Shape.Level(y)
		return level
	}
	return floor(i) == floor(j)
}

// holds reports whether the route just found is legal, at the given cost.
func (s *Searcher) holds(cost int64) bool {
	got, ok := s.price(s.Trail(), cost)
	return ok && got == cost
}

// price returns what a route costs, if it is legal and within a limit.
func (s *Searcher) price(trail []int32, limit int64) (cost int64, ok bool) {
	_, cost, why := s.Check(trail, rules.Budget{Ticks: limit})
	return cost, why == rules.Legal
}
