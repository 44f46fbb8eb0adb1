package field

import (
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A departure is the route of a large unit that starts where the rules' sets overlap it.
type departure struct {
	trail    []int32
	headings []rules.Heading // if it has any
	cost     int64
}

// leave finds one. The sets do not bind the unit on those cells, which the labels cannot know. So it
// searches from the start, and takes the labels' word for the rest of the way from each cell that it comes to.
func (f *Field) leave(start int) (r departure, ok bool) {
	m, final := f.mover, f.d.final
	if m.Own = new(plane.Plane); f.faced.on {
		m.Steering, final = f.faced.steering, min(final, f.faced.final)
	}
	m.Cover(m.Own, start)
	own := Distances{Mover: &m, Goals: f.d.Goals, final: final}
	// rest returns the cost from a stop on, and whether that is by stopping there.
	rest := func(at *queue.Stop) (cost int64, stops, ok bool) {
		value, stops := own.Value(int(at.Cell))
		stops = stops && m.Steering.Ends(at.Heading)
		if label, ok := f.onward(int(at.Cell), at.Heading); ok && !at.Halted && (!stops || label < value) {
			return label, false, true
		}
		return value, stops, stops
	}
	// Only the steps beside the start's own cells differ, and no less than this is left after the last of them.
	least := int64(costs.Unlimited)
	for _, i := range beside(&m) {
		for h := range m.Steering.Count() {
			if cost, _, ok := rest(&queue.Stop{Cell: i, Heading: h}); ok {
				least = min(least, cost)
			}
		}
	}
	var s astar.Search
	s.Start(&m, astar.Query{Budget: final, Layered: f.faced.on})
	s.SeedMove(start, 0)
	best, stopped := 0, false
	r.cost = final + 1
	for at := s.Next(costs.Unlimited); at != nil && least < r.cost-at.Cost; at = s.Next(costs.Unlimited) {
		if more, stops, found := rest(at); found && at.Cost+more < r.cost {
			best, r.cost, stopped, ok = len(s.Log)-1, at.Cost+more, stops, true
		}
	}
	if ok {
		f.trace(&r, s.Log[:best+1], stopped)
	}
	return r, ok
}

// beside returns the cells from which a mover covers one of its own, and those round them.
func beside(m *rules.Mover) (cells []int32) {
	for x, y := range m.Own.All() {
		for _, i := range m.Covering(nil, x, y) {
			cells = Around(cells, m.Prices, int(i))
		}
	}
	return cells
}

// onward returns the cost of the rest of a move that has come to cell i in some heading.
func (f *Field) onward(i int, h rules.Heading) (int64, bool) {
	if !f.faced.on {
		return f.d.Label(i)
	}
	if k := f.faced.from(i, h); k != costs.None {
		return f.faced.log[k].Cost, true
	}
	return 0, false
}

// trace lists the route of the last stop of a log, and then the field's from there unless it has stopped.
func (f *Field) trace(r *departure, log queue.Log, stopped bool) {
	at := log[len(log)-1]
	r.trail, r.headings = astar.Walk(nil, nil, log, len(log)-1, costs.Forward)
	switch n := len(r.trail) - 1; {
	case stopped:
	case f.faced.on:
		r.trail, r.headings = astar.Walk(r.trail[:n], r.headings[:n], f.faced.log, f.faced.from(int(at.Cell), at.Heading), costs.Backward)
	default:
		r.trail, _ = f.d.Trail(r.trail[:n], Place{Cell: int(at.Cell), Cost: r.cost - at.Cost})
	}
}
