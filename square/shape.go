package square

import (
	"iter"
	"sort"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// Ring yields the cells of the [Disc] of this radius that are not in the next
// smaller one, clockwise from the one to the east of center. Radius 0 yields
// center, and a negative radius nothing.
func Ring(center Coord, radius int, m Metric) iter.Seq[Coord] {
	return func(yield func(Coord) bool) { ring(center, radius, m, yield) }
}

// ring walks the quarter with x > 0 and y ≥ 0 four times, turning its axes.
func ring(center Coord, radius int, m Metric, yield func(Coord) bool) bool {
	if radius <= 0 {
		return radius < 0 || yield(center)
	}
	for side := range sides {
		across, down := deltas[2*side], deltas[2*(side+1)%dirCount]
		outer := radius
		for y := 0; y <= radius; y++ {
			for !m.reaches(outer, y, radius) {
				outer--
			}
			for x := outer; x > 0 && !m.reaches(x, y, radius-1); x-- {
				if !yield(center.Add(across.Scale(x)).Add(down.Scale(y))) {
					return false
				}
			}
		}
	}
	return true
}

// Spiral yields the rings about center from 0 to radius, so nearest cells first.
func Spiral(center Coord, radius int, m Metric) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for r := 0; r <= radius; r++ {
			if !ring(center, r, m, yield) {
				return
			}
		}
	}
}

// Disc yields the cells no further than radius from center, row by row. A
// negative radius yields nothing.
func Disc(center Coord, radius int, m Metric) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for y := -radius; radius >= 0 && y <= radius; y++ {
			half := sort.Search(radius, func(x int) bool { return !m.reaches(x+1, max(y, -y), radius) })
			for x := -half; x <= half; x++ {
				if !yield(center.Add(Coord{x, y})) {
					return
				}
			}
		}
	}
}

// Triangle yields the right triangle whose two short sides run size cells East
// and South from corner, row by row. Rotate it to point another way.
func Triangle(corner Coord, size int) iter.Seq[Coord] {
	return tiling.Cells(tiling.Wedge(corner.X, corner.Y, size), at)
}

// Rectangle yields width columns and height rows, row by row from its top-left
// cell, corner.
func Rectangle(corner Coord, width, height int) iter.Seq[Coord] {
	return tiling.Cells(tiling.Block(corner.X, corner.Y, width, height), at)
}

func at(x, y int) Coord { return Coord{x, y} }
