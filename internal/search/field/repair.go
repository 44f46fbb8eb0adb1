package field

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/queue"
)

// AlwaysShadow makes every repair of tiles go through clearShadow, for tests on small boards.
var AlwaysShadow bool

// Repair brings d up to date, given all the cells whose links or values may have changed.
// It clears the labels that nothing accounts for any more, and lets the kernel find those
// and any that fall (Ramalingam and Reps, "An incremental algorithm for a generalization
// of the shortest-path problem", 1996). It reports false if d must be built again instead:
// it gives up within half of the time that that takes.
func (s *Solver) Repair(d *Distances, q Query, doubted []int32) bool {
	q.Bits = nil
	m := q.Mover
	if q.kernel() != d.Kernel || d.counted || m.Least == 0 && !q.LabelsOnly || m.Needs().Limited() {
		return false
	}
	d.adopt(&q)
	s.resume(d, &q)
	s.cleared, s.todo = s.cleared[:0], append(s.todo[:0], doubted...)
	k := 0
	for ; k < len(s.todo) && !s.tooMany(len(s.todo)-max(k, len(doubted))); k++ {
		if i := int(s.todo[k]); s.unfounded(i) {
			s.clear(i)
		}
	}
	if k < len(s.todo) && (d.Kernel != Tiles || !s.clearShadow(k)) {
		return false
	}
	for _, i := range doubted {
		if d.Kernel == Tiles {
			s.tiles.Revisit(int(i))
		}
		s.refound(int(i))
	}
	for _, i := range s.cleared {
		s.refound(int(i))
	}
	for s.Least() != queue.Never {
		s.Next()
	}
	return !s.Overflow(costs.Unlimited)
}

// tooMany reports whether to stop clearing labels one by one, given how many wait at the front.
// The general search finds three in the time that each takes. Tiles find twenty, so they go on only along a thin ray.
func (s *Solver) tooMany(front int) bool {
	const wide = 32
	if s.d.Kernel == Tiles {
		return AlwaysShadow && front > 0 || front > wide || len(s.cleared) > 16+s.d.tiled.Tiles()
	}
	return len(s.cleared) > 32+s.d.Mover.Shape.Slots()/9
}

// clearShadow clears, at the speed of the kernel, every label that may rest on those in
// todo from a place on. It takes a tick off each that is unfounded, and lets the kernel
// spread that: a label falls just if a cheapest route passes one of them.
// It reports false if the shadow covers so much of the field that a new field is quicker.
func (s *Solver) clearShadow(k int) bool {
	d, m := s.d, s.d.Mover
	s.shadow = s.shadow[:0]
	for ; k < len(s.todo); k++ {
		i := int(s.todo[k])
		switch cost, _ := d.Label(i); {
		case !s.unfounded(i):
		case cost == 0 || !m.Open(i): // the kernel could not spread from it
			s.clear(i)
		default:
			s.shadow = append(s.shadow, Place{Cell: i, Cost: cost - 1})
		}
	}
	s.tiles.Remember()
	for _, at := range s.shadow {
		s.tiles.Offer(at.Cell, at.Cost)
	}
	for most := d.tiled.Tiles() * 3 / 10; s.Least() != queue.Never; s.Next() {
		if s.tiles.Tiles() > most && !AlwaysShadow {
			return false
		}
	}
	s.tiles.ClearFallen()
	m.Shortcuts(0, m.Shape.H, d.Way, func(st costs.Step) {
		i := st.End(d.Way.Reverse())
		if _, ok := d.Label(i); !ok {
			s.cleared = append(s.cleared, int32(i))
		}
	})
	for x, y := range d.Cells.All() {
		s.Seed(m.Shape.Index(x, y))
	}
	return true
}

// inTiles reports whether the tile kernel knows of every link of cell i, and of every one to it.
func (s *Solver) inTiles(i int) bool {
	d := s.d
	return d.Kernel == Tiles && d.Way == costs.Backward && len(d.Mover.Halt) == 0 && (!d.Mover.HasShortcuts() || !d.Mover.Cells.At(i).Linked)
}

// unfounded reports whether cell i has a label that neither its value nor a link accounts
// for. Free steps do not count, since they could vouch for each other.
func (s *Solver) unfounded(i int) bool {
	d := s.d
	if d.Kernel == Tiles && s.tiles.Founded(i) {
		return false
	}
	cost, unfounded := d.Label(i)
	if value, ok := d.Value(i); ok && value <= cost {
		return false
	}
	if unfounded && !s.inTiles(i) && (d.Way == costs.Forward || d.Mover.Open(i)) {
		d.links(i, cost, func(l link) bool {
			unfounded = l.free
			return unfounded
		})
	}
	return unfounded
}

// clear takes the label of cell i away, and doubts those that may rest on it.
func (s *Solver) clear(i int) {
	d := s.d
	if s.cleared = append(s.cleared, int32(i)); !s.inTiles(i) {
		was, _ := d.Label(i)
		s.steps = d.Mover.Steps(s.steps[:0], i, d.Way, costs.AllDirs)
		for _, st := range s.steps {
			if cost, ok := d.Label(st.Other(i)); ok && cost >= was+st.Cost {
				s.todo = append(s.todo, int32(st.Other(i)))
			}
		}
	}
	if d.Kernel == Tiles {
		s.todo = s.tiles.Clear(s.todo, i)
	} else {
		d.general.Clear(i)
	}
}

// refound offers cell i the best of its value and of the links that the kernel will not take again.
func (s *Solver) refound(i int) {
	d, m := s.d, s.d.Mover
	if s.Seed(i); s.inTiles(i) || !m.Open(i) {
		return
	}
	limit := int64(costs.Unlimited)
	if cost, ok := d.Label(i); ok {
		limit = cost - 1
	}
	if cost, ok := d.pull(i, limit); ok {
		s.offer(queue.Stop{Cost: cost, Cell: int32(i), Halted: d.Way == costs.Forward && m.Halts(m.Shape.XY(i))})
	}
}

// Around appends the cells whose links a change to the steps into cell i, or to its rules, bears on.
func Around(cells []int32, p *costs.Prices, i int) []int32 {
	c := p.Cells.At(i)
	for _, delta := range p.Deltas(c) {
		if delta != 0 {
			cells = append(cells, int32(i)+delta)
		}
	}
	return p.Linked(append(cells, int32(i)), i)
}
