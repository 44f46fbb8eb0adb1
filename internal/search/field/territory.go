package field

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// Goal returns the goal at the other end of the route of cell i, or None.
func (f *Field) Goal(i int) int {
	if f.logged(i) {
		return f.faced.goal(i)
	}
	cost, ok := f.Cost(i)
	switch {
	case !ok:
		return costs.None
	case f.endsAtOnce(i):
		return i
	case !f.plain(i):
		r, _ := f.leave(i)
		return int(r.trail[len(r.trail)-1])
	}
	at := Place{Cell: i, Cost: cost}
	for next, more := f.d.Next(at); more; next, more = f.d.Next(at) {
		at = next
	}
	return at.Cell
}

// Territory calls visit on each cell whose route ends on a goal, maybe more than once.
func (f *Field) Territory(goal int, visit func(i int)) {
	if f.faced.on {
		f.faced.territory(goal, func(i int) {
			if f.logged(i) {
				visit(i)
			}
		})
	} else if value, ok := f.d.Value(goal); ok {
		f.followers(Place{goal, value, f.d.Way == costs.Forward}, visit)
	}
	if f.Goal(goal) == goal {
		visit(goal)
	}
	if s := f.prices.Shape; f.d.Way == costs.Backward && f.mover.MayOverlap() {
		for i := range s.Slots() {
			if s.Has(s.XY(i)) && !f.plain(i) && f.Goal(i) == goal {
				visit(i)
			}
		}
	}
}

// followers calls visit on each cell whose labels lead it to a place. The walk is over
// places, since a cell may be passed at one cost and stopped on at another.
func (f *Field) followers(end Place, visit func(i int)) {
	var near []int32
	for todo := []Place{end}; len(todo) > 0; {
		at := todo[len(todo)-1]
		todo, near = todo[:len(todo)-1], Around(near[:0], &f.prices, at.Cell)
		if c := f.prices.Cells.At(at.Cell); c.Linked || f.prices.Shape.Wraps() { // then some may be there twice
			slices.Sort(near)
			near = slices.Compact(near)
		}
		for _, j := range near {
			i := int(j)
			cost, ok := f.d.onward(i)
			passing := Place{i, cost, at.Passing}
			passes := ok && f.follows(passing, at)
			if passes {
				todo = append(todo, passing)
			}
			if ok && !passes && f.d.Way == costs.Backward || !f.plain(i) || f.endsAtOnce(i) {
				continue
			}
			if cost, ok := f.Cost(i); ok && (passes && passing == Place{Cell: i, Cost: cost} || f.follows(Place{Cell: i, Cost: cost}, at)) {
				visit(i)
			}
		}
	}
}

// follows reports whether one place is the next of another. Few cost just a step more, which is quicker to see.
func (f *Field) follows(from, to Place) bool {
	if from.Cost < to.Cost || from.Cell == to.Cell {
		return false
	}
	a, b := from.Cell, to.Cell
	if f.d.Way == costs.Forward {
		a, b = b, a
	}
	if st, v := f.mover.Between(a, b); v == rules.Refused || to.Cost+st.Cost != from.Cost {
		return false
	}
	next, ok := f.d.Next(from)
	return ok && next == to
}
