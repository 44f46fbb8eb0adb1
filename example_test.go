package boardwalk_test

import (
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/sight"
)

func Example() {
	b, _ := board.Hexes(12, 8, hex.OddR) // fails only for a bad size
	hero, exit, orc := hex.Coord{Q: 1, R: 2}, hex.Coord{Q: 5, R: 2}, hex.Coord{Q: 2, R: 3}
	rocks := board.NewSet(b, hex.Coord{Q: 3, R: 2}, hex.Coord{Q: 3, R: 1})
	walk, _ := route.Over(rocks.Not()) // or route.Enter, with a cost for each cell

	fmt.Println(walk.Path(hero, exit))
	turn := walk.With(route.Rules[hex.Coord]{Avoid: board.NewSet(b, orc)})
	fmt.Println(turn.Area(hero, 2).Len(), "cells within two steps")
	fmt.Println("orc in sight:", sight.From(rocks, hero, 6).Has(orc))
	// Output:
	// reached, cost 5: [(1,2) (2,2) (2,3) (3,3) (4,3) (5,2)]
	// 16 cells within two steps
	// orc in sight: true
}
