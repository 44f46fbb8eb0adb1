// Package field holds the costs between cells and their nearest goals, finds them with
// whichever kernel suits, and repairs them.
//
// No parents are kept. A cell's next step is the first, in a fixed order, that its label
// accounts for exactly. So every kernel, and every repair, gives the same steps.
package field

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/bitbfs"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
	"github.com/boardwalk/boardwalk/internal/sparse"
)

// Goals are the cells that a search starts from. Forward, routes lead out from them.
type Goals struct {
	Way    costs.Way
	Cells  *plane.Plane
	Values *sparse.Array[int64] // what each starts at, from 0 up; or nil for 0
}

// A Kernel is a way to find distances, with its own way to keep them.
type Kernel uint8

// The kernels.
const (
	General Kernel = iota
	Tiles
	Wave
)

// Distances are the labels of a search, read under the costs and rules of its mover.
type Distances struct {
	Mover *rules.Mover
	Goals
	Kernel Kernel

	judged  bool  // the rules bear on steps
	final   int64 // labels past this are not to be believed
	tiled   tiles.Labels
	general astar.Labels
	wave    bitbfs.Wave
	// Where ground is free, a label does not tell which way is shorter. So steps are counted.
	counted bool
	steps   sparse.Array[int32]
	counts  tiles.Labels // in place of steps, for the tile kernel
}

// Tiled returns the labels of the tile kernel.
func (d *Distances) Tiled() *tiles.Labels { return &d.tiled }

// Size returns about how many bytes the labels keep.
func (d *Distances) Size() int { return d.tiled.Size() + d.counts.Size() + d.general.Size() }

// Share makes d, which is new, equal to src. It is for labels that are not a wave's.
func (d *Distances) Share(src *Distances) {
	d.Goals, d.Kernel, d.judged, d.final = src.Goals, src.Kernel, src.judged, src.final
	d.tiled.Share(&src.tiled)
	d.general.Copy(&src.general)
}

// Label returns the label of cell i. No closed cell has one, unless routes start there.
func (d *Distances) Label(i int) (cost int64, ok bool) {
	switch m := d.Mover; d.Kernel {
	case Tiles:
		cost, ok = d.tiled.Cost(m.Shape.XY(i))
	case Wave:
		cost, ok = d.wave.Steps(m.Shape.XY(i))
		cost *= m.Least * m.Straight
	default:
		cost, ok = d.general.Cost(i)
	}
	return cost, ok && cost <= d.final
}

// count returns the fewest steps of the cheapest routes between cell i and a goal.
func (d *Distances) count(i int) int32 {
	if d.Kernel == Tiles {
		steps, _ := d.counts.Cost(d.Mover.Shape.XY(i))
		return int32(steps)
	}
	return d.steps.Get(i)
}

// Value returns what cell i starts at, if it is a goal. Backward, a move must be able to end there.
func (d *Distances) Value(i int) (int64, bool) {
	if !d.Cells.Has(d.Mover.Shape.XY(i)) || d.Way == costs.Backward && !d.Mover.MayEnd(i) {
		return 0, false
	}
	if d.Values == nil {
		return 0, true
	}
	value := d.Values.Get(i)
	return value, value <= d.final
}

// Cost returns the cost of the best route between cell i and a goal, given the labels so far.
func (d *Distances) Cost(i int) (int64, bool) {
	cost, ok := d.Label(i)
	if !ok && d.Way == costs.Backward && (!d.Mover.Open(i) || d.Kernel == Wave && d.judged) {
		cost, ok = d.pull(i, costs.Unlimited) // the search leaves out what no route passes through
	}
	return cost, ok && cost <= d.final
}

// A link is a legal step between a cell and one nearer the goals, with the cost of the route that way.
type link struct {
	next        int
	step, total int64
	halts       bool
	free        bool // the step costs nothing
}

// links calls visit on the links of cell i whose totals are at most limit, until it
// returns false. With 8 moves the straight ones come first, since they look better.
func (d *Distances) links(i int, limit int64, visit func(link) bool) {
	m, way := d.Mover, d.Way.Reverse()
	try := func(s costs.Step) bool {
		next, v := s.Other(i), rules.Allowed
		rest, ok := d.onward(next)
		if !ok || rest+s.Cost > limit {
			return true
		}
		if d.judged {
			if s.Cost, v = m.Judge(s); v == rules.Halting && d.Way == costs.Backward {
				rest, ok = d.Value(next) // the move ends there
			}
		}
		return v == rules.Refused || !ok || rest+s.Cost > limit || visit(link{next, s.Cost, rest + s.Cost, v == rules.Halting, s.Cost == 0})
	}
	c := m.Cells.At(i)
	open := c.Open[way&1]
	for order := uint16(open&costs.Straights) | uint16(open&^costs.Straights)<<8; order != 0; order &= order - 1 {
		if !try(m.GridStep(i, bits.TrailingZeros16(order)&7, way)) {
			return
		}
	}
	if c.Linked || way == costs.Backward {
		var buf [8]costs.Step
		steps := m.Steps(buf[:0], i, way, 0)
		if way == costs.Backward {
			steps = m.FirstSteps(steps, i)
		}
		for _, s := range steps {
			if !try(s) {
				return
			}
		}
	}
}

// onward returns the least cost that a route can have at cell i and still go on.
func (d *Distances) onward(i int) (int64, bool) {
	m := d.Mover
	switch {
	case d.Way == costs.Backward || !d.judged:
		return d.Label(i)
	case m.Halts(m.Shape.XY(i)):
		return d.Value(i)
	case d.Kernel == General:
		cost, ok := d.general.Onward(i)
		return cost, ok && cost <= d.final
	}
	return d.Label(i)
}

// pull returns the least total of the links of cell i, if it is at most limit.
func (d *Distances) pull(i int, limit int64) (least int64, ok bool) {
	least = limit
	d.links(i, limit, func(l link) bool {
		least, ok = min(least, l.total), true
		return true
	})
	return least, ok
}

// A Place is a cell on a route, and the cost between it and the goal.
type Place struct {
	Cell int
	Cost int64
	// Passing says that a route out from the goals goes on from here, so did not halt.
	Passing bool
}

// ends reports whether a route has come to its goal.
func (d *Distances) ends(at Place) bool {
	if d.Values == nil && at.Cost > 0 {
		return false
	}
	value, ok := d.Value(at.Cell)
	return ok && value == at.Cost
}

// Ties calls visit on each place that can follow another on a cheapest route, and whether the step is free.
func (d *Distances) Ties(at Place, visit func(next Place, free bool) bool) {
	d.links(at.Cell, at.Cost, func(l link) bool {
		return l.total != at.Cost || l.halts && at.Passing || visit(Place{l.next, l.total - l.step, d.Way == costs.Forward}, l.free)
	})
}

// Next returns the place after another on the route to its goal. Following it never loops.
// It reports false at the goal, and where the labels are of other costs than the mover's.
func (d *Distances) Next(at Place) (best Place, ok bool) {
	if d.ends(at) {
		return at, false
	}
	fewest, stuck := int32(0), false
	d.Ties(at, func(next Place, free bool) bool {
		switch {
		case d.counted:
			n := d.count(next.Cell)
			if d.ends(next) {
				n = 0
			}
			if !ok || n < fewest {
				best, fewest, ok = next, n, true
			}
			return true
		case !free:
			best, ok = next, true
		}
		stuck = !ok
		return !ok
	})
	if stuck {
		return d.throughFreePortals(at)
	}
	return best, ok
}

// throughFreePortals is Next where every tie is a free portal, and those may form a ring. It
// searches them breadth first for a place that has a way on, and returns the first step toward it.
func (d *Distances) throughFreePortals(from Place) (first Place, ok bool) {
	type visit struct{ at, first Place }
	var buf [8]visit
	queue := append(buf[:0], visit{at: from})
	for k := 0; k < len(queue) && !ok; k++ {
		v := queue[k]
		first, ok = v.first, d.ends(v.at)
		d.Ties(v.at, func(next Place, free bool) bool {
			if ok = ok || !free; k == 0 {
				v.first = next
			}
			if !slices.ContainsFunc(queue, func(seen visit) bool { return seen.at == next }) {
				queue = append(queue, visit{next, v.first})
			}
			return !ok
		})
	}
	return first, ok
}

// Trail appends the cells between a place and its goal, in the order that they are
// walked. It reports false if the labels do not lead there.
func (d *Distances) Trail(trail []int32, at Place) (_ []int32, ok bool) {
	n := len(trail)
	for more := true; more; {
		trail = append(trail, int32(at.Cell))
		last := at
		if at, more = d.Next(at); !more {
			ok = d.ends(last)
		}
	}
	if d.Way == costs.Forward {
		slices.Reverse(trail[n:])
	}
	return trail, ok
}
