// Package gen makes maps from a seed: caves, mazes, walks and rooms, the corridors
// that join them, and places for objects.
//
// A map is the set of its open cells, on a board of hexes or of four- or eight-way
// squares, of any size and shape, wrapped or not. Generators leave the board's edge
// closed, unless [Within] says where to dig. Squares count as joined only across a
// side, so what is connected here can be walked under any rule for diagonals.
//
// The same board, arguments and numbers from the source give the same map on every
// platform and in every release. No function changes the sets that it is given.
package gen
