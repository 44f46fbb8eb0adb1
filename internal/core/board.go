// Package core holds the insides of package board's types, and turns the user's
// coordinates into slots and back.
//
// board.Set is defined as core.Set, and so on. The fields are hidden and methods
// do not carry over, so only packages of this module, which can convert the
// pointer, reach the bits. Package peek does that for them.
package core

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/topo"
	"github.com/boardwalk/boardwalk/square"
)

// A Lattice is board.Lattice.
type Lattice[C comparable] interface {
	Steps() []C
	Distance(a, b C) int
}

// A Board is a shape whose cells have names of type C.
type Board[C comparable] struct {
	shape *topo.Shape
	table *Table[C] // nil on a grid or a stack
	plain bool
	full  bool
}

// A Table names the cells of a linked board.
type Table[C comparable] struct {
	Cells   []C
	Index   map[C]int32
	Lattice Lattice[C]     // nil on a graph
	Add     func(a, b C) C // nil on a graph
}

// NewBoard names the cells of a shape. On a grid, table is nil and C is
// hex.Coord or square.Coord; on a stack, a Floor of either.
func NewBoard[C comparable](shape *topo.Shape, table *Table[C]) *Board[C] {
	plain := table == nil && shape.Floor == nil
	return &Board[C]{shape, table, plain, plain && !shape.Holes()}
}

// Plain reports whether the board is one grid, whose cells are named by Shape.Lattice alone.
func (b *Board[C]) Plain() bool { return b.plain }

// Full reports whether the board is plain and has no holes, so that a cell's rank is its index.
func (b *Board[C]) Full() bool { return b.full }

// Shape returns the board's structure.
func (b *Board[C]) Shape() *topo.Shape { return b.shape }

// Table returns the names of a linked board, or nil on a grid.
func (b *Board[C]) Table() *Table[C] { return b.table }

// Split returns the two numbers of a grid coordinate, or of a Floor's cell.
func Split[C comparable](c C) (a, b int) {
	switch c := any(c).(type) {
	case hex.Coord:
		return c.Q, c.R
	case square.Coord:
		return c.X, c.Y
	case Floor[hex.Coord]:
		return c.Cell.Q, c.Cell.R
	case Floor[square.Coord]:
		return c.Cell.X, c.Cell.Y
	}
	return 0, 0
}

// Join is the inverse of Split, on level 0.
func Join[C comparable](a, b int) C { return JoinOn[C](a, b, 0) }

// Locate returns the slot of a cell. Off a grid it returns the point where the cell would be,
// or on a stack perhaps Nowhere.
func (b *Board[C]) Locate(c C) (x, y int, ok bool) {
	if !b.plain {
		if b.table == nil {
			return b.locateOnFloor(c)
		}
		i, ok := b.table.Index[c]
		return int(i), 0, ok
	}
	s := b.shape
	x, y = s.Point(Split(c))
	if s.Has(x, y) {
		return x, y, true
	}
	x, y = s.Wrap(x, y)
	return x, y, s.Has(x, y)
}

// Place is Locate for a write, which must not be dropped.
func (b *Board[C]) Place(c C) (x, y int) {
	x, y, ok := b.Locate(c)
	if !ok {
		panic(fmt.Sprintf("board: cell %v is off the board of %v", c, b.shape))
	}
	return x, y
}

// Index returns the index of a cell.
func (b *Board[C]) Index(c C) (int, bool) {
	x, y, ok := b.Locate(c)
	return b.shape.Index(x, y), ok
}

// Coord names a slot. On a grid, any point has a name.
func (b *Board[C]) Coord(x, y int) C {
	switch {
	case b.plain:
		u, v := b.shape.Lattice(x, y)
		return JoinOn[C](u, v, 0)
	case b.table != nil:
		return b.table.Cells[x]
	}
	return b.coordOnFloor(x, y)
}

// At names the cell with index i.
func (b *Board[C]) At(i int) C { return b.Coord(b.shape.XY(i)) }

// Name writes the name of each index to cells, which is as long.
func (b *Board[C]) Name(cells []C, indices []int32) {
	s := b.shape
	if b.table == nil {
		switch cells := any(cells).(type) {
		case []hex.Coord:
			for k, i := range indices {
				cells[k].Q, cells[k].R = s.Lattice(s.XY(int(i)))
			}
		case []square.Coord:
			for k, i := range indices {
				x, y := s.XY(int(i))
				cells[k] = square.Coord{X: x + s.Origin.X, Y: y + s.Origin.Y}
			}
		case []Floor[hex.Coord]:
			for k, i := range indices {
				x, y := s.XY(int(i))
				cells[k].Level, y = s.Level(y)
				cells[k].Cell.Q, cells[k].Cell.R = s.Lattice(x, y)
			}
		case []Floor[square.Coord]:
			for k, i := range indices {
				x, y := s.XY(int(i))
				cells[k].Level, y = s.Level(y)
				cells[k].Cell = square.Coord{X: x + s.Origin.X, Y: y + s.Origin.Y}
			}
		}
		return
	}
	for k, i := range indices {
		cells[k] = b.table.Cells[i]
	}
}

// Slots yields each slot that holds a cell, in row-major order.
func (b *Board[C]) Slots() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		s := b.shape
		for y := range s.H {
			for wx := range (s.W + 63) >> 6 {
				for w := s.Word(wx, y); w != 0; w &= w - 1 {
					if !yield(wx<<6+bits.TrailingZeros64(w), y) {
						return
					}
				}
			}
		}
	}
}

// Match panics unless a value of the board other may be used with b. A nil other
// stands for a zero value, which is empty and suits any board.
func (b *Board[C]) Match(other *Board[C], what string) {
	if other != nil && b != nil && !b.shape.Same(other.shape) {
		panic(fmt.Sprintf("%s is for a different board: %v, not %v", what, other.shape, b.shape))
	}
}
