package sight

// A slope is the direction c/k in a sector, or one a hair to either side of it.
type slope struct {
	c, k int32
	hair int32 // −1, 0 or 1
}

func slopeOf(c, k int) slope { return slope{c: int32(c), k: int32(k)} }

// border returns the slope between cells c and c+1 at depth k.
func border(k, c int) slope { return slopeOf(2*c+1, 2*k) }

func (s slope) less(t slope) bool {
	return 4*(int64(s.c)*int64(t.k)-int64(t.c)*int64(s.k)) < int64(t.hair-s.hair)
}

func lesser(s, t slope) slope {
	if t.less(s) {
		return t
	}
	return s
}

// A shaft is the lines of a sector between two slopes. None of them sees below its horizon.
type shaft struct {
	from, until slope
	horizon     gradient
}

// firstCell returns the least c that the shaft touches at depth k.
func (s *shaft) firstCell(k int) int {
	c, run := int64(s.from.c), int64(s.from.k)
	return int((4*int64(k)*c + 2*run + int64(s.from.hair)) / (4 * run))
}

// cut takes the lines below a slope out of s and returns them. There must be some.
func (s *shaft) cut(at slope) (part shaft, more bool) {
	part = *s
	if more = at.less(s.until); more {
		part.until, s.from = at, at
	}
	return part, more
}

// extend appends a shaft to a list in order of slope, joining it to the last if it can.
func extend(light []shaft, s shaft) []shaft {
	if n := len(light) - 1; n >= 0 && light[n].until == s.from && light[n].horizon == s.horizon {
		light[n].until = s.until
		return light
	}
	return append(light, s)
}
