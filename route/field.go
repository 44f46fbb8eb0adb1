package route

import (
	"iter"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/search"
)

// A Field holds every cell's cheapest route to the nearest of some goals, to steer
// any number of movers. It answers for a closed cell as if starting there.
//
// It keeps the costs and rules as they were when it was built, and its size follows
// the board: for the cells near a goal, see Reaching. The zero Field is empty.
type Field[C comparable] struct {
	board *core.Board[C] // nil while empty
	cells search.Field
	err   error
}

// Field returns the field of some goals. One on a NoStop cell counts only for a
// mover that stands there and can reach no other.
func (m *Movement[C]) Field(goals *board.Set[C]) *Field[C] {
	f := new(Field[C])
	m.FieldInto(f, goals)
	return f
}

// FieldInto is Field into a reused result, which allocates nothing once warm.
func (m *Movement[C]) FieldInto(dst *Field[C], goals *board.Set[C]) {
	dst.board, dst.err = nil, m.use(&dst.cells.Searcher)
	bits := m.cells(goals, "the set of goals", &dst.err)
	if dst.err != nil {
		return
	}
	dst.cells.Build(bits)
	if dst.err = m.done(&dst.cells.Searcher); dst.err == nil {
		dst.board = m.board
	}
}

// Err says what was wrong with the query. Then the field is empty.
func (f *Field[C]) Err() error { return f.err }

// GaveUp reports whether a limit in the rules cut the field short. What it holds is still right.
func (f *Field[C]) GaveUp() bool { return f.board != nil && f.cells.GaveUp }

func (f *Field[C]) index(c C) (int, bool) {
	if f.board == nil {
		return 0, false
	}
	return f.board.Index(c)
}

// Has reports whether a goal can be reached from c.
func (f *Field[C]) Has(c C) bool {
	_, ok := f.Cost(c)
	return ok
}

// Cost returns the cost from c to a goal, if one can be reached.
func (f *Field[C]) Cost(c C) (cost float64, ok bool) {
	if i, ok := f.index(c); ok {
		if ticks, ok := f.cells.Cost(i); ok {
			return total(ticks, f.cells.Unit), true
		}
	}
	return 0, false
}

// Next returns the first step of the route from c. Following it never loops. It
// reports false at a goal, and where none can be reached.
func (f *Field[C]) Next(c C) (next C, ok bool) {
	if i, ok := f.index(c); ok {
		if j := f.cells.Next(i); j >= 0 {
			return f.board.At(j), true
		}
	}
	return next, false
}

// PathFrom returns the whole route from c.
func (f *Field[C]) PathFrom(c C) Path[C] {
	if i, ok := f.index(c); ok {
		if ticks, ok := f.cells.Cost(i); ok {
			return Path[C]{Status: Reached, Cost: total(ticks, f.cells.Unit), Cells: named(nil, f.board, f.cells.Trail(i))}
		}
	}
	return failed[C](f.err)
}

// Ties yields every first step of a cheapest route from c, to spread a crowd out.
// Where steps cost nothing, following these can loop.
func (f *Field[C]) Ties(c C) iter.Seq[C] {
	return func(yield func(C) bool) {
		i, going := f.index(c)
		if !going {
			return
		}
		seen := make([]int, 0, 8)
		f.cells.Ties(i, func(j int) {
			if going && (f.board.Table() != nil || !slices.Contains(seen, j)) {
				seen, going = append(seen, j), yield(f.board.At(j))
			}
		})
	}
}

// Flee returns the step from c to the cell that is dearest to reach a goal from.
// It reports false if none is dearer than c: the mover is cornered, or already safe.
func (f *Field[C]) Flee(c C) (next C, ok bool) {
	if i, ok := f.index(c); ok {
		if j, ok := f.cells.Flee(i); ok {
			return f.board.At(j), true
		}
	}
	return next, false
}

// All yields each open cell that can reach a goal, and its cost, in the board's order.
func (f *Field[C]) All() iter.Seq2[C, float64] {
	return func(yield func(C, float64) bool) {
		if f.board == nil {
			return
		}
		for x, y := range f.board.Slots() {
			if !f.cells.Lists(x, y) {
				continue
			}
			if ticks, ok := f.cells.Cost(f.board.Shape().Index(x, y)); ok && !yield(f.board.Coord(x, y), total(ticks, f.cells.Unit)) {
				return
			}
		}
	}
}

// Len counts the cells that All yields, in time that follows the board.
func (f *Field[C]) Len() (n int) {
	for range f.All() {
		n++
	}
	return n
}

// Chokepoints returns the cells whose closing would cut any of the sources off from
// all the goals: where a tower may not be built. Sources that are cut off already do
// not count. Nor do halts and limits, which delay a mover but do not seal it in.
func (m *Movement[C]) Chokepoints(sources, goals *board.Set[C]) (*board.Set[C], error) {
	s := borrow()
	defer searchers.Put(s)
	err := m.use(s)
	from, to := m.cells(sources, "the set of sources", &err), m.cells(goals, "the set of goals", &err)
	if err != nil {
		return nil, err
	}
	cut := board.NewSet(m.Board())
	s.Chokepoints(peek.Set(cut).Bits(), from, to)
	return cut, m.done(s)
}
