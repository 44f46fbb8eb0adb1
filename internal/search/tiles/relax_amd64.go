//go:build !purego

package tiles

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/topo"
)

//go:generate go run -C asm . -out ../sweep_amd64.s -stubs ../sweep_amd64.go -pkg tiles

// A form is a set of instructions that the kernel is generated for.
type form uint8

const (
	plain form = iota
	avx2
	avx512
)

var chosen = func() form {
	switch {
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX2:
		return avx512
	case cpu.X86.HasAVX2:
		return avx2
	}
	return plain
}()

// Vectors reports whether the kernel uses vector instructions.
func Vectors() bool { return chosen != plain }

// A sweep carries labels down or up a tile, a row a vector, by three moves at once:
//
//	row before    a  b  c
//	               \ | /
//	this row         d        d = min(d, a + cost, b + cost, c + cost)
//
// Sweeps to the east and west are the same, on the tile's transpose. The types are aliases
// so that the compiler holds them to the layout that the generator was given.
type sweep = struct {
	start, stride int // in bytes: to the first row, and from a row to the next
	offers        [3]offer
}

// An offer is one of the moves of a sweep: from the lane before, the same lane, and the lane after.
type offer = struct {
	word   int    // bytes from the first word of this row to that of the first step
	weight uint32 // in the half of the word that holds the cost
	shift  uint32 // brings the closed bit to the top
}

// An orientation is how a tile lies in a plane. It is the low bit of the headings that sweep it.
type orientation uint8

const (
	turned orientation = iota
	upright
	neither
)

type vectors struct {
	sweeps  [4]sweep       // by heading
	slanted [2]orientation // by that of the first sweep: the one whose sweeps take the diagonals
}

func (v *vectors) aim(kind topo.Kind, moves *[8]move, w costs.Way) {
	switch kind {
	case topo.Four:
		v.slanted = [2]orientation{neither, neither}
	case topo.HexRows:
		v.slanted = [2]orientation{upright, upright}
	case topo.HexCols:
		v.slanted = [2]orientation{turned, turned}
	default:
		v.slanted = [2]orientation{turned, upright}
	}
	for h, compass := range [...][3]int{east: {1, 0, 7}, south: {1, 2, 3}, west: {3, 4, 5}, north: {7, 6, 5}} {
		s, back := &v.sweeps[h], h>>1
		s.start, s.stride = 4*side*pitch*back, 4*side*(1-2*back)
		for lane, n := range compass {
			m := moves[n]
			s.offers[lane] = offer{4 * (side + int(m.plane)*area), m.weight << m.cost, uint32(31 - m.closed)}
			if w == costs.Backward {
				s.offers[lane].word += 4*(lane-1) - s.stride
			}
		}
	}
}

// relax is relaxPlain. It sweeps with each heading in turn, until all have had their turn
// since the last change. The two along one axis take the diagonals with them.
func (k *kernel) relax(labels *plane, dirty *quad.Layer, first heading) {
	if chosen == plain {
		k.relaxPlain(labels, dirty, area)
		return
	}
	// A corridor has few cells, and would take a sweep for each bend.
	const narrow = 4
	if population(dirty) <= narrow && k.relaxPlain(labels, dirty, narrow) {
		return
	}
	for p := range k.planes {
		transpose((*plane)(k.words.turned[side+p*area:]), k.plane(p))
	}
	planes, words := [...]*plane{turned: &k.words.labels, upright: labels}, [...]*uint32{turned: &k.words.turned[0], upright: &k.words.upright[0]}
	stale, slanted := turned, k.slanted[first&1] // the stale plane lacks the other's changes
	for n, due := heading(0), 4; due > 0; n, due = n+1, due-1 {
		h := first ^ n&3 ^ n&3>>1 // ahead, to each side, and back
		o := orientation(h & 1)
		if stale == o {
			transpose(planes[o], planes[o^1])
			stale = neither
		}
		if sweepOnce(planes[o], words[o], &k.sweeps[h&3], o == slanted) {
			due, stale = 4, o^1
		}
	}
	if stale == upright {
		transpose(labels, planes[turned])
	}
}

func population(l *quad.Layer) int {
	return bits.OnesCount64(l[0]) + bits.OnesCount64(l[1]) + bits.OnesCount64(l[2]) + bits.OnesCount64(l[3])
}

// sweepOnce reports whether a label changed.
func sweepOnce(labels *plane, words *uint32, s *sweep, slanted bool) bool {
	switch {
	case chosen == avx512 && slanted:
		return sweepSlantedAVX512(labels, words, s)
	case chosen == avx512:
		return sweepStraightAVX512(labels, words, s)
	case slanted:
		return sweepSlantedAVX2(labels, words, s)
	}
	return sweepStraightAVX2(labels, words, s)
}

// The rest of a visit works on short lines, and takes AVX2 in both forms.

func compare(lower *line, labels, old *plane, from, to, step int) (fell uint16, least, most uint32) {
	switch {
	case chosen == plain:
		return comparePlain(lower, labels, old, from, to, step)
	case step == 1:
		return compareRowsAVX2(lower, &labels[uint8(from)], &old[uint8(to)])
	}
	return compareColumnsAVX2(lower, &labels[uint8(from)], &old[uint8(to)])
}

func measure(labels *line, slots uint16, g *gauge) (total, ahead uint32) {
	if chosen == plain {
		return measurePlain(labels, slots, g)
	}
	return measureAVX2(labels, slots, g)
}

func mark(words *plane, slots *quad.Layer, bit uint32) {
	if chosen == plain {
		markPlain(words, slots, bit)
	} else {
		markAVX2(words, (*[4]uint64)(slots), bit)
	}
}

func transpose(dst, src *plane) {
	if chosen == avx512 {
		transposeAVX512(dst, src)
	} else {
		transposeAVX2(dst, src)
	}
}
