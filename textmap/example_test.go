package textmap_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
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
	floor, costs := textmap.Open(b, m), textmap.Costs(b, m, -1)
	fmt.Println(floor.Len(), costs.Values())
	// Output: 4 [1 1 -1 1 3 -1]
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
