package gen

import (
	"fmt"
	"math/rand/v2"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/peek"
)

// Scatter returns n different cells of a set, on any board. Every choice of cells,
// and every order, is equally likely.
func Scatter[C comparable](over *board.Set[C], src rand.Source, n int) ([]C, error) {
	return ScatterApart(over, src, n, 1)
}

// ScatterApart is [Scatter] with no cell nearer than distance to an earlier one, by
// [board.Board.Distance]. Each is drawn evenly from the cells still allowed. It is an
// error if those run out, even where careful packing would have fitted more.
func ScatterApart[C comparable](over *board.Set[C], src rand.Source, n, distance int) ([]C, error) {
	switch size := over.Len(); {
	case n < 0 || n > size:
		return nil, fmt.Errorf("gen: the number of objects, %d, is not from 0 to the set's %d cells", n, size)
	case distance < 0:
		return nil, fmt.Errorf("gen: distance %d is negative", distance)
	}
	b, free := over.Board(), bitsOf(over)
	cells, u, misses := make([]C, 0, n), newUrn(free), 0
	for len(cells) < n {
		if u.cells == 0 {
			return nil, fmt.Errorf("gen: found room for only %d of %d objects %d apart", len(cells), n, distance)
		}
		x, y := u.draw(src)
		if !free.Has(x, y) {
			// Refill once the misses have cost as much as that will.
			if misses++; misses >= len(u.words) {
				u.refill(free)
				misses = 0
			}
			continue
		}
		c := peek.Board(b).Coord(x, y)
		cells = append(cells, c)
		free.Remove(x, y)
		if distance > 1 {
			free.AndNot(peek.Set(b.Within(c, distance-1)).Bits())
		}
	}
	return cells, nil
}
