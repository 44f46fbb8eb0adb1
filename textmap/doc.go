// Package textmap reads and writes maps of a character a cell:
//
//	#####    # is a wall, closed and opaque
//	#.3.#    . is floor of cost 1
//	#####    1 to 9 are floor of that cost
//
// A [Map] knows only columns and rows. Build a board of its size on any
// lattice, and lay the map over it with [Open] or [Costs].
//
// Blank lines and the space around a row mean nothing, so the rows of a hex map
// may be indented.
package textmap
