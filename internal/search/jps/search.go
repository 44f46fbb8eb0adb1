package jps

import (
	"image"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Supports returns the needs that a search meets. It ignores any others.
func Supports(m *rules.Mover) rules.Needs {
	if m.Body != nil {
		return rules.MaxCost
	}
	return rules.MaxCost | rules.Avoid
}

// A Search is the working memory of queries, one at a time. The zero value is ready.
//
// Buckets are a fraction of a step wide, so a cell may be expanded again when a
// slightly better route to it turns up; the search ends when no bucket can hold one.
//
// Its points are lattice coordinates less those of the goal.
type Search struct {
	*costs.Layout
	cells    *cow.Array[costs.Cell]
	jumps    *cow.Array[jumpRow]
	headings *[8]heading
	turns    *turnTable
	detours
	links

	// A label is base plus a cost. Each search has a lower base, so its labels beat earlier ones, and zero.
	labels []int64
	base   int64
	queue  queue.Dial[jumpPoint]
	shift  uint // from ticks to keys
	legs   []leg
	work   int   // how many of those there may be
	origin int32 // the place of the leg being gone on from

	goal    int
	to      image.Point
	best    int64 // the cost to beat: that of the best route to the goal so far
	lastLeg leg   // of that route

	hex, fourWay bool
	oddX, oddY   int   // 1 for the lattice coordinate whose parity staggers the grid
	odd          int   // that parity at the goal
	major, minor int64 // on squares, what the estimate pays along the longer and the shorter axis
}

// A leg is a diagonal jump and then a straight one, either of which may be empty.
type leg struct {
	end    int32 // its last cell, times 8, plus its last direction
	before int32 // the place of the leg that it follows, or that byLink, or None
}

// A jumpPoint is the end of a leg, waiting to be gone on from.
type jumpPoint struct {
	label int64 // the cell's when it was queued: if that has changed, this is stale
	leg
	x, y int32
	dirs uint8
}

const (
	ring       = 512
	bucketBits = 2 // a straight step spans 2 to 4 buckets, if it has that many ticks
	// A diagonal that has passed the goal waits in the queue once it has gone this many steps.
	strayed = 16
	// No walk costs this much, and a search gives up on portals that do. Bases are twice as far apart.
	maxCost    = 1 << 42
	lowestBase = -1 << 62
)

// Route returns a cheapest route, in buf's memory. Its cost is that of
// cells that cost 1, and is at most limit. It gives up after going on from so many jump points.
func (j *Search) Route(buf []topo.Stride, t *Table, m *rules.Mover, from, to int, limit int64, work int) (_ []topo.Stride, cost int64, found, exhausted bool) {
	j.aim(t, m, to)
	j.best, j.lastLeg.before, j.work = limit+1, costs.None, work
	start, q := j.Point(from).Sub(j.to), &j.queue
	ahead := j.estimate(start)
	if j.linked {
		ahead = j.guided(from)
	}
	q.Reset(ring, ahead>>j.shift)
	j.labels[from], j.legs, j.origin = j.base, append(j.legs[:0], leg{int32(from << 3), costs.None}), 0
	j.wary = j.detour || !m.Open(from)
	j.leave(from, start, j.openAt(from, start), j.base)
	for j.wary = j.detour; q.Key()<<(j.shift&63) < j.best; {
		it := q.Pop()
		if it == nil {
			if q.Advance(costs.Unlimited) {
				continue
			}
			break
		}
		if i := int(it.end >> 3); j.labels[i] == it.label {
			if len(j.legs) > j.work {
				return buf[:0], 0, false, true
			}
			j.origin, j.legs = int32(len(j.legs)), append(j.legs, it.leg)
			j.leave(i, image.Pt(int(it.x), int(it.y)), it.dirs, it.label)
		}
	}
	if j.lastLeg.before == costs.None || j.work < 0 {
		return buf[:0], 0, false, j.work < 0
	}
	return j.trace(buf), j.best, true, false
}

// aim readies a search in which no cell has been reached.
func (j *Search) aim(t *Table, m *rules.Mover, to int) {
	s := m.Shape
	j.Layout, j.cells, j.jumps, j.headings, j.goal, j.to = m.Layout, &m.Cells, &t.rows, t.headings, to, m.Point(to)
	j.hex, j.oddX, j.oddY = s.IsHex(), topo.Bit(s.Kind == topo.HexCols), topo.Bit(s.Kind == topo.HexRows)
	j.odd, j.fourWay, j.turns = j.to.X&j.oddX|j.to.Y&j.oddY, s.Dirs == 4, turnTables[s.Dirs]
	j.shift, j.major, j.minor = uint(max(bits.Len64(uint64(m.Straight))-bucketBits, 0)), m.Straight, m.Straight
	if s.Dirs == 8 {
		j.minor = m.Diagonal - m.Straight
	}
	j.linked, j.prices, j.TookLinks = m.HasShortcuts(), m.Prices, false
	if j.avoid, j.detour = m.Avoid, len(m.Avoid) > 0 && m.Needs().In(Supports(m)); j.detour {
		j.markCrowded()
	}
	if len(j.labels) < s.Slots() {
		j.labels = make([]int64, s.Slots())
	}
	if j.base < lowestBase {
		clear(j.labels)
		j.base = 0
	}
	j.base -= 2 * maxCost
}

// Size returns about how many bytes the search keeps.
func (j *Search) Size() int { return 8 * len(j.labels) }

func (j *Search) estimate(p image.Point) int64 {
	a, b := max(p.X, -p.X), max(p.Y, -p.Y)
	if j.hex {
		return int64(max(a, b, p.X+p.Y, -p.X-p.Y))
	}
	return int64(max(a, b))*j.major + int64(min(a, b))*j.minor
}

// offLine returns no more than the steps from p to any line along which a straight jump could meet the goal.
func (j *Search) offLine(p image.Point) int {
	off := min(max(p.X, -p.X), max(p.Y, -p.Y))
	if j.hex {
		return min(off, max(p.X+p.Y, -p.X-p.Y))
	}
	return off
}

// ahead returns the cell n steps on from cell i at p.
func (j *Search) ahead(i int, p image.Point, h *heading, n int) (int, image.Point) {
	if p.X, p.Y = p.X+n*h.vec.X, p.Y+n*h.vec.Y; j.hex {
		return i + n>>1*h.twoSteps + n&1*h.step[(p.X&j.oddX|p.Y&j.oddY^j.odd)&1], p
	}
	return i + n*h.step[0], p
}

// leave jumps from a cell in the given directions.
func (j *Search) leave(i int, p image.Point, dirs uint8, label int64) {
	if j.linkedAt(i) {
		j.takeLinks(i, label)
	}
	if row := j.jumps.At(i); j.wary || j.offLine(p) == 0 {
		for m := dirs & costs.Straights; m != 0; m &= m - 1 {
			j.straightWarily(i, p, &j.headings[bits.TrailingZeros8(m)&7], label)
		}
	} else {
		for m := dirs & costs.Straights & row.found(); m != 0; m &= m - 1 {
			d := bits.TrailingZeros8(m) & 7
			j.straight(i, p, &j.headings[d], label, row.at(d).steps())
		}
	}
	for m := dirs &^ costs.Straights; m != 0; m &= m - 1 {
		j.diagonal(i, p, &j.headings[bits.TrailingZeros8(m)&7], label)
	}
}

// diagonal jumps, and goes straight from each cell where that finds something.
func (j *Search) diagonal(i int, p image.Point, h *heading, label int64) {
	// After this many steps one of the straight jumps points at the goal.
	level := min(h.left.vec.Y*p.X-h.left.vec.X*p.Y, p.Y*h.right.vec.X-p.X*h.right.vec.Y)
	for row, far := j.jumps.At(i), label+strayed*h.weight; ; {
		n, found := row.at(h.dir).steps(), row.at(h.dir).found()
		if j.wary {
			n, found = j.walk(i, p, h)
		}
		if uint(level-1) < uint(n) {
			n = level
		} else if !found {
			return
		}
		i, p = j.ahead(i, p, h, n)
		if level, label, row = level-n, label+int64(n)*h.weight, j.jumps.At(i); !j.improve(i, label) {
			return
		}
		switch {
		case level == 0 && j.arrive(i, h, label):
			return
		case j.linkedAt(i), level < 0 && label > far:
			j.push(i, p, h, label, h.sides|h.bit)
			return
		case level == 0, j.detour && j.crowding(p) != 0:
			j.straightWarily(i, p, h.left, label)
			j.straightWarily(i, p, h.right, label)
		default:
			if next := row.at(h.left.dir); next.found() {
				j.straight(i, p, h.left, label, next.steps())
			}
			if next := row.at(h.right.dir); next.found() {
				j.straight(i, p, h.right, label, next.steps())
			}
		}
	}
}

// straightWarily is straight where the table may be wrong, or the goal in the way.
func (j *Search) straightWarily(i int, p image.Point, h *heading, label int64) {
	n, found := j.walk(i, p, h)
	if steps := int(costs.Cross(h.right.vec, p)); costs.Cross(p, h.vec) == 0 && uint(steps-1) < uint(n) {
		j.arrive(j.goal, h, label+int64(steps)*h.weight)
	} else if found {
		j.straight(i, p, h, label, n)
	}
}

// straight jumps to the jump point n steps on, and queues it. If the turns there
// lead only into a nook, or it is just part of the way along a long jump, it runs on instead.
func (j *Search) straight(i int, p image.Point, h *heading, label int64, n int) {
	for {
		i, p = j.ahead(i, p, h, n)
		row := j.jumps.At(i)
		if label += int64(n) * h.weight; !j.improve(i, label) {
			return
		}
		dirs := j.turns[h.dir>>1&3][row.open()]
		if j.detour || j.fourWay {
			dirs = j.onwardWarily(i, p, h)
		}
		if dirs&^h.bit&row.found() != 0 || j.detour || j.offLine(p) <= max(row.at(h.left.dir), row.at(h.right.dir)).steps() || j.linkedAt(i) {
			j.push(i, p, h, label, dirs)
			return
		}
		if n = row.at(h.dir).steps(); !row.at(h.dir).found() {
			return
		}
	}
}

// push queues the end of a leg, to be left in the given directions.
func (j *Search) push(i int, p image.Point, h *heading, label int64, dirs uint8) {
	ahead := j.estimate(p)
	if j.linked {
		ahead = j.guided(i)
	}
	it := j.queue.Push((label - j.base + ahead) >> (j.shift & 63))
	it.label, it.leg, it.dirs = label, leg{int32(i<<3 | h.dir), j.origin}, dirs
	it.x, it.y = int32(p.X), int32(p.Y)
}

// improve lowers the label of cell i, and reports whether it could.
func (j *Search) improve(i int, label int64) bool {
	if label >= j.labels[i] {
		return false
	}
	j.labels[i] = label
	return true
}

// arrive reports whether cell i is the goal, and then keeps the leg if its route is the best so far.
func (j *Search) arrive(i int, h *heading, label int64) bool {
	if i == j.goal && label-j.base < j.best {
		j.best, j.lastLeg = label-j.base, leg{int32(i<<3 | h.dir), j.origin}
	}
	return i == j.goal
}

// trace returns the route, in buf's memory.
func (j *Search) trace(buf []topo.Stride) []topo.Stride {
	route, end := buf[:0], j.to
	for l := j.lastLeg; l.before != costs.None; {
		h, link := &j.headings[l.end&7], l.before < 0
		l = j.legs[max(l.before, byLink(l.before))]
		start := j.Point(int(l.end >> 3))
		// The leg is as far off its last line as its diagonal went, to one side or the other.
		switch aside := int(costs.Cross(h.vec, end.Sub(start))); {
		case link:
			route, j.TookLinks = append(route, topo.StrideOf(end.Sub(start), 1)), true
		case aside == 0:
			route = append(route, topo.StrideOf(topo.Run(start, end)))
		default:
			diagonal := topo.StrideOf(h.right.vec, aside)
			if aside < 0 {
				diagonal = topo.StrideOf(h.left.vec, -aside)
			}
			route = append(route, topo.StrideOf(topo.Run(diagonal.From(start), end)), diagonal)
		}
		end = start
	}
	slices.Reverse(route)
	return route
}
