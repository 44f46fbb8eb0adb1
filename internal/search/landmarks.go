package search

import (
	"context"
	"encoding/binary"
	"fmt"
)

// Landmarks are a few far-apart cells whose costs to and from every cell are known.
// By the triangle inequality, for a landmark L,
//
//	cost(v, goal) ≥ cost(v, L) − cost(goal, L)
//	cost(v, goal) ≥ cost(L, goal) − cost(L, v)
//
// Both read φ(v) − φ(goal), for the potentials φ = cost(·, L) and φ = −cost(L, ·).
const (
	landmarks = 15
	// Capping a potential keeps it a lower bound, and stands for "no route".
	maxPotential = 1<<30 - 1
	// A search uses only the potentials that say most about its start.
	activeMarks = 8
)

// potentials holds a cell's two for each landmark.
type potentials [2 * landmarks]int32

// survey places the landmarks on the largest island, each as far as can be from those before.
func (t *Table) survey(ctx context.Context, progress func(done float64)) ([]potentials, error) {
	next, ok := t.mainland()
	if !ok {
		progress(1)
		return nil, ctx.Err()
	}
	marks, nearest := make([]potentials, len(t.cells)), make([]int64, len(t.cells))
	var s Searcher
	s.Use(t)
	spread := func(w way, each func(i int, cost int64, reached bool)) error {
		s.begin(w, next, Unlimited)
		s.seed(int32(next), int32(next), 0, none)
		for s.work = 0; s.work == 0 && ctx.Err() == nil; s.run() {
			s.work = 1 << 16
		}
		for i := range marks {
			cost, reached := s.costAt(int32(i), i)
			each(i, cost, reached)
		}
		return ctx.Err()
	}
	potential := func(cost int64, reached bool) int32 {
		if !reached {
			return maxPotential
		}
		return int32(min(cost, maxPotential))
	}
	// The first round only finds a far end to start from.
	for round := range landmarks + 1 {
		k, farthest := 2*max(round-1, 0), next
		err := spread(forward, func(i int, cost int64, reached bool) {
			if marks[i][k] = -potential(cost, reached); !reached {
				cost = 0
			}
			if round <= 1 || cost < nearest[i] {
				nearest[i] = cost
			}
		})
		if err == nil {
			err = spread(backward, func(i int, cost int64, reached bool) {
				if marks[i][k+1] = potential(cost, reached); nearest[i] > nearest[farthest] {
					farthest = i
				}
			})
		}
		if err != nil {
			return nil, err
		}
		next = farthest
		progress(float64(round+1) / (landmarks + 1))
	}
	return marks, nil
}

// mainland returns an open cell of the largest island.
func (t *Table) mainland() (cell int, ok bool) {
	of, size := t.numberIslands(), make([]int32, len(t.cells))
	for i, island := range of {
		if t.Open(i) {
			if size[island]++; !ok || size[island] > size[cell] {
				cell, ok = int(island), true
			}
		}
	}
	return cell, ok
}

// aimByLandmarks sharpens the guide, where the table has landmarks.
func (s *Searcher) aimByLandmarks(from int) {
	g := &s.guide
	if g.marks = nil; !s.table.index.hasMarks() || !s.Open(from) { // they know nothing of closed cells
		return
	}
	g.marks = s.table.index.marks
	start, goal := g.marks[from], &g.marks[g.center]
	for n := range g.active {
		best := 0
		for k := range start {
			if start[k]-goal[k] > start[best]-goal[best] {
				best = k
			}
		}
		g.active[n], g.atGoal[n] = uint8(best), goal[best]
		start[best] = goal[best] - maxPotential
	}
}

func (g *guide) byLandmarks(i int) int64 {
	marks, most := &g.marks[i], int32(0)
	for n, k := range g.active {
		most = max(most, marks[k]-g.atGoal[n])
	}
	return int64(most)
}

// appendMarks stores each potential as a varint, less that of the cell before.
func appendMarks(data []byte, marks []potentials) []byte {
	var before potentials
	for _, cell := range marks {
		for k, p := range cell {
			data = binary.AppendVarint(data, int64(p-before[k]))
		}
		before = cell
	}
	return data
}

func readMarks(data []byte, cells int) ([]potentials, error) {
	var cell potentials
	if len(data)/len(cell) < cells {
		return nil, fmt.Errorf("%d bytes are too few for the landmarks of %d cells", len(data), cells)
	}
	marks := make([]potentials, cells)
	for i := range marks {
		for k := range cell {
			delta, n := binary.Varint(data)
			if n <= 0 {
				return nil, fmt.Errorf("the landmarks end at cell %d of %d", i, cells)
			}
			cell[k], data = cell[k]+int32(delta), data[n:]
		}
		marks[i] = cell
	}
	if len(data) > 0 {
		return nil, fmt.Errorf("%d bytes follow the landmarks", len(data))
	}
	return marks, nil
}
