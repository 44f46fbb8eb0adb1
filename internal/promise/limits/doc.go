// Package limits holds only tests, which try the documented limits from both sides
// with an allowance of memory. Those that a package tries itself are left to it.
package limits
