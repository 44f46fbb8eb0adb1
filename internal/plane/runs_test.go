package plane

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRunsAreAllThePoints(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, percent := range []int{0, 10, 50, 99, 100} {
		var p Plane
		p.Reset(image.Rect(1, 2, 4, 9))
		var got, want []image.Point
		for y := 2; y < 9; y++ {
			for x := 64; x < 256; x++ {
				if r.IntN(100) < percent {
					p.Add(x, y)
					want = append(want, image.Pt(x, y))
				}
			}
		}
		p.Runs(func(x, y, n int) bool {
			for k := range n {
				got = append(got, image.Pt(x+k, y))
			}
			return true
		})
		if !slices.Equal(got, want) {
			t.Errorf("with %d%% of the points: got %v, want %v", percent, got, want)
		}
	}
}
