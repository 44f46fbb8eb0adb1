package field

import (
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
	"github.com/boardwalk/boardwalk/internal/sparse"
)

// A safety map leads away from a field's goals, as in Brogue (Brian Walker, "The
// Incredible Power of Dijkstra Maps"). Every cell is a goal of it, worth a fifth more
// than its distance from the field's. So a long way out is worth more than a nook
// nearby, even if it first leads a little toward the danger. It is found when first asked for.
type safety struct {
	building sync.Mutex
	ready    atomic.Bool

	d        Distances
	mover    rules.Mover
	danger   plane.Plane
	cells    plane.Plane
	values   sparse.Array[int64]
	farthest int64 // the distance of what is out of reach
}

// A builder is the working memory for one. A field has no table of tiles, so it makes its own.
type builder struct {
	Solver
	table  tiles.Table
	values []uint32 // by cell
}

var builders = sync.Pool{New: func() any { return new(builder) }}

// Flee returns the step from cell i toward safety, or None if it is best to stay.
func (f *Field) Flee(i int) int {
	s := f.safety
	if !s.ready.Load() {
		s.building.Lock()
		defer s.building.Unlock()
		if !s.ready.Load() {
			s.build(f)
			s.ready.Store(true)
		}
	}
	if _, threatened := f.Cost(i); threatened {
		if cost, ok := s.d.Cost(i); ok {
			at := Place{Cell: i, Cost: cost}
			next, moves := s.d.Next(at)
			s.d.Ties(at, func(tie Place, free bool) bool { // the values are rounded, so a tie is a gain
				if !moves && !free {
					next, moves = tie, true
				}
				return !moves
			})
			if moves {
				return next.Cell
			}
		}
	}
	return costs.None
}

func (s *safety) build(f *Field) {
	halts := s.mover.Halt
	scratch := builders.Get().(*builder)
	defer builders.Put(scratch)
	s.mover = f.mover
	s.danger.Copy(&f.goals)
	// The way out does not lead through the danger itself, though it may pass its corner.
	s.mover.Halt = append(append(halts[:0], f.mover.Halt...), &s.danger)
	s.mover.MaxWork, s.mover.Own = costs.Unlimited, nil

	nearest, farthest, dense := scratch.read(f)
	// Out of reach is safest of all: worth more than any step from the farthest cell costs.
	s.farthest = farthest + (max(f.prices.Most, 1)+1)*f.prices.Diagonal
	s.cells.Reset(image.Rectangle{})
	s.values.Reset()
	s.mover.MaxCost = s.value(nearest) + f.prices.Most*f.prices.Diagonal
	q := Query{Mover: &s.mover, Goals: Goals{costs.Backward, &s.cells, &s.values}, Limit: s.mover.MaxCost}
	if !f.GaveUp {
		q.Tiles = &scratch.table
		q.Tiles.Build(&f.prices)
	}
	if q.kernel() == Tiles && max(q.Limit, farthest) < tiles.Unreached {
		s.buildInTiles(f, scratch, &q, dense)
		return
	}
	f.d.Each(func(i int, distance int64) {
		s.add(i, distance)
		s.addBeyond(f, scratch, i, nil)
	})
	scratch.Build(&s.d, q)
}

// read returns the lowest and highest of a field's labels, and all that fit a lane unless a limit has kept the field small.
func (b *builder) read(f *Field) (lowest, highest int64, labels []uint32) {
	lowest = costs.Unlimited
	if slots := f.prices.Shape.Slots(); !f.GaveUp {
		b.values = slices.Grow(b.values[:0], slots)[:slots]
		labels = b.values
	}
	for i := range labels {
		labels[i] = tiles.Unreached
	}
	if f.d.Kernel == Tiles && !f.GaveUp { // Each, without a call for each cell
		f.d.tiled.Rows(func(x, y int, row []uint32) {
			copy(labels[f.prices.Shape.Index(x, y):], row)
			least, most := lowest, highest
			for _, label := range row {
				if label != tiles.Unreached {
					least, most = min(least, int64(label)), max(most, int64(label))
				}
			}
			lowest, highest = least, most
		})
		return min(lowest, highest), highest, labels
	}
	f.d.Each(func(i int, cost int64) {
		if lowest, highest = min(lowest, cost), max(highest, cost); i < len(labels) {
			labels[i] = uint32(cost)
		}
	})
	return min(lowest, highest), highest, labels
}

// buildInTiles turns the field's labels into values, and hands them to the kernel all at once. It lists
// as goals only the cells whose values are read again: where a step halts, or may cost nothing.
func (s *safety) buildInTiles(f *Field, b *builder, q *Query, values []uint32) {
	m := &s.mover
	ruled := f.d.judged || m.Body != nil || len(m.NoStop) > 0
	for x, y := range s.danger.All() {
		if i := m.Shape.Index(x, y); values[i] != tiles.Unreached {
			s.add(i, int64(values[i]))
		}
	}
	for i, distance := range values {
		if distance == tiles.Unreached {
			continue
		}
		c := m.Cells.At(i)
		if values[i] = uint32(s.value(int64(distance))); !ruled && !c.Linked && c.Entry >= 0 && c.Open[costs.Forward] == c.Open[costs.Backward] {
			continue // every neighbour is in reach
		}
		if s.addBeyond(f, b, i, values); !m.MayEnd(i) {
			values[i] = tiles.Unreached
		} else if c.Linked || m.Halts(m.Shape.XY(i)) {
			s.add(i, int64(distance))
		}
	}
	b.Start(&s.d, q)
	s.d.tiled.Reserve()
	b.tiles.OfferAll(values)
	for x, y := range s.cells.All() {
		b.Seed(m.Shape.Index(x, y))
	}
	for b.Least() <= q.Limit {
		b.Next()
	}
}

// value returns what a cell at some distance starts at.
func (s *safety) value(distance int64) int64 {
	return s.farthest - distance + int64(uint64(s.farthest-distance)/5)
}

func (s *safety) add(i int, distance int64) {
	x, y := s.mover.Shape.XY(i)
	s.cells.Insert(x, y, s.mover.Shape.Window())
	*s.values.Edit(i) = s.value(distance)
}

// addBeyond adds the cells out of the field's reach that steps lead to from cell i. Any that has a value is in reach.
func (s *safety) addBeyond(f *Field, b *builder, i int, values []uint32) {
	b.steps = f.prices.Steps(b.steps[:0], i, costs.Forward, costs.AllDirs)
	for _, st := range b.steps {
		if st.To < len(values) && values[st.To] != tiles.Unreached {
			continue
		}
		if _, ok := f.d.Label(st.To); !ok {
			s.add(st.To, s.farthest)
		}
	}
}
