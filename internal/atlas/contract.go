package atlas

import (
	"image"
	"slices"
)

// slack is how far a corner's key may have risen past the next one's before it
// goes back in the queue. It saves appraisals and barely changes the order.
const slack = 10

// An arc is one end of an edge of the graph that is being contracted.
type arc struct {
	to, cost uint32
	via      uint32 // the corner that it bypasses, or none
}

type shortcut struct {
	from uint32
	arc
}

// A contraction removes corners from the graph one by one, least useful first,
// adding the shortcuts that keep all other distances as they were.
type contraction struct {
	arcs      [][]arc    // those of a removed corner stay as they were, and lead up
	level     []uint32   // the longest chain of removed corners below each
	near      []uint32   // the cost found from the current source, or maxClimb
	touched   []uint32   // where explore has set near
	shortcuts []shortcut // grouped by from
	work      int64
}

// contract ranks the corners and sets the hierarchy. It reports false if that
// takes too much work or memory.
func (b *builder) contract(corners []image.Point) bool {
	n := len(corners)
	c := contraction{arcs: make([][]arc, n), level: make([]uint32, n), near: slices.Repeat([]uint32{maxClimb}, n)}
	room := b.spare() / 16
	for v, p := range corners {
		b.cornersInView(p, func(to, cost uint32) { c.arcs[v] = append(c.arcs[v], arc{to, cost, none}) })
		if room -= len(c.arcs[v]); room < 0 || b.stop() {
			return false
		}
	}
	var queue heap
	for v := range uint32(n) {
		if queue.push(c.appraise(v), v); c.work > b.allowance || b.stop() {
			return false
		}
	}
	order := make([]uint32, n)
	for len(queue) > 0 {
		// Keys go stale as neighbours are removed, and are mended only here.
		_, v := queue.pop()
		if key := c.appraise(v); len(queue) > 0 && key > queue.least()+slack {
			queue.push(key, v)
		} else if order[len(queue)] = v; !c.remove(v) {
			return false
		}
		b.report(contracting, n-len(queue), n)
		if c.work > b.allowance || b.stop() {
			return false
		}
	}
	rank := make([]uint32, n)
	for r, v := range order {
		rank[v] = uint32(r)
	}
	for _, v := range order {
		b.corners = append(b.corners, corner{spotAt(corners[v]), uint32(len(b.edges))})
		for _, a := range c.arcs[v] {
			if a.via != none {
				a.via = rank[a.via]
			}
			b.edges = append(b.edges, edge{head: rank[a.to], via: a.via})
		}
	}
	return b.pave(b.stop)
}

// appraise finds the shortcuts that removing v needs, and returns a key that is
// low if v should go early.
func (c *contraction) appraise(v uint32) uint32 {
	c.dropDetours(v)
	c.shortcuts = c.shortcuts[:0]
	arcs := c.arcs[v]
	for i, in := range arcs {
		c.mark(in.to)
		c.near[v] = maxClimb
		for _, out := range arcs[:i] {
			if cost := in.cost + out.cost; cost >= maxClimb || c.near[out.to] > cost && !c.witness(out.to, cost) {
				c.shortcuts = append(c.shortcuts, shortcut{in.to, arc{out.to, cost, v}})
			}
		}
		c.unmark(in.to)
	}
	return 40*c.level[v] + uint32(100*len(c.shortcuts)/max(len(arcs), 1))
}

// mark records the cost from source to each of its neighbours.
func (c *contraction) mark(source uint32) {
	for _, a := range c.arcs[source] {
		c.near[a.to] = a.cost
	}
	c.work += int64(2 * len(c.arcs[source]))
}

func (c *contraction) unmark(source uint32) {
	for _, a := range c.arcs[source] {
		c.near[a.to] = maxClimb
	}
}

// witness reports whether some marked neighbour of v leads to it within cost.
func (c *contraction) witness(v, cost uint32) bool {
	near := c.near
	for i, a := range c.arcs[v] {
		if near[a.to]+a.cost <= cost {
			c.work += int64(i + 1)
			return true
		}
	}
	c.work += int64(len(c.arcs[v]))
	return false
}

// dropDetours deletes each arc of v that is no cheaper than a pair of others.
func (c *contraction) dropDetours(v uint32) {
	c.mark(v)
	c.arcs[v] = slices.DeleteFunc(c.arcs[v], func(a arc) bool {
		if !c.witness(a.to, a.cost) {
			return false
		}
		c.near[a.to] = maxClimb
		c.unlink(a.to, v)
		return true
	})
	c.unmark(v)
}

func (c *contraction) unlink(from, to uint32) {
	c.arcs[from] = slices.DeleteFunc(c.arcs[from], func(a arc) bool { return a.to == to })
}

// remove takes out the corner last appraised. It reports false if it has too
// many arcs, or a shortcut costs too much, to store.
func (c *contraction) remove(v uint32) bool {
	for _, a := range c.arcs[v] {
		c.unlink(a.to, v)
		c.level[a.to] = max(c.level[a.to], c.level[v]+1)
	}
	for i, s := range c.shortcuts {
		if i == 0 || s.from != c.shortcuts[i-1].from {
			c.explore(c.shortcuts[i:])
		}
		if s.cost >= maxClimb {
			return false
		}
		if c.near[s.to] > s.cost && !c.witness(s.to, s.cost) {
			c.link(s.from, s.arc)
			c.link(s.to, arc{s.from, s.cost, s.via})
		}
	}
	c.forget()
	return len(c.arcs[v]) <= maxEdges
}

// explore looks further than appraise did for ways round the first group of
// shortcuts: it records what two arcs from their source can reach for less.
func (c *contraction) explore(shortcuts []shortcut) {
	c.forget()
	source, bound, near := shortcuts[0].from, uint32(0), c.near
	for i := 0; i < len(shortcuts) && shortcuts[i].from == source; i++ {
		bound = max(bound, shortcuts[i].cost)
	}
	for _, first := range c.arcs[source] {
		if first.cost >= bound || first.cost > near[first.to] {
			continue
		}
		near[first.to], c.touched = first.cost, append(c.touched, first.to)
		for _, a := range c.arcs[first.to] {
			if cost := first.cost + a.cost; cost <= bound && cost < near[a.to] {
				near[a.to], c.touched = cost, append(c.touched, a.to)
			}
		}
		c.work += int64(len(c.arcs[first.to]))
	}
}

func (c *contraction) forget() {
	for _, v := range c.touched {
		c.near[v] = maxClimb
	}
	c.touched = c.touched[:0]
}

// link adds an arc, in place of any dearer one between the same corners.
func (c *contraction) link(from uint32, a arc) {
	c.unlink(from, a.to)
	c.arcs[from] = append(c.arcs[from], a)
}
