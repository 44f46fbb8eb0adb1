package editorfile

import (
	"bytes"
	"fmt"
	"math"
)

// Numbers fills dst from exactly len(dst) decimal numbers between commas, with or
// without the brackets of a JSON array. Layers are most of a file, and this is
// several times as fast as encoding/json.
func Numbers(dst []uint32, text []byte) error {
	text = bytes.TrimSpace(text)
	if n := len(text); n >= 2 && text[0] == '[' && text[n-1] == ']' {
		text = text[1 : n-1]
	}
	count := 0
	for i := skipSpace(text, 0); i < len(text); count++ {
		start, value := i, uint64(0)
		for ; i < len(text) && text[i]-'0' <= 9 && value <= math.MaxUint32; i++ {
			value = value*10 + uint64(text[i]-'0')
		}
		end := skipSpace(text, i)
		if i == start || value > math.MaxUint32 || end < len(text) && text[end] != ',' {
			item, _, _ := bytes.Cut(text[start:], []byte{','})
			return fmt.Errorf("cell %d is %.20q, not a number from 0 to %d", count+1, bytes.TrimSpace(item), uint32(math.MaxUint32))
		}
		if count < len(dst) {
			dst[count] = uint32(value)
		}
		i = skipSpace(text, end+1)
	}
	return CheckCount(count, len(dst))
}

func skipSpace(text []byte, i int) int {
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	return i
}

// CheckCount refuses data that has too few or too many cells.
func CheckCount(got, want int) error {
	switch {
	case got < want:
		return fmt.Errorf("the data is truncated: it has %d of %d cells", got, want)
	case got > want:
		return fmt.Errorf("the data has %d cells, not %d", got, want)
	}
	return nil
}
