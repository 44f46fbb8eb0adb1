package search

import (
	"image"
	"math"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A ruler measures board distance to the nearest of some cells.
type ruler struct {
	layout *layout
	cells  []int32
	hops   []int32 // on a graph: links to the nearest, plus 1; 0 if there is no way
	seen   plane.Plane
	spread topo.Spread

	last, lastDistance int
}

const far = math.MaxInt32

// aim makes the ruler measure to r.cells.
func (r *ruler) aim(l *layout) {
	r.layout, r.last, r.lastDistance = l, 0, 0
	if s := l.Shape; s.Dirs == 0 && l.Distance == nil {
		r.hops = append(r.hops[:0], make([]int32, s.Cells)...)
		r.seen.Reset(s.Window())
		for _, i := range r.cells {
			r.seen.Add(int(i), 0)
			r.hops[i] = 1
		}
		if r.spread.Visit == nil {
			r.spread.Way, r.spread.Visit = topo.Backward, func(i, _, steps int) bool {
				r.hops[i] = int32(steps + 1)
				return true
			}
		}
		r.spread.Run(s, &r.seen, math.MaxInt)
	}
}

// measure returns the distance from cell i, or if that is more than enough, anything that is.
func (r *ruler) measure(i, enough int) int {
	if l := r.layout; l.Shape.Dirs == 0 && l.Distance == nil {
		if r.hops[i] == 0 {
			return far
		}
		return int(r.hops[i]) - 1
	}
	// With many goals, it pays to rule a cell out by one that was measured nearby.
	if len(r.cells) > 4 && r.layout.Shape.Dirs > 0 {
		if bound := r.lastDistance - r.layout.distance(i, r.last); bound > enough {
			return bound
		}
	}
	least := far
	for _, goal := range r.cells {
		least = min(least, r.layout.distance(i, int(goal)))
	}
	r.last, r.lastDistance = i, least
	return least
}

// distance returns the board distance between two cells: 0 on a graph.
func (l *layout) distance(i, j int) int {
	switch s := l.Shape; {
	case s.Dirs > 0:
		x0, y0 := s.XY(i)
		x1, y1 := s.XY(j)
		return s.Distance(x0, y0, x1, y1)
	case l.Distance != nil:
		return l.Distance(i, j)
	}
	return 0
}

// nearest keeps the best cell to fall back on: by distance to the goal, then cost, then index.
type nearest struct {
	ruler
	from     int
	enough   int // no cell that can be reached is nearer than this
	distance int
	cost     int64
	cell     int
	slot     int32
}

func (n *nearest) reset(l *layout, from, enough int) {
	n.aim(l)
	n.from, n.enough, n.distance, n.cost = from, enough, far, Unlimited
}

// offer considers a cell, and reports whether it is the best so far.
func (n *nearest) offer(cell int, cost int64) bool {
	d := n.measure(cell, n.distance)
	if d > n.distance || d == n.distance && (cost > n.cost || cost == n.cost && cell >= n.cell) {
		return false
	}
	n.distance, n.cost, n.cell = d, cost, cell
	return true
}

func (n *nearest) settled(s *Searcher, slot, cell int32, cost int64) {
	if (int(cell) == n.from || s.mayStop(int(cell))) && n.offer(int(cell), cost) {
		if n.slot = slot; n.distance <= n.enough && n.enough > 0 {
			s.last = cost // only its equals are left to find
		}
	}
}

func (s *Searcher) trackNearest(from, to, enough int) {
	n := &s.path.nearest
	n.cells = append(n.cells[:0], int32(to))
	n.reset(s.layout, from, enough)
	s.watch = n
}

// closest finds the route that ends nearest to a goal that cannot be reached.
func (s *Searcher) closest(from, to int) (Status, int64) {
	enough := s.nearestEnd(from, to)
	if end, ok := s.cheapestEnd(from); ok {
		_, cost := s.exact(from, end)
		return Closest, cost
	}
	slot := s.begin(forward, from, s.radius(s.MaxCost))
	s.aim(to, max(enough, 1))
	s.trackNearest(from, to, enough)
	s.launch(slot, from)
	s.run()
	n := &s.path.nearest
	switch {
	case s.tired() || s.cut && n.distance > enough:
		return s.fail()
	case s.limited():
		return Closest, s.backtrack(n.slot, n.cell)
	case n.distance > enough:
		s.table.chartIslands(s.MaxWork - s.work)
	}
	// What is known of the islands steered that search. It must not steer the route.
	_, cost := s.exact(from, n.cell)
	return Closest, cost
}

// nearestEnd returns a distance from the goal within which no move from the start can
// end. It lists the cells at that distance where one might.
func (s *Searcher) nearestEnd(from, to int) int {
	shape, p := s.Shape, &s.path
	if p.ends = p.ends[:0]; shape.Dirs == 0 {
		return 0
	}
	x, y := shape.XY(to)
	least := s.distance(from, to)
	// Looking around the goal must cost no more than a limited search may.
	for radius := 1; ; radius *= 2 {
		around := shape.Reach(x, y, radius)
		p.ends = p.ends[:0]
		for row := around.Min.Y; row < around.Max.Y; row++ {
			for col := around.Min.X; col < around.Max.X; col++ {
				i, d := shape.Index(col, row), shape.Distance(x, y, col, row)
				if d > least || i == to || i != from && !s.hopeful(from, i) {
					continue
				}
				if d < least {
					least, p.ends = d, p.ends[:0]
				}
				p.ends = append(p.ends, int32(i))
			}
		}
		if least <= radius || s.limited() && radius >= 8 {
			return min(least, radius+1)
		}
	}
}

// cheapestEnd picks among a few ends with a quick search for each, where there is one.
func (s *Searcher) cheapestEnd(from int) (best int, ok bool) {
	const few = 16
	if t := s.table; t.jumps == nil || !t.uniform() || s.limited() || !s.onlyAvoids() || len(s.path.ends) > few {
		return 0, false
	}
	least := int64(Unlimited)
	for _, i := range s.path.ends {
		s.path.legs = s.path.legs[:0]
		status, cost := s.exact(from, int(i))
		if status != Reached || len(s.path.legs)*len(s.path.ends) > 4*s.distance(from, int(i))+64 {
			return 0, false // at this rate, one search for them all is quicker
		}
		if cost < least {
			best, least, ok = int(i), cost, true
		}
	}
	return best, ok
}

// A goalSet ends a search at the first of many goals.
type goalSet struct {
	cells   *plane.Plane
	nearest *nearest // to keep up, or nil
	slot    int32
	cell    int
}

func (g *goalSet) settled(s *Searcher, slot, cell int32, cost int64) {
	if g.slot == none && g.cells.Has(s.Shape.XY(int(cell))) && s.mayStop(int(cell)) {
		g.slot, g.cell = slot, int(cell)
		s.stop()
	} else if g.nearest != nil {
		g.nearest.settled(s, slot, cell, cost)
	}
}

// PathToAny finds a route to the cheapest of the goals.
func (s *Searcher) PathToAny(from int, goals *plane.Plane) (Status, int64) {
	if goals.Has(s.Shape.XY(from)) {
		return s.exact(from, from)
	}
	p := &s.path
	p.Trail, p.Corners, p.nearest.cells = p.Trail[:0], p.Corners[:0], p.nearest.cells[:0]
	var box image.Rectangle
	hopeful := s.Closest
	for x, y := range goals.All() {
		i := s.Shape.Index(x, y)
		p.nearest.cells, box = append(p.nearest.cells, int32(i)), box.Union(image.Rect(x, y, x+1, y+1))
		hopeful = hopeful || s.hopeful(from, i)
	}
	if !hopeful || box.Empty() {
		return Unreachable, 0
	}
	mid := box.Min.Add(box.Max).Sub(image.Pt(1, 1)).Div(2)
	center, steps := s.Shape.Index(mid.X, mid.Y), 1
	for _, i := range p.nearest.cells {
		steps = max(steps, s.distance(int(i), center))
	}
	search := func(fallback *nearest) {
		slot := s.begin(forward, from, s.radius(s.MaxCost))
		s.aim(center, steps)
		p.goals, s.watch = goalSet{cells: goals, nearest: fallback, slot: none}, &p.goals
		s.launch(slot, from)
		s.run()
	}
	// Measuring to many goals is dear, so it waits until none has been found.
	if search(nil); p.goals.slot == none && (s.Closest || s.limited()) {
		p.nearest.reset(s.layout, from, 0)
		search(&p.nearest)
	}
	status, slot, end := Reached, p.goals.slot, p.goals.cell
	switch {
	case slot != none:
	case s.cut || s.tired() || !s.Closest:
		return s.fail()
	default:
		status, slot, end = Closest, p.nearest.slot, p.nearest.cell
	}
	if s.MaxWork == Unlimited { // the route to one goal has the looks that Path promises
		_, cost := s.exact(from, end)
		return status, cost
	}
	return status, s.backtrack(slot, end)
}
