package atlas

import (
	"math"
	"slices"
)

// An entry of a label gives the cost from its corner up to a hub. A label is
// sorted by hub, so it ends with the corner itself.
type entry struct {
	hub  uint16
	edge uint16 // which of the corner's edges leads there
	cost uint32
}

func (x *Index) numLabels() uint32 { return uint32(len(x.labels) - 1) }

func (x *Index) labelOf(c uint32) []entry { return x.entries[x.labels[c]:x.labels[c+1]] }

// find returns a label's entry for hub.
func find(label []entry, hub uint16) (e entry, ok bool) {
	for len(label) > 8 {
		if half := len(label) / 2; label[half].hub <= hub {
			label = label[half:]
		} else {
			label = label[:half]
		}
	}
	for _, e := range label {
		if e.hub == hub {
			return e, true
		}
	}
	return entry{}, false
}

// An offer is a way to reach a hub, packed so that the least is the best:
//
//	63      50 49        16 15       0
//	|  round  |    cost    |  source  |
//
// Rounds count down, so any offer beats those of earlier rounds and a table
// seldom needs clearing.
type offer uint64

const (
	costShift  = 16
	roundShift = 50
	oneRound   = offer(1) << roundShift
)

func priced(cost uint32) offer { return offer(cost) << costShift }

func (o offer) cost() int64 { return int64(o % oneRound >> costShift) }

func (o offer) source() uint16 { return uint16(o) }

// A table holds the best offer for each hub: the merger of several labels.
type table struct {
	offers []offer
	round  offer
}

// reset empties t and makes room for that many hubs.
func (t *table) reset(hubs uint32) {
	if len(t.offers) < int(hubs) {
		t.offers, t.round = make([]offer, hubs), 0
	}
	if t.round == 0 {
		t.round = math.MaxUint64 &^ (oneRound - 1)
		for i := range t.offers {
			t.offers[i] = t.round
		}
	}
	t.round -= oneRound
}

// ceiling is above every offer of this round, and no higher than older ones.
func (t *table) ceiling() offer { return t.round + oneRound }

// within reports whether t reaches the hub for at most cost.
func (t *table) within(hub uint16, cost uint32) bool {
	return t.offers[hub] < t.round+priced(cost+1)
}

// merge adds a label whose corner is reached at the given cost.
func (t *table) merge(label []entry, source uint16, cost uint32) {
	offers, base := t.offers, t.round+priced(cost)+offer(source)
	for _, e := range label {
		offers[e.hub] = min(offers[e.hub], base+priced(e.cost))
	}
}

// won reports whether the best offer for a hub came from source.
func (t *table) won(hub, source uint16) bool { return t.offers[hub].source() == source }

// needs reports whether a merged label must keep a hub: no higher one is on the
// way to it.
func (x *Index) needs(t *table, hub uint16) bool {
	label := x.labelOf(uint32(hub))
	offers, limit := t.offers, t.offers[hub]|(1<<costShift-1)
	for i := len(label) - 2; i >= 0; i-- {
		if offers[label[i].hub]+priced(label[i].cost) <= limit {
			return false
		}
	}
	return true
}

// label gives labels to as many of the highest corners as memory allows.
func (b *builder) label() {
	var t table
	n := uint32(min(b.numCorners(), maxLabels))
	var label []entry
	for c := uint32(0); c < n && !b.stop(); c++ {
		t.reset(n)
		edges := b.edgesOf(c)
		for i, e := range edges {
			t.merge(b.labelOf(e.head), uint16(i), e.cost)
		}
		label = append(label[:0], entry{hub: uint16(c)})
		for i, e := range edges {
			for _, above := range b.labelOf(e.head) {
				if t.won(above.hub, uint16(i)) && b.needs(&t, above.hub) {
					label = append(label, entry{above.hub, uint16(i), e.cost + above.cost})
				}
			}
		}
		if bytesOf(label)+4 > b.spare() {
			return
		}
		slices.SortFunc(label, func(a, b entry) int { return int(a.hub) - int(b.hub) })
		b.entries = append(b.entries, label...)
		b.labels = append(b.labels, uint32(len(b.entries)))
		b.report(labeling, int(c), int(n))
	}
}
