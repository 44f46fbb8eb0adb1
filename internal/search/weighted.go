package search

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// The weighted search. Whether a step improves a label is a coin toss that the
// processor cannot predict. So the search takes a batch of cells with equal keys,
// lists their steps, sifts the list without a branch, and takes the steps that are left.
type batch struct {
	cells [batchSize]expansion
	steps [batchSize*8 + 8]uint8 // each is its cell's place in the batch, times 8, plus its direction
}

const batchSize = 32

// An expansion is a cell whose steps are being taken.
type expansion struct {
	bar        uint64 // the least label that one of its grid steps can give
	near       *[8]int32
	slot, cell int32
	parent     int32 // what the cells that it improves should record
	class      uint8
	halted     bool
}

// directionsIn lists the set bits of a mask, one to a byte.
var directionsIn = func() (lists [256]uint64) {
	for mask := range lists {
		for d := 7; d >= 0; d-- {
			if mask>>d&1 != 0 {
				lists[mask] = lists[mask]<<8 | uint64(d)
			}
		}
	}
	return lists
}()

// run expands cells in order of cost plus estimate. It returns the goal's slot, or
// none when nothing is left within the limits.
func (s *Searcher) run() int32 {
	q, width := &s.queue, int64(batchSize)
	if s.guide.kind != unguided {
		width = 1
	}
	for q.key <= s.last {
		if *q.head() == 0 {
			if !q.advance(s.last) {
				break
			}
			// One cell at a time dives straight to the goal if the estimate is right. The
			// more work it has been wrong for, the less a wide batch can waste beside that.
			width = min(max(width, (s.MaxWork-s.work)>>4), batchSize)
		}
		if s.work == 0 {
			return none
		}
		cells, steps := s.take(int(min(width, s.work)))
		if s.work -= int64(len(cells)); s.logging || s.watch != nil {
			s.report(cells)
		}
		if q.key > s.brink {
			continue
		}
		if steps = s.sift(steps); s.plain {
			for _, st := range steps {
				e, d := &s.batch.cells[st>>3], st&7
				s.accept(e.slot+e.near[d], e.cell+s.deltas[e.class%classes][d], e.bar, e.parent, s.headings[d].onward)
			}
		} else {
			for _, st := range steps {
				e, d := &s.batch.cells[st>>3], st&7
				s.try(e, s.gridStep(int(e.cell), int(d), s.way), e.slot+e.near[d])
			}
		}
		if s.outward != nil && !s.windowed {
			s.tryLinks(cells)
		}
	}
	return s.end
}

// take fills the batch from the current bucket, and lists its open grid steps.
func (s *Searcher) take(size int) ([]expansion, []uint8) {
	q, cells, steps := &s.queue, 0, 0
	head := q.head()
	for next := *head; next != 0 && size > 0; size-- {
		it := &q.items[next]
		next, it.next, q.free = it.next, q.free, next
		if *head = next; s.labels[it.slot] != it.label {
			continue
		}
		e, c := &s.batch.cells[cells%batchSize], &s.cells[it.cell]
		e.bar = it.label - s.base + uint64(int64(s.entry[it.cell])*s.toll)
		e.near, e.class = &s.slotDeltas[c.class&s.slotClass%classes], c.class
		e.slot, e.cell, e.parent, e.halted = it.slot, it.cell, it.slot, it.onward == 0
		open := c.open[s.way&1] & it.onward
		binary.LittleEndian.PutUint64(s.batch.steps[uint8(steps):], directionsIn[open]+uint64(cells)*0x0808080808080808)
		cells, steps = cells+1, steps+bits.OnesCount8(open)
	}
	return s.batch.cells[:cells], s.batch.steps[:steps]
}

// sift keeps the steps that may improve a label. Plain steps that it keeps surely
// do, since it writes their labels as it goes.
func (s *Searcher) sift(steps []uint8) []uint8 {
	labels, base, kept := s.labels, s.base, 0
	keepOld := uint64(topo.Bit(s.plain)) - 1
	for _, st := range steps {
		e := &s.batch.cells[st>>3]
		label := &labels[e.slot+e.near[st&7]]
		old := *label - base
		*label = min(old, e.bar|keepOld) + base
		s.batch.steps[uint8(kept)] = st
		kept += topo.Bit(e.bar < old)
	}
	return steps[:kept]
}

// report logs a batch and shows it to the watcher.
func (s *Searcher) report(cells []expansion) {
	for k := range cells {
		e := &cells[k]
		if s.logging {
			e.parent, s.log = int32(len(s.log)), append(s.log, Stop{s.spent(e), e.cell, s.parents[e.slot], e.halted})
		}
		if s.watch != nil {
			s.watch.settled(s, e.slot, e.cell, s.spent(e))
		}
	}
}

// spent returns the cost of the route to a cell of the batch.
func (s *Searcher) spent(e *expansion) int64 {
	return int64(e.bar) - s.lift - int64(s.entry[e.cell])*(s.toll-s.back)
}

func (s *Searcher) tryLinks(cells []expansion) {
	links := &s.links[s.way&1]
	for n := range cells {
		e := &cells[n]
		if !s.cells[e.cell].linked || e.halted {
			continue
		}
		for k := links.Start[e.cell]; k < links.Start[e.cell+1]; k++ {
			if st, ok := s.linkStep(int(e.cell), k, s.way); ok {
				s.try(e, st, links.To[k])
			}
		}
	}
}

// try prices a step to the next slot, and takes it if it is legal and improves on what is known.
func (s *Searcher) try(e *expansion, st step, next int32) {
	onward := uint8(anyWay)
	if s.ruled {
		var v verdict
		switch st.cost, v = s.judge(st); {
		case v == forbidden:
			return
		case v == halting && s.way == forward:
			// Where only some steps into a cell halt, it needs a label for each way of arriving.
			if onward = 0; s.Extra != nil {
				next += s.shadow
			}
		case v == halting && s.parents[e.slot] >= 0:
			return // it would end the move short of where the search began
		}
		if s.reprice != nil {
			var ok bool
			if st.cost, ok = s.reprice.reprice(st); !ok {
				return
			}
		}
	}
	cell := int32(st.from+st.to) - e.cell
	if label := s.labelOf(cell, s.spent(e)+st.cost); label < s.labels[next]-s.base {
		s.accept(next, cell, label, e.parent, onward)
	}
}

const anyWay = 0xff

// accept gives a cell a better label, and queues it to go on in the given directions.
func (s *Searcher) accept(slot, cell int32, label uint64, parent int32, onward uint8) {
	key := s.costOf(cell, label)
	label += s.base
	s.top = max(s.top, label)
	if key > s.budget {
		s.cut = true
		return
	}
	if s.labels[slot] = label; !s.orphans {
		s.parents[slot] = parent
	}
	if cell == s.goal && key <= s.last {
		s.end, s.last = slot, key-1 // only a cheaper route is worth finding now
	}
	if s.guide.kind != unguided {
		key += s.estimate(int(cell))
	}
	q := &s.queue
	n, it := q.newItem()
	it.label, it.slot, it.cell, it.onward = label, slot, cell, onward
	if q.near(key) {
		q.link(key, it, n)
	} else {
		q.pushFar(key, n)
	}
}

// stop ends the search after the present batch.
func (s *Searcher) stop() { s.last = -1 }

// tired reports whether the work ran out while there was more to do.
func (s *Searcher) tired() bool { return s.work == 0 && s.queue.waiting() }
