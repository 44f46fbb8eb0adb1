package sight

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A trace follows light through a sector cell by cell, for what a sweep cannot
// do: walls between cells, horizons, and the thin light to one target. A survey
// and a probe take the same steps, so they agree.
type trace struct {
	view
	opaque  *plane.Plane
	walls   *topo.Edges
	sealed  bool
	scratch *scratch

	sector *sector
	origin image.Point // the eye in lattice coordinates
	stop   stop        // the furthest that any light was stopped
}

// A stop is a slot that blocks light, or two with a wall between.
type stop struct {
	cell, beyond image.Point
	progress     int
}

// thin reports whether light can be stopped between cells.
func (t *trace) thin() bool { return t.walls != nil || t.sealed }

// enter starts light between two slopes of a sector.
func (t *trace) enter(s *sector, from, until slope) {
	t.sector, t.origin = s, image.Pt(t.shape.Lattice(t.eye.X, t.eye.Y))
	if from.less(slopeOf(0, 1)) {
		from = slopeOf(0, 1)
	}
	t.scratch.light = append(t.scratch.light[:0], shaft{from, lesser(until, slopeOf(1, 1)), lowest})
}

// take returns the light so far, and leaves none for extending.
func (t *trace) take() []shaft {
	w := t.scratch
	w.light, w.next = w.next[:0], w.light
	return w.next
}

// pass lets a shaft go on.
func (t *trace) pass(s shaft) { t.scratch.light = extend(t.scratch.light, s) }

// point returns where a cell of the sector is, before wrapping.
func (t *trace) point(cell image.Point) (x, y int) {
	at := t.origin.Add(t.sector.vector(cell))
	return t.shape.Point(at.X, at.Y)
}

func (t *trace) slot(cell image.Point) image.Point { return image.Pt(t.shape.Wrap(t.point(cell))) }

// solid reports whether a slot is opaque or off the board.
func (t *trace) solid(slot image.Point) bool {
	return !t.shape.Has(slot.X, slot.Y) || t.opaque.Has(slot.X, slot.Y)
}

// stopped notes that light got so many half depths before two slots, or one, stopped it.
func (t *trace) stopped(progress int, cell, beyond image.Point) {
	if progress > t.stop.progress {
		t.stop = stop{cell, beyond, progress}
	}
}

// cross takes the light from depth k to the next, past walls and sealed corners.
func (t *trace) cross(k int) {
	for _, s := range t.take() {
		for c, more := s.firstCell(k), true; more; c++ {
			var part shaft
			part, more = s.cut(border(k, c))
			cell := image.Pt(k, c)
			if walled := t.walled(cell); walled != 0 || t.sealed && t.solid(t.slot(cell.Add(ahead))) {
				t.thread(part, cell, walled)
			} else {
				t.pass(part)
			}
		}
	}
}

// walled returns a bit for each of the sector's edges that is a wall, counting from a cell.
func (t *trace) walled(cell image.Point) (edges uint8) {
	if t.walls == nil {
		return 0
	}
	for i, e := range t.sector.edges {
		from := t.slot(cell.Add(e.from))
		edges |= uint8(topo.Bit(t.walls.Has(t.shape.Edge(from.X, from.Y, e.side)))) << i
	}
	return edges
}

// thread shares out the light that leaves a cell among the passages, and lets the open ones pass.
func (t *trace) thread(s shaft, cell image.Point, walled uint8) {
	for i, more := 0, true; more; i++ {
		p := &t.sector.passages[i]
		until := lesser(slopeOf(6*cell.Y+p.until.Y, 6*cell.X+p.until.X), border(cell.X+1, cell.Y+p.to.Y))
		if s.from.less(until) {
			var part shaft
			if part, more = s.cut(until); t.open(p, cell, walled) {
				t.pass(part)
			}
		}
	}
}

// open reports whether light can leave a cell by a passage.
func (t *trace) open(p *passage, cell image.Point, walled uint8) bool {
	slot := func(near image.Point) image.Point { return t.slot(cell.Add(near)) }
	walls := walled & p.way.edges
	if walls == 0 && p.way.via != here && t.solid(slot(p.way.via)) {
		// Light that cuts an opaque corner must be able to go round it.
		walls = walled & p.other.edges
		if walls == 0 && t.sealed && t.solid(slot(p.other.via)) && !t.solid(slot(p.to)) {
			t.stopped(2*cell.X+1, slot(p.way.via), slot(p.way.via))
			return false
		}
	}
	if walls != 0 {
		e := t.sector.edges[bits.TrailingZeros8(walls)]
		if last := t.sector.edges[bits.Len8(walls)-1]; last.from == here {
			e = last
		}
		t.stopped(2*cell.X+1, slot(e.from), slot(e.to))
	}
	return walls == 0
}
