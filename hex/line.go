package hex

import (
	"cmp"
	"iter"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// Line yields the from.Distance(to) + 1 cells nearest to the segment between
// two centres, both ends included. Where the segment runs along a side, the
// cell with the greater R wins, then the one with the greater Q. A line
// therefore has the same cells in both directions and wherever it is moved to.
// It is exact for any two cells, however far apart.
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

// flight returns the two steps that lead from one cell to another, and the
// order to take them in.
func flight(from, to Coord) (tread, riser Coord, stairs tiling.Stairs) {
	q, r := tiling.Gap(from.Q, to.Q), tiling.Gap(from.R, to.R)
	alongQ, alongR := Coord{Q: cmp.Compare(to.Q, from.Q)}, Coord{R: cmp.Compare(to.R, from.R)}
	south, east := alongR.R > 0, alongQ.Q > 0
	switch {
	case alongQ.Q == alongR.R:
		return alongQ, alongR, tiling.NewStairs(q, r, south)
	case q >= r:
		return alongQ, alongQ.Add(alongR), tiling.NewStairs(q-r, r, south)
	default:
		return alongR, alongQ.Add(alongR), tiling.NewStairs(r-q, q, east)
	}
}
