package search

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A move of up to seven points stays inside a patch of 16×16 cells, which is one quad.
// Its area is found a cost at a time: the cells at t are those that cost c to enter
// and were first touched from a cell at t−c.
const (
	patchSide   = 16
	patchBudget = 7
	patchMargin = 8 // columns and rows of closed cells around the board, so a patch never leaves it
)

// patches holds the binary digits of each cell's cost, as three rows of bits for each
// row of the board. A cell that is closed, or dearer than any budget here, reads 0.
type patches struct {
	digits []byte
	stride int // bytes in a row of bits
	moves  moves
}

func newPatches(t *Table) *patches {
	s := t.Shape
	p := &patches{stride: (s.W+2*patchMargin)/8 + 4, moves: newMoves(s, patchSide, patchSide)}
	p.digits = make([]byte, 3*p.stride*(s.H+2*patchMargin))
	for y := range s.H {
		for x, cost := range t.entry[y*s.W:][:s.W] {
			p.flip(x, y, cost)
		}
	}
	return p
}

func (p *patches) offset(x, y int) int { return 3*p.stride*(y+patchMargin) + (x+patchMargin)>>3 }

// flip adds a cost to a cell that reads 0, or takes it out again.
func (p *patches) flip(x, y int, cost int32) {
	if at := p.offset(x, y); uint32(cost) <= patchBudget {
		p.digits[at] ^= byte(cost) & 1 << (x & 7)
		p.digits[at+p.stride] ^= byte(cost) >> 1 & 1 << (x & 7)
		p.digits[at+2*p.stride] ^= byte(cost) >> 2 << (x & 7)
	}
}

func (p *patches) clone() *patches {
	if p == nil {
		return nil
	}
	return &patches{slices.Clone(p.digits), p.stride, p.moves}
}

// digit returns one binary digit of the costs in the patch whose first slot is (x, y).
func (p *patches) digit(place, x, y int) quad {
	var l layer
	at, down := p.offset(x, y)+place*p.stride, 3*p.stride
	row := func(at int) uint64 { return uint64(uint16(binary.LittleEndian.Uint32(p.digits[at:at+4]) >> (x & 7))) }
	for k := range l {
		l[k], at = row(at)|row(at+down)<<16|row(at+2*down)<<32|row(at+3*down)<<48, at+4*down
	}
	return l.quad()
}

// patchOf returns the part of a set in the patch whose first slot is (x, y).
func patchOf(set *plane.Plane, x, y int) quad {
	var l layer
	for row := range patchSide {
		l[row/4] |= uint64(uint16(set.Bits(x, y+row))) << (row % 4 * patchSide)
	}
	return l.quad()
}

// fitsPatch reports whether spreadInPatch can find an area.
func (s *Searcher) fitsPatch(budget int64) bool {
	return s.table.patches != nil && s.table.least > 0 && budget < (patchBudget+1)*s.Straight && s.MaxWork == Unlimited &&
		s.Walls == nil && s.Extra == nil && (s.Body == nil || !s.bindSteps())
}

// spreadInPatch appends the stops within budget of a cell, cheapest first. It leaves their parents to Area.Trail.
func (s *Searcher) spreadInPatch(stops []Stop, origin int, budget int64) []Stop {
	p, points := s.table.patches, int(uint32(budget)/uint32(s.Straight))
	// The patch starts on even slots, where the parities of moves hold.
	ox, oy := s.Shape.XY(origin)
	x, y := (ox-patchBudget)&^1, (oy-patchBudget)&^1
	var front layer
	front.set((oy-y)*patchSide + ox - x)

	ones, twos, fours := p.digit(0, x, y), p.digit(1, x, y), p.digit(2, x, y)
	rest := ones.or(twos).or(fours).without(front.quad())
	var halts quad
	if s.Within != nil {
		rest = rest.and(patchOf(s.Within, x, y))
	}
	if s.Avoid != nil {
		rest = rest.without(patchOf(s.Avoid, x, y))
	}
	if s.Halt != nil {
		halts = patchOf(s.Halt, x, y).and(rest)
	}
	var costing [patchBudget + 1]layer
	dearest := min(points, int(s.table.most))
	for cost := 1; cost <= dearest; cost++ {
		costing[cost].store(ones.where(cost & 1).and(twos.where(cost >> 1 & 1)).and(fours.where(cost >> 2)))
	}
	var touched [patchBudget + 1]layer // by the cost of the cells that they were first touched from
	for spent, first := 0, s.Shape.Index(x, y); ; spent++ {
		if stops = front.list(stops, int64(spent)*s.Straight, first, s.Shape.W); spent == points {
			break
		}
		next := p.moves.from(front.quad().without(halts)).and(rest)
		rest = rest.without(next)
		touched[spent&patchBudget].store(next)
		next = next.and(costing[1].quad())
		for cost := 2; cost <= min(dearest, spent+1); cost++ {
			next = next.or(touched[(spent+1-cost)&patchBudget].quad().and(costing[cost&patchBudget].quad()))
		}
		front.store(next)
	}
	stops[0].Parent = none
	for k := 1; k < len(stops) && s.Halt != nil; k++ {
		stops[k].Halted = s.Halt.Has(s.Shape.XY(int(stops[k].Cell)))
	}
	return stops
}

// list appends a stop for each cell of a layer, in a patch whose first slot has the given index.
func (l *layer) list(stops []Stop, cost int64, first, width int) []Stop {
	for _, word := range l {
		for ; word != 0; word &= word - 1 {
			bit := bits.TrailingZeros64(word)
			stops = append(stops, Stop{Cost: cost, Cell: int32(first + bit>>4*width + bit&15), Parent: untraced})
		}
		first += 4 * width
	}
	return stops
}

// untraced is the parent of a stop that came from the cheapest one beside it that did not halt.
const untraced = none - 1

func (a *Area) parent(k int) int {
	if a.Stops[k].Parent != untraced {
		return int(a.Stops[k].Parent)
	}
	cell := int(a.Stops[k].Cell)
	return slices.IndexFunc(a.Stops, func(s Stop) bool { return !s.Halted && a.layout.distance(int(s.Cell), cell) == 1 })
}
