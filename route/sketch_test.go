package route_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// A sketch is a drawn map, with a word for each cell. A word may hold a digit, for
// a cost other than 1, and any of these marks:
//
//	#  closed     S  start     G  goal     *  expected in the answer
//	E  an enemy, to avoid      A  an ally, not to stop on      H  halts
//
// Other letters mean what a test says.
type sketch[C comparable] struct {
	*testing.T
	board *board.Board[C]
	words *board.Map[C, string]
}

type (
	squareRules  = route.Rules[square.Coord]
	squareOption = route.Option[square.Coord]
)

var noBudget = math.Inf(1)

func xy(x, y int) square.Coord { return square.Coord{X: x, Y: y} }

func sizeOf(picture string) (width, height int) {
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	return len(strings.Fields(rows[0])), len(rows)
}

func sketchOn[C comparable](t *testing.T, b *board.Board[C], picture string) sketch[C] {
	t.Helper()
	s, words := sketch[C]{t, b, board.NewMap(b, "")}, strings.Fields(picture)
	if copy(s.words.Values(), words); len(words) != b.Len() {
		t.Fatalf("%d words for %v", len(words), b)
	}
	return s
}

func drawSquares(t *testing.T, moves square.Adjacency, picture string, options ...board.Option) sketch[square.Coord] {
	width, height := sizeOf(picture)
	return sketchOn(t, must(board.Squares(width, height, moves, options...)), picture)
}

func drawHexes(t *testing.T, picture string, options ...board.Option) sketch[hex.Coord] {
	width, height := sizeOf(picture)
	return sketchOn(t, must(board.Hexes(width, height, hex.OddR, options...)), picture)
}

// marked returns the cells with any of some marks.
func (s sketch[C]) marked(marks string) *board.Set[C] {
	return s.words.Where(func(word string) bool { return strings.ContainsAny(word, marks) })
}

func (s sketch[C]) at(mark string) C { return slices.Collect(s.marked(mark).All())[0] }

func (s sketch[C]) cost(c C) int {
	word := s.words.At(c)
	if strings.Contains(word, "#") {
		return route.Blocked
	}
	if k := strings.IndexAny(word, "0123456789"); k >= 0 {
		return int(word[k] - '0')
	}
	return 1
}

// rules returns those that are drawn. The rest stay nil, so the fast kernels get their turn.
func (s sketch[C]) rules() route.Rules[C] {
	drawn := func(mark string) *board.Set[C] {
		if set := s.marked(mark); set.Len() > 0 {
			return set
		}
		return nil
	}
	return route.Rules[C]{Avoid: drawn("E"), NoStop: drawn("A"), Halt: drawn("H")}
}

func (s sketch[C]) walk(options ...route.Option[C]) *route.Movement[C] {
	return must(route.Enter(s.board, s.cost, options...)).With(s.rules())
}

// wantCells checks that got is exactly the cells with any of some marks.
func (s sketch[C]) wantCells(got *board.Set[C], marks string) {
	s.Helper()
	if want := s.marked(marks); !got.Equal(want) {
		s.Errorf("got %v, want %v", got, want)
	}
}

// wantCost checks that every question agrees on the cost from S to G, and returns the path.
func (s sketch[C]) wantCost(m *route.Movement[C], cost float64) route.Path[C] {
	s.Helper()
	return wantCost(s.T, m, s.at("S"), s.at("G"), cost)
}

// wantRoute is wantCost where the route must be the one drawn.
func (s sketch[C]) wantRoute(m *route.Movement[C], cost float64) {
	s.Helper()
	s.wantCells(board.NewSet(s.board, s.wantCost(m, cost).Cells...), "S*G")
}

func (s sketch[C]) wantNoRoute(m *route.Movement[C]) {
	s.Helper()
	wantNoRoute(s.T, m, s.at("S"), s.at("G"))
}

func wantCost[C comparable](t *testing.T, m *route.Movement[C], from, to C, cost float64) route.Path[C] {
	t.Helper()
	path := m.Path(from, to)
	for question, p := range map[string]route.Path[C]{
		"Path":      path,
		"PathToAny": m.PathToAny(from, board.NewSet(m.Board(), to)),
		"Area":      m.Area(from, cost).PathTo(to),
		"Field":     fieldOf(m, to).PathFrom(from),
	} {
		if p.Status != route.Reached || p.Cost != cost || p.Cells[0] != from || p.Cells[len(p.Cells)-1] != to {
			t.Errorf("%s from %v to %v: %v; want cost %v", question, from, to, p, cost)
		} else if v := m.Check(p.Cells, cost); v.Reason != route.Legal || v.Cost != cost {
			t.Errorf("%s gave %v, which Check finds %v", question, p, v)
		}
	}
	if got, ok := m.Cost(from, to); !ok || got != cost {
		t.Errorf("Cost(%v, %v) = %v, %t; want %v", from, to, got, ok, cost)
	}
	return path
}

func wantNoRoute[C comparable](t *testing.T, m *route.Movement[C], from, to C) {
	t.Helper()
	if p := m.Path(from, to); p.Status != route.Unreachable || len(p.Cells) > 0 || p.Cost != 0 || p.Err != nil {
		t.Errorf("Path(%v, %v): %v; want no route", from, to, p)
	}
	if _, ok := m.Cost(from, to); ok || m.Area(from, noBudget).Has(to) || m.Reaching(to, noBudget).Has(from) || fieldOf(m, to).Has(from) {
		t.Errorf("Cost, Area, Reaching or Field finds a route from %v to %v", from, to)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantList[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// wantError checks that an error names the package once, and mentions each of some things.
func wantError(t *testing.T, err error, mentions ...string) {
	t.Helper()
	if err == nil || strings.LastIndex(err.Error(), "route: ") != 0 {
		t.Errorf("got error %v, want one from route that mentions %q", err, mentions)
		return
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			t.Errorf("error %q does not mention %q", err, mention)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

// flat returns an open board on which every cell costs the same.
func flat(width, height int, moves square.Adjacency, cost int, options ...squareOption) *route.Movement[square.Coord] {
	return must(route.Enter(must(board.Squares(width, height, moves)), func(square.Coord) int { return cost }, options...))
}

// octile returns the cost of some straight and diagonal steps.
func octile(straight, diagonal int) float64 { return float64(2378*straight+3363*diagonal) / 2378 }

// fieldOf returns the field of those goals that are on the board.
func fieldOf[C comparable](m *route.Movement[C], goals ...C) *route.Field[C] {
	return m.Field(m.Board().Where(func(c C) bool { return slices.Contains(goals, c) }))
}
