package promise

import (
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/sight"
	"github.com/boardwalk/boardwalk/square"
)

func recordViews(l ledger) {
	views(l, "squares", must(board.Squares(150, 40, square.Eight)))
	views(l, "cylinder", must(board.Squares(30, 30, square.Four, board.WrapX())))
	views(l, "hexes", must(board.Hexes(150, 40, hex.OddR)))
	views(l, "torus", must(board.Hexes(30, 30, hex.EvenQ, board.WrapX(), board.WrapY())))
}

func views[C comparable](l ledger, name string, b *board.Board[C]) {
	r, all := seeded(name), slices.Collect(b.All())
	v, walls := must(sight.New(some(r, b, 14))), fences(r, b)
	ground := board.MapOf(b, func(C) int { return r.IntN(4) })
	vision := func(p *part) *sight.Vision[C] {
		return v.With(one(p.Rand,
			sight.Rules[C]{},
			sight.Rules[C]{Round: true, Sealed: true},
			sight.Rules[C]{Facing: one(p.Rand, all...), Arc: p.IntN(360)},
			sight.Rules[C]{Walls: walls},
			sight.Rules[C]{Ground: ground.At, Eyes: func(c C) int { return ground.At(c) + 2 }},
		))
	}
	l.record("views/"+name, 400, func(p *part) bool {
		return set(p, vision(p).From(one(p.Rand, all...), one(p.Rand, 3, 8, 20, 70)))
	})
	l.record("lines/"+name, 1000, func(p *part) bool {
		v, eye, target := vision(p), one(p.Rand, all...), one(p.Rand, all...)
		if obstacle, ok := v.Blocker(eye, target); ok {
			cells(p, b, obstacle.Cell)
		}
		return v.Sees(eye, target, 100)
	})
}
