package wall

import (
	"fmt"
	"image"
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

// A Hit says where a move ended, and what it met first.
type Hit[C comparable] struct {
	// Point is where the mover is now, and where to go on from. It is in Cell.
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

	// Err says why a move was refused. The mover then stays where it was, Blocked.
	Err error `json:"-"`
}

// Limits, in widths of a cell.
const (
	maxRadius = 512
	// On a board that wraps, a move may never meet a wall to end it.
	maxWrappedMove = 1 << 24
)

// Sweep moves a circle from one point toward another, as far as the first solid
// wall. A radius of zero is a point. There is no step size, and no allocation.
//
// A body that starts overlapping a wall is not pushed out. It moves as the largest
// circle that fits, so it can leave or go along the wall but not sink further.
//
// The move is refused if it starts off the board, if a number is not finite, or
// if the radius is negative or over 512 cells. So is a move of over 2²⁴ cells on a
// board that wraps.
func (w *Walls[C]) Sweep(from, to geom.Point, radius float64) (hit Hit[C]) {
	var r ray
	r.join(from, to)
	cell, err := w.checkMove(&r, radius)
	if err != nil {
		return w.refuse(from, cell, err)
	}
	var s stop
	if radius == 0 {
		w.carry(&s, &r, cell)
	} else {
		s = w.roll(&r, cell, radius, railsBelow)
	}
	w.report(&hit, &r, &s, s.spot)
	return hit
}

func (w *world) checkMove(r *ray, radius float64) (image.Point, error) {
	cell, ok := w.locate(r.from)
	switch width := float64(2 * w.inner); {
	case !ok:
		return cell, fmt.Errorf("wall: the start %v is off the board of %v", r.from, w.shape)
	case !r.to.IsFinite():
		return cell, fmt.Errorf("wall: the move from %v ends at %v, which is not finite", r.from, r.to)
	case !(radius >= 0 && radius <= maxRadius*width):
		return cell, fmt.Errorf("wall: radius %g is not from 0 to %g", radius, maxRadius*width)
	case w.endless(r):
		return cell, fmt.Errorf("wall: a move of %g is over the limit of %g on a board that wraps", r.length, maxWrappedMove*width)
	}
	return cell, nil
}

func (g *grid) endless(r *ray) bool { return g.shape.Wraps() && r.length > maxWrappedMove*2*g.inner }

// locate returns the cell that holds p, and whether it is on the board.
func (g *grid) locate(p geom.Point) (image.Point, bool) {
	cell, picked := g.find(p)
	_, on := g.home(cell)
	return cell, picked && on && p.IsFinite()
}

func (w *Walls[C]) refuse(from geom.Point, cell image.Point, err error) Hit[C] {
	return Hit[C]{Point: from, Cell: join[C](cell), Blocked: true, Err: err}
}

// report describes a move along r that first came to s, and ended at end.
func (w *Walls[C]) report(hit *Hit[C], r *ray, s *stop, end spot) {
	hit.Point, hit.Cell, hit.Fraction = end.point, join[C](end.cell), 1
	if s.blocked {
		t := w.feel(s, r.dir)
		hit.Blocked, hit.Fraction = true, r.fraction(s.distance)
		hit.Edge, hit.Normal, hit.Material = w.cells(s.face), t.normal, t.material
	}
}

// A spot is a point of the board and the cell that the layout picks for it.
type spot struct {
	point geom.Point
	cell  image.Point
}

// A stop is the end of a straight move.
type stop struct {
	spot
	contact // its distance is the whole move, if not blocked
	blocked bool
}

// A contact is a mover meeting a face.
type contact struct {
	face
	distance float64
	at       geom.Point // the mover's centre, on the same copy of the board as face
	push     geom.Point // the unit normal of what it touches
	tip      int        // −1 if that is the first end of the face, 1 if the second
	under    bool       // it is a rail that the mover started below
}

// steepest bounds how many skins a point backs off a wall that it grazes.
const steepest = 64

// carry moves a point along r, and notes in s where it stops. It
// is the only code that changes a mover's cell,
// which is why nothing tunnels, whatever rounding does to the rest.
func (w *world) carry(s *stop, r *ray, cell image.Point) {
	k := walk{world: w, ray: r}
	k.start(cell)
	for {
		f, distance, ok := k.next()
		if !ok {
			s.distance, s.spot = r.length, spot{r.to, k.cell}
			if k.laps != (image.Point{}) || !k.hasGoal {
				s.spot = w.settle(r.to, k.cell, 0)
			}
			return
		}
		if k.masks[k.index]>>f.side&1 != 0 {
			s.blocked, s.face, s.push = true, f, w.normals[f.side]
			s.distance = w.snap(distance-w.skin/max(k.approach(f.side), 1.0/steepest), k.approach(f.side))
			s.at = r.from.Add(r.dir.Scale(s.distance))
			s.spot = w.settle(s.at, k.cell, w.skin/2)
			return
		}
		k.cross(f)
	}
}

// snap returns zero for a distance that closes on a wall only by rounding, so
// that a mover pressed against one stays exactly still.
func (g *grid) snap(distance, approach float64) float64 {
	if distance*max(approach, 1.0/steepest) <= g.slop {
		return 0
	}
	return distance
}

// settle returns the spot for a point that belongs in a cell, on the board's own
// copy. If the point is less than margin inside, it is drawn a skin toward the
// centre. The layout has the last word, since it will be asked again next move.
func (g *grid) settle(p geom.Point, cell image.Point, margin float64) spot {
	home := g.wrap(cell)
	p = p.Add(g.vector(home.Sub(cell)))
	center := g.center(home)
	offset := p.Sub(center)
	for {
		keep := 1.0
		for side := range g.sides / 2 {
			if out := math.Abs(offset.Dot(g.normals[side])); out > g.apothems[side]-margin {
				keep = min(keep, (g.apothems[side]-max(g.skin, margin))/out)
			}
		}
		if keep < 1 {
			p = center.Add(offset.Scale(keep))
		}
		if picked, ok := g.pick(p); ok && picked == home {
			return spot{p, home}
		}
		if margin = max(2*margin, g.skin); margin >= g.inner {
			return spot{center, home}
		}
	}
}
