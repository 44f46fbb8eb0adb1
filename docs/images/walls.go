package main

import (
	"image/color"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/wall"
)

// walls shows a round tower cut into hex edges, a route through its open door,
// and a ball that rebounds from the circle's normals.
func walls(file string) error {
	const radius = 4.6
	b := must(board.Hexes(22, 14, hex.OddR))
	scene := draw.New(b)
	scene.CellSize = 36
	w := must(wall.New(b, scene.Layout))
	center := scene.Layout.Center(at(b, 14, 7)).Sub(geom.Point{Y: 0.4})
	tower := wall.Circle(center, radius)
	for _, surface := range []wall.Surface{tower, wall.Segment(geom.Point{X: 3.6, Y: 4}, geom.Point{X: 6.5, Y: 12})} {
		if err := w.Cut(wall.Wall{Surface: surface}); err != nil {
			return err
		}
	}
	must(w.AddOpening(wall.Opening{Surface: tower, From: 0.78 * math.Pi * radius, To: 0.86 * math.Pi * radius, Open: true}))

	var rim []geom.Point
	for degree := range 361 {
		rim = append(rim, tower.Point(float64(degree)*math.Pi/180*radius))
	}
	ball := wall.Body{At: center.Add(geom.Point{X: -1, Y: -2.5}), Velocity: geom.Point{X: 1, Y: 0.25}, Radius: 0.2}
	trail := []geom.Point{ball.At}
	for range 2900 {
		if hit := w.Bounce(&ball, 0.01); hit.Err != nil {
			return hit.Err
		}
		trail = append(trail, ball.At)
	}

	from, to := at(b, 1, 9), at(b, 13, 7)
	walk := must(route.Over(board.NewSet(b).Not())).With(route.Rules[hex.Coord]{Walls: w.Solid(), Straight: true})
	scene.Line(rim, draw.Ink{Color: color.NRGBA{0x8b, 0x93, 0xa3, 0xff}})
	scene.Walls(w.Solid(), draw.Wall)
	scene.Path(walk.Path(from, to).Cells, draw.Route)
	scene.Line(trail, draw.Reach)
	scene.Circle(ball.At, ball.Radius, draw.Reach)
	scene.Mark(from, draw.Start)
	scene.Mark(to, draw.Goal)
	return scene.WriteFile(file)
}
