package textmap_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/textmap"
)

func Example() {
	file := strings.NewReader("..#\n.3#\n")
	m, err := textmap.Read(file)
	if err != nil {
		log.Fatal(err)
	}
	b, err := board.Hexes(m.Width(), m.Height(), hex.OddR)
	if err != nil {
		log.Fatal(err)
	}
	walk, err := route.Enter(b, textmap.Costs(b, m, route.Blocked).At)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(textmap.Open(b, m).Len(), walk.Path(hex.Coord{}, hex.Coord{Q: 1, R: 1}).Cost)
	// Output: 4 4
}

func ExampleNew() {
	m, err := textmap.New(4, 2, func(col, row int) (cost int, open bool) { return 1 + row, col != 2 })
	if err != nil {
		log.Fatal(err)
	}
	if err := textmap.Write(os.Stdout, m); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ..#.
	// 22#2
}
