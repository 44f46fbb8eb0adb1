package search

import (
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
	barred []int32 // goals where no move may end: reached only by starting there
	own    prices
	planes [4]plane.Plane
	walls  topo.Edges
	extras recorded
}

// Build finds every cell's cheapest route to one of the goals, under the rules of Use.
func (f *Field) Build(goals []int32) {
	s := &f.Searcher
	s.begin(backward, 0, Unlimited)
	f.barred = f.barred[:0]
	for _, i := range goals {
		if !s.mayStop(int(i)) {
			f.barred = append(f.barred, i)
		} else if _, seeded := s.costAt(i, int(i)); !seeded {
			s.seed(i, i, 0, none)
		}
	}
	slices.Sort(f.barred)
	s.run()
	if f.GaveUp, f.final = s.cut, s.budget; s.tired() {
		f.GaveUp, f.final = true, s.queue.key
	}
	f.detach()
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
type recorded map[[2]int32]surcharge

type surcharge struct {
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
				(*r)[[2]int32{int32(st.from), int32(st.to)}] = surcharge{cost, halts}
			}
		})
	}
}

func (f *Field) label(i int) (int64, bool) {
	cost := f.labels[i] - f.base
	return int64(cost), cost <= uint64(f.final)
}

func (f *Field) isBarred(i int) bool {
	_, found := slices.BinarySearch(f.barred, int32(i))
	return found
}

// Next returns the cost from cell i and the first step of its route: none at a goal.
func (f *Field) Next(i int) (cost int64, next int, ok bool) {
	if len(f.barred) > 0 && f.isBarred(i) {
		return 0, none, true
	}
	if cost, ok = f.label(i); ok {
		return cost, int(f.parents[i]), true
	}
	if !f.Open(i) { // the search leaves out closed cells
		cost = f.final + 1
		f.onward(i, func(j int, total int64) {
			if total < cost {
				cost, next, ok = total, j, true
			}
		})
	}
	return cost, next, ok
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
	if cost, next, ok := f.Next(i); ok && next != none {
		f.onward(i, func(j int, total int64) {
			if total == cost {
				visit(j)
			}
		})
	}
}

// Flee returns the step from i that leads farthest from the goals, if one leads any farther.
func (f *Field) Flee(i int) (next int, ok bool) {
	worst, _, reaches := f.Next(i)
	if !reaches {
		return 0, false
	}
	f.legal(i, forward, func(st step, _ bool) {
		cost, _, reaches := f.Next(st.to)
		if !reaches {
			cost = Unlimited // out of reach is safest of all
		}
		if cost > worst && f.mayStop(st.to) {
			worst, next, ok = cost, st.to, true
		}
	})
	return next, ok
}

// Trail returns the route from cell i, whose first step is next.
func (f *Field) Trail(i, next int) []int32 { return f.follow([]int32{int32(i)}, int32(next)) }

// Lists reports whether the mover may be on the slot (x, y).
func (f *Field) Lists(x, y int) bool { return f.Open(f.Shape.Index(x, y)) && f.admits(x, y) }
