package hex

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// An Offset is a cell's column and row in a rectangular map, as an editor shows
// them. It is for loading, storing and showing: a [Stagger] turns it into a
// [Coord] to compute with.
type Offset struct{ Col, Row int }

// String returns o in the form "(3,-2)".
func (o Offset) String() string { return tiling.PairString(o.Col, o.Row) }

// MarshalText returns o in the form "3,-2".
func (o Offset) MarshalText() ([]byte, error) { return tiling.PairText(o.Col, o.Row), nil }

// UnmarshalText reads the form "3,-2" or "(3,-2)".
func (o *Offset) UnmarshalText(text []byte) error {
	return tiling.ParsePair("hex: Offset", text, &o.Col, &o.Row)
}

// A Stagger says which rows or columns of a rectangular map are pushed by half
// a cell. Converting with any value but these four panics.
type Stagger uint8

// The four offset conventions.
const (
	OddR  Stagger = iota // pointy cells, odd rows pushed right
	EvenR                // pointy cells, even rows pushed right
	OddQ                 // flat cells, odd columns pushed down
	EvenQ                // flat cells, even columns pushed down
)

var staggers = tiling.Enum[Stagger]{Package: "hex", Type: "Stagger", Names: []string{
	"odd-r", "even-r", "odd-q", "even-q",
}}

// Flat reports whether s staggers columns, and so belongs with a flat [Layout].
func (s Stagger) Flat() bool {
	if s > EvenQ {
		panic(staggers.Invalid(s))
	}
	return s >= OddQ
}

// Coord returns the cell at o.
func (s Stagger) Coord(o Offset) Coord {
	if s.Flat() {
		return Coord{o.Col, o.Row - s.drift(o.Col)}
	}
	return Coord{o.Col - s.drift(o.Row), o.Row}
}

// Offset returns the column and row of c.
func (s Stagger) Offset(c Coord) Offset {
	if s.Flat() {
		return Offset{c.Q, c.R + s.drift(c.Q)}
	}
	return Offset{c.Q + s.drift(c.R), c.R}
}

// drift returns how far the slanted axis has strayed by row or column n: n/2,
// rounded down for the odd conventions and up for the even ones.
func (s Stagger) drift(n int) int { return n>>1 + n&int(s)&1 }

// Steps returns the six displacements to a cell's neighbours, in [Dir] order.
// With Distance, it makes a Stagger a lattice that boards can be built on.
func (Stagger) Steps() []Coord { return slices.Clone(deltas[:]) }

// Distance returns a.Distance(b), whatever the stagger.
func (Stagger) Distance(a, b Coord) int { return a.Distance(b) }

// String returns a name such as "odd-r".
func (s Stagger) String() string { return staggers.String(s) }

// MarshalText returns a name such as "odd-r".
func (s Stagger) MarshalText() ([]byte, error) { return staggers.Marshal(s) }

// UnmarshalText reads a name such as "odd-r", in any letter case.
func (s *Stagger) UnmarshalText(text []byte) error { return staggers.Unmarshal(text, s) }
