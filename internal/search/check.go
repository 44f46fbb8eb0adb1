package search

// A Reason is route.Reason.
type Reason uint8

// Why a route is not legal.
const (
	BadQuery Reason = iota
	Legal
	OffBoard
	NotAdjacent
	Forbidden
	Halted
	OverBudget
	CannotStop
)

// Check prices a route, in which a cell off the board is negative. It returns the
// length and cost of the longest start of it that is a legal move.
func (s *Searcher) Check(trail []int32, budget int64) (n int, cost int64, why Reason) {
	if len(trail) == 0 || trail[0] < 0 {
		return 0, 0, OffBoard
	}
	n = 1
	total, last := int64(0), allowed
	for k := 1; k < len(trail); k++ {
		from, to := int(trail[k-1]), int(trail[k])
		if to < 0 {
			return n, cost, OffBoard
		}
		st, v := s.between(from, to)
		switch total += st.cost; {
		case v == forbidden && !s.adjacent(from, to):
			return n, cost, NotAdjacent
		case last == halting:
			return n, cost, Halted
		case v == forbidden:
			return n, cost, Forbidden
		case total > budget:
			return n, cost, OverBudget
		}
		if last = v; s.mayStop(to) {
			n, cost = k+1, total
		}
	}
	if n < len(trail) {
		return n, cost, CannotStop
	}
	return n, cost, Legal
}

func (t *prices) adjacent(from, to int) bool {
	_, linked := t.links[forward].Find(from, to)
	return linked || t.directions(from, to) != 0
}
