package topo

import (
	"image"
	"sort"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A Way says which links of a linked board to follow. Grid steps go both ways.
type Way uint8

// The ways to follow links.
const (
	Forward Way = 1 << iota
	Backward
)

// Adjacent calls visit on each cell one step from (x, y). Walls may be nil.
func (s *Shape) Adjacent(x, y int, way Way, walls *Edges, visit func(x, y int)) {
	for d := range s.Dirs {
		if nx, ny := s.Step(x, y, d); s.Has(nx, ny) && (walls == nil || !s.Walled(walls, x, y, d)) {
			visit(nx, ny)
		}
	}
	for w, links := range [...]*Links{&s.Out, &s.In} {
		if way>>w&1 == 0 {
			continue
		}
		for _, j := range links.Of(x) {
			if walls != nil {
				if e, _ := s.LinkEdge(x, int(j)); walls.Has(e) {
					continue
				}
			}
			visit(int(j), 0)
		}
	}
}

// A Spread is a breadth-first walk, a cell at a time: the general form of what the
// word-parallel kernels do on grids. It keeps its memory between walks.
type Spread struct {
	Way    Way
	Inside *plane.Plane // if not nil, the cells that may be entered
	Walls  *Edges
	// Visit, if not nil, hears of each cell added and returns whether to go on.
	Visit func(x, y, steps int) bool

	queue []int32
}

// Run adds to p the cells within limit steps of it.
func (w *Spread) Run(s *Shape, p *plane.Plane, limit int) {
	w.queue = w.queue[:0]
	for x, y := range p.All() {
		w.queue = append(w.queue, int32(s.Index(x, y)))
	}
	window, steps, going := s.Window(), 0, true
	enter := func(x, y int) {
		if going && !p.Has(x, y) && (w.Inside == nil || w.Inside.Has(x, y)) {
			p.Insert(x, y, window)
			w.queue = append(w.queue, int32(s.Index(x, y)))
			going = w.Visit == nil || w.Visit(x, y, steps)
		}
	}
	for going && steps < limit && len(w.queue) > 0 {
		steps++
		layer := len(w.queue)
		for _, i := range w.queue[:layer] {
			x, y := s.XY(int(i))
			s.Adjacent(x, y, w.Way, w.Walls, enter)
		}
		w.queue = w.queue[:copy(w.queue, w.queue[layer:])]
	}
}

// Single makes p hold just the slot (x, y).
func Single(p *plane.Plane, x, y int) {
	p.Reset(plane.Around(image.Rect(x, y, x+1, y+1)))
	p.Add(x, y)
}

// Past this many steps, visiting each cell once beats a pass over the words for each step.
const maxWordSteps = 48

// Grow adds to p the cells within n steps of it.
func (s *Shape) Grow(p *plane.Plane, n int, way Way) {
	if s.Kind == Linked || n > maxWordSteps {
		(&Spread{Way: way}).Run(s, p, n)
		return
	}
	var before plane.Plane
	for range n {
		before.Copy(p)
		for _, step := range s.Kind.Steps() {
			s.OrShifted(p, &before, step)
		}
	}
}

// OrShifted adds to dst the grid cells of src moved by a lattice vector.
func (s *Shape) OrShifted(dst, src *plane.Plane, by image.Point) {
	const all = ^uint64(0)
	switch s.Kind {
	case HexRows:
		s.orMoved(dst, src, plane.Comb{all, 0}, s.Move(0, by))
		s.orMoved(dst, src, plane.Comb{0, all}, s.Move(2, by))
	case HexCols:
		s.orMoved(dst, src, plane.Comb{plane.EvenColumns, plane.EvenColumns}, s.Move(0, by))
		s.orMoved(dst, src, plane.Comb{plane.OddColumns, plane.OddColumns}, s.Move(1, by))
	default:
		s.orMoved(dst, src, plane.Comb{all, all}, by)
	}
	s.Clip(dst)
}

// orMoved moves bits by columns and rows. What passes a seam comes back a lap earlier.
func (s *Shape) orMoved(dst, src *plane.Plane, comb plane.Comb, by image.Point) {
	by.X, by.Y = s.Wrap(by.X, by.Y)
	if by.X <= -s.W || by.X >= s.W || by.Y <= -s.H || by.Y >= s.H {
		return
	}
	from := src.Window
	from.Min.X, from.Max.X = from.Min.X<<6, min(from.Max.X<<6, s.W)
	for lapY := range 1 + Bit(s.WrapY) {
		for lapX := range 1 + Bit(s.WrapX) {
			move := by.Sub(image.Pt(lapX*s.W, lapY*s.H))
			dst.Cover(plane.Around(from.Add(move).Intersect(s.Rect())))
			dst.OrShifted(src, comb, move)
		}
	}
}

// Disc makes p the grid cells within radius of (x, y).
func (s *Shape) Disc(p *plane.Plane, x, y, radius int) {
	reach := s.Reach(x, y, radius)
	p.Reset(plane.Around(reach))
	// Rows are measured flat, out to a lap each way, and then folded over the seam.
	flat := s.unit
	flat.spanX = noSpan
	cx, cy := s.Doubled(x, y)
	for row := reach.Min.Y; row < reach.Max.Y; row++ {
		extent := func(from, sign int) int {
			return sort.Search(min(s.W, radius)+1, func(i int) bool {
				px, py := s.Doubled(from+sign*i, row)
				return flat.Of(px-cx, py-cy) > int64(radius)
			})
		}
		lo, hi := x-extent(x-1, -1), x+extent(x, 1)
		p.AddRun(max(lo, 0), min(hi, s.W), row)
		if s.WrapX {
			p.AddRun(max(lo+s.W, 0), s.W, row)
			p.AddRun(0, min(hi-s.W, s.W), row)
		}
	}
	s.Clip(p)
}
