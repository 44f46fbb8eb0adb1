package crowd_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/crowd"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func xy(x, y int) square.Coord { return square.Coord{X: x, Y: y} }

// A sketch is a crowd on a drawn map of 4-way squares. # is closed and a digit is a cost.
// A capital letter is a unit, which is sent to the same letter in lower case if there is one.
type sketch struct {
	referee[square.Coord]
	costs *board.Map[square.Coord, int]
	units map[rune]*crowd.Unit[square.Coord]
	at    map[rune]square.Coord
}

func sketchOf(t *testing.T, picture string) sketch {
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	b, words := must(board.Squares(len(strings.Fields(rows[0])), len(rows), square.Four)), strings.Fields(picture)
	s := sketch{costs: board.NewMap(b, 1), units: map[rune]*crowd.Unit[square.Coord]{}, at: map[rune]square.Coord{}}
	for i, word := range words {
		for _, mark := range word {
			switch c := xy(i%b.Bounds().Dx(), i/b.Bounds().Dx()); {
			case mark == '#':
				s.costs.Set(c, route.Blocked)
			case unicode.IsDigit(mark):
				s.costs.Set(c, int(mark-'0'))
			default:
				s.at[mark] = c
			}
		}
	}
	s.referee = newReferee(t, must(route.Enter(b, s.costs.At)))
	for name := 'A'; name <= 'Z'; name++ {
		if c, ok := s.at[name]; ok {
			s.units[name] = must(s.Add(c))
			if goal, ok := s.at[unicode.ToLower(name)]; ok {
				s.units[name].Send(goal)
			}
		}
	}
	return s
}

func (s sketch) set(c square.Coord, cost int) {
	s.costs.Set(c, cost)
	if err := s.walk.Update(c); err != nil {
		s.Fatalf("%v", err)
	}
}

func TestTightSpots(t *testing.T) {
	for name, picture := range map[string]string{
		"passing at a niche": `
			Ab . . . . . Ba
			#  # # . # # #`,
		"a dead end, in the wrong order": `
			# . # # #  #
			. . . A Bb a`,
		"an idle unit in a dead end": `
			# . # # # #
			. . A . . Ia`,
		"three to reverse": `
			. . # #  #  #
			. . . Ac Bb Ca`,
		"a full ring turns": `
			Ad Ba
			Dc Cb`,
		"behind two that are home": `
			Ff c # #
			Bb # # #
			Ee . # #
			.  # # #
			.  . . C
			.  . . .`,
	} {
		t.Run(name, func(t *testing.T) {
			s := sketchOf(t, picture)
			s.finish(1000)
			for name, u := range s.units {
				if goal, ok := s.at[unicode.ToLower(name)]; ok {
					s.expect(u, crowd.Arrived, goal)
				}
			}
		})
	}
}

func TestAFileReversesInADeadEnd(t *testing.T) {
	s := sketchOf(t, `
		. . . # # #  #  #  #  #  #
		. . . . # #  #  #  #  #  #
		. . . . . Af Be Cd Dc Eb Fa
		. . . # # #  #  #  #  #  #`)
	s.finish(2000)
	for name, u := range s.units {
		s.expect(u, crowd.Arrived, s.at[unicode.ToLower(name)])
	}
}

func TestIdleUnitsStepAside(t *testing.T) {
	s := sketchOf(t, `
		A . I . . a
		# # . # # #`)
	if ticks := s.finish(20); ticks != 5 {
		t.Errorf("took %d ticks, want 5", ticks)
	}
	s.expect(s.units['I'], crowd.Idle, xy(2, 1))
}

func TestHolding(t *testing.T) {
	for _, asGroup := range []bool{false, true} {
		s := sketchOf(t, `
			A . H . a
			. # # # .
			. . G . .`)
		a := s.units['A']
		if asGroup {
			a.SendToAny(board.NewSet(s.Board(), s.at['a']))
		}
		s.units['H'].Hold()
		s.units['G'].Hold()
		s.finish(1)
		s.expect(a, crowd.Unreachable, s.at['A'])

		s.units['G'].Remove()
		if ticks := s.finish(20); ticks != 8 {
			t.Errorf("the way round took %d ticks, want 8", ticks)
		}
		s.expect(s.units['H'], crowd.Holding, s.at['H'])

		a.Send(s.at['H'])
		s.finish(5)
		s.expect(a, crowd.Arrived, xy(3, 0))
		if err := s.units['H'].Place(s.at['G']); err != nil {
			t.Fatal(err)
		}
		s.finish(5)
		s.expect(a, crowd.Arrived, s.at['H'])
	}
}

func TestTheMapChanges(t *testing.T) {
	s := sketchOf(t, `
		. . . d . .
		. . # # # a
		C A . . . .`)
	s.units['C'].SendToAny(board.NewSet(s.Board(), xy(5, 2)))
	door, gate := s.at['d'], xy(3, 2)
	s.set(door, route.Blocked)
	s.set(gate, route.Blocked)
	s.finish(1)
	for name, u := range s.units {
		s.expect(u, crowd.Unreachable, s.at[name])
	}
	s.set(gate, 1)
	s.finish(40)
	s.expect(s.units['A'], crowd.Arrived, s.at['a'])
	s.expect(s.units['C'], crowd.Arrived, xy(5, 2))
}

func TestTheRulesChange(t *testing.T) {
	s := sketchOf(t, `A . d . a`)
	door, shut := s.at['d'], false
	fire, walls := board.NewSet(s.Board()), board.NewEdges(s.Board())
	for name, c := range map[string]struct {
		rules       route.Rules[square.Coord]
		close, open func()
	}{
		"Avoid":  {route.Rules[square.Coord]{Avoid: fire}, func() { fire.Add(door) }, fire.Clear},
		"NoStop": {route.Rules[square.Coord]{NoStop: fire}, func() { fire.Add(door) }, fire.Clear},
		"Walls":  {route.Rules[square.Coord]{Walls: walls}, func() { walls.Add(xy(1, 0), door) }, walls.Clear},
		"Extra": {route.Rules[square.Coord]{Extra: func(_, to square.Coord) (int, bool) {
			if shut && to == door {
				return route.Blocked, false
			}
			return 0, true
		}}, func() { shut = true }, func() { shut = false }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newReferee(t, s.walk.With(c.rules))
			u := r.send(s.at['A'], s.at['a'])
			r.tick()
			c.close()
			r.finish(3)
			r.expect(u, crowd.Unreachable, xy(1, 0))
			c.open()
			for range 20 {
				r.tick()
			}
			r.expect(u, crowd.Arrived, s.at['a'])
		})
	}
}

func TestSpeed(t *testing.T) {
	// The last step begins once the 9 before it are paid for.
	for speed, want := range map[float64]int{0: 5, 9: 5, 2: 6, 1: 10, 0.5: 19} {
		s := sketchOf(t, `A . 4 3 . a`)
		s.units['A'].SetSpeed(speed)
		if ticks := s.finish(30); ticks != want {
			t.Errorf("at speed %v it took %d ticks, want %d", speed, ticks, want)
		}
	}
}

func TestNoUnitIsPushedWhereItCannotReturn(t *testing.T) {
	// 0 ↔ 1 ↔ 2 ↔ 3, with a pit off 1, and a siding off 2.
	b := must(board.Graph([]board.Link[int]{
		{From: 0, To: 1, TwoWay: true}, {From: 1, To: 2, TwoWay: true}, {From: 2, To: 3, TwoWay: true}, {From: 1, To: 9}, {From: 2, To: 4, TwoWay: true},
	}))
	r := newReferee(t, must(route.Enter(b, func(int) int { return 1 })))
	parked, passing := r.send(1, 1), r.send(0, 3)
	r.finish(50)
	r.expect(parked, crowd.Arrived, 1)
	r.expect(passing, crowd.Arrived, 3)
}

// TestMovesDoNotDependOnHowOftenTheMapChanged narrows a room to a dead end, which two
// units must then swap in, after some number of edits elsewhere.
func TestMovesDoNotDependOnHowOftenTheMapChanged(t *testing.T) {
	moves := func(edits int) (cells []square.Coord) {
		b := must(board.Squares(9, 7, square.Four))
		walk := must(route.Over(board.NewSet(b).Not()))
		units := must(crowd.New(walk))
		west, east := square.Coord{X: 6, Y: 2}, square.Coord{X: 7, Y: 2}
		a, z := must(units.Add(square.Coord{Y: 2})), must(units.Add(square.Coord{Y: 4}))
		a.Send(east)
		for range 10 {
			units.Tick()
		}
		a.Stop()
		narrow := b.Where(func(c square.Coord) bool { return c.X > 3 && c.Y != 2 || c.X == 8 })
		err := errors.Join(z.Place(west), walk.SetCost(route.Blocked, slices.Collect(narrow.All())...))
		for i := range edits {
			err = errors.Join(err, walk.SetCost(2+i%2, square.Coord{Y: 6}))
			units.Tick()
		}
		if err != nil {
			t.Fatal(err)
		}
		a.Send(west)
		z.Send(east)
		for range 30 {
			units.Tick()
			cells = append(cells, a.Cell(), z.Cell())
		}
		if a.Cell() != west || z.Cell() != east {
			t.Errorf("after %d edits, the units end on %v and %v", edits, a.Cell(), z.Cell())
		}
		return cells
	}
	want := moves(1)
	for edits := 2; edits < 300; edits++ {
		if got := moves(edits); !slices.Equal(got, want) {
			t.Errorf("after %d edits the units go %v, want %v", edits, got, want)
		}
	}
}
