// Package square is the geometry of a grid of squares: coordinates, directions,
// edges, corners, lines, shapes and the layout in pixels. Everything is a small
// comparable value, and nothing knows which cells a board has.
//
// A cell is a [Coord]. These are the neighbours of (0,0), each under the number
// of its [Dir]:
//
//	  5       6       7
//	-1,-1    0,-1    1,-1
//	  4               0
//	-1,0     0,0     1,0
//	  3       2       1
//	-1,1     0,1     1,1
//
// The vocabulary is that of package hex. Where squares leave a choice, a last
// argument makes it: an [Adjacency] for neighbours, a [Metric] for distances,
// rings and discs. Lines and shapes are iterators; slices.Collect makes a list
// of one. A [Layout] goes between cells and pixels.
//
// Coordinate arithmetic wraps as int does; distances and lines do not. Every
// type has a text form, which is also its JSON string, so any can key a JSON
// object.
package square
