package traffic

import (
	"image"
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// The ground is a movement as a crowd reads it. Each tick is a move of one step, so a
// cell where no move may end is one to avoid, and neither halts nor limits bind.
type ground struct {
	rules.Mover       // its costs and sets are the game's, and change between ticks
	judged      bool  // the rules bear on steps
	diagonals   uint8 // the directions that another step can cross
	searcher    *search.Searcher

	held      plane.Plane // the cells of the units that hold their ground
	holders   int
	obstacles plane.Plane // those, but for the goals of a search

	// What the costs and rules were at the last look:
	seenCosts costs.Prices
	seenRules rules.Frozen
	stale     bool // something has changed that those do not show
	ticks     int

	steps   []costs.Step
	changes []int32
}

// An exit is a legal step out of a cell.
type exit struct {
	to       int32
	diagonal bool
	cost     int64
}

// unhalting is an Extra that ends no move.
type unhalting struct{ rules.Surcharge }

func (u unhalting) Price(from, to int) (int32, bool) {
	cost, _ := u.Surcharge.Price(from, to)
	return cost, false
}

// init takes over a searcher that has the movement's rules.
func (g *ground) init(s *search.Searcher) {
	g.searcher, g.Prices = s, s.Prices
	g.Reset()
	g.Within, g.Walls, g.Straightest = s.Within, s.Walls, s.Straightest
	g.Avoid = slices.Grow(slices.Concat(s.Avoid, s.NoStop), 1) // with room for the obstacles
	if s.Extra != nil {
		g.Extra = unhalting{s.Extra}
	}
	g.judged = g.Needs().BindSteps()
	for d, v := range g.Shape.Kind.Steps() {
		g.diagonals |= uint8(topo.Bit(!g.Shape.IsHex() && v.X != 0 && v.Y != 0)) << d
	}
	g.remember()
}

// exits returns the legal steps out of a cell, in buf's memory if they fit.
func (g *ground) exits(buf []exit, from int32) []exit {
	c := g.Cells.At(int(from))
	if buf = buf[:0]; g.judged || c.Linked {
		return g.judgedExits(buf, from)
	}
	deltas, weights, least, diagonals := g.Deltas(c), &g.Weights, g.Least, g.diagonals
	open, n := c.Open[costs.Forward], 0
	buf = slices.Grow(buf, usualExits)[:usualExits]
	for ; open != 0; open, n = open&(open-1), n+1 {
		d := bits.TrailingZeros8(open) & 7
		buf[n&7] = exit{from + deltas[d], diagonals>>d&1 != 0, least * weights[d]}
	}
	if buf = buf[:n]; least != g.Most {
		open = c.Open[costs.Forward]
		for i := range buf {
			buf[i].cost, open = g.Ticks(int(buf[i].to), bits.TrailingZeros8(open)), open&(open-1)
		}
	}
	return buf
}

func (g *ground) judgedExits(buf []exit, from int32) []exit {
	g.steps = g.Steps(g.steps[:0], int(from), costs.Forward, 0xff)
	for _, s := range g.steps {
		if cost, v := g.Judge(s); v != rules.Refused && s.To != s.From {
			buf = append(buf, exit{int32(s.To), s.Dir != costs.ViaLink && g.diagonals>>s.Dir&1 != 0, cost})
		}
	}
	return buf
}

// stepCost returns the cost of the cheapest legal step between two cells, of which there is one.
func (g *ground) stepCost(from, to int32) int64 {
	step, _ := g.Between(int(from), int(to))
	return step.Cost
}

// hold adds a cell to those that searches go round, or takes it out.
func (g *ground) hold(cell int32, holds bool) {
	if x, y := g.Shape.XY(int(cell)); holds {
		g.held.Insert(x, y, g.Shape.Window())
		g.holders++
	} else {
		g.held.Remove(x, y)
		g.holders--
	}
	g.stale = true
}

// aim readies the searcher to go round the held cells. The caller takes its goals out of the
// obstacles: a unit that holds a goal is one to settle beside, and does not put it out of reach.
func (g *ground) aim() *search.Searcher {
	s := g.searcher
	if s.Rules = g.Rules; g.holders > 0 {
		g.obstacles.Copy(&g.held)
		s.Avoid = append(s.Avoid, &g.obstacles)
	}
	return s
}

// route returns the cells of a cheapest path, or none. The next search overwrites them.
func (g *ground) route(from, to int32) []int32 {
	s, goal := g.aim(), image.Pt(g.Shape.XY(int(to)))
	g.obstacles.Remove(goal.X, goal.Y)
	if status, _ := s.Path(int(from), goal); status != search.Reached {
		return nil
	}
	return s.Trail()
}

// extraLifetime is how many ticks routes are trusted for under an Extra, whose changes cannot be seen.
const extraLifetime = 16

// age counts a tick.
func (g *ground) age() {
	g.ticks = (g.ticks + 1) % extraLifetime
	g.stale = g.stale || g.ticks == 0 && g.Extra != nil
}

// changed reports whether routes may differ from what they were at the last call.
func (g *ground) changed() bool {
	if g.changes = g.seenCosts.Differences(g.changes[:0], g.Prices); g.judged {
		g.seenRules.Differences(&g.Rules, func(topo.Edge, bool) { g.stale = true })
	}
	if !g.stale && len(g.changes) == 0 {
		return false
	}
	g.remember()
	return true
}

func (g *ground) remember() {
	g.seenCosts.Share(g.Prices)
	g.seenRules.Copy(&g.Rules)
	g.stale = false
}
