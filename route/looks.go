package route

import (
	"errors"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/smooth"
)

// Waypoints returns the ends of a route and the cells where it turns. Both ends of a
// portal are among them, and so is every cell on a board that is not a grid. Round a
// wrapped board, each is nearer to the next along the route than the other way.
func (m *Movement[C]) Waypoints(cells []C) (kept []C) {
	for _, k := range smooth.Waypoints(&m.engine.Costs.Prices, indices(nil, m.board, cells)) {
		kept = append(kept, cells[k])
	}
	return kept
}

// Smooth pulls a route taut. It returns cells, from its start to its end, such that a point
// can go straight from the centre of each to the next at any angle. Those between need
// not be on the route. The segments obey the walls, the corner rule and the other rules,
// and cross no ground dearer than the part of the route that they replace. They ignore
// Rules.Facing, whose turns are between the board's directions: Waypoints keeps to those.
//
// It keeps both ends of a portal, a stair or an illegal step, and every cell on a board that
// is not a grid. It panics as Cost does, and keeps every cell if the rules are otherwise wrong.
func (m *Movement[C]) Smooth(cells []C) (points []C) {
	s, err := m.begin()
	if s.Indices = indices(s.Indices, m.board, cells); err == nil {
		s.StandOn(s.Indices)
		points = m.respell(s.Smoother.Smooth(&s.Mover, &m.engine.Lines, s.Indices), cells, s.Indices)
	}
	if !valid(m.end(s, err)) {
		return slices.Clone(cells)
	}
	return points
}

// ErrNoRoom is the error of a route that a body cannot follow to its end.
var ErrNoRoom = errors.New("the body cannot pass")

// SmoothBody is Smooth for a round body, which touches nothing that the mover may not enter
// or cross. The centres of neighbours are 1 apart, so the radius is at most 0.5: that fills
// a cell, and grazes the walls beside it. A larger body needs a Footprint, and the radius is
// then that of a disc on each of its cells: 0.25 on 3×3 squares makes room for 1.25.
//
// A legal step may be too tight: one that cuts a corner, or on hexes one that passes a wall
// with a radius over 0.28. The body goes round through a cell beside both ends, whatever
// that costs. If it cannot, or a step is illegal, the cells end before that step, and the
// error names it and wraps ErrNoRoom. After any other error there are no cells.
func (m *Movement[C]) SmoothBody(cells []C, radius float64) (points []C, err error) {
	if !(radius >= 0 && radius <= smooth.MaxRadius) {
		return nil, fmt.Errorf("route: the radius is %v, and must be from 0 to %v cells: a larger body needs a Footprint", radius, smooth.MaxRadius)
	}
	if radius > 0 && !smooth.Suits(m.board.Shape()) {
		return nil, fmt.Errorf("route: a radius needs hexes, or squares with 4 or 8 moves, not a board of %v", m.Board())
	}
	s, err := m.begin()
	passed := 0
	if s.Indices = indices(s.Indices, m.board, cells); err == nil {
		s.StandOn(s.Indices)
		var trail []int32
		trail, passed = s.Smoother.SmoothBody(&s.Mover, &m.engine.Lines, s.Indices, radius)
		points = m.respell(trail, cells[:passed], s.Indices)
	}
	switch err = m.end(s, err); {
	case err != nil:
		return nil, err
	case passed == len(cells):
		return points, nil
	case passed == 0:
		return nil, fmt.Errorf("route: %w from %v, which is off the board", ErrNoRoom, cells[0])
	}
	return points, fmt.Errorf("route: %w from %v to %v with a radius of %v", ErrNoRoom, cells[passed-1], cells[passed], radius)
}

// respell names a smoothed trail. Its ends, and the cells that are off the board, are spelled as they were in the route.
func (m *Movement[C]) respell(trail []int32, cells []C, given []int32) []C {
	if len(trail) == 0 {
		return nil
	}
	points, next := make([]C, len(trail)), 0
	for k, i := range trail {
		if i >= 0 {
			points[k] = m.board.At(int(i))
			continue
		}
		next += slices.Index(given[next:], -1) + 1
		points[k] = cells[next-1]
	}
	points[0], points[len(points)-1] = cells[0], cells[len(cells)-1]
	return points
}
