package origami

import (
	"crypto/sha256"
	"fmt"
	"math/bits"
	"sync"

	"github.com/consensys/gnark-crypto/ecc/stark-curve/fp"
)

// Starknet's Poseidon permutation cubes all three words in its first and last four
// rounds, and only the third in those between.
const rounds, fullRounds = 91, 4

var roundKeys = sync.OnceValue(func() *[rounds][3]fp.Element {
	keys := new([rounds][3]fp.Element)
	for i := range 3 * rounds {
		digest := sha256.Sum256(fmt.Appendf(nil, "Hades%d", i))
		keys[i/3][i%3].SetBytes(digest[:])
	}
	return keys
})

// mix permutes (seed, tweak, 2) and returns the first two words.
func mix(seed Felt, tweak uint64) (first, second Felt) {
	var a, b, c, sum fp.Element
	a.SetBytes(seed.bytes())
	b.SetUint64(tweak)
	c.SetUint64(2)
	keys := roundKeys()
	for round := range keys {
		a.Add(&a, &keys[round][0])
		b.Add(&b, &keys[round][1])
		c.Add(&c, &keys[round][2])
		if round < fullRounds || round >= rounds-fullRounds {
			cube(&a)
			cube(&b)
		}
		cube(&c)
		// (a, b, c) becomes (3a+b+c, a-b+c, a+b-2c).
		sum.Add(&a, &b).Add(&sum, &c)
		a.Double(&a).Add(&sum, &a)
		b.Double(&b).Sub(&sum, &b)
		c.Sub(sum.Sub(&sum, &c), c.Double(&c))
	}
	return Felt{a.Bits()}, Felt{b.Bits()}
}

func cube(x *fp.Element) {
	var square fp.Element
	x.Mul(x, square.Square(x))
}

// A pool is a 128-bit number that gives up its digits in any bases.
type pool struct{ low, high uint64 }

func (p *pool) take(base int) int {
	var digit uint64
	p.high, digit = p.high/uint64(base), p.high%uint64(base)
	p.low, digit = bits.Div64(digit, p.low, uint64(base))
	return int(digit)
}

// A stream is origami_hexmap's Rng.
type stream struct {
	seed Felt
	pool pool
}

// next advances the seed and returns two pools of fresh digits.
func (s *stream) next() [2]pool {
	var word Felt
	s.seed, word = mix(s.seed, 0)
	return [2]pool{{word.bits[0], word.bits[1]}, {word.bits[2], word.bits[3]}}
}

// Draw returns a number below n.
func (s *stream) Draw(n int) int {
	if s.pool.high == 0 {
		s.pool = s.next()[0]
	}
	return s.pool.take(n)
}
