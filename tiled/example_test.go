package tiled_test

import (
	"embed"
	"fmt"
	"log"

	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/tiled"
)

//go:embed testdata
var assets embed.FS

func Example() {
	m, err := tiled.Load(assets, "testdata/maps/glade.tmx")
	if err != nil {
		log.Fatal(err)
	}
	grid, err := m.Hexes()
	if err != nil {
		log.Fatal(err)
	}
	terrain, err := grid.Terrain(tiled.Walls{}, route.Blocked)
	if err != nil {
		log.Fatal(err)
	}
	for o := range m.Objects() {
		if c, ok := grid.Place(o); ok {
			fmt.Println(o.Name, c, grid.Layout.Center(c), terrain.Open.Has(c))
		}
	}
	// Output:
	// guard (1,1) (56,40) false
	// start (-1,2) (14,64) true
	// camp (3,0) (98,16) true
}

func ExampleGrid_Tiles() {
	m, err := tiled.Load(assets, "testdata/maps/glade.tmj")
	if err != nil {
		log.Fatal(err)
	}
	grid, err := m.Hexes()
	if err != nil {
		log.Fatal(err)
	}
	ground := grid.Tiles(m.Layers[0])
	c, _ := grid.Cell(1, 0)
	tile, _ := m.Tile(ground.At(c))
	cost, _ := tile.Properties["cost"].Int()
	fmt.Println(tile.Class, cost, tile.Image, tile.Rect)
	// Output: forest 3 testdata/tiles/land.png (31,1)-(59,33)
}
