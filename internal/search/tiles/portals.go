package tiles

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A portal is a cell that has portals or stairs, in a list for its tile.
type portal struct {
	cell, next int32
	offered    int64 // its label when they were last taken
}

// unlisted stands for the portals of a tile until its first visit, so those that a search never nears cost it nothing.
const unlisted = -1

func (s *Search) listPortals(st *state) {
	m, t, top := s.mover, s.Table, int(st.ty)*pitch
	if st.portal = 0; !m.HasShortcuts() {
		return
	}
	m.Shortcuts(top, top+t.rows.own(int(st.ty)), s.Way, func(p costs.Step) {
		x, _ := m.Shape.XY(p.End(s.Way))
		if tx, _ := t.cols.home(x); tx == int(st.tx) {
			s.portals = append(s.portals, portal{int32(p.End(s.Way)), st.portal, Unreached})
			st.portal = int32(len(s.portals))
		}
	})
}

// takePortals passes on the labels of a tile that have fallen.
func (s *Search) takePortals(place int32) {
	if s.states[place].portal == unlisted {
		s.listPortals(&s.states[place])
	}
	m := s.mover
	for k := s.states[place].portal; k != 0; k = s.portals[k-1].next {
		p := &s.portals[k-1]
		x, y := m.Shape.XY(int(p.cell))
		cost, ok := s.Labels.Cost(x, y)
		if !ok || cost == p.offered || m.Halts(x, y) {
			continue
		}
		p.offered, s.steps = cost, m.Steps(s.steps[:0], int(p.cell), s.Way, 0)
		for _, st := range s.steps {
			ticks, v := m.Judge(st)
			if more, ok := s.across(st, ticks); ok && v != rules.Refused {
				s.Offer(st.Other(int(p.cell)), cost+more)
			}
		}
	}
}
