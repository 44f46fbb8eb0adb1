package search

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// Waypoints returns the places in a route of its ends and turns.
func (t *Table) Waypoints(trail []int32) (keep []int) {
	heading := func(k int) uint8 { // of the step into trail[k]
		if k > 0 && k < len(trail) && trail[k-1] >= 0 {
			return t.directions(int(trail[k-1]), int(trail[k]))
		}
		return 0
	}
	for k := range trail {
		if d := heading(k); d == 0 || d != heading(k+1) {
			keep = append(keep, k)
		}
	}
	return keep
}

// Smooth returns the places in a route of the cells that an any-angle walk needs.
func (s *Searcher) Smooth(trail []int32) []int {
	if len(trail) == 0 {
		return nil
	}
	keep := []int{0}
	for at := 0; at < len(trail)-1; {
		clears := func(end int) bool { return end < len(trail) && s.clear(trail[at:end+1]) }
		// Gallop, then bisect: this need not find the farthest end, only a clear one.
		good, bad := at+1, at+2
		if clears(len(trail) - 1) {
			good, bad = len(trail)-1, len(trail)
		}
		for clears(bad) {
			good, bad = bad, 2*bad-at
		}
		for bad-good > 1 {
			if mid := (good + bad) / 2; clears(mid) {
				good = mid
			} else {
				bad = mid
			}
		}
		at, keep = good, append(keep, good)
	}
	return keep
}

// fare returns a step's cost with its direction's weight taken out, so that fares compare terrain.
func (s *Searcher) fare(st step) int64 {
	base := s.ticks(st.to, st.dir)
	return base/s.headings[st.dir].weight*s.Straight + st.cost - base
}

// clear reports whether the segment between the ends of a route can replace it.
func (s *Searcher) clear(route []int32) bool {
	from, to := int(route[0]), int(route[len(route)-1])
	if s.Shape.Dirs == 0 || s.Shape.Kind == topo.Diagonal || from == to || min(from, to) < 0 {
		return false
	}
	// The segment may cross nothing dearer than the route does, and no more of dear ground.
	var segment [2]fares
	for lean := range segment { // through a corner or along an edge, it must clear both sides
		if !s.traverse(from, to, int64(lean), segment[lean].add) {
			return false
		}
	}
	var old fares
	for k := 1; k < len(route); k++ {
		if route[k] < 0 {
			return false
		}
		st, v := s.between(int(route[k-1]), int(route[k]))
		if v == forbidden || st.dir == viaLink {
			return false
		}
		old.add(s.fare(st))
	}
	return segment[0].within(old) && segment[1].within(old)
}

// fares sums up the steps of a route.
type fares struct{ n, sum, least, most int64 }

func (f *fares) add(fare int64) {
	if f.n == 0 {
		f.least = fare
	}
	*f = fares{f.n + 1, f.sum + fare, min(f.least, fare), max(f.most, fare)}
}

// within compares the dearest fares, and what is paid above the other's cheapest.
func (f fares) within(other fares) bool {
	return f.most <= other.most && f.sum-f.n*other.least <= other.sum-other.n*other.least
}

// traverse steps through every cell that the segment between two centres crosses,
// if it may. Lean decides on which side it passes a corner.
func (s *Searcher) traverse(from, to int, lean int64, pay func(fare int64)) bool {
	shape := s.Shape
	// A corner is the sum of the sides that meet at it, divided by scale.
	sides, scale := shape.SideSteps(), shape.Sides/2
	want, n := gap(shape, from, to), len(sides)
	for at := (image.Point{}); at != want; {
		offLine := func(corner int) int64 {
			return cross(want, at.Mul(scale).Add(sides[(corner+n-1)%n]).Add(sides[corner%n]))
		}
		side := 0
		for offLine(side) >= lean || offLine(side+1) < lean {
			side++
		}
		d := side
		if shape.Kind == topo.Eight { // through a corner, the diagonal step's own rule decides
			d = (2*side - topo.Bit(offLine(side) == 0) + topo.Bit(offLine(side+1) == 0)) & 7
		}
		if s.cells[from].open[forward]>>d&1 == 0 {
			return false
		}
		st := s.gridStep(from, d, forward)
		var v verdict
		if st.cost, v = s.judge(st); v == forbidden || v == halting && st.to != to {
			return false
		}
		pay(s.fare(st))
		from, at = st.to, at.Add(shape.Kind.Steps()[d])
	}
	return true
}
