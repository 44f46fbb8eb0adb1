package jps

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/guide"
)

// Portals and stairs. Every jump stops on a cell that has one, and the search starts
// afresh, in all directions, where it comes out.
type links struct {
	// Guide must be aimed at the goal, if there are any.
	Guide *guide.Guide
	// TookLinks says whether the last route has any.
	TookLinks bool

	linked bool // there are some
	prices *costs.Prices
	steps  []costs.Step
}

// byLink marks the place of a leg as one that a portal or stair follows. It is its own inverse.
func byLink(place int32) int32 { return costs.None - 1 - place }

func (j *Search) linkedAt(i int) bool { return j.linked && j.cells.At(i).Linked }

// takeLinks queues the far ends of the portals and stairs of cell i. It rounds their costs down to the search's units.
func (j *Search) takeLinks(i int, label int64) {
	origin, h := j.origin, &j.headings[0]
	j.origin, j.steps = byLink(origin), j.prices.Steps(j.steps[:0], i, costs.Forward, 0)
	for _, st := range j.steps {
		avoided := j.detour && slices.ContainsFunc(j.avoid, func(set *plane.Plane) bool { return set.Has(j.Shape.XY(st.To)) })
		if total := label + st.Cost/j.prices.Least; total > j.base+maxCost {
			j.work = -1 // gives up
		} else if !avoided && j.improve(st.To, total) && !j.arrive(st.To, h, total) {
			j.push(st.To, j.Point(st.To).Sub(j.to), h, total, 1<<j.Shape.Dirs-1)
		}
	}
	j.origin = origin
}

// guided is estimate where there are portals or stairs.
func (j *Search) guided(i int) int64 { return j.Guide.Estimate(i) / j.prices.Least }
