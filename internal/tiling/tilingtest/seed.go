package tilingtest

import (
	"flag"
	"testing"
)

// Seeded runs a package's tests, with a fixed seed for its property tests unless
// RAPID_SEED or -rapid.seed gives another.
func Seeded(m *testing.M) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			panic(err)
		}
	}
	m.Run()
}
