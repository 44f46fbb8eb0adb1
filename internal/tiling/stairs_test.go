package tiling

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func TestMain(m *testing.M) { tilingtest.Seeded(m) }

func TestStairsRoundExactly(t *testing.T) {
	count := rapid.OneOf(rapid.UintMax(40), rapid.Uint(), rapid.UintMin(math.MaxUint/2))
	rapid.Check(t, func(t *rapid.T) {
		treads, risers, early := count.Draw(t, "treads"), count.Draw(t, "risers"), rapid.Bool().Draw(t, "early")
		rise := new(big.Int).SetUint64(uint64(risers))
		n := new(big.Int).Add(rise, new(big.Int).SetUint64(uint64(treads)))
		stairs, risen := NewStairs(treads, risers, early), int64(0)
		for k := int64(1); k <= 80 && big.NewInt(k).Cmp(n) <= 0; k++ {
			if stairs.Rise() {
				risen++
			}
			// ⌊(2·k·risers + n) / 2n⌋, from just below if halves go down.
			want := new(big.Int).Mul(big.NewInt(2*k), rise)
			if want.Add(want, n); !early {
				want.Sub(want, big.NewInt(1))
			}
			if want.Div(want, new(big.Int).Lsh(n, 1)); want.Int64() != risen {
				t.Fatalf("%d risers in %d steps, want %v", risen, k, want)
			}
		}
	})
}
