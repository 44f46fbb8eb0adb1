package core

import (
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/topo"
	"github.com/boardwalk/boardwalk/square"
)

// FillRuns makes dst every cell of a route on a grid, given the lattice coordinates
// of its ends and turns. It reuses dst's memory.
func FillRuns[C comparable](dst *[]C, corners []image.Point) {
	total := 1
	for k, end := range corners[1:] {
		_, n := topo.Run(corners[k], end)
		total += n
	}
	*dst = slices.Grow((*dst)[:0], total)[:total]
	hexes, _ := any(*dst).([]hex.Coord)
	squares, _ := any(*dst).([]square.Coord)
	done := 0
	for k, end := range corners[1:] {
		at := corners[k]
		step, n := topo.Run(at, end)
		if squares != nil {
			for i, run := 0, squares[done:done+n]; i < len(run); i++ {
				run[i], at = square.Coord(at), at.Add(step)
			}
		} else {
			for i, run := 0, hexes[done:done+n]; i < len(run); i++ {
				run[i], at = hex.Coord{Q: at.X, R: at.Y}, at.Add(step)
			}
		}
		done += n
	}
	end := corners[len(corners)-1]
	(*dst)[done] = Join[C](end.X, end.Y)
}
