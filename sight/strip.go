package sight

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A strip is a rectangle that crosses no seam, and whose columns lie in one word of
// the board and one of the patch.
type strip struct {
	board, patch image.Point // where it starts
	size         image.Point
}

// appendStrips appends the strips that make up part of the frame.
func (p *patch) appendStrips(strips []strip, s *topo.Shape, part image.Rectangle) []strip {
	for at := part.Min; at.X < part.Max.X; {
		st := p.stripAt(s, at, part.Max)
		strips = append(strips, st)
		at.Y += st.size.Y
		if at.Y == part.Max.Y {
			at = image.Pt(at.X+st.size.X, part.Min.Y)
		}
	}
	return strips
}

// stripAt returns the largest strip that starts at one point and ends before another.
func (p *patch) stripAt(s *topo.Shape, at, end image.Point) strip {
	st := strip{image.Pt(s.Wrap(at.X, at.Y)), at.Sub(p.frame.Min), end.Sub(at)}
	st.size.X = min(st.size.X, 64-st.board.X&63, 64-st.patch.X&63)
	if s.WrapX {
		st.size.X = min(st.size.X, s.W-st.board.X)
	}
	if s.WrapY {
		st.size.Y = min(st.size.Y, s.H-st.board.Y)
	}
	return st
}

// blit adds to dst the points of a rectangle of src. Its columns lie in one word of
// each, and dst's window holds it.
func blit(dst *plane.Plane, to image.Point, src *plane.Plane, from, size image.Point) {
	top, bottom := max(from.Y, src.Window.Min.Y), min(from.Y+size.Y, src.Window.Max.Y)
	if from.X>>6 < src.Window.Min.X || from.X>>6 >= src.Window.Max.X {
		return
	}
	in, out := src.Words, dst.Words
	i, inPitch := rowOf(src, top).start+from.X>>6, src.Window.Dx()
	o, outPitch := rowOf(dst, to.Y+top-from.Y).start+to.X>>6, dst.Window.Dx()
	mask, shift := plane.Below(size.X)<<(from.X&63), to.X-from.X
	for range bottom - top {
		out[o] |= bits.RotateLeft64(in[i]&mask, shift)
		i, o = i+inPitch, o+outPitch
	}
}

// What clear clears.
const theCells, theHoles = ones, zeros

// clear clears the points of a plane of the patch that are cells of the board, or those that are holes.
func (st strip) clear(dst *plane.Plane, s *topo.Shape, which uint64) {
	mask, shift := plane.Below(st.size.X)<<(st.board.X&63), st.patch.X-st.board.X
	o, pitch := rowOf(dst, st.patch.Y).start+st.patch.X>>6, dst.Window.Dx()
	cells := mask
	for y := st.board.Y; y < st.board.Y+st.size.Y; y, o = y+1, o+pitch {
		if s.Holes() {
			cells = s.Word(st.board.X>>6, y)
		}
		dst.Words[o] &^= bits.RotateLeft64((cells^which)&mask, shift)
	}
}
