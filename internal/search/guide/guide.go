// Package guide has the heuristic of the searches (Hart, Nilsson and Raphael, "A formal
// basis for the heuristic determination of minimum cost paths", 1968).
package guide

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Guide estimates what a search has left to pay between a cell and its target. It never
// says too much, and falls by no more than a step's cost over that step.
//
// No step is cheaper than the least cost. So the estimate is the least, over the target
// and the portals and stairs that lead nearer to it, of the distance to there plus the rest from there.
type Guide struct {
	// Landmarks, if set after Aim, is a second estimate. The greater counts.
	Landmarks Estimator

	chart
	target int
	radius int64
	direct bool        // the board is a grid of one floor with no portals, so the target is the only beacon
	aim    image.Point // the target, in doubled coordinates
}

// An Estimator is a heuristic.
type Estimator interface{ Estimate(i int) int64 }

// Aim guides a search of the given way toward the cells within a number of steps of target.
func (g *Guide) Aim(p *costs.Prices, w costs.Way, target, steps int) {
	g.prices, g.way, g.target, g.Landmarks = p, w, target, nil
	g.direct = p.Shape.Dirs > 0 && p.Shape.Levels <= 1 && !p.HasShortcuts()
	if g.radius = int64(steps) * p.Least * p.Diagonal; p.Shape.Dirs > 0 {
		g.norm = p.Shape.Norm(p.Least*p.Straight, p.Least*p.Diagonal)
		g.aim = image.Pt(p.Shape.Doubled(p.Shape.XY(target)))
		g.start(target, -g.radius)
	}
}

// Unaim makes every estimate 0.
func (g *Guide) Unaim() { g.prices = nil }

// Aimed reports whether the guide has a target.
func (g *Guide) Aimed() bool { return g.prices != nil }

// Estimate returns the estimate for cell i.
func (g *Guide) Estimate(i int) int64 {
	p, ahead := g.prices, int64(0)
	switch {
	case p == nil:
		return 0
	case g.direct:
		x, y := p.Shape.Doubled(p.Shape.XY(i))
		ahead = g.norm.Of(x-g.aim.X, y-g.aim.Y) - g.radius
	case p.Shape.Dirs > 0:
		at := g.beaconAt(i, 0)
		ahead = g.estimate(&at, 0)
	case p.Distance == nil:
	case g.way == costs.Forward:
		ahead = int64(p.Distance(i, g.target))*p.Least - g.radius
	default:
		ahead = int64(p.Distance(g.target, i))*p.Least - g.radius
	}
	if g.Landmarks != nil {
		return max(ahead, g.Landmarks.Estimate(i), 0)
	}
	return max(ahead, 0)
}

// Norm returns the distance that the estimates on a grid are made of.
func (g *Guide) Norm() *topo.Norm { return &g.norm }

// A Bearing is a beacon, as seen from a line of 16 slots.
type Bearing struct {
	X, Y  int    // from the beacon to the first slot, in doubled coordinates
	Rest  int64  // from the beacon on
	Slots uint16 // those on its floor
}

// Along appends the beacons that matter to the 16 slots of a grid from (x, y) on, along a row or
// down a column. Without the landmarks, a slot's estimate is the least by way of those, and at most ceiling.
func (g *Guide) Along(bearings []Bearing, x, y int, column bool) (_ []Bearing, ceiling int64) {
	const length = 16
	s, down := g.prices.Shape, topo.Bit(column)
	var first beacon
	first.x, first.y = s.Doubled(x, y)
	for lo, hi := 0, length; lo < length; lo = hi { // for each floor that the line is on
		var row int
		if first.level, row = s.Level(y + lo*down); s.Floor != nil && column {
			hi = min(lo+s.Pitch-1-row, length)
		}
		if first.level == len(g.floors) {
			break
		}
		// An estimate changes by little over the line, so few of many beacons matter to it.
		beacons, bound := g.floors[first.level].beacons, int64(far)
		if len(beacons) > 1 || g.horizon < far {
			change := length * g.prices.Least * g.prices.Weights[0]
			bound = g.estimate(&first, change) + 2*change
			beacons = g.floors[first.level].beacons
		}
		for k := range beacons {
			if b := &beacons[k]; bound >= far || g.via(&first, b) <= bound {
				bearings = append(bearings, Bearing{first.x - b.x, first.y - b.y, b.rest, uint16(1<<hi - 1<<lo)})
			}
		}
	}
	if g.full {
		return bearings, g.horizon
	}
	return bearings, far
}
