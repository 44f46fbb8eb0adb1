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

// meetByClimbing answers a query without blocks. It climbs from both ends at
// once, first where the estimate for the whole route is least, and merges the
// labels that it comes to.
func (x *Index) meetByClimbing(s *Search, from, to image.Point) meeting {
	points := [2]image.Point{from, to}
	estimate := func(end, c, cost uint32) uint32 {
		if x.pitch > 0 { // a stair may lead anywhere
			return cost
		}
		return cost + x.span(x.corners[c].point(), points[1-end])
	}
	reach := func(end, c uint32, by mark) {
		cl := &s.ends[end]
		if cl.marks[c].cost == none {
			cl.reached = append(cl.reached, c)
		}
		cl.marks[c] = by
		s.queue.push(estimate(end, c, by.cost), c<<1|end)
	}
	s.queue = s.queue[:0]
	for end := range uint32(2) {
		s.ends[end].restart(x)
		if c := x.cells[x.index(points[end])]; c >= 0 {
			reach(end, uint32(c), mark{0, none})
		} else {
			x.cornersInView(points[end], func(c, cost uint32) { reach(end, c, mark{cost, none}) })
		}
	}
	m := meeting{cost: unreachable}
	for len(s.queue) > 0 && int64(s.queue.least()) < m.cost {
		key, item := s.queue.pop()
		c, end := item>>1, item&1
		cl, other := &s.ends[end], &s.ends[1-end]
		switch cost := cl.marks[c].cost; {
		case key > estimate(end, c, cost): // since reached for less
		case c >= x.numLabels():
			if rest := other.marks[c].cost; rest != none && int64(cost)+int64(rest) < m.cost {
				m = meeting{int64(cost) + int64(rest), [2]uint32{c, c}, c}
			}
			for _, e := range x.edgesOf(c) {
				if cost+e.cost < cl.marks[e.head].cost {
					reach(end, e.head, mark{cost + e.cost, c})
				}
			}
		case !cl.within(c, cost): // else a label already merged covers this one
			cl.merge(x.labelOf(c), uint16(c), cost)
			m.improve(&other.table, x.labelOf(c), end, c, cost)
		}
	}
	return m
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

// retrace appends the runs from the end of a climb, at p, to a corner that it reached.
func (x *Index) retrace(s *Search, runs []run, p image.Point, cl *climb, c uint32) []run {
	s.chain = s.chain[:0]
	for ; cl.marks[c].below != none; c = cl.marks[c].below {
		e, _ := x.edgeTo(cl.marks[c].below, c)
		s.chain = append(s.chain, e)
	}
	runs = x.cross(runs, p, x.corners[c].point())
	for _, e := range slices.Backward(s.chain) {
		runs = append(runs, x.runsOf(e)...)
	}
	return runs
}
