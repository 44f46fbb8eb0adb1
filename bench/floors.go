package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// These rows have no gruid in them. The peer is ourselves on one floor alone: the same query, or between
// floors each leg of the best route, as if an oracle had named the stairs. In the last row both are prepared.
func init() {
	register(
		row{name: "path/floors-one", target: 0.5, needsData: true, trials: inBuildings(2, 2, false)},
		row{name: "path/floors-between", target: 0.2, needsData: true, trials: inBuildings(0, 4, false)},
		row{name: "path/floors-prepared", target: 0.5, needsData: true, trials: inBuildings(2, 2, true)},
	)
}

const storeys = 5

type spot = board.Floor[square.Coord]

// A plan says how to make a building of a map.
type plan struct {
	name string
	// Stairs join the storeys at random cells. Each well is four stairs wide, and goes through them all.
	stairs, wells int
	// The odd storeys are the map upside down. The peer has only the map, so no route between floors is timed.
	varied bool
}

var plans = []plan{{name: "8 stairs", stairs: 8}, {name: "100 stairs", stairs: 100}, {name: "3 wells, varied", wells: 3, varied: true}}

// inBuildings times paths from one level to another, in five storeys of each plan.
func inBuildings(fromLevel, toLevel int, prepared bool) func(inputs) ([]trial, error) {
	return func(in inputs) (trials []trial, err error) {
		for _, name := range []string{"den520d", "32room_000", "colony250", "land512"} {
			l, kind := land{name: name}, "terrain"
			if slices.Contains(lands, name) {
				l, err = in.land(name)
			} else {
				l.terrain, _, err = in.gameMap(name)
				kind = "one cost"
			}
			if err != nil {
				return nil, err
			}
			l.queries = in.queries() / 5
			alone, err := l.squares()
			if err == nil && prepared {
				err = alone.Prepare(context.Background(), nil)
			}
			if err != nil {
				return nil, err
			}
			var ends [][2]spot
			for _, e := range alone.ends() {
				ends = append(ends, [2]spot{{Cell: e[0], Level: fromLevel}, {Cell: e[1], Level: toLevel}})
			}
			for _, p := range plans {
				if p.varied && fromLevel != toLevel || prepared && in.quick && !p.varied {
					continue
				}
				m, err := p.build(alone)
				if err == nil && prepared {
					err = m.Prepare(context.Background(), nil)
				}
				if err != nil {
					return nil, err
				}
				peer := allPaths(alone.Movement, alone.ends())
				if fromLevel != toLevel {
					peer = allPaths(alone.Movement, legs(m, ends))
					peer.ops = len(ends)
				}
				trials = append(trials, trial{
					name: name, group: kind + ", " + p.name,
					ours: allPaths(m, ends), peer: peer, check: func() error { return checkAgainstFields(m, ends[:len(ends)/4]) },
				})
			}
		}
		return trials, nil
	}
}

// build stacks a floor, with two-way stairs.
func (p plan) build(floor mover[square.Coord]) (*route.Movement[spot], error) {
	cost := func(c spot) int {
		if p.varied && c.Level%2 == 1 {
			c.Cell.Y = floor.h - 1 - c.Cell.Y
		}
		if floor.terrain.open(c.Cell.X, c.Cell.Y) {
			return floor.cost(c.Cell.X, c.Cell.Y)
		}
		return route.Blocked
	}
	rng, cells := rand.New(rand.NewPCG(17, 18)), floor.mainland(floor.steps)
	var links []board.Link[spot]
	stair := func(c square.Coord, level int) board.Link[spot] {
		return board.Link[spot]{From: spot{Cell: c, Level: level}, To: spot{Cell: c, Level: level + 1}, TwoWay: true}
	}
	for k := range p.stairs {
		links = append(links, stair(square.Coord(cells[rng.IntN(len(cells))]), k%(storeys-1)))
	}
	for built := 0; built < p.wells; {
		var well []board.Link[spot]
		c := cells[rng.IntN(len(cells))]
		for k := range 4 * (storeys - 1) {
			well = append(well, stair(square.Coord{X: c.X + k%4, Y: c.Y}, k/4))
		}
		if !slices.ContainsFunc(well, func(l board.Link[spot]) bool { return cost(l.From) == route.Blocked }) {
			links, built = append(links, well...), built+1
		}
	}
	b, err := board.Stack(floor.Board(), storeys, links)
	if err != nil {
		return nil, err
	}
	return route.Enter(b, cost, route.OnFloors(route.Octile()))
}

// legs returns the ends of each part of some paths that stays on one floor.
func legs(m *route.Movement[spot], ends [][2]spot) (all [][2]square.Coord) {
	for _, e := range ends {
		cells := m.Path(e[0], e[1]).Cells
		for k, c := range cells {
			if k == 0 || c.Level != cells[k-1].Level {
				all = append(all, [2]square.Coord{c.Cell})
			}
			all[len(all)-1][1] = c.Cell
		}
	}
	return all
}

// checkAgainstFields holds paths to the costs of fields, which no estimate guides.
func checkAgainstFields(m *route.Movement[spot], ends [][2]spot) error {
	var f route.Field[spot]
	for _, e := range ends {
		m.FieldInto(&f, board.NewSet(m.Board(), e[1]))
		want, _ := f.Cost(e[0])
		if p := m.Path(e[0], e[1]); p.Status != route.Reached || p.Cost != want || m.Check(p.Cells, want).Reason != route.Legal {
			return fmt.Errorf("from %v to %v: %v at a cost of %v, and the field says %v", e[0], e[1], p.Status, p.Cost, want)
		}
	}
	return nil
}
