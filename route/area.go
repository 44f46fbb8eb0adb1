package route

import (
	"fmt"
	"image"
	"iter"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/search"
)

// An Area is the cells within a budget of an origin, each with its cost and route.
// Its time and memory follow those cells, not the board. The zero Area is empty.
type Area[C comparable] struct {
	board    *core.Board[C]
	cells    search.Area
	err      error
	searcher *search.Searcher
}

// Area returns the cells where a move from a cell can end, at a cost of at most budget.
// The origin is one of them.
func (m *Movement[C]) Area(from C, budget float64) *Area[C] { return m.area(from, budget, false) }

// Reaching returns the cells from which a move can end on a cell, at a cost of at most
// budget: who threatens it. They may be cells to Avoid, since no rule binds a start.
func (m *Movement[C]) Reaching(to C, budget float64) *Area[C] { return m.area(to, budget, true) }

// AreaInto is Area into a reused result, which allocates nothing once warm.
func (m *Movement[C]) AreaInto(dst *Area[C], from C, budget float64) {
	m.areaInto(dst, from, budget, false)
}

// ReachingInto is Reaching into a reused result.
func (m *Movement[C]) ReachingInto(dst *Area[C], to C, budget float64) {
	m.areaInto(dst, to, budget, true)
}

func (m *Movement[C]) area(origin C, budget float64, reaching bool) *Area[C] {
	a := &Area[C]{searcher: borrow()}
	m.areaInto(a, origin, budget, reaching)
	searchers.Put(a.searcher)
	a.searcher = nil
	return a
}

func (m *Movement[C]) areaInto(a *Area[C], origin C, budget float64, reaching bool) {
	if a.searcher == nil {
		a.searcher = new(search.Searcher)
	}
	a.board, a.err = m.board, m.use(a.searcher)
	ticks := m.ticks(budget, "the budget", &a.err)
	if i, ok := m.board.Index(origin); ok && a.err == nil {
		a.searcher.Area(&a.cells, i, ticks, reaching)
		if a.err = m.done(a.searcher); a.err == nil {
			return
		}
	}
	a.cells.Clear()
}

// StepsAway returns the cells where a move can end whose fewest steps from a cell are
// exactly n, whatever they cost and whatever the limits in the rules.
func (m *Movement[C]) StepsAway(from C, n int) (*board.Set[C], error) {
	if n < 0 {
		return nil, fmt.Errorf("route: the number of steps is %d, and must be 0 or more", n)
	}
	s := borrow()
	defer searchers.Put(s)
	if err := m.use(s); err != nil {
		return nil, err
	}
	var a search.Area
	if i, ok := m.board.Index(from); ok {
		s.Steps(&a, i, min(int64(n), board.MaxCells))
	}
	ring := board.NewSet(m.Board())
	for k, stop := range a.Stops {
		if stop.Cost == int64(n) && a.Listed(k) {
			ring.Add(m.board.At(int(stop.Cell)))
		}
	}
	return ring, m.done(s)
}

// Err says what was wrong with the query, such as a negative budget. Then the area is empty.
func (a *Area[C]) Err() error { return a.err }

// GaveUp reports whether Rules.MaxWork cut the area short. It holds the cheapest cells.
func (a *Area[C]) GaveUp() bool { return a.cells.GaveUp }

// Len returns the number of cells.
func (a *Area[C]) Len() int { return a.cells.Len }

func (a *Area[C]) find(c C) (int, bool) {
	if a.Len() == 0 {
		return 0, false
	}
	i, ok := a.board.Index(c)
	if !ok {
		return 0, false
	}
	return a.cells.Find(i)
}

// Has reports whether c is in the area.
func (a *Area[C]) Has(c C) bool {
	_, ok := a.find(c)
	return ok
}

// Cost returns the cost of the route between the origin and c, if c is in the area.
func (a *Area[C]) Cost(c C) (cost float64, ok bool) {
	k, ok := a.find(c)
	if !ok {
		return 0, false
	}
	return a.cost(k), true
}

func (a *Area[C]) cost(k int) float64 { return total(a.cells.Stops[k].Cost, a.cells.Unit()) }

// All yields each cell and its cost, cheapest first.
func (a *Area[C]) All() iter.Seq2[C, float64] {
	return func(yield func(C, float64) bool) {
		for k, stop := range a.cells.Stops {
			if a.cells.Listed(k) && !yield(a.board.At(int(stop.Cell)), a.cost(k)) {
				return
			}
		}
	}
}

// Set returns the cells as a new set.
func (a *Area[C]) Set() *board.Set[C] {
	set := new(board.Set[C])
	a.SetInto(set)
	return set
}

// SetInto is Set into a reused set.
func (a *Area[C]) SetInto(dst *board.Set[C]) {
	bits := peek.Set(dst).Bind(a.board)
	bits.Reset(image.Rectangle{})
	a.cells.Fill(bits)
}

// PathTo returns the route from the origin to c. In an area from Reaching, it
// returns the route from c to the origin.
func (a *Area[C]) PathTo(c C) Path[C] {
	k, ok := a.find(c)
	if !ok {
		return failed[C](a.err)
	}
	return a.path(Reached, k)
}

// Toward returns the best progress toward a goal: its own route if it is in the
// area, or else that of the cell nearest to it, ranked as for Rules.Closest.
func (a *Area[C]) Toward(goal C) Path[C] {
	if a.Len() == 0 || a.Has(goal) {
		return a.PathTo(goal)
	}
	i, ok := a.board.Index(goal)
	if !ok {
		return Path[C]{}
	}
	return a.path(Closest, a.cells.Toward(i))
}

func (a *Area[C]) path(status Status, k int) Path[C] {
	return Path[C]{Status: status, Cost: a.cost(k), Cells: named(nil, a.board, a.cells.Trail(k))}
}

// failed returns a path with no cells, which is Invalid if there is an error.
func failed[C comparable](err error) (p Path[C]) {
	p.check(err)
	return p
}
