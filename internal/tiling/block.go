package tiling

import "iter"

// Block yields the pairs of a width × height block, row by row from (left,top).
func Block(left, top, width, height int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := 0; y < height && width > 0; y++ {
			for x := range width {
				if !yield(left+x, top+y) {
					return
				}
			}
		}
	}
}

// Wedge yields the half of a size × size block that holds (left,top), diagonal
// included, row by row.
func Wedge(left, top, size int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := range size {
			for x := range size - y {
				if !yield(left+x, top+y) {
					return
				}
			}
		}
	}
}

// Cells yields the cell at each pair.
func Cells[C any](pairs iter.Seq2[int, int], at func(x, y int) C) iter.Seq[C] {
	return func(yield func(C) bool) {
		pairs(func(x, y int) bool { return yield(at(x, y)) })
	}
}
