package route

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// Facing gives a mover on a grid a heading. It faces along each step, and pays to turn just
// before; a portal or a stair leaves its heading alone. The zero value has no effect.
// A large unit covers the same cells whichever way it faces: its Footprint does not turn.
//
// A heading is written as the step that it points along, such as hex.East.Delta().
type Facing[C comparable] struct {
	// Start is the heading that a move starts in. If it is zero, the mover may start in any.
	Start C
	// End, if not zero, is the heading that a move must end in. The mover may turn on the
	// spot to face it, unless a step has halted it. A route that stops short does not turn.
	End C
	// Turn returns the cost of turning by some notches at once, or Blocked. A notch is from
	// one of the board's directions to the next, and a turn goes the short way: so
	// notches is at most 2 with four directions, 3 on hexes and 4 with eight. If it is nil, turning is free.
	Turn func(notches int) int
}

func (f *Facing[C]) on() bool {
	var none C
	return f.Turn != nil || f.Start != none || f.End != none
}

// steer adds a facing to a query's.
func (m *Movement[C]) steer(s *search.Searcher, f *Facing[C]) error {
	if s.Shape.Dirs == 0 {
		return needGrid(m.board, "Rules.Facing")
	}
	steering := &s.Steering
	steering.Headings = uint8(s.Shape.Dirs)
	for notches := 1; notches <= s.Shape.Dirs/2 && f.Turn != nil; notches++ {
		cost, err := tabledIn(&s.Config, f.Turn(notches))
		if err != nil {
			return fmt.Errorf("Rules.Facing.Turn(%d) %w", notches, err)
		}
		price := &steering.Prices[notches]
		if cost < 0 || *price < 0 {
			*price = -1
		} else if *price += int64(cost) * s.Unit; *price > MaxStepCost*s.Unit {
			return fmt.Errorf("Rules.Facing.Turn(%d), added up, %w", notches, costError(*price/s.Unit))
		}
	}
	return cmp.Or(m.face(&steering.Start, f.Start, "Start"), m.face(&steering.End, f.End, "End"))
}

// face sets the heading to start or end in.
func (m *Movement[C]) face(dst *uint8, step C, which string) error {
	var none C
	if step == none {
		return nil
	}
	a, b := core.Split(step)
	steps := m.board.Shape().Kind.Steps()
	switch h := slices.Index(steps, image.Pt(a, b)); {
	case h < 0 || core.Join[C](a, b) != step:
		return fmt.Errorf("Rules.Facing.%s is %v, which is not a step of a board of %v", which, step, m.Board())
	case *dst != 0 && int(*dst) != h+1:
		return fmt.Errorf("Rules.Facing.%s is both %v and %v", which, step, core.Join[C](steps[*dst-1].X, steps[*dst-1].Y))
	default:
		*dst = uint8(h + 1)
		return nil
	}
}

// clash returns the error of rules that contradict each other, or the board.
func (m *Movement[C]) clash(s *search.Searcher) error {
	switch {
	case s.Straightest && s.FewestBends:
		return errors.New("Rules.Straight contradicts Rules.FewestBends: each picks among the cheapest paths")
	case s.Straightest && s.Steering.On():
		return errors.New("Rules.Straight contradicts Rules.Facing, since a straight line zigzags: use Rules.FewestBends")
	case s.FewestBends:
		return needGrid(m.board, "Rules.FewestBends")
	}
	return nil
}

// headed returns the steps that some headings point along, in buf's memory if it is large enough.
func headed[C comparable](buf []C, b *core.Board[C], headings []rules.Heading) []C {
	buf = slices.Grow(buf[:0], len(headings))
	for _, h := range headings {
		step := b.Shape().Kind.Steps()[h]
		buf = append(buf, core.Join[C](step.X, step.Y))
	}
	return buf
}
