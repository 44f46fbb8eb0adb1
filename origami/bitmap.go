package origami

import (
	"iter"
	"math/bits"
)

// A bitmap is a 256-bit integer, low word first, or the tiles that its bits stand for.
type bitmap [4]uint64

func (b *bitmap) has(tile int) bool { return uint(tile) < 256 && b[tile>>6]>>(tile&63)&1 != 0 }
func (b *bitmap) add(tile int)      { b[tile>>6] |= 1 << (tile & 63) }
func (b *bitmap) remove(tile int)   { b[tile>>6] &^= 1 << (tile & 63) }

func (b bitmap) and(c bitmap) bitmap {
	return bitmap{b[0] & c[0], b[1] & c[1], b[2] & c[2], b[3] & c[3]}
}
func (b bitmap) or(c bitmap) bitmap {
	return bitmap{b[0] | c[0], b[1] | c[1], b[2] | c[2], b[3] | c[3]}
}
func (b bitmap) andNot(c bitmap) bitmap {
	return bitmap{b[0] &^ c[0], b[1] &^ c[1], b[2] &^ c[2], b[3] &^ c[3]}
}

func (b bitmap) meets(c bitmap) bool { return b.and(c) != bitmap{} }

func (b bitmap) len() (n int) {
	for _, w := range b {
		n += bits.OnesCount64(w)
	}
	return n
}

func (b bitmap) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, w := range b {
			for ; w != 0; w &= w - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}

// nth returns the tile that has n lower ones.
func (b bitmap) nth(n int) int {
	for tile := range b.all() {
		if n--; n < 0 {
			return tile
		}
	}
	panic("origami: a rank is past the last tile")
}

// plus adds 2^bit as integers do, carrying if it is already there.
func (b *bitmap) plus(bit int) {
	for ; b.has(bit); bit++ {
		b.remove(bit)
	}
	b.add(bit)
}

// minus undoes plus.
func (b *bitmap) minus(bit int) {
	for ; !b.has(bit); bit++ {
		b.add(bit)
	}
	b.remove(bit)
}
