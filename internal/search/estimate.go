package search

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
)

// An estimate guides a slow search with the labels of a quick one: the costs to the goals
// with no heading, no halts and no Extra. The quick one runs backward, and only a little past the start.
type estimate struct {
	distances *field.Distances
	toStart   *guide.Guide
	toGoal    guide.Guide // if there is just one: for the cells that the quick search has not come near
	frontier  int64       // a cell whose label is not yet right costs at least this, with the estimate toStart
}

// The quick search labels the routes that cost up to one part in this many more than the cheapest.
const estimateSlack = 32

// aim returns a guide from a cell to some goals, unless it finds that no route is within MaxCost.
func (e *estimate) aim(s *Searcher, from int, goals []int32) (_ guide.Estimator, ok bool) {
	if s.needs&rules.MaxWork != 0 || slices.Contains(goals, int32(from)) {
		s.aimAtAll(goals)
		return &s.guide, true
	}
	bound, needs := s.Rules, s.needs
	s.Halt, s.Extra, s.Steering = nil, nil, rules.Steering{}
	s.needs = s.Needs()
	q := s.queryFrom(&s.main, costs.Backward, goals, s.MaxCost)
	s.guide.Aim(s.Prices, costs.Backward, from, 0)
	q.Guide, q.Optimistic, q.LabelsOnly = &s.guide, true, true
	cost, ok := s.solve(&q, from, goals)
	for ok && s.main.Least() <= min(cost+cost/estimateSlack, s.MaxCost) {
		s.main.Next()
	}
	e.distances, e.toStart, e.frontier = &s.main.distances, &s.guide, min(s.main.Least(), s.paths.seeds.Least(), s.MaxCost, rules.Endless)
	if e.toGoal.Unaim(); len(goals) == 1 {
		e.toGoal.Aim(s.Prices, costs.Forward, int(goals[0]), 0)
	}
	if s.main.Overflow(costs.Unlimited) {
		e.frontier, ok = min(e.frontier, tiles.Unreached), true
	}
	s.Rules, s.needs = bound, needs
	return e, ok
}

// Estimate implements guide.Estimator.
func (e *estimate) Estimate(i int) int64 {
	label, ok := e.distances.Label(i)
	if !ok && !e.distances.Mover.Open(i) {
		return 0 // a start in a wall has no label
	}
	ahead := max(e.frontier-e.toStart.Estimate(i), 0)
	if ok && label <= ahead {
		return label
	}
	return max(ahead, e.toGoal.Estimate(i))
}
