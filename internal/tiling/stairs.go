package tiling

import "math/bits"

// Stairs spreads two kinds of step, treads and risers, as evenly as it can:
// after k of all n steps, it has taken k·risers/n risers, rounded to the nearest.
//
//	o-o        4 treads, 2 risers
//	   \
//	    o-o-o
//	         \
//	          o-o
type Stairs struct {
	treads, risers uint64
	// The remainder of that division, from 0 to n−1. As n can pass 2⁶⁴, it
	// has a 65th bit.
	remainder, carry uint64
}

// NewStairs returns a flight in which halves round up if riseEarly is set, and
// down otherwise.
func NewStairs(treads, risers uint, riseEarly bool) Stairs {
	n, carry := bits.Add64(uint64(treads), uint64(risers), 0)
	half := n>>1 | carry<<63
	if n&1 == 0 && !riseEarly {
		half--
	}
	return Stairs{treads: uint64(treads), risers: uint64(risers), remainder: half}
}

// Rise takes one step and reports whether it is a riser.
func (s *Stairs) Rise() bool {
	if s.carry != 0 || s.remainder >= s.treads {
		var borrow uint64
		s.remainder, borrow = bits.Sub64(s.remainder, s.treads, 0)
		s.carry -= borrow
		return true
	}
	s.remainder, s.carry = bits.Add64(s.remainder, s.risers, 0)
	return false
}
