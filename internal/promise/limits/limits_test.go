package limits

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

var large = flag.Bool("large", false, "also run the trials that take seconds and gigabytes")

// A trial is an input at a limit, or one far past it.
type trial struct {
	name string
	// mebibytes is the most that try may allocate in all, which unlike its peak is repeatable.
	mebibytes uint64
	// refusal is part of the error to expect, or empty for an input that must work.
	refusal string
	try     func() error
}

// Trials with a greater allowance than this need -large.
const modest = 48

func TestLimits(t *testing.T) {
	for _, trial := range slices.Concat(boardTrials, routeTrials, textTrials, editorTrials) {
		t.Run(trial.name, func(t *testing.T) {
			if trial.mebibytes > modest {
				if !*large {
					t.Skip("needs -large")
				}
				defer debug.FreeOSMemory()
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := trial.try()
			runtime.ReadMemStats(&after)

			if (err != nil) != (trial.refusal != "") || err != nil && !strings.Contains(err.Error(), trial.refusal) {
				t.Errorf("the error is %.300v, want %q", err, trial.refusal)
			}
			used := (after.TotalAlloc - before.TotalAlloc) >> 20
			t.Logf("%d MiB", used)
			if used > trial.mebibytes {
				t.Errorf("that is over the allowance of %d MiB", trial.mebibytes)
			}
		})
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func expect[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}
