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
	owner    image.Point // a lattice vector to the cell that stores the edge
	side     int         // of the owner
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

// limit returns the slope at which the passage from a cell ends.
func (p *passage) limit(cell image.Point) slope {
	return lesser(slopeOf(6*cell.Y+p.until.Y, 6*cell.X+p.until.X), border(cell.X+1, cell.Y+p.to.Y))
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
		s.addEdges(sides, here, ahead, here, above, ahead, aslant, above, aslant)
		s.addPassage(ahead, here, here, image.Pt(6, 3))
		s.addPassage(aslant, ahead, above, image.Pt(3, 3))
		s.addPassage(aslant, above, ahead, image.Pt(6, 9))
		sectors = append(sectors, s)
	}
	return sectors
}

func newHexSectors() []sector {
	var sectors []sector
	sides := topo.HexRows.Steps()
	for i := range 6 {
		s := sector{u: sides[i], v: sides[(i+2)%6]}
		s.addEdges(sides, here, beneath, here, ahead, here, aslant, here, above,
			beneath, ahead, aslant, ahead, ahead, aslant, above, aslant)
		s.addPassage(ahead, beneath, here, image.Pt(2, -2))
		s.addPassage(ahead, here, here, image.Pt(4, 2))
		s.addPassage(ahead, aslant, here, image.Pt(6, 3))
		s.addPassage(aslant, ahead, here, image.Pt(4, 2))
		s.addPassage(aslant, here, here, image.Pt(2, 4))
		s.addPassage(aslant, above, here, image.Pt(6, 9))
		sectors = append(sectors, s)
	}
	return sectors
}

// addEdges takes each edge's two cells, in the order that light meets them.
// Edges out of here come first, so that a way's first wall is its lowest bit.
func (s *sector) addEdges(sides []image.Point, ends ...image.Point) {
	for pair := range slices.Chunk(ends, 2) {
		from, to := s.vector(pair[0]), s.vector(pair[1])
		e := sectorEdge{pair[0], pair[1], from, slices.Index(sides, to.Sub(from))}
		if half := len(sides) / 2; e.side >= half {
			e.owner, e.side = to, e.side-half
		}
		s.edges = append(s.edges, e)
	}
}

func (s *sector) addPassage(to, via, other, until image.Point) {
	s.passages = append(s.passages, passage{to, s.way(via, to), s.way(other, to), until})
}

func (s *sector) way(via, to image.Point) way {
	w := way{via: via}
	for i, e := range s.edges {
		if e.from == here && e.to == via || e.from == via && e.to == to {
			w.edges |= 1 << i
		}
	}
	return w
}
