package search

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// An Area is the cells within a budget, cheapest first. Updates to its table leave it alone.
type Area struct {
	Stops    []Stop // also those that can only be crossed
	Backward bool
	GaveUp   bool
	Len      int
	layout   *layout

	// index is a hash table of 1 + the place in Stops of each listed cell, so an
	// area's memory follows its cells and not its board. It is empty if all of a few stops are listed.
	index []int32
	shift uint
}

// So few stops are quicker to look through than to index.
const fewStops = 48

// Area finds the cells within budget of a cell, or against the steps those from which it is.
func (s *Searcher) Area(a *Area, origin int, budget int64, against bool) {
	w := forward
	if against {
		w = backward
	}
	if budget = min(budget, s.MaxCost); !against && s.fitsPatch(budget) {
		a.Stops, a.Backward, a.GaveUp = s.spreadInPatch(a.Stops[:0], origin, budget), false, false
		s.list(a)
		return
	}
	s.spread(w, origin, budget, nil)
	s.collect(a)
}

type stepCounter struct{}

func (stepCounter) reprice(step) (int64, bool) { return 1, true }

// Steps is Area with every step at a cost of 1, and no limits.
func (s *Searcher) Steps(a *Area, origin int, steps int64) {
	s.MaxWork = Unlimited
	s.spread(forward, origin, steps, stepCounter{})
	s.collect(a)
}

// spread logs the cells within budget. It tries a small window first, and a larger
// one each time that the search gets out.
func (s *Searcher) spread(w way, origin int, budget int64, r repricer) {
	radius := int64(Unlimited)
	if r == nil {
		radius = s.radius(budget)
	}
	for hope := int64(13); ; hope = 4*hope + 9 {
		slot := s.begin(w, origin, min(radius, hope))
		if r != nil {
			s.repriceWith(r)
		}
		if s.windowed && hope < radius {
			s.watch = s.window
		}
		s.logging = true
		s.seed(slot, int32(origin), 0, none)
		if radius != Unlimited {
			s.brink = budget - s.table.least*s.Straight
		}
		if s.budget = budget; w == backward && !s.mayStop(origin) {
			s.budget = -1 // no move may end there
		}
		if s.run(); !s.windowed || !s.window.breached {
			return
		}
	}
}

// collect makes an area of the log.
func (s *Searcher) collect(a *Area) {
	a.Stops, a.Backward, a.GaveUp = append(a.Stops[:0], s.log...), s.way == backward, s.tired()
	s.list(a)
}

// list indexes the stops that belong in the area.
func (s *Searcher) list(a *Area) {
	choosy := s.NoStop != nil || s.Within != nil
	if a.layout, a.Len = s.layout, 0; len(a.Stops) <= fewStops && !choosy && s.Extra == nil {
		a.Len, a.index = len(a.Stops), a.index[:0]
		return
	}
	size := bits.Len(uint(len(a.Stops))) + 1
	a.index, a.shift = append(a.index[:0], make([]int32, 1<<size)...), uint(32-size)
	for k, stop := range a.Stops {
		if choosy && k > 0 && !s.lists(int(stop.Cell), a.Backward) {
			continue
		}
		if at := a.probe(stop.Cell); *at == 0 {
			*at = int32(k + 1)
			a.Len++
		}
	}
}

// lists reports whether a cell that a search reached belongs in its area.
func (s *Searcher) lists(i int, against bool) bool {
	if !against {
		return s.mayStop(i)
	}
	return !s.strays(s.Shape.XY(i))
}

func (a *Area) probe(cell int32) *int32 {
	for h := int(uint32(cell) * 0x9E3779B1 >> (a.shift & 31)); ; h = (h + 1) & (len(a.index) - 1) {
		if k := a.index[h]; k == 0 || a.Stops[k-1].Cell == cell {
			return &a.index[h]
		}
	}
}

// Clear empties the area.
func (a *Area) Clear() { *a = Area{Stops: a.Stops[:0], index: a.index[:0]} }

// Find returns a cell's place in Stops, if the area lists it.
func (a *Area) Find(cell int) (int, bool) {
	if len(a.index) == 0 {
		k := slices.IndexFunc(a.Stops, func(s Stop) bool { return int(s.Cell) == cell })
		return k, k >= 0
	}
	k := *a.probe(int32(cell))
	return int(k - 1), k > 0
}

// Listed reports whether the area lists Stops[k].
func (a *Area) Listed(k int) bool {
	if a.Len == len(a.Stops) {
		return true
	}
	at, ok := a.Find(int(a.Stops[k].Cell))
	return ok && at == k
}

// Unit returns the ticks in one unit of a total. The area must not be empty.
func (a *Area) Unit() int64 { return a.layout.Unit }

// Fill adds the listed cells to p.
func (a *Area) Fill(p *plane.Plane) {
	for k, stop := range a.Stops {
		if s := a.layout.Shape; a.Listed(k) {
			x, y := s.XY(int(stop.Cell))
			p.Insert(x, y, s.Window())
		}
	}
}

// Trail returns the route of Stops[k], in the order that it is walked.
func (a *Area) Trail(k int) []int32 {
	var trail []int32
	for ; k >= 0; k = a.parent(k) {
		trail = append(trail, a.Stops[k].Cell)
	}
	if !a.Backward {
		slices.Reverse(trail)
	}
	return trail
}

// Toward returns the place of the listed cell nearest to goal. The area must not be empty.
func (a *Area) Toward(goal int) (best int) {
	n := nearest{ruler: ruler{cells: []int32{int32(goal)}}}
	n.reset(a.layout, none, 0)
	for k, stop := range a.Stops {
		if a.Listed(k) && n.offer(int(stop.Cell), stop.Cost) {
			best = k
		}
	}
	return best
}
