package wall

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Wall is what to build on an edge. The zero Wall is a bare, [Plain] one.
//
// Where surfaces compete for an edge, the one nearest to its middle wins, with
// its material, whatever the order of building. A Wall with the edge's own surface
// or with none only changes the material.
type Wall struct {
	Surface  Surface
	Material MaterialID
}

// Add builds a wall between two cells that share a side. One may be off the board.
func (w *Walls[C]) Add(a, b C, wall Wall) error {
	edges, err := w.shared(a, b)
	if err != nil {
		return err
	}
	return w.build(slices.Values(edges), wall)
}

// Remove takes away the wall between two cells that share a side, if there is one.
func (w *Walls[C]) Remove(a, b C) error {
	edges, err := w.shared(a, b)
	for _, e := range edges {
		w.erase(e)
	}
	return err
}

func (w *Walls[C]) shared(a, b C) (edges []topo.Edge, err error) {
	for f := range w.between(split(a), split(b)) {
		edges = append(edges, w.edgeOf(f))
	}
	if edges == nil {
		return nil, fmt.Errorf("wall: cells %v and %v share no edge on the board of %v", a, b, w.shape)
	}
	return edges, nil
}

// AddEdges builds a wall on each of some edges, such as the Boundary of a set.
func (w *Walls[C]) AddEdges(edges *board.Edges[C], wall Wall) error {
	if edges == nil {
		return errors.New("wall: the set of edges is nil")
	}
	// The set may be Solid or Opaque, which building changes.
	all := slices.Collect(peek.Edges(peek.Board(w.Board()), edges, "wall: the set of edges").All())
	return w.build(slices.Values(all), wall)
}

// Fill builds a wall on every side of every cell of a set.
func (w *Walls[C]) Fill(cells *board.Set[C], wall Wall) error {
	if cells == nil {
		return errors.New("wall: the set of cells is nil")
	}
	bits := peek.Bits(peek.Board(w.Board()), cells, "wall: the set of cells")
	return w.build(func(yield func(topo.Edge) bool) {
		for x, y := range bits.All() {
			for side := range w.sides {
				if !yield(w.shape.Edge(x, y, side)) {
					return
				}
			}
		}
	}, wall)
}

// Cut builds a wall wherever its surface passes between the centres of two
// neighbours, so surfaces joined end to end in a loop seal a room. A centre that
// lies on a whole circle is inside it. One that lies on any other surface counts
// as a hair further along x and y. It is an error to cut nothing.
func (w *Walls[C]) Cut(wall Wall) error {
	s := &wall.Surface
	if err := w.checkWall(wall); err != nil {
		return failed(err)
	}
	var edges []topo.Edge
	for f := range w.search(func(center geom.Point, radius float64) bool { return s.Distance(center) <= radius }) {
		if w.cuts(s, w.owned(f)) {
			edges = append(edges, w.edgeOf(f))
		}
	}
	if edges == nil {
		return fmt.Errorf("wall: surface %q passes between no two cells of the board of %v", s, w.shape)
	}
	return w.build(slices.Values(edges), wall)
}

// aslant is a direction that no lattice and no likely wall runs in.
var aslant = geom.Point{X: 0.8314696123, Y: 0.5555702330}

// cuts reports whether s crosses the link between the centres on both sides of f
// exactly once. Every centre is nudged the same way, clear of rounding, so that
// surfaces which meet on a centre or a link agree about which side it is on.
func (g *grid) cuts(s *Surface, f face) bool {
	nudge := max(float64(g.inner*0x1p-24), float64(4*g.skin))
	from, to := g.center(f.cell), g.center(g.back(f).cell)
	if s.form == circle {
		return s.level(from) > nudge != (s.level(to) > nudge)
	}
	var link ray
	link.join(from.Add(aslant.Scale(nudge)), to.Add(aslant.Scale(nudge)))
	before, after := s.level(link.from), s.level(link.to)
	crosses := func(distance float64) bool {
		return s.form == line || s.covers(span{s.extent.lo - g.slop, s.extent.hi + g.slop}, s.Param(link.at(distance)))
	}
	if !s.round() {
		return before > 0 != (after > 0) && crosses(float64(link.length*(before/(before-after))))
	}
	inside, miss := link.circle(s.origin, s.radius)
	dips := before > 0 && after > 0 && miss < s.radius && span{0, link.length}.has(inside.middle())
	enters := (dips || before > 0 && after <= 0) && crosses(inside.lo)
	leaves := (dips || before <= 0 && after > 0) && crosses(inside.hi)
	return enters != leaves
}

func (w *world) checkWall(wall Wall) error {
	return cmp.Or(w.checkSurface(&wall.Surface), w.checkMaterial(wall.Material))
}

func (g *grid) checkSurface(s *Surface) error {
	if err := s.check(); err != nil {
		return err
	}
	size := max(math.Abs(s.origin.X), math.Abs(s.origin.Y), s.radius)
	if !g.resolves(size) {
		return fmt.Errorf("surface %q is too far out to place among these cells: the limit is %.3g", s, g.inner/skinShare/minSkins)
	}
	return nil
}

func (w *world) build(edges iter.Seq[topo.Edge], wall Wall) error {
	if err := w.checkWall(wall); err != nil {
		return failed(err)
	}
	for e := range edges {
		r := w.records[e]
		if wall.Surface.form == bare || w.offer(e, &r, &wall.Surface) {
			r.material = wall.Material
			w.store(e, r)
		}
	}
	return nil
}

// offer gives the edge of r to a surface, unless it has a nearer one.
func (w *world) offer(e topo.Edge, r *record, s *Surface) (won bool) {
	id := w.runOf[*s]
	levels := s.levels(w.ends(w.place(e, s)))
	if id == 0 {
		id = w.addRun(*s, levels)
	}
	run := &w.runs[id]
	run.band = span{min(run.band.lo, levels.lo), max(run.band.hi, levels.hi)}
	if r.run == id {
		return true
	}
	distance := func(s *Surface) float64 { return s.Distance(w.middle(w.place(e, s))) }
	if rival := &w.runs[r.run].Surface; r.run != 0 && cmp.Or(cmp.Compare(distance(rival), distance(s)), rival.compare(s)) < 0 {
		return false
	}
	r.run, r.opening = id, 0
	for _, opening := range run.openings {
		if w.takes(&w.openings[opening], e) {
			r.opening = opening
		}
	}
	return true
}

func (w *world) addRun(s Surface, band span) int {
	w.runOf[s] = len(w.runs)
	w.runs = append(w.runs, run{Surface: s, band: band, edges: map[topo.Edge]struct{}{}})
	return len(w.runs) - 1
}

// levels returns the levels of s that the segment from a to b lies between.
func (s *Surface) levels(a, b geom.Point) span {
	levels := span{min(s.level(a), s.level(b)), max(s.level(a), s.level(b))}
	if s.round() {
		levels.lo = min(levels.lo, separation(s.origin, a, b)-s.radius)
	}
	return levels
}
