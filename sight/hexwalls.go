package sight

import (
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A hexCaster is recursive shadowcasting by sextants, for hexes with thin walls,
// which zigzag between the rows. It follows each beam outward a cell at a time. Opaque
// cells and closed passages cut shadows out of the beam, and the pieces wait on a stack.
type hexCaster struct {
	raster
	// near holds for each point the walls that meet its corners, so that one load
	// says whether light leaves it freely.
	near  []edgeMask
	depth int

	sector  *sector
	u, v    cursor // the sector's
	beam    beam   // what is left of the one being followed
	pending []pendingBeam
}

// A pendingBeam has got to a depth.
type pendingBeam struct {
	beam
	depth int
}

// cast lights what a scene's eye sees of its patch.
func (w *hexCaster) cast(p *patch, s *scene) {
	w.load(p, &s.view)
	w.depth, w.near = s.depth(), slices.Grow(w.near[:0], len(w.points))[:len(w.points)]
	clear(w.near)
	for _, walls := range s.walls {
		for side := range walls {
			p.spare.Reset(plane.Around(image.Rectangle{Max: p.frame.Size()}))
			p.add(&p.spare, &walls[side], s.shape)
			w.mark(&p.spare, p.frame.Min, &s.view, side)
		}
	}
	for i := range hexes.sectors {
		w.castSector(&hexes.sectors[i])
	}
	w.store(p)
	if s.round {
		p.trim(&s.view)
	}
}

// mark adds to near the walls on one side of their owners, which count from a corner.
// One in the patch's margin may mark the opposite margin, where no light goes.
func (w *hexCaster) mark(owners *plane.Plane, corner image.Point, v *view, side int) {
	type mark struct {
		step cursor // from the owner
		bit  edgeMask
	}
	marks := make([]mark, 0, 4)
	for i, e := range hexes.edges {
		if e.side == side {
			marks = append(marks, mark{-w.step(e.owner), 1 << i})
		}
	}
	for x, y := range owners.All() {
		owner := w.at(v.offset(corner.X+x, corner.Y+y))
		for _, m := range marks {
			if i := (owner + m.step).index(); uint(i) < uint(len(w.near)) {
				w.near[i] |= m.bit
			}
		}
	}
}

func (w *hexCaster) castSector(s *sector) {
	w.sector, w.u, w.v, w.beam = s, w.step(s.u), w.step(s.v), wholeSector
	if w.near[w.eye.index()]&s.crossed != 0 {
		w.shadeWalls(0, 0, w.eye)
	}
	w.follow(1)
	for n := len(w.pending) - 1; n >= 0; n = len(w.pending) - 1 {
		next := w.pending[n]
		w.beam, w.pending = next.beam, w.pending[:n]
		w.follow(next.depth)
	}
}

// follow takes the beam outward from a depth, until nothing is left of it.
func (w *hexCaster) follow(k int) {
	points, near := w.points, w.near[:len(w.points)]
	for row := w.eye + cursor(k)*w.u; k <= w.depth && !w.beam.empty(); k, row = k+1, row+w.u {
		from, until := w.beam.from.at(k)-roundingError, w.beam.until.at(k)+roundingError
		first := (from + halfCell + roundingError).floor()
		// Centres count from the beam's lower edge, so one unsigned test finds those inside.
		center, width := position(first)<<fractionBits-from, until-from
		for at := row + cursor(first)*w.v; center < width+halfCell-2*roundingError; at, center = at+w.v, center+2*halfCell {
			flags := points[at.index()]
			points[at.index()] = flags | isLit*byte(topo.Bit(uint64(center) <= uint64(width)))
			if edgeMask(flags&isOpaque)|near[at.index()]&w.sector.crossed == 0 {
				continue
			}
			if c := int((center + from) >> fractionBits); flags&isOpaque != 0 {
				points[at.index()] |= isLit
				w.shade(cellAt(k, c), k)
			} else if k < w.depth {
				w.shadeWalls(k, c, at)
			}
		}
	}
}

// shadeWalls takes out of the beam the lines that walls keep in a cell.
func (w *hexCaster) shadeWalls(k, c int, at cursor) {
	walls := w.near[at.index()]
	for i := range w.sector.passages {
		p := &w.sector.passages[i]
		via := at + cursor(p.way.via.X)*w.u + cursor(p.way.via.Y)*w.v
		if walls&p.closers(w.points[via.index()]&isOpaque != 0) == 0 {
			continue
		}
		if shadow := p.lines(w.beam, image.Pt(k, c)); !shadow.empty() {
			w.shade(shadow, k)
		}
	}
}

// shade takes a shadow out of the beam at a depth. Shadows come in order of slope,
// so the lines below this one have passed that depth.
func (w *hexCaster) shade(shadow beam, k int) {
	if below := (beam{w.beam.from, shadow.from}); !below.empty() && k < w.depth {
		w.pending = append(w.pending, pendingBeam{below, k + 1})
	}
	w.beam.from = shadow.until
}
