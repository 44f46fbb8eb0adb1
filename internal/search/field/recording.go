package field

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/sparse"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A recording stands in for a live surcharge. While a field is built it asks once about
// each step that it is asked about, and afterwards it repeats what it was told.
type recording struct {
	prices *costs.Prices
	live   rules.Surcharge      // nil once the field is built
	asked  sparse.Array[uint8]  // by cell: a bit for each direction out
	grid   sparse.Array[answer] // by cell, then direction; only where there was something to say
	links  map[[2]int32]answer

	steps   []costs.Step
	unbound rules.Mover
}

// An answer is twice a cost, plus 1 if the step halts.
type answer int32

func (r *recording) start(p *costs.Prices, live rules.Surcharge) rules.Surcharge {
	r.prices, r.live = p, live
	r.asked.Reset()
	r.grid.Reset()
	if clear(r.links); r.links == nil {
		r.links = map[[2]int32]answer{}
	}
	return r
}

func (r *recording) ask(from, to int) answer {
	if r.live == nil {
		return 0
	}
	cost, halts := r.live.Price(from, to)
	return answer(cost)<<1 | answer(topo.Bit(halts))
}

// Price implements rules.Surcharge.
func (r *recording) Price(from, to int) (cost int32, halts bool) {
	var a answer
	c := r.prices.Cells.At(from)
	switch d := slices.Index(r.prices.Deltas(c)[:], int32(to-from)); {
	case d < 0 || to == from:
		link, known := [2]int32{int32(from), int32(to)}, false
		if a, known = r.links[link]; !known && r.live != nil {
			a = r.ask(from, to)
			r.links[link] = a
		}
	case r.live == nil || r.asked.Get(from)>>d&1 != 0:
		a = r.grid.Get(from<<3 | d)
	default:
		*r.asked.Edit(from) |= 1 << d
		if a = r.ask(from, to); a != 0 {
			*r.grid.Edit(from<<3 | d) = a
		}
	}
	return int32(a >> 1), a&1 != 0
}

// finish asks about the other steps into and out of the cells that have labels, and then asks no more.
func (r *recording) finish(d *Distances, scratch *astar.Search) {
	if m := d.Mover; m.Extra != nil {
		d.Each(func(i int, _ int64) { r.judgeAround(m, i) })
		if d.Way == costs.Backward && m.MayOverlap() {
			r.recordOverlaps(d, scratch)
		}
	}
	r.live = nil
}

func (r *recording) judgeAround(m *rules.Mover, i int) {
	r.steps = m.Steps(r.steps[:0], i, costs.Forward, costs.AllDirs)
	r.steps = m.FirstSteps(m.Steps(r.steps, i, costs.Backward, costs.AllDirs), i)
	for _, s := range r.steps {
		if !m.Open(s.From) && s.From != i { // a mover that starts there may flee the other way
			r.steps = m.Steps(r.steps, s.From, costs.Forward, costs.AllDirs)
		}
	}
	for _, s := range r.steps {
		if s.Dir == costs.ViaLink || r.asked.Get(s.From)>>s.Dir&1 == 0 { // one that was asked about has had its corner judged
			m.Judge(s)
		}
	}
}

// recordOverlaps asks about the steps that Field.leave may take, which the rules' sets
// close to others: those round the cells that would be in reach without the sets.
func (r *recording) recordOverlaps(d *Distances, s *astar.Search) {
	r.unbound = d.Mover.WithoutSets()
	s.Start(&r.unbound, astar.Query{Way: costs.Backward, Budget: d.final})
	for x, y := range d.Cells.All() {
		s.Seed(queue.Stop{Cell: int32(d.Mover.Shape.Index(x, y)), Parent: costs.None})
	}
	for at := s.Next(costs.Unlimited); at != nil; at = s.Next(costs.Unlimited) {
		r.judgeAround(&r.unbound, int(at.Cell))
	}
}
