package board

import (
	"errors"
	"fmt"
	"image"
	"iter"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
	"github.com/boardwalk/boardwalk/square"
)

// MaxCells is the most cells that a board can have: 2²⁴.
const MaxCells = topo.MaxCells

var errTooMany = fmt.Errorf("board: the list of cells is over the limit of %d", MaxCells)

// An Option changes a rectangular board.
type Option func(*rectangle)

type rectangle topo.Frame

// WrapX joins the left and right edges. On flat-topped hexes it needs an even width.
// A single column has nothing to join, and stays unwrapped.
func WrapX() Option { return func(r *rectangle) { r.WrapX = true } }

// WrapY joins the top and bottom edges. On pointy-topped hexes it needs an even height.
// A single row has nothing to join, and stays unwrapped.
func WrapY() Option { return func(r *rectangle) { r.WrapY = true } }

// Origin numbers the first column and row, which are otherwise 0.
func Origin(col, row int) Option { return func(r *rectangle) { r.Origin = image.Pt(col, row) } }

// Squares returns a rectangle of square cells.
func Squares(width, height int, moves square.Adjacency, options ...Option) (*Board[square.Coord], error) {
	return newRectangle[square.Coord](width, height, moves, options)
}

// Hexes returns a rectangle of hexes, as a map editor lays them out.
func Hexes(width, height int, stagger hex.Stagger, options ...Option) (*Board[hex.Coord], error) {
	return newRectangle[hex.Coord](width, height, stagger, options)
}

func newRectangle[C comparable](width, height int, lattice Lattice[C], options []Option) (*Board[C], error) {
	f, err := frameOf(lattice)
	if err != nil {
		return nil, err
	}
	f.W, f.H = width, height
	for i, apply := range options {
		if apply == nil {
			return nil, fmt.Errorf("board: option %d is nil", i+1)
		}
		apply((*rectangle)(&f))
	}
	if err := f.Check(MaxCells); err != nil {
		return nil, fmt.Errorf("board: %w", err)
	}
	return newBoard[C](topo.NewGrid(f, nil), nil), nil
}

func newBoard[C comparable](s *topo.Shape, table *core.Table[C]) *Board[C] {
	return (*Board[C])(core.NewBoard(s, table))
}

// frameOf returns the empty frame of a lattice.
func frameOf[C comparable](lattice Lattice[C]) (topo.Frame, error) {
	switch l := any(lattice).(type) {
	case nil:
		return topo.Frame{}, errors.New("board: the lattice is nil")
	case square.Adjacency:
		for kind, moves := range []square.Adjacency{topo.Four: square.Four, topo.Eight: square.Eight, topo.Diagonal: square.Diagonal} {
			if l == moves {
				return topo.Frame{Kind: topo.Kind(kind)}, nil
			}
		}
	case hex.Stagger:
		even := topo.Bit(l == hex.EvenR || l == hex.EvenQ)
		switch l {
		case hex.OddR, hex.EvenR:
			return topo.Frame{Kind: topo.HexRows, Even: even}, nil
		case hex.OddQ, hex.EvenQ:
			return topo.Frame{Kind: topo.HexCols, Even: even}, nil
		}
	default:
		return topo.Frame{Kind: topo.Linked}, nil
	}
	return topo.Frame{}, fmt.Errorf("board: %v is not a lattice", lattice)
}

// Disc returns the squares whose centres are within radius of the origin's.
func Disc(radius int, moves square.Adjacency) (*Board[square.Coord], error) {
	const most = 2310 // the largest within MaxCells
	return newRound(radius, most, moves, func(c square.Coord) bool { return c.X*c.X+c.Y*c.Y <= radius*radius })
}

// Hexagon returns the hexes within radius steps of the origin. The stagger sets
// their columns and rows.
func Hexagon(radius int, stagger hex.Stagger) (*Board[hex.Coord], error) {
	const most = 2364 // the largest within MaxCells
	return newRound(radius, most, stagger, func(c hex.Coord) bool { return c.Distance(hex.Coord{}) <= radius })
}

// newRound cuts a shape out of the square of columns and rows around the origin.
func newRound[C comparable](radius, most int, lattice Lattice[C], has func(C) bool) (*Board[C], error) {
	if radius < 0 || radius > most {
		return nil, fmt.Errorf("board: radius %d is not from 0 to the limit of %d", radius, most)
	}
	f, err := frameOf(lattice)
	if err != nil {
		return nil, err
	}
	f.Origin, f.W, f.H = image.Pt(-radius, -radius), 2*radius+1, 2*radius+1
	return newBoard[C](topo.NewGrid(f, nil), nil).Filter(has), nil
}

// Of returns a board of the given cells, counting repeats once.
//
// With a [square.Adjacency] or a [hex.Stagger] for a lattice, the board is a grid
// like any other, and the rectangle around its cells may cover up to twice
// [MaxCells]. With a lattice of your own, the cells keep their order, and each
// touches those that adding a step leads to.
func Of[C Vector[C]](lattice Lattice[C], cells iter.Seq[C]) (*Board[C], error) {
	f, err := frameOf(lattice)
	switch {
	case err != nil:
		return nil, err
	case cells == nil:
		return nil, errors.New("board: the sequence of cells is nil")
	case f.Kind == topo.Linked:
		return newLattice(lattice, C.Add, cells)
	}
	return newGrid(f, cells)
}

// newGrid fits a frame around cells.
func newGrid[C comparable](f topo.Frame, cells iter.Seq[C]) (*Board[C], error) {
	const far = topo.MaxPosition / 2
	unframed, anywhere := topo.NewGrid(f, nil), image.Rect(-2*far, -2*far, 2*far, 2*far)
	var points plane.Plane
	var bounds image.Rectangle
	listed := 0
	for c := range cells {
		if listed++; listed > MaxCells {
			return nil, errTooMany
		}
		a, b := core.Split(c)
		if min(a, b) < -far || max(a, b) > far {
			return nil, fmt.Errorf("board: cell %v is past the limit of ±%d", c, far)
		}
		x, y := unframed.Point(a, b)
		if !image.Pt(x, y).In(bounds) {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			f.Origin, f.W, f.H = bounds.Min, bounds.Dx(), bounds.Dy()
			if err := f.Check(topo.MaxSlots); err != nil {
				return nil, fmt.Errorf("board: cell %v stretches the rectangle around the cells: %w", c, err)
			}
		}
		points.Insert(x, y, anywhere)
	}
	var mask plane.Plane
	mask.Reset(f.Window())
	mask.OrShifted(&points, plane.Every, f.Origin.Mul(-1))
	return newBoard[C](topo.NewGrid(f, &mask), nil), nil
}

// Filter returns a new board of the cells that keep accepts, such as the dark
// squares for draughts. They keep their coordinates, and a grid keeps its Bounds.
// To confine one query, pass it a Set instead.
func (b *Board[C]) Filter(keep func(C) bool) *Board[C] {
	kept := b.Where(keep).bits()
	switch s := b.shape(); {
	case s.Kind == topo.Linked:
		return b.filterLinked(kept)
	case s.Floor != nil:
		return newBoard[C](s.WithStairs(kept, s.Stairs()), nil)
	}
	return newBoard[C](topo.NewGrid(b.shape().Frame, kept), nil)
}
