package wall

import (
	"image"
	"math"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A walk follows a ray from cell to cell, always across a side.
//
// Seen along the ray, a hex has three sides ahead and a square two. Which of them
// the ray leaves by depends only on its offset from the centre, and crossing a
// side changes that offset by a constant:
//
//	             .  - - - - - - - - −width
//	          /     \      exit 0
//	         |       | - - - - - -  splits[0]
//	         |   +   |     exit 1
//	         |       | - - - - - -  splits[1]
//	ray ------\-----/-->   exit 2
//	             '  - - - - - - - - width
//
// Rounding can choose the wrong side at a corner, but cannot skip one.
type walk struct {
	*world
	*ray
	cell  image.Point
	laps  image.Point // from the home of cell to cell
	index int         // of that home

	// The goal is the cell of the ray's end, looked up once that is near.
	goal    image.Point
	sought  bool
	hasGoal bool // false if the layout cannot pick that point
	arrived bool // the ray has run out, on the border of the goal

	// Offsets are integers, so they add up exactly and choosing needs no branch.
	// The walk visits just the cells in which −width ≤ offset < width.
	offset, width int64
	shiftX        int64 // of the offset, by a unit of each coordinate
	shiftY        int64
	splits        [2]int64
	exits         [3]exit
	aligned       bool // the ray runs along some sides, and ignores them
}

// An exit is a side ahead, and what crossing it changes.
type exit struct {
	side    int
	watch   uint8 // the bits of a mask that interrupt the walk
	step    image.Point
	index   int
	shift   int64
	advance float64
}

const (
	fixedOne = 1 << 58      // a cell's outer radius, as an offset
	never    = 8 * fixedOne // a split that no offset reaches
)

// start begins the walk in a cell, or a copy of one, that holds the ray's start.
func (k *walk) start(cell image.Point) {
	g := k.grid
	k.enter(cell)
	if k.length < g.outer && k.seek() {
		return
	}
	// A corner is the sum of the steps on both sides of it, divided by half. So
	// count each step in that many parts, and every offset is a whole number.
	half := g.sides / 2
	across := turn(k.dir).Scale(g.hand * fixedOne / g.outer / float64(half))
	k.shiftX, k.shiftY = int64(across.Dot(g.axes[0])), int64(across.Dot(g.axes[1]))
	var corners [maxSides]int64
	// The sides ahead start from the corner with the least offset. Tagging each offset
	// with its corner finds that one without a branch.
	least, before := int64(0), -k.shift(g.steps[half-1])
	for i := range half {
		after := k.shift(g.steps[i])
		corners[i], corners[i+half], before = before+after, -before-after, after
		least = min(least, corners[i]<<3|int64(i), corners[i+half]<<3|int64(i+half))
	}
	first := int(least & 7)
	k.width = -corners[first]
	k.shiftX, k.shiftY = k.shiftX*int64(half), k.shiftY*int64(half)
	k.offset = min(max(int64(across.Dot(k.from.Sub(g.center(cell))))*int64(half), -k.width), k.width-1)
	k.splits[1] = never
	for i := range half {
		e, side := &k.exits[i], g.rotate(first, i)
		e.side, e.watch, e.step = side, 1<<(side&7)|heed, g.steps[side]
		e.index, e.shift, e.advance = g.offset(e.step), k.shift(e.step), k.dir.Dot(g.strides[side])
		if i > 0 {
			k.splits[i-1] = corners[side]
		}
	}
	if k.approach(first) <= parallel {
		k.splits[0], k.aligned = -never, true
	}
	if k.approach(k.exits[half-1].side) <= parallel {
		k.splits[half-2], k.aligned = never, true
	}
}

func (k *walk) shift(by image.Point) int64 { return int64(by.X)*k.shiftX + int64(by.Y)*k.shiftY }

func (k *walk) enter(cell image.Point) {
	home := k.wrap(cell)
	k.cell, k.laps, k.index = cell, cell.Sub(home), k.grid.index(home)
}

// seek looks up the goal, and reports whether the walk is there.
func (k *walk) seek() bool {
	if !k.sought {
		k.sought = true
		k.goal, k.hasGoal = k.find(k.to)
	}
	return k.ended()
}

func (k *walk) ended() bool { return k.hasGoal && k.cell == k.goal }

// approach returns how fast the ray closes on a side.
func (k *walk) approach(side int) float64 { return -k.dir.Dot(k.normals[side]) }

func (k *walk) exit(offset int64) *exit {
	return &k.exits[topo.Bit(offset >= k.splits[0])+topo.Bit(offset >= k.splits[1])]
}

// next goes on to the next side that may hold a wall, and returns it with its
// distance along the ray. To go further, cross it. At the end it reports false.
func (k *walk) next() (f face, distance float64, ok bool) {
	for !k.ended() {
		if !k.arrived {
			if k.hurry() && k.seek() {
				break
			}
			f = face{k.cell, k.exit(k.offset).side}
			distance = k.distanceTo(f)
			k.arrived = distance >= k.length
		}
		if k.arrived {
			if k.seek() || !k.hasGoal {
				break
			}
			f, distance = face{k.cell, k.towardGoal()}, k.length
		}
		if k.masks[k.index]&(1<<f.side|heed) != 0 {
			return f, distance, true
		}
		k.cross(f)
	}
	return f, 0, false
}

// cross steps over the side that next returned, which must not be the rim.
func (k *walk) cross(f face) {
	k.offset -= k.exit(k.offset).shift
	k.enter(f.cell.Add(k.steps[f.side]))
}

// These count steps.
const (
	stepsBetweenLeaps = 32
	shortestLeap      = 16 // any shorter, and stepping is quicker
	stray             = 4  // how far out a leap may be, in rounding and in regaining the ray
)

// hurry crosses sides for as long as they are open and the end is a cell away.
// It reports whether the end is near.
func (k *walk) hurry() bool {
	left := k.length - k.outer - k.dir.Dot(k.center(k.cell).Sub(k.from))
	last := k.exits[2].shift
	gap0, gap1 := k.exits[1].shift-k.exits[0].shift, last-k.exits[1].shift
	for left > 0 {
		if left > shortestLeap*k.inner {
			left = k.leap(left)
		}
		masks, cell, index, offset := k.masks, k.cell, k.index, k.offset
		steps := stepsBetweenLeaps
		for ; steps > 0 && left > 0; steps-- {
			// This is exit, but the next offset need not wait for a load.
			short0, short1 := (offset-k.splits[0])>>63, (offset-k.splits[1])>>63
			e := &k.exits[2+short0+short1]
			if masks[index]&e.watch != 0 {
				break
			}
			offset = offset - last + short0&gap0 + short1&gap1
			cell, index, left = cell.Add(e.step), index+e.index, left-e.advance
		}
		k.cell, k.index, k.offset = cell, index, offset
		if steps > 0 {
			break
		}
	}
	return left <= 0
}

// leap crosses open ground in bounds, and returns what is then left of a distance.
// It lands only where stepping would have led, so it changes no result.
func (k *walk) leap(left float64) float64 {
	room := k.room(k.cell.Sub(k.laps))
	if room < shortestLeap || k.aligned {
		return left
	}
	pace := geom.Point{X: k.dir.Dot(k.duals[0]), Y: k.dir.Dot(k.duals[1])}
	rate := k.stepsIn(pace)
	pace = pace.Scale(1 / rate)
	advance := geom.Point{X: k.dir.Dot(k.axes[0]), Y: k.dir.Dot(k.axes[1])}
	// aside is the step that moves furthest across the ray.
	last := k.sides/2 - 1
	aside := &k.exits[last*topo.Bit(k.exits[last].shift > -k.exits[0].shift)]
	way := 2*topo.Bit(aside.shift > 0) - 1
	for ; ; room = k.room(k.cell.Sub(k.laps)) {
		steps := room
		if toEnd := left * rate; toEnd < float64(room) {
			steps = int(toEnd)
		}
		if steps < shortestLeap {
			return left
		}
		// Adding a half and a whole number makes truncation round to the nearest.
		const bias = 1 << 10
		v := pace.Scale(float64(steps - stray))
		by := image.Pt(int(v.X+(bias+0.5))-bias, int(v.Y+(bias+0.5))-bias)
		offset := k.offset - k.shift(by)
		for on := false; !on; on = uint64(offset+k.width) < uint64(2*k.width) {
			n := way * (topo.Bit(offset >= k.width) - topo.Bit(offset < -k.width))
			by, offset = by.Add(aside.step.Mul(n)), offset-aside.shift*int64(n)
		}
		k.cell, k.index, k.offset = k.cell.Add(by), k.index+k.grid.offset(by), offset
		left -= advance.Dot(geom.Point{X: float64(by.X), Y: float64(by.Y)})
	}
}

// distanceTo returns how far along the ray it crosses f. At a grazing angle the
// division is wild, so the ends of f bound it.
func (k *walk) distanceTo(f face) float64 {
	a, b := k.ends(f)
	a, b = a.Sub(k.from), b.Sub(k.from)
	distance := -a.Dot(k.normals[f.side]) / k.approach(f.side)
	toA, toB := a.Dot(k.dir), b.Dot(k.dir)
	return max(min(distance, max(toA, toB)), min(toA, toB), 0)
}

// towardGoal returns the side that leads nearest to the goal. It settles which
// cell has a ray that ends on a border: the one that the layout picks.
func (k *walk) towardGoal() (best int) {
	least := math.Inf(1)
	for side := range k.sides {
		rest := k.goal.Sub(k.cell).Sub(k.steps[side])
		if steps := k.stepsIn(geom.Point{X: float64(rest.X), Y: float64(rest.Y)}); steps < least {
			best, least = side, steps
		}
	}
	return best
}

// stepsIn returns how many sides a lattice vector crosses.
func (g *grid) stepsIn(v geom.Point) float64 {
	if g.sides == maxSides {
		return (math.Abs(v.X) + math.Abs(v.Y) + math.Abs(v.X+v.Y)) / 2
	}
	return math.Abs(v.X) + math.Abs(v.Y)
}
