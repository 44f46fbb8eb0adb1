package hex

import (
	"iter"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// Ring yields the cells at exactly radius steps from center, clockwise from the
// one to its east. Radius 0 yields center, and a negative radius nothing.
func Ring(center Coord, radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) { ring(center, radius, yield) }
}

func ring(center Coord, radius int, yield func(Coord) bool) bool {
	if radius == 0 {
		return yield(center)
	}
	c := Coord{center.Q + radius, center.R}
	for side := range sides {
		step := deltas[(side+int(SouthWest))%sides]
		for range radius {
			if !yield(c) {
				return false
			}
			c = c.Add(step)
		}
	}
	return true
}

// Spiral yields the rings about center from 0 to radius, so nearest cells first.
func Spiral(center Coord, radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for r := 0; r <= radius; r++ {
			if !ring(center, r, yield) {
				return
			}
		}
	}
}

// Hexagon yields the cells within radius steps of center, by R and then by Q.
// There are 3·radius·(radius+1) + 1 of them, or none if radius is negative.
func Hexagon(center Coord, radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for r := -radius; radius >= 0 && r <= radius; r++ {
			for q := -radius - min(r, 0); q <= radius-max(r, 0); q++ {
				if !yield(center.Add(Coord{q, r})) {
					return
				}
			}
		}
	}
}

// Triangle yields the triangle of size cells a side whose sides run East and
// SouthEast from corner, by R and then by Q. Rotate it to point another way.
func Triangle(corner Coord, size int) iter.Seq[Coord] {
	return tiling.Cells(tiling.Wedge(corner.Q, corner.R, size), at)
}

// Parallelogram yields the block that runs width cells East and height cells
// SouthEast from corner, by R and then by Q.
func Parallelogram(corner Coord, width, height int) iter.Seq[Coord] {
	return tiling.Cells(tiling.Block(corner.Q, corner.R, width, height), at)
}

// Rectangle yields width columns and height rows of a map staggered by s, row
// by row from its top-left cell, corner.
func Rectangle(corner Offset, width, height int, s Stagger) iter.Seq[Coord] {
	return tiling.Cells(tiling.Block(corner.Col, corner.Row, width, height), func(col, row int) Coord {
		return s.Coord(Offset{col, row})
	})
}

func at(q, r int) Coord { return Coord{q, r} }
