package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func init() {
	register(
		row{name: "path/prepared", target: 1000, needsData: true, trials: onEightMaps(pathPrepared)},
		row{name: "path/prepared-any", target: 4, needsData: true, trials: pathPreparedAny},
	)
}

func pathPrepared(m mover[square.Coord]) (trial, error) {
	err := m.Prepare(context.Background(), nil)
	return m.race(), err
}

// pathPreparedAny times the boards that are not uniform squares against our own unprepared search.
func pathPreparedAny(in inputs) ([]trial, error) {
	cavern, err := in.hexCave("cave256x256")
	if err != nil {
		return nil, err
	}
	maze, queries, err := in.gameMap("maze512-8-0")
	if err != nil {
		return nil, err
	}
	maze = maze.weighted()
	plain, err := onHexes("hex cave", cavern, in.queries())
	if err != nil {
		return nil, err
	}
	weighted, err := onHexes("weighted hex cave", cavern.weighted(), in.queries())
	if err != nil {
		return nil, err
	}
	squares, err := onSquares(newCourse("weighted maze", maze, queries, newFourWay(maze), 1), square.Four)
	if err != nil {
		return nil, err
	}
	// Going down the map costs three times as much as any other step.
	directed, err := route.Step(plain.Board(), func(from, to hex.Coord) int {
		if !plain.open.Has(to) {
			return route.Blocked
		}
		return 1 + 2*max(to.R-from.R, 0)
	})
	if err != nil {
		return nil, err
	}
	graph, err := asGraph(plain.open)
	if err != nil {
		return nil, err
	}
	var trials []trial
	for _, prepare := range []func() (trial, error){
		preparing(plain.name, plain.Movement, plain.ends()),
		preparing(weighted.name, weighted.Movement, weighted.ends()),
		preparing(squares.name, squares.Movement, squares.ends()),
		preparing("directed hex cave", directed, plain.ends()),
		preparing("graph of the cave", graph, plain.ends()),
	} {
		t, err := prepare()
		if err != nil {
			return nil, err
		}
		trials = append(trials, t)
	}
	return trials, nil
}

// asGraph returns a movement over the open cells that knows nothing of their geometry.
func asGraph[C comparable](open *board.Set[C]) (*route.Movement[C], error) {
	var links []board.Link[C]
	for from := range open.All() {
		for to := range open.Board().Neighbors(from) {
			if open.Has(to) {
				links = append(links, board.Link[C]{From: from, To: to})
			}
		}
	}
	b, err := board.Graph(links)
	if err != nil {
		return nil, err
	}
	return route.Enter(b, func(C) int { return 1 })
}

func preparing[C comparable](name string, m *route.Movement[C], ends [][2]C) func() (trial, error) {
	return func() (trial, error) {
		unprepared := m.Snapshot()
		check := func() error {
			for _, e := range ends {
				got, want := m.Path(e[0], e[1]), unprepared.Path(e[0], e[1])
				if got.Status != route.Reached || got.Cost != want.Cost || !joins(m.Board(), got.Cells, e) {
					return fmt.Errorf("from %v to %v: prepared is %v at %v by %v, unprepared %v at %v",
						e[0], e[1], got.Status, got.Cost, got.Cells, want.Status, want.Cost)
				}
			}
			return nil
		}
		return trial{name: name, ours: allPaths(m, ends), peer: allPaths(unprepared, ends), check: check}, m.Prepare(context.Background(), nil)
	}
}

// joins reports whether path leads from one end to the other in single steps.
func joins[C comparable](b *board.Board[C], path []C, ends [2]C) bool {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(slices.Collect(b.Neighbors(path[i-1])), path[i]) {
			return false
		}
	}
	return len(path) > 0 && [2]C{path[0], path[len(path)-1]} == ends
}
