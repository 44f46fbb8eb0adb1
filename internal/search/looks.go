package search

import (
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// polish replaces the route just found with the one of the same cost that looks best.
func (s *Searcher) polish(from int, cost int64) {
	r := &s.Route
	if s.FewestBends {
		if trail := s.Trail(); len(trail) > 2 {
			s.unbend(from, int(trail[len(trail)-1]), cost)
		}
		return
	}
	if s.Shape.Dirs == 0 || s.Kernel <= Line || s.Kernel <= JumpPoints && !s.Straightest {
		return // the optimistic kernels come after the line
	}
	trail := s.Trail()
	to := int(trail[len(trail)-1])
	if !s.oneFloor(from, to) {
		return
	}
	if got, ok := s.line(&s.paths.spare, from, to, cost); ok && got == cost && (s.Least > 0 || len(s.paths.spare) <= len(trail)) {
		r.Trail, r.Strides, s.paths.spare = s.paths.spare, r.Strides[:0], r.Trail
	} else if s.Straightest {
		s.straighten(from, to, cost)
	}
}

// line follows the straight line between two cells of a grid into trail. It reports false
// if it is not legal, or costs more than both limit and what it would on the cheapest ground.
func (s *Searcher) line(trail *[]int32, from, to int, limit int64) (cost int64, ok bool) {
	// The line mixes two neighbouring directions: n of the second in every total.
	steps, want := s.Shape.Kind.Steps(), s.Gap(from, to)
	first, second := len(steps)-1, 0
	for costs.Cross(steps[first], want) < 0 || costs.Cross(want, steps[second]) <= 0 {
		first, second = second, second+1
	}
	n := costs.Cross(steps[first], want)
	total := n + costs.Cross(want, steps[second])
	if s.Shape.Kind == topo.Diagonal {
		n, total = n/2, total/2
	}
	cost = s.Least * ((total-n)*s.Weights[first&7] + n*s.Weights[second&7])
	// Where a direction always adds the same to an index, the next cell need not wait for this one to load.
	shape, a, b := s.Shape, steps[first], steps[second]
	regular, deltas := !shape.IsHex() && !shape.Wraps(), [2]int{shape.Index(a.X, a.Y), shape.Index(b.X, b.Y)}
	cells, spare, priced := slices.Grow((*trail)[:0], int(total)+1)[:total+1], max(limit-cost, 0), s.Least != s.Most
	*trail, cells[0] = cells, int32(from)
	for k, owed := 1, total/2; k < len(cells); k++ {
		d, delta, c := first, deltas[0], s.Cells.At(from)
		if owed += n; owed >= total {
			d, delta, owed = second, deltas[1], owed-total
		}
		if c.Open[costs.Forward]>>(d&7)&1 == 0 {
			*trail = cells[:0]
			return 0, false
		}
		if from += delta; !regular {
			from += int(s.Deltas(c)[d&7]) - delta
		}
		if cells[k] = int32(from); priced {
			more := s.Ticks(from, d) - s.Least*s.Weights[d&7]
			if cost, spare = cost+more, spare-more; spare < 0 {
				break
			}
		}
	}
	if ok = from == to && spare >= 0; ok && s.needs.BindSteps() {
		return s.price(cells, cost+spare)
	}
	return cost, ok
}

// straighten replaces the route with the one of the same cost whose cells lie nearest, in
// sum, to the straight line between its ends. It labels every cell of every such route,
// and then searches just the steps between those.
func (s *Searcher) straighten(from, to int, cost int64) {
	kernel := s.Kernel
	s.paths.goals = append(s.paths.goals[:0], int32(to))
	s.backward(from, s.paths.goals, cost)
	s.Kernel = kernel
	s.searchTight(tight{&s.main.distances, from, s.Gap(from, to), true})
}

// searchTight makes the route the best, by t's prices, of the cheapest ones. It reports false if the labels lead to no goal.
func (s *Searcher) searchTight(t tight) bool {
	s.paths.tight = t
	s.general.Start(&s.Mover, astar.Query{Budget: costs.Unlimited, Reprice: &s.paths.tight})
	s.general.Seed(queue.Stop{Cell: int32(t.from), Parent: costs.None})
	for at := s.general.Next(costs.Unlimited); at != nil; at = s.general.Next(costs.Unlimited) {
		if _, ok := t.distances.Value(int(at.Cell)); ok {
			s.Route.clear()
			s.Route.Trail, _ = s.general.Log.Forth(s.Route.Trail, len(s.general.Log)-1)
			return true
		}
	}
	return false
}

// tight closes the steps that lie on no cheapest route. It prices the rest at 1, or by how far from a straight line they end.
type tight struct {
	distances *field.Distances
	from      int
	line      image.Point
	straight  bool
}

// Reprice implements astar.Repricer.
func (t *tight) Reprice(st costs.Step) (int64, bool) {
	before, _ := t.distances.Cost(st.From)
	if after, ok := t.distances.Label(st.To); !ok || before != st.Cost+after {
		return 0, false
	}
	if !t.straight {
		return 1, true
	}
	off := costs.Cross(t.line, t.distances.Mover.Gap(t.from, st.To))
	return max(off, -off), true
}
