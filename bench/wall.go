package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/wall"
)

func init() {
	register(
		row{name: "wall/sweep", target: 0.33, trials: func(inputs) ([]trial, error) { return sweepTrials(32, 128, 512) }},
		row{name: "wall/sweep-short", trials: func(inputs) ([]trial, error) { return sweepTrials(2, 8) }},
		row{name: "wall/body", trials: bodyTrials},
	)
}

var roomLayout = hex.Layout{Size: geom.Point{X: 1, Y: 1}}

// roundRoom returns a hex board with a circular wall some cells from its middle.
func roundRoom(cells int) (*wall.Walls[hex.Coord], error) {
	side := 3*cells + 8
	b, err := board.Hexes(side, side, hex.OddR, board.Origin(-side/2, -side/2))
	if err != nil {
		return nil, err
	}
	w, err := wall.New(b, roomLayout)
	if err != nil {
		return nil, err
	}
	radius := roomLayout.Center(hex.Coord{Q: cells}).X
	return w, w.Cut(wall.Wall{Surface: wall.Circle(geom.Point{}, radius)})
}

// sweepTrials fires points about round rooms of some radii, in cells. Half of them
// aim past the wall. The peer walks the line from each start to the cell where the
// sweep ended, and looks at no walls.
func sweepTrials(radii ...int) (trials []trial, err error) {
	const shots = 2000
	for _, cells := range radii {
		w, err := roundRoom(cells)
		if err != nil {
			return nil, err
		}
		type shot struct {
			from, to    geom.Point
			first, last hex.Coord
			past        bool
		}
		r, radius := rand.New(rand.NewPCG(5, uint64(cells))), roomLayout.Center(hex.Coord{Q: cells}).X
		within := func(radius float64) geom.Point {
			return wall.Circle(geom.Point{}, radius).Point(7 * radius * r.Float64())
		}
		all := make([]shot, shots)
		for i := range all {
			s := shot{from: within((radius - 1) * r.Float64()), to: within((radius - 1) * r.Float64()), past: i%2 == 0}
			if s.past {
				s.to = within(2 * radius)
			}
			s.first, _ = roomLayout.Pick(s.from)
			s.last = w.Sweep(s.from, s.to, 0).Cell
			all[i] = s
		}
		swept, walked, blocked := make([]hex.Coord, shots), make([]hex.Coord, shots), make([]bool, shots)
		trials = append(trials, trial{
			name: fmt.Sprintf("radius %d", cells),
			ours: timed(shots, func() {
				for i := range all {
					hit := w.Sweep(all[i].from, all[i].to, 0)
					swept[i], blocked[i] = hit.Cell, hit.Blocked
				}
			}),
			peer: timed(shots, func() {
				for i := range all {
					var last hex.Coord
					for c := range hex.Line(all[i].first, all[i].last) {
						last = c
					}
					walked[i] = last
				}
			}),
			check: func() error {
				for i, s := range all {
					end, _ := roomLayout.Pick(s.to)
					if swept[i] != walked[i] || blocked[i] != s.past || !s.past && swept[i] != end || roomLayout.Center(swept[i]).Len() > radius+1e-6 {
						return fmt.Errorf("the sweep from %v to %v ended in %v", s.from, s.to, swept[i])
					}
				}
				return nil
			},
		})
	}
	return trials, nil
}

// bodyTrials times one frame of a ball that bounces about a room, and of one that
// is pressed along its wall.
func bodyTrials(inputs) ([]trial, error) {
	const frames, cells = 1000, 8
	w, err := roundRoom(cells)
	if err != nil {
		return nil, err
	}
	ball := wall.Body{At: geom.Point{X: 1, Y: 3}, Velocity: geom.Point{X: 20, Y: 13}, Radius: 0.4}
	pushed := ball
	inside := func() error {
		if limit := roomLayout.Center(hex.Coord{Q: cells}).X; ball.At.Len() > limit || pushed.At.Len() > limit {
			return errors.New("a ball left the room")
		}
		return nil
	}
	return []trial{{
		name: "bounce", check: inside,
		ours: timed(frames, func() {
			for range frames {
				w.Bounce(&ball, 1.0/60)
			}
		}),
	}, {
		name: "slide", check: inside,
		ours: timed(frames, func() {
			for range frames {
				pushed.Velocity = geom.Point{X: pushed.At.X - pushed.At.Y, Y: pushed.At.X + pushed.At.Y}
				w.Slide(&pushed, 1.0/60)
			}
		}),
	}}, nil
}
