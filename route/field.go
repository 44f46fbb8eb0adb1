package route

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/search/field"
)

// A Field holds every cell's cheapest route to the nearest of some goals, to steer
// any number of movers. It answers for a wall as if starting there.
//
// It answers from the costs and rules as they were when it was built or last updated, and
// its size follows the board: for the cells near a goal, see Reaching. The zero Field is empty.
type Field[C comparable] struct {
	board *core.Board[C] // nil while empty
	cells *field.Field
	goals *valuer[C]
	err   error
}

// Field returns the field of some goals. One on a NoStop cell counts only for a
// mover that stands there and can reach no other.
func (m *Movement[C]) Field(goals *board.Set[C]) *Field[C] { return m.Spread(Goals[C]{Cells: goals}) }

// FieldInto is Field into a reused result, which allocates nothing once warm.
func (m *Movement[C]) FieldInto(dst *Field[C], goals *board.Set[C]) {
	m.SpreadInto(dst, Goals[C]{Cells: goals})
}

// Spread is Field for goals that have starting values, or whose routes lead outward.
func (m *Movement[C]) Spread(goals Goals[C]) *Field[C] {
	f := new(Field[C])
	m.SpreadInto(f, goals)
	return f
}

// SpreadInto is Spread into a reused result.
func (m *Movement[C]) SpreadInto(dst *Field[C], goals Goals[C]) {
	if dst.cells == nil {
		dst.cells, dst.goals = new(field.Field), new(valuer[C])
	}
	*dst.goals = valuer[C]{Goals: goals, board: m.board, config: &m.engine.Costs.Config}
	s, err := m.begin()
	from, values := m.goals(dst.goals, &err)
	if err == nil {
		s.Field(dst.cells, from, values)
	}
	dst.finish(m, s, err)
}

// UpdateField makes a field what building it anew on m would, in time that follows what
// has changed. It reads the set of goals that the field was built from again, so goals are
// added and removed by changing that. It finds changes to the costs and the rules' sets by
// itself: name only the goals of a Spread whose values have changed.
//
// An error leaves the field as it was, unless it is a bad answer from Rules.Extra, which empties it.
func (m *Movement[C]) UpdateField(f *Field[C], cells ...C) error {
	if f == nil || f.board == nil {
		return errors.New("route: cannot update a field that is empty: build it with Field or Spread")
	}
	s, err := m.begin()
	m.match((*board.Board[C])(f.board), "the field", &err)
	from, values := m.goals(f.goals, &err)
	s.Indices = indices(s.Indices, m.board, cells)
	if k := slices.Index(s.Indices, -1); k >= 0 && err == nil {
		err = m.offBoard(cells[k])
	}
	if values != nil && err == nil {
		err = f.goals.vet(f.cells.Goals(), from.Cells, s.Indices)
	}
	if err != nil {
		return m.end(s, err)
	}
	f.goals.config = &m.engine.Costs.Config
	s.UpdateField(f.cells, from, values, s.Indices)
	f.finish(m, s, nil)
	return f.err
}

func (f *Field[C]) finish(m *Movement[C], s *search.Searcher, err error) {
	if f.board, f.err = m.board, m.end(s, cmp.Or(err, f.goals.err)); f.err != nil {
		f.board = nil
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

// find returns the index of c and its cost.
func (f *Field[C]) find(c C) (i int, ticks int64, ok bool) {
	if i, ok = f.index(c); ok {
		ticks, ok = f.cells.Cost(i)
	}
	return i, ticks, ok
}

func (f *Field[C]) total(ticks int64) float64 { return f.goals.config.Total(ticks + f.cells.Base) }

// Has reports whether a goal can be reached from c.
func (f *Field[C]) Has(c C) bool {
	_, _, ok := f.find(c)
	return ok
}

// Cost returns the cost from c to a goal, with that goal's value, if one can be reached.
func (f *Field[C]) Cost(c C) (cost float64, ok bool) {
	if _, ticks, ok := f.find(c); ok {
		return f.total(ticks), true
	}
	return 0, false
}

// step returns the cell that a method of the field gives for c.
func (f *Field[C]) step(c C, method func(*field.Field, int) int) (next C, ok bool) {
	if i, ok := f.index(c); ok {
		if j := method(f.cells, i); j >= 0 {
			return f.board.At(j), true
		}
	}
	return next, false
}

// Next returns the first step of the route from c. Following it never loops, unless the mover has a heading. It reports
// false at a goal, and where none can be reached. In an outward field it leads back toward the source.
func (f *Field[C]) Next(c C) (next C, ok bool) { return f.step(c, (*field.Field).Next) }

// Flee returns the step from c toward safety. It makes for the places farthest from the
// goals that are worth the walk, so it passes by a nook for the way out, and never through
// a goal. It reports false where it is best to stay, or no goal is in reach.
// It ignores Rules.Facing: a mover with a heading takes a Path to the cell.
//
// The first call after the field is built or updated takes as long as several fields.
func (f *Field[C]) Flee(c C) (next C, ok bool) { return f.step(c, (*field.Field).Flee) }

// PathFrom returns the whole route from c. In an outward field it returns the route from the source to c.
func (f *Field[C]) PathFrom(c C) (p Path[C]) {
	f.PathFromInto(&p, c)
	return p
}

// PathFromInto is PathFrom into a reused result.
func (f *Field[C]) PathFromInto(dst *Path[C], c C) {
	dst.fail(f.err)
	if i, ticks, ok := f.find(c); ok {
		s := search.BorrowScratch()
		s.Indices, s.Route.Headings = f.cells.Walk(s.Indices[:0], s.Route.Headings[:0], i, ticks)
		goal := s.Indices[len(s.Indices)-1]
		if f.goals.Outward {
			goal = s.Indices[0]
		}
		dst.Status, dst.Cells, dst.Headings = Reached, named(dst.Cells, f.board, s.Indices), headed(dst.Headings, f.board, s.Route.Headings)
		dst.Cost = f.goals.config.Total(ticks - f.cells.Value(int(goal)))
		s.Return()
	}
}

// Goal returns the goal that c belongs to: the other end of its route.
func (f *Field[C]) Goal(c C) (goal C, ok bool) { return f.step(c, (*field.Field).Goal) }

// Territory returns those of the cells that All yields which belong to a goal, in time that follows them.
func (f *Field[C]) Territory(goal C) *board.Set[C] {
	land := new(board.Set[C])
	if f.board == nil {
		return land
	}
	bits, shape := peek.Set(land).Bind(f.board), f.board.Shape()
	if i, ok := f.index(goal); ok {
		f.cells.Territory(i, func(i int) {
			if x, y := shape.XY(i); f.cells.Lists(x, y) {
				bits.Insert(x, y, shape.Window())
			}
		})
	}
	return land
}

// Ties yields every first step of a cheapest route from c, to spread a crowd out. Following them never loops.
func (f *Field[C]) Ties(c C) iter.Seq[C] {
	return func(yield func(C) bool) {
		if i, ok := f.index(c); ok {
			seen := make([]int, 0, 8)
			f.cells.Ties(i, func(j int) bool {
				if f.board.Table() == nil && slices.Contains(seen, j) {
					return true
				}
				seen = append(seen, j)
				return yield(f.board.At(j))
			})
		}
	}
}

// All yields each cell that can reach a goal, and its cost, in the board's order. It leaves
// out walls, and the cells that the rules keep a mover out of.
func (f *Field[C]) All() iter.Seq2[C, float64] {
	return func(yield func(C, float64) bool) {
		if f.board == nil {
			return
		}
		for x, y := range f.board.Slots() {
			if !f.cells.Lists(x, y) {
				continue
			}
			if ticks, ok := f.cells.Cost(f.board.Shape().Index(x, y)); ok && !yield(f.board.Coord(x, y), f.total(ticks)) {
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
