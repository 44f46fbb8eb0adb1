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
	*layout
	jumps  []jumpRow
	to     image.Point
	best   int64 // the cost of the best route to the goal so far
	origin int   // the cell being expanded
	shift  uint  // from ticks to keys
	hex    bool
	detour bool // some cells are avoided: see detour.go

	major, minor int64 // on squares, what the estimate pays along the longer and the shorter axis
}

const (
	jumpRing   = 1024
	bucketBits = 3 // a straight step spans 4 to 8 buckets, if it has that many ticks
)

// searchJumps finds a route as corners, keeping off Avoid if detour is set.
func (s *Searcher) searchJumps(from, to int, detour bool) (cost int64, ok bool) {
	j := jumper{Searcher: s, layout: s.layout, jumps: s.table.jumps, to: s.point(to), best: Unlimited, origin: from, hex: s.Shape.IsHex(), detour: detour}
	j.shift, j.major, j.minor = uint(max(bits.Len64(uint64(s.Straight))-bucketBits, 0)), s.Straight, s.Straight
	if s.Shape.Dirs == 8 {
		j.minor = s.Diagonal - s.Straight
	}
	if detour {
		j.markCrowded()
	}
	start := s.point(from)
	s.fresh(len(s.cells))
	s.queue.reset(jumpRing, j.estimate(start)>>j.shift)
	s.goal, s.labels[from] = int32(to), s.base
	j.leave(from, start, j.openAt(from, start), 0)
	for s.queue.key<<(j.shift&63) < j.best {
		it := s.queue.pop()
		if it == nil {
			if s.queue.advance(Unlimited) {
				continue
			}
			break
		}
		if i := int(it.cell); s.labels[i] == it.label {
			j.origin = i
			j.expand(i, s.point(i), &s.headings[it.onward&7], int64(it.label-s.base))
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
	p.X, p.Y = p.X+n*h.vec.X, p.Y+n*h.vec.Y
	return i + n>>1*h.twoSteps + n&1*h.step[(p.X&j.oddX|p.Y&j.oddY)&1], p
}

// expand goes on from a jump point, in the directions that a route may need to take.
func (j *jumper) expand(i int, p image.Point, h *heading, cost int64) {
	open, before := j.cells[i].open[forward], j.cells[j.neighbor(i, h.back)].open[forward]
	if j.detour {
		open, before = j.openAround(i, p), j.openAround(j.neighbor(i, h.back), p.Sub(h.vec))
	}
	turns := open &^ before & h.sides
	// With 8 moves, add the diagonal between each turn and the way ahead.
	turns |= (bits.RotateLeft8(turns, 1) | bits.RotateLeft8(turns, -1)) & h.diagonals
	j.leave(i, p, open&(turns|h.bit), cost)
}

// leave scans and sweeps from a cell in the given directions.
func (j *jumper) leave(i int, p image.Point, dirs uint8, cost int64) {
	gap, row := j.to.Sub(p), &j.jumps[i]
	if j.detour || cost == 0 || gap.X == 0 || gap.Y == 0 || gap.X == -gap.Y {
		for m := dirs & straights; m != 0; m &= m - 1 {
			j.scanWarily(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
		}
	} else {
		for m := dirs & straights & row.found(); m != 0; m &= m - 1 {
			d := bits.TrailingZeros8(m) & 7
			j.scan(i, p, &j.headings[d], cost, row[d].steps())
		}
	}
	for m := dirs &^ straights; m != 0; m &= m - 1 {
		j.sweep(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
	}
}

// sweep runs in an odd direction, and scans from each cell where that finds something.
func (j *jumper) sweep(i int, p image.Point, h *heading, cost int64) {
	left, right := &j.headings[h.left&7], &j.headings[h.right&7]
	// After this many steps one of the scans points at the goal.
	gap := j.to.Sub(p)
	level := min(left.vec.X*gap.Y-left.vec.Y*gap.X, gap.X*right.vec.Y-gap.Y*right.vec.X)
	for {
		next := j.jumps[i][h.dir&7]
		n, found := next.steps(), next.found()
		if j.detour || cost == 0 {
			n, found = j.walk(i, p, h)
		}
		if uint(level-1) < uint(n) {
			n = level
		} else if !found {
			return
		}
		i, p = j.ahead(i, p, h, n)
		if level, cost = level-n, cost+int64(n)*h.weight; !j.improve(i, h, cost) {
			return
		}
		if level == 0 || j.detour {
			j.scanWarily(i, p, left, cost)
			j.scanWarily(i, p, right, cost)
			continue
		}
		if next := j.jumps[i][h.left&7]; next.found() {
			j.scan(i, p, left, cost, next.steps())
		}
		if next := j.jumps[i][h.right&7]; next.found() {
			j.scan(i, p, right, cost, next.steps())
		}
	}
}

// scanWarily is scan where the table may be wrong, or the goal in the way.
func (j *jumper) scanWarily(i int, p image.Point, h *heading, cost int64) {
	n, found := j.walk(i, p, h)
	gap := j.to.Sub(p)
	if steps := int(cross(gap, j.headings[h.right&7].vec)); cross(gap, h.vec) == 0 && uint(steps-1) < uint(n) {
		i, _ = j.ahead(i, p, h, steps)
		j.improve(i, h, cost+int64(steps)*h.weight)
	} else if found {
		j.scan(i, p, h, cost, n)
	}
}

// scan runs in an even direction, and queues the jump point that the table has n steps on.
func (j *jumper) scan(i int, p image.Point, h *heading, cost int64, n int) {
	if n == longScan {
		n, _ = j.walk(i, p, h)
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
