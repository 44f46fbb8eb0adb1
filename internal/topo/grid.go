package topo

import "image"

// The steps of each grid in lattice coordinates, clockwise from east.
var (
	eightSteps = []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	fourSteps  = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	crossSteps = []image.Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	hexSteps   = []image.Point{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
)

// Steps returns a grid's directions in lattice coordinates. Do not change them.
func (k Kind) Steps() []image.Point {
	return [...][]image.Point{fourSteps, eightSteps, crossSteps, hexSteps, hexSteps, nil}[k]
}

// SideSteps returns the lattice vectors across a grid cell's sides. Do not change them.
func (f *Frame) SideSteps() []image.Point {
	if f.IsHex() {
		return hexSteps
	}
	return fourSteps
}

func (s *Shape) tabulateSteps() {
	s.rowMask, s.colMask = -Bit(s.Kind == HexRows), -Bit(s.Kind == HexCols)
	steps, sides := s.Kind.Steps(), s.SideSteps()
	s.Dirs, s.Sides, s.unit = len(steps), len(sides), s.Norm(1, 1)
	for p := range s.steps {
		for d, step := range steps {
			s.steps[p][d] = s.Move(p, step)
		}
		for d, side := range sides {
			s.sides[p][d] = s.Move(p, side)
		}
	}
}

// Stepping returns a grid of squares with other steps between them, and all else the same.
// It is for working on s, whose ID it keeps.
func (s *Shape) Stepping(k Kind) *Shape {
	t := *s
	t.Kind = k
	t.tabulateSteps()
	return &t
}

// Parity sorts slots into the four classes within which a step moves by the same amount.
func Parity(x, y int) int { return x&1 | y&1<<1 }

// Lattice returns the lattice coordinates of a point of the frame: axial for hexes.
func (s *Shape) Lattice(x, y int) (a, b int) {
	x, y = x+s.Origin.X, y+s.Origin.Y
	return x - (y+s.Even)>>1&s.rowMask, y - (x+s.Even)>>1&s.colMask
}

// Point is the inverse of Lattice. It does not wrap.
func (s *Shape) Point(a, b int) (x, y int) {
	return a + (b+s.Even)>>1&s.rowMask - s.Origin.X, b + (a+s.Even)>>1&s.colMask - s.Origin.Y
}

// Move returns how far a lattice vector moves the slots of one parity.
func (s *Shape) Move(parity int, by image.Point) image.Point {
	a, b := s.Lattice(parity&1, parity>>1)
	x, y := s.Point(a+by.X, b+by.Y)
	return image.Pt(x-parity&1, y-parity>>1)
}

// Wrap brings a point into the frame along the axes that wrap.
func (s *Shape) Wrap(x, y int) (int, int) {
	if s.WrapX && uint(x) >= uint(s.W) {
		x = (x%s.W + s.W) % s.W
	}
	if s.WrapY && uint(y) >= uint(s.H) {
		y = (y%s.H + s.H) % s.H
	}
	return x, y
}

// Vector returns how far direction d moves the slots of one parity, before wrapping.
func (s *Shape) Vector(parity, d int) image.Point { return s.steps[parity&3][d&7] }

// Step returns the point one step from (x, y) in direction d, wrapped. It may hold no cell.
func (s *Shape) Step(x, y, d int) (int, int) {
	v := s.Vector(Parity(x, y), d)
	return s.Wrap(x+v.X, y+v.Y)
}

// Repeats reports whether an earlier direction leads from (x, y) to the same point
// as d, which happens round an axis of two cells.
func (s *Shape) Repeats(x, y, d int) bool {
	to := image.Pt(s.Step(x, y, d))
	for earlier := range d {
		if image.Pt(s.Step(x, y, earlier)) == to {
			return true
		}
	}
	return false
}

// Opposite returns the direction that undoes d.
func (s *Shape) Opposite(d int) int {
	if d >= s.Dirs/2 {
		return d - s.Dirs/2
	}
	return d + s.Dirs/2
}

// Side returns how far crossing a side moves the slot (x, y), before wrapping.
func (s *Shape) Side(x, y, side int) image.Point { return s.sides[Parity(x, y)][side&7] }

// Across returns the point beyond a side of (x, y), wrapped. It may hold no cell.
func (s *Shape) Across(x, y, side int) (int, int) {
	v := s.Side(x, y, side)
	return s.Wrap(x+v.X, y+v.Y)
}

// Doubled returns a point's position in half cells, where a staggered row or
// column stands one further on. Distance depends only on differences of these.
func (s *Shape) Doubled(x, y int) (int, int) {
	return 2*x + (y+s.Origin.Y+s.Even)&1&s.rowMask, 2*y + (x+s.Origin.X+s.Even)&1&s.colMask
}

// A Norm measures a difference of Doubled positions. Every grid's distance, with
// any price for diagonals, is the larger of two weighted sums.
type Norm struct {
	ax, ay, bx, by int64 // the sums' weights, times four
	spanX, spanY   int64 // a lap of the board in half cells, or noSpan
}

// noSpan is a lap so long that going round never pays.
const noSpan = 1 << 40

// Norm returns the grid's distance when a straight and a diagonal step weigh as given.
func (s *Shape) Norm(straight, diagonal int64) Norm {
	var n Norm
	switch k, extra := straight, diagonal-straight; s.Kind {
	case Four:
		n = Norm{ax: 2 * k, ay: 2 * k}
	case Eight:
		n = Norm{ax: 2 * k, ay: 2 * extra, bx: 2 * extra, by: 2 * k}
	case Diagonal:
		n = Norm{ax: 2 * diagonal, by: 2 * diagonal}
	case HexRows:
		n = Norm{ax: 2 * k, ay: k, by: 2 * k}
	case HexCols:
		n = Norm{ax: k, ay: 2 * k, bx: 2 * k}
	}
	n.spanX, n.spanY = noSpan, noSpan
	if s.WrapX {
		n.spanX = 2 * int64(s.W)
	}
	if s.WrapY {
		n.spanY = 2 * int64(s.H)
	}
	return n
}

// Of returns the length of a difference, the short way round a wrapped board.
func (n *Norm) Of(dx, dy int) int64 {
	x, y := int64(max(dx, -dx)), int64(max(dy, -dy))
	x, y = min(x, n.spanX-x), min(y, n.spanY-y)
	return max(n.ax*x+n.ay*y, n.bx*x+n.by*y) >> 2
}

// Terms returns what Of works with: the weights of x and y in each sum, times four, and a lap along each axis.
func (n *Norm) Terms() (weights [2][2]int64, laps [2]int64) {
	return [2][2]int64{{n.ax, n.ay}, {n.bx, n.by}}, [2]int64{n.spanX, n.spanY}
}

// Distance returns the steps between two slots of a grid without holes.
func (s *Shape) Distance(x0, y0, x1, y1 int) int {
	x0, y0 = s.Doubled(x0, y0)
	x1, y1 = s.Doubled(x1, y1)
	return int(s.unit.Of(x1-x0, y1-y0))
}

// Nearest returns the copy of slot (x, y) that is nearest to (x0, y0), which on a
// wrapped board may lie outside the frame.
func (s *Shape) Nearest(x0, y0, x, y int) (int, int) {
	if !s.Wraps() {
		return x, y
	}
	x0, y0 = s.Doubled(x0, y0)
	dx, dy := s.Doubled(x, y)
	dx, dy = dx-x0, dy-y0
	if s.WrapX {
		x += s.W * (Bit(dx < -s.W) - Bit(dx > s.W))
	}
	if s.WrapY {
		y += s.H * (Bit(dy < -s.H) - Bit(dy > s.H))
	}
	return x, y
}

// NearestCopy is Nearest for points that may lie any number of laps outside the frame.
func (s *Shape) NearestCopy(x0, y0, x, y int) (int, int) {
	homeX, homeY := s.Wrap(x0, y0)
	x, y = s.Wrap(x, y)
	x, y = s.Nearest(homeX, homeY, x, y)
	return x + x0 - homeX, y + y0 - homeY
}

// Reach returns the slots within radius steps of (x, y) along each axis. Where
// they straddle a seam, that is the whole axis.
func (s *Shape) Reach(x, y, radius int) image.Rectangle {
	radius = min(radius, max(s.W, s.H))
	return s.fold(image.Rect(x-radius, y-radius, x+radius+1, y+radius+1), s.Rect())
}

// fold returns the part of whole that r covers, or all of an axis along which r
// straddles a seam.
func (s *Shape) fold(r, whole image.Rectangle) image.Rectangle {
	if s.WrapX && (r.Min.X < 0 || r.Max.X > whole.Max.X) {
		r.Min.X, r.Max.X = 0, whole.Max.X
	}
	if s.WrapY && (r.Min.Y < 0 || r.Max.Y > whole.Max.Y) {
		r.Min.Y, r.Max.Y = 0, whole.Max.Y
	}
	return r.Intersect(whole)
}

// Run returns the step, and how many of it, between two lattice points that line up.
func Run(from, to image.Point) (step image.Point, n int) {
	x, y := to.X-from.X, to.Y-from.Y
	return image.Point{X: min(max(x, -1), 1), Y: min(max(y, -1), 1)}, max(x, -x, y, -y)
}
