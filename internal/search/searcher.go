package search

import (
	"image"
	"sync"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/alt"
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/bitbfs"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/hubs"
	"github.com/boardwalk/boardwalk/internal/search/jps"
	"github.com/boardwalk/boardwalk/internal/search/near"
	"github.com/boardwalk/boardwalk/internal/search/nearest"
	"github.com/boardwalk/boardwalk/internal/search/regions"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/smooth"
	"github.com/boardwalk/boardwalk/internal/search/turns"
)

// A Searcher is one query: its mover, its route, and the working memory of each kernel.
type Searcher struct {
	rules.Mover
	Route Route
	// Kernel says which found the last route, for tests and benchmarks.
	Kernel Kernel
	// Adapter is kept between queries for the caller's callbacks.
	Adapter rules.Surcharge
	// Indices is kept for the caller to list cells in.
	Indices []int32
	// Smoother is kept for the caller to smooth routes with.
	Smoother smooth.Smoother
	// Checker has the headings of the last check.
	Checker rules.Checker

	engine    *Engine
	needs     rules.Needs
	own       plane.Plane
	lastPoint int64 // of a path's budget

	guide     guide.Guide
	landmarks alt.Choice
	reach     regions.Reach
	general   astar.Search
	turns     turns.Search
	plan      turns.Plan
	estimate  estimate
	jumps     jps.Search
	hubs      hubs.Search
	layers    *bitbfs.Layers
	near      *near.Search
	main      solving
	probe     solving
	nearest   nearest.Finder
	paths     pathScratch
	areas     areaScratch

	queries uint8 // it wraps, and then the searcher is weighed
}

// solving is a search for distances, and where they go.
type solving struct {
	field.Solver
	distances field.Distances
	goals     plane.Plane
}

// A Kernel is a way to find a route.
type Kernel uint8

// The kernels.
const (
	NoKernel Kernel = iota
	Line
	Hubs
	BitLayers
	JumpPoints
	Near
	Tiles
	TilesWithLandmarks
	General
	GeneralWithLandmarks
)

var searchers = sync.Pool{New: func() any { return new(Searcher) }}

// BorrowScratch returns a searcher for its Indices, its Route and its Finder alone.
func BorrowScratch() *Searcher { return searchers.Get().(*Searcher) }

// Borrow returns a searcher for a query on e, under rules that start out empty.
func Borrow(e *Engine) *Searcher {
	s := BorrowScratch()
	s.engine, s.Prices, s.lastPoint = e, &e.Costs.Prices, 0
	s.Reset()
	return s
}

// Return ends a query. Now and then it drops a searcher that keeps far more than the present board could need.
func (s *Searcher) Return() {
	const modest = 16 << 20
	if s.queries++; s.queries == 0 && s.Prices != nil && s.size()-modest > 16*s.Shape.Slots() {
		return
	}
	searchers.Put(s)
}

func (s *Searcher) size() int {
	return s.general.Size() + s.turns.Size() + s.jumps.Size() + s.main.Size() + s.main.distances.Size() + s.probe.Size() + s.probe.distances.Size() + s.paths.all.size() +
		16*cap(s.areas.order.keys) + 4*(cap(s.Indices)+cap(s.Route.Trail)+cap(s.paths.goals))
}

// standAt begins a query about a move from cell i. The rules must be complete.
func (s *Searcher) standAt(i int) {
	s.StandAt(i, &s.own)
	s.needs = s.Needs()
}

// StandOn begins a query about a route, in which a cell off the board is negative.
func (s *Searcher) StandOn(trail []int32) {
	if len(trail) > 0 && trail[0] >= 0 {
		s.standAt(int(trail[0]))
	}
}

// Step returns the cost of a move of one step, if the costs and rules let it be taken.
func (s *Searcher) Step(from, to int) (cost int64, ok bool) {
	s.standAt(from)
	step, v := s.Between(from, to)
	if s.Steering.On() && v != rules.Refused {
		step.Cost = s.Checker.FirstStep(&s.Mover, from, to)
	}
	return step.Cost, v != rules.Refused && step.Cost <= min(s.MaxCost, rules.Endless)
}

// Field builds the field of some goals.
func (s *Searcher) Field(f *field.Field, goals field.Goals, values field.Valuer) {
	f.Build(&s.main.Solver, s.fieldQuery(goals), values)
}

// UpdateField makes f what Field would.
func (s *Searcher) UpdateField(f *field.Field, goals field.Goals, values field.Valuer, named []int32) {
	f.Update(&s.main.Solver, s.fieldQuery(goals), values, named)
}

func (s *Searcher) fieldQuery(goals field.Goals) field.Query {
	if goals.Way == costs.Forward && s.Body != nil && s.Own == nil {
		s.own.Reset(image.Rectangle{})
		for x, y := range goals.Cells.All() {
			s.Cover(&s.own, s.Shape.Index(x, y))
		}
		s.Own = &s.own
	}
	return field.Query{Mover: &s.Mover, Goals: goals, Tiles: &s.engine.tiles, Bits: &s.engine.bits}
}
