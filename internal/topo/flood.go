package topo

import (
	"image"
	"math"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A Flood finds connected cells. It keeps its memory between calls.
//
// On grids it works a word at a time. A word claims every run of open bits that
// holds a seed, and those runs seed the rows above and below:
//
//	open   0111 0011 1110
//	seeds  0010 0000 0100
//	runs   0111 0011 1110
type Flood struct {
	shape *Shape
	// rest holds the open cells not yet claimed and got those claimed. They share
	// a window with an empty border, so the kernel never looks for an edge.
	rest, got plane.Plane
	touched   image.Rectangle // the words of got in use
	stack     []claim
	fan       [2][2]fan // by the row's parity, then up or down
	spread    Spread
}

// A claim is runs of a word whose neighbours are still to be seeded.
type claim struct {
	runs  uint64
	wx, y int32
}

// A fan holds the columns that touch the next row a column to the left, in the
// same column, and a column to the right.
type fan struct{ left, same, right uint64 }

// byWords reports whether cells side by side in a row always touch.
func (s *Shape) byWords() bool { return s.Kind != Linked && s.Kind != Diagonal }

// Fill makes dst the cells of open that can be reached from (x, y) without
// crossing walls, which may be nil. dst must not be open.
func (f *Flood) Fill(s *Shape, dst, open *plane.Plane, x, y int, walls *Edges) {
	switch {
	case !open.Has(x, y):
		dst.Reset(image.Rectangle{})
	case walls != nil || !s.byWords():
		f.walk(s, dst, open, x, y, Forward, walls)
	default:
		// A small pocket must not pay for a large set: look nearby first, and
		// further only while the flood runs into the end of what was loaded.
		for radius := 64; ; radius *= 8 {
			near := plane.Around(s.Reach(x, y, radius)).Intersect(open.Window)
			if len(open.Words) <= 16*near.Dx()*near.Dy() {
				near = open.Window
			}
			f.load(s, open, near)
			f.take(dst, x, y)
			if near == open.Window || f.touched.Inset(-1).In(near) || !f.mayContinue(near, open.Window) {
				return
			}
		}
	}
}

// mayContinue reports whether the last flood could go on outside the window near.
func (f *Flood) mayContinue(near, open image.Rectangle) bool {
	return f.shape.Wraps() || !f.touched.Inset(-1).Intersect(open).In(near)
}

func (f *Flood) walk(s *Shape, dst, open *plane.Plane, x, y int, way Way, walls *Edges) {
	Single(dst, x, y)
	f.spread.Way, f.spread.Inside, f.spread.Walls = way, open, walls
	f.spread.Run(s, dst, math.MaxInt)
}

// Components calls yield with each connected part of open, in the order of their
// first cells, until it returns false. The next part overwrites the plane.
func (f *Flood) Components(s *Shape, open *plane.Plane, yield func(*plane.Plane) bool) {
	var part plane.Plane
	f.load(s, open, open.Window)
	for i := range f.rest.Words {
		for f.rest.Words[i] != 0 {
			w := f.rest.Window
			x, y := (w.Min.X+i%w.Dx())<<6+bits.TrailingZeros64(f.rest.Words[i]), w.Min.Y+i/w.Dx()
			if s.byWords() {
				f.take(&part, x, y)
			} else {
				f.walk(s, &part, &f.rest, x, y, Forward|Backward, nil)
				f.rest.AndNot(&part)
			}
			if !yield(&part) {
				return
			}
		}
	}
}

// load prepares to flood the part of open in a window.
func (f *Flood) load(s *Shape, open *plane.Plane, window image.Rectangle) {
	f.shape = s
	f.rest.Crop(open, window)
	f.rest.Cover(window.Inset(-1))
	f.got.Reset(f.rest.Window)
	f.fan = [2][2]fan{}
	for parity := range 4 {
		columns := plane.EvenColumns << (parity & 1)
		for d := range s.Dirs {
			if v := s.Vector(parity, d); v.Y != 0 {
				to := &f.fan[parity>>1][Bit(v.Y > 0)]
				*[...]*uint64{&to.left, &to.same, &to.right}[v.X+1] |= columns
			}
		}
	}
}

// take moves the part of rest that holds (x, y) to dst.
func (f *Flood) take(dst *plane.Plane, x, y int) {
	f.touched = image.Rect(x>>6, y, x>>6+1, y+1)
	f.seed(x, y)
	f.drain()
	dst.Crop(&f.got, f.touched)
	f.got.AndNot(dst)
}

func (f *Flood) seed(x, y int) {
	if w := f.rest.Window; f.rest.Has(x, y) {
		f.claim((y-w.Min.Y)*w.Dx()+x>>6-w.Min.X, int32(x>>6), int32(y), 1<<(x&63))
	}
}

// claim takes the runs of word i, at (wx, y), that hold the given open seeds.
func (f *Flood) claim(i int, wx, y int32, seeds uint64) {
	open := f.rest.Words[i]
	runs := seeds | open&^(open+seeds)                     // a carry ripples up each seeded run
	for shift, inside := 1, open; shift < 64; shift *= 2 { // and doubling shifts fill down it
		runs |= runs >> shift & inside
		inside &= inside >> shift
	}
	f.rest.Words[i] = open &^ runs
	f.got.Words[i] |= runs
	f.stack = append(f.stack, claim{runs, wx, y})
}

func (f *Flood) drain() {
	rest, window, touched := f.rest.Words, f.rest.Window, f.touched
	stride, wraps := window.Dx(), f.shape.Wraps()
	for len(f.stack) > 0 {
		c := f.stack[len(f.stack)-1]
		f.stack = f.stack[:len(f.stack)-1]
		wx, y := int(c.wx), int(c.y)
		touched.Min.X, touched.Max.X = min(touched.Min.X, wx), max(touched.Max.X, wx+1)
		touched.Min.Y, touched.Max.Y = min(touched.Min.Y, y), max(touched.Max.Y, y+1)

		at := (y-window.Min.Y)*stride + wx - window.Min.X
		offer := func(dx, dy int, seeds uint64) {
			if i := at + dy*stride + dx; rest[i]&seeds != 0 {
				f.claim(i, c.wx+int32(dx), c.y+int32(dy), rest[i]&seeds)
			}
		}
		up, down := &f.fan[y&1][0], &f.fan[y&1][1]
		if c.runs&1 != 0 {
			offer(-1, 0, 1<<63)
			offer(-1, -1, up.left<<63)
			offer(-1, 1, down.left<<63)
		}
		if c.runs>>63 != 0 {
			offer(1, 0, 1)
			offer(1, -1, up.right>>63)
			offer(1, 1, down.right>>63)
		}
		offer(0, -1, c.runs&up.left>>1|c.runs&up.same|c.runs&up.right<<1)
		offer(0, 1, c.runs&down.left>>1|c.runs&down.same|c.runs&down.right<<1)
		if wraps {
			f.crossSeams(wx, y, c.runs)
		}
	}
	f.touched = touched
}

// crossSeams seeds what lies across a seam from the given runs.
func (f *Flood) crossSeams(wx, y int, runs uint64) {
	s := f.shape
	if y != 0 && y != s.H-1 {
		runs &= uint64(Bit(wx == 0)) | 1<<uint(s.W-1-wx<<6)
	}
	for ; runs != 0; runs &= runs - 1 {
		s.Adjacent(wx<<6+bits.TrailingZeros64(runs), y, Forward, nil, f.seed)
	}
}
