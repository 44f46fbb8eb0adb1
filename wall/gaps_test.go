package wall_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/wall"
)

var tiles = square.Layout{Size: pt(16, 16)}

// tileWalls returns an empty board of 16-pixel tiles that reaches some way from the origin on every side.
func tileWalls(reach int) *wall.Walls[square.Coord] {
	return must(wall.New(must(board.Squares(2*reach, 2*reach, square.Four, board.Origin(-reach, -reach))), tiles))
}

// symmetries are the eight ways to turn and mirror the plane.
var symmetries = func() (all []func(geom.Point) geom.Point) {
	for i := range 8 {
		all = append(all, func(p geom.Point) geom.Point {
			if i&4 != 0 {
				p = pt(p.Y, p.X)
			}
			return pt(p.X*float64(1-2*(i&1)), p.Y*float64(1-i&2))
		})
	}
	return all
}()

// TestABodyEntersACorridorOfItsOwnWidth pushes a body along a floor and into it:
//
//	  O
//	####.####
//	####.####
func TestABodyEntersACorridorOfItsOwnWidth(t *testing.T) {
	for name, build := range map[string]func(*wall.Walls[square.Coord], func(geom.Point) geom.Point){
		"tiles": func(w *wall.Walls[square.Coord], turn func(geom.Point) geom.Point) {
			rock := board.NewSet(w.Board())
			for c := range square.Rectangle(sq(-12, 0), 24, 12) {
				if turned, _ := tiles.Pick(turn(tiles.Center(c))); c.X != 0 {
					rock.Add(turned)
				}
			}
			check(w.Fill(rock, wall.Wall{}))
		},
		"segments": func(w *wall.Walls[square.Coord], turn func(geom.Point) geom.Point) {
			for _, s := range [][4]float64{{-192, 0, 0, 0}, {0, 0, 0, 192}, {16, 0, 16, 192}, {16, 0, 192, 0}} {
				check(w.Cut(wall.Wall{Surface: wall.Segment(turn(pt(s[0], s[1])), turn(pt(s[2], s[3])))}))
			}
		},
		"doorway": func(w *wall.Walls[square.Coord], turn func(geom.Point) geom.Point) {
			check(w.Cut(wall.Wall{Surface: wall.Line(pt(0, 0), turn(pt(0, 1)))}))
			must(w.AddOpening(wall.Opening{Surface: wall.Segment(pt(0, 0), turn(pt(16, 0))), Open: true}))
		},
	} {
		for i, turn := range symmetries {
			w, r := tileWalls(12), seeded(uint64(i))
			build(w, turn)
			for range 12 {
				push := pick(r, pt(60, 60), pt(60, 60), pt(120, 120), pt(30, 90), polar(0.6+0.8*r.Float64(), 100))
				dt, radius := pick(r, 1.0/60, 1.0/60, 1.0/144, 0.1, 0.37, 3), pick(r, 8.0, 8, 8, 7.99, 7)
				store := pick(r, exactly, exactly, asFloat32)
				if r.IntN(4) == 0 {
					push, dt, store = pt(60, 60).Scale(pick(r, 1, 1.5, 2)), 1.0/60, asPixels
				}
				start := pt(pick(r, -40, -24-16*r.Float64()), pick(r, -8.0, -8, -12))
				body := wall.Body{At: turn(start), Radius: radius}
				for range int(math.Ceil(3 / dt)) {
					body.Velocity = turn(push)
					w.Slide(&body, dt)
					body.At = store(body.At)
				}
				if body.At.Dot(turn(pt(0, 1))) < 48 {
					t.Errorf("%s, symmetry %d: radius %v from %v, pushed %v for %.3f at a time, ended at %v", name, i, radius, start, push, dt, body.At)
				}
			}
		}
	}
}

func TestABodyEntersACorridorFarFromTheOrigin(t *testing.T) {
	layout := square.Layout{Size: pt(0.1, 0.1), Origin: pt(1e6, -3e6)}
	w, r := must(wall.New(must(board.Squares(12, 12, square.Four)), layout)), seeded(1)
	check(w.Fill(w.Board().Where(func(c square.Coord) bool { return c.Y >= 3 && c.X != 5 }), wall.Wall{}))
	for range 50 {
		body, push := wall.Body{At: layout.Center(sq(3, 2)), Radius: 0.05}, polar(0.7+0.6*r.Float64(), 0.02)
		var hit wall.Hit[square.Coord]
		for range 120 {
			body.Velocity = push
			hit = w.Slide(&body, 1)
		}
		equal(t, "cell", hit.Cell, sq(5, 11))
	}
}

func TestASlideFindsADoorAtAnyTimeStep(t *testing.T) {
	const radius = 70
	b := must(board.Hexagon(60, hex.OddR))
	for degrees := 0.0; degrees < 60; degrees += 7 {
		out, along := polar(degrees*math.Pi/180, 1), polar((degrees+90)*math.Pi/180, 1)
		door := out.Scale(radius)
		for _, surface := range []wall.Surface{wall.Line(door, out), wall.Circle(pt(0, 0), radius)} {
			w := must(wall.New(b, unitHexes))
			check(w.Cut(wall.Wall{Surface: surface}))
			must(w.AddOpening(wall.Opening{Surface: surface, From: surface.Param(door) - 2.5, To: surface.Param(door) + 2.5, Open: true}))
			for _, side := range []float64{-1, 1} {
				for _, frames := range []int{1, 30, 300} {
					body := wall.Body{At: door.Add(out.Scale(3 * side)).Sub(along.Scale(8)), Radius: 0.4}
					for range frames {
						body.Velocity = along.Scale(0.5).Sub(out.Scale(side))
						w.Slide(&body, 30/float64(frames))
					}
					if body.At.Sub(door).Dot(out)*side > -3 {
						t.Errorf("%v at %v°, from side %v in %d frames: it ended at %v", surface, degrees, side, frames, body.At)
					}
				}
			}
		}
	}
}

func exactly(p geom.Point) geom.Point   { return p }
func asFloat32(p geom.Point) geom.Point { return pt(float64(float32(p.X)), float64(float32(p.Y))) }
func asPixels(p geom.Point) geom.Point  { return pt(math.Round(p.X), math.Round(p.Y)) }

// TestADoorShutsOnAWideBody leaves a body 80 wide in a wall that has a gap of 32:
//
//	    O
//	###door###..###
func TestADoorShutsOnAWideBody(t *testing.T) {
	w, r := tileWalls(20), seeded(1)
	check(w.Cut(wall.Wall{Surface: wall.Line(pt(0, 0), pt(0, 1))}))
	must(w.AddOpening(wall.Opening{Surface: wall.Segment(pt(-144, 0), pt(-48, 0))}))
	must(w.AddOpening(wall.Opening{Surface: wall.Segment(pt(0, 0), pt(32, 0)), Open: true}))
	for range 60 {
		body, verb := wall.Body{At: pt(-96, -pick(r, 1e-13, 1, 5, 15, 30)), Radius: 40}, r.IntN(3)
		speed := pick(r, 2.0, 30, 500)
		for _, goal := range []geom.Point{pt(16, body.At.Y), pt(16, 200)} {
			for range 100 {
				before, toGoal := body.At, goal.Sub(body.At)
				body.Velocity = toGoal.Scale(min(1, speed/(toGoal.Len()+1e-9)))
				reach := body.Velocity.Len()
				move(w, &body, verb)
				if body.At.Y >= 0 || body.At.Sub(before).Len() > reach+1e-6 {
					t.Fatalf("verb %d at speed %v took it from %v to %v", verb, speed, before, body.At)
				}
			}
		}
		if verb == slide {
			nearly := pt(16, -math.Sqrt(40*40-16*16))
			if body.At.Sub(nearly).Len() > 1e-3 {
				t.Errorf("at speed %v it rests at %v, want %v", speed, body.At, nearly)
			}
		}
	}
}

// TestABodyInAWallPassesNoPost starts a body 34 wide with its centre next to a wall, from where
// it would clear a post that leaves a gap of 32. In one case it must first leave a corridor.
//
//	################
//	  O
//	######     #
func TestABodyInAWallPassesNoPost(t *testing.T) {
	for _, corridor := range []bool{false, true} {
		w := tileWalls(12)
		check(w.Cut(wall.Wall{Surface: wall.Line(pt(0, 0), pt(0, 1))}))
		check(w.Cut(wall.Wall{Surface: wall.Segment(pt(64, 32), pt(64, 192))}))
		if corridor {
			check(w.Cut(wall.Wall{Surface: wall.Segment(pt(-96, 16), pt(-32, 16))}))
		}
		for _, verb := range []int{sweep, slide, bounce} {
			for _, push := range []geom.Point{pt(200, 0), pt(230, 17)} {
				body := wall.Body{At: pt(-64, 1), Velocity: push, Radius: 17}
				move(w, &body, verb)
				if body.At.X > 64 {
					t.Errorf("verb %d, corridor %v: pushed %v, it passed to %v", verb, corridor, push, body.At)
				}
			}
		}
	}
}

const (
	sweep = iota
	slide
	bounce
)

// move moves a body for a time of 1, in one of the three ways.
func move[C comparable](w *wall.Walls[C], body *wall.Body, verb int) wall.Hit[C] {
	switch verb {
	case slide:
		return w.Slide(body, 1)
	case bounce:
		return w.Bounce(body, 1)
	}
	hit := w.Sweep(body.At, body.At.Add(body.Velocity), body.Radius)
	body.At = hit.Point
	return hit
}

// TestNoBodyPassesANarrowGap drops bodies deep in the wall of a room, close to a small gap,
// and pushes them at it.
func TestNoBodyPassesANarrowGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trial{
			hexes:   func(s *scene[hex.Coord]) { pushAtAGap(t, s) },
			squares: func(s *scene[square.Coord]) { pushAtAGap(t, s) },
		}.run(rapid.Uint64().Draw(t, "seed"))
	})
}

func pushAtAGap[C comparable](t *rapid.T, s *scene[C]) {
	room := s.Board().Within(s.middle, 5)
	check(s.AddEdges(room.Boundary(), wall.Wall{Surface: pick(s.Rand, wall.Surface{}, wall.Circle(s.layout.Center(s.middle), 9*s.size))}))
	gap := pick(s.Rand, slices.Collect(s.Segments(everywhere))...)
	check(s.Remove(gap.Cells[0], gap.Cells[1]))
	around := pt(3*s.size, 3*s.size)
	beside := pick(s.Rand, slices.Collect(s.Segments(geom.Rect{Min: gap.From.Sub(around), Max: gap.From.Add(around)}))...)
	inside := beside.Cells[0]
	if !room.Has(inside) {
		inside = beside.Cells[1]
	}
	start := beside.From.Lerp(beside.To, s.Float64()).Lerp(s.layout.Center(inside), pick(s.Rand, 0.01, 0.2, 0.8))
	// A body must be let out of a passage that it starts in, so skip the gaps that end one.
	width, passageSides := gap.To.Sub(gap.From).Len(), 0
	for _, b := range s.barriers() {
		from, to := separation(gap.From, b[0], b[1]), separation(gap.To, b[0], b[1])
		if min(from, to) < s.noise && max(from, to) < width-s.noise {
			return
		}
		if min(from, to) < s.noise && math.Abs(b[1].Sub(b[0]).Dot(gap.To.Sub(gap.From))) < width*width/4 {
			passageSides++
		}
	}
	if passageSides > 1 {
		return
	}
	body := wall.Body{At: start, Radius: width * pick(s.Rand, 0.501, 0.7, 1.5)}
	for range 30 {
		toGap := s.anywhere(gap.Cells[s.IntN(2)]).Sub(body.At)
		body.Velocity = toGap.Scale(pick(s.Rand, 0.1, 1, 3)).Add(polar(7*s.Float64(), s.size*pick(s.Rand, 0, 0.3)))
		before, verb := body, s.IntN(3)
		if hit := move(s.Walls, &body, verb); !room.Has(hit.Cell) {
			t.Fatalf("verb %d: %+v passed %+v to %v", verb, before, gap, body.At)
		}
	}
}

func TestRoundStopsOnlyAtWalls(t *testing.T) {
	walls := tileWalls(4)
	if err := walls.Add(square.Coord{X: 1}, square.Coord{X: 2}, wall.Wall{}); err != nil {
		t.Fatal(err)
	}
	for p, want := range map[geom.Point]geom.Point{
		pt(15.6, 3.2):  pt(16, 3), // through an open edge
		pt(31.9, 3.2):  pt(31, 3),
		pt(32.1, 3.7):  pt(32, 4),
		pt(63.9, 63.9): pt(63, 63),    // at the rim
		pt(70.5, 0.5):  pt(70.5, 0.5), // off the board
	} {
		if got := walls.Round(p); got != want {
			t.Errorf("%v rounds to %v, want %v", p, got, want)
		}
	}
	tiny := must(wall.New(must(board.Squares(1, 1, square.Four)), square.Layout{Size: pt(0.5, 0.5), Origin: pt(0.25, 0.25)}))
	if p := pt(0.4, 0.4); tiny.Round(p) != p {
		t.Errorf("in a cell with no whole point, %v rounds to %v", p, tiny.Round(p))
	}
}

// TestRoundedMoversStayIn keeps points as float32, and movers of any size in whole pixels.
func TestRoundedMoversStayIn(t *testing.T) {
	for seed := 0; seed*movesPerRoom < *moves; seed++ {
		r := seeded(uint64(seed))
		origin := pick(r, pt(0, 0), pt(0.3, -17.6), pt(5000, 3000), pt(-400_000, 100_000), pt(4e6, -4e6))
		if r.IntN(2) == 0 {
			layout := square.Layout{Size: pick(r, pt(16, 16), pt(33, 17.5)), Origin: origin, Isometric: r.IntN(2) == 0}
			stayIn(t, seed, newScene(r, must(board.Squares(20, 20, square.Four)), layout, 4))
		} else {
			stayIn(t, seed, newScene(r, must(board.Hexes(20, 20, hex.OddR)), hex.Layout{Size: pick(r, pt(10, 10), pt(24, 17)), Origin: origin}, 6))
		}
	}
}

func stayIn[C comparable](t *testing.T, seed int, s *scene[C]) {
	s.enclose(0.5)
	room, barriers := board.NewSet(s.Board(), s.cells...).Flood(s.middle, s.Solid()), s.barriers()
	body, round := wall.Body{Radius: pick(s.Rand, 0, 0, 1e-5)}, asFloat32
	switch s.IntN(3) {
	case 0:
		body.Radius, round = pick(s.Rand, 1.0, 3, 4), asPixels
	case 1:
		body.Radius = pick(s.Rand, 0, 0, 0, 1e-5, 0.3, 2)
		round = func(p geom.Point) geom.Point {
			whole := s.Round(p)
			if whole != asPixels(whole) || whole.Sub(p).Len() > 3 {
				t.Errorf("seed %d: %v rounds to %v", seed, p, whole)
			}
			return whole
		}
	}
	body.At = round(s.layout.Center(s.middle))
	var push geom.Point
	for i := range movesPerRoom {
		cell, _ := s.layout.Pick(body.At)
		if i%25 == 0 {
			push = pick(s.Rand, polar(7*s.Float64(), pick(s.Rand, 0.8, 2, 5, 200)), s.landmark(cell).Sub(body.At))
		}
		before := body.At
		body.Velocity = push
		hit := move(s.Walls, &body, pick(s.Rand, sweep, slide, slide, slide, bounce))
		body.At = round(body.At)
		cell, _ = s.layout.Pick(body.At)
		if hit.Err != nil || !room.Has(cell) || clearance(body.At, barriers) < body.Radius-1.01*math.Sqrt(0.5) {
			t.Errorf("seed %d, move %d: radius %v pushed %v from %v to %v, which is %v from a wall: %+v",
				seed, i, body.Radius, push, before, body.At, clearance(body.At, barriers), hit)
			return
		}
	}
}
