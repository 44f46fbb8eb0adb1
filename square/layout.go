package square

import (
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Layout places cells in the plane. It is degenerate, and picks nothing, if a
// component of Size is zero or if Size or Origin is not finite.
type Layout struct {
	// Isometric draws cells as diamonds, with X growing down to the right and Y
	// down to the left. Otherwise they are upright rectangles.
	Isometric bool
	// Size is the whole width and height of a cell.
	Size geom.Point
	// Origin is the north-west corner of cell (0,0): the top left of its
	// rectangle, or the top of its diamond.
	Origin geom.Point
	// YUp makes y shrink as the row grows, for a plane whose y axis points up.
	YUp bool
}

// nowhere stands in for a cell where there is none. It is far off any board.
var nowhere = Coord{tiling.Nowhere, tiling.Nowhere}

// frame has a lattice point at every corner, which for diamonds takes units of
// half a cell.
func (l Layout) frame() tiling.Frame {
	unit := l.Size
	if l.Isometric {
		unit = unit.Scale(0.5)
	}
	return tiling.NewFrame(l.Origin, unit, l.YUp)
}

// Center returns the centre of c.
func (l Layout) Center(c Coord) geom.Point { return l.point(float64(c.X)+0.5, float64(c.Y)+0.5) }

// Corner returns corner i of c, with i taken modulo 4: north-east, south-east,
// south-west, north-west. The side that faces Dir 2i lies between corners i and
// i+1. Cells that share a corner agree on it bit for bit.
func (l Layout) Corner(c Coord, i int) geom.Point {
	shift := cornerShifts[tiling.Mod(i, sides)]
	return l.point(float64(int64(c.X)+int64(shift.X)), float64(int64(c.Y)+int64(shift.Y)))
}

func (l Layout) point(x, y float64) geom.Point {
	if l.Isometric {
		x, y = x-y, x+y
	}
	return l.frame().Point(x, y)
}

// Pick returns the cell that holds p. On a border it picks the greater X and
// the greater Y, so a cell holds its own north and west sides.
//
// Every cell with coordinates within ±2²⁸ can be picked. If p is out of range
// or not finite, or l is degenerate, ok is false and c is far off any board.
func (l Layout) Pick(p geom.Point) (c Coord, ok bool) {
	x, y, ok := l.frame().Locate(p)
	if !ok {
		return nowhere, false
	}
	if l.Isometric {
		x, y = (y+x)/2, (y-x)/2
	}
	return Coord{int(math.Floor(x)), int(math.Floor(y))}, true
}

// Round returns the cell nearest to the fractional coordinates (x,y), with
// halves going up. Its range and failures are those of [Layout.Pick].
func Round(x, y float64) (c Coord, ok bool) {
	if !tiling.InReach(x, y) {
		return nowhere, false
	}
	return Coord{roundHalfUp(x), roundHalfUp(y)}, true
}

// roundHalfUp avoids x + 0.5, which is 1 for the last number below a half.
func roundHalfUp(x float64) int { return int((int64(math.Floor(2*x)) + 1) >> 1) }

// Cells yields the cells that share some area with view, in the order to paint
// them: row by row, or for diamonds by X + Y and then by X. It leaves out what
// lies beyond the range of [Layout.Pick], and yields nothing if l is degenerate.
func (l Layout) Cells(view geom.Rect) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		window, ok := l.frame().Window(view)
		switch {
		case !ok:
		case l.Isometric:
			diamonds(window, yield)
		default:
			rectangles(window, yield)
		}
	}
}

func rectangles(window geom.Rect, yield func(Coord) bool) {
	for y := math.Floor(window.Min.Y); y < window.Max.Y; y++ {
		for x := math.Floor(window.Min.X); x < window.Max.X; x++ {
			if !yield(Coord{int(x), int(y)}) {
				return
			}
		}
	}
}

// diamonds sees cell (x,y), centred on (x−y, x+y+1), as cell −y of row x+y.
func diamonds(window geom.Rect, yield func(Coord) bool) {
	window.Min.Y--
	window.Max.Y--
	for i, row := range tiling.Staggered(window, 1, 1) {
		if !yield(Coord{row + i, -i}) {
			return
		}
	}
}

var layouts = tiling.LayoutText{Package: "square", Plain: "orthogonal", Turned: "isometric"}

func (l Layout) shared() tiling.Layout {
	return tiling.Layout{Turned: l.Isometric, Size: l.Size, Origin: l.Origin, YUp: l.YUp}
}

// String returns l in the form "orthogonal size 16,16 origin 0,0 y-down".
func (l Layout) String() string { return layouts.String(l.shared()) }

// MarshalText returns the form that String does. Size and Origin must be finite.
func (l Layout) MarshalText() ([]byte, error) { return layouts.Marshal(l.shared()) }

// UnmarshalText reads the form that String returns.
func (l *Layout) UnmarshalText(text []byte) error {
	read, err := layouts.Parse(text)
	if err == nil {
		*l = Layout{Isometric: read.Turned, Size: read.Size, Origin: read.Origin, YUp: read.YUp}
	}
	return err
}
