package gen

import (
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/noise"
	"github.com/boardwalk/boardwalk/internal/peek"
)

// Levels is the number of values that [Fractal] gives: 65,536.
const Levels = noise.Levels

// Fractal returns smooth noise, for heights, moisture and the like. Its hills and
// hollows are about size cells across, from 1 to 65,536. There are from 1 to 16 octaves,
// each with half the size and half the strength of the one before; those after the
// first that would be under two cells across are left out.
//
// Values run from 0 to Levels-1, and over many hills each is as common as another: 30%
// of an endless world is at Levels*7/10 or above. For an exact share, see [Highest].
//
// A value depends only on these numbers and the cell's coordinates, so boards that differ
// in size and [board.Origin] are chunks of one world. A wrapped board has no seam.
func Fractal[C comparable](b *board.Board[C], seed uint64, size, octaves int) (*board.Map[C, int], error) {
	s, err := gridOf(b)
	switch {
	case err != nil:
		return nil, err
	case size < 1 || size > noise.MaxSize:
		return nil, fmt.Errorf("gen: feature size %d is not from 1 to the limit of %d", size, noise.MaxSize)
	case octaves < 1 || octaves > noise.MaxOctaves:
		return nil, fmt.Errorf("gen: the number of octaves, %d, is not from 1 to the limit of %d", octaves, noise.MaxOctaves)
	}
	m := board.NewMap(b, 0)
	slots := bySlot(m)
	noise.Fractal(slots, s, seed, size, octaves)
	if s.Holes() {
		for x, y := range peek.Board(b).Slots() {
			m.Values()[s.Rank(x, y)] = slots[s.Index(x, y)]
		}
	}
	return m, nil
}

// bySlot returns a value for each slot of a map's frame. Without holes, that is the
// map's own storage.
func bySlot[C comparable](m *board.Map[C, int]) []int {
	b := peek.Board(m.Board())
	s := b.Shape()
	if !s.Holes() {
		return m.Values()
	}
	slots := make([]int, s.Slots())
	for x, y := range b.Slots() {
		slots[s.Index(x, y)] = m.Values()[s.Rank(x, y)]
	}
	return slots
}
