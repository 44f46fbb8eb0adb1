// Package nearest finds the cells to fall back on when a goal cannot be reached: those at
// the least board distance from it, and of those the nearest in a straight line. Beside the
// goal all are equally near, so that a mover does not walk round it.
package nearest

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
)

// A Goal is a set of cells, or else one point, which may lie off a grid.
type Goal struct {
	Cells *plane.Plane
	Point image.Point
}

// Is reports whether the slot (x, y) is the goal, or one of them.
func (g Goal) Is(x, y int) bool {
	if g.Cells != nil {
		return g.Cells.Has(x, y)
	}
	return g.Point == image.Pt(x, y)
}

// A Finder is the working memory of queries, one at a time. The zero value is ready.
// Its answers are in the board's order, and are good until the next query.
type Finder struct {
	layout *costs.Layout
	goals  []image.Point // those that can be the nearest to another cell
	best   []int32
	rank   rank // of the best

	seen        plane.Plane
	ring, inner []int32
	landings    []landing
	flights     []flight
	nearby      []image.Point
}

// With more goals than this, to go out from them is quicker than to measure to each.
const fewGoals = 8

// Among returns the nearest of the cells that accept takes, all of which are in log.
func (f *Finder) Among(l *costs.Layout, g Goal, log queue.Log, accept func(i int) bool) []int32 {
	f.start(l, g)
	for _, at := range log { // a mover may have come to a goal, and be unable to face as it must
		if g.Is(l.Shape.XY(int(at.Cell))) && accept(int(at.Cell)) {
			f.keep(int(at.Cell), rank{})
		}
	}
	switch {
	case len(f.best) > 0:
	case l.Distance != nil || f.flat() && len(f.goals) <= fewGoals:
		for _, at := range log {
			if r := f.measure(int(at.Cell), f.goals); !f.rank.less(r) && accept(int(at.Cell)) {
				f.keep(int(at.Cell), r)
			}
		}
	case len(f.goals) <= fewGoals && f.fewStairs():
		f.listLandings()
		for _, at := range log {
			f.offerByStairs(int(at.Cell), g, accept)
		}
	default:
		f.spread(g, math.MaxInt, accept)
	}
	if len(f.best) == 0 { // no way leads to the goal at all, so every cell is as far
		for _, at := range log {
			if accept(int(at.Cell)) {
				f.best = append(f.best, at.Cell)
			}
		}
	}
	return f.sorted()
}

// Around returns the nearest of all the cells that accept takes. It may give up and
// return none: past a radius from a lone goal, and always on a game's own lattice.
func (f *Finder) Around(l *costs.Layout, g Goal, radius int, accept func(i int) bool) []int32 {
	switch f.start(l, g); {
	case f.flat() && g.Cells == nil:
		f.lookRound(radius, accept)
	case l.Distance == nil && g.Cells == nil:
		f.spread(g, radius, accept)
	case l.Distance == nil:
		f.spread(g, math.MaxInt, accept)
	}
	return f.sorted()
}

func (f *Finder) start(l *costs.Layout, g Goal) {
	f.layout, f.best, f.rank = l, f.best[:0], unranked
	if f.goals = append(f.goals[:0], g.Point); g.Cells != nil {
		f.outline(g.Cells)
	} else if s := l.Shape; s.Floor != nil { // a goal off a floor stands for its nearest slot
		floor := s.FloorRect(g.Point.Y)
		f.goals[0] = image.Pt(min(max(g.Point.X, 0), s.W-1), min(max(g.Point.Y, floor.Min.Y), floor.Max.Y-1))
	}
}

func (f *Finder) sorted() []int32 {
	slices.Sort(f.best)
	return slices.Compact(f.best)
}

// flat reports whether the board is a grid of one floor, where a formula gives distances.
func (f *Finder) flat() bool { return f.layout.Shape.Dirs > 0 && f.layout.Shape.Floor == nil }

// outline lists the goals. On a flat board it leaves out those with goals all round them.
func (f *Finder) outline(cells *plane.Plane) {
	f.goals = f.goals[:0]
	for y := cells.Window.Min.Y; y < cells.Window.Max.Y; y++ {
		for wx := cells.Window.Min.X; wx < cells.Window.Max.X; wx++ {
			word := cells.Word(wx, y)
			if inside := word; f.flat() {
				for row := y - 1; row <= y+1 && inside != 0; row++ {
					inside &= cells.Bits(wx<<6-1, row) & cells.Word(wx, row) & cells.Bits(wx<<6+1, row)
				}
				word &^= inside
			}
			for ; word != 0; word &= word - 1 {
				f.goals = append(f.goals, image.Pt(wx<<6+bits.TrailingZeros64(word), y))
			}
		}
	}
}

// keep adds cell i to the best, unless it is farther than they are.
func (f *Finder) keep(i int, r rank) {
	if r.less(f.rank) {
		f.rank, f.best = r, f.best[:0]
	}
	if r == f.rank {
		f.best = append(f.best, int32(i))
	}
}
