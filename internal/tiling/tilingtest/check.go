// Package tilingtest holds the checks and plain oracles that the tests of hex
// and square both apply.
package tilingtest

import (
	"fmt"
	"iter"
	"slices"

	"github.com/boardwalk/boardwalk/geom"
)

// T is the part of testing.T that property tests have too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Equal fails unless got == want.
func Equal[V comparable](t T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// Near fails unless got is want, to within rounding.
func Near(t T, what string, got, want geom.Point) {
	t.Helper()
	if !(got.Sub(want).Len() <= 1e-9) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// Yields fails unless seq yields want, and can be run again and stopped early.
func Yields[C comparable](t T, what string, seq iter.Seq[C], want ...C) {
	t.Helper()
	if got := slices.Collect(seq); !slices.Equal(got, want) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
	for _, n := range []int{1, len(want)/2 + 1} {
		if got := First(seq, n); !slices.Equal(got, want[:min(n, len(want))]) {
			t.Fatalf("%s starts %v the second time, want %v", what, got, want)
		}
	}
}

// First returns the first n > 0 values of seq.
func First[C any](seq iter.Seq[C], n int) (first []C) {
	for c := range seq {
		if first = append(first, c); len(first) == n {
			break
		}
	}
	return first
}

// Panics fails unless f panics with the given text.
func Panics(t T, text string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		Equal(t, "panic", fmt.Sprint(recover()), text)
	}()
	f()
}
