package guide

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A chart is Dijkstra's search from the target over the portals and stairs, with distances
// for the walks between them. It goes only as far as the estimates that are asked for, so
// a short query pays nothing for distant stairs. No estimate depends on how far it has gone.
type chart struct {
	// OneFloor says that the searches to come start and end on one floor. Their routes seldom take stairs, so fewer are worth charting.
	OneFloor bool

	prices *costs.Prices
	way    costs.Way
	norm   topo.Norm

	floors    []floor // by level
	charted   []int   // the levels that have beacons
	shortcuts []shortcut
	queue     queue.Heap[int32] // places in shortcuts
	taken     []beacon          // the near ends that have left the queue
	// horizon is the least rest of any beacon still to come. Once there are too many, it stays where it is.
	horizon int64
	full    bool
}

// A floor has the beacons on it, and the range of the shortcuts that come out there.
type floor struct {
	beacons     []beacon
	first, last int
}

// A beacon is a cell, in doubled coordinates, and what is left to pay from there.
type beacon struct {
	x, y, level int
	rest        int64
}

type shortcut struct {
	near, exit beacon // near.rest is the best so far by way of it; exit.rest is its own cost
}

// Each beacon makes every estimate on its floor dearer to work out.
const maxBeacons = 64

// With more one-way stairs than this to a floor, the beacons would run out near the target.
const maxStairs = 2 * maxBeacons

// With more than this, a search within one floor loses more time to the chart than it gains.
const maxStairsOnOneFloor = 8

// far is the estimate from where no route leads to the target.
const far = 1 << 61

// start makes the target the only beacon.
func (c *chart) start(target int, rest int64) {
	for _, level := range c.charted {
		c.floors[level].beacons = c.floors[level].beacons[:0]
	}
	n := max(c.prices.Shape.Levels, 1)
	c.floors, c.charted = slices.Grow(c.floors[:0], n)[:n], c.charted[:0]
	c.shortcuts, c.taken, c.full = c.shortcuts[:0], c.taken[:0], false
	c.queue.Reset()
	if b := c.beaconAt(target, rest); c.flattened() {
		own, p := b, c.prices
		for b.level = range c.floors {
			b.y = own.y + 2*p.Shape.Pitch*(b.level-own.level)
			b.rest = rest + p.Least*p.Straight*int64(topo.Bit(b.level != own.level && !p.Stepwise))
			c.floors[b.level].beacons, c.charted = append(c.floors[b.level].beacons, b), append(c.charted, b.level)
			c.taken = append(c.taken, b)
		}
	} else {
		c.add(b)
	}
	c.horizon = min(c.queue.Least(), far)
}

// flattened reports whether the stairs are too many to chart, and all lead straight up or down.
// Then the target's place on every floor stands for them.
func (c *chart) flattened() bool {
	p, most := c.prices, maxStairs
	if c.OneFloor {
		most = maxStairsOnOneFloor
	}
	return len(p.Shape.Stairs()) > most*p.Shape.Levels && p.Plumb && len(p.Portals()) == 0
}

func (c *chart) beaconAt(i int, rest int64) beacon {
	s := c.prices.Shape
	x, y := s.XY(i)
	level, _ := s.Level(y)
	x, y = s.Doubled(x, y)
	return beacon{x, y, level, rest}
}

// via returns the estimate from a by way of b, on the same floor.
func (c *chart) via(a, b *beacon) int64 { return c.norm.Of(a.x-b.x, a.y-b.y) + b.rest }

// least returns the estimate from a cell by way of the best of some beacons on its floor.
func (c *chart) least(at *beacon, beacons []beacon) int64 {
	ahead := int64(far)
	for k := range beacons {
		ahead = min(ahead, c.via(at, &beacons[k]))
	}
	return ahead
}

// add places a beacon, and queues the shortcuts that it brings nearer to the target.
func (c *chart) add(b beacon) {
	f := &c.floors[b.level]
	if len(f.beacons) == 0 {
		c.open(b.level)
	}
	f.beacons = append(f.beacons, b)
	for k := f.first; k < f.last; k++ {
		s := &c.shortcuts[k]
		if rest := max(c.via(&s.exit, &b), 0) + s.exit.rest; rest < s.near.rest {
			s.near.rest = rest
			c.queue.Push(rest, int32(k))
		}
	}
}

// open lists the shortcuts that come out on a floor.
func (c *chart) open(level int) {
	f, back := &c.floors[level], c.way.Reverse()
	if c.charted, f.first = append(c.charted, level), len(c.shortcuts); c.prices.HasShortcuts() {
		s := c.prices.Shape
		c.prices.Shortcuts(level*s.Pitch, level*s.Pitch+s.Flat().H, back, func(st costs.Step) {
			c.shortcuts = append(c.shortcuts, shortcut{c.beaconAt(st.End(c.way), far), c.beaconAt(st.End(back), st.Cost)})
		})
	}
	f.last = len(c.shortcuts)
}

// grow takes the nearest shortcut, which becomes a beacon unless walking to another is as cheap.
func (c *chart) grow() {
	rest, k := c.queue.Pop()
	if near := c.shortcuts[k].near; near.rest == rest {
		if beacons := c.floors[near.level].beacons; rest < c.least(&near, beacons) {
			if c.full = len(beacons) == maxBeacons; c.full {
				return
			}
			c.add(near)
		}
		c.taken = append(c.taken, near)
	}
	c.horizon = min(c.queue.Least(), far)
}

// estimate returns that of a cell. Afterwards its floor has every beacon whose rest is less than that plus a margin.
func (c *chart) estimate(at *beacon, margin int64) int64 {
	f := &c.floors[at.level]
	ahead := c.least(at, f.beacons)
	for c.horizon < min(ahead+margin, far) && !c.full {
		known := len(f.beacons)
		c.grow()
		ahead = min(ahead, c.least(at, f.beacons[known:]))
	}
	return min(ahead, c.horizon)
}

// ThroughPortals is Estimate on a grid, for just the routes that take a portal or a stair.
func (c *chart) ThroughPortals(i int) int64 {
	at, ahead := c.beaconAt(i, 0), int64(far)
	for k := 0; ; k++ {
		for k == len(c.taken) {
			if c.horizon >= ahead || c.full {
				return min(ahead, c.horizon)
			}
			c.grow()
		}
		if near := &c.taken[k]; near.level == at.level {
			ahead = min(ahead, c.via(&at, near))
		}
	}
}
