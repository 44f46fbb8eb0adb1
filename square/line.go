package square

import (
	"cmp"
	"iter"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// Line yields the cells nearest to the segment between two centres, both ends
// included: one for each column or each row, whichever are more. Where two are
// equally near, the one with the greater coordinate wins. A line therefore has
// the same cells in both directions and wherever it is moved to. It is exact
// for any two cells, however far apart.
func Line(from, to Coord) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		tread, riser, stairs := flight(from, to)
		for c := from; yield(c) && c != to; {
			if stairs.Rise() {
				c = c.Add(riser)
			} else {
				c = c.Add(tread)
			}
		}
	}
}

// flight returns the straight and the diagonal step that lead from one cell to
// another, and the order to take them in.
func flight(from, to Coord) (tread, riser Coord, stairs tiling.Stairs) {
	x, y := tiling.Gap(from.X, to.X), tiling.Gap(from.Y, to.Y)
	riser = Coord{cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y)}
	if x >= y {
		return Coord{X: riser.X}, riser, tiling.NewStairs(x-y, y, riser.Y > 0)
	}
	return Coord{Y: riser.Y}, riser, tiling.NewStairs(y-x, x, riser.X > 0)
}
