package tiled

import (
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

// A Layout places cells on the pixels where Tiled draws them. That of an
// orthogonal, isometric or staggered map is a [square.Layout].
type Layout[C comparable] interface {
	board.Layout[C]
	// Cells yields the cells that share some area with view, on the board or
	// off it. On an oblique map it also yields others near them.
	Cells(view geom.Rect) iter.Seq[C]
}

// warped is a layout seen through a distortion of the plane.
type warped[C comparable] struct {
	plain Layout[C]
	warp  interface {
		apply(geom.Point) geom.Point
		undo(geom.Point) geom.Point
	}
}

func (w warped[C]) Center(c C) geom.Point        { return w.warp.apply(w.plain.Center(c)) }
func (w warped[C]) Corner(c C, i int) geom.Point { return w.warp.apply(w.plain.Corner(c, i)) }
func (w warped[C]) Pick(p geom.Point) (C, bool)  { return w.plain.Pick(w.warp.undo(p)) }

func (w warped[C]) Cells(view geom.Rect) iter.Seq[C] {
	if view.Empty() {
		return w.plain.Cells(view)
	}
	return w.plain.Cells(around(
		w.warp.undo(view.Min), w.warp.undo(geom.Point{X: view.Min.X, Y: view.Max.Y}),
		w.warp.undo(view.Max), w.warp.undo(geom.Point{X: view.Max.X, Y: view.Min.Y})))
}

// A shear moves x by X for each unit of y, and y by Y for each unit of x.
type shear geom.Point

func (s shear) apply(p geom.Point) geom.Point {
	return geom.Point{X: p.X + float64(s.X*p.Y), Y: p.Y + float64(s.Y*p.X)}
}

func (s shear) undo(p geom.Point) geom.Point {
	return shear{X: -s.X, Y: -s.Y}.apply(p).Scale(1 / (1 - float64(s.X*s.Y)))
}

// A hexShape stretches regular hexagons into Tiled's, whose sides can be any
// length. Rows are bands of tips and bands of sides in turn, so stretching each
// band on its own keeps every edge straight. For pointy cells:
//
//	pixels              units
//	 tip     / \          1
//	 side   |   |         2
//	 tip     \ /          1
//	        |-| half      1
type hexShape struct {
	flat            bool
	half, tip, side float64
	indent          float64 // in halves, from the map's edge to the centre of cell (0,0)
}

const unitsPerRow = 3

func (m *Map) hexShape() hexShape {
	s := hexShape{flat: m.Stagger.Flat(), side: float64(m.HexSide), indent: 1}
	size := s.upright(geom.Point{X: float64(m.TileSize.X), Y: float64(m.TileSize.Y)})
	s.half, s.tip = math.Floor(size.X/2), math.Floor((size.Y-s.side)/2)
	if m.Stagger == hex.EvenR || m.Stagger == hex.EvenQ {
		s.indent++
	}
	return s
}

// upright swaps the axes of flat cells, which makes them pointy, and back.
func (s hexShape) upright(p geom.Point) geom.Point {
	if s.flat {
		return geom.Point{X: p.Y, Y: p.X}
	}
	return p
}

// apply is for centres and corners, which lie on whole units.
func (s hexShape) apply(p geom.Point) geom.Point {
	p = s.upright(p)
	x, y := math.Round(p.X), math.Round(p.Y)
	row := math.Floor(y / unitsPerRow)
	past := y - float64(row*unitsPerRow)
	down := float64(min(past, 1)*s.tip) + float64(max(past-1, 0)*s.side/2)
	return s.upright(geom.Point{X: x * s.half, Y: float64(row*(s.tip+s.side)) + down})
}

func (s hexShape) undo(p geom.Point) geom.Point {
	p = s.upright(p)
	row := math.Floor(p.Y / (s.tip + s.side))
	y := float64(row * unitsPerRow)
	switch down := p.Y - float64(row*(s.tip+s.side)); {
	case down < s.tip && s.tip > 0:
		y += down / s.tip
	case down >= s.tip && s.side > 0:
		y += 1 + 2*(down-s.tip)/s.side
	}
	return s.upright(geom.Point{X: p.X / s.half, Y: y})
}

func (m *Map) hexLayout() Layout[hex.Coord] {
	const root3 = 1.7320508075688772
	s := m.hexShape()
	inUnits := hex.Layout{
		Flat:   s.flat,
		Size:   s.upright(geom.Point{X: 2 / root3, Y: 2}),
		Origin: s.upright(geom.Point{X: s.indent, Y: 2}),
	}
	return warped[hex.Coord]{inUnits, s}
}

func (m *Map) squareLayout() Layout[square.Coord] {
	layout := square.Layout{Size: geom.Point{X: float64(m.TileSize.X), Y: float64(m.TileSize.Y)}}
	switch m.Orientation {
	case Isometric:
		layout.Isometric, layout.Origin.X = true, m.originX
	case Staggered: // hexes whose sides have no length
		s := m.hexShape()
		layout.Isometric, layout.Size = true, s.upright(geom.Point{X: 2 * s.half, Y: 2 * s.tip})
		center := s.upright(geom.Point{X: s.indent * s.half, Y: s.tip})
		layout.Origin = center.Sub(layout.Center(square.Coord{}))
	case Oblique:
		return warped[square.Coord]{layout, shear(m.skew)}
	}
	return layout
}
