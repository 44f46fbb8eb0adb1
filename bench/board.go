package main

import (
	"fmt"

	"codeberg.org/anaseto/gruid"

	"github.com/boardwalk/boardwalk/board"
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

func floodComponent(inputs) ([]trial, error) {
	t := cave(512, 512)
	open, err := t.squares(square.Four)
	if err != nil {
		return nil, err
	}
	from, pr, steps := t.middle(), t.pathRange(), newFourWay(t)
	var got board.Set[square.Coord]
	var want []gruid.Point
	return []trial{{
		name: "512² cave",
		ours: timed(1, func() { open.FloodInto(&got, square.Coord(from), nil) }),
		peer: timed(1, func() { want = pr.CCMap(steps, from) }),
		check: func() error {
			if got.Len() != len(want) || len(want) < open.Len()/2 {
				return fmt.Errorf("we fill %d cells and the peer %d, of %d", got.Len(), len(want), open.Len())
			}
			for _, p := range want {
				if !got.Has(square.Coord(p)) {
					return fmt.Errorf("only the peer fills %v", p)
				}
			}
			return nil
		},
	}}, nil
}
