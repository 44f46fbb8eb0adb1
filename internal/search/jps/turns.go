package jps

import "image"

// A turnTable gives the directions in which to go on from the end of a straight jump, by half
// its direction and then the cell's open steps: ahead, and round each corner just passed.
//
//	# a b      Going east, with 8 moves: a is open and the step to # is not,
//	- J c      so no route but one through J is as short to a or b.
type turnTable [4][256]uint8

// turnTables are by the number of directions. With four, a cell's steps show no corners, so it lists every turn.
var turnTables = [...]*turnTable{4: newTurnTable(4), 6: newTurnTable(6), 8: newTurnTable(8)}

func newTurnTable(dirs int) *turnTable {
	t, side := new(turnTable), dirs/4
	for d := 0; d < dirs; d += 2 {
		for open := range 1 << dirs {
			step := func(turn int) int { return open & (1 << ((d + dirs + turn) % dirs)) }
			onward := step(0)
			for _, way := range [...]int{-1, 1} {
				if step(way*side) != 0 && (dirs == 4 || step(way*(side+1)) == 0) {
					onward |= step(way*side) | step(way)
				}
			}
			t[d/2][open] = uint8(onward)
		}
	}
	return t
}

// onwardWarily looks up the turn table where a cell's jumps do not tell enough: near avoided cells, or with four moves.
func (j *Search) onwardWarily(i int, p image.Point, h *heading) uint8 {
	open := func(i int, p image.Point) uint8 {
		if j.detour {
			return j.openAround(i, p)
		}
		return j.jumps.At(i).open()
	}
	dirs := j.turns[h.dir>>1&3][open(i, p)]
	if j.fourWay {
		dirs &^= open(j.ahead(i, p, h, -1)) & h.sides
	}
	return dirs
}
