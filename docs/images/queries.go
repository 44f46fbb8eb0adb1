package main

import (
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/sight"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/textmap"
)

var valley = must(textmap.Parse(`
	.......###.....2222...
	..22....###...224422..
	.2442....##....2442...
	.24442...##.....22..#.
	..2442....#........##.
	...22....2442..###....
	.........24442..###...
	..........2442...##...
	...##......22.....#...
	..####....#...........
	...##....###....22....
	.........####..2442...
`))

var hall = must(textmap.Parse(`
	#########################
	#.......#########.......#
	#.......#.......#.......#
	#..........#........#...#
	#.......#...............#
	####.####.....#.........#
	#.......................#
	#..#..#..#......#...#...#
	#.......................#
	#..#..#..#....#.........#
	#...............####.####
	#..........#....#.......#
	#########################
`))

func at[C comparable](b *board.Board[C], col, row int) C {
	c, _ := b.Cell(col, row)
	return c
}

// lay returns a scene of a map on a board, and a movement over it.
func lay[C comparable](b *board.Board[C], m *textmap.Map, options ...route.Option[C]) (*draw.Scene[C], *route.Movement[C]) {
	costs := textmap.Costs(b, m, route.Blocked)
	scene := draw.New(b)
	scene.CellSize = 36
	scene.Terrain(func(c C) draw.Ink { return draw.Ground(costs.At(c)) })
	return scene, must(route.Enter(b, costs.At, options...))
}

func hexValley() *board.Board[hex.Coord] {
	return must(board.Hexes(valley.Width(), valley.Height(), hex.OddR))
}

func journey[C comparable](scene *draw.Scene[C], walk *route.Movement[C]) {
	from, to := at(walk.Board(), 1, 10), at(walk.Board(), 20, 1)
	scene.Path(walk.Path(from, to).Cells, draw.Route)
	scene.Mark(from, draw.Start)
	scene.Mark(to, draw.Goal)
}

func priced[C comparable](area *route.Area[C]) func(C) string {
	return func(c C) string {
		if cost, ok := area.Cost(c); ok {
			return fmt.Sprint(cost)
		}
		return ""
	}
}

// flow draws a field as a heat map with arrows on the open cells.
func flow[C comparable](scene *draw.Scene[C], field *route.Field[C], open *board.Set[C]) {
	scene.Heat(field.All())
	scene.Arrows(func(c C) (C, bool) {
		next, ok := field.Next(c)
		return next, ok && open.Has(c)
	}, arrows)
}

func path(file string) error {
	scene, walk := lay(hexValley(), valley)
	journey(scene, walk)
	return scene.WriteFile(file)
}

func isometric(file string) error {
	scene, walk := lay(must(board.Squares(valley.Width(), valley.Height(), square.Eight)), valley, route.Octile())
	scene.Layout, scene.CellSize = square.Layout{Isometric: true, Size: geom.Point{X: 2, Y: 1}}, 26
	journey(scene, walk)
	return scene.WriteFile(file)
}

func area(file string) error {
	b := hexValley()
	scene, walk := lay(b, valley)
	from, enemy := at(b, 8, 7), at(b, 5, 5)
	enemies := board.NewSet(b, enemy)
	reach := walk.With(route.Rules[hex.Coord]{Avoid: enemies, Halt: enemies.Grow(1)}).Area(from, 8)
	scene.Fill(reach.Set(), draw.Reach)
	scene.Outline(reach.Set(), draw.Reach)
	scene.Outline(enemies.Grow(1), draw.Goal)
	scene.Labels(priced(reach))
	scene.Mark(from, draw.Start)
	scene.Mark(enemy, draw.Ink{Color: draw.Goal.Color, Glyph: 'E'})
	return scene.WriteFile(file)
}

func field(file string) error {
	b := hexValley()
	scene, walk := lay(b, valley)
	goal := at(b, 5, 2)
	flow(scene, walk.Field(board.NewSet(b, goal)), textmap.Open(b, valley))
	scene.Mark(goal, draw.Goal)
	return scene.WriteFile(file)
}

func view(file string) error {
	b := must(board.Squares(hall.Width(), hall.Height(), square.Eight))
	open, eye := textmap.Open(b, hall), at(b, 12, 7)
	seen := sight.From(open.Not(), eye, 12)
	scene := dug(open, 32)
	scene.Fill(seen.And(open), draw.Light)
	scene.Fill(seen.Not(), draw.Fog)
	scene.Mark(eye, draw.Start)
	return scene.WriteFile(file)
}

func layers(file string) error {
	b := hexValley()
	scene, walk := lay(b, valley)
	east := b.Within(at(b, 20, 1), 4).And(textmap.Open(b, valley))
	fence := board.NewEdges(b)
	for c, beyond := range b.Within(at(b, 14, 11), 2).Boundary().All() {
		if b.Has(beyond) {
			fence.Add(c, beyond)
		}
	}
	flow(scene, walk.With(route.Rules[hex.Coord]{Within: east}).Field(board.NewSet(b, at(b, 20, 1))), east)
	reach := walk.Area(at(b, 1, 10), 4)
	scene.Fill(reach.Set(), draw.Reach)
	scene.Outline(reach.Set(), draw.Reach)
	scene.Labels(priced(reach))
	scene.Walls(fence, draw.Wall)
	journey(scene, walk.With(route.Rules[hex.Coord]{Walls: fence}))
	return scene.WriteFile(file)
}
