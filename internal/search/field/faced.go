package field

import (
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/sparse"
)

// faced holds the routes of a mover with a heading, as the log of a layered search. The
// field's labels, which know nothing of headings, then serve only for fleeing.
type faced struct {
	on    bool
	way   costs.Way
	log   queue.Log
	index sparse.Array[int32] // by cell: 1 + the place of the stop that answers for it
	// For a large unit that may start overlapped: by cell, then heading, 1 + the place of the stop that goes on from there.
	onward   sparse.Array[int32]
	steering rules.Steering
	final    int64 // costs past this are not to be believed
}

// build reports whether a limit left any route out.
func (f *faced) build(s *astar.Search, m *rules.Mover, goals Goals, limit int64) (cut bool) {
	f.on, f.way, f.steering = true, goals.Way, m.Steering
	f.index.Reset()
	f.onward.Reset()
	overlaps := f.way == costs.Backward && m.MayOverlap()
	value := func(i int) int64 {
		if goals.Values == nil {
			return 0
		}
		return goals.Values.Get(i)
	}
	s.Start(m, astar.Query{Way: f.way, Budget: limit, Layered: true})
	for x, y := range goals.Cells.All() {
		if i := m.Shape.Index(x, y); f.way == costs.Forward || m.MayEnd(i) {
			s.SeedMove(i, value(i))
		}
	}
	for int64(len(s.Log)) < m.MaxWork && s.Next(costs.Unlimited) != nil {
		at := &s.Log[len(s.Log)-1]
		if overlaps && !at.Halted {
			*f.onward.Edit(int(at.Cell)*rules.MaxHeadings + int(at.Heading)) = int32(len(s.Log))
		}
		if f.index.Get(int(at.Cell)) == 0 && s.Completes(at) {
			*f.index.Edit(int(at.Cell)) = int32(len(s.Log))
		}
	}
	if f.final = limit; s.More() {
		f.final = s.Log[len(s.Log)-1].Cost
	}
	cut, f.log = s.More() || s.Cut(), append(f.log[:0], s.Log...)
	for x, y := range goals.Cells.All() { // one that no move may end on counts for a mover that is there, and goes no farther
		i := m.Shape.Index(x, y)
		if f.way == costs.Forward || m.MayEnd(i) || f.index.Get(i) != 0 && m.Open(i) && m.Admits(x, y) {
			continue
		}
		if stay, ok := s.Stay(i, value(i)); ok && stay.Cost <= limit {
			f.log = append(f.log, stay)
			*f.index.Edit(i) = int32(len(f.log))
		}
	}
	return cut
}

func (f *faced) find(i int) int { return int(f.index.Get(i)) - 1 }

// from returns the place of the stop of a mover that has come to cell i in some heading, or None.
func (f *faced) from(i int, h rules.Heading) int {
	return int(f.onward.Get(i*rules.MaxHeadings+int(h))) - 1
}

func (f *faced) cost(i int) (int64, bool) {
	if k := f.find(i); k != costs.None {
		return f.log[k].Cost, true
	}
	return 0, false
}

func (f *faced) next(i int) int {
	if k := f.find(i); k != costs.None {
		return f.log.Next(k)
	}
	return costs.None
}

func (f *faced) goal(i int) int {
	k := f.find(i)
	if k == costs.None {
		return costs.None
	}
	for f.log[k].Parent >= 0 {
		k = int(f.log[k].Parent)
	}
	return int(f.log[k].Cell)
}

func (f *faced) territory(goal int, visit func(i int)) {
	belongs := make([]bool, len(f.log))
	for k, at := range f.log {
		belongs[k] = at.Parent < 0 && int(at.Cell) == goal || at.Parent >= 0 && belongs[at.Parent]
		if belongs[k] && f.find(int(at.Cell)) == k {
			visit(int(at.Cell))
		}
	}
}

// Walk is Trail, which also appends the mover's headings if it has any.
func (f *Field) Walk(trail []int32, headings []rules.Heading, i int, cost int64) ([]int32, []rules.Heading) {
	switch {
	case f.logged(i):
		return astar.Walk(trail, headings, f.faced.log, f.faced.find(i), f.faced.way)
	case f.faced.on:
		r, _ := f.leave(i)
		return append(trail, r.trail...), append(headings, r.headings...)
	}
	return f.Trail(trail, i, cost), headings
}

// logged reports whether the route from cell i is in the log of a mover with a heading.
func (f *Field) logged(i int) bool { return f.faced.on && (f.plain(i) || f.endsAtOnce(i)) }
