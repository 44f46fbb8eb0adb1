package route

import (
	"fmt"
	"math"
	"sync"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search"
)

// Rules are what differs between queries on one movement. The zero value has no effect.
// None binds the cell that a move starts from.
type Rules[C comparable] struct {
	Within *board.Set[C]   // only these cells may be entered
	Avoid  *board.Set[C]   // these may not: enemies
	NoStop *board.Set[C]   // these may be crossed, but a move may not end on one: allies
	Halt   *board.Set[C]   // entering one of these ends the move: zones of control
	Walls  *board.Edges[C] // these may not be crossed

	// Extra is asked about steps during the query, for what cannot be tabled. It
	// returns what to add to the step's cost, or Blocked, and whether the step ends
	// the move. Within one query it must always answer alike.
	Extra func(from, to C) (cost int, halts bool)

	// MaxCost and MaxWork, if not 0, make a search give up at that total, or after
	// expanding that many cells.
	MaxCost float64
	MaxWork int

	// Closest makes a path to a goal that cannot be reached end as near as it can: at
	// the least board distance, then the least cost, then first in the board's order.
	Closest bool
	// Straight picks, among a grid's cheapest paths, the one whose cells lie nearest
	// in sum to the straight line. It costs further searches.
	Straight bool
}

func (r Rules[C]) clone() Rules[C] {
	for _, set := range [...]**board.Set[C]{&r.Within, &r.Avoid, &r.NoStop, &r.Halt} {
		if *set != nil {
			*set = (*set).Clone()
		}
	}
	if r.Walls != nil {
		r.Walls = r.Walls.Clone()
	}
	return r
}

// searchers serves the queries that return a fresh result.
var searchers = sync.Pool{New: func() any { return new(search.Searcher) }}

func borrow() *search.Searcher { return searchers.Get().(*search.Searcher) }

// use readies s for a query on m.
func (m *Movement[C]) use(s *search.Searcher) (err error) {
	r, to := &m.rules, s.Use(m.table)
	to.Closest, to.Straightest = r.Closest, r.Straight
	if r.Within != nil || r.Avoid != nil || r.NoStop != nil || r.Halt != nil {
		to.Within, to.Avoid = m.bits(r.Within, "Rules.Within", &err), m.bits(r.Avoid, "Rules.Avoid", &err)
		to.NoStop, to.Halt = m.bits(r.NoStop, "Rules.NoStop", &err), m.bits(r.Halt, "Rules.Halt", &err)
	}
	if r.Walls != nil {
		m.match(r.Walls.Board(), "Rules.Walls", &err)
		to.Walls = (*core.Edges[C])(r.Walls).Bits()
	}
	if r.Extra != nil {
		extra, ok := s.Adapter.(*surcharge[C])
		if !ok {
			extra = new(surcharge[C])
		}
		*extra = surcharge[C]{board: m.board, price: r.Extra}
		s.Adapter, to.Extra = extra, extra
	}
	if r.MaxCost != 0 && !math.IsInf(r.MaxCost, 1) {
		to.MaxCost = m.ticks(r.MaxCost, "Rules.MaxCost", &err)
	}
	if r.MaxWork > 0 {
		to.MaxWork = min(int64(r.MaxWork), search.Unlimited)
	} else if r.MaxWork < 0 {
		err = fmt.Errorf("route: Rules.MaxWork is %d, and must be 0 or more", r.MaxWork)
	}
	return err
}

// done returns the error of a query's Extra, if it had one.
func (m *Movement[C]) done(s *search.Searcher) error {
	if m.rules.Extra == nil {
		return nil
	}
	return s.Adapter.(*surcharge[C]).err
}

func (m *Movement[C]) match(b *board.Board[C], what string, err *error) {
	if b != nil && !b.Equal(m.Board()) {
		*err = fmt.Errorf("route: %s is for a different board: %v, not %v", what, b, m.Board())
	}
}

func (m *Movement[C]) bits(set *board.Set[C], what string, err *error) *plane.Plane {
	if set == nil {
		return nil
	}
	m.match(set.Board(), what, err)
	return peek.Set(set).Bits()
}

// cells is bits for an argument, where nil stands for no cells.
func (m *Movement[C]) cells(set *board.Set[C], what string, err *error) *plane.Plane {
	if set == nil {
		return new(plane.Plane)
	}
	return m.bits(set, what, err)
}

// endless stands for any budget beyond all totals.
const endless = 1 << 61

// ticks returns the most ticks whose total is within a budget.
func (m *Movement[C]) ticks(budget float64, what string, err *error) int64 {
	unit := float64(m.table.Unit)
	switch {
	case budget < 0 || math.IsNaN(budget):
		*err = fmt.Errorf("route: %s is %v, and must be 0 or more", what, budget)
		return 0
	case budget*unit >= endless:
		return endless
	case unit == 1:
		return int64(budget)
	}
	// The product may round either way, and a total that a query returned must pay for itself.
	ticks := int64(float64(budget*unit) + 0.5)
	if m.total(ticks) > budget {
		ticks--
	}
	return ticks
}

func (m *Movement[C]) total(ticks int64) float64 { return total(ticks, m.table.Unit) }

func total(ticks, unit int64) float64 {
	if unit == 1 {
		return float64(ticks)
	}
	return float64(ticks) / float64(unit)
}

// A surcharge puts Rules.Extra to the search, and keeps its first bad answer.
type surcharge[C comparable] struct {
	board *core.Board[C]
	price func(from, to C) (int, bool)
	err   error
}

func (s *surcharge[C]) Price(i, j int) (int32, bool) {
	from, to := s.board.At(i), s.board.At(j)
	extra, halts := s.price(from, to)
	cost, err := tabled(extra)
	if err != nil && s.err == nil {
		s.err = fmt.Errorf("route: Rules.Extra for the step from %v to %v %w", from, to, err)
	}
	return cost, halts
}
