// Package tiles is the kernel for grids of any costs. It queues tiles, not cells, and
// relaxes a whole tile with vector sweeps: a label-correcting search, akin to Block A*
// (Yap, Burch, Holte and Schaeffer, 2011) and the fast iterative method (Jeong and
// Whitaker, 2008). It needs no preprocessing, and is exact.
//
// A tile is 16×16 slots, and shares its last row and column with the next tiles' first:
//
//	x    0 ... 14 15 16 ... 29 30
//	     [  tile 0  ]
//	              [   tile 1    ]
//
// So every step lies inside some tile, and a tile is a small graph of its own. A visit
// relaxes it until nothing changes, and then copies its changed borders to its neighbours,
// which queues them. A seam is just a border. Walls, corner rules, hexes and the rules of
// a query are all closed bits in a tile's words.
//
// What a visit leaves does not depend on how it got there. So the plain Go, which defines
// it, and the AVX2 and AVX-512 forms that asm/ generates give the same bits.
package tiles
