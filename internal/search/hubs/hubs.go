// Package hubs is the index for squares of one cost: the hub labels of package atlas
// (Abraham, Delling, Goldberg and Werneck, 2011), kept in use as the map changes.
//
// The atlas stays as it was built. Where costs have only risen since, its route is still
// a cheapest one if it still costs the same. A better route must pass a cell that has
// become cheaper, so the atlas also holds wherever all of those are too far out of the way.
package hubs

import (
	"context"
	"image"
	"maps"
	"slices"

	"github.com/boardwalk/boardwalk/internal/atlas"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// An Index is an atlas and what has changed since. The zero value is none.
type Index struct {
	atlas   *atlas.Index  // nil if the map is too intricate for one
	then    *costs.Prices // nil if there is no index
	changed int           // how many cells cost something else now
	cheaper map[int32]struct{}
}

// Past this many cheaper cells, looking at them all takes as long as a search.
const maxCheaper = 128

// Suits reports whether this is the kind of index for some prices.
func Suits(p *costs.Prices) bool {
	s := p.Shape
	oneWay := func(ends [2]int32) bool {
		_, back := s.Out.Find(int(ends[1]), int(ends[0]))
		return !back
	}
	return !p.Stepwise && p.Least == p.Most && p.Least > 0 && !s.Wraps() && (s.Kind == topo.Four || s.Kind == topo.Eight && p.Flanks == 2) &&
		len(p.Portals()) == 0 && !slices.ContainsFunc(s.Stairs(), oneWay)
}

func gridOf(p *costs.Prices) atlas.Grid {
	s := p.Shape
	g := atlas.Grid{W: s.W, H: s.H, Open: new(plane.Plane), Straight: p.Straight, Pitch: s.Pitch}
	if s.Kind == topo.Eight {
		g.Diagonal = p.Diagonal
	}
	g.Open.Reset(s.Window())
	for i := range s.Slots() {
		if p.Open(i) {
			g.Open.Add(s.XY(i))
		}
	}
	for _, ends := range s.Stairs() {
		if from, to := int(ends[0]), int(ends[1]); p.Open(from) && p.Open(to) {
			g.Stairs = append(g.Stairs, [2]image.Point{image.Pt(s.XY(from)), image.Pt(s.XY(to))})
		}
	}
	return g
}

func indexOf(a *atlas.Index, p *costs.Prices) Index {
	x := Index{atlas: a, then: new(costs.Prices), cheaper: map[int32]struct{}{}}
	x.then.Share(p)
	return x
}

// Prepare builds the index of some prices that suit one.
func Prepare(ctx context.Context, p *costs.Prices, progress func(done float64)) (Index, error) {
	a, err := atlas.Build(ctx, gridOf(p), progress)
	return indexOf(a, p), err
}

// Declined returns the index of a map that is too intricate for an atlas.
func Declined(p *costs.Prices) Index { return indexOf(nil, p) }

// Read is the inverse of Append.
func Read(p *costs.Prices, data []byte) (Index, error) {
	a, err := atlas.Read(gridOf(p), data)
	return indexOf(a, p), err
}

// Append appends the stored form of the atlas.
func (x *Index) Append(data []byte) []byte { return x.atlas.Append(data) }

// Prepared reports whether there is an index.
func (x *Index) Prepared() bool { return x.then != nil }

// Built reports whether there is an atlas.
func (x *Index) Built() bool { return x.atlas != nil }

// Current reports whether the cells cost what they did when the index was prepared.
func (x *Index) Current() bool { return x.changed == 0 }

// Build works out afresh what has changed.
func (x *Index) Build(p *costs.Prices) {
	if x.changed = 0; x.Prepared() {
		clear(x.cheaper)
		for i := range p.Shape.Slots() {
			x.note(p, int32(i), x.then.Cells.At(i).Entry)
		}
	}
}

// Follow notes what has changed.
func (x *Index) Follow(p *costs.Prices, changes []costs.Change) (work int) {
	for k := 0; k < len(changes) && x.Prepared(); k++ {
		x.note(p, changes[k].Cell, changes[k].Was.Entry)
	}
	return 0
}

func (x *Index) note(p *costs.Prices, i, was int32) {
	then, now := x.then.Cells.At(int(i)).Entry, p.Cells.At(int(i)).Entry
	x.changed += topo.Bit(now != then) - topo.Bit(was != then)
	if now >= 0 && uint32(now) < uint32(then) { // closed is the dearest
		x.cheaper[i] = struct{}{}
	} else if now != was {
		delete(x.cheaper, i)
	}
}

// Share makes x equal to src.
func (x *Index) Share(src *Index) {
	*x = *src
	x.cheaper = maps.Clone(src.cheaper)
}

// A Search is the working memory of queries, one at a time. The zero value is ready.
type Search struct{ atlas atlas.Search }

// Covers reports whether the atlas has both ends of a route.
func (x *Index) Covers(from, to int) bool {
	return x.atlas != nil && len(x.cheaper) <= maxCheaper && x.then.Open(from) && x.then.Open(to)
}

// Unhindered returns what a route between two cells would have cost with no walls.
func (x *Index) Unhindered(from, to int) int64 {
	shape := x.then.Shape
	return x.then.Least * x.atlas.Span(image.Pt(shape.XY(from)), image.Pt(shape.XY(to)))
}

// Cost returns what a cheapest route cost when the index was prepared. It knows of no rules or portals.
func (s *Search) Cost(x *Index, from, to int) (cost int64, found bool) {
	shape := x.then.Shape
	cost, found = x.atlas.Cost(&s.atlas, image.Pt(shape.XY(from)), image.Pt(shape.XY(to)))
	return cost * x.then.Least, found
}

// Route is Cost with the route, in buf's memory, if no cell that has become cheaper can better it.
func (s *Search) Route(buf []topo.Stride, x *Index, p *costs.Prices, from, to int) (route []topo.Stride, cost int64, found bool) {
	shape := p.Shape
	a, b := image.Pt(shape.XY(from)), image.Pt(shape.XY(to))
	route, cost, found = x.atlas.Route(&s.atlas, buf, a, b)
	cost *= x.then.Least
	if len(x.cheaper) > 0 {
		// A diagonal step may only pass the cell by.
		norm, saved := shape.Norm(p.Least*p.Straight, p.Least*p.Diagonal), p.Least*(2*p.Straight-p.Diagonal)
		// No route is shorter than it looks from above, so long as the stairs are vertical.
		_, a.Y = shape.Level(a.Y)
		_, b.Y = shape.Level(b.Y)
		found = found && p.Plumb
		for i := range x.cheaper {
			cx, cy := shape.XY(int(i))
			_, cy = shape.Level(cy)
			found = found && norm.Of(2*(cx-a.X), 2*(cy-a.Y))+norm.Of(2*(cx-b.X), 2*(cy-b.Y))-saved >= cost
		}
	}
	return route, cost, found
}
