package sight_test

import (
	"fmt"
	"iter"
	"log"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/sight"
	"github.com/boardwalk/boardwalk/square"
)

func xy(x, y int) square.Coord { return square.Coord{X: x, Y: y} }

// dungeon returns the cells marked # on a board of 8-way squares.
func dungeon(rows ...string) *board.Set[square.Coord] {
	b, err := board.Squares(len(rows[0]), len(rows), square.Eight)
	if err != nil {
		log.Fatal(err)
	}
	return b.Where(func(c square.Coord) bool { return rows[c.Y][c.X] == '#' })
}

// show prints what is seen, with - for what is not.
func show(opaque, seen *board.Set[square.Coord]) {
	for c := range opaque.Board().All() {
		switch {
		case !seen.Has(c):
			fmt.Print("-")
		case opaque.Has(c):
			fmt.Print("#")
		default:
			fmt.Print(".")
		}
		if c.X == opaque.Board().Bounds().Max.X-1 {
			fmt.Println()
		}
	}
}

func ExampleFrom() {
	opaque := dungeon(
		"#############",
		"#...........#",
		"#...........#",
		"#...#.......#",
		"#...........#",
		"#...........#",
		"#############",
	)
	seen := sight.From(opaque, square.Coord{X: 1, Y: 3}, 20)
	show(opaque, seen)
	// Output:
	// #############
	// #...........#
	// #.......-----
	// #...#--------
	// #.......-----
	// #...........#
	// #############
}

func ExampleVision_Blocker() {
	opaque := dungeon("...#..#..")
	archer, target := xy(0, 0), xy(8, 0)

	vision, err := sight.New(opaque)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(vision.Sees(archer, target, 10)) // false
	fmt.Println(vision.Blocker(archer, target))  // (3,0) true
	// Output:
	// false
	// (3,0) true
}

// Fog of war: what the party sees now, and what it has ever seen.
func ExampleVision_AddInto() {
	vision, err := sight.New(dungeon("......#.............."))
	if err != nil {
		log.Fatal(err)
	}
	party := []struct {
		At    square.Coord
		Range int
	}{{xy(4, 0), 3}, {xy(10, 0), 2}}

	var visible, explored board.Set[square.Coord]
	refresh := func() {
		visible.Clear()
		for _, unit := range party {
			vision.AddInto(&visible, unit.At, unit.Range)
		}
		explored.OrWith(&visible)
	}

	refresh()
	party[1].At = xy(13, 0)
	refresh()
	fmt.Println(visible.Len(), "in view; remembered:", explored.AndNot(&visible))
	// Output: 11 in view; remembered: [(8,0) (9,0) (10,0)]
}

func ExampleRules_door() {
	b, err := board.Hexes(8, 8, hex.OddR)
	if err != nil {
		log.Fatal(err)
	}
	vision, err := sight.New(board.NewSet(b))
	if err != nil {
		log.Fatal(err)
	}
	guard, hall, vault := hex.Coord{Q: 0, R: 2}, hex.Coord{Q: 2, R: 2}, hex.Coord{Q: 3, R: 2}

	doors := board.NewEdges(b)
	indoors := vision.With(sight.Rules[hex.Coord]{Walls: doors})
	doors.Add(hall, vault)
	fmt.Println(indoors.Blocker(guard, vault)) // (2,2)|(3,2) true
	doors.Remove(hall, vault)
	fmt.Println(indoors.Sees(guard, vault, 8)) // true
	// Output:
	// (2,2)|(3,2) true
	// true
}

func ExampleRules_cone() {
	opaque := dungeon(".......", ".......", ".......", ".......", ".......", ".......", ".......")
	vision, err := sight.New(opaque)
	if err != nil {
		log.Fatal(err)
	}
	torch := vision.With(sight.Rules[square.Coord]{Round: true, Facing: square.East.Delta(), Arc: 90})
	show(opaque, torch.From(xy(0, 3), 5))
	// Output:
	// ---..--
	// --...--
	// -....--
	// ......-
	// -....--
	// --...--
	// ---..--
}

func ExampleRules_heights() {
	opaque := dungeon(".........")
	vision, err := sight.New(opaque)
	if err != nil {
		log.Fatal(err)
	}
	ground := board.NewMap(opaque.Board(), 0)
	copy(ground.Values(), []int{0, 0, 0, 0, 4, 0, 0, 0, 4})

	outdoors := vision.With(sight.Rules[square.Coord]{
		Ground: ground.At,
		Eyes:   func(c square.Coord) int { return ground.At(c) + 2 },
	})
	show(opaque, outdoors.From(xy(0, 0), 8))
	// Output: .....---.
}

func ExampleRules_oneWayWindow() {
	vision, err := sight.New(dungeon("....."))
	if err != nil {
		log.Fatal(err)
	}
	detective, window, suspect := xy(0, 0), xy(2, 0), xy(4, 0)

	mirrored := vision.With(sight.Rules[square.Coord]{
		Hides: func(eye, cell, _ square.Coord) bool { return cell == window && eye.X > window.X },
	})
	fmt.Println(mirrored.Sees(detective, suspect, 8), mirrored.Sees(suspect, detective, 8))
	// Output: true false
}

// A storey is a cell of a tower, whose lattice is a single column.
type storey int

func (s storey) Add(up storey) storey { return s + up }

type tower struct{}

func (tower) Steps() []storey          { return []storey{1, -1} }
func (tower) Distance(a, b storey) int { return int(max(a-b, b-a)) }

func (tower) Line(from, to storey) iter.Seq[storey] {
	return func(yield func(storey) bool) {
		for s := from; yield(s) && s != to; {
			s += min(max(to-s, -1), 1)
		}
	}
}

func ExampleLines() {
	b, err := board.Of(tower{}, tower{}.Line(0, 9))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sight.From(board.NewSet(b, 6), 4, 3))
	// Output: [1 2 3 4 5 6]
}

func ExampleVision_Snapshot() {
	opaque := dungeon(".....")
	doors := board.NewEdges(opaque.Board())
	vision, err := sight.New(opaque)
	if err != nil {
		log.Fatal(err)
	}
	vision = vision.With(sight.Rules[square.Coord]{Walls: doors})
	before := vision.Snapshot()
	opaque.Add(xy(1, 0))
	doors.Add(xy(2, 0), xy(3, 0))
	fmt.Println(before.From(xy(2, 0), 9).Len(), "of", before.Board().Len(), "then", vision.From(xy(2, 0), 9).Len())
	// Output: 5 of 5 then 2
}
