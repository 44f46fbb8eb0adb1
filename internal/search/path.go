package search

import (
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Status is route.Status.
type Status uint8

// How a path search ended.
const (
	Unreachable Status = iota
	Reached
	Closest
	GaveUp
)

// A Route is the cells of a path, in one of two forms. It is good until the next query.
type Route struct {
	Trail []int32 // every cell
	// Corners, if not empty, stands for the trail of a grid: the lattice coordinates
	// of its ends and turns, with a run in one direction between each two.
	Corners []image.Point
}

type pathScratch struct {
	Route
	legs    []leg
	ends    []int32
	spare   []int32
	layers  *[smallSlots]layer
	crowded [3]plane.Plane
	nearest nearest
	goals   goalSet
	tight   tight
	second  *Searcher
}

// Route returns the cells of the last path.
func (s *Searcher) Route() *Route { return &s.path.Route }

// Path finds a cheapest route between two cells.
func (s *Searcher) Path(from, to int) (Status, int64) {
	status, cost := s.exact(from, to)
	if status == Unreachable && s.Closest {
		return s.closest(from, to)
	}
	return status, cost
}

func (s *Searcher) limited() bool { return s.MaxCost != Unlimited || s.MaxWork != Unlimited }

// hopeful reports whether a move between two cells is not ruled out at a glance. Under a
// limit it ignores the islands, or earlier queries would decide whether this one gives up.
func (s *Searcher) hopeful(from, to int) bool {
	return s.mayEnd(to) && (s.limited() || s.table.mayReach(from, to))
}

// exact is Path without the fallback.
func (s *Searcher) exact(from, to int) (status Status, cost int64) {
	t, p := s.table, &s.path
	p.Trail, p.Corners = p.Trail[:0], p.Corners[:0]
	switch {
	case from == to:
		p.Trail = append(p.Trail, int32(from))
		return Reached, 0
	case !s.hopeful(from, to):
		return Unreachable, 0
	}
	ok := false
	if t.uniform() && s.MaxWork == Unlimited && s.Extra == nil {
		if p.Trail, cost, ok = s.line(p.Trail, from, to, s.MaxCost); ok {
			return Reached, cost
		}
		if status, cost, ok = s.uniformPath(from, to); ok && (status != Reached || !s.Straightest) {
			return status, cost
		}
	}
	if p.Corners = p.Corners[:0]; !ok {
		status, cost = s.weightedPath(from, to)
	}
	if status != Reached || t.Shape.Dirs == 0 {
		return status, cost
	}
	if p.spare, _, ok = s.line(p.spare, from, to, cost); ok {
		p.Trail, p.spare = p.spare, p.Trail
	} else if s.Straightest {
		s.straighten(from, to, cost)
	}
	return Reached, cost
}

// uniformPath tries the kernels for uniform boards, and reports whether one answered.
//
// But for the jump search's detours, they know nothing of the rules. Rules only close
// steps, so a route that breaks none is still a cheapest one, and no route still means none.
func (s *Searcher) uniformPath(from, to int) (_ Status, cost int64, answered bool) {
	t, found := s.table, false
	stands := func(doubtful bool) bool { return !found || !doubtful || s.holds(cost) }
	if t.index.hasAtlas() && t.Open(from) {
		cost, found = s.searchAtlas(from, to)
		answered = stands(t.index.stale() || s.bindSteps())
	}
	switch {
	case answered:
	case t.small != nil:
		s.path.Corners = s.path.Corners[:0]
		cost, found = s.searchSmall(from, to)
		answered = stands(s.bindSteps())
	case t.jumps != nil:
		cost, found = s.jumpPath(from, to, s.Avoid != nil && s.onlyAvoids())
		answered = stands(!s.onlyAvoids())
	}
	if !answered {
		return 0, 0, false
	}
	if !found || cost > s.MaxCost {
		s.path.Trail, s.path.Corners = s.path.Trail[:0], s.path.Corners[:0]
		return Unreachable, 0, !s.limited() // only the weighted search knows where to give up
	}
	return Reached, cost, true
}

func (s *Searcher) jumpPath(from, to int, detour bool) (int64, bool) {
	cost, found := s.searchJumps(from, to, detour)
	if !found && !s.limited() {
		// The work done is at least the legs gone on from, and the steps to the farthest label.
		s.table.chartIslands(8 * (int64(len(s.path.legs)) + int64(s.top-s.base)/s.Straight))
	}
	return cost, found
}

// holds reports whether the route just found is legal, at the given cost.
func (s *Searcher) holds(cost int64) bool {
	_, got, why := s.Check(s.spelledOut(), cost)
	return why == Legal && got == cost
}

// spelledOut returns every cell of the route just found.
func (s *Searcher) spelledOut() []int32 {
	p := &s.path
	if len(p.Corners) > 0 {
		p.Trail = append(p.Trail[:0], int32(s.index(p.Corners[0])))
		for k, at := range p.Corners[:len(p.Corners)-1] {
			for v, n := topo.Run(at, p.Corners[k+1]); n > 0; n-- {
				at = at.Add(v)
				p.Trail = append(p.Trail, int32(s.index(at)))
			}
		}
	}
	return p.Trail
}

func (s *Searcher) weightedPath(from, to int) (Status, int64) {
	slot := s.begin(forward, from, s.radius(s.MaxCost))
	s.aim(to, 0)
	s.goal = int32(to)
	if s.limited() {
		s.trackNearest(from, to, 0)
	} else {
		s.aimByLandmarks(from)
	}
	s.launch(slot, from)
	if end := s.run(); end != none {
		return Reached, s.backtrack(end, to)
	}
	return s.fail()
}

// launch seeds a guided search.
func (s *Searcher) launch(slot int32, from int) {
	s.queue.key = s.estimate(from)
	s.seed(slot, int32(from), 0, none)
}

// fail ends a search that found no goal.
func (s *Searcher) fail() (Status, int64) {
	if s.cut || s.tired() {
		return GaveUp, s.backtrack(s.path.nearest.slot, s.path.nearest.cell)
	}
	s.table.chartIslands(s.MaxWork - s.work)
	s.path.Trail = s.path.Trail[:0]
	return Unreachable, 0
}

// backtrack writes the route to a slot of a forward search into the trail, and returns its cost.
func (s *Searcher) backtrack(slot int32, cell int) int64 {
	cost, _ := s.costAt(slot, cell)
	trail := s.path.Trail[:0]
	trail = append(trail, int32(cell))
	if parent := s.parents[slot]; s.logging {
		for ; parent >= 0; parent = s.log[parent].Parent {
			trail = append(trail, s.log[parent].Cell)
		}
	} else {
		trail = s.follow(trail, parent)
	}
	slices.Reverse(trail)
	s.path.Trail = trail
	return cost
}

// follow appends a cell and its parents, from a search without a window.
func (s *Searcher) follow(trail []int32, cell int32) []int32 {
	for ; cell >= 0; cell = s.parents[cell] {
		trail = append(trail, cell)
	}
	return trail
}
