package tiling

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// PairString returns "(a,b)".
func PairString(a, b int) string { return "(" + string(PairText(a, b)) + ")" }

// PairText returns "a,b".
func PairText(a, b int) []byte {
	text := strconv.AppendInt(make([]byte, 0, 16), int64(a), 10)
	return strconv.AppendInt(append(text, ','), int64(b), 10)
}

// ParsePair reads "a,b" or "(a,b)", with any spaces round the numbers. Its
// error starts with what, and leaves a and b as they were.
func ParsePair(what string, text []byte, a, b *int) error {
	pair := strings.TrimSpace(string(text))
	if strings.HasPrefix(pair, "(") && strings.HasSuffix(pair, ")") {
		pair = pair[1 : len(pair)-1]
	}
	first, second, _ := strings.Cut(pair, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(first))
	y, errY := strconv.Atoi(strings.TrimSpace(second))
	if errX != nil || errY != nil {
		return fmt.Errorf("%s %.64q is not two %d-bit integers, such as 3,-2", what, text, strconv.IntSize)
	}
	*a, *b = x, y
	return nil
}

// PartText returns "a,b:name", the text of one part of a cell.
func PartText(a, b int, name string) []byte { return append(append(PairText(a, b), ':'), name...) }

// ParsePart reads a pair, a colon and one of the names of parts.
func ParsePart[T ~uint8](parts *Enum[T], text []byte) (a, b int, part T, err error) {
	pair, name, _ := bytes.Cut(text, []byte(":"))
	if ParsePair("", pair, &a, &b) != nil || parts.Unmarshal(name, &part) != nil {
		err = fmt.Errorf("%s: %s %.64q is not a cell such as 3,-2, a colon and one of %s",
			parts.Package, parts.Type, text, strings.Join(parts.Names, ", "))
	}
	return a, b, part, err
}

// An Enum gives the values 0, 1, … of a type their text forms.
type Enum[T ~uint8] struct {
	Package, Type string
	Names         []string
}

// String returns the name of v, or the likes of "Dir(9)" if it has none.
func (e *Enum[T]) String(v T) string {
	if int(v) >= len(e.Names) {
		return fmt.Sprintf("%s(%d)", e.Type, uint8(v))
	}
	return e.Names[v]
}

// Marshal returns the name of v, or an error if it has none.
func (e *Enum[T]) Marshal(v T) ([]byte, error) {
	if int(v) >= len(e.Names) {
		return nil, e.Invalid(v)
	}
	return []byte(e.Names[v]), nil
}

// Unmarshal sets v to the value that text names, in any letter case.
func (e *Enum[T]) Unmarshal(text []byte, v *T) error {
	for i, name := range e.Names {
		if strings.EqualFold(strings.TrimSpace(string(text)), name) {
			*v = T(i)
			return nil
		}
	}
	return fmt.Errorf("%s: %s %.64q is not one of %s", e.Package, e.Type, text, strings.Join(e.Names, ", "))
}

// Invalid returns the error for a value that has no name. It is cheap enough
// to leave a caller that panics with it inlinable.
func (e *Enum[T]) Invalid(v T) error { return invalid[T]{e, v} }

type invalid[T ~uint8] struct {
	enum  *Enum[T]
	value T
}

func (i invalid[T]) Error() string {
	return fmt.Sprintf("%s: %s %d is outside 0 to %d", i.enum.Package, i.enum.Type, uint8(i.value), len(i.enum.Names)-1)
}
