package tiled

import (
	"image"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/cover"
	"github.com/boardwalk/boardwalk/internal/marking"
)

// ground is what lies on a cell: a cost in the low bits, and flags. A cost above
// maxCost stands for an error, which counts only if the cell ends up open.
type ground uint32

const (
	wallBit ground = 1 << (31 - iota)
	opaqueBit
	tiledBit // the cell has a tile
	flagBits = wallBit | opaqueBit | tiledBit
)

func flagsOf(m marking.Mark) (flags ground) {
	if m.Verdict == marking.Blocks {
		flags |= wallBit
	}
	if m.StopsSight() {
		flags |= opaqueBit
	}
	return flags
}

// draw adds outlines, moved by place, and reports whether they met a cell or an edge.
func (s *survey[C]) draw(flags ground, place func(geom.Point) geom.Point, outlines ...outline) (hit bool) {
	if s.Board.Len() == 0 {
		return false
	}
	if s.canvases[flags] == nil {
		s.canvases[flags] = cover.New(s.Board, s.Layout.Center, s.budget)
	}
	canvas := s.canvases[flags]
	for _, o := range outlines {
		if s.budget.Spent() {
			break
		}
		s.scratch = s.scratch[:0]
		for _, p := range o.points {
			s.scratch = append(s.scratch, place(p))
		}
		hit = canvas.Draw(s.scratch, o.closed) || hit
	}
	return hit
}

func (s *survey[C]) paintCanvases() {
	width := s.Board.Bounds().Dx()
	for flags, canvas := range s.canvases {
		canvas.Finish()
		for i := range s.cells {
			if canvas.Covers(i%width, i/width) {
				s.cells[i] |= flags
			}
		}
	}
}

// ground returns what lies at a column and row of the editor, which must be on the map.
func (s *survey[C]) ground(p image.Point, bounds image.Rectangle) *ground {
	if s.m.Orientation == Staggered {
		c, _ := s.cell(p.X, p.Y)
		p.X, p.Y, _ = s.Board.Position(c)
	}
	return &s.cells[(p.Y-bounds.Min.Y)*bounds.Dx()+p.X-bounds.Min.X]
}
