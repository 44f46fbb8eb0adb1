package gen_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/gen"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

func errOf[T any](_ T, err error) error { return err }

func TestImpossibleRequests(t *testing.T) {
	src := rand.NewPCG(1, 2)
	open := drawn(square.Four,
		"#######",
		"#.###.#",
		"#######",
		"#######",
	)
	b, hexes := open.Board(), gen.Interior(must(board.Hexes(5, 5, hex.OddR)))
	rooms := func(least, most int) error {
		_, _, err := gen.Rooms(b, src, least, most)
		return err
	}
	for want, err := range map[string]error{
		"the 2×9 board has no cell inside":     errOf(gen.Cave(must(board.Squares(2, 9, square.Four)), src)),
		"the 0×0 board has no cell inside":     errOf(gen.Maze(must(board.Squares(0, 0, square.Four)), src, gen.Dense)),
		"not 9×9 diagonal squares":             errOf(gen.Cave(must(board.Squares(9, 9, square.Diagonal)), src)),
		"not 2 linked cells":                   errOf(gen.Walk(must(board.Graph([]board.Link[int]{{From: 1, To: 2}})), src, 1)),
		"the area to work within is empty":     errOf(gen.Cave(b, src, gen.Within(board.NewSet(b)))),
		"steps, -1, is negative":               errOf(gen.Walk(b, src, -1)),
		"share NaN is not from 0 to 1":         errOf(gen.Noise(b, src, math.NaN())),
		"share 45 is not from 0 to 1":          errOf(gen.Noise(b, src, 45)),
		"generations, -1, is negative":         errOf(gen.Evolve(open, gen.Rule{}, -1)),
		"7 neighbours is not from 0 to 6":      errOf(gen.Evolve(hexes, gen.Rule{Birth: []int{7}}, 1)),
		"-1 neighbours is not from 0 to 8":     errOf(gen.Evolve(open, gen.Rule{Survival: []int{-1}}, 1)),
		"room, 4, is not from 1 to":            rooms(4, 3),
		"no place for a room of at least 3":    rooms(3, math.MaxInt),
		"2 parts stay apart":                   errOf(gen.Connect(open, gen.Within(open))),
		"entrance (6,3) is a corner":           errOf(gen.DigCorridor(open, square.Coord{X: 6, Y: 3})),
		"entrance (4,0) is a corner":           errOf(gen.DigMaze(hexes, hex.Coord{Q: 4}, src, gen.Dense)),
		"entrance (2,1) is not on the edge":    errOf(gen.DigCorridor(open, square.Coord{X: 2, Y: 1})),
		"entrance (9,1) is off the board":      errOf(gen.DigCorridor(open, square.Coord{X: 9, Y: 1})),
		"entrance (3,3) has no side on":        errOf(gen.DigCorridor(open, square.Coord{X: 3, Y: 3}, gen.Within(open))),
		"no open cell to dig to":               errOf(gen.DigCorridor(board.NewSet(b), square.Coord{X: 1})),
		"3, is not from 0 to the set's 2":      errOf(gen.Scatter(open, src, 3)),
		"-1, is not from 0 to the set's 2":     errOf(gen.Scatter(open, src, -1)),
		"distance -1 is negative":              errOf(gen.ScatterApart(open, src, 1, -1)),
		"room for only 1 of 2 objects 5 apart": errOf(gen.ScatterApart(open, src, 2, 5)),
		"room for only 1 of 2 objects":         errOf(gen.ScatterApart(open, src, 2, math.MaxInt)),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), "gen: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestBrokenProgramsPanic(t *testing.T) {
	b, src := must(board.Squares(9, 9, square.Four)), rand.NewPCG(1, 2)
	other := gen.Interior(must(board.Squares(8, 9, square.Four)))
	for want, run := range map[string]func(){
		"gen: the area is for a different board": func() { must(gen.Cave(b, src, gen.Within(other))) },
		"gen: spacing 2":                         func() { must(gen.Maze(b, src, 2)) },
		"gen: there is no board":                 func() { must(gen.Connect(new(board.Set[square.Coord]))) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("got the panic %s", got)
				}
			}()
			run()
		})
	}
}
