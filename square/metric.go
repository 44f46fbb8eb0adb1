package square

import (
	"math/bits"
	"sort"

	"github.com/boardwalk/boardwalk/internal/tiling"
)

// A Metric measures distance, and so gives rings and discs their shape.
// Computing with any value but these three panics.
type Metric uint8

// The metrics.
const (
	Manhattan Metric = iota // |x| + |y|: diamonds
	Chebyshev               // max(|x|, |y|): squares
	Euclidean               // √(x² + y²): circles
)

var metrics = tiling.Enum[Metric]{Package: "square", Type: "Metric", Names: []string{
	"manhattan", "chebyshev", "euclidean",
}}

// length returns the least radius that reaches x across and y down.
func (m Metric) length(x, y uint) int {
	switch m {
	case Manhattan:
		return tiling.Length(x, y)
	case Chebyshev:
		return tiling.Length(max(x, y), 0)
	case Euclidean:
		least, most := Chebyshev.length(x, y), Manhattan.length(x, y)
		return least + sort.Search(most-least, func(i int) bool { return inCircle(x, y, uint(least+i)) })
	}
	panic(metrics.Invalid(m))
}

// reaches reports whether the length of (x,y) is at most radius. None of the
// three may be negative.
func (m Metric) reaches(x, y, radius int) bool {
	switch m {
	case Manhattan:
		return x <= radius-y
	case Chebyshev:
		return max(x, y) <= radius
	case Euclidean:
		return inCircle(uint(x), uint(y), uint(radius))
	}
	panic(metrics.Invalid(m))
}

// inCircle reports whether x² + y² ≤ radius², in integers that cannot overflow.
func inCircle(x, y, radius uint) bool {
	if y > radius {
		return false
	}
	high, low := bits.Mul(x, x)
	roomHigh, roomLow := bits.Mul(radius-y, radius+y)
	return high < roomHigh || high == roomHigh && low <= roomLow
}

// String returns a name such as "manhattan".
func (m Metric) String() string { return metrics.String(m) }

// MarshalText returns a name such as "manhattan".
func (m Metric) MarshalText() ([]byte, error) { return metrics.Marshal(m) }

// UnmarshalText reads a name such as "manhattan", in any letter case.
func (m *Metric) UnmarshalText(text []byte) error { return metrics.Unmarshal(text, m) }
