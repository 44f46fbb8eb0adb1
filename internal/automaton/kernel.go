package automaton

// The kernels hold 64 small numbers at once, a word for each binary digit, and
// add them as a circuit would:
//
//	west   0 1 1 0 1
//	self   1 1 0 1 1
//	east   1 0 1 1 1
//	       ---------
//	ones   0 0 0 0 1
//	twos   1 1 1 1 1     so the sums are 2 2 2 2 3

// add sums three digits.
func add(a, b, c uint64) (sum, carry uint64) {
	odd := a ^ b
	return odd ^ c, a&b | odd&c
}

// A threshold asks for a least number of live cells among a cell and its
// neighbours: one number for dead cells and another for live ones. Each digit is
// spread over a word, and inverted so that adding it subtracts.
type threshold struct {
	dead, liveDiffers [4]uint64
	first             uint64 // all ones if it overwrites an earlier generation
	five              bool   // both numbers are 5, as in a cave on squares, which has a shorter circuit
}

// never is more cells than any neighbourhood has.
const never = 15

// thresholds returns those of which an odd number are met exactly where the rule
// gives life. There is one for each count at which the rule changes its answer, so
// "at least n" takes one, and "exactly 3" is "at least 3" but not "at least 4".
func (r Rule) thresholds(neighbors int) []threshold {
	births, survivals := changes(r.Birth, neighbors), changes(r.Survival, neighbors)
	all := make([]threshold, max(len(births), len(survivals), 1))
	all[0].first = ^uint64(0)
	for i := range all {
		dead, live := never, never
		if i < len(births) {
			dead = births[i]
		}
		if i < len(survivals) {
			live = survivals[i] + 1
		}
		all[i].five = dead == 5 && live == 5
		for digit := range 4 {
			all[i].dead[digit] = uint64(dead>>digit&1) - 1
			all[i].liveDiffers[digit] = -uint64((dead ^ live) >> digit & 1)
		}
	}
	return all
}

func changes(counts uint16, neighbors int) (at []int) {
	for n := range neighbors + 1 {
		if (counts^counts<<1)>>n&1 != 0 {
			at = append(at, n)
		}
	}
	return at
}

// carry takes one more digit into the subtraction of t from a count. The last
// carry is set where the count meets t.
func (t *threshold) carry(digit int, live, count, carry uint64) uint64 {
	minus := t.dead[digit] ^ t.liveDiffers[digit]&live
	return count&minus | (count|minus)&carry
}

// A column is the words top+stride, top+2·stride and so on of three planes with
// one window, short of their last row.
type column struct {
	next, now, free []uint64
	top, stride     int
}

// beside returns word i, and what lies west and east of each of its cells.
func beside(words []uint64, i int) (west, self, east uint64) {
	w := words[i-1 : i+2 : i+2]
	return w[1]<<1 | w[0]>>63, w[1], w[1]>>1 | w[2]<<63
}

// flipSquares sums each row in threes once, and uses that sum for three rows.
func (c *column) flipSquares(t *threshold) {
	now, stride := c.now, c.stride
	next, free := c.next[:len(now)], c.free[:len(now)]
	above1, above2 := add(beside(now, c.top))
	level1, level2 := add(beside(now, c.top+stride))
	for i := c.top + stride; i+stride < len(now); i += stride {
		below1, below2 := add(beside(now, i+stride))
		ones, carried := add(above1, level1, below1)
		twos, fours := add(above2, level2, below2)
		met := fours&(twos|carried|ones) | twos&carried&ones // five of nine
		if !t.five {
			live := now[i]
			met = t.carry(0, live, ones, ^uint64(0))
			met = t.carry(1, live, twos^carried, met)
			carried &= twos
			met = t.carry(2, live, fours^carried, met)
			met = t.carry(3, live, fours&carried, met)
		}
		next[i] ^= (met ^ next[i]&t.first) & free[i]
		above1, above2, level1, level2 = level1, level2, below1, below2
	}
}

// Diagonals holds the columns whose hexes touch the slot above or below, and then
// west or east. Each hex touches two of the four, and never opposite ones.
type diagonals [2][2]uint64

func (c *column) flipHexes(t *threshold, rows *[2]diagonals) {
	now, stride := c.now, c.stride
	next, free := c.next[:len(now)], c.free[:len(now)]
	for i, row := c.top+stride, 0; i+stride < len(now); i, row = i+stride, row+1 {
		touches := &rows[row&1]
		northWest, north, northEast := beside(now, i-stride)
		southWest, south, southEast := beside(now, i+stride)
		falling := northWest&touches[0][0] | southEast&touches[1][1]
		rising := southWest&touches[1][0] | northEast&touches[0][1]
		level1, level2 := add(beside(now, i))
		others1, others2 := add(north, south, falling)
		ones, carried := add(level1, others1, rising)
		twos, fours := add(level2, others2, carried)
		live := now[i]
		met := t.carry(0, live, ones, ^uint64(0))
		met = t.carry(1, live, twos, met)
		met = t.carry(2, live, fours, met)
		met = t.carry(3, live, 0, met)
		next[i] ^= (met ^ next[i]&t.first) & free[i]
	}
}
