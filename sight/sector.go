package sight

import (
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A sector is an eighth of the view on squares and a sixth on hexes. Its cell
// (k, c), at depth k and 0 ≤ c ≤ k across, is the lattice vector k·u + c·v.
type sector struct {
	u, v     image.Point
	edges    []sectorEdge
	passages []passage
}

// vector returns the lattice vector of the cell (k, c).
func (s *sector) vector(cell image.Point) image.Point { return s.u.Mul(cell.X).Add(s.v.Mul(cell.Y)) }

// find is the inverse of vector, and reports whether the sector holds the cell.
func (s *sector) find(to image.Point) (cell image.Point, ok bool) {
	cross := func(a, b image.Point) int { return a.X*b.Y - a.Y*b.X }
	cell = image.Pt(cross(to, s.v), cross(s.u, to)).Mul(cross(s.u, s.v)) // which is ±1
	return cell, 0 <= cell.Y && cell.Y <= cell.X
}

// A sectorEdge is an edge that a line can cross on leaving a cell. Its ends are relative to that cell.
type sectorEdge struct {
	from, to image.Point
	side     int // of from
}

// A passage is a way for a line to get from a cell to the next depth: straight
// across a side, or by cutting the corner of a third cell.
//
//	+-----+-----+
//	|above|aslant     From here, lines in order of slope go
//	+-----V-----+     ahead; aslant via ahead, until the corner V;
//	|here |ahead|     and aslant via above.
//	+-----+-----+
type passage struct {
	to         image.Point
	way, other way         // other goes round the far side of the corner
	until      image.Point // the point, in sixths of a cell, that ends the passage's slopes
}

// A way is one or two steps.
type way struct {
	via   image.Point // here, if there is one step
	edges uint8       // a bit for each of the sector's edges that it crosses
}

// The cells that passages join.
var (
	here, ahead, aslant = image.Pt(0, 0), image.Pt(1, 0), image.Pt(1, 1)
	above, beneath      = image.Pt(0, 1), image.Pt(0, -1)
)

var squareSectors, hexSectors = newSquareSectors(), newHexSectors()

func sectorsOf(s *topo.Shape) []sector {
	if s.IsHex() {
		return hexSectors
	}
	return squareSectors
}

func newSquareSectors() []sector {
	var sectors []sector
	sides := topo.Four.Steps()
	for i := range 8 {
		s := sector{u: sides[i/2], v: sides[(i/2+1+i%2*2)%4]}
		s.addPassage(sides, ahead, here, here, image.Pt(6, 3))
		s.addPassage(sides, aslant, ahead, above, image.Pt(3, 3))
		s.addPassage(sides, aslant, above, ahead, image.Pt(6, 9))
		sectors = append(sectors, s)
	}
	return sectors
}

func newHexSectors() []sector {
	var sectors []sector
	sides := topo.HexRows.Steps()
	for i := range 6 {
		s := sector{u: sides[i], v: sides[(i+2)%6]}
		s.addPassage(sides, ahead, beneath, here, image.Pt(2, -2))
		s.addPassage(sides, ahead, here, here, image.Pt(4, 2))
		s.addPassage(sides, ahead, aslant, here, image.Pt(6, 3))
		s.addPassage(sides, aslant, ahead, here, image.Pt(4, 2))
		s.addPassage(sides, aslant, here, here, image.Pt(2, 4))
		s.addPassage(sides, aslant, above, here, image.Pt(6, 9))
		sectors = append(sectors, s)
	}
	return sectors
}

func (s *sector) addPassage(sides []image.Point, to, via, other, until image.Point) {
	crossing := func(from, to image.Point) uint8 {
		if from == to {
			return 0
		}
		edge := sectorEdge{from, to, slices.Index(sides, s.vector(to.Sub(from)))}
		if !slices.Contains(s.edges, edge) {
			s.edges = append(s.edges, edge)
		}
		return 1 << slices.Index(s.edges, edge)
	}
	through := func(via image.Point) way { return way{via, crossing(here, via) | crossing(via, to)} }
	s.passages = append(s.passages, passage{to, through(via), through(other), until})
}
