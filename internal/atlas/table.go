package atlas

import "math"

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

// A table holds the best offer for each hub, and is emptied in no time.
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
func (t *table) within(hub, cost uint32) bool {
	return t.offers[hub] < t.round+priced(cost+1)
}

// forget withdraws any offer for a hub.
func (t *table) forget(hub uint32) { t.offers[hub] = t.ceiling() }

// merge adds a label whose corner is reached at the given cost.
func (t *table) merge(label []entry, source uint16, cost uint32) {
	offers, base := t.offers, t.round+priced(cost)+offer(source)
	for _, e := range label {
		offers[e.hub] = min(offers[e.hub], base+priced(e.cost))
	}
}

// won reports whether the best offer for a hub came from source.
func (t *table) won(hub, source uint16) bool { return t.offers[hub].source() == source }
