package main

import (
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// A terrain is a map as the peer reads it fastest: a flat slice of entry costs,
// 0 for a wall, inside a rim of walls that spares its callbacks any test of bounds.
type terrain struct {
	w, h  int
	costs []uint8
}

func newTerrain(w, h int, cost func(col, row int) int) *terrain {
	t := &terrain{w, h, make([]uint8, (w+2)*(h+2))}
	for row := range h {
		for col := range w {
			t.costs[t.index(col, row)] = uint8(cost(col, row))
		}
	}
	return t
}

func (t *terrain) index(col, row int) int { return (row+1)*(t.w+2) + col + 1 }
func (t *terrain) cost(col, row int) int  { return int(t.costs[t.index(col, row)]) }
func (t *terrain) open(col, row int) bool { return t.cost(col, row) != 0 }

func (t *terrain) pathRange() *paths.PathRange {
	return paths.NewPathRange(gruid.NewRange(0, 0, t.w, t.h))
}

// noise returns floor of cost 1 with the given share of walls, in percent.
func noise(w, h, walls int) *terrain {
	rng := rand.New(rand.NewPCG(1, 2))
	return newTerrain(w, h, func(int, int) int { return min(max(rng.IntN(100)-walls+1, 0), 1) })
}

// cave returns 40% noise after three generations in which each cell follows the
// majority of the nine around it.
func cave(w, h int) *terrain {
	t := noise(w, h, 40)
	for range 3 {
		t = newTerrain(w, h, func(col, row int) int {
			floor := 0
			for i := range 9 {
				floor += t.cost(col+i%3-1, row+i/3-1)
			}
			return floor / 5
		})
	}
	return t
}

// middle returns the first open cell from the centre on.
func (t *terrain) middle() gruid.Point {
	i := t.h/2*t.w + t.w/2
	for !t.open(i%t.w, i/t.w) {
		i++
	}
	return gruid.Point{X: i % t.w, Y: i / t.w}
}
