package collide

import (
	"image"
	"math"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/wall/internal/planar"
)

// Round returns the whole point that is nearest to p, or if a wall is in the way the
// nearest in p's cell. Failing that, it returns p.
func (w Space) Round(p geom.Point) geom.Point {
	cell, ok := w.Locate(p)
	if !ok {
		return p
	}
	var r planar.Ray
	r.Aim(p, rounded(p))
	result := Result{Cell: cell}
	if w.sweepPoint(&result, &r); !result.Blocked && result.Point == rounded(result.Point) {
		return result.Point
	}
	// Only the sharp corner of a slanted cell needs more than the first reach.
	for reach := 1; float64(reach) < 4*w.Outer+2; reach *= 2 {
		if whole, ok := w.nearestWhole(p, cell, reach); ok {
			return whole
		}
	}
	return p
}

func rounded(p geom.Point) geom.Point { return geom.Point{X: math.Round(p.X), Y: math.Round(p.Y)} }

// nearestWhole returns the whole point of a cell that is nearest to p, if one is within reach.
func (w Space) nearestWhole(p geom.Point, cell image.Point, reach int) (nearest geom.Point, found bool) {
	least := float64(reach)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			whole := rounded(p).Add(geom.Point{X: float64(x), Y: float64(y)})
			if distance := whole.Sub(p).Len(); distance < least {
				if picked, ok := w.Locate(whole); ok && picked == cell {
					nearest, least, found = whole, distance, true
				}
			}
		}
	}
	return nearest, found
}
