package route

import (
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// Goals describes a field in full.
type Goals[C comparable] struct {
	// Cells are the goals. UpdateField reads the set again.
	Cells *board.Set[C]
	// Value, if not nil, gives the total that each goal starts at, within ±MaxStepCost. A
	// lower one draws movers from farther away.
	Value func(C) int
	// Outward makes the routes lead from the goals to each cell, as for noise, supply or
	// influence. That differs where a step costs more one way than the other.
	Outward bool
}

// A valuer puts Goals.Value to the search, and keeps its first bad answer.
type valuer[C comparable] struct {
	Goals[C]
	board  *core.Board[C]
	config *costs.Config
	err    error
}

// goals returns some goals as the search takes them. The values are nil if they have none.
func (m *Movement[C]) goals(v *valuer[C], err *error) (goals field.Goals, values field.Valuer) {
	goals = field.Goals{Way: costs.Backward, Cells: m.cells(v.Cells, "the set of goals", err)}
	if v.Outward {
		goals.Way = costs.Forward
	}
	if v.Goals.Value != nil {
		values = v
	}
	return goals, values
}

// Value implements field.Valuer.
func (v *valuer[C]) Value(i int) int64 {
	c := v.board.At(i)
	value := v.Goals.Value(c)
	err := whole(v.config, value)
	if value < -MaxStepCost || value > MaxStepCost {
		err = fmt.Errorf("%d, which is past the limit of ±%d", value, MaxStepCost)
	}
	if err == nil {
		return int64(value) * v.config.Unit
	}
	if v.err == nil {
		v.err = fmt.Errorf("route: the value of the goal %v is %w", c, err)
	}
	return 0
}

// vet checks the values of the goals that are new or named, before an update takes them up.
func (v *valuer[C]) vet(was, now *plane.Plane, named []int32) (err error) {
	shape := v.board.Shape()
	check := func(x, y int) {
		if now.Has(x, y) {
			v.Value(shape.Index(x, y))
		}
	}
	rules.Differences(was, now, check)
	for _, i := range named {
		check(shape.XY(int(i)))
	}
	err, v.err = v.err, nil
	return err
}
