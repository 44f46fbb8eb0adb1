package origami

import (
	"fmt"

	"github.com/boardwalk/boardwalk/hex"
)

// A Direction is one of origami_hexmap's six, named as its printer draws a map: x
// grows to the west and y to the north. Computing with any other value panics.
type Direction uint8

// The directions, in Cairo's order.
const (
	East Direction = iota
	NorthEast
	NorthWest
	West
	SouthWest
	SouthEast
)

const directions = 6

// Dir returns the same step on [Map.Board]. There x grows to the east and y to the
// south, so it has the opposite name.
func (d Direction) Dir() hex.Dir {
	if d >= directions {
		panic(fmt.Sprintf("origami: direction %d is not from 0 to 5", uint8(d)))
	}
	return hex.West.Turn(-int(d))
}

// DirectionOf is the inverse of [Direction.Dir].
func DirectionOf(d hex.Dir) Direction { return Direction(hex.West.Turn(-int(d.Turn(0)))) }

// String returns a name such as "north-east".
func (d Direction) String() string {
	if d >= directions {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return d.Dir().Opposite().String()
}
