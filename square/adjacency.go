package square

import "github.com/boardwalk/boardwalk/internal/tiling"

// An Adjacency says which cells are neighbours, and is a lattice that boards
// can be built on. Computing with any value but these three panics.
type Adjacency uint8

// The adjacencies.
const (
	Four     Adjacency = iota // across a side
	Eight                     // across a side or a corner
	Diagonal                  // across a corner only, as in draughts
)

var (
	adjacentDirs = [...][]Dir{
		Four:     {East, South, West, North},
		Eight:    {East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast},
		Diagonal: {SouthEast, SouthWest, NorthWest, NorthEast},
	}
	adjacencies = tiling.Enum[Adjacency]{Package: "square", Type: "Adjacency", Names: []string{
		"four", "eight", "diagonal",
	}}
)

func (a Adjacency) dirs() []Dir {
	if a > Diagonal {
		panic(adjacencies.Invalid(a))
	}
	return adjacentDirs[a]
}

// Steps returns the displacements to a cell's neighbours, in [Dir] order.
func (a Adjacency) Steps() []Coord {
	steps := make([]Coord, len(a.dirs()))
	for i, d := range a.dirs() {
		steps[i] = d.Delta()
	}
	return steps
}

// Distance returns the Manhattan distance for Four and the Chebyshev distance
// otherwise, or math.MaxInt if that is less. This is the number of steps, except
// that Diagonal steps never join squares of different colours.
func (a Adjacency) Distance(from, to Coord) int {
	switch a {
	case Four:
		return from.Distance(to, Manhattan)
	case Eight, Diagonal:
		return from.Distance(to, Chebyshev)
	}
	panic(adjacencies.Invalid(a))
}

// String returns "four", "eight" or "diagonal".
func (a Adjacency) String() string { return adjacencies.String(a) }

// MarshalText returns "four", "eight" or "diagonal".
func (a Adjacency) MarshalText() ([]byte, error) { return adjacencies.Marshal(a) }

// UnmarshalText reads "four", "eight" or "diagonal", in any letter case.
func (a *Adjacency) UnmarshalText(text []byte) error { return adjacencies.Unmarshal(text, a) }
