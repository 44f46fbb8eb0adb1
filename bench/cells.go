package main

import (
	"fmt"
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

// Rows with no peer. Each checks its answer against the terrain's flat slice.

func init() {
	for _, name := range []string{"has", "at", "iterate", "where", "neighbors"} {
		register(row{name: "cell/" + name, trials: func(inputs) ([]trial, error) { return cellTrials(name) }})
	}
	register(
		row{name: "set/algebra", trials: setAlgebra},
		row{name: "set/shift", trials: setShift},
		row{name: "set/components", trials: setComponents},
	)
}

func same(what string, got, want int) error {
	if got != want {
		return fmt.Errorf("%s is %d, not %d", what, got, want)
	}
	return nil
}

// count returns how many cells keep accepts.
func (t *terrain) count(keep func(col, row int) bool) (n int) {
	for i := range t.w * t.h {
		if keep(i%t.w, i/t.w) {
			n++
		}
	}
	return n
}

func cellTrials(name string) ([]trial, error) {
	t := cave(512, 512)
	squares, err := board.Squares(t.w, t.h, square.Four)
	if err != nil {
		return nil, err
	}
	hexes, err := board.Hexes(t.w, t.h, hex.OddR)
	if err != nil {
		return nil, err
	}
	return []trial{cellTrial(name, "512² squares", t, squares, 4), cellTrial(name, "512² hexes", t, hexes, 6)}, nil
}

// cellTrial times one way to read cells, for each cell read.
func cellTrial[C comparable](way, name string, t *terrain, b *board.Board[C], degree int) trial {
	costs := board.MapOf(b, func(c C) uint8 {
		col, row, _ := b.Position(c)
		return uint8(t.cost(col, row))
	})
	isOpen := func(cost uint8) bool { return cost != 0 }
	open := costs.Where(isOpen)
	rng, probes := rand.New(rand.NewPCG(3, 4)), make([]C, 4096)
	var got, want int
	for i := range probes {
		col, row := 1+rng.IntN(t.w-2), 1+rng.IntN(t.h-2)
		probes[i], _ = b.Cell(col, row)
		want += t.cost(col, row)
	}
	ops, run := len(probes), func() (n int) { return 0 }
	switch way {
	case "has":
		run = func() (n int) {
			for _, c := range probes {
				if open.Has(c) {
					n++
				}
			}
			return n
		}
	case "at":
		run = func() (n int) {
			for _, c := range probes {
				n += int(costs.At(c))
			}
			return n
		}
	case "neighbors":
		want = degree * len(probes)
		run = func() (n int) {
			for _, c := range probes {
				for range b.Neighbors(c) {
					n++
				}
			}
			return n
		}
	case "iterate":
		ops, want = open.Len(), t.count(t.open)
		run = func() (n int) {
			for range open.All() {
				n++
			}
			return n
		}
	case "where":
		ops, want = b.Len(), t.count(t.open)
		run = func() int { return costs.Where(isOpen).Len() }
	}
	return trial{name: name, ours: timed(ops, func() { got = run() }), check: func() error { return same("the count", got, want) }}
}

// setAlgebra times one operation in place, on whole boards.
func setAlgebra(inputs) (trials []trial, err error) {
	for _, size := range []int{8, 512} {
		s, t := cave(size, size), noise(size, size, 50)
		a, err := s.squares(square.Four)
		if err != nil {
			return nil, err
		}
		b := a.Board().Where(func(c square.Coord) bool { return t.open(c.X, c.Y) })
		var got board.Set[square.Coord]
		trials = append(trials, trial{
			name: fmt.Sprintf("%d²", size),
			ours: timed(4, func() {
				a.CloneInto(&got)
				got.OrWith(b)
				got.XorWith(a)
				got.AndWith(b)
			}),
			check: func() error {
				return same("the size", got.Len(), s.count(func(x, y int) bool { return t.open(x, y) && !s.open(x, y) }))
			},
		})
	}
	return trials, nil
}

// setShift times a knight's move of a whole set.
func setShift(inputs) (trials []trial, err error) {
	for _, size := range []int{8, 512} {
		t := noise(size, size, 50)
		open, err := t.squares(square.Eight)
		if err != nil {
			return nil, err
		}
		var got board.Set[square.Coord]
		trials = append(trials, trial{
			name: fmt.Sprintf("%d²", size),
			ours: timed(1, func() { open.ShiftInto(&got, square.Coord{X: 1, Y: -2}) }),
			check: func() error {
				return same("the size", got.Len(), t.count(func(x, y int) bool { return t.open(x, y) && x+1 < size && y >= 2 }))
			},
		})
	}
	return trials, nil
}

// setComponents splits noise at the density where its parts are most tangled.
func setComponents(in inputs) ([]trial, error) {
	size := 4096
	if in.quick {
		size = 512
	}
	t := noise(size, size, 40)
	open, err := t.squares(square.Four)
	if err != nil {
		return nil, err
	}
	var parts, cells int
	return []trial{{
		name: fmt.Sprintf("%d² noise", size),
		ours: timed(1, func() {
			parts, cells = 0, 0
			for part := range open.Components() {
				parts, cells = parts+1, cells+part.Len()
			}
		}),
		check: func() error {
			if err := same("the number of cells", cells, t.count(t.open)); err != nil {
				return err
			}
			return same("the number of parts", parts, t.erode())
		},
	}}, nil
}

// erode walls up t one connected part at a time, and returns how many there were.
func (t *terrain) erode() int {
	steps := newFourWay(t)
	return t.count(func(x, y int) bool {
		if !t.open(x, y) {
			return false
		}
		for todo := []gruid.Point{{X: x, Y: y}}; len(todo) > 0; {
			p := todo[len(todo)-1]
			t.costs[t.index(p.X, p.Y)] = 0
			todo = append(todo[:len(todo)-1], steps.Neighbors(p)...)
		}
		return true
	})
}
