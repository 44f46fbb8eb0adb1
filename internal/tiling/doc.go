// Package tiling holds what the hex and square packages have in common:
// overflow-free integer arithmetic, the rhythm of a line's steps, the mapping
// between a lattice and pixels, and text forms.
package tiling
