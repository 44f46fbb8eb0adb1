package search

import (
	"image"
	"math/bits"
	"slices"
)

// A jumper is the state of a jump search. It prices cells at 1, and a cell's parent
// is the start of its leg, times 8, plus the direction that it was reached in.
//
// Buckets are a fraction of a step wide, so a cell may be expanded again when a
// slightly better route to it turns up; the search ends when no bucket can hold one.
type jumper struct {
	*Searcher
	jumps  []jumpRow
	to     image.Point
	best   int64 // the cost of the best route to the goal so far
	origin int   // the cell being expanded
	shift  uint  // from ticks to keys
	hex    bool
	detour bool // some cells are avoided: see detour.go

	major, minor int64  // on squares, what the estimate pays along the longer and the shorter axis
	delta        [8]int // on squares, what each direction adds to an index
}

const (
	jumpRing   = 1024
	bucketBits = 4 // a straight step spans 8 to 16 buckets, if it has that many ticks
)

// searchJumps finds a route as corners, keeping off Avoid if detour is set.
func (s *Searcher) searchJumps(from, to int, detour bool) (cost int64, ok bool) {
	j := jumper{Searcher: s, jumps: s.table.jumps, to: s.point(to), best: Unlimited, origin: from, hex: s.Shape.IsHex(), detour: detour}
	j.shift, j.major, j.minor = uint(max(bits.Len64(uint64(s.Straight))-bucketBits, 0)), s.Straight, s.Straight
	if s.Shape.Dirs == 8 {
		j.minor = s.Diagonal - s.Straight
	}
	for d := range s.Shape.Dirs {
		j.delta[d] = s.Shape.Index(s.headings[d].vec.X, s.headings[d].vec.Y)
	}
	if detour {
		j.markCrowded()
	}
	start := s.point(from)
	s.fresh(len(s.cells))
	s.queue.reset(jumpRing, j.estimate(start)>>j.shift)
	s.goal, s.labels[from] = int32(to), s.base
	j.expand(from, start, 0, j.openAt(from, start))
	for s.queue.key<<(j.shift&63) < j.best {
		it := s.queue.pop()
		if it == nil {
			if s.queue.advance(Unlimited) {
				continue
			}
			break
		}
		if i := int(it.cell); s.labels[i] == it.label {
			p := s.point(i)
			j.origin = i
			j.expand(i, p, int64(it.label-s.base), j.turns(i, p, &s.headings[it.onward&7]))
		}
	}
	if j.best == Unlimited {
		return 0, false
	}
	j.trace(from, to)
	return j.best * s.table.least, true
}

func (j *jumper) estimate(p image.Point) int64 {
	a, b := p.X-j.to.X, p.Y-j.to.Y
	if j.hex {
		return int64(max(a, -a, b, -b, a+b, -a-b))
	}
	a, b = max(a, -a), max(b, -b)
	return int64(max(a, b))*j.major + int64(min(a, b))*j.minor
}

// ahead returns the cell n steps on from cell i at p.
func (j *jumper) ahead(i int, p image.Point, h *heading, n int) (int, image.Point) {
	if p = p.Add(h.vec.Mul(n)); j.hex {
		return j.index(p), p
	}
	return i + n*j.delta[h.dir&7], p
}

// turns returns the directions worth taking from a jump point that a scan found.
func (j *jumper) turns(i int, p image.Point, h *heading) uint8 {
	open := j.openAt(i, p)
	turns := open &^ j.openAt(j.neighbor(i, h.back), p.Sub(h.vec)) & h.sides
	if j.Shape.Dirs == 8 { // with the diagonal between each turn and the scan
		turns |= (bits.RotateLeft8(turns, 1) | bits.RotateLeft8(turns, -1)) & (1<<(h.left&7) | 1<<(h.right&7))
	}
	return open & (turns | h.bit)
}

func (j *jumper) expand(i int, p image.Point, cost int64, dirs uint8) {
	for m := dirs & straights; m != 0; m &= m - 1 {
		j.scan(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
	}
	for m := dirs &^ straights; m != 0; m &= m - 1 {
		j.sweep(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
	}
}

// sweep runs in an odd direction, and scans from each cell where that finds something.
func (j *jumper) sweep(i int, p image.Point, h *heading, cost int64) {
	left, right := &j.headings[h.left&7], &j.headings[h.right&7]
	// After this many steps one of the scans points at the goal.
	level := int(min(cross(left.vec, j.to.Sub(p)), cross(j.to.Sub(p), right.vec)))
	for {
		next := j.jumps[i][h.dir&7]
		n, found := next.steps(), next.found()
		if j.detour || next == 0 && i == j.origin {
			n, found = j.walk(i, p, h)
		}
		if uint(level-1) < uint(n) {
			n, found = level, true
		}
		if !found {
			return
		}
		i, p = j.ahead(i, p, h, n)
		if level, cost = level-n, cost+int64(n)*h.weight; !j.improve(i, h, cost) {
			return
		}
		row, both := &j.jumps[i], level == 0 || j.detour
		if both || row[h.left&7].found() {
			j.scan(i, p, left, cost)
		}
		if both || row[h.right&7].found() {
			j.scan(i, p, right, cost)
		}
	}
}

// scan runs in an even direction, and queues the jump point that it finds.
func (j *jumper) scan(i int, p image.Point, h *heading, cost int64) {
	next := j.jumps[i][h.dir&7]
	n, found := next.steps(), next.found()
	if j.detour || next == 0 || n == longScan {
		n, found = j.walk(i, p, h)
	}
	if gap := j.to.Sub(p); cross(gap, h.vec) == 0 {
		if steps := int(cross(gap, j.headings[h.right&7].vec)); uint(steps-1) < uint(n) {
			n, found = steps, true
		}
	}
	if !found {
		return
	}
	i, p = j.ahead(i, p, h, n)
	if cost += int64(n) * h.weight; !j.improve(i, h, cost) {
		return
	}
	q, key := &j.queue, (cost+j.estimate(p))>>(j.shift&63)
	at, it := q.newItem()
	it.label, it.cell, it.onward = j.base+uint64(cost), int32(i), uint8(h.dir)
	if q.near(key) {
		q.link(key, it, at)
	} else {
		q.pushFar(key, at)
	}
}

// improve records a route to cell i, and reports whether to go on from there.
func (j *jumper) improve(i int, h *heading, cost int64) bool {
	s := j.Searcher
	if uint64(cost) >= s.labels[i]-s.base {
		return false
	}
	label := s.base + uint64(cost)
	s.labels[i], s.parents[i], s.top = label, int32(j.origin<<3|h.dir), max(s.top, label)
	if int32(i) == s.goal {
		j.best = cost
	}
	return int32(i) != s.goal
}

// trace writes the corners of the route.
func (j *jumper) trace(from, to int) {
	p := j.to
	corners := append(j.path.Corners[:0], p)
	for i := to; i != from; {
		h := &j.headings[j.parents[i]&7]
		i = int(j.parents[i] >> 3)
		start := j.point(i)
		// The leg is as far off its last line as it swept, to one side or the other.
		if swept := int(cross(h.vec, p.Sub(start))); swept > 0 {
			corners = append(corners, start.Add(j.headings[h.right&7].vec.Mul(swept)))
		} else if swept < 0 {
			corners = append(corners, start.Sub(j.headings[h.left&7].vec.Mul(swept)))
		}
		corners, p = append(corners, start), start
	}
	slices.Reverse(corners)
	j.path.Corners = corners
}
