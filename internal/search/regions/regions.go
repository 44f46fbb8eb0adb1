// Package regions keeps a movement's connected components current.
//
// A region is the cells that steps join both ways. A grid is cut into square blocks, and a piece is
// the cells that steps join without leaving one. Regions are the components of the graph of pieces,
// so a door renumbers at most the cells of its block and then some pieces:
//
//	1 1 # 2 | 3 3 3 3
//	1 1 # 2 | 3 # # #      Pieces 2, 3 and 4 are one region.
//	1 1 # 2 | # 4 4 4      Opening a cell between 1 and 2 merges those two.
//	1 1 # 2 | 4 4 4 4
//
// Where steps go one way only, the regions are in turn the vertices of a small graph, which is
// worked out when it is first needed.
package regions

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Table says which region each cell is in.
type Table struct {
	pieces  partition // of the cells; a wall is in none
	regions partition // of the pieces
	borders borders
	side    int // of a block: a power of two

	oneWay cow.Array[uint64] // a bit for each cell with a step out that has none back
	exits  *exits            // nil if no cell has ever had one
	edit   edit
}

// blockSide gives a grid about as many blocks as each has cells. Any other board is one block.
func blockSide(s *topo.Shape) int {
	if s.Dirs == 0 {
		return 1 << 30
	}
	return 1 << max((bits.Len(uint(s.Slots()))+1)/4, 4)
}

// block returns the block that cell i is in.
func (t *Table) block(s *topo.Shape, i int32) image.Rectangle {
	x, y := s.XY(int(i))
	x, y = x&-t.side, y&-t.side
	return image.Rectangle{image.Pt(x, y), image.Pt(min(x+t.side, s.W), min(y+t.side, s.H))}
}

// together reports whether two cells are in one block.
func (t *Table) together(s *topo.Shape, i, j int32) bool {
	x0, y0 := s.XY(int(i))
	x1, y1 := s.XY(int(j))
	return (x0^x1)|(y0^y1) < t.side
}

// number returns that of the region that cell i is in, or 0 for a wall.
func (t *Table) number(i int) int32 { return t.regions.number(t.pieces.number(int32(i))) }

// First returns the first cell of the region that cell i is in, unless it is a wall.
func (t *Table) First(i int) (first int, ok bool) {
	n := t.number(i)
	return int(t.regions.part(n).first), n != 0
}

// Largest returns the first cell of the largest region, or None.
func (t *Table) Largest() int {
	sizes, best := make([]int32, t.regions.count), part{first: costs.None}
	for piece := int32(1); piece < t.pieces.count; piece++ {
		n := t.regions.number(piece)
		sizes[n] += t.pieces.part(piece).size
		if r := (part{t.regions.part(n).first, sizes[n]}); n != 0 && (r.size > best.size || r.size == best.size && r.first < best.first) {
			best = r
		}
	}
	return int(best.first)
}

// Cells calls visit on each cell of the region that cell i is in.
func (t *Table) Cells(p *costs.Prices, i int, visit func(i int) (fresh bool)) {
	if t.number(i) != 0 {
		new(scratch).flood(cellGraph{p}, int32(i), func(j int32) bool { return visit(int(j)) })
	}
}

type cellGraph struct{ *costs.Prices }

func (g cellGraph) near(cells []int32, i int32) []int32 {
	cells, _ = joins(cells, g.Prices, int(i))
	return cells
}

func (cellGraph) first(i int32) int32 { return i }

type pieceGraph struct{ *Table }

func (g pieceGraph) near(pieces []int32, n int32) []int32 { return g.borders.near(pieces, n) }
func (g pieceGraph) first(n int32) int32                  { return g.pieces.part(n).first }

// joins appends the cells that steps join to cell i both ways, and reports whether it has other steps out.
func joins(cells []int32, p *costs.Prices, i int) (_ []int32, oneWay bool) {
	c := p.Cells.At(i)
	out, deltas := c.Open[costs.Forward]&p.Connecting(), p.Deltas(c)
	for both := out & c.Open[costs.Backward]; both != 0; both &= both - 1 {
		cells = append(cells, int32(i)+deltas[bits.TrailingZeros8(both)&7])
	}
	if oneWay = out&^c.Open[costs.Backward] != 0; c.Linked {
		var buf [8]costs.Step
		for _, s := range p.Steps(buf[:0], i, costs.Forward, 0) {
			if returns(p, s) {
				cells = append(cells, int32(s.To))
			} else {
				oneWay = true
			}
		}
	}
	return cells, oneWay
}

// returns reports whether a link leads back along a step.
func returns(p *costs.Prices, s costs.Step) bool {
	back, _ := p.Link(s.To, s.From)
	return back >= 0
}

// Share makes t equal to src.
func (t *Table) Share(src *Table) {
	if t.side = src.side; src.exits != nil {
		t.exits = new(exits)
	}
	t.pieces.share(&src.pieces)
	t.regions.share(&src.regions)
	t.borders.share(&src.borders)
	t.oneWay.Share(&src.oneWay)
}
