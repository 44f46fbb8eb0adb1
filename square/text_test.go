package square

import (
	"fmt"
	"testing"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func TestTextForms(t *testing.T) {
	check.Text(t, Coord{3, -2}, "3,-2")
	check.Text(t, Coord{3, 3}.Edge(North), "3,2:south")
	check.Text(t, Coord{3, 3}.Corner(1), "4,4:3")
	check.Text(t, Layout{Size: pt(16, 16)}, "orthogonal size 16,16 origin 0,0 y-down")
	check.Text(t, Layout{true, pt(64, 32), pt(-0.5, 7), true}, "isometric size 64,32 origin -0.5,7 y-up")
	for i, name := range []string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"} {
		check.Text(t, Dir(i), name)
	}
	for i, name := range []string{"four", "eight", "diagonal"} {
		check.Text(t, Adjacency(i), name)
	}
	for i, name := range []string{"manhattan", "chebyshev", "euclidean"} {
		check.Text(t, Metric(i), name)
	}
}

func TestPrinting(t *testing.T) {
	c := Coord{3, -2}
	got := fmt.Sprintln(c, c.Edge(South), c.Corner(3), Dir(9), Eight, Layout{})
	check.Equal(t, "text", got, "(3,-2) (3,-2):south (3,-2):3 Dir(9) eight orthogonal size 0,0 origin 0,0 y-down\n")
}

func TestOtherSpellings(t *testing.T) {
	check.Reads(t, Coord{3, 2}.Edge(South), "3,3:North", "(3,2):south")
	check.Reads(t, Coord{4, 4}.Corner(3), "3,3:1", "3,4:0")
}

func TestBadText(t *testing.T) {
	check.Refuses(t, Coord{7, 7}, "square: Coord", "3 4")
	check.Refuses(t, West, "square: Dir", "up")
	check.Refuses(t, Eight, "square: Adjacency", "six")
	check.Refuses(t, Euclidean, "square: Metric", "octile")
	check.Refuses(t, Coord{7, 7}.Edge(East), "square: Edge", "1,2:north-east")
	check.Refuses(t, Coord{7, 7}.Corner(1), "square: Corner", "1,2:4")
	check.Refuses(t, Layout{YUp: true}, "square: Layout", "flat size 1,1 origin 0,0 y-up")
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"(3, -2)", "3,3:west", "3,3:2", "Eight", "north", "isometric size 2,1 origin 0,0 y-up"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		check.Stable[Coord](t, text)
		check.Stable[Dir](t, text)
		check.Stable[Adjacency](t, text)
		check.Stable[Metric](t, text)
		check.Stable[Edge](t, text)
		check.Stable[Corner](t, text)
		check.Stable[Layout](t, text)
	})
}
