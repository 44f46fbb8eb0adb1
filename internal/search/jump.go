package search

import (
	"image"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A jumper is the state of a jump search. It prices steps at a cost of 1, and a
// cell's parent is the start of its leg, times 8, plus the direction it arrived in.
//
// Buckets are a fraction of a step wide, so a cell may be expanded again when a
// slightly better route to it turns up; the search ends when no bucket can hold one.
type jumper struct {
	*Searcher
	jumps  []jumpRow
	dirs   int
	vec    [8]image.Point
	delta  [8]int
	shift  uint // from ticks to keys
	norm   [2]int64
	to     image.Point
	best   int64 // the cost of the best route to the goal so far
	origin int   // the cell being expanded
	detour bool  // some cells are avoided, and the table is wrong on the lines in crowded
}

const jumpRing = 1024

// searchJumps finds a route as corners, keeping off Avoid if detour is set.
func (s *Searcher) searchJumps(from, to int, detour bool) (cost int64, ok bool) {
	shape := s.Shape
	j := jumper{Searcher: s, jumps: s.table.jumps, dirs: shape.Dirs, best: Unlimited, detour: detour}
	for d := range j.dirs {
		j.vec[d] = shape.Vector(0, d)
		j.delta[d] = shape.Index(j.vec[d].X, j.vec[d].Y)
	}
	j.to, j.norm = image.Pt(shape.XY(to)), [2]int64{s.Straight, s.Straight}
	if j.dirs == 8 {
		j.norm[1] = s.Diagonal - s.Straight
	}
	j.shift = uint(max(bits.Len64(uint64(s.Straight))-bucketBits, 0))
	if detour {
		j.markCrowded()
	}
	s.fresh(len(s.cells))
	s.goal = int32(to)
	start := image.Pt(shape.XY(from))
	s.queue.reset(jumpRing, j.estimate(start)>>j.shift)
	s.labels[from], j.origin = s.base, from
	j.expand(from, start, 0, j.openAt(from))
	for s.queue.key<<j.shift < j.best {
		it := s.queue.pop()
		if it == nil {
			if s.queue.advance(Unlimited) {
				continue
			}
			break
		}
		if i := int(it.cell); s.labels[i] == it.label {
			j.origin = i
			j.expand(i, image.Pt(shape.XY(i)), int64(it.label-s.base), j.onward(i, int(s.parents[i]&7)))
		}
	}
	if j.best == Unlimited {
		return 0, false
	}
	j.trace(from, to)
	return j.best * s.table.least, true
}

const bucketBits = 4

func (j *jumper) estimate(p image.Point) int64 {
	dx, dy := p.X-j.to.X, p.Y-j.to.Y
	dx, dy = max(dx, -dx), max(dy, -dy)
	return int64(max(dx, dy))*j.norm[0] + int64(min(dx, dy))*j.norm[1]
}

// onward returns the directions worth taking from a jump point reached in direction d.
func (j *jumper) onward(i, d int) uint8 {
	open := j.openAt(i)
	turns := open &^ j.openAt(i-j.delta[d&7]) & j.sides(d)
	if j.dirs == 8 { // with the diagonal between each turn and d
		ahead := bits.RotateLeft8(0b10000010, d)
		turns |= (bits.RotateLeft8(turns, 1) | bits.RotateLeft8(turns, -1)) & ahead
	}
	return open & (turns | 1<<(d&7))
}

func (j *jumper) expand(i int, p image.Point, cost int64, dirs uint8) {
	for m := dirs & straights; m != 0; m &= m - 1 {
		j.scan(i, p, bits.TrailingZeros8(m), cost)
	}
	for m := dirs &^ straights; m != 0; m &= m - 1 {
		j.sweep(i, p, bits.TrailingZeros8(m), cost)
	}
}

// sweep runs in an odd direction, and scans from each cell where that finds something.
func (j *jumper) sweep(i int, p image.Point, d int, cost int64) {
	v, left, right := j.vec[d&7], (d-1)&7, (d+1)&(j.dirs-1)
	// After this many steps the sweep draws level with the goal.
	level := (j.to.Y - p.Y) * v.Y
	if v.X != 0 {
		level = min(level, (j.to.X-p.X)*v.X)
	}
	for {
		n, found := j.jumps[i][d&7].steps(), j.jumps[i][d&7].found()
		if j.detour || j.jumps[i][d&7] == 0 {
			n, found = j.walk(i, p, d)
		}
		if uint(level-1) < uint(n) {
			n, found = level, true
		}
		if !found {
			return
		}
		i, p, level, cost = i+n*j.delta[d&7], p.Add(v.Mul(n)), level-n, cost+int64(n)*j.weights[d&7]
		if !j.improve(i, d, cost) {
			return
		}
		if level == 0 || j.detour {
			j.scan(i, p, left, cost)
			j.scan(i, p, right, cost)
			continue
		}
		row := &j.jumps[i]
		if row[left].found() {
			j.scan(i, p, left, cost)
		}
		if row[right&7].found() {
			j.scan(i, p, right, cost)
		}
	}
}

// scan runs in an even direction, and queues the jump point that it finds.
func (j *jumper) scan(i int, p image.Point, d int, cost int64) {
	v, first := j.vec[d&7], j.jumps[i][d&7]
	n, found := first.steps(), first.found()
	if j.detour || first == 0 || n == longScan {
		n, found = j.walk(i, p, d)
	}
	if gap := j.to.Sub(p); gap.X*v.Y == gap.Y*v.X && uint(gap.X*v.X+gap.Y*v.Y-1) < uint(n) {
		n, found = gap.X*v.X+gap.Y*v.Y, true
	}
	if !found {
		return
	}
	i, cost = i+n*j.delta[d&7], cost+int64(n)*j.Straight
	if j.improve(i, d, cost) {
		q, key := &j.queue, (cost+j.estimate(p.Add(v.Mul(n))))>>(j.shift&63)
		n, it := q.newItem()
		it.label, it.cell = j.base+uint64(cost), int32(i)
		if q.near(key) {
			q.link(key, it, n)
		} else {
			q.pushFar(key, n)
		}
	}
}

// improve records a route to cell i, and reports whether to go on from there.
func (j *jumper) improve(i, d int, cost int64) bool {
	s := j.Searcher
	if uint64(cost) >= s.labels[i]-s.base {
		return false
	}
	label := s.base + uint64(cost)
	s.labels[i], s.parents[i], s.top = label, int32(j.origin<<3|d), max(s.top, label)
	if int32(i) == s.goal {
		j.best = cost
		return false
	}
	return true
}

// trace writes the corners of the route.
func (j *jumper) trace(from, to int) {
	p := j.to
	corners := append(j.path.Corners[:0], p)
	for i := to; i != from; {
		i = int(j.parents[i] >> 3)
		start := image.Pt(j.Shape.XY(i))
		turn := image.Pt(start.X, p.Y)
		if gap := p.Sub(start); j.dirs == 8 {
			n := min(max(gap.X, -gap.X), max(gap.Y, -gap.Y))
			turn = start.Add(sign(gap).Mul(n))
		}
		corners, p = append(corners, turn, start), start
	}
	slices.Reverse(corners)
	j.path.Corners = corners
}

func sign(p image.Point) image.Point {
	return image.Pt(topo.Bit(p.X > 0)-topo.Bit(p.X < 0), topo.Bit(p.Y > 0)-topo.Bit(p.Y < 0))
}
