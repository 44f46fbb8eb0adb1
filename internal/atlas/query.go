package atlas

import (
	"image"
	"math"
	"slices"
)

// A Search is the scratch of one query at a time, on any Index. The zero value
// is ready.
type Search struct {
	ends  [2]climb
	queue heap
	chain []uint32
}

// A meeting is the best route found: up from each end to a corner, and on from
// both corners by their labels to a hub, unless they are the same.
type meeting struct {
	cost    int64
	corners [2]uint32
	hub     uint32 // none if the route is direct
}

const unreachable = math.MaxInt64

// Span returns the cost between two cells on open ground.
func (x *Index) Span(from, to image.Point) int64 { return int64(x.span(from, to)) }

// Cost returns the cost of the best route between two different open cells.
func (x *Index) Cost(s *Search, from, to image.Point) (cost int64, ok bool) {
	if m := x.best(s, from, to); m.cost != unreachable {
		return m.cost, true
	}
	return 0, false
}

// Route appends the best route between two different open cells, if there is
// one, as points from the first cell to the last. Each is joined to the next by
// one or more steps in a single direction, or on different floors by a stair.
func (x *Index) Route(s *Search, corners []image.Point, from, to image.Point) (_ []image.Point, cost int64, ok bool) {
	m := x.best(s, from, to)
	switch {
	case m.cost == unreachable:
		return corners, 0, false
	case m.hub == none:
		return x.cross(append(corners, from), to), m.cost, true
	}
	corners = x.ascend(s, append(corners, from), &m, 0)
	hub := len(corners) - 1
	corners = x.ascend(s, append(corners[:hub], to), &m, 1)
	slices.Reverse(corners[hub:])
	return corners, m.cost, true
}

func (x *Index) best(s *Search, from, to image.Point) meeting {
	if !x.direct(from, to) {
		return x.meet(s, from, to)
	}
	direct := meeting{cost: x.Span(from, to), hub: none}
	if x.pitch > 0 { // stairs may be shorter still
		if m := x.meet(s, from, to); m.cost < direct.cost {
			return m
		}
	}
	return direct
}

func (x *Index) meet(s *Search, from, to image.Point) meeting {
	if len(x.blocks) == 0 {
		return x.meetByClimbing(s, from, to)
	}
	t, m := &s.ends[0].table, meeting{cost: unreachable}
	t.reset(x.numLabels())
	fromBlock, fromBit := x.blockOf(from)
	toBlock, toBit := x.blockOf(to)
	fromGates, toGates := x.gatesOf(fromBlock), x.gatesOf(toBlock)
	for i := range fromGates {
		if g := &fromGates[i]; g.cells&fromBit != 0 {
			t.merge(x.entries[g.start:g.end], g.corner, x.span(from, g.point()))
		}
	}
	for i := range toGates {
		if g := &toGates[i]; g.cells&toBit != 0 {
			m.improve(t, x.entries[g.start:g.end], 1, uint32(g.corner), x.span(to, g.point()))
		}
	}
	return m
}

// improve tries the hubs that one end's table shares with the label of a
// corner, which the other end reaches at the given cost.
func (m *meeting) improve(t *table, label []entry, end, corner, cost uint32) {
	offers, best := t.offers, t.ceiling()
	for _, e := range label {
		// The hub takes the place of the source, to come out with the least.
		best = min(best, offers[e.hub]&^(1<<costShift-1)+priced(e.cost)+offer(e.hub))
	}
	if total := best.cost() + int64(cost); best < t.ceiling() && total < m.cost {
		hub := best.source()
		m.cost, m.hub = total, uint32(hub)
		m.corners[end], m.corners[1-end] = corner, uint32(offers[hub].source())
	}
}

// ascend continues a route from one end of a query up to the hub.
func (x *Index) ascend(s *Search, route []image.Point, m *meeting, end int) []image.Point {
	c := m.corners[end]
	if len(x.blocks) == 0 {
		route = x.retrace(s, route, &s.ends[end], c)
	} else {
		route = x.cross(route, x.corners[c].point())
	}
	for c != m.hub {
		step, _ := find(x.labelOf(c), uint16(m.hub))
		e := x.corners[c].edges + uint32(step.edge)
		route, c = x.follow(route, e), x.edges[e].head
	}
	return route
}

// cross continues a route over open ground to q.
func (x *Index) cross(route []image.Point, q image.Point) []image.Point {
	p := route[len(route)-1]
	if bend := x.bend(p, q); bend != p && bend != q {
		route = append(route, bend)
	}
	if q != p {
		route = append(route, q)
	}
	return route
}

// follow continues a route along an edge.
func (x *Index) follow(route []image.Point, e uint32) []image.Point {
	p, onStair := route[len(route)-1], false
	for _, r := range x.runsOf(e) {
		if p, onStair = p.Add(r.vector()), onStair != (r.steps() == 0); !onStair {
			route = append(route, p)
		}
	}
	return route
}
