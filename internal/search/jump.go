package search

import (
	"image"
	"math/bits"
	"slices"
)

// A jumper is the state of a jump search, which prices cells at 1.
//
// Buckets are a fraction of a step wide, so a cell may be expanded again when a
// slightly better route to it turns up; the search ends when no bucket can hold one.
type jumper struct {
	*Searcher
	*layout
	jumps   []jumpRow
	to      image.Point
	best    int64 // the cost to beat: that of the best route to the goal so far
	lastLeg leg   // of that route
	origin  int32 // the place of the leg being gone on from
	shift   uint  // from ticks to keys
	hex     bool
	detour  bool // some cells are avoided: see detour.go

	major, minor int64 // on squares, what the estimate pays along the longer and the shorter axis
}

// A leg is a sweep and then a scan, either of which may be empty.
type leg struct {
	end    int32 // its last cell, times 8, plus its last direction
	before int32 // the place of the leg that it follows, or none
}

const (
	jumpRing   = 512
	bucketBits = 2 // a straight step spans 2 to 4 buckets, if it has that many ticks
	// A sweep that has strayed this many buckets from the best estimate waits in the queue.
	strayed = 50
)

// searchJumps finds a route as corners, keeping off Avoid if detour is set.
func (s *Searcher) searchJumps(from, to int, detour bool) (cost int64, ok bool) {
	j := jumper{Searcher: s, layout: s.layout, jumps: s.table.jumps, to: s.point(to), hex: s.Shape.IsHex(), detour: detour}
	j.shift, j.major, j.minor = uint(max(bits.Len64(uint64(s.Straight))-bucketBits, 0)), s.Straight, s.Straight
	if s.Shape.Dirs == 8 {
		j.minor = s.Diagonal - s.Straight
	}
	j.best, j.lastLeg.before = Unlimited, none
	if s.MaxCost != Unlimited {
		j.best = s.MaxCost/s.table.least + 1
	}
	if detour {
		j.markCrowded()
	}
	s.guide.center = to
	s.aimByLandmarks(from)
	start, q := s.point(from), &s.queue
	s.fresh(len(s.cells))
	q.reset(jumpRing, j.estimate(start)>>j.shift)
	s.goal, s.labels[from], s.path.legs = int32(to), s.base, append(s.path.legs[:0], leg{int32(from << 3), none})
	j.leave(from, start, j.openAt(from, start), 0)
	for q.key<<(j.shift&63) < j.best {
		it := q.pop()
		if it == nil {
			if q.advance(Unlimited) {
				continue
			}
			break
		}
		// In this search an item's cell and slot hold its leg.
		if i := int(it.cell >> 3); s.labels[i] == it.label {
			j.origin, s.path.legs = int32(len(s.path.legs)), append(s.path.legs, leg{it.cell, it.slot})
			j.leave(i, image.Pt(int(it.x), int(it.y)), it.onward, int64(it.label-s.base))
		}
	}
	if j.lastLeg.before == none {
		return 0, false
	}
	j.trace()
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

// offLine returns no more than the steps from p to any line along which a scan could meet the goal.
func (j *jumper) offLine(p image.Point) int {
	a, b := p.X-j.to.X, p.Y-j.to.Y
	if j.hex {
		return min(max(a, -a), max(b, -b), max(a+b, -a-b))
	}
	return min(max(a, -a), max(b, -b))
}

// ahead returns the cell n steps on from cell i at p.
func (j *jumper) ahead(i int, p image.Point, h *heading, n int) (int, image.Point) {
	if p.X, p.Y = p.X+n*h.vec.X, p.Y+n*h.vec.Y; j.hex {
		return i + n>>1*h.twoSteps + n&1*h.step[(p.X&j.oddX|p.Y&j.oddY)&1], p
	}
	return i + n*h.step[0], p
}

// leave scans and sweeps from a cell in the given directions.
func (j *jumper) leave(i int, p image.Point, dirs uint8, cost int64) {
	if row := &j.jumps[i]; j.detour || cost == 0 || j.offLine(p) == 0 {
		for m := dirs & straights; m != 0; m &= m - 1 {
			j.scanWarily(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
		}
	} else {
		for m := dirs & straights & row.found(); m != 0; m &= m - 1 {
			d := bits.TrailingZeros8(m) & 7
			j.scan(i, p, &j.headings[d], cost, row.at(d).steps())
		}
	}
	for m := dirs &^ straights; m != 0; m &= m - 1 {
		j.sweep(i, p, &j.headings[bits.TrailingZeros8(m)&7], cost)
	}
}

// sweep runs in an odd direction, and scans from each cell where that finds something.
func (j *jumper) sweep(i int, p image.Point, h *heading, cost int64) {
	// After this many steps one of the scans points at the goal.
	gap := j.to.Sub(p)
	level := min(h.left.vec.X*gap.Y-h.left.vec.Y*gap.X, gap.X*h.right.vec.Y-gap.Y*h.right.vec.X)
	for {
		next := j.jumps[i].at(h.dir)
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
		if level == 0 || j.detour && j.crowding(p) != 0 {
			j.scanWarily(i, p, h.left, cost)
			j.scanWarily(i, p, h.right, cost)
			continue
		}
		if level < 0 && (cost+j.estimate(p))>>(j.shift&63) > j.queue.key+strayed {
			j.push(i, p, h, cost, j.cells[i].open[forward]&(h.sides|h.bit))
			return
		}
		if next := j.jumps[i].at(h.left.dir); next.found() {
			j.scan(i, p, h.left, cost, next.steps())
		}
		if next := j.jumps[i].at(h.right.dir); next.found() {
			j.scan(i, p, h.right, cost, next.steps())
		}
	}
}

// scanWarily is scan where the table may be wrong, or the goal in the way.
func (j *jumper) scanWarily(i int, p image.Point, h *heading, cost int64) {
	n, found := j.walk(i, p, h)
	gap := j.to.Sub(p)
	if steps := int(cross(gap, h.right.vec)); cross(gap, h.vec) == 0 && uint(steps-1) < uint(n) {
		i, _ = j.ahead(i, p, h, steps)
		j.improve(i, h, cost+int64(steps)*h.weight)
	} else if found {
		j.scan(i, p, h, cost, n)
	}
}

// scan runs in an even direction to the jump point n steps on, and queues it. If the
// turns there lead only into a nook, it runs on instead.
func (j *jumper) scan(i int, p image.Point, h *heading, cost int64, n int) {
	for {
		if n == longScan {
			n, _ = j.walk(i, p, h)
		}
		i, p = j.ahead(i, p, h, n)
		if cost += int64(n) * h.weight; !j.improve(i, h, cost) {
			return
		}
		behind, q := j.ahead(i, p, h, -1)
		open, before := j.cells[i].open[forward], j.cells[behind].open[forward]
		if j.detour {
			open, before = j.openAround(i, p), j.openAround(behind, q)
		}
		turns := open &^ before & h.sides
		// With 8 moves, add the diagonal between each turn and the way ahead.
		turns |= (bits.RotateLeft8(turns, 1) | bits.RotateLeft8(turns, -1)) & h.diagonals
		row := &j.jumps[i]
		if turns&row.found() != 0 || j.detour || j.offLine(p) <= max(row.at(h.left.dir), row.at(h.right.dir)).steps() {
			j.push(i, p, h, cost, open&(turns|h.bit))
			return
		}
		if n = row.at(h.dir).steps(); !row.at(h.dir).found() {
			return
		}
	}
}

// push queues the end of a leg, to be left in the given directions.
func (j *jumper) push(i int, p image.Point, h *heading, cost int64, dirs uint8) {
	ahead := j.estimate(p)
	if j.guide.marks != nil {
		ahead = max(ahead, j.guide.byLandmarks(i)/j.table.least)
	}
	q, key := &j.queue, (cost+ahead)>>(j.shift&63)
	at, it := q.newItem()
	it.label, it.cell, it.slot, it.onward = j.base+uint64(cost), int32(i<<3|h.dir), j.origin, dirs
	it.x, it.y = int32(p.X), int32(p.Y)
	if q.near(key) {
		q.link(key, it, at)
	} else {
		q.pushFar(key, at)
	}
}

// improve records a cost for cell i, and reports whether to go on from there.
func (j *jumper) improve(i int, h *heading, cost int64) bool {
	s := j.Searcher
	if uint64(cost) >= s.labels[i]-s.base {
		return false
	}
	label := s.base + uint64(cost)
	s.labels[i], s.top = label, max(s.top, label)
	if int32(i) == s.goal && cost < j.best {
		j.best, j.lastLeg = cost, leg{int32(i<<3 | h.dir), j.origin}
	}
	return int32(i) != s.goal
}

// trace writes the corners of the route.
func (j *jumper) trace() {
	p := j.to
	corners := j.path.Corners[:0]
	corners = append(corners, p)
	for l := j.lastLeg; l.before != none; {
		h := &j.headings[l.end&7]
		l = j.path.legs[l.before]
		start := j.point(int(l.end >> 3))
		// The leg is as far off its last line as it swept, to one side or the other.
		if swept := int(cross(h.vec, p.Sub(start))); swept > 0 {
			corners = append(corners, start.Add(h.right.vec.Mul(swept)))
		} else if swept < 0 {
			corners = append(corners, start.Sub(h.left.vec.Mul(swept)))
		}
		corners, p = append(corners, start), start
	}
	slices.Reverse(corners)
	j.path.Corners = corners
}
