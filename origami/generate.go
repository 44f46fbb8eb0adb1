package origami

import (
	"cmp"
	"math"

	"github.com/boardwalk/boardwalk/internal/automaton"
	"github.com/boardwalk/boardwalk/internal/carve"
	"github.com/boardwalk/boardwalk/internal/peek"
)

// generate returns a map whose grid comes from fill, unless the size is wrong or
// there is already an error.
func generate(width, height int, seed Felt, problem error, fill func(m *Map) bitmap) (*Map, error) {
	m, err := New(Felt{}, width, height, seed)
	if err := cmp.Or(err, problem); err != nil {
		return nil, err
	}
	m.grid = fill(m)
	return m, nil
}

// NewEmpty returns a map that is walkable but for its outer ring.
func NewEmpty(width, height int, seed Felt) (*Map, error) {
	return generate(width, height, seed, nil, func(m *Map) bitmap { return m.interior })
}

// NewHexagon returns a walkable hexagon, of a radius up to 6, in the middle of a map
// 2·radius + 3 tiles each way.
func NewHexagon(radius int, seed Felt) (*Map, error) {
	if err := checkRange("radius", radius, 6); err != nil {
		return nil, err
	}
	side := 2*radius + 3
	return generate(side, side, seed, nil, func(m *Map) bitmap {
		return m.bitmap(m.board.Within(m.cell(m.tiles()/2), radius))
	})
}

// NewCave returns noise smoothed by order generations, up to 255, in which a wall
// opens beside four open tiles and a floor stays beside two. Three is usual. The
// cave may be in several parts, or empty.
func NewCave(width, height, order int, seed Felt) (*Map, error) {
	return generate(width, height, seed, checkRange("cave order", order, math.MaxUint8), func(m *Map) bitmap {
		noise, _ := mix(seed, 0)
		open := m.set(noise.bits.and(m.interior))
		rule := automaton.Rule{Birth: automaton.AtLeast(4), Survival: automaton.AtLeast(2)}
		automaton.Run(peek.Board(m.board).Shape(), bitsOf(open), bitsOf(m.set(m.interior)), rule, order)
		return m.bitmap(open)
	})
}

// NewMaze returns a maze with walls one tile thick for order 0, or two for order 1.
func NewMaze(width, height, order int, seed Felt) (*Map, error) {
	return generate(width, height, seed, checkOrder(order), func(m *Map) bitmap {
		d := m.newDigger(order)
		start := m.randomStart(&d.stream)
		d.carved.add(start)
		carve.Sprout(d, directions, start)
		return d.carved
	})
}

// NewRandomWalk returns the tiles that a walk of up to 65535 steps treads on.
func NewRandomWalk(width, height, steps int, seed Felt) (*Map, error) {
	return generate(width, height, seed, checkRange("number of steps", steps, math.MaxUint16), func(m *Map) (open bitmap) {
		const perPool = 18
		s := stream{seed: seed}
		tile := m.randomStart(&s)
		open.add(tile)
		var pools [2]pool
		for step := range steps {
			if step%(2*perPool) == 0 {
				pools = s.next()
			}
			if to, ok := m.stepInside(tile, Direction(pools[step/perPool%2].take(directions))); ok {
				tile = to
				open.add(tile)
			}
		}
		return open
	})
}

func (m *Map) randomStart(s *stream) int {
	x := 1 + s.Draw(m.width-2)
	y := 1 + s.Draw(m.height-2)
	return y*m.width + x
}

// stepInside is Neighbor, but never onto the outer ring.
func (m *Map) stepInside(from int, d Direction) (to int, ok bool) {
	to, ok = m.Neighbor(from, d)
	return to, ok && m.interior.has(to)
}
