package hex

import (
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Layout places cells in the plane. It is degenerate, and picks nothing, if a
// component of Size is zero or if Size or Origin is not finite.
type Layout struct {
	// Flat gives cells a flat top and lines them up in columns. Otherwise they
	// have a pointy top and line up in rows.
	Flat bool
	// Size is the distance from centre to corner of a regular hexagon, with each
	// axis scaled on its own. A pointy cell is √3·Size.X wide and 2·Size.Y high,
	// a flat one 2·Size.X wide and √3·Size.Y high.
	Size geom.Point
	// Origin is the centre of cell (0,0).
	Origin geom.Point
	// YUp makes y shrink as the row grows, for a plane whose y axis points up.
	YUp bool
}

// Centres and corners all lie on an integer lattice. A pointy cell (q,r) is
// centred on (2q+r, 3r), and a flat cell on (3q, 2r+q):
//
//	     0,-2               -1,-1   1,-1
//	-1,-1    1,-1
//	     0,0             -2,0    0,0    2,0
//	-1,1     1,1
//	     0,2                -1,1    1,1
var (
	pointyCorners = [sides][2]int64{{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}}
	flatCorners   = [sides][2]int64{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}
)

const (
	rowPitch  = 3 // from one pointy row to the next, in lattice units
	tip       = 2 // from a pointy cell's centre to its top
	halfRoot3 = 0.86602540378443864676
)

// nowhere stands in for a cell where there is none. It is far off any board.
var nowhere = Coord{tiling.Nowhere, tiling.Nowhere}

func (l Layout) frame() tiling.Frame {
	x, y := halfRoot3, 0.5
	if l.Flat {
		x, y = y, x
	}
	return tiling.NewFrame(l.Origin, geom.Point{X: l.Size.X * x, Y: l.Size.Y * y}, l.YUp)
}

// Center returns the centre of c.
func (l Layout) Center(c Coord) geom.Point { return l.point(c, [2]int64{}) }

// Corner returns corner i of c, with i taken modulo 6. Side d lies between
// corners d and d+1. Cells that share a corner agree on it bit for bit.
func (l Layout) Corner(c Coord, i int) geom.Point {
	corners := &pointyCorners
	if l.Flat {
		corners = &flatCorners
	}
	return l.point(c, corners[tiling.Mod(i, sides)])
}

func (l Layout) point(c Coord, fromCenter [2]int64) geom.Point {
	q, r := int64(c.Q), int64(c.R)
	u, v := 2*q+r, rowPitch*r
	if l.Flat {
		u, v = rowPitch*q, 2*r+q
	}
	return l.frame().Point(float64(u+fromCenter[0]), float64(v+fromCenter[1]))
}

// Pick returns the cell that holds p. On a border, a pointy layout picks the
// greater R and then the greater Q; a flat one, the greater Q and then the
// greater R.
//
// Every cell with coordinates within ±2²⁸ can be picked. If p is out of range
// or not finite, or l is degenerate, ok is false and c is far off any board.
func (l Layout) Pick(p geom.Point) (c Coord, ok bool) {
	u, v, ok := l.frame().Locate(p)
	switch {
	case !ok:
		return nowhere, false
	case l.Flat:
		return cellAt(v, u).transpose(), true
	default:
		return cellAt(u, v), true
	}
}

// Round returns the cell that holds the fractional axial position (q,r), with
// the ties, range and failures of a pointy [Layout.Pick].
func Round(q, r float64) (c Coord, ok bool) {
	u, v := float64(2*q)+r, float64(rowPitch*r)
	if !tiling.InReach(u, v) {
		return nowhere, false
	}
	return cellAt(u, v), true
}

// cellAt returns the pointy cell that holds (u,v). It finds a brick that runs
// from a cell's shoulders to its bottom tip; the brick's two bottom corners
// belong to the next row.
//
//	+-------+
//	|       |
//	|\     /|
//	+--\_/--+
func cellAt(u, v float64) Coord {
	r := math.Floor((v + 1) / rowPitch)
	q := math.Floor((u - r + 1) / 2)
	right, down := u-(float64(2*q)+r), v-float64(rowPitch*r)
	c := Coord{int(q), int(r)}
	if down+math.Abs(right) >= tip {
		c.R++
		if right < 0 {
			c.Q--
		}
	}
	return c
}

// Cells yields the cells that share some area with view: row by row on a pointy
// layout, column by column on a flat one. It leaves out what lies beyond the
// range of [Layout.Pick], and yields nothing if l is degenerate.
func (l Layout) Cells(view geom.Rect) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		window, ok := l.frame().Window(view)
		if !ok {
			return
		}
		if l.Flat {
			window.Min.X, window.Min.Y = window.Min.Y, window.Min.X
			window.Max.X, window.Max.Y = window.Max.Y, window.Max.X
		}
		for q, r := range tiling.Staggered(window, rowPitch, tip) {
			if l.Flat {
				q, r = r, q
			}
			if !yield(Coord{q, r}) {
				return
			}
		}
	}
}

var layouts = tiling.LayoutText{Package: "hex", Plain: "pointy", Turned: "flat"}

func (l Layout) shared() tiling.Layout {
	return tiling.Layout{Turned: l.Flat, Size: l.Size, Origin: l.Origin, YUp: l.YUp}
}

// String returns l in the form "pointy size 32,32 origin 400,300 y-down".
func (l Layout) String() string { return layouts.String(l.shared()) }

// MarshalText returns the form that String does. Size and Origin must be finite.
func (l Layout) MarshalText() ([]byte, error) { return layouts.Marshal(l.shared()) }

// UnmarshalText reads the form that String returns.
func (l *Layout) UnmarshalText(text []byte) error {
	read, err := layouts.Parse(text)
	if err == nil {
		*l = Layout{Flat: read.Turned, Size: read.Size, Origin: read.Origin, YUp: read.YUp}
	}
	return err
}
