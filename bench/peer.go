package main

import (
	"codeberg.org/anaseto/gruid"
)

// The peer's view of a terrain. Each lattice has its own unrolled callbacks over a
// reused buffer, which is gruid's best case.

// walker is what the lattices share.
type walker struct {
	terrain
	found [8]gruid.Point
}

// offer keeps (x, y) as neighbour n if the cell at index i is open, and returns the new count.
func (w *walker) offer(n, i, x, y int) int {
	if w.costs[i] != 0 {
		w.found[n&7] = gruid.Point{X: x, Y: y}
		n++
	}
	return n
}

// fourWay steps between squares that share a side.
type fourWay struct{ walker }

func (w *fourWay) Neighbors(p gruid.Point) []gruid.Point {
	i, down := w.index(p.X, p.Y), w.w+2
	n := w.offer(0, i+down, p.X, p.Y+1)
	n = w.offer(n, i-down, p.X, p.Y-1)
	n = w.offer(n, i+1, p.X+1, p.Y)
	n = w.offer(n, i-1, p.X-1, p.Y)
	return w.found[:n]
}
