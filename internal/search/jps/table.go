// Package jps is the kernel for grids of one cost: jump point search (Harabor and
// Grastien, 2011) over a table of jumps, as in JPS+ (the same, 2014), for hexes and 4-way
// squares too. It prices every open cell alike.
package jps

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Some cheapest route is made of legs that go in an odd direction (with 8 moves, a
// diagonal) and then in an even direction beside it. Here those are called diagonal and
// straight on every grid. A leg ends just past a wall's corner, at a jump point:
//
//	. . . # # . .
//	. . / - - J .      J has an open cell above it, and the cell before J did not
//	. / . . . . .
//	S . . . . . .
//
// A jump says how far a direction runs, times two, plus 1 if there is something at the end:
// a jump point for a straight jump, and for a diagonal a cell whose straight jumps find one.
type jump uint8

// A jumpRow holds a cell's jumps by direction.
type jumpRow [8]byte

// A straight jump of this length may be longer: look again near its end.
const longStraight = 127

// longDiagonal returns after how many steps a diagonal jump stops anyway. One change can alter
// the straight jumps of whole lines, and so a band of diagonal ones this deep: the longer the lines, the thinner.
func longDiagonal(s *topo.Shape) int { return min(max(1<<14/max(s.W, s.Flat().H, 1), 2), 32) }

func (j jump) steps() int  { return int(j >> 1) }
func (j jump) found() bool { return j&1 != 0 }

// found returns the directions whose jumps find something: the product gathers each byte's low bit.
func (r *jumpRow) found() uint8 {
	return uint8(binary.LittleEndian.Uint64(r[:]) & 0x0101010101010101 * 0x0102040810204080 >> 56)
}

// open returns the directions whose jumps are not zero. The sum carries into the top bit of each such byte.
func (r *jumpRow) open() uint8 {
	const low = 0x7f7f7f7f7f7f7f7f
	word := binary.LittleEndian.Uint64(r[:])
	return uint8((word&low + low | word) &^ low * 0x0002040810204081 >> 56)
}

func (r *jumpRow) at(d int) jump { return jump(r[d&7]) }

// A heading is what there is to know about a direction.
type heading struct {
	vec         image.Point // in lattice coordinates
	weight      int64
	dir, back   int
	left, right *heading
	longest     int // twice longDiagonal
	// What two steps add to an index, and what one does by the parity of the line that it ends on.
	twoSteps int
	step     [2]int
	// Masks of directions:
	bit, behind uint8 // its own, and its opposite
	sides       uint8 // where a straight jump looks for a wall's corner
}

func newHeadings(l *costs.Layout) *[8]heading {
	s, all := l.Shape, new([8]heading)
	for d, v := range s.Kind.Steps() {
		left, right := (d+s.Dirs-1)%s.Dirs, (d+1)%s.Dirs
		h := heading{vec: v, weight: l.Weights[d], dir: d, back: s.Opposite(d), longest: longDiagonal(s) << 1, left: &all[left], right: &all[right]}
		if h.bit, h.behind, h.sides = 1<<d, 1<<h.back, 1<<left|1<<right; s.Kind == topo.Eight && d&1 == 0 {
			h.sides = bits.RotateLeft8(0b01000100, d)
		}
		for parity := range h.step {
			end := image.Pt(parity, parity)
			h.step[parity] = l.Index(end) - l.Index(end.Sub(v))
		}
		h.twoSteps = h.step[0] + h.step[1]
		all[d] = h
	}
	return all
}

// A Table holds every cell's jumps. They depend on which cells are open, not on what those cost.
type Table struct {
	rows     cow.Array[jumpRow]
	headings *[8]heading // nil if the board does not suit the kernel
	leads    []lead      // kept for Follow
	backlog  backlog
}

// Suits reports whether the kernel works on a layout.
func Suits(l *costs.Layout) bool {
	s := l.Shape
	return !l.Stepwise && !s.Wraps() && s.Kind != topo.Diagonal && (s.Kind != topo.Eight || l.Flanks == 2)
}

// Built reports whether the board has a table.
func (t *Table) Built() bool { return t.headings != nil }

// Share makes t equal to src.
func (t *Table) Share(src *Table) {
	t.headings = src.headings
	t.rows.Share(&src.rows)
	t.backlog.share(&src.backlog)
}
