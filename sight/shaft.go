package sight

// A slope is the direction c/k in a sector. One word holds both, to stay in a register.
type slope int64

func slopeOf(c, k int) slope { return slope(c)<<32 | slope(k) }

func (s slope) c() int64 { return int64(s >> 32) }
func (s slope) k() int64 { return int64(uint32(s)) }

// border returns the slope between cells c and c+1 at depth k.
func border(k, c int) slope { return slopeOf(2*c+1, 2*k) }

// The slopes that bound a sector.
var flat, diagonal = slopeOf(0, 1), slopeOf(1, 1)

func (s slope) less(t slope) bool { return s.c()*t.k() < t.c()*s.k() }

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

// firstCell returns the least c that s passes at depth k.
func (s shaft) firstCell(k int) int {
	return int((2*int64(k)*s.from.c() + s.from.k()) / (2 * s.from.k()))
}

// cut returns the lines of s that are below a slope, and the rest if there are more.
func (s shaft) cut(at slope) (part, rest shaft, more bool) {
	if at.less(s.until) {
		return shaft{s.from, at, s.horizon}, shaft{at, s.until, s.horizon}, true
	}
	return s, s, false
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
