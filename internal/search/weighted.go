package search

import "math/bits"

// run is the weighted search. It expands cells in order of cost plus estimate, and
// returns the goal's slot, or none when nothing is left within the limits.
func (s *Searcher) run() int32 {
	for s.work > 0 {
		it := s.queue.pop()
		if it == nil {
			if s.queue.advance(s.last) {
				continue
			}
			break
		}
		slot, i := it.slot, it.cell
		if s.labels[slot] != it.label {
			continue
		}
		if s.work--; i == s.goal {
			return slot
		}
		c, e := &s.cells[i], &s.expanding
		e.slot, e.cell, e.parent = slot, i, slot
		e.bar = it.label - s.base + uint64(int64(s.entry[i])*s.toll)
		open := c.open[s.way&1] & it.onward
		if s.logging {
			e.parent, s.log = int32(len(s.log)), append(s.log, Stop{s.spent(), i, s.parents[slot], slot >= s.shadow})
		}
		if s.watch != nil {
			s.watch.settled(s, slot, i, s.spent())
		}
		if slot >= s.shadow {
			continue
		}
		near := &s.slotDeltas[c.class&s.slotClass%classes]
		for ; open != 0; open &= open - 1 {
			d := bits.TrailingZeros8(open) & 7
			next := slot + near[d]
			switch {
			case s.labels[next]-s.base <= e.bar:
			case s.plain:
				s.accept(next, i+s.deltas[c.class%classes][d], e.bar, s.onward[d])
			default:
				s.try(s.gridStep(int(i), d, s.way), next)
			}
		}
		if c.linked {
			s.tryLinks()
		}
	}
	return none
}

// An expansion is the cell whose steps are being taken.
type expansion struct {
	slot, cell int32
	parent     int32  // what the cells that it improves should record
	bar        uint64 // the least label that one of its grid steps can give
}

// spent returns the cost of the cell being expanded.
func (s *Searcher) spent() int64 {
	if s.way == forward {
		return int64(s.expanding.bar) - s.lift
	}
	return int64(s.labels[s.expanding.slot] - s.base)
}

func (s *Searcher) tryLinks() {
	i, links := s.expanding.cell, &s.links[s.way&1]
	for k := links.Start[i]; k < links.Start[i+1]; k++ {
		if st, ok := s.linkStep(int(i), k, s.way); ok {
			s.try(st, links.To[k])
		}
	}
}

// try prices a step to the next slot, and takes it if it is legal and improves on what is known.
func (s *Searcher) try(st step, next int32) {
	if s.ruled {
		var v verdict
		switch st.cost, v = s.judge(st); {
		case v == forbidden:
			return
		case v == halting && s.way == forward:
			next += s.shadow
		case v == halting && s.parents[s.expanding.slot] >= 0:
			return // it would end the move short of where the search began
		}
		if s.reprice != nil {
			var ok bool
			if st.cost, ok = s.reprice.reprice(st); !ok {
				return
			}
		}
	}
	cell := int32(st.from+st.to) - s.expanding.cell
	if label := s.labelOf(cell, s.spent()+st.cost); label < s.labels[next]-s.base {
		s.accept(next, cell, label, anyWay)
	}
}

const anyWay = 0xff

// accept gives a cell a better label, and queues it to go on in the given directions.
func (s *Searcher) accept(slot, cell int32, label uint64, onward uint8) {
	key := s.costOf(cell, label)
	if key > s.budget {
		s.cut = true
		return
	}
	label += s.base
	s.labels[slot], s.parents[slot], s.top = label, s.expanding.parent, max(s.top, label)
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

// tired reports whether the work ran out while there was more to do.
func (s *Searcher) tired() bool { return s.work == 0 && s.queue.waiting() }
