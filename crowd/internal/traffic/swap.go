package traffic

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// Pushing cannot take two units past each other in a dead end. One must instead back
// out to a fork, with the other following, and step aside there:
//
//	# . # # # #      # . # # # #      # A # # # #      # . # # # #
//	. . . A B *      . A B . . *      . B . . . *      B A . . . *
//
// Nothing is remembered: each tick finds the same need again, a step further back.

// partner returns the unit that this one must let by before it goes on to a cell, or Nobody.
func (t *Traffic) partner(id ID, to int32) ID {
	u := &t.units[id]
	facing := t.cells[to].occupant
	if other := &t.units[facing]; facing != Nobody && other.next == nowhere && t.mustPass(u, other, u.at, to, 0) && t.forkBehind(u.at, to) {
		return facing
	}
	// At the fork, the one that backed out must not go straight in again ahead of its follower.
	for _, e := range t.exits {
		behind := t.cells[e.to].occupant
		if behind != Nobody && e.to != to && t.mustPass(&t.units[behind], u, u.at, to, 1) && t.forkBehind(u.at, to) {
			return behind
		}
	}
	return Nobody
}

// A layout remembers whether a cell is roomy, and as of which edition of the map.
type layout uint8

// layoutEditions is how many editions a layout can tell apart.
const layoutEditions = 1<<7 - 1

// roomy reports whether a cell has three ways on that are no niches, so that any step to it meets a fork.
func (t *Traffic) roomy(cell int32) bool {
	known, now := &t.cells[cell].layout, layout(t.edition%layoutEditions+1)<<1
	if *known&^1 != now {
		_, ways := t.waysOn(nowhere, cell, true)
		*known = now | layout(topo.Bit(ways > 2))
	}
	return *known&1 != 0
}

// mustPass imagines one unit pushing another on from a step, along with any beyond it.
// It reports whether, having met no fork, one of them ends on the wrong side of the
// pusher. The pusher is so many steps short of that step now, and the other a step ahead.
func (t *Traffic) mustPass(pusher, pushed *unit, from, to int32, steps int) bool {
	if pusher.goal == pushed.goal || !pusher.bound() {
		return false
	}
	t.file = append(t.file[:0], inFile{pushed, 1})
	deadEnd := false
	for ; t.advances(pusher, from, to, steps); steps++ {
		next, ways := t.waysOn(from, to, len(t.file) > 1) // a niche has room for only one
		if ways > 1 {
			return false
		}
		if deadEnd = ways == 0; deadEnd {
			break
		}
		if from, to = to, next; t.cells[to].occupant != Nobody {
			t.file = append(t.file, inFile{t.on(to), steps + 2})
		}
	}
	if !deadEnd && !pusher.goal.endsAt(from) {
		return false
	}
	return slices.ContainsFunc(t.file, func(f inFile) bool {
		return f.goal != pusher.goal && (deadEnd || f.goal != nil) && !t.advances(f.unit, from, to, steps-f.lead)
	})
}

// An inFile is a unit in a corridor, so many steps ahead of a pusher.
type inFile struct {
	*unit
	lead int
}

// forkBehind reports whether a unit that backs away from a cell comes to a fork.
func (t *Traffic) forkBehind(at, front int32) bool {
	// A corridor may be a ring. Brent's method notices: it drops a marker at each power of two.
	marker := front
	for steps := 1; ; steps++ {
		next, ways := t.waysOn(front, at, false)
		if ways != 1 || next == marker {
			return ways > 1
		}
		if front, at = at, next; steps&(steps-1) == 0 {
			marker = front
		}
	}
}

// waysOn counts, up to three, the cells that lead on from a step, and returns the last.
// A held cell is no way on, and nor is a niche with a unit in it, or any if noNiches is set.
func (t *Traffic) waysOn(from, to int32, noNiches bool) (next int32, ways int) {
	var buf [usualExits]exit
	for _, e := range t.ground.exits(buf[:], to) {
		if e.to == from || ways > 0 && e.to == next {
			continue
		}
		if c := &t.cells[e.to]; c.is(held) || (noNiches || c.occupant != Nobody) && t.niche(e.to) {
			continue
		}
		if next, ways = e.to, ways+1; ways > 2 {
			break
		}
	}
	return next, ways
}

func (t *Traffic) niche(cell int32) bool {
	t.peek = t.ground.exits(t.peek, cell)
	return len(t.peek) <= 1
}

// pull makes a unit follow its partner into a cell, if it is free to.
func (t *Traffic) pull(id ID, to int32) {
	u := &t.units[id]
	if u.next != nowhere || u.fixed() {
		return
	}
	t.exits = t.ground.exits(t.exits, u.at)
	for _, e := range t.exits {
		if e.to == to && t.open(u.at, to, e.diagonal) {
			t.claim(id, to)
			return
		}
	}
}
