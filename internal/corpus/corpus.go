// Package corpus finds, for tests, the maps by other people that are kept beside the checkout.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Dir returns ../shared/data/name, as seen from the root of the checkout. If it is
// absent the test is skipped, or fails when CI=true.
func Dir(t testing.TB, name string) string {
	t.Helper()
	// The root is the directory that holds this package: other modules have a go.mod too.
	root := "."
	for range 8 {
		if _, err := os.Stat(filepath.Join(root, "internal", "corpus")); err == nil {
			break
		}
		root = filepath.Join(root, "..")
	}
	dir := filepath.Join(root, "..", "shared", "data", name)
	if _, err := os.Stat(dir); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	return dir
}
