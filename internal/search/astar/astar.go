// Package astar is the general search, which supports every board and rule: A* (Hart,
// Nilsson and Raphael, 1968), or without a guide Dijkstra's, over Dial's buckets.
//
// Its time and memory follow the cells that it reaches. Where steps may cost nothing,
// it takes the fewest steps among equal costs, so that no route wanders.
package astar

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Query describes a search.
type Query struct {
	Way     costs.Way
	Guide   *guide.Guide // or nil
	Budget  int64        // no route may cost more
	Reprice Repricer     // or nil
	// Labels, if not nil, is where the costs go, on top of those that it holds. Then
	// there is no log, and a backward search takes no step that halts.
	Labels *Labels

	Estimate guide.Estimator // in place of Guide, or nil

	// Layered searches the mover's whole state, and keeps a log. The rest is only for such a search.
	Layered bool
	// LastPoint is that of a rules.Budget. Backward, it is all that the last step which costs anything is charged.
	LastPoint int64
}

// A Repricer makes a search count something other than cost, or closes legal steps.
type Repricer interface {
	Reprice(s costs.Step) (cost int64, ok bool)
}

// A Search is the working memory of queries, one at a time. The zero value is ready.
type Search struct {
	Log queue.Log // the cells settled so far, in order

	query   Query
	mover   *rules.Mover
	judged  bool // the rules bear on steps
	labels  Labels
	queue   queue.Dial[queue.Stop]
	free    bool
	ties    queue.Heap[queue.Stop] // where steps may be free: the current bucket, by steps
	last    queue.Stop             // the cell settled last
	due     bool                   // its steps are yet to be taken
	steps   []costs.Step
	refused []int32 // the cells that were over the budget when they had no label
}

// Start begins a search with no seeds.
func (s *Search) Start(m *rules.Mover, q Query) {
	s.mover, s.query, s.Log, s.refused = m, q, s.Log[:0], s.refused[:0]
	s.judged, s.free = m.Needs().BindSteps() || q.Reprice != nil, m.Free()
	if q.Labels == nil {
		s.query.Labels = &s.labels
		s.labels.Reset(m, q.Way)
	}
	if q.Layered {
		s.labels.layer(m)
		s.free = s.free || m.FewestBends // bends break ties as steps do
	}
	s.Resume()
}

// Resume empties the queue for new seeds, and keeps the labels and the log.
func (s *Search) Resume() {
	// The ring covers the rise in key over one step, unless that is so much that a heap is better.
	ring, rise := 64, (s.mover.Most+s.mover.Least)*s.mover.Diagonal
	if rise >= 64 && rise < min(1<<15, 4*int64(s.mover.Shape.Slots())) {
		ring = 1 << bits.Len64(uint64(rise))
	}
	s.queue.Reset(ring, 0)
	s.ties.Reset()
	s.due = false
}

// Seed starts the search at a cell, whatever was known of it. Its parent must be negative.
func (s *Search) Seed(at queue.Stop) {
	*s.query.Labels.edit(int(at.Cell), at.Halted) = 0
	s.Offer(at)
}

// Offer is Seed, unless a cheaper route to the cell is known.
func (s *Search) Offer(at queue.Stop) {
	label, offer := s.query.Labels.edit(s.query.Labels.state(&at), at.Halted), unsettled(at.Cost)
	if offer > *label || offer == *label && s.free {
		s.accept(label, at)
	}
}

func (s *Search) accept(label *label, at queue.Stop) {
	key := at.Cost
	if key > s.query.Budget {
		if *label == 0 {
			s.refused = append(s.refused, int32(s.query.Labels.state(&at)))
		}
		return
	}
	if *label = unsettled(at.Cost); s.query.Guide != nil {
		key += s.query.Guide.Estimate(int(at.Cell))
	} else if s.query.Estimate != nil {
		key += s.query.Estimate.Estimate(int(at.Cell))
	}
	*s.queue.Push(key) = at
}

// Least returns no more than the key of any cell that is yet to be settled: its cost plus
// its estimate. It is queue.Never if there is none.
func (s *Search) Least() int64 {
	if s.expand(); s.ties.Len() > 0 {
		return s.queue.Key()
	}
	return s.queue.Least()
}

// Next settles the cell with the least key, unless that is past last, and logs it. The
// result is nil if there is none, and is good until the next call.
func (s *Search) Next(last int64) *queue.Stop {
	s.expand()
	for s.queue.Key() <= last {
		at := s.queue.Pop()
		switch {
		case at != nil && s.free:
			s.ties.Push(int64(at.Steps), *at)
			continue
		case at != nil:
			s.last = *at
		case s.ties.Len() > 0:
			_, s.last = s.ties.Pop()
		case s.queue.Advance(last):
			continue
		default:
			return nil
		}
		if label := s.query.Labels.edit(s.query.Labels.state(&s.last), s.last.Halted); *label == unsettled(s.last.Cost) {
			if *label, s.due = *label|settled, !s.last.Halted || s.query.Way == costs.Backward; s.logs() {
				s.Log = append(s.Log, s.last)
			}
			return &s.last
		}
	}
	return nil
}

func (s *Search) logs() bool { return s.query.Labels == &s.labels }

// Cut reports whether the budget has kept the search from any cell.
func (s *Search) Cut() bool {
	return slices.ContainsFunc(s.refused, func(i int32) bool {
		return s.query.Labels.get(int(i), false) == 0 && (!s.query.Layered || s.labels.get(int(i), true) == 0)
	})
}

// More reports whether any cell is left to settle. That ends the search.
func (s *Search) More() bool {
	log := s.Log
	more := s.Next(costs.Unlimited) != nil
	s.Log = s.Log[:len(log)]
	return more
}

// expand takes the steps of the cell settled last.
func (s *Search) expand() {
	if !s.due {
		return
	}
	if s.due = false; s.query.Layered {
		s.expandLayers()
		return
	}
	m, i, way := s.mover, int(s.last.Cell), s.query.Way
	next := queue.Stop{Parent: int32(len(s.Log) - 1), Steps: s.last.Steps + 1}
	c, dirs := m.Cells.At(i), uint8(costs.AllDirs)
	if !s.judged && !m.Stepwise { // the commonest case, without building steps
		// Whether a step improves a label is a coin toss, so they are sifted without a branch.
		var offers [8]int64
		labels, deltas, entry, tie, worth := &s.query.Labels.costs, m.Deltas(c), c.Entry, uint64(topo.Bit(s.free)), 0
		for open := c.Open[way&1]; open != 0; open &= open - 1 {
			d := bits.TrailingZeros8(open) & 7
			j := i + int(deltas[d])
			if way == costs.Forward {
				entry = m.Cells.At(j).Entry
			}
			label := labels.Peek(j)
			if label == nil {
				label = labels.Edit(j)
			}
			offers[d] = s.last.Cost + int64(entry)*m.Weights[d]
			worth |= topo.Bit(unsettled(offers[d])+tie > *label) << d
		}
		for ; worth != 0; worth &= worth - 1 {
			d := bits.TrailingZeros(uint(worth)) & 7
			next.Cell, next.Cost = s.last.Cell+deltas[d], offers[d]
			if label := labels.Peek(int(next.Cell)); label != nil && unsettled(next.Cost) > *label {
				s.accept(label, next)
			} else {
				s.Offer(next)
			}
		}
		if dirs = 0; !c.Linked {
			return
		}
	}
	s.steps = m.Steps(s.steps[:0], i, way, dirs)
	for _, st := range s.steps {
		if next.Cell, next.Halted = int32(st.Other(i)), false; s.judged {
			var ok bool
			if st.Cost, next.Halted, ok = s.price(st, int(next.Cell)); !ok {
				continue
			}
		}
		next.Cost = s.last.Cost + st.Cost
		s.Offer(next)
	}
}

// price puts a step to the judge, unless it cannot improve on what is known of the next cell.
func (s *Search) price(st costs.Step, next int) (cost int64, halts, ok bool) {
	if s.query.Reprice == nil && s.query.Labels.get(next, false) > unsettled(s.last.Cost+st.Cost) {
		return 0, false, false
	}
	cost, v := s.mover.Judge(st)
	if halts = v == rules.Halting; halts && s.query.Way == costs.Backward {
		// Against the steps, one that halts must lead into the cell where the search began.
		if halts = false; !s.logs() || s.last.Parent >= 0 {
			return 0, false, false
		}
	}
	if ok = v != rules.Refused; ok && s.query.Reprice != nil {
		st.Cost = cost
		cost, ok = s.query.Reprice.Reprice(st)
	}
	return cost, halts, ok
}

// Size returns about how many bytes the search keeps.
func (s *Search) Size() int { return 24*cap(s.Log) + 8*s.labels.costs.Cap() }
