package sight

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// squareWalls are the walls of a patch of squares, laid out for a [shadowcaster].
// They lie along and across its rows, so it can still go a word at a time.
type squareWalls struct {
	east, south plane.Plane // walls on those sides of a point
	// obstacles are the opaque points, and those with a wall to the east or toward the eye's row.
	obstacles plane.Plane
	corners   []uint64 // a wall meets the point's south-east corner
}

func (w *squareWalls) load(p *patch, s *scene) {
	for side, dst := range [...]*plane.Plane{&w.east, &w.south} {
		dst.Reset(p.opaque.Window)
		for _, walls := range s.walls {
			p.add(dst, &walls[side], s.shape)
		}
	}
	w.findCorners()
	w.obstacles.Copy(&p.opaque)
	for column := range p.opaque.Window.Max.X {
		w.joinOpaque(p, column, -1)
		w.joinOpaque(p, column, 1)
	}
}

func (w *squareWalls) findCorners() {
	pitch, east, south := w.east.Window.Max.X, w.east.Words, w.south.Words
	w.corners = slices.Grow(w.corners[:0], len(east))[:len(east)-pitch]
	corners := w.corners
	east, below, south := east[:len(corners)], east[pitch:][:len(corners)], south[:len(corners)+1]
	for i := range corners {
		corners[i] = east[i] | below[i] | south[i] | south[i]>>1 | south[i+1]<<63
	}
}

// joinOpaque goes up or down a column of words from the eye's row, and finds the
// obstacles. No line may pass between a wall and an opaque cell whose corner it meets,
// so it first adds a wall to the side by which such a line would leave that cell.
//
//	@   |         @   |
//	  #      →      # |
func (w *squareWalls) joinOpaque(p *patch, column, down int) {
	pitch, opaque := p.opaque.Window.Max.X, p.opaque.Words
	east, south, obstacles, corners := w.east.Words[:len(opaque)], w.south.Words, w.obstacles.Words[:len(opaque)], w.corners
	westward, eastward := plane.Below(max(p.eye.X-column<<6, 0)), ^plane.Below(max(p.eye.X+1-column<<6, 0))
	i, rows := p.eye.Y*pitch+column, p.eye.Y
	if down > 0 {
		rows = p.size.Y - 1 - p.eye.Y
	}
	// A row's far boundary is the next one's near boundary.
	far := -pitch * topo.Bit(down < 0)
	var nearCorners, nearWalls uint64
	for range rows {
		here, farCorners := opaque[i], corners[i+far]
		east[i] |= nearCorners & (here&^westward | (here>>1|opaque[i+1]<<63)&westward)
		obstacles[i] |= east[i] | nearWalls
		south[i+far] |= here & (farCorners&westward | (farCorners<<1|corners[max(i+far-1, 0)]>>63)&eastward)
		i, nearCorners, nearWalls = i+down*pitch, farCorners, south[i+far]
	}
}

// pastCorner returns the slope to the corner right of column x, some half rows from the eye.
func (s *shadowcaster) pastCorner(x, halfRows int) int64 {
	return int64(2*(x-s.eye.X)+1) << (s.precision & 63) / int64(halfRows)
}

// splitAtWalls is split for a wedge that enters some columns of row y, where there
// may be walls. Those along the row's near side cut it first.
func (s *shadowcaster) splitAtWalls(b wedge, y, first, last int) {
	pitch := s.opaque.Window.Max.X
	start, entry := y*pitch, 2*b.depth-1
	along := row{s.walls.south.Words, start - pitch*topo.Bit(y > s.eye.Y)}
	for x := range along.ones(first, last) {
		if before := (wedge{b.left, min(b.right, s.pastCorner(x-1, entry)), b.depth}); before.left < before.right {
			s.splitAcross(before, start, first, last)
		}
		b.left = max(b.left, s.pastCorner(x, entry))
	}
	if b.left < b.right {
		s.splitAcross(b, start, first, last)
	}
}

// splitAcross parts a wedge at the near end of each wall across the row. Each part
// stays in its own bay of the row, and only what clears the far end gets out.
func (s *shadowcaster) splitAcross(b wedge, start, first, last int) {
	across, out := row{s.walls.east.Words, start}, b
	for x := range across.ones(first, last-1) {
		near, far := s.pastCorner(x, 2*b.depth-1), s.pastCorner(x, 2*b.depth+1)
		if before := (wedge{b.left, min(b.right, near), b.depth}); before.left < before.right {
			s.lightBay(before, out.left, min(near, far), start, first, x)
		}
		b.left, out.left, first = max(b.left, near), max(near, far), x+1
	}
	if b.left < b.right {
		s.lightBay(b, out.left, b.right, start, first, last)
	}
}

// lightBay lights what a wedge shows of some columns, and queues what gets out between two slopes.
func (s *shadowcaster) lightBay(b wedge, left, right int64, start, first, last int) {
	if (row{s.opaque.Words, start}).any(first, last) {
		s.splitBay(b, left, right, start, first, last)
		return
	}
	depth, n := int64(b.depth), len(s.pending)
	row{s.lit.Words, start}.fill(max(first, s.column(b.left*depth-s.slack)+1), min(last, s.column(b.right*depth+s.slack)))
	left, right = max(b.left, left), min(b.right, right)
	s.pending = append(s.pending, wedge{left, right, b.depth + 1})[:n+topo.Bit(left < right)]
}

// splitBay is lightBay where some of the columns are opaque.
func (s *shadowcaster) splitBay(b wedge, left, right int64, start, first, last int) {
	opaque, lit, depth, n := row{s.opaque.Words, start}, row{s.lit.Words, start}, int64(b.depth), len(s.pending)
	first = max(first, s.column(b.left*depth-s.spread(b.left, 0)+s.slack)+1)
	last = min(last, s.column(b.right*depth+s.spread(b.right, 0)-s.slack))
	s.split(b, opaque, lit, first, last)
	for _, through := range s.pending[n:] {
		through.left, through.right = max(through.left, left), min(through.right, right)
		s.pending[n] = through
		n += topo.Bit(through.left < through.right)
	}
	s.pending = s.pending[:n]
}
