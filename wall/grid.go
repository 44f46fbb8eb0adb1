package wall

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/topo"
)

const (
	maxSides = 6

	// A skin is this share of the largest coordinate: about a thousand roundings.
	skinShare = 0x1p-42
	// A cell's inner radius must be this many skins, and its outer radius at most
	// maxStretch times its inner one.
	minSkins   = 256
	maxStretch = 1024
)

// A grid is a board and its layout in plain numbers. Hexes and squares differ
// only in its tables. A cell is a lattice coordinate, and is not wrapped: past a
// seam it names a copy of a cell of the board, at that copy's own position.
type grid struct {
	shape *topo.Shape
	pick  func(geom.Point) (image.Point, bool)

	base   image.Point   // the cell of slot (0, 0)
	origin geom.Point    // its centre
	axes   [2]geom.Point // how far a unit of each coordinate moves a centre
	duals  [2]geom.Point // the inverse of axes
	stride image.Point   // how far a unit of each coordinate moves an index

	// Side i lies between corners i and i+1, which are measured from the centre.
	sides    int
	steps    [maxSides]image.Point
	strides  [maxSides]geom.Point // steps, in the plane
	corners  [maxSides + 1]geom.Point
	normals  [maxSides]geom.Point // pointing into the cell
	apothems [maxSides]float64

	hand         float64 // 1 if corners go round as turn does, else −1
	inner, outer float64 // the radii of a cell
	skin         float64 // how far short of a wall a mover stops
	slop         float64 // a length that is only rounding
}

// A face is an edge as seen from one of its cells.
type face struct {
	cell image.Point
	side int
}

func split[C comparable](c C) image.Point { return image.Pt(core.Split(c)) }
func join[C comparable](c image.Point) C  { return core.Join[C](c.X, c.Y) }

func newGrid[C comparable](s *topo.Shape, layout board.Layout[C]) (*grid, error) {
	switch {
	case s.Kind == topo.Linked:
		return nil, fmt.Errorf("walls need a board of hexes or squares, not %v", s)
	case layout == nil:
		return nil, errors.New("the layout is nil")
	}
	g := &grid{shape: s, sides: s.Sides, stride: image.Pt(1, s.W+1)}
	if s.Kind == topo.HexCols {
		g.stride = image.Pt(s.H+1, 1)
	}
	g.pick = func(p geom.Point) (image.Point, bool) {
		c, ok := layout.Pick(p)
		return split(c), ok
	}
	center := func(c image.Point) geom.Point { return layout.Center(join[C](c)) }
	g.base = g.cellAt(0, 0)
	g.origin = center(g.base)
	// Measuring over a long way leaves the axes no rounding to speak of.
	const far = 1 << 28
	for i, by := range []image.Point{{far, 0}, {0, far}} {
		g.axes[i] = center(g.base.Add(by)).Sub(g.origin).Scale(1.0 / far)
	}
	g.tabulate()

	extremes := g.extremes(s.Rect())
	extent := center(image.Point{}).Len()
	for _, c := range extremes {
		extent = max(extent, center(c).Len())
	}
	g.skin = float64((extent + g.outer) * skinShare)
	g.slop = float64(g.skin / 8)
	if !(g.inner >= 1/maxNumber && extent <= maxNumber && g.outer <= maxStretch*g.inner) {
		return nil, fmt.Errorf("layout %v is degenerate: it needs numbers within ±%g, and cells at most %d times as long as wide",
			layout, maxNumber, maxStretch)
	}
	for _, c := range extremes {
		if picked, ok := g.pick(g.center(c)); !ok || !g.resolves(extent) {
			return nil, fmt.Errorf("layout %v puts cell %v too far out to tell its points apart", layout, c)
		} else if picked != c || !g.fits(c, func(i int) geom.Point { return layout.Corner(join[C](c), i) }) {
			return nil, fmt.Errorf("layout %v does not place cell %v on a regular lattice", layout, c)
		}
	}
	return g, nil
}

// tabulate works out the shape of a cell from the axes.
func (g *grid) tabulate() {
	area := g.axes[0].Cross(g.axes[1])
	g.hand = math.Copysign(1, area)
	g.duals = [2]geom.Point{turn(g.axes[1]).Scale(-1 / area), turn(g.axes[0]).Scale(1 / area)}
	for side := range g.sides {
		by := g.shape.Side(0, 0, side)
		g.steps[side] = g.cellAt(by.X, by.Y).Sub(g.base)
		g.strides[side] = g.vector(g.steps[side])
	}
	for i := range g.sides + 1 {
		between := g.steps[g.rotate(i, -1)].Add(g.steps[g.rotate(i, 0)])
		g.corners[i] = g.vector(between).Scale(2 / float64(g.sides))
	}
	g.inner = math.Inf(1)
	for side := range g.sides {
		along, _ := unit(g.corners[side+1].Sub(g.corners[side]))
		g.normals[side] = signed(turn(along), g.hand)
		g.apothems[side] = -g.normals[side].Dot(g.corners[side])
		g.inner, g.outer = min(g.inner, g.apothems[side]), max(g.outer, g.corners[side].Len())
	}
}

// resolves reports whether numbers of this size are precise enough for the cells.
func (g *grid) resolves(magnitude float64) bool { return magnitude*skinShare*minSkins <= g.inner }

// fits reports whether the corners of c are where the tables put them.
func (g *grid) fits(c image.Point, corner func(i int) geom.Point) bool {
	for i := range g.sides {
		if !(corner(i).Sub(g.center(c).Add(g.corners[i])).Len() <= g.slop) {
			return false
		}
	}
	return true
}

func (g *grid) cellAt(x, y int) image.Point { return image.Pt(g.shape.Lattice(x, y)) }

// extremes returns the cells in the four corners of a rectangle of slots.
func (g *grid) extremes(r image.Rectangle) [4]image.Point {
	x0, y0, x1, y1 := r.Min.X, r.Min.Y, r.Max.X-1, r.Max.Y-1
	return [4]image.Point{g.cellAt(x0, y0), g.cellAt(x1, y0), g.cellAt(x0, y1), g.cellAt(x1, y1)}
}

func (g *grid) vector(v image.Point) geom.Point {
	return g.axes[0].Scale(float64(v.X)).Add(g.axes[1].Scale(float64(v.Y)))
}

func (g *grid) center(c image.Point) geom.Point { return g.origin.Add(g.vector(c.Sub(g.base))) }

// home returns the cell of the board that c is a copy of, if there is one.
func (g *grid) home(c image.Point) (image.Point, bool) {
	x, y := g.shape.Point(c.X, c.Y)
	if g.shape.Has(x, y) {
		return c, true
	}
	x, y = g.shape.Wrap(x, y)
	return g.cellAt(x, y), g.shape.Has(x, y)
}

// find is pick. It spares the layout the usual case: a point well inside the cell
// that its coordinates round to.
func (g *grid) find(p geom.Point) (image.Point, bool) {
	v := p.Sub(g.origin)
	x, y := v.Dot(g.duals[0]), v.Dot(g.duals[1])
	if math.Abs(x)+math.Abs(y) < topo.MaxSlots {
		x, y = math.Floor(x+0.5), math.Floor(y+0.5)
		offset, outside := v.Sub(g.axes[0].Scale(x).Add(g.axes[1].Scale(y))), 0
		for side := range g.sides / 2 {
			outside |= topo.Bit(math.Abs(offset.Dot(g.normals[side])) > g.apothems[side]-g.skin)
		}
		if outside == 0 {
			return g.base.Add(image.Pt(int(x), int(y))), true
		}
	}
	return g.pick(p)
}

// wrap is home for a cell that is known to have one.
func (g *grid) wrap(c image.Point) image.Point {
	if g.shape.Wraps() {
		c, _ = g.home(c)
	}
	return c
}

// index numbers the cells of the board so that a step always adds the same
// amount. One spare slot in each row absorbs the stagger of hexes.
func (g *grid) index(c image.Point) int { return g.offset(c.Sub(g.base)) }

func (g *grid) offset(v image.Point) int { return v.X*g.stride.X + v.Y*g.stride.Y }

// rotate returns the side that is some way round from another, by less than a lap.
func (g *grid) rotate(side, by int) int {
	switch side += by; {
	case side < 0:
		return side + g.sides
	case side >= g.sides:
		return side - g.sides
	}
	return side
}

// back returns the other face of the same edge.
func (g *grid) back(f face) face {
	return face{f.cell.Add(g.steps[f.side]), g.rotate(f.side, g.sides/2)}
}

// owned returns the face of an edge that gives it its name.
func (g *grid) owned(f face) face {
	if f.side >= g.sides/2 {
		return g.back(f)
	}
	return f
}

func (g *grid) edgeOf(f face) topo.Edge {
	f = g.owned(f)
	x, y := g.shape.Wrap(g.shape.Point(f.cell.X, f.cell.Y))
	return topo.Edge{X: x, Y: y, Side: f.side}
}

func (g *grid) faceOf(e topo.Edge) face { return face{g.cellAt(e.X, e.Y), e.Side} }

func (g *grid) ends(f face) (a, b geom.Point) {
	center := g.center(f.cell)
	return center.Add(g.corners[f.side]), center.Add(g.corners[f.side+1])
}

func (g *grid) middle(f face) geom.Point { return g.center(f.cell).Add(g.strides[f.side].Scale(0.5)) }

// place returns where an edge meets a surface. An edge on a seam is drawn on
// both sides of the board, and the nearer one counts.
func (g *grid) place(e topo.Edge, s *Surface) face {
	f := g.faceOf(e)
	twin := g.back(f)
	twin.cell, _ = g.home(twin.cell)
	if twin = g.back(twin); twin != f && s.Distance(g.middle(twin)) < s.Distance(g.middle(f)) {
		return twin
	}
	return f
}

// lap returns how far f lies from the place where its edge meets s.
func (g *grid) lap(f face, s *Surface) geom.Point {
	if !g.shape.Wraps() {
		return geom.Point{}
	}
	return g.vector(g.owned(f).cell.Sub(g.place(g.edgeOf(f), s).cell))
}

// between yields the faces of a that b lies beyond, if either is on the board.
// Round an axis of two cells, there are two.
func (g *grid) between(a, b image.Point) iter.Seq[face] {
	return func(yield func(face) bool) {
		a, aOn := g.home(a)
		b, bOn := g.home(b)
		for side := range g.sides {
			if beyond, _ := g.home(a.Add(g.steps[side])); beyond == b && (aOn || bOn) && !yield(face{a, side}) {
				return
			}
		}
	}
}

// search yields the faces of the board in some region, and some others nearby. It
// halves the board, and drops each block for which near denies that the region
// comes within radius of center.
func (g *grid) search(near func(center geom.Point, radius float64) bool) iter.Seq[face] {
	return func(yield func(face) bool) {
		for blocks := []image.Rectangle{g.shape.Rect()}; len(blocks) > 0; {
			block := blocks[len(blocks)-1]
			blocks = blocks[:len(blocks)-1]
			c := g.extremes(block)
			radius := max(g.vector(c[3].Sub(c[0])).Len(), g.vector(c[2].Sub(c[1])).Len())
			// The margin covers the stagger of hexes and the step to a neighbour.
			radius = float64(radius/2) + float64(4*g.outer)
			if block.Empty() || !near(g.center(c[0]).Lerp(g.center(c[3]), 0.5), radius) {
				continue
			}
			first, second := block, block
			switch size := block.Size(); {
			case size.X > size.Y:
				first.Max.X -= size.X / 2
				second.Min.X = first.Max.X
			case size.Y > 1:
				first.Max.Y -= size.Y / 2
				second.Min.Y = first.Max.Y
			default:
				for side := range g.sides {
					if g.shape.Has(block.Min.X, block.Min.Y) && !yield(face{c[0], side}) {
						return
					}
				}
				continue
			}
			blocks = append(blocks, second, first)
		}
	}
}
