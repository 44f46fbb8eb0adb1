package field

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
	"github.com/boardwalk/boardwalk/internal/sparse"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Field is distances that are kept whole. It shares the costs, and copies the rules and
// goals, so that later changes to them do not change its answers. It must not be copied by assignment.
type Field struct {
	GaveUp bool
	Base   int64 // no more than any starting value; the labels leave it out
	// Repaired says that the last update did not have to build it again, for tests.
	Repaired bool

	d      Distances
	prices costs.Prices
	frozen rules.Frozen
	mover  rules.Mover
	goals  plane.Plane
	values sparse.Array[int64]
	extras recording
	faced  faced
	safety *safety
}

// A Valuer gives the starting values of goals.
type Valuer interface{ Value(i int) int64 }

// Distances returns the labels.
func (f *Field) Distances() *Distances { return &f.d }

// Goals returns the field's own copy of them. Do not change it.
func (f *Field) Goals() *plane.Plane { return &f.goals }

// Mover returns the field's own costs and rules.
func (f *Field) Mover() *rules.Mover { return &f.mover }

// Build finds the field of a query, whose goals take their values from v unless it is nil.
func (f *Field) Build(s *Solver, q Query, v Valuer) {
	f.goals.Copy(q.Goals.Cells)
	f.values.Reset()
	highest := int64(0)
	if f.Base = 0; v != nil {
		highest = f.readValues(q.Mover.Shape, v)
	}
	live, steering := q.Mover, q.Mover.Steering
	live.Steering, f.faced.on = rules.Steering{}, false
	q = f.freeze(q, v != nil)
	f.GaveUp, f.Repaired = s.Build(&f.d, q) || highest > q.Limit, false
	f.extras.finish(&f.d, &s.general)
	if live.Steering = steering; steering.On() {
		f.GaveUp = f.faced.build(&s.general, live, q.Goals, q.Limit) || highest > q.Limit
	}
}

// readValues sets Base and the values, and returns the highest of those.
func (f *Field) readValues(s *topo.Shape, v Valuer) (highest int64) {
	first := true
	for x, y := range f.goals.All() {
		value := v.Value(s.Index(x, y))
		if *f.values.Edit(s.Index(x, y)) = value; first || value < f.Base {
			f.Base, first = value, false
		}
	}
	for x, y := range f.goals.All() {
		value := f.values.Edit(s.Index(x, y))
		*value -= f.Base
		highest = max(highest, *value)
	}
	return highest
}

// freeze takes the costs and rules of a query as they are, and returns it aimed at those.
func (f *Field) freeze(q Query, valued bool) Query {
	f.prices.Share(q.Mover.Prices)
	f.frozen.Copy(&q.Mover.Rules)
	return f.aim(q, valued)
}

func (f *Field) aim(q Query, valued bool) Query {
	if f.mover = (rules.Mover{Prices: &f.prices, Rules: f.frozen.Rules}); f.mover.Extra != nil {
		f.mover.Extra = f.extras.start(&f.prices, f.mover.Extra)
	}
	if q.Mover, q.Goals.Cells, q.Goals.Values, q.Limit = &f.mover, &f.goals, nil, f.mover.MaxCost; valued {
		q.Goals.Values = &f.values
	}
	if q.Limit != costs.Unlimited {
		q.Limit -= f.Base
	}
	if f.safety == nil {
		f.safety = new(safety)
	}
	f.safety.ready.Store(false)
	return q
}

// Update makes f what Build would. It finds what has changed in the costs, the rules'
// sets and the goals by comparing them, and reads the values of the named cells again.
func (f *Field) Update(s *Solver, q Query, v Valuer, named []int32) {
	m := q.Mover
	if m.Layout != f.prices.Layout || m.Extra != nil || m.Steering.On() || f.faced.on {
		f.Build(s, q, v)
		return
	}
	changed := f.prices.Differences(s.changed[:0], m.Prices)
	rulesChanged := false
	alike := f.frozen.Differences(&m.Rules, func(e topo.Edge, wall bool) {
		changed, rulesChanged = m.Bound(changed, e, wall), true
	})
	goalsChanged := false
	revalue := func(i int) {
		changed = append(changed, int32(i))
		if v != nil && q.Goals.Cells.Has(m.Shape.XY(i)) {
			value := v.Value(i) - f.Base
			*f.values.Edit(i), alike = value, alike && value >= 0
		}
	}
	rules.Differences(&f.goals, q.Goals.Cells, func(x, y int) {
		goalsChanged = true
		revalue(m.Shape.Index(x, y))
	})
	for k := 0; k < len(named) && v != nil; k++ {
		revalue(int(named[k]))
	}
	if s.changed = changed; alike && len(changed) <= 16+m.Shape.Slots()/512 {
		if f.prices.Share(m.Prices); rulesChanged {
			f.frozen.Copy(&m.Rules)
		}
		if goalsChanged {
			f.goals.Copy(q.Goals.Cells)
		}
		s.around = s.around[:0]
		for _, i := range changed {
			s.around = Around(s.around, m.Prices, int(i))
		}
		slices.Sort(s.around)
		if f.Repaired = s.Repair(&f.d, f.aim(q, v != nil), slices.Compact(s.around)); f.Repaired {
			return
		}
	}
	q.Bits = nil // a wave's labels could not be repaired next time
	f.Build(s, q, v)
}

// endsAtOnce reports whether cell i is a goal that no move may end on, and from which the mover does not go on.
func (f *Field) endsAtOnce(i int) bool {
	m := &f.mover
	if x, y := m.Shape.XY(i); f.d.Way == costs.Forward || !f.goals.Has(x, y) || m.MayEnd(i) {
		return false
	}
	_, onward := f.d.Label(i)
	return !onward || !m.Open(i) || !m.Admits(m.Shape.XY(i))
}

// Cost returns the cost between cell i and its goal, less Base.
func (f *Field) Cost(i int) (cost int64, ok bool) {
	switch d := &f.d; {
	case f.logged(i):
		return f.faced.cost(i)
	case d.Way == costs.Forward && !f.mover.MayStop(i):
		return d.Value(i)
	case f.endsAtOnce(i):
		return f.values.Get(i), f.values.Get(i) <= d.final
	case d.Way == costs.Backward && f.mover.Overlaps(i):
		r, ok := f.leave(i)
		return r.cost, ok
	}
	return f.d.Cost(i)
}

// Value returns what a goal starts at, less Base.
func (f *Field) Value(goal int) int64 { return f.values.Get(goal) }

// plain reports whether the route from cell i is the one that the labels give.
func (f *Field) plain(i int) bool { return f.d.Way == costs.Forward || !f.mover.Overlaps(i) }

// Next returns the cell after i on the way to its goal, or None.
func (f *Field) Next(i int) int {
	if f.logged(i) {
		return f.faced.next(i)
	}
	cost, ok := f.Cost(i)
	switch {
	case !ok || f.endsAtOnce(i):
	case !f.plain(i):
		if r, _ := f.leave(i); len(r.trail) > 1 {
			return int(r.trail[1])
		}
	default:
		if next, ok := f.d.Next(Place{Cell: i, Cost: cost}); ok {
			return next.Cell
		}
	}
	return costs.None
}

// Trail appends the route between cell i and its goal, which Cost has found, in the order that it is walked.
func (f *Field) Trail(trail []int32, i int, cost int64) []int32 {
	switch {
	case f.endsAtOnce(i):
		return append(trail, int32(i))
	case !f.plain(i):
		r, _ := f.leave(i)
		return append(trail, r.trail...)
	}
	trail, _ = f.d.Trail(trail, Place{Cell: i, Cost: cost})
	return trail
}

// Ties calls visit on every first step of a cheapest route from i, maybe more than once.
// Of the free ones it takes those that lead to the goal in as few steps as Next does.
func (f *Field) Ties(i int, visit func(j int) bool) {
	switch first := f.Next(i); {
	case first == costs.None:
	case f.faced.on || !f.plain(i):
		visit(first)
	default:
		cost, _ := f.Cost(i)
		f.d.Ties(Place{Cell: i, Cost: cost}, func(next Place, free bool) bool {
			loops := free && next.Cell != first && (!f.d.counted || f.d.count(next.Cell) != f.d.count(first))
			return loops || visit(next.Cell)
		})
	}
}

// Lists reports whether the mover may be on the slot (x, y).
func (f *Field) Lists(x, y int) bool {
	return !f.prices.Wall(f.prices.Shape.Index(x, y)) && f.mover.Admits(x, y)
}

// Each calls visit on each cell that has a label, in an order that depends only on the query.
func (d *Distances) Each(visit func(i int, cost int64)) {
	s := d.Mover.Shape
	switch d.Kernel {
	case Tiles:
		limit := uint32(min(d.final, tiles.Unreached-1))
		d.tiled.Rows(func(x, y int, labels []uint32) {
			for k, label := range labels {
				if label <= limit {
					visit(s.Index(x+k, y), int64(label))
				}
			}
		})
	case Wave:
		for i := range s.Slots() {
			if !d.Mover.Open(i) {
				continue
			}
			if cost, ok := d.Cost(i); ok { // the other kernels label avoided cells too
				visit(i, cost)
			}
		}
	default:
		d.general.Each(func(i int) {
			if cost, ok := d.Label(i); ok {
				visit(i, cost)
			}
		})
	}
}
