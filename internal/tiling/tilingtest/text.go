package tilingtest

import (
	"encoding"
	"encoding/json"
	"strconv"
	"strings"
)

// A Reader is a pointer to a V that can be read from text.
type Reader[V any] interface {
	*V
	encoding.TextUnmarshaler
}

// Text fails unless v is stored as text, both as a JSON key and as a JSON value,
// and is read back from it.
func Text[V comparable](t T, v V, text string) {
	t.Helper()
	data, err := json.Marshal(map[V]V{v: v})
	Equal(t, "error", err, nil)
	Equal(t, "JSON", string(data), "{"+strconv.Quote(text)+":"+strconv.Quote(text)+"}")
	var read map[V]V
	Equal(t, "error", json.Unmarshal(data, &read), nil)
	if got, ok := read[v]; !ok || got != v {
		t.Fatalf("%s was read as %v", data, read)
	}
}

// Reads fails unless each text is read as want.
func Reads[V comparable, P Reader[V]](t T, want V, texts ...string) {
	t.Helper()
	for _, text := range texts {
		var got V
		Equal(t, "error", P(&got).UnmarshalText([]byte(text)), nil)
		Equal(t, text, got, want)
	}
}

// Refuses fails unless each text gives an error that starts with prefix and
// quotes the text, and leaves a copy of kept as it was.
func Refuses[V comparable, P Reader[V]](t T, kept V, prefix string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		v := kept
		err := P(&v).UnmarshalText([]byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), prefix+" "+strconv.Quote(text)) {
			t.Fatalf("reading %q: error %v", text, err)
		}
		Equal(t, "value after an error", v, kept)
	}
}

// Stable fails if text is read as a V that does not survive being stored.
func Stable[V comparable, P Reader[V]](t T, text []byte) {
	t.Helper()
	var v, again V
	if P(&v).UnmarshalText(text) != nil {
		return
	}
	data, err := json.Marshal(v)
	Equal(t, "error", err, nil)
	Equal(t, "error", json.Unmarshal(data, &again), nil)
	Equal(t, string(data), again, v)
}
