package route

import (
	"context"
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/stored"
)

// A Movement is a table of costs, and the rules that queries on it follow.
//
// Any number of goroutines may query it at once, but not during Update, Prepare or
// LoadIndex. To keep answering meanwhile, give them a Snapshot.
type Movement[C comparable] struct {
	board *core.Board[C]
	table *search.Table
	rules Rules[C]
}

// Board returns the board that m moves on.
func (m *Movement[C]) Board() *board.Board[C] { return (*board.Board[C])(m.board) }

// With returns m under the given rules, in place of any it had. It copies nothing:
// the two share their costs, and each query reads the rules' sets as they are then.
func (m *Movement[C]) With(rules Rules[C]) *Movement[C] {
	return &Movement[C]{m.board, m.table, rules}
}

// Update reads again the costs of some cells, and of the steps into and out of them.
// Afterwards m answers as if compiled anew. On an error nothing changes.
func (m *Movement[C]) Update(cells ...C) error {
	m.table.Discard()
	for _, c := range cells {
		i, ok := m.board.Index(c)
		if !ok {
			return fmt.Errorf("route: cannot update cell %v: it is off the board of %v", c, m.Board())
		}
		if err := m.table.Reread(i); err != nil {
			return err
		}
	}
	m.table.Commit()
	return nil
}

// Snapshot returns a copy of m that later updates, and later changes to the rules'
// sets, leave alone. It takes time in proportion to the board.
func (m *Movement[C]) Snapshot() *Movement[C] {
	return &Movement[C]{m.board, m.table.Clone(), m.rules.clone()}
}

// Prepare builds an index that makes Path and Cost much faster, for a map that
// rarely changes. Costs stay optimal, though a path may be another of equal cost.
// Progress, which may be nil, hears values that rise to 1.
//
// Queries stay right after an Update and under any rules. They use the index while
// no cost is lower than it was here, and otherwise search as usual.
func (m *Movement[C]) Prepare(ctx context.Context, progress func(done float64)) error {
	if progress == nil {
		progress = func(float64) {}
	}
	if err := m.table.Prepare(ctx, progress); err != nil {
		return fmt.Errorf("route: preparing: %w", err)
	}
	return nil
}

// Prepared reports whether queries now have an index to use. After Prepare they lack
// one while some cost is lower than it was, and on a map too intricate to gain from one.
func (m *Movement[C]) Prepared() bool { return m.table.Prepared() }

var indexFormat = stored.Format{Kind: "index", Version: 1}

// SaveIndex returns the index that Prepare built. It fails if costs have changed since.
func (m *Movement[C]) SaveIndex() ([]byte, error) {
	if err := m.table.CheckIndex(); err != nil {
		return nil, fmt.Errorf("route: saving the index: %w", err)
	}
	return indexFormat.Seal(m.board.Shape(), m.table.AppendIndex), nil
}

// LoadIndex prepares m from what SaveIndex returned. It refuses damaged data, and
// the index of a different board, costs or options; then m is unchanged.
func (m *Movement[C]) LoadIndex(data []byte) error {
	body, err := indexFormat.Open(m.board.Shape(), data)
	if err == nil {
		err = m.table.ReadIndex(body)
	}
	if err != nil {
		return fmt.Errorf("route: loading the index: %w", err)
	}
	return nil
}
