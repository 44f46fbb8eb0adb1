// Package hex is the geometry of a grid of hexagons: coordinates, directions,
// edges, corners, lines, shapes and the layout in pixels. Everything is a small
// comparable value, and nothing knows which cells a board has.
//
// A cell is a [Coord], in axial coordinates. These are the neighbours of (0,0)
// on a pointy map, each under the number of its [Dir]:
//
//	      4       5
//	    0,-1    1,-1
//	  3               0
//	-1,0     0,0     1,0
//	      2       1
//	    -1,1     0,1
//
// The columns and rows of a map file are an [Offset], which a [Stagger]
// converts. Lines and shapes are iterators; slices.Collect makes a list of one.
// A [Layout] goes between cells and pixels.
//
// Coordinate arithmetic wraps as int does; distances and lines do not. Every
// type has a text form, which is also its JSON string, so any can key a JSON
// object.
package hex
