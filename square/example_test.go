package square_test

import (
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/square"
)

func ExampleCoord_Distance() {
	from, to := square.Coord{}, square.Coord{X: 3, Y: 4}
	fmt.Println(from.Distance(to, square.Manhattan), from.Distance(to, square.Chebyshev), from.Distance(to, square.Euclidean))
	// Output: 7 4 5
}

func ExampleLine() {
	from, to := square.Coord{}, square.Coord{X: 2, Y: 1}
	fmt.Println(slices.Collect(square.Line(from, to)))
	fmt.Println(slices.Collect(square.Line(to, from)))
	// Output:
	// [(0,0) (1,1) (2,1)]
	// [(2,1) (1,1) (0,0)]
}

func ExampleDisc() {
	fmt.Println(slices.Collect(square.Disc(square.Coord{X: 5, Y: 5}, 1, square.Manhattan)))
	// Output: [(5,4) (4,5) (5,5) (6,5) (5,6)]
}

func ExampleLayout_Cells() {
	layout := square.Layout{Size: geom.Point{X: 16, Y: 16}}
	camera := geom.Rect{Min: geom.Point{X: -4, Y: 0}, Max: geom.Point{X: 16, Y: 16}}
	for c := range layout.Cells(camera) {
		fmt.Println(c, "at", layout.Center(c))
	}
	// Output:
	// (-1,0) at (-8,8)
	// (0,0) at (8,8)
}
