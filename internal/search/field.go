package search

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Field is a backward search from some goals, kept whole. It holds a copy of the
// costs and rules, so that later changes to them do not change its answers.
type Field struct {
	Searcher
	GaveUp bool

	final  int64   // labels up to this cost are final
	barred []int32 // goals where no move may end
	stride int64   // the cost of every step if the field is in wave, else 0
	wave   wave
	own    prices
	planes [4]plane.Plane
	walls  topo.Edges
	extras recorded
}

// Build finds every cell's cheapest route to one of the goals, under the rules of Use.
func (f *Field) Build(goals *plane.Plane) {
	t := f.table
	f.barred, f.stride = f.barred[:0], 0
	if t.tiles != nil && t.uniform() && !f.limited() && f.onlyAvoids() {
		f.buildLevel(goals)
	} else {
		f.buildWeighted(goals)
	}
	f.detach()
}

// buildLevel is Build where every step costs the same.
func (f *Field) buildLevel(goals *plane.Plane) {
	w := &f.wave
	f.GaveUp, f.final, f.stride, f.orphans = false, Unlimited, f.table.least*f.Straight, true
	w.reset(f.table.tiles)
	if f.Avoid != nil {
		for x, y := range f.Avoid.All() {
			w.close(x, y)
		}
	}
	for x, y := range goals.All() {
		i := int32(f.Shape.Index(x, y))
		if tile, bit := w.at(x, y); f.mayEnd(int(i)) {
			w.offer(tile, 1<<bit)
		} else {
			f.barred = append(f.barred, i)
		}
	}
	w.run()
}

func (f *Field) buildWeighted(goals *plane.Plane) {
	s := &f.Searcher
	s.begin(backward, 0, Unlimited)
	s.orphans = s.plain && s.outward == nil && s.table.least > 0 // a quarter less memory to wait for
	for x, y := range goals.All() {
		i := int32(f.Shape.Index(x, y))
		if !s.mayEnd(int(i)) {
			f.barred = append(f.barred, i)
		} else {
			s.seed(i, i, 0, none)
		}
	}
	s.run()
	if f.GaveUp, f.final = s.cut, s.budget; s.tired() {
		f.GaveUp, f.final = true, s.queue.key
	}
}

// detach points the searcher at copies of all that it borrowed.
func (f *Field) detach() {
	f.own.copy(&f.prices)
	f.prices, f.owned, f.table = f.own, true, nil
	for k, p := range [...]**plane.Plane{&f.Within, &f.Avoid, &f.NoStop, &f.Halt} {
		if *p != nil {
			f.planes[k].Copy(*p)
			*p = &f.planes[k]
		}
	}
	if f.Walls != nil {
		f.walls.Copy(f.Walls)
		f.Walls = &f.walls
	}
	if f.Extra != nil {
		f.extras.record(f)
		f.Extra = f.extras
	}
}

// recorded is what a live surcharge said, wherever it said anything.
type recorded map[[2]int32]extra

type extra struct {
	cost  int32
	halts bool
}

func (r recorded) Price(from, to int) (int32, bool) {
	s := r[[2]int32{int32(from), int32(to)}]
	return s.cost, s.halts
}

func (r *recorded) record(f *Field) {
	if clear(*r); *r == nil {
		*r = recorded{}
	}
	for i := range f.cells {
		if !f.Shape.Has(f.Shape.XY(i)) {
			continue
		}
		f.steps(i, forward, func(st step) {
			if cost, halts := f.Extra.Price(st.from, st.to); cost != 0 || halts {
				(*r)[[2]int32{int32(st.from), int32(st.to)}] = extra{cost, halts}
			}
		})
	}
}

func (f *Field) label(i int) (int64, bool) {
	if f.stride != 0 {
		steps, ok := f.wave.stepsTo(f.Shape.XY(i))
		return steps * f.stride, ok
	}
	cost := f.labels[i] - f.base
	return int64(cost), cost <= uint64(f.final)
}

// endsAtOnce reports whether cell i is a goal that no move may end on, and no route passes through.
func (f *Field) endsAtOnce(i int) bool {
	if _, barred := slices.BinarySearch(f.barred, int32(i)); !barred {
		return false
	}
	_, onward := f.label(i)
	return !onward || !f.Lists(f.Shape.XY(i))
}

// Cost returns the cost from cell i to a goal.
func (f *Field) Cost(i int) (cost int64, ok bool) {
	if len(f.barred) > 0 && f.endsAtOnce(i) {
		return 0, true
	}
	if cost, ok = f.label(i); !ok {
		cost, _, ok = f.leave(i)
	}
	return cost, ok
}

// Next returns the first step of the route from cell i: none at a goal, or if there is no route.
func (f *Field) Next(i int) int {
	if len(f.barred) > 0 && f.endsAtOnce(i) {
		return none
	}
	if cost, ok := f.label(i); ok {
		return f.after(i, cost)
	}
	_, next, _ := f.leave(i)
	return next
}

// after returns the cell that follows a labelled one.
func (f *Field) after(i int, cost int64) int {
	if !f.orphans {
		return int(f.parents[i])
	}
	// With 8 moves the even directions are the straight ones, and look better.
	open := f.cells[i].open[forward]
	for order := uint16(open&straights) | uint16(open&^straights)<<8; order != 0 && cost > 0; order &= order - 1 {
		st := f.gridStep(i, bits.TrailingZeros16(order)&7, forward)
		if rest, ok := f.label(st.to); ok && rest+st.cost == cost {
			return st.to
		}
	}
	return none
}

// leave finds the best first step from a cell that the search left out, since no route passes through it.
func (f *Field) leave(i int) (cost int64, next int, ok bool) {
	cost, next = f.final+1, none
	if !f.Open(i) || f.stride != 0 && f.Avoid != nil {
		f.onward(i, func(j int, total int64) {
			if total < cost {
				cost, next = total, j
			}
		})
	}
	return cost, next, next != none
}

// onward calls visit on each step from i that leads to a goal, with the total that way.
func (f *Field) onward(i int, visit func(j int, total int64)) {
	f.legal(i, forward, func(st step, halts bool) {
		if rest, ok := f.label(st.to); ok && (!halts || f.parents[st.to] < 0) {
			visit(st.to, st.cost+rest)
		}
	})
}

// Ties calls visit on every first step of a cheapest route from i, maybe more than once.
func (f *Field) Ties(i int, visit func(j int)) {
	if f.Next(i) != none {
		cost, _ := f.Cost(i)
		f.onward(i, func(j int, total int64) {
			if total == cost {
				visit(j)
			}
		})
	}
}

// Flee returns the step from i that leads farthest from the goals, if one leads any farther.
func (f *Field) Flee(i int) (next int, ok bool) {
	worst, reaches := f.Cost(i)
	if !reaches {
		return 0, false
	}
	f.legal(i, forward, func(st step, _ bool) {
		cost, reaches := f.Cost(st.to)
		if !reaches {
			cost = Unlimited // out of reach is safest of all
		}
		if cost > worst && f.mayStop(st.to) {
			worst, next, ok = cost, st.to, true
		}
	})
	return next, ok
}

// Trail returns the route from a cell that has one.
func (f *Field) Trail(i int) []int32 {
	trail := []int32{int32(i)}
	for i = f.Next(i); i != none; {
		cost, _ := f.label(i)
		trail, i = append(trail, int32(i)), f.after(i, cost)
	}
	return trail
}

// Lists reports whether the mover may be on the slot (x, y).
func (f *Field) Lists(x, y int) bool { return f.Open(f.Shape.Index(x, y)) && f.admits(x, y) }
