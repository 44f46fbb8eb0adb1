package field

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/search/astar"
	"github.com/boardwalk/boardwalk/internal/search/bitbfs"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
)

// A Query describes a search for distances.
type Query struct {
	Mover *rules.Mover
	Goals Goals
	Limit int64 // labels past this are not wanted

	Tiles *tiles.Table  // nil rules the tile kernel out
	Bits  *bitbfs.Table // nil rules the wave out
	Guide *guide.Guide  // or nil
	Marks *tiles.Marks  // or nil
	// Target, if not nil, is the only slot whose label is wanted, with those on its cheapest routes.
	Target *image.Point
	// Optimistic lets the tile kernel run with some costs too dear for it. Then its
	// labels are only lower bounds, and are right along a route that Trail can follow.
	Optimistic bool
	// LabelsOnly says that Next will not be asked.
	LabelsOnly bool

	whole bool // Build asks, and will count steps
}

// SuitsTiles reports whether the tile kernel can find the labels.
func (q *Query) SuitsTiles() bool {
	return q.Tiles != nil && q.Tiles.Built() && q.Mover.Needs().In(tiles.Supports) && (q.Mover.Most <= tiles.MaxCost || q.Optimistic)
}

// kernel returns the quickest that supports the query. With vectors, tiles beat the wave.
func (q *Query) kernel() Kernel {
	m := q.Mover
	switch {
	case q.Bits != nil && q.Goals.Way == costs.Backward && q.Goals.Values == nil && q.Bits.SuitsWave(m) && !tiles.Vectors():
		return Wave
	case q.SuitsTiles() && (m.Least > 0 || q.LabelsOnly || q.whole):
		return Tiles
	}
	return General
}

// A Solver is the working memory of searches, one at a time. The zero value is ready.
type Solver struct {
	d       *Distances
	tiles   tiles.Search
	general astar.Search
	steps   []costs.Step
	cleared []int32
	todo    []int32
	shadow  []Place
	changed []int32
	around  []int32
}

// Size returns about how many bytes the solver keeps.
func (s *Solver) Size() int { return s.tiles.Size() + s.general.Size() }

// Start begins a search into d, with no goal seeded yet. It must not be for a wave.
func (s *Solver) Start(d *Distances, q *Query) {
	d.adopt(q)
	if d.Kernel == Tiles {
		d.tiled.Reset(q.Tiles)
	} else {
		d.general.Reset(q.Mover, d.Way)
		d.steps.Reset()
	}
	s.resume(d, q)
}

func (d *Distances) adopt(q *Query) {
	m := q.Mover
	d.Mover, d.Goals, d.Kernel, d.final = m, q.Goals, q.kernel(), q.Limit
	d.judged, d.counted = m.Needs().BindSteps(), m.Least == 0 && !q.LabelsOnly
}

// resume begins a search on top of the labels that d has.
func (s *Solver) resume(d *Distances, q *Query) {
	if s.d = d; d.Kernel == Tiles {
		s.tiles.Start(d.Mover, tiles.Query{Table: q.Tiles, Way: d.Way, Labels: &d.tiled, Guide: q.Guide, Marks: q.Marks, Target: q.Target})
	} else {
		s.general.Start(d.Mover, astar.Query{Way: d.Way, Labels: &d.general, Guide: q.Guide, Budget: q.Limit})
	}
}

func (s *Solver) offer(at queue.Stop) {
	if s.d.Kernel == Tiles {
		s.tiles.Offer(int(at.Cell), at.Cost)
	} else {
		s.general.Offer(at)
	}
}

// Seed starts the search at cell i, if it is a goal that counts.
func (s *Solver) Seed(i int) { s.seeds(i, s.offer) }

// seeds calls visit on each stop that cell i starts a search with.
func (s *Solver) seeds(i int, visit func(queue.Stop)) {
	d, m := s.d, s.d.Mover
	value, ok := d.Value(i)
	if !ok {
		return
	}
	visit(queue.Stop{Cost: value, Cell: int32(i)})
	if m.Open(i) && m.Extra == nil && !m.Halts(m.Shape.XY(i)) {
		return
	}
	// The kernels leave these steps to their caller, since they may only be taken at a goal.
	s.steps = m.Steps(s.steps[:0], i, d.Way, costs.AllDirs)
	for _, st := range s.steps {
		if cost, v := m.Judge(st); v != rules.Refused {
			visit(queue.Stop{Cost: value + cost, Cell: int32(st.Other(i)), Steps: 1, Halted: v == rules.Halting && d.Way == costs.Forward})
		}
	}
}

// count ends a search by tiles on free ground. The general one counts steps as it goes.
func (s *Solver) count() {
	d, table, overflow := s.d, s.tiles.Table, s.tiles.Overflow
	d.counts.Reset(table)
	s.tiles.Start(d.Mover, tiles.Query{Table: table, Way: d.Way, Labels: &d.counts, Costs: &d.tiled})
	for x, y := range d.Cells.All() {
		s.seeds(d.Mover.Shape.Index(x, y), func(at queue.Stop) {
			if cost, ok := d.Label(int(at.Cell)); ok && cost == at.Cost {
				s.tiles.Offer(int(at.Cell), int64(at.Steps))
			}
		})
	}
	for s.Least() != queue.Never {
		s.Next()
	}
	s.tiles.Overflow = overflow
}

// Least returns no more than the cost plus estimate of any label that is yet to be found, or queue.Never.
func (s *Solver) Least() int64 {
	if s.d.Kernel == Tiles {
		return s.tiles.Least()
	}
	return s.general.Least()
}

// Next does the next piece of work: a tile, or a cell. There must be some. It reports whether it settled a cell.
func (s *Solver) Next() bool {
	if s.d.Kernel == Tiles {
		s.tiles.Next()
		return false
	}
	at := s.general.Next(s.general.Least())
	if at != nil && s.d.counted && !at.Halted {
		*s.d.steps.Edit(int(at.Cell)) = at.Steps
	}
	return at != nil
}

// Overflow reports whether the search has lost labels of at most limit, since they were too large for its kernel.
func (s *Solver) Overflow(limit int64) bool {
	return s.d.Kernel == Tiles && s.tiles.Overflow && limit >= tiles.Unreached
}

// Trail is that of the distances of a backward search that has just run, with goals that have
// no values. Among equal routes it may choose another.
func (s *Solver) Trail(trail []int32, at Place) (_ []int32, ok bool) {
	d := s.d
	for more := true; more; {
		if d.Kernel == Tiles && d.Mover.Open(at.Cell) {
			from := len(trail)
			if trail, at.Cell = s.tiles.Walk(trail, at.Cell); len(trail) > from {
				at.Cost, _ = d.Label(at.Cell)
			}
		}
		trail, ok = append(trail, int32(at.Cell)), d.ends(at)
		at, more = d.Next(at)
	}
	return trail, ok
}

// Touched calls visit on each tile whose labels the last search with the tile kernel may have changed.
func (s *Solver) Touched(visit func(tile int)) { s.tiles.Touched(visit) }

// Build finds the distances of every cell. It reports whether the limit, or the mover's on work, left any out.
func (s *Solver) Build(d *Distances, q Query) (cut bool) {
	m := q.Mover
	if q.whole = true; q.kernel() == Wave {
		d.adopt(&q)
		d.wave.Start(q.Bits, m)
		for x, y := range q.Goals.Cells.All() {
			if m.MayEnd(m.Shape.Index(x, y)) {
				d.wave.Seed(x, y)
			}
		}
		d.wave.Run(q.Bits, m)
		return false
	}
	if s.Start(d, &q); d.Kernel == Tiles && !m.Needs().Limited() && len(m.Within) == 0 {
		d.tiled.Reserve()
	}
	for x, y := range q.Goals.Cells.All() {
		s.Seed(m.Shape.Index(x, y))
	}
	last := int64(0) // the cost of the cell settled last
	for work, key := m.MaxWork, s.Least(); key <= d.final && !cut; key = s.Least() {
		if !s.Next() {
			continue
		}
		if cut = work == 0; cut {
			d.final = last
		}
		work, last = work-1, key
	}
	switch {
	case s.Overflow(q.Limit):
		q.Tiles = nil
		return s.Build(d, q)
	case d.Kernel == General:
		return cut || s.general.Cut()
	}
	if d.counted {
		s.count()
	}
	return q.Limit != costs.Unlimited && (s.tiles.Overflow || d.tiled.Any(q.Limit+1))
}
