package plane

import "math/bits"

// Runs calls visit on runs of n points from (x, y) on, in order, until it returns false. None is longer than a word.
func (p *Plane) Runs(visit func(x, y, n int) bool) {
	for y := p.Window.Min.Y; y < p.Window.Max.Y; y++ {
		for k, word := range p.Row(y) {
			for ; word != 0; word &= word + word&-word { // the carry clears the lowest run
				first := bits.TrailingZeros64(word)
				if !visit((p.Window.Min.X+k)<<6+first, y, bits.TrailingZeros64(^(word >> first))) {
					return
				}
			}
		}
	}
}
