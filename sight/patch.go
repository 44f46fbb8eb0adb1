package sight

import (
	"cmp"
	"image"
	"math"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A patch is a copy of a view's box with nothing odd in it: seams are unrolled,
// holes and a margin are opaque, and columns of hexes are transposed into rows.
// The algorithms read opaque and write lit.
type patch struct {
	opaque, lit plane.Plane
	sealedOff   plane.Plane
	spare       plane.Plane

	frame, box image.Rectangle // on the board, with the margin and without
	size, eye  image.Point     // in the patch
	transposed bool

	boxStrips, frameStrips []strip // the second are cut when first needed
}

// load copies a box of a scene, and leaves it dark.
func (p *patch) load(s *scene, box image.Rectangle) {
	p.frame, p.box, p.transposed = box.Inset(-1), box, s.shape.Kind == topo.HexCols
	p.size, p.eye = p.frame.Size(), s.eye.Sub(p.frame.Min)
	p.opaque.Reset(plane.Around(image.Rectangle{Max: p.size}))
	for i := range p.opaque.Words {
		p.opaque.Words[i] = zeros
	}
	p.boxStrips, p.frameStrips = p.appendStrips(p.boxStrips[:0], s.shape, p.box), p.frameStrips[:0]
	for _, st := range p.boxStrips {
		st.clear(&p.opaque, s.shape, theCells)
		blit(&p.opaque, st.patch, s.opaque, st.board, st.size)
	}
	if p.transposed {
		p.transpose(&p.opaque)
	}
	if s.sealed {
		p.seal()
	}
	p.lit.Reset(p.opaque.Window)
}

// add adds to dst, which is laid out as the patch is before any transposing, the points of a plane of the board.
func (p *patch) add(dst, src *plane.Plane, s *topo.Shape) {
	if len(p.frameStrips) == 0 {
		p.frameStrips = p.appendStrips(p.frameStrips, s, p.frame)
	}
	for _, st := range p.frameStrips {
		blit(dst, st.patch, src, st.board, st.size)
	}
}

// store adds to dst the lit cells that are in the view.
func (p *patch) store(dst *plane.Plane, v *view) {
	if v.sealed {
		p.lit.AndNot(&p.sealedOff)
	}
	if v.shape.Wraps() {
		p.trim(v)
	}
	for i := range v.cones {
		p.narrow(v, &v.cones[i])
	}
	if p.transposed {
		p.transpose(&p.lit)
	}
	for _, st := range p.boxStrips {
		if v.shape.Holes() {
			st.clear(&p.lit, v.shape, theHoles)
		}
		blit(dst, st.board, &p.lit, st.patch, st.size)
	}
}

// leaks reports whether light gets to the margin anywhere within a larger box.
func (p *patch) leaks(box image.Rectangle) bool {
	box = box.Sub(p.frame.Min)
	if p.transposed {
		box = image.Rectangle{swapped(box.Min), swapped(box.Max)}
	}
	w, h := p.size.X, p.size.Y
	for _, side := range [...]image.Rectangle{image.Rect(0, 0, w, 1), image.Rect(0, h-1, w, h), image.Rect(0, 0, 1, h), image.Rect(w-1, 0, w, h)} {
		if anyIn(&p.lit, side.Intersect(box)) {
			return true
		}
	}
	return false
}

// confine makes opaque what lies beyond the lit points, where no line to one of them goes.
func (p *patch) confine() {
	lit := bounds(&p.lit).Inset(-1)
	for y := range p.size.Y {
		if opaque := rowOf(&p.opaque, y); y < lit.Min.Y || y >= lit.Max.Y {
			opaque.fill(0, p.size.X-1)
		} else {
			opaque.fill(0, lit.Min.X-1)
			opaque.fill(lit.Max.X, p.size.X-1)
		}
	}
}

// seal makes opaque the squares whose two neighbours toward the eye are. Light
// gets into them only through the gap that sealing closes.
//
//	@ . .
//	. . #
//	. # s
func (p *patch) seal() {
	opaque, eye := &p.opaque, p.eye
	p.sealedOff.Reset(opaque.Window)
	for y := range opaque.Window.Max.Y {
		if y == eye.Y {
			continue
		}
		nearer, found := opaque.Row(y+cmp.Compare(eye.Y, y)), p.sealedOff.Row(y)
		for i, w := range opaque.Row(y) {
			west, east := plane.Below(max(eye.X-i<<6, 0)), ^plane.Below(max(eye.X+1-i<<6, 0))
			beside := west&(w>>1|opaque.Word(i+1, y)<<63) | east&(w<<1|opaque.Word(i-1, y)>>63)
			found[i] = beside & nearer[i] &^ w
		}
	}
	opaque.Or(&p.sealedOff)
}

// transpose exchanges x and y in one of the planes, and in size and eye.
func (p *patch) transpose(bits *plane.Plane) {
	transpose(&p.spare, bits, p.size)
	*bits, p.spare = p.spare, *bits
	p.eye, p.size = swapped(p.eye), swapped(p.size)
}

func swapped(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

// trim darkens what lies outside the radius or over half-way round the board.
func (p *patch) trim(v *view) {
	// A lap in cells is half a lap in half cells.
	lap := image.Pt(math.MaxInt, math.MaxInt)
	if v.shape.WrapX {
		lap.X = v.shape.W
	}
	if v.shape.WrapY {
		lap.Y = v.shape.H
	}
	if p.transposed {
		lap = swapped(lap)
	}
	outline, stagger := v.outline(), v.stagger()
	for depth := range max(p.eye.Y+1, p.size.Y-p.eye.Y) {
		half, skew := min(outline.halfWidth(depth), lap.X), depth&1*stagger
		if 2*depth > lap.Y {
			half = -1
		}
		for _, y := range [...]int{p.eye.Y - depth, p.eye.Y + depth} {
			if y >= 0 && y < p.size.Y {
				lit := rowOf(&p.lit, y)
				lit.erase(0, min(p.eye.X-(half+skew)>>1, p.size.X)-1)
				lit.erase(max(p.eye.X+(half-skew)>>1+1, 0), p.size.X-1)
			}
		}
	}
}

// narrow darkens what lies outside a cone.
func (p *patch) narrow(v *view, c *cone) {
	along, down := image.Pt(1, 0), image.Pt(0, 1)
	if p.transposed {
		along, down = down, along
	}
	for y := range p.size.Y {
		start := p.frame.Min.Add(down.Mul(y))
		c.mask(rowOf(&p.lit, y), p.size.X-1, v.offset(start.X, start.Y), along)
	}
}
