package main

import (
	"image/color"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/gen"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/sight"
)

var (
	guard  = draw.Ink{Color: color.NRGBA{0x8a, 0x5a, 0x00, 0xff}, Glyph: '!'}
	lamp   = draw.Ink{Color: color.NRGBA{0xff, 0xb0, 0x1f, 0x2c}}
	arrows = draw.Ink{Color: color.NRGBA{0x4a, 0x2c, 0x55, 0xff}}
)

// hero shows a thief's move, and a route that keeps out of a guard's sight on its
// way through the gate of a keep.
func hero(file string) error {
	const sightRadius = 6
	b := must(board.Hexes(46, 23, hex.OddR))
	start, post, goal := at(b, 5, 14), at(b, 21, 10), at(b, 38, 9)
	src := seed(19)
	clearings := board.NewSet(b, start, post).Grow(2).Or(b.Within(goal, 5))
	open := must(gen.Connect(must(gen.Cave(b, src)).Or(clearings)))
	open.AndNotWith(board.NewSet(b, at(b, 19, 9), at(b, 23, 10), at(b, 21, 13)))
	grass := open.AndNot(must(gen.Cave(b, src))).AndNot(b.Within(post, sightRadius))
	forest := grass.AndNot(must(gen.Cave(b, src)))
	costs := board.NewMap(b, route.Blocked)
	for i, cells := range []*board.Set[hex.Coord]{open, grass, forest} {
		for c := range cells.All() {
			costs.Set(c, 1<<i)
		}
	}

	keep := b.Within(goal, 3).Boundary()
	keep.Remove(goal.Add(hex.Coord{Q: -1, R: 3}), goal.Add(hex.Coord{Q: -1, R: 4}))
	keep.Remove(goal.Add(hex.Coord{Q: -1, R: 3}), goal.Add(hex.Coord{Q: -2, R: 4}))
	watched := must(sight.New(open.Not())).With(sight.Rules[hex.Coord]{Round: true}).From(post, sightRadius).And(open)
	walk := must(route.Enter(b, costs.At)).With(route.Rules[hex.Coord]{Avoid: watched, Walls: keep, Straight: true})
	move := walk.Area(start, 4)

	scene := draw.New(b)
	scene.CellSize = 38
	scene.Terrain(func(c hex.Coord) draw.Ink { return draw.Ground(costs.At(c)) })
	flow(scene, walk.With(route.Rules[hex.Coord]{Walls: keep, MaxCost: 15}).Field(board.NewSet(walk.Board(), goal)), open)
	for radius := range sightRadius { // brighter towards the lamp
		scene.Fill(watched.And(b.Within(post, radius+1)), lamp)
	}
	scene.Fill(watched, draw.Light)
	scene.Fill(move.Set(), draw.Reach)
	scene.Outline(move.Set(), draw.Reach)
	scene.Labels(priced(move))
	scene.Walls(keep, draw.Wall)
	scene.Path(walk.Path(start, goal).Cells, draw.Route)
	scene.Mark(start, draw.Start)
	scene.Mark(post, guard)
	scene.Mark(goal, draw.Goal)
	return scene.WriteFile(file)
}
