package search

import (
	"math/bits"
	"slices"
)

// islands numbers the parts of a board that no step joins, so that a goal on
// another island is refused without a search. They are worked out once searches
// have failed. Closing a cell may split an island unnoticed, which is safe.
type islands struct {
	of    []int32
	loose bool // something has closed since
}

func (is *islands) clone() *islands {
	if is == nil {
		return nil
	}
	return &islands{slices.Clone(is.of), is.loose}
}

// mayReach reports whether a route from one cell to another is not ruled out.
func (t *Table) mayReach(from, to int) bool {
	is := t.islands.Load()
	if is == nil || is.of[from] == is.of[to] {
		return true
	}
	// A start that cannot be entered is an island of its own, beside others.
	beside := false
	t.steps(from, forward, func(s step) { beside = beside || is.of[s.to] == is.of[to] })
	return beside
}

// chartIslands follows a failed search that expanded the given number of cells. It
// waits until such searches have cost about as much as charting does.
func (t *Table) chartIslands(expanded int64) {
	const trifle = 64
	if is := t.islands.Load(); is != nil && !is.loose || expanded < trifle || t.wasted.Add(expanded) < int64(len(t.cells))/16 {
		return
	}
	t.wasted.Store(0)
	t.islands.Store(&islands{of: t.numberIslands()})
}

// numberIslands gives each cell the least index on its island.
func (t *Table) numberIslands() []int32 {
	of := make([]int32, len(t.cells))
	for i := range of {
		of[i] = int32(i)
	}
	root := func(i int32) int32 {
		for of[i] != i {
			of[i] = of[of[i]]
			i = of[i]
		}
		return i
	}
	join := func(i, j int) {
		a, b := root(int32(i)), root(int32(j))
		of[max(a, b)] = min(a, b)
	}
	// Steps out of a cell that none enters join nothing: only a start can take them.
	var entered []bool
	if t.Step != nil {
		entered = make([]bool, len(t.cells))
		for i := range t.cells {
			t.steps(i, forward, func(s step) { entered[s.to] = true })
		}
	}
	for i, c := range t.cells {
		if t.Step != nil || c.linked {
			if entered == nil && t.Open(i) || entered != nil && entered[i] {
				t.steps(i, forward, func(s step) { join(i, s.to) })
			}
			continue
		}
		for open := c.open[backward]; open != 0; open &= open - 1 {
			if j := t.neighbor(i, bits.TrailingZeros8(open)); (j < i || t.cells[j].linked) && of[j] != of[i] {
				join(i, j)
			}
		}
	}
	for i := range of { // a cell's parent comes before it
		of[i] = of[of[i]]
	}
	return of
}

// repairIslands follows the opening or closing of cell i, or of a step into it.
func (t *Table) repairIslands(i int, opened bool) {
	is := t.islands.Load()
	if is == nil {
		return
	}
	if !opened {
		is.loose = true
		return
	}
	// A cell that opens beside a single island joins it. Anything more starts afresh.
	island, joins := int32(none), t.Step != nil || t.outward != nil
	for w := range backward + 1 {
		t.steps(i, w, func(s step) {
			other := is.of[s.from+s.to-i]
			island, joins = other, joins || island != none && island != other
		})
	}
	if joins {
		t.islands.Store(nil)
	} else if island != none {
		is.of[i] = island
	}
}
