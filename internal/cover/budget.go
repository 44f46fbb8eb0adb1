package cover

import "fmt"

// Limits on all the outlines of a map.
const (
	MaxCorners   = 1 << 27
	MaxCrossings = 1 << 30 // of a row or a column
)

// unvetted is how many corners and crossings are drawn before their total is known.
const unvetted = 1 << 22

// A Budget counts the work of some canvases.
type Budget struct {
	corners, crossings int64
	vetted             bool
}

// Within calls draw, whose canvases must share the budget, and fails if that passes a limit.
// Drawing up to the limits takes many seconds, so heavy work is at first only counted, and
// what draw makes of it is wrong. It is then called again to start afresh.
func Within(draw func(*Budget) error) error {
	var b Budget
	err := draw(&b)
	switch {
	case b.corners > MaxCorners:
		return fmt.Errorf("the outlines of the walls are over the limit of %d corners", MaxCorners)
	case b.crossings > MaxCrossings:
		return fmt.Errorf("the outlines of the walls are over the limit of %d crossed rows and columns", MaxCrossings)
	case b.onlyCounts():
		return draw(&Budget{vetted: true})
	}
	return err
}

// Spent reports whether a limit is passed, so that drawing more is of no use.
func (b *Budget) Spent() bool { return b.corners > MaxCorners || b.crossings > MaxCrossings }

func (b *Budget) onlyCounts() bool { return !b.vetted && b.corners+b.crossings > unvetted }
