package route

import (
	"fmt"
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/search"
)

// A Status says how a search for a goal ended.
type Status uint8

// The statuses.
const (
	Unreachable = Status(search.Unreachable) // no route, or the start is off the board; there are no cells
	Reached     = Status(search.Reached)     // the cells end at the goal
	Closest     = Status(search.Closest)     // no route, and the cells end as near as any can
	GaveUp      = Status(search.GaveUp)      // a limit was hit, and the cells end at the nearest found so far
	Invalid     = Status(search.Invalid)     // the query was wrong, and Err says how
)

// A Path is a route and what it costs.
type Path[C comparable] struct {
	Status Status  `json:"status"`
	Cost   float64 `json:"cost"`
	Cells  []C     `json:"cells"` // both ends included
	Err    error   `json:"-"`
	// Headings is empty without Rules.Facing. With it, it holds the way that the mover faces as it leaves each cell, or stops on the last.
	Headings []C `json:"headings,omitempty"`
}

// String gives the status, cost and cells.
func (p Path[C]) String() string {
	if p.Err != nil {
		return p.Err.Error()
	}
	return fmt.Sprintf("%v, cost %v: %v", p.Status, p.Cost, p.Cells)
}

// Path returns a cheapest route from one cell to another.
func (m *Movement[C]) Path(from, to C) (p Path[C]) {
	m.PathInto(&p, from, to)
	return p
}

// PathInto is Path into a reused result, which allocates nothing once warm. It overwrites the old Cells.
func (m *Movement[C]) PathInto(dst *Path[C], from, to C) {
	s, err := m.begin()
	m.path(dst, s, err, from, to)
}

// PathWithin is Path for a mover with only so much to spend, which may be 0. If the goal
// costs more, the status is GaveUp, and the cells end as near to it as the budget allows.
func (m *Movement[C]) PathWithin(from, to C, budget float64) (p Path[C]) {
	m.PathWithinInto(&p, from, to, budget)
	return p
}

// PathWithinInto is PathWithin into a reused result.
func (m *Movement[C]) PathWithinInto(dst *Path[C], from, to C, budget float64) {
	s, err := m.begin()
	if ticks := m.ticks(budget, "the budget", &err); ticks != endless {
		s.Spend(ticks)
	}
	m.path(dst, s, err, from, to)
}

func (m *Movement[C]) path(dst *Path[C], s *search.Searcher, err error, from, to C) {
	status, cost := search.Unreachable, int64(0)
	i, okFrom := m.board.Index(from)
	if goal, ok := pointOf(m.board, to); ok && okFrom && err == nil {
		status, cost = s.Path(i, goal)
	}
	m.finish(dst, s, err, status, cost)
}

// pointOf returns where a goal is. It may lie off a grid. The rim of a floor stands for all that is beyond it.
func pointOf[C comparable](b *core.Board[C], c C) (at image.Point, ok bool) {
	if at.X, at.Y, ok = b.Locate(c); ok || b.Table() != nil {
		return at, ok
	}
	u, v := core.Split(c)
	if s, level := b.Shape(), core.Level(c); !b.Plain() {
		x, y := s.Floor.Wrap(s.Floor.Point(u, v))
		return image.Pt(min(max(x, -1), s.W), level*s.Pitch+min(max(y, -1), s.Floor.H)), uint(level) < uint(s.Levels)
	}
	const far = 1 << 28 // so that no distance overflows; the point of a cell that is very far off has wrapped round
	return at, max(u, v) <= 3*far && min(u, v) >= -3*far && max(at.X, at.Y) <= far && min(at.X, at.Y) >= -far
}

// PathToAny returns a route to the cheapest of some goals. To come within n of a
// target that cannot be entered, pass the board's Within(target, n).
func (m *Movement[C]) PathToAny(from C, goals *board.Set[C]) (p Path[C]) {
	m.PathToAnyInto(&p, from, goals)
	return p
}

// PathToAnyInto is PathToAny into a reused result.
func (m *Movement[C]) PathToAnyInto(dst *Path[C], from C, goals *board.Set[C]) {
	s, err := m.begin()
	status, cost, bits := search.Unreachable, int64(0), m.cells(goals, "the set of goals", &err)
	if i, ok := m.board.Index(from); ok && err == nil {
		status, cost = s.PathToAny(i, bits)
	}
	m.finish(dst, s, err, status, cost)
}

// finish ends a query for a path.
func (m *Movement[C]) finish(p *Path[C], s *search.Searcher, err error, status search.Status, cost int64) {
	p.Status, p.Cost, p.Cells, p.Headings = Status(status), m.total(cost), p.Cells[:0], p.Headings[:0]
	switch r := &s.Route; {
	case status == search.Unreachable:
	case len(r.Strides) > 0:
		p.Cells = m.board.Walk(p.Cells, s.Point(r.Start), r.Strides)
	default:
		p.Cells, p.Headings = named(p.Cells, m.board, r.Trail), headed(p.Headings, m.board, r.Headings)
	}
	if p.Err = m.end(s, err); p.Err != nil {
		p.fail(p.Err)
	}
}

// fail empties p, which is Invalid if there is an error.
func (p *Path[C]) fail(err error) {
	if *p = (Path[C]{Cells: p.Cells[:0], Headings: p.Headings[:0], Err: err}); err != nil {
		p.Status = Invalid
	}
}

// ask answers a question about two cells that has no room for an error. It is false off the board.
func (m *Movement[C]) ask(from, to C, question func(s *search.Searcher, i, j int) (int64, bool)) (cost float64, ok bool) {
	s, err := m.begin()
	i, okFrom := m.board.Index(from)
	j, okTo := m.board.Index(to)
	var ticks int64
	if err == nil && okFrom && okTo {
		ticks, ok = question(s, i, j)
	}
	if !valid(m.end(s, err)) || !ok {
		return 0, false
	}
	return m.total(ticks), true
}

// Cost returns what Path would cost, without building it. It reports false unless the
// status would be Reached, and panics if the rules have a set of another board.
func (m *Movement[C]) Cost(from, to C) (cost float64, ok bool) {
	return m.ask(from, to, (*search.Searcher).Cost)
}

// StepCost returns the cost of the first step of a move, if the costs and rules allow it. The step may lead
// onto a NoStop cell, since a move can go on from there. It panics as Cost does.
func (m *Movement[C]) StepCost(from, to C) (cost float64, ok bool) {
	return m.ask(from, to, (*search.Searcher).Step)
}

// named returns the cells of a trail, in buf's memory if it is large enough.
func named[C comparable](buf []C, b *core.Board[C], trail []int32) []C {
	buf = slices.Grow(buf[:0], len(trail))[:len(trail)]
	b.Name(buf, trail)
	return buf
}
