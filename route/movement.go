package route

import (
	"cmp"
	"context"
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/stored"
)

// A Movement is a table of costs, and the rules that queries on it follow.
//
// Any number of goroutines may query it at once, but not while it is being changed or
// prepared. To keep answering meanwhile, give them a Snapshot.
type Movement[C comparable] struct {
	board  *core.Board[C]
	engine *search.Engine
	rules  Rules[C]
	under  *Movement[C] // what With added rules to, or nil if there are none
}

// Board returns the board that m moves on.
func (m *Movement[C]) Board() *board.Board[C] { return (*board.Board[C])(m.board) }

// With returns m under further rules, which add to any that it has: a move must obey them
// all. It copies nothing: the two share their costs, and each query reads the rules' sets as they are then.
func (m *Movement[C]) With(rules Rules[C]) *Movement[C] {
	return &Movement[C]{m.board, m.engine, rules, m}
}

// Update reads again the costs of some cells, and of the steps into and out of them.
// Afterwards m answers as if compiled anew. On an error nothing changes.
func (m *Movement[C]) Update(cells ...C) error {
	return m.edit(cells, m.engine.Costs.Reread, m.engine.Costs.RereadAll)
}

// SetCost makes some cells cost this much to enter, or Blocked, whatever the game says,
// until Update reads them again. On a Snapshot, it tries out a change that the game never sees.
func (m *Movement[C]) SetCost(cost int, cells ...C) error {
	tabled, err := tabled(cost)
	if err != nil {
		return fmt.Errorf("route: a cell cannot be set so that it %w", err)
	}
	return m.edit(cells, func(i int) error {
		m.engine.Costs.Override(i, tabled)
		return nil
	}, func(all *plane.Plane) error {
		m.engine.Costs.OverrideAll(all, tabled)
		return nil
	})
}

// edit reads a few cells one by one, or many as a set, and commits what has changed.
func (m *Movement[C]) edit(cells []C, read func(i int) error, readAll func(*plane.Plane) error) (err error) {
	m.engine.Costs.Discard()
	var many *plane.Plane
	shape := m.board.Shape()
	if m.engine.Costs.Many(len(cells)) {
		many = new(plane.Plane)
		many.Reset(shape.Window())
	}
	for k := 0; k < len(cells) && err == nil; k++ {
		switch x, y, ok := m.board.Locate(cells[k]); {
		case !ok:
			err = m.offBoard(cells[k])
		case many != nil:
			many.Add(x, y)
		default:
			err = read(shape.Index(x, y))
		}
	}
	if many != nil && err == nil {
		err = readAll(many)
	}
	if err != nil {
		return err
	}
	m.engine.Commit()
	return nil
}

func (m *Movement[C]) offBoard(c C) error {
	return fmt.Errorf("route: cannot update cell %v: it is off the board of %v", c, m.Board())
}

// SetPortals adds portals to a grid, and reprices those that it has between the same
// cells. One that costs Blocked is removed. On an error nothing changes.
func (m *Movement[C]) SetPortals(portals ...Portal[C]) error {
	list, err := tablePortals(nil, m.board, portals)
	if err = cmp.Or(err, vetPortals(m.board, &m.engine.Costs.Config, list)); err != nil {
		return fmt.Errorf("route: %w", err)
	}
	m.engine.SetPortals(list)
	return nil
}

// Snapshot returns a movement that later changes to m, and to the rules' sets, leave
// alone. Nor do changes to it touch m. The two share memory wherever they do not differ.
func (m *Movement[C]) Snapshot() *Movement[C] { return m.onto(m.engine.Fork()) }

func (m *Movement[C]) onto(e *search.Engine) *Movement[C] {
	if m == nil {
		return nil
	}
	return &Movement[C]{m.board, e, m.rules.clone(), m.under.onto(e)}
}

// Prepare builds an index that makes Path and Cost faster. Costs stay optimal, though a path may be another of equal cost.
// Progress, which may be nil, hears values that rise to 1.
//
// The index follows every later change, and serves under any rules.
func (m *Movement[C]) Prepare(ctx context.Context, progress func(done float64)) error {
	if progress == nil {
		progress = func(float64) {}
	}
	if err := m.engine.Prepare(ctx, progress); err != nil {
		return fmt.Errorf("route: preparing: %w", err)
	}
	return nil
}

// Prepared reports whether queries have an index to use. After Prepare they lack one
// only on a map too intricate to gain from it.
func (m *Movement[C]) Prepared() bool { return m.engine.Prepared() }

var indexFormat = stored.Format{Kind: "index", Version: 1}

// SaveIndex returns the index that Prepare built. That of squares of one cost is of the
// map as it was then, so saving it fails if costs have changed since.
func (m *Movement[C]) SaveIndex() ([]byte, error) {
	if err := m.engine.CheckIndex(); err != nil {
		return nil, fmt.Errorf("route: saving the index: %w", err)
	}
	return indexFormat.Seal(m.board.Shape(), m.engine.AppendIndex), nil
}

// LoadIndex prepares m from what SaveIndex returned. It refuses damaged data, and
// the index of a different board, costs or options; then m is unchanged.
func (m *Movement[C]) LoadIndex(data []byte) error {
	body, err := indexFormat.Open(m.board.Shape(), data)
	if err == nil {
		err = m.engine.ReadIndex(body)
	}
	if err != nil {
		return fmt.Errorf("route: loading the index: %w", err)
	}
	return nil
}
