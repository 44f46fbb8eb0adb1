package origami

import (
	"fmt"
	"math/bits"
)

// ComputeDistribution returns count walkable tiles, entrances included, chosen evenly.
func (m *Map) ComputeDistribution(count int, seed Felt) (Felt, error) {
	total := m.grid.len()
	if count < 0 || count > total {
		return Felt{}, fmt.Errorf("origami: the number of objects, %d, is not from 0 to the %d walkable tiles", count, total)
	}
	return Felt{chooseFewer(m.grid, count, func(k int) bitmap {
		if m.prefersPicks(total, k) {
			return m.pick(m.grid, k, seed)
		}
		return m.halve(m.grid, k, seed)
	})}, nil
}

// chooseFewer chooses k tiles, or the ones to leave out if those are fewer.
func chooseFewer(tiles bitmap, k int, choose func(k int) bitmap) bitmap {
	if rest := tiles.len() - k; k > rest {
		return tiles.andNot(choose(rest))
	}
	return choose(k)
}

// Cairo chooses among this many tiles with a single draw.
const fewTiles = 8

// prefersPicks is Cairo's estimate of which method burns less gas.
func (m *Map) prefersPicks(total, k int) bool {
	if total <= fewTiles || k > 5 {
		return false
	}
	perLevel, perPick := 25, 42
	if m.tiles() <= 128 {
		perLevel = 16
	}
	switch {
	case 3*total >= 2*m.tiles():
		perPick = 30
	case 2*total >= m.tiles():
		perPick = 38
	}
	levels := bits.Len(uint(total-1) / fewTiles)
	return k*perPick < levels*perLevel+30
}

// pick chooses k tiles one by one. Where they are dense, it guesses twice before it counts.
func (m *Map) pick(tiles bitmap, k int, seed Felt) (chosen bitmap) {
	s, counted := stream{seed: seed}, false
	one := func(n int) int {
		if n <= fewTiles && !counted {
			return tiles.nth(s.Draw(n))
		}
		for guess := 0; guess < 2 && 10*n >= 3*m.tiles(); guess++ {
			if tile := s.Draw(m.tiles()); tiles.has(tile) {
				return tile
			}
		}
		counted = true
		return tiles.nth(s.Draw(n))
	}
	for range k {
		tile := one(tiles.len())
		tiles.remove(tile)
		chosen.add(tile)
	}
	return chosen
}

// halve splits the tiles by a random word at each level. It takes the first half whole
// if that is too few, and goes on in the half where the choice is still open.
func (m *Map) halve(tiles bitmap, k int, seed Felt) (chosen bitmap) {
	const levels = 12
	for level := uint64(0); level < levels && tiles.len() > fewTiles && 0 < k && k < tiles.len(); level++ {
		word, _ := mix(seed, level)
		if half := tiles.and(word.bits); k <= half.len() {
			tiles = half
		} else {
			chosen, tiles, k = chosen.or(half), tiles.andNot(half), k-half.len()
		}
	}
	switch k {
	case 0:
		return chosen
	case tiles.len():
		return chosen.or(tiles)
	}
	seed, _ = mix(seed, levels)
	if tiles.len() <= fewTiles {
		return chosen.or(subset(tiles, k, seed))
	}
	return chosen.or(chooseFewer(tiles, k, func(k int) bitmap { return m.pick(tiles, k, seed) }))
}

// subset draws among the masks that choose k of a few tiles, in rising order.
func subset(tiles bitmap, k int, seed Felt) (chosen bitmap) {
	var masks []uint64
	for mask := range uint64(1) << tiles.len() {
		if bits.OnesCount64(mask) == k {
			masks = append(masks, mask)
		}
	}
	s := stream{seed: seed}
	for rank := range (bitmap{masks[s.Draw(len(masks))]}).all() {
		chosen.add(tiles.nth(rank))
	}
	return chosen
}
