package topo

import (
	"image"
	"math/rand/v2"
	"testing"
)

// These test what only the packages above board use. Its own tests cover the rest.

func TestStepsAndNearestCopies(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		f := Frame{Kind: Kind(rng.IntN(int(Linked))), Even: rng.IntN(2), W: 1 + rng.IntN(9), H: 1 + rng.IntN(9), Origin: image.Pt(rng.IntN(3)-1, rng.IntN(3)-1)}
		flat := NewGrid(f, nil)
		if f.WrapX, f.WrapY = rng.IntN(2) == 0, rng.IntN(2) == 0; f.Check(MaxCells) != nil {
			continue
		}
		s := NewGrid(f, nil)
		x0, y0 := s.XY(rng.IntN(s.Slots()))
		x1, y1 := s.XY(rng.IntN(s.Slots()))
		nx, ny := s.Nearest(x0, y0, x1, y1)
		if image.Pt(s.Wrap(nx, ny)) != image.Pt(x1, y1) || flat.Distance(x0, y0, nx, ny) != s.Distance(x0, y0, x1, y1) {
			t.Fatalf("%+v: the copy of %d,%d nearest to %d,%d is not %d,%d", f, x1, y1, x0, y0, nx, ny)
		}
		for d := range s.Dirs {
			if x, y := s.Step(x0, y0, d); image.Pt(s.Step(x, y, s.Opposite(d))) != image.Pt(x0, y0) {
				t.Fatalf("%+v: the opposite of direction %d does not lead back to %d,%d", f, d, x0, y0)
			}
		}
	}
}

func TestXYDividesExactly(t *testing.T) {
	for _, w := range []int{1, 2, 3, 7, 4095, 4097, 1<<24 - 1, MaxSlots} {
		s := newShape(Frame{W: w, H: MaxSlots / w})
		for _, i := range []int{0, w - 1, s.Slots() - w, s.Slots() / 2, s.Slots() - 1} {
			if x, y := s.XY(i); x != i%w || y != i/w {
				t.Errorf("index %d of width %d is at %d,%d", i, w, x, y)
			}
		}
	}
}

func TestNormPricesDiagonals(t *testing.T) {
	for kind, want := range map[Kind]int64{Four: 70, Eight: 58, Diagonal: 70} {
		if n := NewGrid(Frame{Kind: kind, W: 9, H: 9}, nil).Norm(10, 14); n.Of(2*5, 2*-2) != want {
			t.Errorf("kind %d: five across and two up weigh %d, want %d", kind, n.Of(2*5, 2*-2), want)
		}
	}
}
