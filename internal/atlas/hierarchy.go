package atlas

import (
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/internal/topo"
)

const none = math.MaxUint32

type corner struct {
	spot
	edges uint32 // its first edge
}

// An edge leads up from a corner to one of higher rank: in view, by a stair, or by
// way of a lower corner that has an edge to both.
type edge struct {
	head, cost uint32
	via        uint32 // or none
	runs       uint32 // where its runs end; they start where the next edge's end
}

// A run is a number of steps, times eight, plus their direction.
type run uint16

// landing is a run of no steps. Those between two of them are not walked: they add up to a stair.
const landing run = 0

func (r run) steps() int { return int(r >> 3) }

func (r run) direction() direction { return direction(r & 7) }

func (r run) reversed() run { return r ^ 4 }

func (r run) stride() topo.Stride { return topo.StrideOf(steps[r.direction()], r.steps()) }

func (x *Index) numCorners() int { return len(x.corners) - 1 }

func (x *Index) edgesOf(c uint32) []edge { return x.edges[x.corners[c].edges:x.corners[c+1].edges] }

func (x *Index) runsOf(e uint32) []run { return x.runs[x.edges[e+1].runs:x.edges[e].runs] }

// edgeTo returns the number of the edge from tail up to head.
func (x *Index) edgeTo(tail, head uint32) (e uint32, ok bool) {
	i := slices.IndexFunc(x.edgesOf(tail), func(e edge) bool { return e.head == head })
	return x.corners[tail].edges + uint32(i), i >= 0
}

// pave completes a hierarchy of which only the corners and each edge's head and
// via are set. It reports false if that is inconsistent or too large.
func (x *Index) pave(stop func() bool) bool {
	x.corners = append(x.corners, corner{edges: uint32(len(x.edges))})
	x.edges = append(x.edges, edge{})
	for c := x.numCorners() - 1; c >= 0; c-- {
		x.cells[x.index(x.corners[c].point())] = int32(c)
		for e := x.corners[c+1].edges; e > x.corners[c].edges; e-- {
			if !x.paveEdge(uint32(c), &x.edges[e-1]) || x.spare() < 0 {
				return false
			}
		}
		if stop() {
			return false
		}
	}
	return x.spare() >= 0 && x.climbsAreShort()
}

// paveEdge works out an edge's cost and runs from those of lower edges.
func (x *Index) paveEdge(tail uint32, e *edge) bool {
	start := len(x.runs)
	add := func(r run) {
		if last := len(x.runs) - 1; last >= start && x.runs[last].direction() == r.direction() && min(r.steps(), x.runs[last].steps()) > 0 {
			x.runs[last] += r &^ 7
		} else {
			x.runs = append(x.runs, r)
		}
	}
	if e.via == none {
		p, q := x.corners[tail].point(), x.corners[e.head].point()
		x.runs = x.cross(x.runs, p, q)
		if e.cost = x.span(p, q); x.pitch > 0 && p.Y/x.pitch != q.Y/x.pitch {
			e.cost, x.runs = x.straight, append(slices.Insert(x.runs, start, landing), landing)
		}
		e.runs = uint32(len(x.runs))
		return true
	}
	down, ok1 := x.edgeTo(e.via, tail)
	up, ok2 := x.edgeTo(e.via, e.head)
	if !ok1 || !ok2 {
		return false
	}
	for _, r := range slices.Backward(x.runsOf(down)) {
		add(r.reversed())
	}
	for _, r := range x.runsOf(up) {
		add(r)
	}
	e.cost, e.runs = x.edges[down].cost+x.edges[up].cost, uint32(len(x.runs))
	return e.cost < maxClimb
}

// climbsAreShort reports whether every chain of edges has a cost that fits, and
// a length in proportion to the board.
func (x *Index) climbsAreShort() bool {
	limit := uint32(min(maxClimb-1, 16*uint64(len(x.cells))*uint64(x.straight)))
	longest := make([]uint32, x.numCorners())
	for c := range longest {
		for _, e := range x.edgesOf(uint32(c)) {
			longest[c] = max(longest[c], e.cost+longest[e.head])
		}
		if longest[c] > limit {
			return false
		}
	}
	return true
}
