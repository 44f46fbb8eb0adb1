package atlas

import (
	"image"
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Search is the scratch of one query at a time, on any Index. The zero value
// is ready.
type Search struct {
	ends  [2]climb
	queue heap
	chain []uint32
	runs  [2][]run // from each end to the hub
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

// Route returns the best route between two different open cells, if there is
// one, in buf's memory if that is large enough.
func (x *Index) Route(s *Search, buf []topo.Stride, from, to image.Point) (_ []topo.Stride, cost int64, ok bool) {
	m, up, down := x.best(s, from, to), s.runs[0][:0], s.runs[1][:0]
	switch {
	case m.cost == unreachable:
		return buf[:0], 0, false
	case m.hub == none:
		up = x.cross(up, from, to)
	default:
		up, down = x.ascend(s, up, from, &m, 0), x.ascend(s, down, to, &m, 1)
	}
	s.runs[0], s.runs[1] = up, down
	route := slices.Grow(buf[:0], len(up)+len(down))[:len(up)+len(down)]
	for k, r := range up {
		route[k] = r.stride()
	}
	for k, r := range down {
		route[len(route)-1-k] = r.reversed().stride()
	}
	if x.pitch > 0 {
		route = joinStairs(route)
	}
	return route, m.cost, true
}

// joinStairs makes one step of what lies between two landings.
func joinStairs(route []topo.Stride) []topo.Stride {
	joined := route[:0]
	for k := 0; k < len(route); k++ {
		s := route[k]
		if s.N == 0 {
			var stair image.Point
			for k++; route[k].N != 0; k++ {
				stair = route[k].From(stair)
			}
			s = topo.StrideOf(stair, 1)
		}
		joined = append(joined, s)
	}
	return joined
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

// ascend appends the runs from one end of a query, at p, up to the hub.
func (x *Index) ascend(s *Search, runs []run, p image.Point, m *meeting, end int) []run {
	c := m.corners[end]
	if len(x.blocks) == 0 {
		runs = x.retrace(s, runs, p, &s.ends[end], c)
	} else {
		runs = x.cross(runs, p, x.corners[c].point())
	}
	for c != m.hub {
		step, _ := find(x.labelOf(c), uint16(m.hub))
		e := x.corners[c].edges + uint32(step.edge)
		runs, c = append(runs, x.runsOf(e)...), x.edges[e].head
	}
	return runs
}

// cross appends the runs from p to q over open ground.
func (x *Index) cross(runs []run, p, q image.Point) []run {
	bend := x.bend(p, q)
	for _, v := range [2]image.Point{bend.Sub(p), q.Sub(bend)} {
		if n := length(v); n > 0 {
			runs = append(runs, run(n)<<3|run(toward(v)))
		}
	}
	return runs
}
