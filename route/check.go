package route

import "github.com/boardwalk/boardwalk/internal/core"

// A Reason says whether a route is a legal move, and if not, why.
type Reason uint8

// The reasons.
const (
	BadQuery    Reason = iota // the rules or budget are wrong, and Err says how
	Legal                     // it is one
	OffBoard                  // a cell is off the board, or there is none
	NotAdjacent               // no step joins two cells
	Forbidden                 // the costs or the rules forbid a step
	Halted                    // it goes on after a step that ends the move
	OverBudget                // it costs more than the budget
	CannotStop                // it ends on a NoStop cell
)

// A Verdict is what Check made of a route.
type Verdict[C comparable] struct {
	Reason Reason  `json:"reason"`
	Cells  []C     `json:"cells"` // the longest start of the route that is a legal move, so never one that ends on NoStop
	Cost   float64 `json:"cost"`  // of Cells
	Err    error   `json:"-"`
}

// Check prices a route step by step, such as one that a client sent. Its first cell
// is where the mover stands. For no budget, pass math.Inf(1).
func (m *Movement[C]) Check(cells []C, budget float64) Verdict[C] {
	s := borrow()
	defer searchers.Put(s)
	err := m.use(s)
	ticks := m.ticks(budget, "the budget", &err)
	if err == nil {
		trail := indices(m.board, cells)
		n, cost, why := s.Check(trail, min(ticks, s.MaxCost))
		if err = m.done(s); err == nil {
			return Verdict[C]{Reason: Reason(why), Cells: named(nil, m.board, trail[:n]), Cost: m.total(cost)}
		}
	}
	return Verdict[C]{Reason: BadQuery, Err: err}
}

// indices returns the index of each cell, or -1 off the board.
func indices[C comparable](b *core.Board[C], cells []C) []int32 {
	trail := make([]int32, len(cells))
	for k, c := range cells {
		i, ok := b.Index(c)
		if trail[k] = int32(i); !ok {
			trail[k] = -1
		}
	}
	return trail
}
