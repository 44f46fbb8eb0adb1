package search

import "github.com/boardwalk/boardwalk/internal/topo"

// A guide estimates what is left to pay from a cell. It never says too much, and
// falls by no more than a step's cost over that step.
//
// The goals lie within radius of a centre, and no step is cheaper than the least
// cost. A route through a portal pays at least cap, however short it is.
type guide struct {
	kind        guideKind
	norm        topo.Norm
	center      int
	x, y        int // of center, doubled
	radius, cap int64

	marks  []potentials // or nil
	active [activeMarks]uint8
	atGoal [activeMarks]int32
}

type guideKind uint8

const (
	unguided guideKind = iota
	byGrid
	byLattice
	byNothing // but landmarks, if any
)

// aim guides a forward search toward the cells within a number of steps of center.
// It must come before the first seed.
func (s *Searcher) aim(center, steps int) {
	t, g := s.table, &s.guide
	g.center, g.radius, g.cap, g.marks = center, int64(steps)*t.least*t.Diagonal, Unlimited, nil
	switch {
	case t.Shape.Dirs > 0:
		g.kind, g.norm = byGrid, t.Shape.Norm(t.least*t.Straight, t.least*t.Diagonal)
		g.x, g.y = t.Shape.Doubled(t.Shape.XY(center))
	case t.Distance != nil:
		g.kind = byLattice
	default:
		g.kind = byNothing
	}
	for _, p := range t.Portals {
		g.cap = min(g.cap, int64(p.Cost)*t.Unit+s.estimate(int(p.To)))
	}
}

func (s *Searcher) estimate(i int) int64 { return s.estimateBy(s.guide.kind, i) }

func (s *Searcher) estimateBy(kind guideKind, i int) int64 {
	g := &s.guide
	var ahead int64
	switch kind {
	case byGrid:
		x, y := s.Shape.Doubled(s.Shape.XY(i))
		ahead = g.norm.Of(x-g.x, y-g.y)
	case byLattice:
		ahead = int64(s.Distance(i, g.center)) * s.table.least
	}
	ahead = min(max(ahead-g.radius, 0), g.cap)
	if g.marks != nil {
		return max(ahead, g.byLandmarks(i))
	}
	return ahead
}
