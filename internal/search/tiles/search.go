package tiles

import (
	"image"
	"slices"
	"unsafe"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A Query describes a search. It takes no step out of a closed cell, or on from one that
// halts. A backward search takes none into one that halts. The caller offers those.
type Query struct {
	Table  *Table
	Way    costs.Way
	Labels *Labels      // where the costs go, on top of those that it holds
	Guide  *guide.Guide // or nil
	Marks  *Marks       // or nil
	// Target, if not nil, is the only slot whose label is wanted, with those on its cheapest routes.
	Target *image.Point
	// Costs, if not nil, are the labels of an earlier search. This one counts the steps of its cheapest routes.
	Costs *Labels
}

// A Search is the working memory of queries, one at a time. The zero value is ready.
type Search struct {
	Query
	// Overflow says that some total was too large for a lane. The labels that there are, are right all the same.
	Overflow bool

	mover     *rules.Mover
	ruled     bool
	kernel    kernel
	counter   kernel  // the same, but every move weighs 1
	relaxer   *kernel // one of those
	estimator estimator
	bearings  []guide.Bearing
	queue     queue.Heap[int32]
	place     []int32 // by tile: 1 + its place in states, or 0
	states    []state
	before    []plane // by place in states: the labels as they were, if it remembers
	remembers bool
	folded    []plane // words with the rules in them
	limit     int64   // the target's label
	dearest   uint32  // of the steps
	portals   []portal
	steps     []costs.Step
}

// A state is what a search knows of a tile that it has reached.
type state struct {
	labels       *plane     // nil until they are written
	words        planes     // with the rules in them; nil until they are read
	dirty        quad.Layer // the slots whose labels have not been offered to their neighbours
	key          int64      // while it is queued: the least cost plus estimate of a dirty cell, and then the least estimate
	tile, tx, ty int32
	portal       int32   // 1 + the place of the first portal that it takes, or 0, or unlisted
	heading      heading // of the crossing that gave it its key
}

// Start begins a search with no seeds.
func (s *Search) Start(m *rules.Mover, q Query) {
	for k := range s.states {
		s.place[s.states[k].tile] = 0
	}
	n := q.Table.count()
	s.Query, s.mover, s.ruled, s.Overflow = q, m, m.Needs().BindSteps(), false
	s.place, s.states, s.folded, s.portals = slices.Grow(s.place[:0], n)[:n], s.states[:0], s.folded[:0], s.portals[:0]
	s.before, s.remembers = s.before[:0], false
	s.limit, s.dearest = costs.Unlimited, uint32(min(m.Most, MaxCost)*m.Diagonal)
	s.queue.Reset()
	s.kernel.aim(q.Table, m.Layout, q.Way, &m.Weights)
	if s.relaxer = &s.kernel; q.Costs != nil {
		s.counter.aim(q.Table, m.Layout, q.Way, &[8]int64{1, 1, 1, 1, 1, 1, 1, 1})
		s.relaxer, s.dearest = &s.counter, 1
	}
	if q.Guide != nil && q.Guide.Aimed() {
		s.aimGauge()
	} else {
		s.Guide = nil
	}
}

// state returns the state of a tile, which is good until the next call.
func (s *Search) state(tx, ty int) *state {
	tile := ty*s.Table.cols.tiles + tx
	if s.place[tile] == 0 {
		s.states = append(s.states, state{key: queue.Never, tile: int32(tile), tx: int32(tx), ty: int32(ty), portal: unlisted})
		if s.place[tile] = int32(len(s.states)); s.remembers {
			s.before = append(s.before, *s.Labels.read(tile))
		}
	}
	return &s.states[s.place[tile]-1]
}

// read returns a tile's labels.
func (s *Search) read(tile int) *plane {
	if k := s.place[tile]; k != 0 && s.states[k-1].labels != nil {
		return s.states[k-1].labels
	}
	return s.Labels.read(tile)
}

// edit returns a tile's labels, to write.
func (s *Search) edit(st *state) *plane {
	if st.labels == nil {
		st.labels = s.Labels.edit(int(st.tile))
	}
	return st.labels
}

// Touched calls visit on each tile whose labels the search may have changed.
func (s *Search) Touched(visit func(tile int)) {
	for k := range s.states {
		visit(int(s.states[k].tile))
	}
}

// Size returns about how many bytes the search keeps.
func (s *Search) Size() int {
	return int(unsafe.Sizeof(state{}))*cap(s.states) + 4*area*(cap(s.folded)+cap(s.before))
}

func (s *Search) enqueue(st *state, key int64) {
	if key < st.key {
		if st.key == queue.Never && st.words[0] == nil {
			prefetch(s.Table.words.At(int(st.tile) * s.Table.planes * area))
		}
		st.key = key
		s.queue.Push(key, s.place[st.tile]-1)
	}
}

// Offer gives cell i a cost, unless it has one as low.
func (s *Search) Offer(i int, cost int64) {
	if cost >= Unreached {
		s.Overflow = true
		return
	}
	ahead := int64(0)
	if s.Guide != nil {
		ahead = min(s.Guide.Estimate(i), Unreached)
	}
	s.Labels.highest = max(s.Labels.highest, uint32(cost))
	s.copies(i, func(st *state, lx, ly int) {
		s.lower(st, lx, ly, uint32(cost), keyOf(uint32(cost+ahead), uint32(ahead)))
	})
}

// lower offers a cost to one slot of a tile.
func (s *Search) lower(st *state, lx, ly int, cost uint32, key int64) {
	if label := &s.edit(st)[ly*side+lx]; cost < *label {
		*label = cost
		st.dirty.Set(ly*side + lx)
		s.enqueue(st, key)
	}
}

// copies calls visit on each tile that holds cell i.
func (s *Search) copies(i int, visit func(st *state, lx, ly int)) {
	x, y := s.mover.Shape.XY(i)
	tx, lx := s.Table.cols.home(x)
	if ty, ly := s.Table.rows.home(y); lx != 0 && ly != 0 {
		visit(s.state(tx, ty), lx, ly)
		return
	}
	cols, across := s.Table.cols.copies(x)
	rows, down := s.Table.rows.copies(y)
	for _, row := range rows[:down] {
		for _, col := range cols[:across] {
			visit(s.state(col.tile, row.tile), col.lane, row.lane)
		}
	}
}

// Least returns no more than the cost plus estimate of any label that is yet to fall. It is queue.Never if none is.
func (s *Search) Least() int64 {
	if s.queue.Len() == 0 {
		return queue.Never
	}
	return s.queue.Least() >> estimateBits
}

// Next visits the tile with the least key. There must be one.
func (s *Search) Next() {
	key, k := s.queue.Pop()
	st := &s.states[k]
	if key != st.key {
		return
	}
	s.load(st)
	labels, tx, ty, portals := s.edit(st), int(st.tx), int(st.ty), st.portal
	s.relaxer.relax(labels, &st.dirty, st.heading)
	st.dirty, st.key = quad.Layer{}, queue.Never
	// No route inside a tile has more steps than it has slots.
	if uint64(s.Labels.highest)+(area+1)*uint64(s.dearest) >= Unreached {
		s.Overflow = s.Overflow || slices.ContainsFunc(labels[:], func(label uint32) bool { return label-(Unreached-s.dearest) < s.dearest })
	}
	if s.Target != nil && uint(s.Target.X-tx*pitch) < side && uint(s.Target.Y-ty*pitch) < side {
		if label := labels[(s.Target.Y-ty*pitch)*side+s.Target.X-tx*pitch]; label != Unreached {
			s.limit = int64(label)
		}
	}
	s.spill(labels, tx, ty)
	if portals != 0 {
		s.takePortals(k)
	}
}
