package origami

import (
	"math/big"
	"slices"
	"testing"
)

func TestStream(t *testing.T) {
	s := stream{seed: MustParseFelt("SEED")}
	if got := []int{s.Draw(15), s.Draw(12), s.Draw(720), s.Draw(6)}; !slices.Equal(got, []int{8, 3, 114, 0}) {
		t.Errorf("drew %v", got)
	}
	if want := "0x6c6e1226674e6401baf3f6886469cde8cef54f5da642117027680482e4e3849"; s.seed.String() != want {
		t.Errorf("the next seed is %v, want %s", s.seed, want)
	}
}

// Every step on every size of map, against whole-number arithmetic.
func TestSparseClearanceCarries(t *testing.T) {
	for w := 3; w <= MaxTiles/3; w++ {
		for _, h := range []int{3, min(4, MaxTiles/w), MaxTiles / w} {
			m, err := NewEmpty(w, h, Felt{})
			if err != nil {
				t.Fatal(err)
			}
			for from := range m.interior.all() {
				for d := range Direction(directions) {
					if to, ok := m.stepInside(from, d); ok {
						checkClearance(t, m, from, to, d)
					}
				}
			}
		}
	}
}

func checkClearance(t *testing.T, m *Map, from, to int, d Direction) {
	want := new(big.Int)
	add := func(n int64, shift int) { want.Add(want, new(big.Int).Lsh(big.NewInt(n), uint(shift))) }
	w, y := m.width, to/m.width
	add(31, to-2)
	add(15, to+w-2+y%2)
	add(15, to-w-2+y%2)
	if y+2 < m.height {
		add(7, to+2*w-1)
	}
	if y >= 2 {
		add(7, to-2*w-1)
	}
	for _, tile := range []int{from, m.step(from, (d+2)%6), m.step(from, (d+3)%6), m.step(from, (d+4)%6)} {
		add(-1, tile)
	}
	// Cairo works modulo the prime, so the two agree only if the sum is a felt.
	if f, err := NewFelt(want); err != nil || f.bits != m.sparseClearance(from, to, d) {
		t.Fatalf("%d×%d, from %d to %d: want %#x (%v)", w, m.height, from, to, want, err)
	}
}

func BenchmarkPoseidon(b *testing.B) {
	var seed Felt
	for b.Loop() {
		seed, _ = mix(seed, 0)
	}
}
