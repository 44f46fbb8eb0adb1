//go:build !amd64 || purego

package tiles

import (
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/topo"
)

type vectors struct{}

func (vectors) aim(topo.Kind, *[8]move, costs.Way) {}

func prefetch(*uint32) {}

// Vectors reports whether the kernel uses vector instructions.
func Vectors() bool { return false }

func (k *kernel) relax(labels *plane, dirty *quad.Layer, _ heading) {
	k.relaxPlain(labels, dirty, area)
}

func compare(lower *line, labels, old *plane, from, to, step int) (fell uint16, least, most uint32) {
	return comparePlain(lower, labels, old, from, to, step)
}

func measure(labels *line, slots uint16, g *gauge) (total, ahead uint32) {
	return measurePlain(labels, slots, g)
}

func mark(words *plane, slots *quad.Layer, bit uint32) { markPlain(words, slots, bit) }
