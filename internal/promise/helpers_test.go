package promise

import (
	"os"
	"strings"
)

const (
	root   = "../.."
	module = "github.com/boardwalk/boardwalk"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

// readText undoes the line ends that Git may give a checkout on Windows.
func readText(name string) string {
	return strings.ReplaceAll(string(must(os.ReadFile(name))), "\r\n", "\n")
}
