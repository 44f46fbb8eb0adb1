package regions

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/sparse"
)

// exits lists the pairs of regions that a one-way step leads between. The first query after a change works them out.
type exits struct {
	once  sync.Once
	pairs [][2]int32
}

// markOneWay notes whether a cell whose steps have changed has one out with none back.
func (t *Table) markOneWay(i, slots int, oneWay bool) {
	if t.exits == nil && oneWay {
		t.oneWay.Reset((slots + 63) >> 6)
		t.exits = new(exits)
	}
	if t.exits == nil {
		return
	}
	if bit := uint64(1) << (i & 63); oneWay {
		*t.oneWay.Edit(i >> 6) |= bit
	} else if *t.oneWay.At(i >> 6)&bit != 0 {
		*t.oneWay.Edit(i >> 6) &^= bit
	}
}

// exitsOf returns the pairs that start in region n.
func (t *Table) exitsOf(p *costs.Prices, n int32) [][2]int32 {
	e := t.exits
	e.once.Do(func() {
		var steps []costs.Step
		for w := range t.oneWay.Cap() {
			for word := *t.oneWay.At(w); word != 0; word &= word - 1 {
				i := w<<6 + bits.TrailingZeros64(word)
				steps = p.Steps(steps[:0], i, costs.Forward, p.Connecting())
				for _, s := range steps {
					if from, to := t.number(i), t.number(s.To); from != to {
						e.pairs = append(e.pairs, [2]int32{from, to})
					}
				}
			}
		}
		slices.SortFunc(e.pairs, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
		e.pairs = slices.Compact(e.pairs)
	})
	find := func(n int32) int {
		k, _ := slices.BinarySearchFunc(e.pairs, n, func(pair [2]int32, n int32) int { return cmp.Compare(pair[0], n) })
		return k
	}
	return e.pairs[find(n):find(n+1)]
}

// Plainly reports whether some route leads from one cell to another, if that can be told at a glance.
func (t *Table) Plainly(from, to int) (reachable, sure bool) {
	a, b := t.pieces.number(int32(from)), t.pieces.number(int32(to))
	a, b = t.regions.number(a), t.regions.number(b)
	return a == b && b != 0, b == 0 || a == b || a != 0 && t.exits == nil
}

// A Reach is the regions that a move from some cell can end in. The zero value is ready for From.
type Reach struct {
	table   *Table
	prices  *costs.Prices
	start   int
	home    int32
	limit   int
	regions []int32 // empty until they are needed
	seen    sparse.Array[bool]
	steps   []costs.Step
}

// From aims r at a cell. If that leads to more regions than limit, r holds them all.
func (r *Reach) From(t *Table, p *costs.Prices, start, limit int) {
	r.table, r.prices, r.start, r.home, r.limit, r.regions = t, p, start, t.number(start), limit, r.regions[:0]
}

// Has reports whether some steps lead to cell i.
func (r *Reach) Has(i int) bool {
	if reachable, sure := r.table.Plainly(r.start, i); sure {
		return reachable
	}
	if len(r.regions) == 0 {
		r.explore()
	}
	return len(r.regions) > r.limit || r.seen.Get(int(r.table.number(i)))
}

// Append appends those of the cells first ≤ i < end that some steps lead to, and the start. It asks once for each run of a piece.
func (r *Reach) Append(cells []int32, first, end int) []int32 {
	for i := first; i < end; {
		run := i + r.table.pieces.run(int32(i), end-i)
		if r.Has(i) {
			for ; i < run; i++ {
				cells = append(cells, int32(i))
			}
		} else if i <= r.start && r.start < run {
			cells = append(cells, int32(r.start))
		}
		i = run
	}
	return cells
}

func (r *Reach) explore() {
	t, p := r.table, r.prices
	r.seen.Reset()
	add := func(n int32) {
		if seen := r.seen.Edit(int(n)); !*seen {
			*seen, r.regions = true, append(r.regions, n)
		}
	}
	if add(r.home); r.home == 0 { // a move may start in a wall
		r.steps = p.Steps(r.steps[:0], r.start, costs.Forward, p.Connecting())
		for _, s := range r.steps {
			add(t.number(s.To))
		}
	}
	for k := 0; t.exits != nil && k < len(r.regions) && len(r.regions) <= r.limit; k++ {
		for _, pair := range t.exitsOf(p, r.regions[k]) {
			add(pair[1])
		}
	}
}
