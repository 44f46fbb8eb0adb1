package tiles

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// words returns a tile's words, with the rules in them.
func (s *Search) words(st *state) *planes {
	if st.words[0] == nil {
		s.findWords(st)
	}
	return &st.words
}

func (s *Search) findWords(st *state) {
	t := s.Table
	for p := range t.planes {
		st.words[p&3] = (*plane)(t.words.From((int(st.tile)*t.planes + p) * area))
	}
	if s.ruled {
		s.fold(st)
	}
	if s.Costs != nil {
		s.tighten(st)
	}
}

// load gives them to the kernel.
func (s *Search) load(st *state) {
	words := s.words(st)
	for p := range s.Table.planes {
		copy(s.relaxer.plane(p)[:], words[p&3][:])
	}
}

// fold gives a tile a copy of its words in which the steps that the rules forbid are closed, if there are any.
func (s *Search) fold(st *state) {
	x, y := int(st.tx)*pitch, int(st.ty)*pitch
	var closed rules.Closures
	s.mover.Window(&closed, x, y)
	if halting := s.mover.Halting(x, y); !halting.Empty() {
		for k, v := range rules.Compass {
			if s.Way == costs.Forward {
				closed[k] = closed[k].Or(halting.Shift(v.X, v.Y))
			} else {
				closed[k] = closed[k].Or(halting)
			}
		}
	}
	if closed == (rules.Closures{}) {
		return
	}
	for p := range s.Table.planes {
		s.folded = append(s.folded, *st.words[p&3])
		st.words[p&3] = &s.folded[len(s.folded)-1]
	}
	var slots quad.Layer
	for k := range closed {
		f := s.Table.field(k)
		slots.Store(closed[k])
		mark(st.words[f.plane&3], &slots, 1<<f.closed)
	}
}

// markPlain sets a bit in the words of some slots.
func markPlain(words *plane, slots *quad.Layer, bit uint32) {
	slots.Quad().Each(func(at int) { words[uint8(at)] |= bit })
}
