package tiles

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
)

// Where ground is free, a label does not tell which way is shorter. So a second search
// counts steps: it takes only those that the labels of the first account for, at 1 each.

// tighten gives a tile the words for that search.
func (s *Search) tighten(st *state) {
	labels, words, first := s.Costs.read(int(st.tile)), st.words, len(s.folded)
	for range s.Table.planes {
		s.folded = append(s.folded, plane{})
	}
	for p := range s.Table.planes {
		st.words[p&3] = &s.folded[first+p]
	}
	for n := range s.kernel.moves {
		m := &s.kernel.moves[n]
		m.tighten(st.words[m.plane&3], words[m.plane&3], labels)
	}
}

// tighten gives the move a cost of 1 in counts, and closes it wherever it is closed in words or the labels do not account for it.
func (m *move) tighten(counts, words, labels *plane) {
	cost, weight, one, closed := uint32(MaxCost)<<(m.cost&31), uint64(m.weight)<<(16-m.cost&16), uint32(1)<<(m.cost&31), uint32(1)<<(m.closed&31)
	from, to := uint8(-m.entered), uint8(m.delta-m.entered)
	for at, word := range words {
		slack := labels[uint8(at)+from] + uint32(uint64(word&cost)*weight>>16) - labels[uint8(at)+to]
		counts[at] |= (word|uint32(-uint64(slack)>>32))&closed | one
	}
}

// across returns what a portal or stair that costs some ticks adds to a label, if the search takes it.
func (s *Search) across(step costs.Step, ticks int64) (int64, bool) {
	if s.Costs == nil {
		return ticks, true
	}
	known, _ := s.Costs.Cost(s.mover.Shape.XY(step.End(s.Way)))
	next, ok := s.Costs.Cost(s.mover.Shape.XY(step.End(s.Way.Reverse())))
	return 1, ok && known+ticks == next
}
