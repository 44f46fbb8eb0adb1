package main

import (
	"fmt"
	"image"
	"iter"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/play"
	"github.com/boardwalk/boardwalk/movingai"
	"github.com/boardwalk/boardwalk/route"
)

// A world is a map on a board. It hides from the commands whether the cells are squares or hexes.
type world interface {
	path(from, to position, closest bool) (report, error)
	area(from position, budget float64) (report, error)
	field(goals []position) (report, error)
	sight(from position, radius int) (report, error)
	scen(c *console, queries []movingai.Query, prepare, paths bool) (report, error)
	show() report
	// tiles returns a picture of the layers, each painted over the one before.
	tiles(layers []layer, ink func(id int) draw.Ink) drawing
	playground() (play.Setup, error)
	// extent returns the editor's columns and rows.
	extent() image.Rectangle
}

// An editor numbers cells as a map's editor does.
type editor[C comparable] interface {
	Cell(col, row int) (C, bool)
	Position(C) (col, row int, ok bool)
}

// A grid is the world whose cells are C.
type grid[C board.Vector[C]] struct {
	board     *board.Board[C]
	cost      func(C) int
	opaque    *board.Set[C] // nil if just the walls are
	options   mapOptions
	diagonals []route.Option[C]

	editor  editor[C]
	bounds  image.Rectangle // of the editor
	stagger *hex.Stagger    // of the editor's rows or columns, or nil if they are in line
	layout  board.Layout[C] // nil for regular cells
	note    string          // what a reader of any answer should know about the map
}

// newGrid returns a grid whose editor numbers cells as its board does.
func newGrid[C board.Vector[C]](b *board.Board[C], o mapOptions, cost func(C) int) *grid[C] {
	g := &grid[C]{board: b, cost: cost, options: o, editor: b, bounds: b.Bounds()}
	if stagger, ok := any(b.Lattice()).(hex.Stagger); ok {
		g.stagger = &stagger
	}
	return g
}

func (g *grid[C]) extent() image.Rectangle { return g.bounds }

func (g *grid[C]) cell(p position) (C, bool) { return g.editor.Cell(p.X, p.Y) }

func (g *grid[C]) position(c C) position {
	col, row, _ := g.editor.Position(c)
	return position{col, row}
}

func (g *grid[C]) isWall(c C) bool { return g.cost(c) == route.Blocked }

func (g *grid[C]) movement() (*route.Movement[C], error) {
	return route.Enter(g.board, g.cost, g.diagonals...)
}

// remarks explain an answer whose cells are off the map or in a wall.
func (g *grid[C]) remarks(about ...position) (remarks []string) {
	for _, p := range about {
		if c, ok := g.cell(p); !ok {
			remarks = append(remarks, fmt.Sprintf("%v is off the map, which runs %s.", p, span(g.bounds)))
		} else if g.isWall(c) {
			remarks = append(remarks, fmt.Sprintf("%v is a wall.", p))
		}
	}
	if g.note != "" {
		remarks = append(remarks, g.note)
	}
	return remarks
}

func span(r image.Rectangle) string {
	return fmt.Sprintf("from %v to %v", position(r.Min), position{r.Max.X - 1, r.Max.Y - 1})
}

// points yields the points of r, row by row.
func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
