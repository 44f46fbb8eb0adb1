// Package textmap reads and writes maps of a character a cell:
//
//	lattice: odd-r    optional, as is "wrap: x"
//	#####             # is a wall, closed and opaque
//	#S3.#             . is floor of cost 1, and so are the marks S, G, * and o
//	#####             1 to 9 are floor of that cost
//	edge: 2,1 3,1     a thin wall between two cells
//
// A [Map] speaks columns and rows. [Map.Hexes] or [Map.Squares] builds the board
// that it describes, and any other of its size will do. [Open], [Costs], [Edges]
// and [Marks] lay the map over a board, and [Of] is the way back.
//
// [Read] also takes the pictures that package draw prints, grids of values between
// commas, ragged rows, and a map in a Markdown code fence. A [Legend] gives other symbols a meaning.
package textmap
