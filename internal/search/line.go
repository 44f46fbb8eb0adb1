package search

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/topo"
)

func cross(a, b image.Point) int64 { return int64(a.X)*int64(b.Y) - int64(a.Y)*int64(b.X) }

// gap returns the lattice vector from one cell of a grid to the nearest copy of another.
func gap(s *topo.Shape, from, to int) image.Point {
	x0, y0 := s.XY(from)
	x1, y1 := s.XY(to)
	return image.Pt(s.Lattice(s.Nearest(x0, y0, x1, y1))).Sub(image.Pt(s.Lattice(x0, y0)))
}

// line follows the straight line between two cells of a grid into trail. It
// reports false if a step is closed or the line costs more than limit.
func (s *Searcher) line(trail []int32, from, to int, limit int64) (_ []int32, cost int64, ok bool) {
	// The line mixes two neighbouring directions: n of the second in every total.
	steps, want := s.Shape.Kind.Steps(), gap(s.Shape, from, to)
	first, second := len(steps)-1, 0
	for cross(steps[first], want) < 0 || cross(want, steps[second]) <= 0 {
		first, second = second, second+1
	}
	n := cross(steps[first], want)
	total := n + cross(want, steps[second])
	if s.Shape.Kind == topo.Diagonal {
		n, total = n/2, total/2
	}
	trail = append(trail[:0], int32(from))
	for left, owed := total, total/2; left > 0; left-- {
		d, c := first, &s.cells[from]
		if owed += n; owed >= total {
			d, owed = second, owed-total
		}
		if c.open[forward]>>(d&7)&1 == 0 {
			return trail, 0, false
		}
		from += int(s.deltas[c.class%classes][d&7])
		trail = append(trail, int32(from))
	}
	cost, why := s.table.least*((total-n)*s.headings[first&7].weight+n*s.headings[second&7].weight), Legal
	if !s.table.uniform() || s.bindSteps() {
		_, cost, why = s.Check(trail, limit)
	}
	return trail, cost, why == Legal && from == to && cost <= limit
}

// straighten replaces the trail with the route of the same cost whose cells lie
// nearest, in sum, to the straight line between its ends.
func (s *Searcher) straighten(from, to int, cost int64) {
	// Price every cell that may lie on such a route, then search back over the tight steps.
	slot := s.begin(forward, from, Unlimited)
	s.aim(to, 0)
	s.budget, s.last, s.work = cost, cost, Unlimited
	s.seed(slot, int32(from), 0, none)
	s.run()

	if s.path.second == nil {
		s.path.second = new(Searcher)
	}
	back := s.path.second
	*back.Use(s.table) = s.Rules
	s.path.tight = tight{s, from, to, cost, gap(s.Shape, from, to)}
	slot = back.begin(backward, to, Unlimited)
	back.repriceWith(&s.path.tight)
	back.budget, back.work = Unlimited, Unlimited
	back.seed(slot, int32(to), 0, none)
	if !s.Open(from) { // a backward search never reaches a closed cell, so take its first step by hand
		back.run()
		s.path.Trail = back.follow(append(s.path.Trail[:0], int32(from)), s.path.tight.bestFirst(back))
		return
	}
	back.goal = int32(from)
	s.path.Trail = back.follow(s.path.Trail[:0], back.run())
}

// tight closes the steps that lie on no cheapest route, and prices the rest by
// how far from the straight line they end.
type tight struct {
	costs    *Searcher
	from, to int
	total    int64
	line     image.Point
}

func (t *tight) reprice(st step) (int64, bool) {
	before, ok := t.costs.costAt(int32(st.from), st.from)
	after, _ := t.costs.costAt(int32(st.to), st.to)
	if st.to == t.to {
		after = t.total
	}
	off := cross(t.line, gap(t.costs.Shape, t.from, st.to))
	return max(off, -off), ok && before+st.cost == after
}

func (t *tight) bestFirst(back *Searcher) int32 {
	best, least := none, int64(Unlimited)
	back.legal(t.from, forward, func(st step, halts bool) {
		rest, reached := back.costAt(int32(st.to), st.to)
		if off, ok := t.reprice(st); ok && reached && (!halts || st.to == t.to) && off+rest < least {
			best, least = st.to, off+rest
		}
	})
	return int32(best)
}
