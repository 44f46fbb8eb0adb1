package tiles

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/quad"
	"github.com/boardwalk/boardwalk/internal/search/rules"
)

// A move is one of the compass, as a search takes it: from a cell whose label is known to the next.
type move struct {
	field          // of the step that is priced, which a backward search takes in reverse
	weight  uint32 // 0 if the grid has no such step
	delta   int    // from the known slot to the next
	entered int    // from the known slot to the one that the step enters
}

// A kernel relaxes tiles for one search.
type kernel struct {
	layout *costs.Layout
	way    costs.Way
	moves  [8]move
	exist  uint8  // a bit for each move that the grid has
	own    uint32 // all ones if a slot's own word prices every move from it, else 0
	planes int
	words  *scratch
	vectors
}

// scratch holds the words of the tile being visited: up to four planes, after a row of closed words and before another.
type scratch struct {
	upright, turned [side + 4*area + side]uint32
	labels          plane // turned
}

// A heading is one of the four straight moves: half its place in the compass.
type heading uint8

const (
	east heading = iota
	south
	west
	north
)

// turned reports whether it goes from column to column.
func (h heading) turned() bool { return h&1 == 0 }

func (k *kernel) aim(t *Table, l *costs.Layout, w costs.Way, weights *[8]int64) {
	if k.layout == l && k.way == w {
		return
	}
	if k.layout, k.way = l, w; k.words == nil {
		k.words = new(scratch)
	}
	if k.planes != t.planes { // a sweep reads one word past the planes, which an earlier board may have used
		for at := range k.words.upright {
			k.words.upright[at], k.words.turned[at] = ^uint32(0), ^uint32(0)
		}
	}
	if k.planes, k.exist, k.own = t.planes, 0, 0; w == costs.Backward && t.planes == 1 {
		k.own--
	}
	for n, v := range rules.Compass {
		delta := v.Y*side + v.X
		if k.moves[n] = (move{t.field(n), 0, delta, delta}); w == costs.Backward {
			k.moves[n].field, k.moves[n].entered = t.field(n^4), 0
		}
	}
	for parity := range 4 {
		for d := range l.Shape.Dirs {
			n := rules.Bearing(l.Shape.Vector(parity, d))
			k.moves[n].weight, k.exist = uint32(weights[d]), k.exist|1<<n
		}
	}
	k.vectors.aim(l.Shape.Kind, &k.moves, w)
}

// plane returns one plane of the words, for the caller to fill.
func (k *kernel) plane(p int) *plane { return (*plane)(k.words.upright[side+p*area:]) }

// planes are the words of a tile.
type planes [4]*plane

// price returns what a move from a slot costs: Unreached if its step is closed.
func (m *move) price(words *planes, at uint8) uint32 {
	word := words[m.plane&3][at+uint8(m.entered)]
	return max(word>>(m.cost&31)&MaxCost*m.weight, -(word>>(m.closed&31)&1)>>1)
}

// relaxPlain lowers the labels of a tile until no step inside it can lower another. It
// takes the dirty cells in turn, as in the algorithm of Bellman, Ford and Moore. Places
// wrap round the tile, since a step from outside it is closed. It gives up when more than so many cells wait.
func (k *kernel) relaxPlain(labels *plane, dirty *quad.Layer, widest uint) (done bool) {
	var ring [2 * area]uint8 // it has room to write past its end
	var waiting [area]uint8
	head, tail := uint(0), uint(0)
	dirty.Quad().Each(func(at int) { ring[tail%(2*area)], waiting[uint8(at)], tail = uint8(at), 1, tail+1 })
	words := planes{k.plane(0), k.plane(1), k.plane(2), k.plane(3)}
	for ; tail-head-1 < widest; head++ {
		at := ring[head%(2*area)]
		waiting[at] = 0
		// Whether a step improves a label is a coin toss, so all eight are sifted without a branch.
		// Where the slot's own word prices them, just those that do are left.
		label, own := labels[at], words[0][at]&k.own
		straight, diagonal := min(label+own&MaxCost*k.moves[0].weight, Unreached), min(label+own&MaxCost*k.moves[1].weight, Unreached)
		above := func(offer uint32, delta uint8, n int) uint32 { return (offer - labels[at+delta]) >> 31 << n }
		worth := above(straight, 1, 0) | above(diagonal, side+1, 1) | above(straight, side, 2) | above(diagonal, side-1, 3) |
			above(straight, area-1, 4) | above(diagonal, area-side-1, 5) | above(straight, area-side, 6) | above(diagonal, area-side+1, 7)
		for worth &= uint32(k.exist &^ bits.RotateLeft8(uint8(own>>24), 4)); worth != 0; worth &= worth - 1 {
			n := bits.TrailingZeros32(worth) & 7
			m, offer := &k.moves[n], straight+(diagonal-straight)*uint32(n&1)
			next := at + uint8(m.delta)
			if k.own == 0 {
				if offer += m.price(&words, at); offer >= labels[next] {
					continue
				}
			}
			labels[next] = offer
			ring[tail%(2*area)], waiting[next], tail = next, 1, tail+uint(waiting[next]^1)
		}
	}
	return head == tail
}
