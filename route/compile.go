package route

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search"
)

const (
	// Blocked is the cost of a cell or step that is closed. Other negative costs are errors.
	Blocked = math.MinInt32
	// MaxStepCost is the most that a cell or step can cost: 2²⁴.
	MaxStepCost = search.MaxCost
)

// Enter compiles a movement from what it costs to enter each cell.
func Enter[C comparable](b *board.Board[C], cost func(C) int, options ...Option[C]) (*Movement[C], error) {
	return compile(&recipe[C]{board: peek.Board(b), enter: cost}, options)
}

// Step compiles a movement from the cost of each step between neighbours, for
// rivers, ledges and one-way doors. It closes steps and never cells, so to keep
// a wall out of fields, block the steps out of it too.
func Step[C comparable](b *board.Board[C], cost func(from, to C) int, options ...Option[C]) (*Movement[C], error) {
	return compile(&recipe[C]{board: peek.Board(b), step: cost}, options)
}

// Over compiles a movement in which the cells of open cost 1 and the rest are closed.
// After changing the set, Update those cells.
func Over[C comparable](open *board.Set[C], options ...Option[C]) (*Movement[C], error) {
	if open.Board() == nil {
		return nil, errors.New("route: the set has no board: make it with board.NewSet")
	}
	return compile(&recipe[C]{board: peek.Board(open.Board()), open: peek.Set(open).Bits(), enter: func(c C) int {
		if open.Has(c) {
			return 1
		}
		return Blocked
	}}, options)
}

// A recipe is the game's callbacks and the options, on their way to a table.
type recipe[C comparable] struct {
	search.Config
	board *core.Board[C]
	open  *plane.Plane // if not nil, a quicker way to read enter
	enter func(C) int
	step  func(from, to C) int
}

func compile[C comparable](r *recipe[C], options []Option[C]) (*Movement[C], error) {
	if r.enter == nil && r.step == nil {
		return nil, errors.New("route: the cost function is nil")
	}
	r.Config = search.Config{Shape: r.board.Shape(), Straight: 1, Diagonal: 1, Unit: 1, Flanks: 2}
	for _, apply := range options {
		if err := apply(r); err != nil {
			return nil, fmt.Errorf("route: %w", err)
		}
	}
	if t := r.board.Table(); t != nil {
		if r.step == nil {
			r.step = r.entering()
		}
		if t.Lattice != nil {
			r.Distance = func(i, j int) int { return t.Lattice.Distance(t.Cells[i], t.Cells[j]) }
		}
	}
	if r.Enter = r.readCells; r.step != nil {
		r.Step = r.readStep
	}
	table, err := search.Compile(r.Config)
	if err != nil {
		return nil, err
	}
	return &Movement[C]{board: r.board, table: table}, nil
}

// entering returns the entry costs as step costs.
func (r *recipe[C]) entering() func(from, to C) int {
	return func(_, to C) int { return r.enter(to) }
}

func (r *recipe[C]) readCells(x, y int, costs []int32) (err error) {
	if r.open != nil && r.Body == nil {
		for k := 0; k < len(costs); k += 64 {
			word := r.open.Bits(x+k, y)
			for i := range costs[k:min(k+64, len(costs))] {
				costs[k+i], word = int32(word&1)*2+search.Closed, word>>1
			}
		}
		return nil
	}
	for k := 0; k < len(costs) && err == nil; x, k = x+1, k+1 {
		switch {
		case !r.Shape.Has(x, y):
			costs[k] = search.Closed
		case r.Body == nil:
			costs[k], err = r.cellCost(r.board.Coord(x, y))
		default:
			i := r.Shape.Index(x, y)
			costs[k], err = r.dearest(i, i, func(_, c C) (int32, error) { return r.cellCost(c) })
		}
	}
	return err
}

func (r *recipe[C]) readStep(from, to int) (int32, error) {
	if r.Body == nil {
		return r.stepCost(r.board.At(from), r.board.At(to))
	}
	return r.dearest(from, to, r.stepCost)
}

// dearest returns the most that any part of the body pays for a step.
func (r *recipe[C]) dearest(from, to int, price func(from, to C) (int32, error)) (most int32, err error) {
	for _, offset := range r.Body {
		a, okA := leap(r.board, r.board.At(from), offset)
		b, okB := leap(r.board, r.board.At(to), offset)
		if !okA || !okB {
			return search.Closed, nil
		}
		cost, err := price(a, b)
		if err != nil || cost == search.Closed {
			return cost, err
		}
		most = max(most, cost)
	}
	return most, nil
}

func leap[C comparable](b *core.Board[C], from C, by image.Point) (C, bool) {
	return (*board.Board[C])(b).Leap(from, core.Join[C](by.X, by.Y))
}

func (r *recipe[C]) cellCost(c C) (int32, error) {
	if r.enter == nil {
		return 0, nil
	}
	cost, err := tabled(r.enter(c))
	if err != nil {
		return 0, fmt.Errorf("route: cell %v %w", c, err)
	}
	return cost, nil
}

func (r *recipe[C]) stepCost(from, to C) (int32, error) {
	cost, err := tabled(r.step(from, to))
	if err != nil {
		return 0, fmt.Errorf("route: the step from %v to %v %w", from, to, err)
	}
	return cost, nil
}

// tabled turns a cost of the game's into one of the table's.
func tabled(cost int) (int32, error) {
	switch {
	case uint(cost) <= MaxStepCost:
		return int32(cost), nil
	case cost == Blocked:
		return search.Closed, nil
	}
	return search.Closed, costError(cost)
}

type costError int

func (e costError) Error() string {
	return fmt.Sprintf("costs %d, which is neither route.Blocked nor from 0 to the limit of %d", int(e), MaxStepCost)
}
