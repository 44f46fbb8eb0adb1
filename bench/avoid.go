package main

import (
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func init() {
	register(row{name: "rules/avoid", needsData: true, trials: onEightMaps(rulesAvoid)})
}

// rulesAvoid is path/octile with units in the way: two on each query's free path
// and six elsewhere.
func rulesAvoid(m mover[square.Coord]) (trial, error) {
	ends := m.ends()
	units := make([]*board.Set[square.Coord], len(ends))
	for i, e := range ends {
		units[i] = board.NewSet(m.Board())
		for k := range 6 {
			units[i].Add(ends[(i+1+3*k)%len(ends)][k&1])
		}
		if path := m.Path(e[0], e[1]).Cells; len(path) > 0 {
			units[i].Add(path[len(path)/3])
			units[i].Add(path[2*len(path)/3])
		}
		units[i].Remove(e[0])
		units[i].Remove(e[1])
	}
	var p route.Path[square.Coord]
	return trial{
		name: m.name,
		ours: timed(len(ends), func() {
			for i, e := range ends {
				m.With(route.Rules[square.Coord]{Avoid: units[i]}).PathInto(&p, e[0], e[1])
			}
		}),
		check: func() error {
			for i, q := range m.queries {
				ruled := m
				ruled.Movement = m.With(route.Rules[square.Coord]{Avoid: units[i]})
				if err := ruled.checkClosed(q, slices.Collect(units[i].All())); err != nil {
					return err
				}
			}
			return nil
		},
	}, nil
}
