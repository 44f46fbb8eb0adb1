//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// A closed pipe is then an error to end quietly on, and not a signal that kills.
func init() { signal.Ignore(syscall.SIGPIPE) }
