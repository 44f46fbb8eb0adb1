// Package cover turns shapes into the cells and edges of a grid. A shape covers a
// cell if the cell's centre is inside it, and cuts the edge between two cells if its
// outline crosses the line between their centres. So no step leads through a shape,
// however thin it is.
//
// The centres of any grid are the whole points of some skewed axes u and v. Along
// those, filling is a scanline algorithm that writes only the ends of each span, into
// a table of differences. A shape therefore costs its outline and not its area, and
// an upright rectangle on squares costs four additions.
package cover

import (
	"image"
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
)

// A Canvas collects shapes over a grid. Draw them all, call Finish, and then read it.
type Canvas[C comparable] struct {
	board  *board.Board[C]
	budget *Budget
	axes

	depth []int32 // differences, and after Finish how many shapes cover each cell
	cuts  []uint8 // for each cell, a bit for each of steps

	points []geom.Point // of the present shape, in u and v
	ends   [][]int32    // of its spans, for each of its rows
	hit    bool         // whether it has met the grid
}

// New returns an empty canvas. The centres of cells must be evenly spaced.
func New[C comparable](b *board.Board[C], center func(C) geom.Point, budget *Budget) *Canvas[C] {
	c := &Canvas[C]{board: b, budget: budget, axes: axesOf(b, center)}
	c.depth, c.cuts = make([]int32, (c.size.X+1)*(c.size.Y+1)), make([]uint8, c.size.X*c.size.Y)
	return c
}

// Draw adds a polygon, filled by the even-odd rule, or if it is not closed a line.
// It reports whether that covers a cell or cuts an edge.
func (c *Canvas[C]) Draw(outline []geom.Point, closed bool) bool {
	if c.budget.corners += int64(len(outline)); c.budget.Spent() || len(outline) < 2 {
		return false
	}
	c.points, c.hit = c.points[:0], false
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, p := range outline {
		if p = c.locate(p); !(math.Abs(p.X)+math.Abs(p.Y) < 1e15) {
			return false
		}
		c.points, top, bottom = append(c.points, p), min(top, p.Y), max(bottom, p.Y)
	}
	if closed && c.fillUpright() {
		return true
	}
	if c.budget.crossings += c.crossings(closed); c.budget.onlyCounts() {
		return true
	}
	first, end := ceil(top, 0, c.size.Y), ceil(bottom, 0, c.size.Y)
	c.ends = slices.Grow(c.ends[:0], end-first)[:end-first]
	for i, to := range c.points {
		if i > 0 || closed {
			c.trace(c.points[(i+len(c.points)-1)%len(c.points)], to, first)
		}
	}
	for i, ends := range c.ends {
		slices.Sort(ends)
		for k := 0; closed && k+1 < len(ends); k += 2 {
			c.fill(int(ends[k]), first+i, int(ends[k+1]), first+i+1)
		}
		c.ends[i] = ends[:0]
	}
	return c.hit
}

// crossings returns how many rows and columns the present shape crosses.
func (c *Canvas[C]) crossings(closed bool) (n int64) {
	slant := c.indent(c.size.Y)
	place := func(p geom.Point) (u, v int) { return ceil(p.X, -slant, c.size.X), ceil(p.Y, 0, c.size.Y) }
	u0, v0 := place(c.points[0])
	if closed {
		u0, v0 = place(c.points[len(c.points)-1])
	}
	for _, p := range c.points {
		u, v := place(p)
		n, u0, v0 = n+int64(max(u-u0, u0-u)+max(v-v0, v0-v)), u, v
	}
	return n
}

// fillUpright fills a rectangle along the axes, unless it is too thin to hold a centre.
func (c *Canvas[C]) fillUpright() bool {
	p := c.points
	if c.hexes || len(p) != 4 || p[0].Y != p[1].Y || p[1].X != p[2].X || p[2].Y != p[3].Y || p[3].X != p[0].X {
		return false
	}
	c.fill(ceil(min(p[0].X, p[2].X), 0, c.size.X), ceil(min(p[0].Y, p[2].Y), 0, c.size.Y),
		ceil(max(p[0].X, p[2].X), 0, c.size.X), ceil(max(p[0].Y, p[2].Y), 0, c.size.Y))
	return c.hit
}

func (c *Canvas[C]) fill(left, top, right, bottom int) {
	if stride := c.size.X + 1; left < right && top < bottom {
		c.depth[top*stride+left]++
		c.depth[top*stride+right]--
		c.depth[bottom*stride+left]--
		c.depth[bottom*stride+right]++
		c.hit = true
	}
}

// trace cuts the edges that a segment crosses, and notes where it crosses each row from firstRow on.
func (c *Canvas[C]) trace(a, b geom.Point, firstRow int) {
	reach := c.size.X + c.size.Y + 2 // beyond any u or v of the grid
	c.cross(a, b, 0, c.size.Y, reach, func(v, u int) {
		c.cut(image.Pt(u-1, v), 0)
		c.ends[v-firstRow] = append(c.ends[v-firstRow], int32(min(max(u+c.indent(v), 0), c.size.X)))
	})
	slant := c.indent(c.size.Y) // how far the axis v strays from a column
	c.cross(geom.Point{X: a.Y, Y: a.X}, geom.Point{X: b.Y, Y: b.X}, -slant, c.size.X, reach, func(u, v int) {
		c.cut(image.Pt(u, v-1), 1)
	})
	if c.hexes {
		c.cross(geom.Point{X: a.Y, Y: a.X + a.Y}, geom.Point{X: b.Y, Y: b.X + b.Y}, -1, c.size.X+slant+1, reach, func(sum, v int) {
			c.cut(image.Pt(sum-v+1, v-1), 2)
		})
	}
}

// cross visits each whole y from first up to end that a segment crosses, with the next whole x beyond the crossing.
func (c *Canvas[C]) cross(a, b geom.Point, first, end, reach int, visit func(y, x int)) {
	if a.Y > b.Y {
		a, b = b, a
	}
	first, end = ceil(a.Y, first, end), ceil(b.Y, first, end)
	slope := (b.X - a.X) / (b.Y - a.Y)
	for y := first; y < end; y++ {
		visit(y, ceil(a.X+float64((float64(y)-a.Y)*slope), -reach, reach))
	}
}

// cut marks a step on whichever of its ends is on the grid.
func (c *Canvas[C]) cut(from image.Point, step int) {
	i, ok := c.index(from)
	if !ok {
		i, ok = c.index(from.Add(steps[step]))
		step += len(steps) / 2
	}
	if ok {
		c.cuts[i] |= 1 << step
		c.hit = true
	}
}

// ceil rounds up, into a range.
func ceil(x float64, least, most int) int {
	switch {
	case x > float64(most):
		return most
	case x > float64(least):
		return int(math.Ceil(x))
	}
	return least
}

// Finish ends the drawing.
func (c *Canvas[C]) Finish() {
	stride := c.size.X + 1
	for y := range c.size.Y {
		var sum int32
		for i := y * stride; i < (y+1)*stride; i++ {
			sum += c.depth[i]
			if c.depth[i] = sum; y > 0 {
				c.depth[i] += c.depth[i-stride]
			}
		}
	}
}

// Covers reports whether a shape covers the cell at x, y from the top left of the board's bounds.
func (c *Canvas[C]) Covers(x, y int) bool {
	p := c.turn(image.Pt(x, y))
	return c.depth[p.Y*(c.size.X+1)+p.X] > 0
}

// AddCuts adds to edges those that are cut between two open cells.
func (c *Canvas[C]) AddCuts(edges *board.Edges[C], open *board.Set[C]) {
	cell := func(uv image.Point) (C, bool) {
		p := c.turn(image.Pt(uv.X+c.indent(uv.Y), uv.Y)).Add(c.board.Bounds().Min)
		found, ok := c.board.Cell(p.X, p.Y)
		return found, ok && open.Has(found)
	}
	for i, cuts := range c.cuts {
		if cuts == 0 {
			continue
		}
		v := i / c.size.X
		at := image.Pt(i%c.size.X-c.indent(v), v)
		from, ok := cell(at)
		for bit, step := range steps {
			if ok && cuts>>bit&1 == 1 {
				if to, ok := cell(at.Add(step)); ok && to != from {
					edges.Add(from, to)
				}
			}
		}
	}
}
