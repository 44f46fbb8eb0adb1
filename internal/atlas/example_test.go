package atlas_test

import (
	"context"
	"fmt"
	"image"

	"github.com/boardwalk/boardwalk/internal/atlas"
	"github.com/boardwalk/boardwalk/internal/plane"
)

func Example() {
	// ......
	// ####..
	// ......
	var open plane.Plane
	open.Reset(plane.Around(image.Rect(0, 0, 6, 3)))
	open.AddRun(0, 6, 0)
	open.AddRun(4, 6, 1)
	open.AddRun(0, 6, 2)

	index, err := atlas.Build(context.Background(), atlas.Grid{W: 6, H: 3, Open: &open, Straight: 10, Diagonal: 14}, nil)
	if err != nil {
		panic(err)
	}
	var scratch atlas.Search
	fmt.Println(index.Route(&scratch, nil, image.Pt(0, 0), image.Pt(1, 2)))
	// Output: [{1 0 4} {0 1 2} {-1 0 3}] 90 true
}
