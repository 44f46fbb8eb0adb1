package wall

import (
	"image"
	"math"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// A walk follows a ray from cell to cell, always across a side.
//
// Seen along the ray, a hex has three sides ahead and a square two. Which of them
// the ray leaves by depends only on its offset from the centre, and crossing a
// side changes that offset by a constant:
//
//	                       __
//	                      /   `-.   exit 0
//	                     /       \  - - - - - - splits[0]
//	                    |    +    | exit 1
//	ray ---------------->\-------/-------->     offset
//	                      `-.__ /   - - - - - - splits[1]
//	                                exit 2
//
// Rounding can choose the wrong side at a corner, but cannot skip one.
type walk struct {
	*world
	ray
	cell    image.Point
	index   int // of cell's home
	goal    image.Point
	hasGoal bool // false if the layout cannot pick the ray's end
	arrived bool // the ray has run out, on the border of the goal

	offset int64 // in fixed point, so that choosing an exit needs no branch
	splits [2]int64
	exits  [3]exit
}

// An exit is a side ahead, and what crossing it changes.
type exit struct {
	step    image.Point
	index   int
	offset  int64
	advance float64
	side    int
	watch   uint8 // the bits of a mask that interrupt the walk
}

// fixedOne is a cell's outer radius as an offset.
const fixedOne = 1 << 58

// start begins the walk in a cell, or a copy of one, that holds the ray's start.
func (k *walk) start(cell image.Point) {
	g := k.grid
	k.enter(cell)
	k.goal, k.hasGoal = g.pick(k.to)
	if k.ended() {
		return
	}
	across := turn(k.dir).Scale(g.hand * fixedOne / g.outer)
	k.offset = int64(across.Dot(k.from.Sub(g.center(cell))))

	// The sides ahead start from the corner with the least offset.
	half, first := g.sides/2, 0
	var corners [maxSides]int64
	for i := range half {
		corners[i] = int64(across.Dot(g.corners[i]))
		corners[i+half] = -corners[i]
	}
	for i := range g.sides {
		if corners[i] < corners[first] {
			first = i
		}
	}
	k.splits[1] = math.MaxInt64
	for i := range half {
		side := g.rotate(first, i)
		k.exits[i] = exit{
			step: g.steps[side], index: g.offset(g.steps[side]), side: side, watch: 1<<side | heed,
			offset: int64(across.Dot(g.strides[side])), advance: k.dir.Dot(g.strides[side]),
		}
		if i > 0 {
			k.splits[i-1] = corners[side]
		}
	}
	// The ray never leaves by a side that it runs along.
	if k.approach(first) <= parallel {
		k.splits[0] = math.MinInt64
	}
	if k.approach(k.exits[half-1].side) <= parallel {
		k.splits[half-2] = math.MaxInt64
	}
}

func (k *walk) enter(cell image.Point) {
	home, _ := k.home(cell)
	k.cell, k.index = cell, k.grid.index(home)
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
			k.hurry()
			if k.ended() {
				break
			}
			f = face{k.cell, k.exit(k.offset).side}
			distance = k.distanceTo(f)
			k.arrived = distance >= k.length
		}
		if k.arrived {
			if !k.hasGoal {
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

// hurry crosses sides for as long as they are open and the end is a cell away.
func (k *walk) hurry() {
	masks, cell, index, offset := k.masks, k.cell, k.index, k.offset
	left := k.length - k.outer - k.dir.Dot(k.center(cell).Sub(k.from))
	for left > 0 {
		e := k.exit(offset)
		if masks[index]&e.watch != 0 {
			break
		}
		cell, index, offset, left = cell.Add(e.step), index+e.index, offset-e.offset, left-e.advance
	}
	k.cell, k.index, k.offset = cell, index, offset
}

// cross steps over the side that next returned, which must not be the rim.
func (k *walk) cross(f face) {
	k.offset -= k.exit(k.offset).offset
	k.enter(f.cell.Add(k.steps[f.side]))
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
		q, r := float64(rest.X), float64(rest.Y)
		steps := math.Abs(q) + math.Abs(r)
		if k.shape.IsHex() {
			steps += math.Abs(q + r)
		}
		if steps < least {
			best, least = side, steps
		}
	}
	return best
}
