package main

import (
	"cmp"
	"image"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/movingai"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/textmap"
)

// A plainFile is a rectangle of characters, which can lie on any lattice.
type plainFile interface {
	Width() int
	Height() int
	cost(col, row int) int
	character(col, row int) int
}

type textFile struct{ *textmap.Map }

func (textFile) format() string                    { return "text" }
func (textFile) tileName(id int) string            { return string(rune(id)) }
func (f textFile) layers(mapOptions) []layer       { return plainLayers(f) }
func (f textFile) lay(o mapOptions) (world, error) { return layPlain(f, o) }

func (f textFile) cost(col, row int) int {
	if cost, open := f.At(col, row); open {
		return cost
	}
	return route.Blocked
}

func (f textFile) character(col, row int) int {
	return int("#.23456789"[max(f.cost(col, row), 0)])
}

type movingAIFile struct{ *movingai.Map }

func (movingAIFile) format() string               { return "Moving AI" }
func (movingAIFile) tileName(id int) string       { return string(rune(id)) }
func (f movingAIFile) layers(mapOptions) []layer  { return plainLayers(f) }
func (f movingAIFile) character(col, row int) int { return int(f.At(col, row)) }
func (f movingAIFile) cost(col, row int) int      { return unitCost(f.At(col, row).Open()) }

func (f movingAIFile) lay(o mapOptions) (world, error) { return layPlain(f, o.forMovingAI()) }

// forMovingAI fills in the rules of the benchmarks, where others were not given.
func (o *mapOptions) forMovingAI() mapOptions {
	filled := *o
	if o.Hex == "" && o.Moves != "4" {
		filled.Moves, filled.Diagonal = "8", cmp.Or(o.Diagonal, "octile")
	}
	return filled
}

func unitCost(open bool) int {
	if open {
		return 1
	}
	return route.Blocked
}

func layPlain(f plainFile, o mapOptions) (world, error) {
	if err := o.checkNoLayers(); err != nil {
		return nil, err
	}
	if o.Hex != "" {
		b, err := board.Hexes(f.Width(), f.Height(), o.Hex.stagger(), o.boardOptions()...)
		if err != nil {
			return nil, err
		}
		return plainGrid(b, f, o, nil), nil
	}
	moves, diagonals, err := o.squares()
	if err != nil {
		return nil, err
	}
	b, err := board.Squares(f.Width(), f.Height(), moves, o.boardOptions()...)
	if err != nil {
		return nil, err
	}
	return plainGrid(b, f, o, diagonals), nil
}

func plainGrid[C board.Vector[C]](b *board.Board[C], f plainFile, o mapOptions, diagonals []route.Option[C]) *grid[C] {
	g := newGrid(b, o, func(c C) int {
		col, row, _ := b.Position(c)
		return f.cost(col, row)
	})
	g.diagonals = diagonals
	return g
}

func plainLayers(f plainFile) []layer {
	return []layer{{name: "terrain", shown: true, tiles: func(yield func(image.Point, int) bool) {
		for at := range points(image.Rect(0, 0, f.Width(), f.Height())) {
			if !yield(at, f.character(at.X, at.Y)) {
				return
			}
		}
	}}}
}
