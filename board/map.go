package board

import (
	"iter"
	"slices"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

// A Map holds a T for each cell of a board.
type Map[C comparable, T any] struct {
	board   *Board[C]
	values  []T
	outside T
}

// NewMap returns a map with v in every cell. Reads off the board give v too,
// until SetOutside.
func NewMap[C comparable, T any](b *Board[C], v T) *Map[C, T] {
	return &Map[C, T]{b, slices.Repeat([]T{v}, b.needed("NewMap").Shape().Cells), v}
}

// MapOf returns a map of value(c) for each cell. Reads off the board give the zero T,
// until SetOutside.
func MapOf[C comparable, T any](b *Board[C], value func(C) T) *Map[C, T] {
	values := make([]T, 0, b.needed("MapOf").Shape().Cells)
	for c := range b.All() {
		values = append(values, value(c))
	}
	return &Map[C, T]{board: b, values: values}
}

// Board returns the board that m covers.
func (m *Map[C, T]) Board() *Board[C] { return m.board }

// At returns the value at c, or off the board the map's outside value.
func (m *Map[C, T]) At(c C) T {
	// Games pass At as a callback for every cell, so each kind of rectangle has a path with no calls.
	b := m.board.core()
	if c, ok := any(c).(square.Coord); ok && b.Full() {
		s := b.Shape()
		if x, y := c.X-s.Origin.X, c.Y-s.Origin.Y; s.Holds(x, y) {
			return m.values[s.Index(x, y)]
		}
	}
	if c, ok := any(c).(hex.Coord); ok && b.Full() {
		s := b.Shape()
		if x, y := s.Point(c.Q, c.R); s.Holds(x, y) {
			return m.values[s.Index(x, y)]
		}
	}
	return m.find(c)
}

func (m *Map[C, T]) find(c C) T {
	x, y, ok := m.board.core().Locate(c)
	if !ok {
		return m.outside
	}
	return m.values[m.board.shape().Rank(x, y)]
}

// Set changes the value at c. It panics if c is off the board.
func (m *Map[C, T]) Set(c C, v T) { *m.place(c) = v }

func (m *Map[C, T]) place(c C) *T { return &m.values[m.board.shape().Rank(m.board.core().Place(c))] }

// SetOutside changes what At returns off the board.
func (m *Map[C, T]) SetOutside(v T) { m.outside = v }

// Swap exchanges the values of two cells. It panics if either is off the board.
func (m *Map[C, T]) Swap(a, b C) {
	p, q := m.place(a), m.place(b)
	*p, *q = *q, *p
}

// Fill puts v in every cell.
func (m *Map[C, T]) Fill(v T) {
	for i := range m.values {
		m.values[i] = v
	}
}

// Values returns the map's own storage: a value for each cell, in the board's order.
func (m *Map[C, T]) Values() []T { return m.values }

// All yields each cell and its value, in the board's order.
func (m *Map[C, T]) All() iter.Seq2[C, T] {
	return func(yield func(C, T) bool) {
		i := 0
		for c := range m.board.All() {
			if !yield(c, m.values[i]) {
				return
			}
			i++
		}
	}
}

// Where returns the cells whose values keep accepts.
func (m *Map[C, T]) Where(keep func(T) bool) *Set[C] {
	set, values := m.board.full(), m.values
	for i, cells := range set.bits().Words {
		for w := cells; w != 0; w, values = w&(w-1), values[1:] {
			cells ^= lowestUnless(keep(values[0]), w)
		}
		set.bits().Words[i] = cells
	}
	return set
}

// Clone returns a copy of m. Values are copied by assignment.
func (m *Map[C, T]) Clone() *Map[C, T] { return &Map[C, T]{m.board, slices.Clone(m.values), m.outside} }
