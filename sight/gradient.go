package sight

import (
	"math"
	"math/bits"
)

// A gradient is the line from the eye to a height some steps away.
type gradient struct{ height, steps int }

// lowest is above no gradient, wherever the eye is.
var lowest = gradient{math.MinInt, 1}

// above reports whether g climbs more steeply than h from an eye at a level:
//
//	(g.height − level)·h.steps > (h.height − level)·g.steps
func (g gradient) above(h gradient, level int) bool {
	gHigh, gLow := g.rise(level, h.steps)
	hHigh, hLow := h.rise(level, g.steps)
	return gHigh > hHigh || gHigh == hHigh && gLow > hLow
}

// rise returns (g.height − level)·n in 128 bits, as even the difference needs 65.
func (g gradient) rise(level, n int) (high int64, low uint64) {
	carry, low := bits.Mul64(uint64(g.height)-uint64(level), uint64(n))
	if g.height < level {
		carry -= uint64(n)
	}
	return int64(carry), low
}
