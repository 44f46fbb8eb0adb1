package plane

import (
	"image"
	"math/rand/v2"
	"testing"
)

// Package board's tests cover the rest; its planes seldom reach negative positions.
func TestBitsAndShiftsAroundZero(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	point := func() image.Point { return image.Pt(rng.IntN(300)-150, rng.IntN(6)-3) }
	for range 100 {
		var p, moved Plane
		has, by := map[image.Point]bool{}, point()
		for range rng.IntN(100) {
			at := point()
			has[at] = true
			p.Insert(at.X, at.Y, image.Rect(-3, -3, 3, 3))
		}
		moved.Reset(Around(p.Extent().Add(by)))
		moved.OrShifted(&p, Every, by)
		if moved.Len() != len(has) {
			t.Fatalf("%d points moved by %v became %d", len(has), by, moved.Len())
		}
		from := point()
		for i := range 64 {
			at := from.Add(image.Pt(i, 0))
			if got := p.Bits(from.X, from.Y)>>i&1 != 0; got != has[at] || moved.Has(at.X+by.X, at.Y+by.Y) != has[at] {
				t.Fatalf("bit %d from %v is not %v before and after a move by %v", i, from, has[at], by)
			}
		}
	}
}
