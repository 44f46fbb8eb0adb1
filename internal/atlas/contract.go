package atlas

import (
	"image"
	"slices"
)

const (
	// samples is about how many of a corner's neighbours go into appraising it.
	samples = 8
	// slack is how far a corner's key may have risen past the next one's before
	// it goes back in the queue. It saves appraisals and barely moves the order.
	slack = 10
	// maxArcs turns away at once the graphs that would only run out of work.
	maxArcs = 6 << 20
)

// An arc is one end of an edge of the graph that is being contracted.
type arc struct {
	to, cost uint32
	via      uint32 // the corner that it bypasses, or none
}

// A contraction removes corners from the graph one by one, least useful first,
// adding the shortcuts that keep all other distances as they were.
type contraction struct {
	arcs    [][]arc  // those of a removed corner stay as they were, and lead up
	level   []uint32 // the longest chain of removed corners below each
	near    table    // costs from the corner last marked
	missing []arc
	work    int64
}

// contract ranks the corners and sets the hierarchy. It reports false if that
// takes too much work or memory.
func (b *builder) contract(corners []image.Point, stairs [][2]image.Point) bool {
	n := len(corners)
	c := contraction{arcs: make([][]arc, n), level: make([]uint32, n)}
	room := min(maxArcs, b.spare()/16)
	for _, ends := range stairs {
		v, to := b.cells[b.index(ends[0])], b.cells[b.index(ends[1])]
		c.arcs[v] = append(c.arcs[v], arc{uint32(to), b.straight, none})
	}
	for v, p := range corners {
		b.cornersInView(p, func(to, cost uint32) { c.arcs[v] = append(c.arcs[v], arc{to, cost, none}) })
		if room -= len(c.arcs[v]); room < 0 || b.stop() {
			return false
		}
	}
	var queue heap
	for v := range uint32(n) {
		if queue.push(c.appraise(v), v); b.exhausted(c.work) {
			return false
		}
	}
	order := make([]uint32, n)
	for len(queue) > 0 {
		// Keys go stale as neighbours are removed, and are mended only here.
		_, v := queue.pop()
		if key := c.appraise(v); len(queue) > 0 && key > queue.least()+slack {
			queue.push(key, v)
			continue
		}
		if !c.remove(v, b.exhausted) {
			return false
		}
		order[len(queue)] = v
		b.report(contracting, n-len(queue), n)
	}
	rank, edges := make([]uint32, n), 0
	for r, v := range order {
		rank[v], edges = uint32(r), edges+len(c.arcs[v])
	}
	b.corners, b.edges = make([]corner, 0, n+1), make([]edge, 0, edges+1)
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

// appraise returns a key that is low if v should go early: because little lies
// below it, and its removal would add few shortcuts for each arc.
func (c *contraction) appraise(v uint32) uint32 {
	c.dropDetours(v)
	arcs, tried, missing := c.arcs[v], 0, 0
	for i := 0; i < len(arcs); i += max(len(arcs)/samples, 1) {
		c.findMissing(v, arcs[i], arcs)
		tried, missing = tried+1, missing+len(c.missing)
	}
	return 40*c.level[v] + uint32(50*missing/max(tried, 1))
}

// remove takes v out of the graph. It reports false if the work runs out, or
// if v's arcs are too many or a shortcut too dear to store.
func (c *contraction) remove(v uint32, exhausted func(work int64) bool) bool {
	arcs := c.arcs[v]
	if len(arcs) > maxEdges {
		return false
	}
	for _, a := range arcs {
		c.unlink(a.to, v)
		c.level[a.to] = max(c.level[a.to], c.level[v]+1)
	}
	for i, in := range arcs {
		if exhausted(c.work) {
			return false
		}
		if c.findMissing(v, in, arcs[:i]); len(c.missing) == 0 {
			continue
		}
		// Each shortcut slows all that follows, so look one arc further first.
		for _, a := range c.arcs[in.to] {
			c.spread(a.to, a.cost)
		}
		for _, shortcut := range c.missing {
			if shortcut.cost >= maxClimb {
				return false
			}
			if !c.matched(shortcut) {
				c.link(in.to, shortcut)
				c.link(shortcut.to, arc{in.to, shortcut.cost, v})
			}
		}
	}
	return true
}

// findMissing lists the shortcuts past v, from one neighbour to others, that no
// one or two arcs match.
func (c *contraction) findMissing(v uint32, in arc, outs []arc) {
	c.mark(in.to)
	c.near.forget(v)
	c.missing = c.missing[:0]
	for _, out := range outs {
		shortcut := arc{out.to, in.cost + out.cost, v}
		if out.to != in.to && !c.near.within(out.to, shortcut.cost) && !c.matched(shortcut) {
			c.missing = append(c.missing, shortcut)
		}
	}
}

// dropDetours deletes each arc of v that two others match.
func (c *contraction) dropDetours(v uint32) {
	c.mark(v)
	c.arcs[v] = slices.DeleteFunc(c.arcs[v], func(a arc) bool {
		if !c.matched(a) {
			return false
		}
		c.unlink(a.to, v)
		return true
	})
}

// mark makes source's neighbours the only corners that are near.
func (c *contraction) mark(source uint32) {
	c.near.reset(uint32(len(c.arcs)))
	c.spread(source, 0)
}

// spread brings near the neighbours of v, which is reached at the given cost.
func (c *contraction) spread(v, cost uint32) {
	offers, base := c.near.offers, c.near.round+priced(cost)
	for _, a := range c.arcs[v] {
		offers[a.to] = min(offers[a.to], base+priced(a.cost))
	}
	c.work += int64(len(c.arcs[v]))
}

// matched reports whether an arc from a near corner gets where a does, for no
// more in all.
func (c *contraction) matched(a arc) bool {
	offers, limit := c.near.offers, c.near.round+priced(a.cost)
	for i, last := range c.arcs[a.to] {
		if offers[last.to]+priced(last.cost) <= limit {
			c.work += int64(i + 1)
			return true
		}
	}
	c.work += int64(len(c.arcs[a.to]))
	return false
}

// link adds an arc, in place of any dearer one between the same corners.
func (c *contraction) link(from uint32, a arc) {
	c.unlink(from, a.to)
	c.arcs[from] = append(c.arcs[from], a)
}

func (c *contraction) unlink(from, to uint32) {
	arcs := c.arcs[from]
	for i := range arcs {
		if arcs[i].to == to {
			arcs[i] = arcs[len(arcs)-1]
			c.arcs[from] = arcs[:len(arcs)-1]
			return
		}
	}
}
