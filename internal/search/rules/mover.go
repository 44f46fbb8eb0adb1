package rules

import (
	"image"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Mover is prices under rules. Every question prices its steps here, so they all agree.
type Mover struct {
	*costs.Prices
	Rules
}

// A Verdict is what the rules make of a step.
type Verdict uint8

// The verdicts.
const (
	Allowed Verdict = iota
	Halting         // allowed, and it ends the move
	Refused
)

// Judge applies the rules to a step, and returns what it costs under them.
func (m *Mover) Judge(s costs.Step) (int64, Verdict) {
	x, y := m.Shape.XY(s.To)
	if !m.Admits(x, y) || len(m.Walls) > 0 && m.walled(s, x, y) {
		return 0, Refused
	}
	if m.Cornered && s.Dir&1 != 0 && s.Dir != costs.ViaLink && !m.ClearsCorner(s.From, s.Dir, m.allows) {
		return 0, Refused
	}
	halts := false
	if m.Extra != nil {
		var extra int32
		if extra, halts = m.Extra.Price(s.From, s.To); extra < 0 {
			return 0, Refused
		}
		s.Cost += int64(extra) * m.Unit
	}
	if halts || m.Halts(x, y) {
		return s.Cost, Halting
	}
	return s.Cost, Allowed
}

// priced reports whether the table leaves a grid step open.
func (m *Mover) priced(i, d int) bool { return m.Cells.At(i).Open[costs.Forward]>>(d&7)&1 != 0 }

// allows reports whether the rules do too.
func (m *Mover) allows(i, d int) bool {
	if !m.priced(i, d) {
		return false
	}
	_, v := m.Judge(costs.Step{From: i, To: m.Neighbor(i, d), Dir: d})
	return v != Refused
}

// Admits reports whether the rules let the mover enter (x, y).
func (m *Mover) Admits(x, y int) bool {
	return (len(m.Avoid) == 0 || !m.covers(m.Avoid, x, y, true)) && (len(m.Within) == 0 || !m.covers(m.Within, x, y, false))
}

// Halts reports whether every step into (x, y) ends the move.
func (m *Mover) Halts(x, y int) bool { return len(m.Halt) > 0 && m.covers(m.Halt, x, y, true) }

// MayStop reports whether a move that has reached cell i may end there.
func (m *Mover) MayStop(i int) bool {
	if len(m.NoStop) == 0 {
		return true
	}
	x, y := m.Shape.XY(i)
	return !m.covers(m.NoStop, x, y, true)
}

// MayEnd reports whether a move from elsewhere could end on cell i.
func (m *Mover) MayEnd(i int) bool {
	return m.Open(i) && m.MayStop(i) && (len(m.Avoid)+len(m.Within) == 0 || m.Admits(m.Shape.XY(i)))
}

// Overlaps reports whether a large unit at cell i stands where a set would bind it. A
// move from there needs Own.
func (m *Mover) Overlaps(i int) bool {
	if m.Body == nil {
		return false
	}
	x, y := m.Shape.XY(i)
	return !m.Admits(x, y) || m.Halts(x, y) || !m.MayStop(i)
}

// MayOverlap reports whether Overlaps can be true anywhere.
func (m *Mover) MayOverlap() bool { return m.Body != nil && m.Needs()&(Within|Avoid|NoStop|Halt) != 0 }

// WithoutSets returns the mover under the other rules, which bind it wherever it starts.
func (m *Mover) WithoutSets() Mover {
	unbound := *m
	unbound.Within, unbound.Avoid, unbound.NoStop, unbound.Halt = nil, nil, nil, nil
	return unbound
}

// StandAt sets Own for a move from cell i, in the memory of own.
func (m *Mover) StandAt(i int, own *plane.Plane) {
	if m.Own = nil; m.Overlaps(i) {
		own.Reset(image.Rectangle{})
		m.Cover(own, i)
		m.Own = own
	}
}

// Cover adds the cells under the mover at cell i to p.
func (m *Mover) Cover(p *plane.Plane, i int) {
	x, y := m.Shape.XY(i)
	for _, offset := range m.parts() {
		if px, py := m.Part(x, y, offset); m.Shape.Has(px, py) {
			p.Insert(px, py, m.Shape.Window())
		}
	}
}

// Covering appends the cells from which the mover covers the point (x, y).
func (m *Mover) Covering(cells []int32, x, y int) []int32 {
	for _, offset := range m.parts() {
		if px, py := m.Part(x, y, offset.Mul(-1)); m.Shape.Has(px, py) {
			cells = append(cells, int32(m.Shape.Index(px, py)))
		}
	}
	return cells
}

// Bound appends cells such that every step that a point of a set, or a wall, bears on has an end on or beside one.
func (m *Mover) Bound(cells []int32, at topo.Edge, wall bool) []int32 {
	if k, ok := m.Shape.LinkPlace(at); ok && wall {
		from, to := m.Shape.LinkEnds(k)
		return append(cells, int32(from), int32(to))
	}
	if cells = m.Covering(cells, at.X, at.Y); wall {
		x, y := m.Shape.Across(at.X, at.Y, at.Side)
		cells = m.Covering(cells, x, y)
	}
	return cells
}

// covers reports whether the mover at (x, y) covers a point whose bit in one of the sets is as given.
func (m *Mover) covers(sets []*plane.Plane, x, y int, bit bool) bool {
	for _, set := range sets {
		if m.Body == nil && set.Has(x, y) == bit {
			return true
		}
		for _, offset := range m.Body {
			if px, py := m.Part(x, y, offset); set.Has(px, py) == bit && (m.Own == nil || !m.Own.Has(px, py)) {
				return true
			}
		}
	}
	return false
}

func (m *Mover) wallOn(e topo.Edge) bool {
	for _, walls := range m.Walls {
		if walls.Has(e) {
			return true
		}
	}
	return false
}

// walled reports whether a step to (x, y) crosses a wall, or leaves the body astride one.
func (m *Mover) walled(s costs.Step, x, y int) bool {
	shape := m.Shape
	for _, j := range m.Joints {
		if px, py := m.Part(x, y, j.Offset); m.wallOn(shape.Edge(px, py, j.Side)) {
			return true
		}
	}
	if s.Dir == costs.ViaLink {
		e, ok := shape.LinkEdge(s.From, s.To) // a portal crosses no edge
		return ok && m.wallOn(e)
	}
	x, y = shape.XY(s.From)
	if m.Body == nil {
		return m.crosses(x, y, s.Dir)
	}
	for _, offset := range m.Body {
		if px, py := m.Part(x, y, offset); m.crosses(px, py, s.Dir) {
			return true
		}
	}
	return false
}

// crosses reports whether walls stop the step from (x, y) in direction d. Two lists
// may each close one of the ways round a corner.
func (m *Mover) crosses(x, y, d int) bool { return m.Shape.WalledBy(m.wallOn, x, y, d) }

// Between returns the cheapest legal step from one cell to another.
func (m *Mover) Between(from, to int) (best costs.Step, v Verdict) {
	v = Refused
	consider := func(d int, ticks int64) {
		if cost, got := m.Judge(costs.Step{From: from, To: to, Dir: d, Cost: ticks}); got != Refused && (v == Refused || cost < best.Cost) {
			best, v = costs.Step{From: from, To: to, Dir: d, Cost: cost}, got
		}
	}
	c := m.Cells.At(from)
	for dirs := m.Directions(from, to) & c.Open[costs.Forward]; dirs != 0; dirs &= dirs - 1 {
		d := bits.TrailingZeros8(dirs)
		consider(d, m.Ticks(to, d))
	}
	if c.Linked {
		if ticks, _ := m.Link(from, to); ticks >= 0 {
			consider(costs.ViaLink, ticks)
		}
	}
	return best, v
}
