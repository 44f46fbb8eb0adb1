// Package origami reproduces, bit for bit, the maps that the Cairo library
// origami_hexmap 1.8.0 computes on Starknet, so that a Go server, indexer or bot can
// follow a Dojo game from its seeds.
//
// A [Map] is Cairo's HexMap, with its methods under the same names and an error
// wherever it panics. Tile (x, y) has the number y·width + x, and a set of tiles is
// a [Felt] with those bits set. [Map.Set] and [Map.Bitmap] convert to and from the
// rest of this module.
//
// For maps that need not match a chain, package gen has no limit of 251 tiles.
package origami
