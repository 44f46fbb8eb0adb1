package search

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Unlimited is a limit that no search reaches.
const Unlimited = math.MaxInt64 - 1

// Rules are route.Rules over indices. They only ever close steps or make them dearer.
type Rules struct {
	Within, Avoid, NoStop, Halt *plane.Plane
	Walls                       *topo.Edges
	Extra                       Surcharge
	MaxCost, MaxWork            int64
	Closest, Straightest        bool
}

// A Surcharge adds to the cost of steps, or closes them.
type Surcharge interface {
	Price(from, to int) (cost int32, halts bool)
}

// bindSteps reports whether the rules bear on single steps.
func (r *Rules) bindSteps() bool {
	return r.Within != nil || r.Avoid != nil || r.Halt != nil || r.Walls != nil || r.Extra != nil
}

// A mover is a table under rules. Every question prices its steps here, so they all agree.
type mover struct {
	prices
	Rules
}

// A step is a move that the table has open.
type step struct {
	from, to int
	dir      int // or viaLink
	cost     int64
}

const viaLink = -1

// onlyAvoids reports whether the rules do no more to steps than close the cells of Avoid.
func (m *mover) onlyAvoids() bool {
	return m.Within == nil && m.Halt == nil && m.Walls == nil && m.Extra == nil && (m.Avoid == nil || m.Body == nil)
}

// A verdict is what the rules make of a step.
type verdict uint8

const (
	allowed verdict = iota
	halting         // allowed, and it ends the move
	forbidden
)

// judge applies the rules to a step, and returns what it costs under them.
func (m *mover) judge(s step) (int64, verdict) {
	x, y := m.Shape.XY(s.to)
	if !m.admits(x, y) || m.Walls != nil && m.walled(s, x, y) {
		return 0, forbidden
	}
	if m.cornered && s.dir&1 != 0 && s.dir != viaLink && !m.clearsCorner(s.from, s.dir, m.allows) {
		return 0, forbidden
	}
	halts := false
	if m.Extra != nil {
		var extra int32
		if extra, halts = m.Extra.Price(s.from, s.to); extra == Closed {
			return 0, forbidden
		}
		s.cost += int64(extra) * m.Unit
	}
	if halts || m.Halt != nil && m.covers(m.Halt, x, y, true) {
		return s.cost, halting
	}
	return s.cost, allowed
}

// allows reports whether both the table and the rules leave a grid step open.
func (m *mover) allows(i, d int) bool {
	if m.cells[i].open[forward]>>(d&7)&1 == 0 {
		return false
	}
	_, v := m.judge(step{from: i, to: m.neighbor(i, d), dir: d})
	return v != forbidden
}

// admits reports whether the rules let the mover be at (x, y).
func (m *mover) admits(x, y int) bool {
	return (m.Avoid == nil || !m.covers(m.Avoid, x, y, true)) && !m.strays(x, y)
}

func (m *mover) strays(x, y int) bool { return m.Within != nil && m.covers(m.Within, x, y, false) }

// covers reports whether the mover at (x, y) covers a point whose bit in p is as given.
func (m *mover) covers(p *plane.Plane, x, y int, bit bool) bool {
	if m.Body == nil {
		return p.Has(x, y) == bit
	}
	for _, offset := range m.Body {
		if px, py := m.part(x, y, offset); p.Has(px, py) == bit {
			return true
		}
	}
	return false
}

// part returns where a part of the body is, with the mover at (x, y).
func (l *layout) part(x, y int, offset image.Point) (int, int) {
	v := l.Shape.Move(topo.Parity(x, y), offset)
	return l.Shape.Wrap(x+v.X, y+v.Y)
}

// A joint is an edge between two parts of a body.
type joint struct {
	offset image.Point
	side   int
}

func jointsOf(s *topo.Shape, body []image.Point) (joints []joint) {
	sides := s.SideSteps()
	for _, offset := range body {
		for side, v := range sides[:len(sides)/2] {
			if slices.Contains(body, offset.Add(v)) {
				joints = append(joints, joint{offset, side})
			}
		}
	}
	return joints
}

// walled reports whether a step to (x, y) crosses a wall, or leaves the body astride one.
func (m *mover) walled(s step, x, y int) bool {
	shape := m.Shape
	for _, j := range m.joints {
		if px, py := m.part(x, y, j.offset); m.Walls.Has(shape.Edge(px, py, j.side)) {
			return true
		}
	}
	if s.dir == viaLink {
		e, ok := shape.LinkEdge(s.from, s.to) // a portal crosses no edge
		return ok && m.Walls.Has(e)
	}
	x, y = shape.XY(s.from)
	if m.Body == nil {
		return shape.Walled(m.Walls, x, y, s.dir)
	}
	return slices.ContainsFunc(m.Body, func(offset image.Point) bool {
		px, py := m.part(x, y, offset)
		return shape.Walled(m.Walls, px, py, s.dir)
	})
}

// mayStop reports whether a move that has reached cell i may end there.
func (m *mover) mayStop(i int) bool {
	if m.NoStop == nil {
		return true
	}
	x, y := m.Shape.XY(i)
	return !m.covers(m.NoStop, x, y, true)
}

// mayEnd reports whether a move from elsewhere could end on cell i.
func (m *mover) mayEnd(i int) bool {
	return m.Open(i) && m.mayStop(i) && (m.Avoid == nil && m.Within == nil || m.admits(m.Shape.XY(i)))
}

// gridStep returns the open step between cell i and its neighbour in direction d.
func (t *prices) gridStep(i, d int, w way) step {
	s := step{from: i, to: t.neighbor(i, d), dir: d}
	if w == backward {
		s = step{from: s.to, to: i, dir: t.Shape.Opposite(d)}
	}
	s.cost = t.ticks(s.to, s.dir)
	return s
}

// linkStep returns the step of the link with place k, which belongs to cell i, if it is open.
func (t *prices) linkStep(i int, k int32, w way) (step, bool) {
	s := step{from: i, to: int(t.links[w].To[k]), dir: viaLink}
	if w == backward {
		s.from, s.to, k = s.to, s.from, t.outward[k]
	}
	s.cost = int64(t.link[k]) * t.Unit
	return s, s.cost >= 0 && t.Open(s.to) && (w == forward || t.Open(s.from))
}

// steps calls visit on each step that the table has open out of cell i, or into it.
func (t *prices) steps(i int, w way, visit func(step)) { t.someSteps(i, w, anyWay, visit) }

// someSteps is steps for the links and some directions.
func (t *prices) someSteps(i int, w way, dirs uint8, visit func(step)) {
	c := &t.cells[i]
	for open := c.open[w&1] & dirs; open != 0; open &= open - 1 {
		visit(t.gridStep(i, bits.TrailingZeros8(open), w))
	}
	if c.linked {
		for k := t.links[w].Start[i]; k < t.links[w].Start[i+1]; k++ {
			if s, ok := t.linkStep(i, k, w); ok {
				visit(s)
			}
		}
	}
}

// legal is steps under the rules.
func (m *mover) legal(i int, w way, visit func(s step, halts bool)) {
	m.steps(i, w, func(s step) {
		var v verdict
		if s.cost, v = m.judge(s); v != forbidden {
			visit(s, v == halting)
		}
	})
}

// between returns the cheapest legal step from one cell to another.
func (m *mover) between(from, to int) (best step, v verdict) {
	v = forbidden
	consider := func(s step) {
		if cost, got := m.judge(s); got != forbidden && (v == forbidden || cost < best.cost) {
			best, v = step{from, to, s.dir, cost}, got
		}
	}
	for dirs := m.directions(from, to) & m.cells[from].open[forward]; dirs != 0; dirs &= dirs - 1 {
		d := bits.TrailingZeros8(dirs)
		consider(step{from, to, d, m.ticks(to, d)})
	}
	if m.cells[from].linked {
		if k, ok := m.links[forward].Find(from, to); ok {
			if s, ok := m.linkStep(from, int32(k), forward); ok {
				consider(s)
			}
		}
	}
	return best, v
}

// directions returns those that lead from one cell to another: two, round an axis of two cells.
func (t *prices) directions(from, to int) (dirs uint8) {
	class := t.cells[from].class % classes
	for d, delta := range &t.deltas[class] {
		dirs |= uint8(topo.Bit(int(delta) == to-from)) << (d & 7)
	}
	return dirs & t.inFrame[class]
}
