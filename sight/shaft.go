package sight

import (
	"image"
	"iter"
)

// A slope is the direction c/k in a sector.
type slope struct{ c, k int32 }

func slopeOf(c, k int) slope { return slope{int32(c), int32(k)} }

// border returns the slope between cells c and c+1 at depth k.
func border(k, c int) slope { return slopeOf(2*c+1, 2*k) }

// The slopes that bound a sector.
var flat, diagonal = slope{0, 1}, slope{1, 1}

func (s slope) less(t slope) bool { return int64(s.c)*int64(t.k) < int64(t.c)*int64(s.k) }

func lesser(s, t slope) slope {
	if t.less(s) {
		return t
	}
	return s
}

// A shaft is the lines of a sector strictly between two slopes. None of them
// sees below its horizon.
type shaft struct {
	from, until slope
	horizon     gradient
}

// parts yields each cell that the shaft passes at depth k, with the lines that pass it.
func (s shaft) parts(k int) iter.Seq2[image.Point, shaft] {
	return func(yield func(image.Point, shaft) bool) {
		c := int((2*int64(k)*int64(s.from.c) + int64(s.from.k)) / (2 * int64(s.from.k)))
		for more := true; more; c++ {
			part := s
			if at := border(k, c); at.less(s.until) {
				part.until, s.from = at, at
			} else {
				more = false
			}
			if !yield(image.Pt(k, c), part) {
				return
			}
		}
	}
}

// A light is shafts in order of slope, at one depth and the next.
type light struct{ now, next []shaft }

// shine starts again with one shaft.
func (l *light) shine(from, until slope) { l.next = append(l.next[:0], shaft{from, until, lowest}) }

// dark reports whether no shaft has been passed on.
func (l *light) dark() bool { return len(l.next) == 0 }

// advance returns the shafts that were passed on, and starts a new list.
func (l *light) advance() []shaft {
	l.now, l.next = l.next, l.now[:0]
	return l.now
}

// pass lets a shaft go on, joined to the one before if it can be.
func (l *light) pass(s shaft) {
	if n := len(l.next) - 1; n >= 0 && l.next[n].until == s.from && l.next[n].horizon == s.horizon {
		l.next[n].until = s.until
	} else {
		l.next = append(l.next, s)
	}
}
