package search

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A Leg is one turn's move.
type Leg struct {
	Trail []int32
	Cost  int64
}

// Turns plans a route in the fewest turns, and then with the most left in the last.
//
// Each turn is one bounded search, from all the cells where the turn before could
// first end. Labels carry over, so a cell that can only be crossed is searched again
// just when a later turn reaches it with more to spend.
func (s *Searcher) Turns(from, to int, left, allowance int64) (status Status, legs []Leg, rest int64) {
	if from != to && !s.Closest && !s.hopeful(from, to) {
		return Unreachable, nil, 0
	}
	enough := s.turnsAlongPath(from, to, left, allowance)
	s.begin(forward, from, Unlimited)
	s.aim(to, 0)
	guided := s.guide.kind
	s.guide.kind = unguided // the guide only says which stops are too far from the goal to go on from
	s.logging, s.budget = true, max(left, allowance)
	s.seed(int32(from), int32(from), s.budget-left, none)
	remains := func(k int) int64 {
		if s.log[k].Halted {
			return 0
		}
		return s.budget - s.log[k].Cost
	}
	ruler := &s.path.nearest.ruler
	ruler.cells = append(ruler.cells[:0], int32(to))
	ruler.aim(s.layout)

	const atGoal = -1
	var stood plane.Plane // the cells where a turn has ended
	best, bestRank, tired := 0, [...]int64{Unlimited, 0, 0, 0}, false
	for turn, first := int64(0), 0; first == 0 || s.queue.waiting(); turn++ {
		s.run()
		tired = s.tired()
		s.queue.reset(s.table.ring(), 0)
		for k := first; k < len(s.log); k++ {
			i := s.log[k].Cell
			if k > 0 && !s.mayStop(int(i)) {
				continue
			}
			// The goal first, then the nearest to it, the earliest, and the one with most left.
			rank := [...]int64{atGoal, turn, -remains(k), int64(i)}
			if int(i) != to {
				rank[0] = int64(ruler.measure(int(i), far))
			}
			if slices.Compare(rank[:], bestRank[:]) < 0 {
				best, bestRank = k, rank
			}
			if x, y := s.Shape.XY(int(i)); !stood.Has(x, y) {
				stood.Insert(x, y, s.Shape.Window())
				if allowance == 0 || (s.estimateBy(guided, int(i))+allowance-1)/allowance < enough-turn {
					s.seed(i, i, s.budget-allowance, acrossTurns(int32(k)))
				}
			}
		}
		if first = len(s.log); bestRank[0] == atGoal || s.work == 0 {
			tired = tired || s.queue.waiting()
			break
		}
	}
	switch {
	case bestRank[0] == atGoal:
		status = Reached
	case tired:
		status = GaveUp
	case s.Closest:
		status = Closest
	default:
		s.table.chartIslands(s.MaxWork - s.work)
		return Unreachable, nil, 0
	}
	return status, s.legs(best), remains(best)
}

// turnsAlongPath returns the turns that a cheapest path takes, which is no fewer than
// the fewest, or Unlimited if it cannot be split into turns.
func (s *Searcher) turnsAlongPath(from, to int, left, allowance int64) (turns int64) {
	if s.limited() {
		return Unlimited
	}
	if status, _ := s.exact(from, to); status != Reached {
		return Unlimited
	}
	trail := s.spelledOut()
	for ; turns == 0 || len(trail) > 1; turns, left = turns+1, allowance {
		n, _, _ := s.Check(trail, left)
		if n == 1 && turns > 0 {
			return Unlimited
		}
		trail = trail[n-1:]
	}
	return turns
}

// acrossTurns turns the place where a turn ended into the parent of the stop that
// starts the next, which must be negative, and back. It leaves none alone.
func acrossTurns(k int32) int32 { return -2 - k }

// legs splits the route of log[k] by turns.
func (s *Searcher) legs(k int) (legs []Leg) {
	for k >= 0 {
		leg := Leg{Cost: s.log[k].Cost}
		for ; ; k = int(s.log[k].Parent) {
			if leg.Trail = append(leg.Trail, s.log[k].Cell); s.log[k].Parent < 0 {
				break
			}
		}
		leg.Cost -= s.log[k].Cost
		slices.Reverse(leg.Trail)
		legs, k = append(legs, leg), int(acrossTurns(s.log[k].Parent))
	}
	slices.Reverse(legs)
	return legs
}
