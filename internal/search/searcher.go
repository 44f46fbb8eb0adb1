package search

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/atlas"
)

// A Searcher is the working memory of queries, one at a time. The zero value is ready.
type Searcher struct {
	mover
	table *Table
	owned bool // the prices are a Field's copy, not those of table

	// A cell's label and parent are kept in its slot, which is its index unless the
	// search is confined to a window. Labels count up from base, and those of earlier
	// searches lie below it: subtracting base makes them huge, so nothing is ever cleared.
	labels    []uint64
	parents   []int32 // a slot, or with a log a place in it; negative where the search began
	base, top uint64
	queue     queue

	slotDeltas *deltas
	slotClass  uint8 // the bits of a class that slotDeltas depends on
	shadow     int32 // from a slot to its twin, for arriving by a step that Extra says halts
	windowed   bool
	window     *window

	// With entry costs, a label leaves out the toll of the cell itself: forward, that
	// is the cost before the last step (plus lift, to keep it above zero). So every
	// straight step from a cell gives the same label, whichever cell it enters.
	way        way
	toll       int64 // for each unit of entry cost
	lift, back int64 // back is toll if forward, else 0
	plain      bool  // every grid step is straight, and has only its toll to pay
	batch      batch

	ruled   bool
	reprice repricer
	guide   guide
	goal    int32 // or none
	end     int32 // the slot of the best route to the goal so far, or none
	watch   watcher
	logging bool
	orphans bool // no parents are kept: the labels tell the way
	log     []Stop
	budget  int64 // no route may cost more
	last    int64 // no key past this is expanded
	brink   int64 // past this key, cells are only reported: no step from them is within budget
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
	if s.table = t; s.version != t.version || s.owned {
		s.prices, s.owned = t.prices, false
	}
	s.Rules = Rules{MaxCost: Unlimited, MaxWork: Unlimited}
	return &s.Rules
}

// begin starts a search in which no cell has been reached. If it can go no more
// than radius steps from one cell, it returns that cell's slot in a window.
func (s *Searcher) begin(w way, center int, radius int64) (slot int32) {
	slots, slot := s.frame(center, radius)
	s.ruled, s.shadow = s.bindSteps(), int32(slots)
	if s.Extra != nil && w == forward {
		slots *= 2
	}
	s.fresh(slots)
	s.way, s.toll, s.lift, s.back = w, 0, 0, 0
	if s.plain = s.Step == nil; s.plain {
		s.toll, s.plain = s.Straight, !s.ruled && s.level
		if w == forward {
			s.lift, s.back = s.table.most*s.toll, s.toll
		}
	}
	s.reprice, s.guide.kind, s.goal, s.watch, s.log = nil, unguided, none, nil, s.log[:0]
	s.logging = s.windowed // a slot of a window does not tell its cell
	s.budget, s.last, s.work, s.cut = s.MaxCost, Unlimited, s.MaxWork, false
	s.end, s.brink, s.orphans = none, Unlimited, false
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
	s.ruled, s.plain, s.reprice, s.toll, s.lift, s.back = true, false, r, 0, 0, 0
}

func (s *Searcher) labelOf(cell int32, cost int64) uint64 {
	return uint64(cost + s.lift - int64(s.entry[cell])*s.back)
}

func (s *Searcher) costOf(cell int32, label uint64) int64 {
	if s.back == 0 { // spares a read that often misses the cache
		return int64(label)
	}
	return int64(label) - s.lift + int64(s.entry[cell])*s.back
}

// costAt returns the cost of a cell's best route so far.
func (s *Searcher) costAt(slot int32, cell int) (int64, bool) {
	label := s.labels[slot] - s.base
	return s.costOf(int32(cell), label), int64(label) >= 0
}

// seed starts the search at a cell, at a cost, whatever was known of it.
func (s *Searcher) seed(slot, cell int32, cost int64, parent int32) {
	s.accept(slot, cell, s.labelOf(cell, cost), parent, anyWay)
}
