package hex

import "github.com/boardwalk/boardwalk/internal/tiling"

// A Dir is one of the six directions, numbered clockwise with y down. The names
// are true on a pointy map; a flat [Layout] draws each one 30° further clockwise.
//
// Computing with any other value panics, and marshalling it is an error.
type Dir uint8

// The directions, with the step that each takes.
const (
	East      Dir = iota // (1,0)
	SouthEast            // (0,1)
	SouthWest            // (-1,1)
	West                 // (-1,0)
	NorthWest            // (0,-1)
	NorthEast            // (1,-1)
)

const (
	sides     = 6
	noDir Dir = 255
)

var (
	deltas    = [sides]Coord{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
	dirOfStep = [3][3]Dir{
		{noDir, NorthWest, NorthEast},
		{West, noDir, East},
		{SouthWest, SouthEast, noDir},
	}
	dirs = tiling.Enum[Dir]{Package: "hex", Type: "Dir", Names: []string{
		"east", "south-east", "south-west", "west", "north-west", "north-east",
	}}
)

// Dirs returns the six directions in order.
func Dirs() [6]Dir { return [...]Dir{East, SouthEast, SouthWest, West, NorthWest, NorthEast} }

// Delta returns the displacement of one step in direction d.
func (d Dir) Delta() Coord { return deltas[d.index()] }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return Dir((d.index() + sides/2) % sides) }

// Turn returns d turned clockwise by n sixths of a circle. A negative n turns
// anticlockwise.
func (d Dir) Turn(n int) Dir { return Dir((d.index() + sides + n%sides) % sides) }

func (d Dir) index() int {
	if d >= sides {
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
