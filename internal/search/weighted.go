package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/atlas"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Searcher is the working memory of queries, one at a time. The zero value is ready.
type Searcher struct {
	mover
	table *Table

	// A cell's label and parent are kept in its slot, which is its index unless the
	// search is confined to a window. Labels count up from base, and those of earlier
	// searches lie below it: subtracting base makes them huge, so nothing is ever cleared.
	labels    []uint64
	parents   []int32 // a slot, or with a log a place in it; negative where the search began
	base, top uint64
	queue     queue

	slotDeltas *deltas
	slotClass  uint8 // the bits of a class that slotDeltas depends on
	shadow     int32 // from a slot to its twin, for arriving by a step that halts; 0 if none can
	window     *window

	// Forward, a label is the cost of the cell's route plus lift, less toll for each
	// unit of its entry cost. That is the cost before the last step, whatever the cell,
	// so one comparison for each neighbour finds those that the next step improves.
	way                  way
	lift, toll, backToll int64

	ruled   bool
	reprice repricer
	guide   guide
	goal    int32 // or none
	watch   watcher
	logging bool
	log     []Stop
	budget  int64 // no route may cost more
	last    int64 // no key past this is expanded
	work    int64 // expansions left
	cut     bool  // the budget has refused a step

	path  pathScratch
	atlas atlas.Search
	// Adapter is kept between queries for the caller's Surcharge.
	Adapter Surcharge
}

const none = -1

// A repricer replaces the cost of legal steps, or closes them.
type repricer interface {
	reprice(s step) (cost int64, ok bool)
}

// A watcher hears of each cell once its cost is final.
type watcher interface {
	settled(s *Searcher, slot, cell int32, cost int64)
}

// A Stop is a logged cell, with its cost and the place of its parent in the log.
type Stop struct {
	Cost   int64
	Cell   int32
	Parent int32 // negative where a search began
	Halted bool
}

// Use readies s for queries on t. They follow the rules that it returns, which start out empty.
func (s *Searcher) Use(t *Table) *Rules {
	s.table, s.prices = t, &t.prices
	s.Rules = Rules{MaxCost: Unlimited, MaxWork: Unlimited}
	return &s.Rules
}

// begin starts a search in which no cell has been reached. If it can go no more
// than radius steps from one cell, it returns that cell's slot in a window.
func (s *Searcher) begin(w way, center int, radius int64) (slot int32) {
	slots, slot := s.frame(center, radius)
	s.ruled, s.shadow = s.bindSteps(), 0
	if s.Halt != nil || s.Extra != nil {
		s.shadow, slots = int32(slots), 2*slots
	}
	s.fresh(slots)
	s.way, s.lift, s.toll, s.backToll = w, 0, 0, 0
	switch {
	case s.Step != nil:
	case w == forward:
		s.lift, s.toll = s.table.most*s.Straight, s.Straight
	default:
		s.backToll = s.Straight
	}
	s.reprice, s.guide.kind, s.goal, s.watch, s.log = nil, unguided, none, nil, s.log[:0]
	s.logging = s.slotClass == parityBits // a slot of a window does not tell its cell
	s.budget, s.last, s.work, s.cut = s.MaxCost, Unlimited, s.MaxWork, false
	s.queue.reset(s.table.ring(), 0)
	return slot
}

// fresh makes the given number of slots unreached.
func (s *Searcher) fresh(slots int) {
	if len(s.labels) < slots {
		s.labels, s.parents = make([]uint64, slots), make([]int32, slots)
	}
	if s.top >= 1<<62 {
		clear(s.labels)
		s.top = 0
	}
	s.top++
	s.base = s.top
}

// ring returns how many buckets cover the rise in key over one step, or few if
// that is so many that a heap is better.
func (t *Table) ring() int {
	rise := (t.most + t.least) * t.Diagonal
	if rise < 64 || rise >= min(1<<15, 4*int64(len(t.cells))) {
		return 64
	}
	return 1 << bits.Len64(uint64(rise))
}

// repriceWith makes the search count something other than cost.
func (s *Searcher) repriceWith(r repricer) {
	s.ruled, s.reprice, s.lift, s.toll, s.backToll = true, r, 0, 0, 0
}

// costAt returns the cost of a cell's best route so far.
func (s *Searcher) costAt(slot int32, cell int) (int64, bool) {
	label := int64(s.labels[slot] - s.base)
	return label - s.lift + int64(s.entry[cell])*s.toll, label >= 0
}

// seed starts the search at a cell, at a cost, whatever was known of it.
func (s *Searcher) seed(slot, cell int32, cost int64, parent int32) {
	s.labels[slot] = 0
	s.relax(slot, cell, cost, parent)
}

// run expands cells in order of cost plus estimate. It returns the goal's slot, or
// none when nothing is left within the limits.
func (s *Searcher) run() int32 {
	for {
		if s.work == 0 {
			return none
		}
		it := s.queue.pop()
		if it == nil {
			if s.queue.advance(s.last) {
				continue
			}
			return none
		}
		slot, i := it.slot, it.cell
		if s.labels[slot] != it.label {
			continue
		}
		entry := int64(s.entry[i])
		cost := int64(it.label-s.base) - s.lift + entry*s.toll
		s.work--
		if i == s.goal {
			return slot
		}
		halted := s.shadow != 0 && slot >= s.shadow
		parent := slot
		if s.logging {
			parent, s.log = int32(len(s.log)), append(s.log, Stop{cost, i, s.parents[slot], halted})
		}
		if s.watch != nil {
			s.watch.settled(s, slot, i, cost)
		}
		if halted {
			continue
		}

		// Find the neighbours that may improve, without a branch on any of them.
		c, labels, base := s.cells[i], s.labels, s.base
		near := &s.slotDeltas[c.class&s.slotClass%classes]
		bar := uint64(cost + s.lift + entry*s.backToll)
		worse := func(d int) uint8 { return uint8(topo.Bit(labels[slot+near[d]]-base > bar)) << d }
		open := c.open[s.way&1]
		better := worse(0) | worse(1) | worse(2) | worse(3)
		if s.Shape.Dirs > 4 {
			better |= worse(4) | worse(5)
			if s.Shape.Dirs > 6 {
				better |= worse(6) | worse(7)
			}
		}
		for better &= open; better != 0; better &= better - 1 {
			d := bits.TrailingZeros8(better)
			if s.ruled || s.step != nil {
				s.try(s.gridStep(int(i), d, s.way), slot, slot+near[d&7], cost, parent)
				continue
			}
			j, price := i+s.deltas[c.class%classes][d&7], entry
			if s.way == forward {
				price = int64(s.entry[j])
			}
			s.relax(slot+near[d&7], j, cost+price*s.weights[d&7], parent)
		}
		if c.linked {
			links := &s.links[s.way&1]
			for k := links.Start[i]; k < links.Start[i+1]; k++ {
				if st, ok := s.linkStep(int(i), k, s.way); ok {
					s.try(st, slot, links.To[k], cost, parent)
				}
			}
		}
	}
}

// tired reports whether the work ran out while there was more to do.
func (s *Searcher) tired() bool { return s.work == 0 && s.queue.waiting() }

// try relaxes a step from one slot to the next, if the rules allow it.
func (s *Searcher) try(st step, slot, next int32, cost int64, parent int32) {
	if s.ruled {
		var v verdict
		switch st.cost, v = s.judge(st); {
		case v == forbidden:
			return
		case v == halting && s.way == forward:
			next += s.shadow
		case v == halting && s.parents[slot] >= 0:
			return // it would end the move short of where the search began
		}
		if s.reprice != nil {
			var ok bool
			if st.cost, ok = s.reprice.reprice(st); !ok {
				return
			}
		}
	}
	cell := st.to
	if s.way == backward {
		cell = st.from
	}
	s.relax(next, int32(cell), cost+st.cost, parent)
}

// relax records a route to a cell if it is the best so far.
func (s *Searcher) relax(slot, cell int32, cost int64, parent int32) {
	label := uint64(cost + s.lift - int64(s.entry[cell])*s.toll)
	if label >= s.labels[slot]-s.base {
		return
	}
	if cost > s.budget {
		s.cut = true
		return
	}
	label += s.base
	s.labels[slot], s.parents[slot], s.top = label, parent, max(s.top, label)
	if s.guide.kind != unguided {
		cost += s.estimate(int(cell))
	}
	s.queue.push(cost, label, slot, cell)
}

// A window is a square of slots around the start of a search that cannot leave it.
type window struct {
	shape  *topo.Shape
	side   int
	deltas deltas
}

// frame chooses how cells map to slots, and returns their number and the slot of center.
func (s *Searcher) frame(center int, radius int64) (slots int, slot int32) {
	shape := s.Shape
	s.slotDeltas, s.slotClass = &s.deltas, classes-1
	if radius >= 1<<11 || s.links[forward].Start != nil {
		return len(s.cells), int32(center)
	}
	side := max(32, 1<<bits.Len(uint(2*radius+3)))
	if side*side >= len(s.cells) || shape.WrapX && side > shape.W || shape.WrapY && side > shape.H {
		return len(s.cells), int32(center)
	}
	if s.window == nil {
		s.window = new(window)
	}
	if w := s.window; w.shape != shape || w.side != side {
		w.shape, w.side = shape, side
		for parity := range parityBits + 1 {
			for d := range w.deltas[parity] {
				v := shape.Vector(parity, d)
				w.deltas[parity][d] = int32(v.Y*side + v.X)
			}
		}
	}
	s.slotDeltas, s.slotClass = &s.window.deltas, parityBits
	return side * side, int32(side*side/2 + side/2)
}
