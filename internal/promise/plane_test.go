package promise

import (
	"iter"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/wall"
)

// The sizes are awkward on purpose: round ones would hide a fused multiply-add.
var (
	pointy    = hex.Layout{Size: geom.Point{X: 1.1, Y: 1.1}, Origin: geom.Point{X: 0.3, Y: -7.7}}
	flat      = hex.Layout{Flat: true, YUp: true, Size: geom.Point{X: 1.3, Y: 0.9}}
	upright   = square.Layout{Size: geom.Point{X: 1.7, Y: 1.7}, Origin: geom.Point{X: -0.1, Y: 3.3}}
	isometric = square.Layout{Isometric: true, Size: geom.Point{X: 3.1, Y: 1.9}}
)

func recordLayouts(l ledger) {
	hexes, squares := must(board.Hexes(400, 400, hex.OddR, board.Origin(-200, -200))), must(board.Disc(200, square.Four))
	picks(l, "pointy", hexes, pointy, pointy.Cells)
	picks(l, "flat", hexes, flat, flat.Cells)
	picks(l, "upright", squares, upright, upright.Cells)
	picks(l, "isometric", squares, isometric, isometric.Cells)

	l.record("points", 1000, func(p *part) bool {
		a, b := p.point(100), p.point(100)
		p.floats(a.Dot(b), a.Cross(b), a.Len())
		p.points(a.Lerp(b, p.number(1)), a.Scale(p.number(9)).Add(b))
		return true
	})
}

func picks[C comparable](l ledger, name string, b *board.Board[C], layout board.Layout[C], visible func(geom.Rect) iter.Seq[C]) {
	l.record("picks/"+name, 1000, func(p *part) bool {
		at := p.point(100)
		c, ok := layout.Pick(at)
		// Corners and the middles of sides are where the last bit decides.
		i := p.IntN(4)
		corner, next := layout.Corner(c, i), layout.Corner(c, i+1)
		atCorner, _ := layout.Pick(corner)
		atSide, _ := layout.Pick(corner.Lerp(next, 0.5))
		p.points(layout.Center(c), corner)
		cells(p, b, c, atCorner, atSide)
		cells(p, b, slices.Collect(visible(geom.Rect{Min: corner, Max: corner.Add(geom.Point{X: 3, Y: 2})}))...)
		return ok
	})
}

func recordWalls(l ledger) {
	sweeps(l, "pointy", must(board.Hexes(30, 30, hex.OddR)), pointy)
	sweeps(l, "flat", must(board.Hexes(30, 30, hex.OddQ, board.WrapX())), flat)
	sweeps(l, "upright", must(board.Squares(30, 30, square.Four, board.WrapY())), upright)
	sweeps(l, "isometric", must(board.Squares(30, 30, square.Eight)), isometric)

	l.record("surfaces", 1000, func(p *part) bool {
		s, at := surface(p, geom.Point{}), p.point(20)
		p.floats(s.Distance(at), s.Param(at))
		p.points(s.Normal(at), s.Point(p.number(20)))
		return true
	})
}

// surface returns a surface of any kind that passes near a point.
func surface(p *part, near geom.Point) wall.Surface {
	at, angle := near.Add(p.point(6)), p.number(3)
	return one(p.Rand,
		wall.Circle(at, 8+p.number(4)),
		wall.Arc(at, 8+p.number(4), angle, angle+4+p.number(2)),
		wall.Segment(at, at.Add(geom.Point{X: 12, Y: p.number(12)})),
		wall.Line(at, geom.Point{X: p.number(3), Y: 1}),
	)
}

func sweeps[C comparable](l ledger, name string, b *board.Board[C], layout board.Layout[C]) {
	w, all := must(wall.New(b, layout)), slices.Collect(b.All())
	check(w.AddEdges(fences(seeded(name), b), wall.Wall{}))
	l.record("cuts/"+name, 6, func(p *part) bool {
		middle, _ := b.Cell(15, 15)
		s := surface(p, layout.Center(middle))
		material := must(w.AddMaterial(wall.Material{Bounce: 0.7, Height: 2.5 + p.number(1)}))
		check(w.Cut(wall.Wall{Surface: s, Material: material}))
		_, err := w.AddOpening(wall.Opening{Kind: one(p.Rand, wall.Door, wall.Loophole), Surface: s, From: 1, To: 5.3, Open: true})
		p.bytes(must(w.MarshalBinary()))
		return err == nil
	})

	// Moves start at centres and may aim at corners, where rounding decides what is hit.
	start := func(p *part) geom.Point { return layout.Center(one(p.Rand, all...)) }
	radius := func(p *part) float64 { return one(p.Rand, 0, 0.3, 1.1) }
	hit := func(p *part, h wall.Hit[C]) bool {
		check(h.Err)
		p.points(h.Point, h.Normal)
		p.floats(h.Fraction)
		cells(p, b, h.Cell, h.Edge[0], h.Edge[1])
		return h.Blocked
	}
	l.record("sweeps/"+name, 1500, func(p *part) bool {
		from := start(p)
		to := one(p.Rand, from.Add(p.point(9)), layout.Corner(one(p.Rand, all...), p.IntN(4)))
		return hit(p, w.Sweep(from, to, radius(p)))
	})
	l.record("bodies/"+name, 100, func(p *part) (blocked bool) {
		body := wall.Body{At: start(p), Radius: radius(p)}
		for range 20 {
			body.Velocity = body.Velocity.Add(p.point(9))
			blocked = hit(p, one(p.Rand, w.Slide, w.Bounce)(&body, 0.3)) || blocked
			p.points(body.At, body.Velocity)
		}
		return blocked
	})
	l.record("rays/"+name, 1000, func(p *part) bool {
		from := wall.Eye{At: start(p), Height: 2 + p.number(2)}
		return w.Sees(from, wall.Eye{At: from.At.Add(p.point(9)), Height: 2 + p.number(2)}, 0.5)
	})
}
