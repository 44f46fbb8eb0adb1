package atlas

import (
	"image"
	"slices"
)

// A climb is the search up the hierarchy from one end of a query, as far as the
// corners that have labels.
type climb struct {
	marks   []mark   // by corner
	reached []uint32 // the corners that are marked
	table
}

type mark struct {
	cost  uint32 // none if not reached
	below uint32 // the corner before, or none if this one is in view of the end
}

// meetByClimbing answers a query without blocks.
func (x *Index) meetByClimbing(s *Search, from, to image.Point) meeting {
	m := meeting{cost: unreachable}
	first := &s.ends[0]
	x.climb(s, first, from, func(uint32, uint32) {})
	x.climb(s, &s.ends[1], to, func(c, cost uint32) {
		if c < x.numLabels() {
			m.improve(&first.table, x.labelOf(c), c, cost)
		} else if other := first.marks[c].cost; other != none && int64(other)+int64(cost) < m.cost {
			m = meeting{int64(other) + int64(cost), [2]uint32{c, c}, c}
		}
	})
	return m
}

// climb searches up from p and merges the labels that it comes to. It visits
// each corner that may be on a best route.
func (x *Index) climb(s *Search, cl *climb, p image.Point, visit func(corner, cost uint32)) {
	cl.restart(x)
	reach := func(c, cost, below uint32) {
		if cl.marks[c].cost == none {
			cl.reached = append(cl.reached, c)
		}
		cl.marks[c] = mark{cost, below}
		s.queue.push(cost, c)
	}
	if c := x.cells[x.index(p)]; c >= 0 {
		reach(uint32(c), 0, none)
	} else {
		x.cornersInView(p, func(c, cost uint32) { reach(c, cost, none) })
	}
	for len(s.queue) > 0 {
		switch cost, c := s.queue.pop(); {
		case cost > cl.marks[c].cost:
		case c >= x.numLabels():
			visit(c, cost)
			for _, e := range x.edgesOf(c) {
				if cost+e.cost < cl.marks[e.head].cost {
					reach(e.head, cost+e.cost, c)
				}
			}
		case !cl.within(uint16(c), cost): // else a label already merged covers this one
			visit(c, cost)
			cl.merge(x.labelOf(c), uint16(c), cost)
		}
	}
}

func (cl *climb) restart(x *Index) {
	for _, c := range cl.reached {
		cl.marks[c].cost = none
	}
	cl.reached = cl.reached[:0]
	if len(cl.marks) < x.numCorners() {
		cl.marks = slices.Repeat([]mark{{cost: none}}, x.numCorners())
	}
	cl.reset(x.numLabels())
}

// retrace continues a route from the end of a climb to a corner that it reached.
func (x *Index) retrace(s *Search, route []image.Point, cl *climb, c uint32) []image.Point {
	s.chain = s.chain[:0]
	for ; cl.marks[c].below != none; c = cl.marks[c].below {
		e, _ := x.edgeTo(cl.marks[c].below, c)
		s.chain = append(s.chain, e)
	}
	route = x.cross(route, x.corners[c].point())
	for _, e := range slices.Backward(s.chain) {
		route = x.follow(route, e)
	}
	return route
}
