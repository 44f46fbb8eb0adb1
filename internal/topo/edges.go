package topo

import (
	"image"
	"iter"
	"sort"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// An Edge names a boundary by the point that owns it. A point owns the first half
// of its sides, so an edge on the rim may be owned by a point outside the frame.
// On a linked board, X is a link's place in Out.To and the rest is zero. On a
// stack, the places of the stairs fill rows of side 0 beyond the bottom rim.
type Edge struct{ X, Y, Side int }

// Edges holds a bit for each edge, in a plane for each side that a point owns.
type Edges [3]plane.Plane

// Has reports whether e is marked.
func (p *Edges) Has(e Edge) bool { return p[e.Side].Has(e.X, e.Y) }

// Remove unmarks e.
func (p *Edges) Remove(e Edge) { p[e.Side].Remove(e.X, e.Y) }

// Copy makes p equal to q, reusing p's memory.
func (p *Edges) Copy(q *Edges) {
	for side := range p {
		p[side].Copy(&q[side])
	}
}

// All yields the marked edges.
func (p *Edges) All() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for side := range p {
			for x, y := range p[side].All() {
				if !yield(Edge{x, y, side}) {
					return
				}
			}
		}
	}
}

// Mark marks e in p.
func (s *Shape) Mark(p *Edges, e Edge) { p[e.Side].Insert(e.X, e.Y, s.EdgeWindow()) }

// EdgeWindow returns the window that holds every edge.
func (s *Shape) EdgeWindow() image.Rectangle {
	if s.Kind == Linked {
		return plane.Around(image.Rect(0, 0, len(s.Out.To), 1))
	}
	r := s.Rect().Inset(-1)
	if n := len(s.Out.To); n > 0 {
		r.Max.Y = s.linkEdge(n-1).Y + 1
	}
	return plane.Around(r)
}

// Edge returns the one name of a side of the grid cell (x, y).
func (s *Shape) Edge(x, y, side int) Edge {
	if side < s.Sides/2 {
		return Edge{x, y, side}
	}
	x, y = s.Across(x, y, side)
	return Edge{x, y, side - s.Sides/2}
}

// LinkEdge returns the one name of the edge between cells i and j, if a link joins them.
func (s *Shape) LinkEdge(i, j int) (Edge, bool) {
	k, ok := s.Out.Find(min(i, j), max(i, j))
	if !ok {
		k, ok = s.Out.Find(max(i, j), min(i, j))
	}
	if !ok {
		return Edge{}, false
	}
	return s.linkEdge(k), true
}

// linkEdge returns the name of the link with place k in Out.To.
func (s *Shape) linkEdge(k int) Edge {
	if s.Kind == Linked {
		return Edge{X: k}
	}
	x, y := s.XY(k)
	return Edge{X: x, Y: s.H + 1 + y}
}

// LinkPlace returns the place in Out.To that e names, or false if e lies between
// the points of a grid.
func (s *Shape) LinkPlace(e Edge) (k int, ok bool) {
	if s.Kind == Linked {
		return e.X, true
	}
	return s.Index(e.X, e.Y-s.H-1), e.Y > s.H
}

// Walled reports whether walls stop the step from (x, y) in direction d. They
// stop a diagonal step when they close both ways round the corner.
func (s *Shape) Walled(walls *Edges, x, y, d int) bool { return s.WalledBy(walls.Has, x, y, d) }

// WalledBy is Walled for any test of an edge.
func (s *Shape) WalledBy(wall func(Edge) bool, x, y, d int) bool {
	side, diagonal := d, s.Kind == Diagonal
	if s.Kind == Eight {
		side, diagonal = d/2, d&1 != 0
	}
	if !diagonal {
		return wall(s.Edge(x, y, side))
	}
	round := func(first, second int) bool {
		fx, fy := s.Across(x, y, first)
		return wall(s.Edge(x, y, first)) || wall(s.Edge(fx, fy, second))
	}
	return round(side, (side+1)&3) && round((side+1)&3, side)
}

// LinkEnds returns the cells of the link with place k in Out.To.
func (s *Shape) LinkEnds(k int) (from, to int) {
	return sort.Search(s.Slots(), func(i int) bool { return int(s.Out.Start[i+1]) > k }), int(s.Out.To[k])
}

// IsEdge reports whether e is the name of an edge.
func (s *Shape) IsEdge(e Edge) bool {
	if k, ok := s.LinkPlace(e); ok {
		if k < 0 || k >= len(s.Out.To) {
			return false
		}
		name, _ := s.LinkEdge(s.LinkEnds(k))
		return e == name
	}
	x, y := s.Wrap(e.X, e.Y)
	return e.Side < s.Sides/2 && x == e.X && y == e.Y && (s.Has(x, y) || s.Has(s.Across(x, y, e.Side)))
}
