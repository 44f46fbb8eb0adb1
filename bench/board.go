package main

import (
	"errors"
	"fmt"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

func init() {
	register(row{name: "flood/component", target: 80, trials: floodComponent})
}

// squares returns the open cells of t, as a set of a new board.
func (t *terrain) squares(moves square.Adjacency) (*board.Set[square.Coord], error) {
	b, err := board.Squares(t.w, t.h, moves)
	if err != nil {
		return nil, err
	}
	return b.Where(func(c square.Coord) bool { return t.open(c.X, c.Y) }), nil
}

// cellAt and pointOf convert between our cells and the peer's.
func cellAt[C comparable](b *board.Board[C], p gruid.Point) C {
	c, _ := b.Cell(p.X, p.Y)
	return c
}

func pointOf[C comparable](b *board.Board[C], c C) gruid.Point {
	col, row, _ := b.Position(c)
	return gruid.Point{X: col, Y: row}
}

func floodComponent(inputs) ([]trial, error) {
	t := cave(512, 512)
	four, err4 := board.Squares(t.w, t.h, square.Four)
	six, err6 := board.Hexes(t.w, t.h, hex.OddR)
	eight, err8 := board.Squares(t.w, t.h, square.Eight)
	if err := errors.Join(err4, err6, err8); err != nil {
		return nil, err
	}
	return []trial{
		floodTrial("4-way squares", t, four, newFourWay(t)),
		floodTrial("hexes", t, six, newSixWay(t)),
		floodTrial("8-way squares", t, eight, newEightWay(t)),
	}, nil
}

func floodTrial[C comparable](name string, t *terrain, b *board.Board[C], steps paths.Pather) trial {
	open := b.Where(func(c C) bool {
		p := pointOf(b, c)
		return t.open(p.X, p.Y)
	})
	from, search := t.middle(), t.pathRange()
	var got board.Set[C]
	var want []gruid.Point
	return trial{
		name: name,
		ours: timed(1, func() { open.FloodInto(&got, cellAt(b, from), nil) }),
		peer: timed(1, func() { want = search.CCMap(steps, from) }),
		check: func() error {
			if got.Len() != len(want) || len(want) < open.Len()/2 {
				return fmt.Errorf("we fill %d cells and the peer %d, of %d", got.Len(), len(want), open.Len())
			}
			for _, p := range want {
				if !got.Has(cellAt(b, p)) {
					return fmt.Errorf("only the peer fills %v", p)
				}
			}
			return nil
		},
	}
}
