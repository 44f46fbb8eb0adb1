package origami

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math/big"
	"strings"
	"unicode"

	"github.com/consensys/gnark-crypto/ecc/stark-curve/fp"
)

// A Felt is Cairo's felt252, an integer below 2²⁵¹ + 17·2¹⁹² + 1. It serves as a
// seed, or as a bitmap of tiles. Felts compare with ==, and the zero value is 0.
type Felt struct{ bits bitmap }

// NewFelt returns n as a felt. It is an error if n is negative or not below the modulus.
func NewFelt(n *big.Int) (Felt, error) {
	if n.Sign() < 0 || n.Cmp(fp.Modulus()) >= 0 {
		return Felt{}, errRange(fmt.Sprintf("%#x", n))
	}
	return Felt{new(fp.Element).SetBigInt(n).Bits()}, nil
}

func errRange(number string) error {
	return fmt.Errorf("origami: felt %.80s is not from 0 to just below the modulus, 2^251 + 17*2^192 + 1", number)
}

// The most characters in a short string, and in a number with room for padding.
const maxShortString, maxNumber = 31, 256

// ParseFelt reads hexadecimal such as 0x2a, decimal such as 42, or a Cairo short
// string of up to 31 ASCII characters such as 'SEED'. A short string needs its quotes
// only if it starts with a digit, sign or quote, or has white space at either end.
func ParseFelt(text string) (Felt, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	switch {
	case text == "":
		return Felt{}, fmt.Errorf("origami: felt %q is empty: write a number or a short string", text)
	case strings.IndexByte("0123456789+-", text[0]) >= 0:
		return parseNumber(text)
	case text[0] != '\'' && text[0] != '"':
		return parseShortString(text)
	case len(text) < 2 || text[0] != '\'' || text[len(text)-1] != '\'':
		return Felt{}, fmt.Errorf("origami: short string %.80q is not between single quotes", text)
	}
	return parseShortString(text[1 : len(text)-1])
}

func parseNumber(text string) (Felt, error) {
	if len(text) > maxNumber {
		return Felt{}, fmt.Errorf("origami: a felt of %d characters is over the limit of %d", len(text), maxNumber)
	}
	digits, isHex := strings.CutPrefix(strings.ToLower(text), "0x")
	base := 10
	if isHex {
		base = 16
	}
	n, ok := new(big.Int).SetString(digits, base)
	if !ok || isHex && strings.ContainsAny(digits, "+-") {
		return Felt{}, fmt.Errorf("origami: felt %.80q is not decimal, 0x hexadecimal or a 'short string'", text)
	}
	f, err := NewFelt(n)
	if err != nil {
		return Felt{}, errRange(text)
	}
	return f, nil
}

func parseShortString(text string) (Felt, error) {
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }):
		return Felt{}, fmt.Errorf("origami: short string %.80q is not ASCII", text)
	case len(text) > maxShortString:
		return Felt{}, fmt.Errorf("origami: short string %.80q is over the limit of %d characters, and hexadecimal needs 0x", text, maxShortString)
	}
	return NewFelt(new(big.Int).SetBytes([]byte(text)))
}

// MustParseFelt is [ParseFelt] for constants. It panics on an error.
func MustParseFelt(text string) Felt {
	f, err := ParseFelt(text)
	if err != nil {
		panic(err)
	}
	return f
}

// bytes returns f with its high byte first.
func (f Felt) bytes() []byte {
	b := make([]byte, fp.Bytes)
	for i, w := range f.bits {
		binary.BigEndian.PutUint64(b[fp.Bytes-8*(i+1):], w)
	}
	return b
}

// Big returns f as an integer.
func (f Felt) Big() *big.Int { return new(big.Int).SetBytes(f.bytes()) }

// String returns f in hexadecimal, such as "0x2a".
func (f Felt) String() string { return "0x" + f.Big().Text(16) }

// Decimal returns f in decimal.
func (f Felt) Decimal() string { return f.Big().String() }

// ShortString returns the characters of f, without quotes, if they are all printable ASCII.
func (f Felt) ShortString() (text string, ok bool) {
	text = string(f.Big().Bytes())
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", false
	}
	return text, true
}

// MarshalText returns f in hexadecimal.
func (f Felt) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText is [ParseFelt]. On an error f is unchanged.
func (f *Felt) UnmarshalText(text []byte) error {
	parsed, err := ParseFelt(string(text))
	if err == nil {
		*f = parsed
	}
	return err
}

// Has reports whether a tile's bit is set.
func (f Felt) Has(tile int) bool { return f.bits.has(tile) }

// Len returns the number of bits set.
func (f Felt) Len() int { return f.bits.len() }

// All yields the tiles whose bits are set, in rising order.
func (f Felt) All() iter.Seq[int] { return f.bits.all() }
