package search

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/nearest"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Status says how a search for a goal ended. Package route gives its values to users.
type Status uint8

// The statuses.
const (
	Unreachable Status = iota
	Reached
	Closest
	GaveUp
	Invalid
)

// A Route is the cells of a path, in one of two forms. It is good until the next query.
type Route struct {
	Trail []int32 // every cell
	// Strides, if not empty, stands for the trail of a grid: how to go on from the cell Start, and then from each turn.
	Strides []topo.Stride
	Start   int
	// Headings holds, if the mover has one, its heading as it leaves each cell of the trail, or stops.
	Headings []rules.Heading
}

type pathScratch struct {
	start image.Point
	goals []int32
	seeds queue.Heap[int32]
	spare []int32
	kept  Route
	tight tight
	all   Area
}

func (r *Route) clear() {
	r.Trail, r.Strides, r.Headings = r.Trail[:0], r.Strides[:0], r.Headings[:0]
}

// Trail returns every cell of the route just found.
func (s *Searcher) Trail() []int32 {
	r := &s.Route
	if len(r.Strides) > 0 {
		at := s.Point(r.Start)
		r.Trail = append(r.Trail[:0], int32(r.Start))
		for _, stride := range r.Strides {
			for range stride.N {
				at = at.Add(stride.Step())
				r.Trail = append(r.Trail, int32(s.Index(at)))
			}
		}
	}
	return r.Trail
}

// Path finds a cheapest route from a cell to a point, which may be off the board.
func (s *Searcher) Path(from int, to image.Point) (Status, int64) {
	s.standAt(from)
	if s.paths.goals = s.paths.goals[:0]; s.Shape.Has(to.X, to.Y) {
		goal := s.Shape.Index(to.X, to.Y)
		switch {
		case s.needs != 0:
		case s.inAtlas(from, goal):
			return s.atlasPath(from, goal)
		case s.inLayers(from, goal):
			return s.layersPath(from, goal)
		}
		s.paths.goals = append(s.paths.goals, int32(goal))
	}
	return s.path(from, nearest.Goal{Point: to})
}

// inAtlas reports whether the atlas has the last word on a route under no rules.
func (s *Searcher) inAtlas(from, to int) bool {
	x := &s.engine.hubs
	return x.Built() && from != to && x.Current() && x.Covers(from, to) && len(s.Portals()) == 0
}

// atlasPath is path where the atlas answers, which is quicker than finding out that the line is blocked.
func (s *Searcher) atlasPath(from, to int) (Status, int64) {
	r := &s.Route
	r.clear()
	strides, cost, ok := s.hubs.Route(r.Strides, &s.engine.hubs, s.Prices, from, to)
	if r.Strides, r.Start, s.Kernel = strides, from, Hubs; !ok {
		return Unreachable, 0
	}
	if cost == s.engine.hubs.Unhindered(from, to) {
		if _, open := s.line(&r.Trail, from, to, 0); open {
			r.Strides, s.Kernel = strides[:0], Line
		}
	}
	return Reached, cost
}

// inLayers reports whether the bit layers have the last word on a route under no rules.
func (s *Searcher) inLayers(from, to int) bool {
	return s.engine.bits.Small() && from != to && s.Least == s.Most && s.Least > 0 && s.Open(to) && !s.HasShortcuts()
}

// layersPath is path where they do, which is quicker than asking the regions first.
func (s *Searcher) layersPath(from, to int) (Status, int64) {
	s.Route.clear()
	cost, ok := s.line(&s.Route.Trail, from, to, 0)
	if s.Kernel = Line; !ok {
		if cost, ok = s.byLayers(from, to); !ok {
			return Unreachable, 0
		}
	}
	return Reached, cost
}

// PathToAny finds a route to the cheapest of the goals.
func (s *Searcher) PathToAny(from int, goals *plane.Plane) (Status, int64) {
	s.standAt(from)
	if !s.listGoals(from, goals) {
		return Unreachable, 0
	}
	return s.path(from, nearest.Goal{Cells: goals})
}

// path finds a route to one of paths.goals, or else does what the rules say.
func (s *Searcher) path(from int, goal nearest.Goal) (Status, int64) {
	goals := s.sift(from, s.paths.goals)
	switch {
	case len(goals) == 0 && !s.Closest:
		return Unreachable, 0
	case s.needs&rules.Facing != 0 || s.needs&rules.MaxWork != 0 && s.lastPoint != 0:
		return s.pathLayers(from, goals, goal)
	case s.needs&rules.MaxWork != 0:
		return s.pathWithinWork(from, goals, goal)
	}
	if cost, ok := s.cheapest(from, goals, s.MaxCost); ok {
		s.polish(from, cost)
		return Reached, cost
	}
	switch {
	case !s.Closest && !s.needs.Limited():
		return Unreachable, 0
	case s.lastPoint != 0:
		return s.pathLayers(from, goals, goal)
	}
	return s.fallBack(from, goal, len(goals) > 0)
}

// Following more regions than this, through one-way steps, is no quicker than a search.
const glance = 256

// sift keeps the goals that are not ruled out at a glance, or just the start if it is one and the mover need not turn.
func (s *Searcher) sift(from int, goals []int32) []int32 {
	s.reach.From(&s.engine.Regions, s.Prices, from, glance)
	kept := goals[:0]
	for _, i := range goals {
		if int(i) == from && s.Steering.End == 0 {
			return append(goals[:0], i)
		}
		if int(i) == from || s.hopeful(int(i)) {
			kept = append(kept, i)
		}
	}
	return kept
}

// hopeful reports whether a move from the start that sift was given is not ruled out at a glance.
func (s *Searcher) hopeful(to int) bool { return s.reach.Has(to) && s.MayEnd(to) }

// Cost returns what Path would cost, if it would reach the goal.
func (s *Searcher) Cost(from, to int) (int64, bool) {
	s.Closest, s.Straightest, s.FewestBends = false, false, false
	s.standAt(from)
	if e := s.engine; s.needs.In(0) && s.inAtlas(from, to) {
		cost, found := s.hubs.Cost(&e.hubs, from, to)
		s.Kernel = Hubs
		return cost, found && s.MayStop(to)
	}
	s.paths.goals = append(s.paths.goals[:0], int32(to))
	if s.needs&(rules.MaxWork|rules.Facing) != 0 {
		status, cost := s.path(from, nearest.Goal{Point: image.Pt(s.Shape.XY(to))})
		return cost, status == Reached
	}
	return s.cheapest(from, s.sift(from, s.paths.goals), s.MaxCost)
}

// Reachable reports whether Cost would find a route.
func (s *Searcher) Reachable(from, to int) bool {
	if s.standAt(from); !s.needs.In(0) {
		_, ok := s.Cost(from, to)
		return ok
	}
	s.reach.From(&s.engine.Regions, s.Prices, from, s.Shape.Slots())
	return from == to || s.hopeful(to)
}
