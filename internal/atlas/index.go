package atlas

import (
	"image"
	"unsafe"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A Grid is a board of squares that does not wrap. Diagonal is 0 for 4-way
// movement. Otherwise Straight ≤ Diagonal ≤ 2·Straight, and a diagonal step
// needs both its flanks open. Neither cost exceeds 4096.
type Grid struct {
	W, H               int
	Open               *plane.Plane
	Straight, Diagonal int64
	// A grid may be floors of Pitch rows, the last of them closed. Stairs join open cells
	// of different floors, for the cost of a straight step. Each is listed both ways.
	Pitch  int
	Stairs [][2]image.Point
}

const (
	bytesPerCell = 128
	maxSide      = 1<<13 - 1 // a run's length has 13 bits
	maxLabels    = 1 << 16   // a hub's number has 16
	maxClimb     = 1 << 31   // with a step to a corner in view, this still fits 32
	maxEdges     = 1 << 12   // of a corner
)

// An Index answers queries about one Grid. It never changes, so goroutines may
// share it.
type Index struct {
	terrain
	// Corners are numbered from the highest rank down. Each list below ends
	// with a spare item that closes the last range.
	corners []corner
	edges   []edge
	runs    []run
	labels  []uint32 // where the label of each of the highest corners starts in entries
	entries []entry
	blocks  []uint32 // where each block starts in gates; empty if there are none
	gates   []gate
}

// A spot is a cell, in little space.
type spot struct{ x, y uint16 }

func spotAt(p image.Point) spot { return spot{uint16(p.X), uint16(p.Y)} }

func (s spot) point() image.Point { return image.Pt(int(s.x), int(s.y)) }

// Bytes returns the memory that x holds.
func (x *Index) Bytes() int {
	return bytesOf(x.cells) + bytesOf(x.rays) + bytesOf(x.corners) + bytesOf(x.edges) + bytesOf(x.runs) +
		bytesOf(x.labels) + bytesOf(x.entries) + bytesOf(x.blocks) + bytesOf(x.gates)
}

func bytesOf[T any](s []T) int { return len(s) * int(unsafe.Sizeof(s[0])) }

// spare returns how many more bytes x may hold. The cap of 1 GiB keeps every
// size within a 32-bit int.
func (x *Index) spare() int {
	return min(x.size.X*x.size.Y, 1<<30/bytesPerCell)*bytesPerCell - x.Bytes()
}

// addEntries appends some. The list grows eightfold, in steps
// that end at all the room there is, so that what it leaves behind is small beside the limit.
func (x *Index) addEntries(more ...entry) {
	if need := len(x.entries) + len(more); need > cap(x.entries) {
		room := len(x.entries) + x.spare()/bytesOf(more[:1])
		if room < need { // only damaged data asks for so much, and is soon refused
			room = need + maxLabels
		}
		for room/8 >= need {
			room /= 8
		}
		x.entries = append(make([]entry, 0, room), x.entries...)
	}
	x.entries = append(x.entries, more...)
}

// trim gives back the room that appending left at the ends of x's lists.
func (x *Index) trim() {
	x.corners, x.edges, x.runs = exact(x.corners), exact(x.edges), exact(x.runs)
	x.labels, x.entries = exact(x.labels), exact(x.entries)
	x.blocks, x.gates = exact(x.blocks), exact(x.gates)
}

// exact copies a list, unless that would save next to nothing.
func exact[T any](s []T) []T {
	if cap(s)-len(s) < len(s)/128 {
		return s
	}
	return append(make([]T, 0, len(s)), s...)
}
