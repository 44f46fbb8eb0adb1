package ldtk_test

import (
	"embed"
	"fmt"
	"log"

	"github.com/boardwalk/boardwalk/ldtk"
	"github.com/boardwalk/boardwalk/square"
)

//go:embed testdata
var assets embed.FS

func Example() {
	project, err := ldtk.Load(assets, "testdata/keep.ldtk")
	if err != nil {
		log.Fatal(err)
	}
	level, _ := project.Level("Yard")
	layer, _ := level.WallLayer()
	grid, err := layer.Squares(square.Four)
	if err != nil {
		log.Fatal(err)
	}
	open := grid.Open()
	for _, e := range level.Entities {
		var stats struct{ Health int }
		if err := e.Fields.Decode(&stats); err != nil {
			log.Fatal(err)
		}
		c, _ := grid.Place(e)
		fmt.Println(e.Name, c, open.Has(c), stats.Health)
	}
	// Output: Guard (2,1) true 12
}
