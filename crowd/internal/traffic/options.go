package traffic

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// An option is a step that a unit might take, or staying where it is.
type option struct {
	rank     rank
	to       int32
	diagonal bool
	risky    bool // it may cut the unit off from its goal
}

// A rank orders options, least first:
//
//	bits  63-60  59-16   14                   13        12        11-0
//	      class  regret  in the pusher's way  occupied  diagonal  chance
//
// Regret is what the step adds to the cost of the unit's whole way.
type rank uint64

// The classes.
const (
	ahead   rank = iota << 60 // nearer the goal; or staying, which ranks among those
	aside                     // no nearer
	blocked                   // nearer, but taken by a unit that this one should not disturb
)

const (
	classMask  rank = 0xf << 60
	chanceMask rank = 1<<12 - 1
	tieMask    rank = 1<<16 - 1
	mostRegret      = 1 << 42 // above the cost of any step
)

func regret(cost int64) rank { return rank(min(max(cost, -mostRegret), mostRegret)+mostRegret) << 16 }

func flag(set bool, bit int) rank { return rank(topo.Bit(set)) << bit }

// pick chooses without a branch, which the compiler will not do for an index.
func pick(first bool, a, b int) int { return b ^ (a^b)&-topo.Bit(first) }

// A choice is a unit's options, on top of the stack.
type choice struct {
	options []option
	best    int32 // the cell of the first that leads ahead, or nowhere
	leeway  rank  // the most regret that a step round a queue may have
	walled  bool  // some would lead ahead, but for the units in the way
}

// weigh ranks the options of a unit. The caller pops them. Which steps lead ahead is
// as good as random, so that is worked out without a branch.
func (t *Traffic) weigh(c *choice, u *unit, pusher ID) {
	t.prefetch(u)
	t.exits = t.ground.exits(t.exits, u.at)
	lefts, onward := t.appraise(u)
	var here, rim int64
	if u.bound() {
		here, rim = u.left, u.goal.rim
	}
	base, chance := len(t.options), t.roll()
	t.options = slices.Grow(t.options, len(t.exits)+1)
	options, n := t.options[base:base+len(t.exits)+1], 0
	stranger := pusher != Nobody && t.units[pusher].goal != u.goal
	best, first, walled := aside, 0, false
	for i, e := range t.exits {
		left, cell := lefts[i], &t.cells[e.to]
		if left == noRoute {
			continue
		}
		chance = bits.RotateLeft64(chance, 7)
		r := regret(e.cost+left-here) | flag(cell.occupant != Nobody, 13) | flag(e.diagonal, 12) | rank(chance)&chanceMask
		r |= flag(left >= here, 60) & flag(e.to != onward, 60)
		if stranger {
			r |= flag(t.advances(&t.units[pusher], u.at, e.to, 1), 14)
		}
		if (left <= rim || cell.is(held)) && r < aside && t.defers(u, e.to, left) {
			r, walled = r|blocked, true
		}
		options[n] = option{r, e.to, e.diagonal, left == unknown}
		n += topo.Bit(!cell.claimed)
		best, first = min(best, r), pick(r < best, i, first)
	}
	*c = choice{best: nowhere, walled: walled}
	stay := ahead | tieMask | regret(0)
	if best < aside {
		// Waiting a tick for the best step is as good as any that loses more than that costs.
		e, loss := t.exits[first], t.exits[first].cost+lefts[first]-here
		c.best, c.leeway, stay = e.to, tieMask|regret(loss+3*e.cost), ahead|tieMask|regret(loss+e.cost)
	}
	options[n] = option{rank: stay, to: u.at}
	n += topo.Bit(pusher == Nobody)
	c.options, t.options = options[:n], t.options[:base+n]
	if pusher != Nobody && (t.whim(u) || t.whim(&t.units[pusher])) {
		for i := range c.options {
			c.options[i].rank &= chanceMask
		}
	}
}

// prefetch reads the rows on either side of a unit, for the cache's sake. Weighing it would
// otherwise wait for its exits, then for its chart, and then for the cells.
func (t *Traffic) prefetch(u *unit) {
	row := int32(t.ground.Shape.W)
	above, below := max(u.at-row, 0), min(u.at+row, int32(len(t.cells)-1))
	t.fetched = uint32(t.cells[above].occupant | t.cells[u.at].occupant | t.cells[below].occupant)
	if u.goal != nil && u.goal.chart != nil {
		known := u.goal.chart.known
		t.fetched |= known[above] | known[below]
	}
}

// appraise returns what a unit would have left to pay after each of the exits, which is
// nothing if it is going nowhere. On free ground that cannot tell the way, but onward does.
func (t *Traffic) appraise(u *unit) (lefts []int64, onward int32) {
	t.lefts = slices.Grow(t.lefts[:0], len(t.exits))
	lefts, onward = t.lefts[:len(t.exits)], nowhere
	switch {
	case !u.bound():
		clear(lefts)
	case u.goal.chart != nil:
		for i, e := range t.exits {
			if lefts[i] = u.goal.chart.cost(e.to); e.cost == 0 {
				onward = u.goal.chart.next(u.at)
			}
		}
	default:
		t.mark(&u.goal.trail)
		for i, e := range t.exits {
			lefts[i] = t.leftFrom(u, e.to)
		}
		t.unmark(&u.goal.trail)
		onward = u.goal.trail.next()
	}
	return lefts, onward
}

// take removes and returns the best option, or the worst.
func (c *choice) take(worst bool) option {
	first, last, least, flip := 0, len(c.options)-1, ^rank(0), -flag(worst, 0)
	for i := range c.options {
		r := c.options[i].rank ^ flip
		least, first = min(least, r), pick(r < least, i, first)
	}
	o := c.options[first]
	c.options[first], c.options = c.options[last], c.options[:last]
	return o
}

// skirts reports whether a step takes a group's unit round the queue that it is in: to an
// empty cell, with an empty one ahead of that. Or else all would file along one cheapest line.
func (t *Traffic) skirts(u *unit, c *choice, o option) bool {
	f := u.goal.chart
	if f == nil || o.rank&^classMask > c.leeway || t.cells[o.to].occupant != Nobody {
		return false
	}
	return t.roomAhead(f, o.to)
}

// roomAhead reports whether an empty cell lies a step nearer to a field's goals.
func (t *Traffic) roomAhead(f *chart, from int32) bool {
	left := f.cost(from)
	t.peek = t.ground.exits(t.peek, from)
	for _, e := range t.peek {
		if t.vacant(e.to) && (f.cost(e.to) < left || e.cost == 0 && e.to == f.next(from)) {
			return true
		}
	}
	return false
}

// advances reports whether a step takes a unit nearer its goal. The step starts
// about so many steps along the unit's way.
func (t *Traffic) advances(u *unit, from, to int32, steps int) bool {
	switch {
	case u.goal == nil:
		return false
	case u.goal.chart != nil:
		return u.goal.chart.cost(to) < u.goal.chart.cost(from)
	}
	return u.goal.trail.find(to, steps) < u.goal.trail.find(from, steps)
}
