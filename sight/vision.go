// Package sight says what can be seen from where.
package sight

import (
	"image"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// From returns the cells within radius that an eye sees past the opaque cells.
func From[C comparable](opaque *board.Set[C], eye C, radius int) *board.Set[C] {
	b := peek.Board(opaque.Board())
	s := b.Shape()
	if s.Kind == topo.Linked {
		panic("sight: the board has no lines to see along")
	}
	seen := board.NewSet(opaque.Board())
	if x, y, ok := b.Locate(eye); ok && radius >= 0 {
		v := view{shape: s, eye: image.Pt(x, y), radius: min(radius, s.W+s.H)}
		peek.Set(seen).Bits().Reset(v.window())
		new(stage).cast(peek.Set(seen).Bits(), peek.Set(opaque).Bits(), &v)
	}
	return seen
}
