package wall

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// barriers indexes what stops a mover: solid walls, the rim and holes.
type barriers struct {
	*grid
	masks []uint8 // by grid.index

	// blocks has, for each square of slots, how many squares away the nearest one
	// is in which a mask has ever been set.
	blocks       []uint8
	blocksAcross int
}

// A cell's mask has bit i set if side i stops bodies.
//
//	bit:  7     6   5 4 3 2 1 0
//	      heed  -   sides
//
// heed marks a cell with something else that a walk must not hurry past: a seam,
// or an edge that has been a wall without being solid.
const heed = 1 << 7

const (
	blockShift = 2  // a block is 4×4 slots
	farBlocks  = 24 // and sees no further than this
)

func newBarriers(g *grid) barriers {
	s := g.shape
	b := barriers{grid: g, masks: make([]uint8, (s.W+1)*(s.H+1)), blocksAcross: s.W>>blockShift + 1}
	b.blocks = make([]uint8, b.blocksAcross*(s.H>>blockShift+1))
	for i := range b.blocks {
		b.blocks[i] = farBlocks
	}
	for y := range s.H {
		for x := 0; x < s.W; x++ {
			if mask := rimMask(s, x, y); mask != 0 {
				b.setMask(g.cellAt(x, y), mask)
			}
			if x == 0 && y > 0 && y < s.H-1 && !s.Holes() {
				x = max(s.W-2, 0) // only the ends of this row touch the rim
			}
		}
	}
	return b
}

func rimMask(s *topo.Shape, x, y int) (mask uint8) {
	if !s.Has(x, y) {
		return 0
	}
	for side := range s.Sides {
		switch by := s.Side(x, y, side); {
		case s.Has(x+by.X, y+by.Y):
		case s.Has(s.Across(x, y, side)):
			mask |= heed
		default:
			mask |= 1 << side
		}
	}
	return mask
}

// bar says whether the wall at a face stops bodies. The rim always does.
func (b *barriers) bar(f face, solid bool) {
	for _, f := range [...]face{f, b.back(f)} {
		cell, on := b.home(f.cell)
		if _, inland := b.home(b.back(f).cell); !on || !inland {
			return
		}
		if mask := b.masks[b.index(cell)]; solid {
			b.setMask(cell, mask|1<<f.side)
		} else {
			b.setMask(cell, mask&^(1<<f.side)|heed)
		}
	}
}

func (b *barriers) setMask(c image.Point, mask uint8) {
	b.masks[b.index(c)] = mask
	bx, by := b.block(c)
	if b.blocks[by*b.blocksAcross+bx] == 0 {
		return
	}
	for y := max(by-farBlocks, 0); y < min(by+farBlocks, len(b.blocks)/b.blocksAcross); y++ {
		row, rise := b.blocks[y*b.blocksAcross:][:b.blocksAcross], max(y-by, by-y)
		for x := max(bx-farBlocks, 0); x < min(bx+farBlocks, len(row)); x++ {
			row[x] = min(row[x], uint8(max(x-bx, bx-x, rise)))
		}
	}
}

func (b *barriers) block(c image.Point) (x, y int) {
	x, y = b.shape.Point(c.X, c.Y)
	return x >> blockShift, y >> blockShift
}

// room returns a number of steps from a cell of the board within which every mask is clear.
func (b *barriers) room(c image.Point) int {
	x, y := b.block(c)
	return (int(b.blocks[y*b.blocksAcross+x]) - 1) << blockShift
}

// blocked returns the sides of a cell that stop bodies, or none off the board.
func (b *barriers) blocked(c image.Point) uint8 {
	if c, ok := b.home(c); ok {
		return b.masks[b.index(c)] &^ heed
	}
	return 0
}

func (b *barriers) stops(f face) bool { return b.blocked(f.cell)>>f.side&1 != 0 }
