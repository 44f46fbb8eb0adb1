package origami

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/internal/carve"
)

// OpenWithCorridor opens an entrance, a tile of the outer ring but not a corner, and
// digs a maze of order 0 or 1 from it until that touches an open tile. Dead ends stay,
// and as on the chain, the digging can run out of room without touching.
func (m *Map) OpenWithCorridor(entrance, order int) error { return m.open(entrance, order, true) }

// OpenWithMaze is [Map.OpenWithCorridor], but goes on to fill the rock around the open tiles.
func (m *Map) OpenWithMaze(entrance, order int) error { return m.open(entrance, order, false) }

func checkOrder(order int) error { return checkRange("maze order", order, 1) }

func (m *Map) open(entrance, order int, corridor bool) error {
	if err := cmp.Or(checkOrder(order), m.checkInside(entrance)); err != nil {
		return err
	}
	ways, err := m.waysIn(entrance)
	if err != nil {
		return err
	}
	d := m.newDigger(order)
	d.goal, d.corridor = m.grid, corridor
	d.carved.add(entrance)
	if !slices.ContainsFunc(ways, func(way Direction) bool { return m.grid.has(m.step(entrance, way)) }) {
		way := ways[0]
		if len(ways) > 1 {
			way = ways[d.Draw(len(ways))]
		}
		first := m.step(entrance, way)
		if d.carve(entrance, first); !d.done {
			carve.Grow(d, directions, first, int(way))
		}
	}
	m.grid = m.grid.or(d.carved)
	return nil
}

// waysIn returns the directions from an entrance to the interior, in Cairo's order.
func (m *Map) waysIn(entrance int) ([]Direction, error) {
	x, y := entrance%m.width, entrance/m.width
	var ways []Direction
	switch {
	case m.interior.has(entrance):
		return nil, fmt.Errorf("origami: entrance %d is not on the edge of the %d×%d board", entrance, m.width, m.height)
	case (x == 0 || x == m.width-1) && (y == 0 || y == m.height-1):
		return nil, fmt.Errorf("origami: entrance %d is a corner of the %d×%d board", entrance, m.width, m.height)
	case x == 0:
		ways = []Direction{West, NorthWest, SouthWest}
	case x == m.width-1:
		ways = []Direction{East, NorthEast, SouthEast}
	case y == 0:
		ways = []Direction{NorthWest, NorthEast}
	case y&1 == 1:
		ways = []Direction{SouthEast, SouthWest}
	default:
		ways = []Direction{SouthWest, SouthEast}
	}
	return slices.DeleteFunc(ways, func(way Direction) bool {
		_, ok := m.stepInside(entrance, way)
		return !ok
	}), nil
}

// step is Neighbor for a step known to stay on the board.
func (m *Map) step(from int, d Direction) int {
	to, _ := m.Neighbor(from, d)
	return to
}

// A digger is the [carve.Ground] of a maze or a corridor.
type digger struct {
	stream
	m      *Map
	sparse bool
	carved bitmap
	// Touching the goal ends a corridor. A maze takes it in among its own tiles.
	goal           bitmap
	corridor, done bool
}

func (m *Map) newDigger(order int) *digger {
	return &digger{stream: stream{seed: m.seed}, m: m, sparse: order == 1}
}

// Dig is for [carve.Ground].
func (d *digger) Dig(from, dir int) (to int, ok bool) {
	to, ok = d.m.stepInside(from, Direction(dir))
	if !ok || d.done {
		return 0, false
	}
	var clearance bitmap
	if d.sparse {
		clearance = d.m.sparseClearance(from, to, Direction(dir))
	} else {
		clearance = d.m.around(to, from)
	}
	if d.carved.meets(clearance) {
		return 0, false
	}
	d.carve(from, to)
	return to, true
}

func (d *digger) carve(from, to int) {
	d.carved.add(to)
	if d.goal.meets(d.m.around(to, from)) {
		d.carved, d.done = d.carved.or(d.goal), d.corridor
	}
}

// around returns an interior tile and its neighbours but one.
func (m *Map) around(tile, except int) (tiles bitmap) {
	tiles.add(tile)
	for d := range Direction(directions) {
		tiles.add(m.step(tile, d))
	}
	tiles.remove(except)
	return tiles
}

// sparseClearance returns what must be uncarved to dig a tile at order 1. It is meant
// as the tiles within two steps, less the parent p and the three behind that:
//
//	  x x x
//	 . x x x
//	. p t x x
//	 . x x x
//	  x x x
//
// Cairo adds the rows up as integers, so they run over from one edge of the map to
// the other, and on maps up to four wide they overlap and carry. So must these.
func (m *Map) sparseClearance(from, to int, heading Direction) (sum bitmap) {
	addRun := func(first, n int) {
		for i := range n {
			sum.plus(first + i)
		}
	}
	w, y := m.width, to/m.width
	addRun(to-2, 5)
	addRun(to+w-2+y&1, 4)
	addRun(to-w-2+y&1, 4)
	if y != m.height-2 {
		addRun(to+2*w-1, 3)
	}
	if y != 1 {
		addRun(to-2*w-1, 3)
	}
	sum.minus(from)
	for turn := range Direction(3) {
		sum.minus(m.step(from, (heading+2+turn)%directions))
	}
	return sum
}
