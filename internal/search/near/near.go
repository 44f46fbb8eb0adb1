// Package near is the kernel for routes of a few steps on a grid, where a single tile would
// take longer: A* in a window of slots, which is small enough for flat arrays. It takes no
// portal or stair, and gives up at the window's rim.
package near

import (
	"image"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Supports is what the kernel can do for a query.
const Supports = rules.Tabled | rules.MaxCost

const (
	side = 32
	area = side * side
	// The search gives up after settling this many cells. So no route has more steps, or costs as much as a span.
	maxWork = 1<<7 - 1
	span    = (maxWork + 1) * (costs.MaxCost + 1) * costs.MaxWeight
)

// Suits reports whether a route between two cells is likely to be found within the work.
func Suits(p *costs.Prices, from, to int) bool {
	s, steps := p.Shape, 7
	if s.Dirs == 8 {
		steps = 4
	}
	return s.Dirs > 0 && p.Least > 0 && (!s.WrapX || s.W >= side) && (!s.WrapY || s.H >= side) && p.Apart(from, to) <= steps
}

// A Search is the working memory of queries, one at a time. The zero value is ready.
type Search struct {
	// Each query's labels count down from a new base, above all the older ones. So nothing is cleared, and greater is better.
	labels [area]int64
	base   int64
	before [area]uint16 // the place that each was reached from
	cells  [area]int32
	queue  queue.Dial[stop]
	query
}

// A stop is a place in the window, with the label that it had when it was queued.
type stop struct {
	label int64
	place uint16
}

// A query is what one search knows besides its labels.
type query struct {
	mover  *rules.Mover
	judged bool // the rules bear on steps
	corner image.Point
	goal   int
	target image.Point // the goal, in doubled coordinates
	norm   topo.Norm
	shift  uint   // from ticks to keys
	limit  int64  // no dearer route is wanted
	last   uint16 // the goal's place, once a route has been found; 0 is on the rim
}

// Route appends the cells of a cheapest route, if it finds one that costs at most limit. Buckets
// are a fraction of a step wide, so it goes on until none can hold a better route than the best so far.
func (n *Search) Route(trail []int32, m *rules.Mover, from, to int, limit int64) (_ []int32, cost int64, ok bool) {
	first := n.aim(m, from, to, limit)
	for work := 0; ; {
		at := n.queue.Pop()
		switch {
		case at == nil && n.queue.Advance(n.limit>>n.shift):
		case at == nil && n.last == 0:
			return trail, 0, false
		case at == nil || n.last != 0 && n.queue.Key()<<n.shift > n.limit:
			return n.trace(trail, first), n.limit + 1, true
		case at.label != n.labels[at.place%area]:
		case work == maxWork || onRim(at.place):
			return trail, 0, false
		default:
			work++
			n.expand(*at)
		}
	}
}

func onRim(place uint16) bool { return (place+1)%side < 2 || (place/side+1)%side < 2 }

// aim centres the window between two cells, and returns the place of the first, which it queues.
func (n *Search) aim(m *rules.Mover, from, to int, limit int64) uint16 {
	if n.base += span; n.base > 1<<62 {
		n.labels, n.base = [area]int64{}, span
	}
	s, step := m.Shape, m.Least*m.Straight
	start, goal := image.Pt(s.XY(from)), image.Pt(s.XY(to))
	goal = image.Pt(s.Nearest(start.X, start.Y, goal.X, goal.Y))
	n.query = query{
		mover: m, judged: m.Needs().BindSteps(), corner: start.Add(goal).Div(2).Sub(image.Pt(side/2, side/2)),
		goal: to, target: image.Pt(s.Doubled(goal.X, goal.Y)), norm: s.Norm(step, m.Least*m.Diagonal),
		shift: uint(max(bits.Len64(uint64(step))-2, 0)), limit: limit,
	}
	first := uint16((start.Y-n.corner.Y)*side+start.X-n.corner.X) % area
	n.labels[first], n.cells[first] = n.base, int32(from)
	n.queue.Reset(64, 0)
	*n.queue.Push(0) = stop{n.base, first}
	return first
}

// expand takes the steps from a place inside the rim.
func (n *Search) expand(at stop) {
	m, s, i := n.mover, n.mover.Shape, int(n.cells[at.place%area])
	c, x, y := m.Cells.At(i), n.corner.X+int(at.place%side), n.corner.Y+int(at.place/side)
	deltas, parity := m.Deltas(c), topo.Parity(x, y)
	// Whether a step improves a label is a coin toss, so they are sifted without a branch.
	var offers [8]int64
	worth := uint(0)
	for open := uint(c.Open[costs.Forward]); open != 0; open &= open - 1 {
		d := bits.TrailingZeros(open) & 7
		v, price := s.Vector(parity, d), m.Cells.At(i+int(deltas[d])).Entry
		if m.Stepwise {
			price = m.Price(i+int(deltas[d]), d)
		}
		offers[d] = at.label - int64(price)*m.Weights[d]
		worth |= uint(topo.Bit(offers[d] > n.labels[(at.place+uint16(v.Y*side+v.X))%area])) << d
	}
	for ; worth != 0; worth &= worth - 1 {
		d := bits.TrailingZeros(worth) & 7
		v, j := s.Vector(parity, d), i+int(deltas[d])
		dx, dy := s.Doubled(x+v.X, y+v.Y)
		total := n.base - offers[d] + n.norm.Of(dx-n.target.X, dy-n.target.Y)
		if total > n.limit || n.judged && !n.passes(costs.Step{From: i, To: j, Dir: d}) {
			continue
		}
		place := (at.place + uint16(v.Y*side+v.X)) % area
		if n.labels[place], n.before[place], n.cells[place] = offers[d], at.place, int32(j); j == n.goal {
			n.last, n.limit = place, total-1
		} else {
			*n.queue.Push(total >> (n.shift % 64)) = stop{offers[d], place}
		}
	}
}

// passes reports whether the rules let the route take a step.
func (n *Search) passes(step costs.Step) bool {
	_, v := n.mover.Judge(step)
	return v == rules.Allowed || v == rules.Halting && step.To == n.goal
}

// trace appends the cells of the route from a place to the goal.
func (n *Search) trace(trail []int32, first uint16) []int32 {
	start := len(trail)
	for at := n.last; at != first; at = n.before[at%area] {
		trail = append(trail, n.cells[at%area])
	}
	trail = append(trail, n.cells[first%area])
	slices.Reverse(trail[start:])
	return trail
}
