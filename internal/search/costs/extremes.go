package costs

import (
	"github.com/boardwalk/boardwalk/internal/cow"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// extremes sums up the open costs in a tree of blocks, so that a change rescans a few
// blocks and not the board. Level 0 sums up the costs themselves.
type extremes struct {
	column column // the one that prices the board's steps
	count  int    // of its costs
	levels []int  // where each starts in blocks, and then where the last ends
	blocks cow.Array[summary]
}

// A summary holds the least cost as unsigned, which puts closed ones last in both orders.
type summary struct {
	least                   uint32
	most                    int32
	cheapest, dearest, open int32 // how many costs are the least, the most, and open
}

const blockSize = 256

// fanOut returns how many items a block of some level sums up.
func fanOut(level int) int {
	if level == 0 {
		return blockSize
	}
	return 16
}

var noCosts = summary{least: 1<<32 - 1, most: Closed}

func (s *summary) add(o summary) {
	when := func(is bool, n int32) int32 { return n & -int32(topo.Bit(is)) }
	s.cheapest = when(s.least <= o.least, s.cheapest) + when(o.least <= s.least, o.cheapest)
	s.dearest = when(s.most >= o.most, s.dearest) + when(o.most >= s.most, o.dearest)
	s.least, s.most, s.open = min(s.least, o.least), max(s.most, o.most), s.open+o.open
}

func (e *extremes) build(p *Prices) {
	switch s := p.Shape; {
	case s.Kind == topo.Linked:
		e.column, e.count = linkColumn, len(s.Out.To)
	case p.Stepwise:
		e.column, e.count = stepColumn, s.Slots()*s.Dirs
	default:
		e.column, e.count = entryColumn, s.Slots()
	}
	e.levels = []int{0}
	for n := e.count; len(e.levels) == 1 || n > 1; {
		n = max((n-1)/fanOut(len(e.levels)-1)+1, 1)
		e.levels = append(e.levels, e.levels[len(e.levels)-1]+n)
	}
	blocks := e.blocks.Reset(e.levels[len(e.levels)-1])
	for level, start := range e.levels[:len(e.levels)-1] {
		for block := range e.levels[level+1] - start {
			blocks[start+block] = e.scan(p, level, block)
		}
	}
}

// replace follows a change to one of the costs that s sums up. It reports false if only a scan can.
func (s *summary) replace(was, now int32) bool {
	if now >= 0 {
		s.add(summary{uint32(now), now, 1, 1, 1})
	}
	if was >= 0 {
		s.cheapest -= int32(topo.Bit(uint32(was) == s.least))
		s.dearest -= int32(topo.Bit(was == s.most))
		s.open--
	}
	return s.cheapest > 0 && s.dearest > 0
}

// repair follows an edit that has been written over a cost.
func (e *extremes) repair(p *Prices, changed edit, was int32) {
	if changed.column != e.column {
		return
	}
	for level, block := 0, int(changed.at); level < len(e.levels)-1; level++ {
		block /= fanOut(level)
		if sum := e.blocks.Edit(e.levels[level] + block); !sum.replace(was, changed.cost) {
			*sum = e.scan(p, level, block)
		}
	}
}

// scan sums up one block.
func (e *extremes) scan(p *Prices, level, block int) summary {
	sum, from := noCosts, block*fanOut(level)
	if level > 0 {
		start := e.levels[level-1]
		for k := start + from; k < min(start+from+fanOut(level), e.levels[level]); k++ {
			sum.add(*e.blocks.At(k))
		}
		return sum
	}
	var buf [blockSize]int32
	costs := buf[:min(blockSize, e.count-from)]
	switch {
	case len(costs) == 0:
	case e.column == entryColumn:
		for k, c := range p.Cells.From(from)[:len(costs)] {
			costs[k] = c.Entry
		}
	default:
		copy(costs, p.list(e.column).From(from))
	}
	least, most, open := sum.least, sum.most, int32(len(costs))
	for _, c := range costs {
		least, most, open = min(least, uint32(c)), max(most, c), open+c>>31
	}
	switch {
	case open == 0:
		return noCosts
	case int32(least) == most:
		return summary{least, most, open, open, open}
	}
	cheapest, dearest := 0, 0
	for _, c := range costs {
		cheapest, dearest = cheapest+topo.Bit(uint32(c) == least), dearest+topo.Bit(c == most)
	}
	return summary{least, most, int32(cheapest), int32(dearest), open}
}

func (e *extremes) top() *summary { return e.blocks.At(e.levels[len(e.levels)-1] - 1) }

// span returns the least and greatest open cost: 1 and 1 if nothing is open.
func (e *extremes) span() (least, most int64) {
	if top := e.top(); top.open > 0 {
		return int64(top.least), int64(top.most)
	}
	return 1, 1
}

func (e *extremes) share(src *extremes) {
	e.column, e.count, e.levels = src.column, src.count, src.levels
	e.blocks.Share(&src.blocks)
}
