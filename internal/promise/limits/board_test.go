package limits

import (
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/square"
)

// A post is a cell of a game's own lattice: a fence, with steps of 1 to reach.
type (
	post  int32
	fence struct{ reach int }
)

func (p post) Add(step post) post    { return p + step }
func (fence) Distance(_, _ post) int { return 0 }

func (f fence) Steps() []post {
	steps := make([]post, f.reach)
	for i := range steps {
		steps[i] = post(i + 1)
	}
	return steps
}

func posts(n, reach int) (*board.Board[post], error) {
	return board.Of(fence{reach}, func(yield func(post) bool) {
		for i := 0; i < n && yield(post(i)); {
			i++
		}
	})
}

var boardTrials = []trial{
	{"the most cells in a list", 32, "", func() error {
		return expect(must(board.Of(square.Four, square.Rectangle(square.Coord{}, 4096, 4096))).Len(), board.MaxCells)
	}},
	{"the largest rectangle around a list", 48, "", func() error {
		return expect(must(board.Of(square.Four, slices.Values([]square.Coord{{}, {X: 8191, Y: 4095}}))).Len(), 2)
	}},
	{"a far larger rectangle around a list", 1, "over the limit", func() error {
		return errorOf(board.Of(square.Four, slices.Values([]square.Coord{{}, {X: 1 << 28, Y: 1 << 28}})))
	}},
	{"the farthest origin", 1, "", func() error {
		b := must(board.Squares(1, 1, square.Four, board.Origin(1<<29, -1<<29)))
		return expect(b.Has(square.Coord{X: 1 << 29, Y: -1 << 29}), true)
	}},
	{"the most cells of a lattice", 4000, "", func() error { return expect(must(posts(board.MaxCells, 1)).Len(), board.MaxCells) }},
	{"the most cells times steps", 64, "", func() error { return expect(must(posts(1<<8, 1<<20)).Len(), 1<<8) }},
	{"far more cells times steps", 16, "over the limit of 268435456 links", func() error { return errorOf(posts(1<<16, 1<<16)) }},
	{"the most links", 3000, "", func() error { return expect(must(board.Graph(make([]board.Link[uint8], 1<<27))).Len(), 1) }},
	{"far more links", 520, "over the limit of 134217728", func() error {
		return errorOf(board.Graph(make([]board.Link[struct{}], 1<<29))) // a byte each
	}},
}
