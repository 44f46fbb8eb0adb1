package wall

import (
	"errors"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/wall/internal/collide"
	"github.com/boardwalk/boardwalk/wall/internal/grid"
)

// A Hit says where a move ended, and what it met first.
type Hit[C comparable] struct {
	// Point is where the mover is now, and where to go on from. It is in Cell, and
	// rounding it to float32 takes it through no wall. For whole pixels, see [Walls.Round].
	Point geom.Point `json:"point"`
	Cell  C          `json:"cell"`

	// Blocked reports whether the mover met a wall, after Fraction of its move.
	// If not, Fraction is 1 and the fields below are zero.
	Blocked  bool    `json:"blocked"`
	Fraction float64 `json:"fraction"`
	// Edge is the cells on either side of that wall, the mover's side first.
	Edge [2]C `json:"edge"`
	// Normal is a unit vector toward the mover's side: the normal of the wall's
	// surface, or of the edge if it is bare. Where a round body meets a bare corner
	// or the end of a wall, it points from there to the body's centre.
	Normal   geom.Point `json:"normal"`
	Material MaterialID `json:"material"`

	// Unspent is the time that a Slide or a Bounce had left on meeting 1024 walls.
	// Another call for that time finishes the move.
	Unspent float64 `json:"unspent,omitempty"`

	// Err says why a move was refused. The mover then stays where it was, Blocked.
	Err error `json:"-"`
}

// Sweep moves a circle from one point toward another, as far as the first solid
// wall. A radius of zero is a point. There is no step size, and no allocation.
//
// A body that starts overlapping a wall keeps its size, and sinks no further. Unless it
// is pushed further in, it spends the start of the move on the shortest way out.
//
// The move is refused if it starts off the board, if a number is not finite, or
// if the radius is negative or over 512 cells. So is a move of over 2²⁴ cells on a
// board that wraps.
func (w *Walls[C]) Sweep(from, to geom.Point, radius float64) (hit Hit[C]) {
	var result collide.Result
	err := collide.Space{Store: &w.store}.Sweep(&result, from, to, radius)
	w.report(&hit, &result, from, err)
	return hit
}

// A Body is a moving circle, or with a Radius of zero a moving point.
type Body struct {
	At       geom.Point `json:"at"`
	Velocity geom.Point `json:"velocity"`
	Radius   float64    `json:"radius"`
}

// Slide moves b for a time dt as if pushed at its velocity, gliding along the
// walls in its way. It leaves b.Velocity at the part that the last wall let through.
//
// A body that overlaps a wall first goes out of it, at its own speed. Refusals are as
// for [Walls.Sweep], and dt must not be negative.
func (w *Walls[C]) Slide(b *Body, dt float64) Hit[C] { return w.move(b, dt, false) }

// Bounce is like [Walls.Slide], but b coasts, and rebounds from each wall as its
// material says.
func (w *Walls[C]) Bounce(b *Body, dt float64) Hit[C] { return w.move(b, dt, true) }

// Round rounds a position to whole numbers, for a game that keeps pixels, without taking
// it through a wall: if one is in the way, it returns the nearest whole point of p's own
// cell. It returns p itself off the board, and in a cell too small to hold such a point.
func (w *Walls[C]) Round(p geom.Point) geom.Point { return collide.Space{Store: &w.store}.Round(p) }

func (w *Walls[C]) move(b *Body, dt float64, bounces bool) (hit Hit[C]) {
	if b == nil {
		return Hit[C]{Blocked: true, Err: errors.New("wall: the body is nil")}
	}
	var result collide.Result
	err := collide.Space{Store: &w.store}.Move(&result, (*collide.Body)(b), dt, bounces)
	w.report(&hit, &result, b.At, err)
	return hit
}

// report puts a result in coordinates. A mover that was refused is still at start.
func (w *Walls[C]) report(hit *Hit[C], r *collide.Result, start geom.Point, err error) {
	hit.Point, hit.Cell, hit.Blocked, hit.Fraction = r.Point, grid.Join[C](r.Cell), r.Blocked, r.Fraction
	switch {
	case err != nil:
		hit.Point, hit.Blocked, hit.Err = start, true, failed(err)
	case r.Blocked:
		hit.Edge, hit.Normal, hit.Material = w.cells(r.Face), r.Normal, MaterialID(r.Material)
		hit.Unspent = r.Unspent
	}
}
