package board_test

import (
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/board"
)

// A cube is a square of one of three stacked chessboards.
type cube struct{ File, Rank, Layer int }

func (c cube) Add(d cube) cube { return cube{c.File + d.File, c.Rank + d.Rank, c.Layer + d.Layer} }

// layers has a king's eight steps, and one each up and down.
type layers struct{}

func (layers) Steps() []cube {
	return []cube{
		{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1},
		{1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}, {1, -1, 0},
	}
}

func (layers) Distance(a, b cube) int {
	return max(a.File-b.File, b.File-a.File, a.Rank-b.Rank, b.Rank-a.Rank, a.Layer-b.Layer, b.Layer-a.Layer)
}

// Three-layer chess, on a lattice that the game defines.
func ExampleOf_chess() {
	var cells []cube
	for i := range 8 * 8 * 3 {
		cells = append(cells, cube{File: i % 8, Rank: i / 8 % 8, Layer: i / 64})
	}
	b, err := board.Of(layers{}, slices.Values(cells))
	if err != nil {
		panic(err)
	}
	var rook, knight []cube
	for _, step := range b.Lattice().Steps()[:6] {
		rook = slices.AppendSeq(rook, b.Ray(cube{}, step, nil))
	}
	for _, by := range []cube{{1, 2, 0}, {2, 1, 0}, {-1, 2, 0}, {-2, 1, 0}, {1, -2, 0}, {2, -1, 0}, {-1, -2, 0}, {-2, -1, 0}} {
		if to, ok := b.Leap(cube{File: 1}, by); ok {
			knight = append(knight, to)
		}
	}
	king, far := board.NewSet(b, cube{}), cube{7, 7, 2}
	distance, _ := b.Distance(cube{}, far)
	fmt.Println(b.Len(), "cells; a rook has", len(rook), "moves and a knight", len(knight))
	fmt.Println("distance", distance, "- a king arrives in 8:", king.Grow(8).Has(far), "in 9:", king.Grow(9).Has(far))
	// Output:
	// 192 cells; a rook has 16 moves and a knight 3
	// distance 7 - a king arrives in 8: false in 9: true
}
