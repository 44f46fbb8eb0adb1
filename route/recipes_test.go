package route_test

import (
	"fmt"
	"log"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func Example_tacticsTurn() {
	b := must(board.Hexagon(4, hex.OddR))
	walk := must(route.Over(board.NewSet(b).Not()))
	knight, orc := hex.Coord{Q: -3}, hex.Coord{Q: 1}
	allies, enemies := board.NewSet(b, hex.Coord{Q: -2}), board.NewSet(b, orc, hex.Coord{Q: 4})

	turn := walk.With(route.Rules[hex.Coord]{Avoid: enemies, NoStop: allies, Halt: enemies.Grow(1)})
	moves := turn.Area(knight, 3).Set()
	targets := moves.Grow(1).And(enemies)
	charge := turn.PathToAny(knight, b.Ring(orc, 1))

	fmt.Println(targets, charge.Cells)
	// Output: [(1,0)] [(-3,0) (-2,0) (-1,0) (0,0)]
}

func Example_zonesOfControl() {
	b := must(board.Hexagon(3, hex.OddR))
	walk := must(route.Over(board.NewSet(b).Not()))
	enemies := board.NewSet(b, hex.Coord{})

	turn := walk.With(route.Rules[hex.Coord]{Avoid: enemies, Extra: func(from, to hex.Coord) (cost int, halts bool) {
		for c := range from.Neighbors() {
			halts = halts || enemies.Has(c) && c.Distance(to) == 1
		}
		return 0, halts
	}})

	fmt.Println(turn.Check([]hex.Coord{{Q: -2}, {Q: -1}, {Q: -1, R: 1}, {R: 1}}, 5).Cells)
	// Output: [(-2,0) (-1,0) (-1,1)]
}

func Example_towerDefence() {
	b := must(board.Squares(5, 2, square.Four))
	open := board.NewSet(b).Not()
	spawn, base := square.Coord{}, square.Coord{X: 4}
	spawns, bases := board.NewSet(b, spawn), board.NewSet(b, base)
	creeps := must(route.Over(open))

	var flow route.Field[square.Coord]
	var sealing *board.Set[square.Coord]
	refresh := func() (err error) {
		creeps.FieldInto(&flow, bases)
		sealing, err = creeps.Chokepoints(spawns, bases)
		return err
	}
	build := func(c square.Coord) error {
		if !open.Has(c) || spawns.Has(c) || bases.Has(c) || sealing.Has(c) {
			return fmt.Errorf("cannot build on %v", c)
		}
		open.Remove(c)
		if err := creeps.Update(c); err != nil {
			return err
		}
		return refresh()
	}

	if err := refresh(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(build(square.Coord{X: 2}))
	fmt.Println(build(square.Coord{X: 2, Y: 1}))
	fmt.Println(flow.Next(square.Coord{X: 1}))
	// Output:
	// <nil>
	// cannot build on (2,1)
	// (1,1) true
}

func Example_riverAndLedge() {
	b := must(board.Squares(4, 2, square.Four))
	river := b.Where(func(c square.Coord) bool { return c.Y == 1 })
	heights := board.NewMap(b, 0)
	ledge, source, mouth := square.Coord{}, square.Coord{Y: 1}, square.Coord{X: 3, Y: 1}
	heights.Set(ledge, 3)

	walk, err := route.Step(b, func(from, to square.Coord) int {
		switch {
		case !river.Has(to):
			return 2
		case to.X > from.X: // with the current
			return 1
		}
		return 5
	}, route.Climb(heights, 1))

	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(walk.Cost(source, mouth))
	fmt.Println(walk.Cost(mouth, source))
	fmt.Println(walk.Path(ledge, source).Status, walk.Path(source, ledge).Status)
	// Output:
	// 3 true
	// 15 true
	// reached unreachable
}

func Example_roomsAndDoors() {
	house, err := board.Graph([]board.Link[string]{
		{From: "hall", To: "study", TwoWay: true},
		{From: "hall", To: "kitchen", TwoWay: true},
		{From: "kitchen", To: "cellar"}, // a trapdoor
		{From: "cellar", To: "study", TwoWay: true},
	})
	if err != nil {
		log.Fatal(err)
	}
	walk, err := route.Enter(house, func(string) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	locked := board.NewEdges(house)
	guest := walk.With(route.Rules[string]{Walls: locked})

	locked.Add("hall", "study")
	fmt.Println(guest.Path("hall", "study").Cells)  // [hall kitchen cellar study]
	fmt.Println(guest.Path("study", "hall").Status) // unreachable
	// Output:
	// [hall kitchen cellar study]
	// unreachable
}

func Example_draughts() {
	all, err := board.Squares(8, 8, square.Diagonal)
	if err != nil {
		log.Fatal(err)
	}
	b := all.Filter(func(c square.Coord) bool { return (c.X+c.Y)%2 == 1 })
	mine := board.NewSet(b, square.Coord{X: 2, Y: 5}, square.Coord{X: 7, Y: 6})
	theirs := board.NewSet(b, square.Coord{X: 3, Y: 4})

	empty := mine.Or(theirs).Not()
	var steps, jumps board.Set[square.Coord]
	for _, forward := range []square.Coord{{X: -1, Y: -1}, {X: 1, Y: -1}} {
		ahead := mine.Shift(forward)
		steps.OrWith(ahead.And(empty))
		jumps.OrWith(ahead.And(theirs).Shift(forward).And(empty))
	}

	fmt.Println(&steps, &jumps)
	// Output: [(1,4) (6,5)] [(4,3)]
}

func Example_chess() {
	b := must(board.Squares(8, 8, square.Eight))
	rook := square.Coord{Y: 7}
	mine := board.NewSet(b, rook, square.Coord{X: 2, Y: 7})
	pieces := mine.Or(board.NewSet(b, square.Coord{Y: 5}))

	moves := board.NewSet(b)
	for _, step := range square.Four.Steps() {
		for c := range b.Ray(rook, step, pieces) {
			moves.Add(c)
		}
	}
	moves.AndNotWith(mine)

	fmt.Println(moves)
	// Output: [(0,5) (0,6) (1,7)]
}

// knightMoves is a lattice in which a knight's leap is one step.
type knightMoves struct{}

func (knightMoves) Steps() []square.Coord {
	return []square.Coord{{X: 1, Y: 2}, {X: 2, Y: 1}, {X: 2, Y: -1}, {X: 1, Y: -2}, {X: -1, Y: -2}, {X: -2, Y: -1}, {X: -2, Y: 1}, {X: -1, Y: 2}}
}

func (knightMoves) Distance(_, _ square.Coord) int { return 0 }

func Example_knight() {
	b, err := board.Of(knightMoves{}, square.Rectangle(square.Coord{}, 8, 8))
	if err != nil {
		log.Fatal(err)
	}
	knight, err := route.Enter(b, func(square.Coord) int { return 1 })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(knight.Cost(square.Coord{}, square.Coord{X: 7, Y: 7})) // 6 true
	// Output: 6 true
}
