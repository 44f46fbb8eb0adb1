package square

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Dir is one of the eight directions, numbered clockwise with y down. The
// even ones cross a side and the odd ones a corner.
//
// Computing with any other value panics, and marshalling it is an error.
type Dir uint8

// The directions, with the step that each takes.
const (
	East      Dir = iota // (1,0)
	SouthEast            // (1,1)
	South                // (0,1)
	SouthWest            // (-1,1)
	West                 // (-1,0)
	NorthWest            // (-1,-1)
	North                // (0,-1)
	NorthEast            // (1,-1)
)

const (
	sides        = 4
	dirCount     = 8
	noDir    Dir = 255
)

var (
	deltas    = [dirCount]Coord{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	dirOfStep = [3][3]Dir{
		{NorthWest, North, NorthEast},
		{West, noDir, East},
		{SouthWest, South, SouthEast},
	}
	dirs = tiling.Enum[Dir]{Package: "square", Type: "Dir", Names: []string{
		"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
	}}
)

// Dirs returns the directions of adjacency a, in order.
func Dirs(a Adjacency) []Dir { return slices.Clone(a.dirs()) }

// Delta returns the displacement of one step in direction d.
func (d Dir) Delta() Coord { return deltas[d.index()] }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return d.Turn(dirCount / 2) }

// Turn returns d turned clockwise by n eighths of a circle. A negative n turns
// anticlockwise. The flanks of a diagonal d are d.Turn(-1) and d.Turn(1).
func (d Dir) Turn(n int) Dir { return Dir((d.index() + n) & (dirCount - 1)) }

// IsDiagonal reports whether a step in direction d changes both X and Y.
func (d Dir) IsDiagonal() bool { return d.index()&1 != 0 }

func (d Dir) index() int {
	if d >= dirCount {
		panic(dirs.Invalid(d))
	}
	return int(d)
}

// String returns a name such as "south-east".
func (d Dir) String() string { return dirs.String(d) }

// MarshalText returns a name such as "south-east".
func (d Dir) MarshalText() ([]byte, error) { return dirs.Marshal(d) }

// UnmarshalText reads a name such as "south-east", in any letter case.
func (d *Dir) UnmarshalText(text []byte) error { return dirs.Unmarshal(text, d) }
