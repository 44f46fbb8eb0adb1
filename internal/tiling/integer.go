package tiling

import "math"

// Gap returns |a − b|, which always fits in a uint.
func Gap(a, b int) uint { return uint(max(a, b)) - uint(min(a, b)) }

// Length returns a + b as an int, or math.MaxInt if that is less.
func Length(a, b uint) int {
	return int(min(min(a, math.MaxInt)+min(b, math.MaxInt), math.MaxInt))
}

// Mod returns i modulo n, from 0 to n−1 whatever the sign of i.
func Mod(i, n int) int {
	if i %= n; i < 0 {
		return i + n
	}
	return i
}
