package wall

import (
	"cmp"
	"image"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/peek"
)

// An Eye is a point at some height above the floor.
type Eye struct {
	At     geom.Point
	Height float64
}

// Sees reports whether the straight line between two eyes is clear. It tests every
// edge that the line crosses, at the height where it does, and is stopped by an
// opacity of threshold or more. The answer is the same both ways.
//
// It is false if an eye is off the board, a height is not finite, the threshold is
// not from 0 to 1, or Sweep would refuse the line. To look across a seam, give a
// point beyond it.
func (w *Walls[C]) Sees(from, to Eye, threshold float64) bool {
	// Always look the same way, so that a corner is passed on the same side.
	if cmp.Or(cmp.Compare(from.At.X, to.At.X), cmp.Compare(from.At.Y, to.At.Y)) > 0 {
		from, to = to, from
	}
	var r ray
	r.join(from.At, to.At)
	k := walk{world: &w.world, ray: &r}
	cell, on := w.locate(from.At)
	heights := geom.Point{X: from.Height, Y: to.Height - from.Height}
	if _, toOn := w.locate(to.At); !on || !toOn || !heights.IsFinite() || !(span{0, 1}).has(threshold) || w.endless(&r) {
		return false
	}
	for k.start(cell); ; {
		f, distance, ok := k.next()
		if !ok {
			return true
		}
		eye := Eye{k.at(distance), heights.X + float64(heights.Y*k.fraction(distance))}
		if _, inland := w.home(w.back(f).cell); !inland || w.hides(f, eye, threshold) {
			return false
		}
		k.cross(f)
	}
}

// hides reports whether a face stops sight that crosses it at eye.
func (w *world) hides(f face, eye Eye, threshold float64) bool {
	r, ok := w.records[w.edgeOf(f)]
	m := w.materials[r.material]
	if !ok || m.below(eye.Height) {
		return false
	}
	o := &w.openings[r.opening]
	if s := &o.Surface; r.opening != 0 && o.heights().has(eye.Height) &&
		(o.Kind != Loophole || s.covers(o.extent(), s.Param(eye.At.Sub(w.lap(f, s))))) {
		m = w.filling(r)
	}
	return !m.below(eye.Height) && m.hides(threshold)
}

// SoundCost returns the decibels that sound loses in a step, for route.Step:
// perStep, plus the damping of the wall between or of what fills its opening. The
// loudness at a cell is that of the source minus the cost of getting there.
//
// A diagonal step takes the smaller loss of the ways round its corner. Cells with
// no way between are [Soundproof]. The function reads w as it is when called.
func (w *Walls[C]) SoundCost(perStep int) func(from, to C) int {
	return func(from, to C) int { return perStep + w.damping(split(from), split(to)) }
}

func (w *world) damping(from, to image.Point) int {
	least, adjacent := Soundproof, false
	for f := range w.between(from, to) {
		least, adjacent = min(least, w.dampingAt(f)), true
	}
	if adjacent || w.shape.IsHex() {
		return least
	}
	for side := range w.sides {
		first := face{from, side}
		for second := range w.between(w.back(first).cell, to) {
			if _, inland := w.home(second.cell); inland && (second.side-side)&1 != 0 {
				least = min(least, w.dampingAt(first)+w.dampingAt(second))
			}
		}
	}
	return least
}

func (w *world) dampingAt(f face) int {
	if r, ok := w.records[w.edgeOf(f)]; ok {
		return w.filling(r).Damping
	}
	return 0
}

// Watertight returns the walls that hold back a fluid, for board.Set.Flood. The fluid
// seeps through a permeability above 0 and of threshold or more, runs over walls
// lower than its depth, and enters openings whose sills it reaches. A gas has an
// infinite depth. If either number is NaN, every wall holds.
func (w *Walls[C]) Watertight(depth, threshold float64) *board.Edges[C] {
	sealed := board.NewEdges(w.Board())
	bits := peek.Edges(peek.Board(w.Board()), sealed, "")
	for e, r := range w.records {
		leaks := w.materials[r.material].leaks(depth, threshold) ||
			depth >= w.openings[r.opening].Sill && w.filling(r).leaks(depth, threshold)
		if !leaks || math.IsNaN(depth) || math.IsNaN(threshold) {
			w.shape.Mark(bits, e)
		}
	}
	return sealed
}
