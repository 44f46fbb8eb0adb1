package atlas

import "image"

// A direction is one of the eight steps, clockwise from east. Odd ones are
// diagonal.
type direction uint8

const (
	east direction = iota
	southEast
	south
	southWest
	west
	northWest
	north
	northEast
)

var steps = [8]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// toward returns the direction whose step has the signs of v.
func toward(v image.Point) direction {
	bySigns := [9]direction{northWest, north, northEast, west, east, east, southWest, south, southEast}
	return bySigns[3*sign(v.Y)+sign(v.X)+4]
}

func sign(n int) int { return max(-1, min(n, 1)) }

func abs(n int) int { return max(n, -n) }

// length counts the steps of v, which is a run in one direction.
func length(v image.Point) int { return max(abs(v.X), abs(v.Y)) }

// What a cell holds, when it is not a corner's number.
const (
	floor = -1
	wall  = -2
)

// A terrain is the grid, with a border of walls, ready to be looked across.
// A corner is an open cell with a wall on a diagonal and none on its flanks:
//
//	c . c
//	. # .
//	c . c
//
// So is each end of a stair.
type terrain struct {
	size               image.Point
	straight, diagonal uint32 // a 4-way diagonal is two straight steps
	fourWay            bool
	pitch              int // of the floors, or 0 if there are no stairs
	offsets            [8]int
	cells              []int32 // floor, wall or the corner's number
	// A ray is twice the steps that can be taken onto floor in a direction,
	// plus one if a further step reaches a corner.
	rays [][8]uint16
}

// survey reads a grid and lists its corners, numbered in row-major order. It
// gives up, leaving the terrain unusable, once stop reports true.
func survey(g Grid, stop func() bool) (t terrain, corners []image.Point) {
	t = terrain{size: image.Pt(g.W, g.H), straight: uint32(g.Straight), diagonal: uint32(g.Diagonal)}
	if g.Diagonal == 0 {
		t.fourWay, t.diagonal = true, 2*t.straight
	}
	for d, step := range steps {
		t.offsets[d] = step.Y*(g.W+2) + step.X
	}
	t.cells = make([]int32, (g.W+2)*(g.H+2))
	t.rays = make([][8]uint16, len(t.cells))
	for y := -1; y <= g.H && !stop(); y++ {
		for x := -1; x <= g.W; x++ {
			p, cell := image.Pt(x, y), int32(wall)
			if p.In(image.Rectangle{Max: t.size}) && g.Open.Has(x, y) {
				cell = floor
			}
			t.cells[t.index(p)] = cell
		}
	}
	for _, ends := range g.Stairs {
		t.pitch, t.cells[t.index(ends[0])] = g.Pitch, 0
	}
	for y := 0; y < g.H && !stop(); y++ {
		for x := range g.W {
			if at := t.index(image.Pt(x, y)); t.cells[at] == 0 || t.isCorner(at) {
				t.cells[at] = int32(len(corners))
				corners = append(corners, image.Pt(x, y))
			}
		}
	}
	for y := 0; y < g.H && !stop(); y++ {
		for x := range g.W {
			t.cast(t.index(image.Pt(x, y)), west)
			t.cast(t.index(image.Pt(g.W-1-x, g.H-1-y)), east)
		}
	}
	return t, corners
}

func (t *terrain) index(p image.Point) int { return (p.Y+1)*(t.size.X+2) + p.X + 1 }

func (t *terrain) open(at int, d direction) bool { return t.cells[at+t.offsets[d&7]] != wall }

func (t *terrain) flanksOpen(at int, d direction) bool { return t.open(at, d-1) && t.open(at, d+1) }

func (t *terrain) isCorner(at int) bool {
	for d := southEast; d <= northEast && t.cells[at] != wall; d += 2 {
		if !t.open(at, d) && t.flanksOpen(at, d) {
			return true
		}
	}
	return false
}

// cast sets four of a cell's rays, clockwise from first, from those of the
// cells that they lead to.
func (t *terrain) cast(at int, first direction) {
	for d := first; d < first+4 && t.cells[at] != wall; d++ {
		switch next := at + t.offsets[d]; {
		case t.cells[next] == wall || d&1 == 1 && !t.flanksOpen(at, d):
		case t.cells[next] == floor:
			t.rays[at][d] = t.rays[next][d] + 2
		default:
			t.rays[at][d] = 1
		}
	}
}

// ray counts the steps from p onto floor, and reports whether one more reaches
// a corner.
func (t *terrain) ray(p image.Point, d direction) (n int, corner bool) {
	r := t.rays[t.index(p)][d&7]
	return int(r >> 1), r&1 == 1
}

// A wedge is the cells reached by steps along lead and then along side.
type wedge struct{ lead, side direction }

var (
	quadrants = []wedge{{south, east}, {south, west}, {north, east}, {north, west}}
	octants   = []wedge{
		{southEast, east}, {southEast, south}, {southWest, south}, {southWest, west},
		{northWest, west}, {northWest, north}, {northEast, north}, {northEast, east},
	}
)

// look visits the cells in view of p: those to which every ordering of the
// fewest steps is open and passes no corner. Each visit is of the n floor cells
// after start in direction d, and of the corner after them if there is one.
//
//	      / - - c       No row of a wedge is longer than the one before,
//	    / - - - - #     so being in view is mutual.
//	  / - - - - - - .
//	p - - - - - - - c
func (t *terrain) look(p image.Point, visit func(start image.Point, d direction, n int, corner bool)) {
	wedges := octants
	if t.fourWay {
		wedges = quadrants
	}
	var reach [8]int
	for d := east; d <= northEast; d++ {
		if d&1 == 0 || !t.fourWay {
			n, corner := t.ray(p, d)
			visit(p, d, n, corner)
			reach[d] = n
		}
	}
	for _, w := range wedges {
		start, limit := p, reach[w.side]
		for row := 0; row < reach[w.lead] && limit > 0; row++ {
			start = start.Add(steps[w.lead])
			n, corner := t.ray(start, w.side)
			visit(start, w.side, min(n, limit), corner && n < limit)
			limit = min(n, limit)
		}
	}
}

// cornersInView visits each corner in view of p with its cost from there.
func (t *terrain) cornersInView(p image.Point, visit func(corner, cost uint32)) {
	t.look(p, func(start image.Point, d direction, n int, corner bool) {
		if corner {
			q := start.Add(steps[d].Mul(n + 1))
			visit(uint32(t.cells[t.index(q)]), t.span(p, q))
		}
	})
}

// span returns the cost from p to q on open ground.
func (t *terrain) span(p, q image.Point) uint32 {
	dx, dy := uint32(abs(q.X-p.X)), uint32(abs(q.Y-p.Y))
	return t.straight*max(dx, dy) + (t.diagonal-t.straight)*min(dx, dy)
}

// bend returns where the route from p to q on open ground turns. It may be
// either end.
func (t *terrain) bend(p, q image.Point) image.Point {
	if t.fourWay {
		return image.Pt(p.X, q.Y)
	}
	v := q.Sub(p)
	return p.Add(image.Pt(sign(v.X), sign(v.Y)).Mul(min(abs(v.X), abs(v.Y))))
}

// direct reports whether the route from p to q by their bend is open.
func (t *terrain) direct(p, q image.Point) bool {
	bend := t.bend(p, q)
	return t.openRun(p, bend) && t.openRun(bend, q)
}

func (t *terrain) openRun(p, q image.Point) bool {
	d := toward(q.Sub(p))
	for left := length(q.Sub(p)); left > 0; {
		n, corner := t.ray(p, d)
		if !corner {
			return n >= left
		}
		p, left = p.Add(steps[d].Mul(n+1)), left-n-1
	}
	return true
}
