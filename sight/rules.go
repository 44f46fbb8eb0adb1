package sight

import "github.com/boardwalk/boardwalk/board"

// Rules change what a [Vision] sees. The zero value changes nothing.
//
// Sealed, Round and Arc need squares or hexes. A query panics if they are set on
// a game's own lattice, if Arc is negative, or if Walls is of another board.
type Rules[C comparable] struct {
	// Walls are opaque edges, such as closed doors. They stop every line that
	// crosses them, or that would pass them by cutting an opaque cell's corner.
	Walls *board.Edges[C]

	// Sealed closes the gap between opaque squares that touch at a corner.
	// The opaque corner of a room still shows.
	Sealed bool

	// Round measures the radius in a straight line, where cells that share a
	// side are 1 apart, and not in the board's steps.
	Round bool

	// Facing and Arc narrow the view to the cells whose centres lie in a cone,
	// rim included. Facing is any vector along its axis, and Arc is its whole
	// width in degrees. If either is zero the eye sees all round.
	Facing C
	Arc    int

	// Ground is the height of what stands on a cell. It hides a target when it
	// rises above the line from the eye's height to the target's.
	Ground func(C) int
	// Eyes is the height at which a cell sees and is seen, measured from the same
	// level as Ground. Nil stands for Ground. Without Ground it has no effect.
	Eyes func(C) int

	// Hides reports whether a cell between an eye and a target blocks the line,
	// for what only the game knows, such as one-way windows.
	Hides func(eye, cell, target C) bool
}

// eyeLevel returns the height at which c sees and is seen. Ground must be set.
func (r *Rules[C]) eyeLevel(c C) int {
	if r.Eyes != nil {
		return r.Eyes(c)
	}
	return r.Ground(c)
}
