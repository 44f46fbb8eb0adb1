package origami

import (
	"cmp"
	"fmt"
	"math"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
)

// SearchPath returns a cheapest path, from its target back to its first step. It is
// empty if there is none, or if from is to.
//
// Entering a tile of costs[k] costs k + 2, the highest such class counting, and any
// other tile 1. With up to three classes, this is also Cairo's search_path_weighted.
func (m *Map) SearchPath(from, to int, costs ...Felt) ([]int, error) {
	if err := m.checkWalkable(from, to); err != nil {
		return nil, err
	}
	area, err := m.explore(from, maxCost, costs)
	if err != nil || !area.Has(m.cell(to)) {
		return nil, err
	}
	var path []int
	for tile := to; tile != from; tile = m.previous(area, from, tile) {
		path = append(path, tile)
	}
	return path, nil
}

// maxCost is more than any path costs.
const maxCost = 4 * MaxTiles

// Cairo's order of preference among equally good steps back: the lowest tile, but
// from an entrance the first direction.
var (
	byTile      = [directions]Direction{SouthEast, SouthWest, East, West, NorthEast, NorthWest}
	byDirection = [directions]Direction{East, NorthEast, NorthWest, West, SouthWest, SouthEast}
)

// previous returns the tile before another on the path from start. A tile costs the
// same from every side, so that is its cheapest neighbour that a path can leave.
func (m *Map) previous(area *route.Area[hex.Coord], start, tile int) (best int) {
	order, least := &byTile, math.Inf(1)
	if !m.interior.has(tile) {
		order = &byDirection
	}
	for _, d := range order {
		if next, ok := m.Neighbor(tile, d); ok && (m.interior.has(next) || next == start) {
			if cost, ok := area.Cost(m.cell(next)); ok && cost < least {
				best, least = next, cost
			}
		}
	}
	return best
}

// DistanceTo returns the steps of a shortest path, and whether there is one.
func (m *Map) DistanceTo(from, to int) (steps int, ok bool, err error) {
	path, err := m.SearchPath(from, to)
	return len(path), err == nil && (len(path) > 0 || from == to), err
}

// FieldOfMovement returns the tiles that a budget, up to 255, can reach, from included.
// The costs are those of [Map.SearchPath].
func (m *Map) FieldOfMovement(from, budget int, costs ...Felt) (Felt, error) {
	if err := checkRange("budget", budget, math.MaxUint8); err != nil {
		return Felt{}, err
	}
	area, err := m.explore(from, budget, costs)
	if err != nil {
		return Felt{}, err
	}
	return Felt{m.bitmap(area.Set())}, nil
}

// Range returns the tiles that up to 255 steps can reach, center included.
func (m *Map) Range(center, steps int) (Felt, error) {
	if err := checkRange("radius", steps, math.MaxUint8); err != nil {
		return Felt{}, err
	}
	return m.FieldOfMovement(center, steps)
}

// Ring returns the tiles whose shortest path from center has exactly so many steps.
func (m *Map) Ring(center, steps int) (Felt, error) {
	outer, err := m.Range(center, steps)
	if err != nil || steps == 0 {
		return outer, err
	}
	inner, err := m.Range(center, steps-1)
	return Felt{outer.bits.andNot(inner.bits)}, err
}

// Reachable returns the tiles that a path can reach, from included.
func (m *Map) Reachable(from int) (Felt, error) {
	if err := m.checkWalkable(from); err != nil {
		return Felt{}, err
	}
	passable := m.grid.and(m.interior)
	passable.add(from)
	// One step more takes in the entrances.
	return Felt{m.bitmap(m.set(passable).Flood(m.cell(from), nil).Grow(1)).and(m.grid)}, nil
}

// KeepComponent closes every tile that is not [Map.Reachable] from one.
func (m *Map) KeepComponent(from int) error {
	kept, err := m.Reachable(from)
	if err == nil {
		m.grid = kept.bits
	}
	return err
}

func (m *Map) checkWalkable(tiles ...int) error {
	for _, tile := range tiles {
		if !m.grid.has(tile) {
			return cmp.Or(m.checkInside(tile), fmt.Errorf("origami: tile %d is not walkable", tile))
		}
	}
	return nil
}

// explore returns what a budget can reach, halting at entrances.
func (m *Map) explore(from, budget int, costs []Felt) (*route.Area[hex.Coord], error) {
	if err := cmp.Or(checkRange("number of cost classes", len(costs), 3), m.checkWalkable(from)); err != nil {
		return nil, err
	}
	walk, err := route.Enter(m.board, func(c hex.Coord) int {
		tile, _ := m.Tile(c)
		if !m.grid.has(tile) {
			return route.Blocked
		}
		cost := 1
		for k := range costs {
			if costs[k].bits.has(tile) {
				cost = k + 2
			}
		}
		return cost
	})
	if err != nil {
		return nil, err
	}
	area := walk.With(route.Rules[hex.Coord]{Halt: m.set(m.grid.andNot(m.interior))}).Area(m.cell(from), float64(budget))
	return area, area.Err()
}
