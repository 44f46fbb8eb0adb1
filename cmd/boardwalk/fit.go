package main

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/square"
)

// A lens shows a window of a map's editor, with scale×scale cells to a character.
type lens struct {
	window image.Rectangle
	scale  int
}

// fit returns the closest view of a subject that takes no more than room. A map
// that fits is shown whole.
func fit(bounds, subject image.Rectangle, room image.Point) lens {
	if bounds.Dx() <= room.X && bounds.Dy() <= room.Y {
		return lens{bounds, 1}
	}
	if subject.Empty() {
		subject = bounds
	}
	scale := max(blocks(subject.Dx(), room.X), blocks(subject.Dy(), room.Y))
	const border = 6 // characters of the surroundings, where there is room
	margin := image.Pt(
		min(border*scale, (room.X*scale-subject.Dx())/2),
		min(border*scale, (room.Y*scale-subject.Dy())/2))
	return lens{image.Rectangle{subject.Min.Sub(margin), subject.Max.Add(margin)}.Intersect(bounds), scale}
}

func blocks(cells, side int) int { return (cells-1)/side + 1 }

// describe says how the view differs from the whole map.
func (l lens) describe(bounds image.Rectangle) string {
	part := "the whole map"
	if l.window != bounds {
		part = "the cells " + span(l.window)
	}
	switch {
	case l.scale > 1:
		return fmt.Sprintf("Shown: %s, at %v cells to a character.", part, size{l.scale, l.scale})
	case l.window != bounds:
		return fmt.Sprintf("Shown: %s.", part)
	}
	return ""
}

// subject returns the rectangle around the answer.
func (p *picture[C]) subject() (r image.Rectangle) {
	add := func(c C) {
		at := image.Point(p.grid.position(c))
		r = r.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	for _, c := range p.path {
		add(c)
	}
	for _, m := range p.marks {
		add(m.cell)
	}
	for _, set := range []*board.Set[C]{p.reach, p.seen} {
		if set != nil {
			for c := range set.All() {
				add(c)
			}
		}
	}
	if p.heat != nil {
		for c := range p.heat {
			add(c)
		}
	}
	return r
}

func (p *picture[C]) writeText(w io.Writer, room image.Point) (fitted string, err error) {
	g := p.grid
	l := fit(g.bounds, p.subject(), room)
	corner := board.Origin(l.window.Min.X, l.window.Min.Y)
	width, height := blocks(l.window.Dx(), l.scale), blocks(l.window.Dy(), l.scale)
	switch {
	case l == lens{g.board.Bounds(), 1} && g.board.Len() == width*height: // the board is as its editor shows it
		return "", p.scene().WriteText(w)
	case l.scale == 1 && g.stagger != nil: // staggered diamonds lie as hexes do
		view, err := board.Hexes(width, height, *g.stagger, corner)
		if err != nil {
			return "", err
		}
		return l.describe(g.bounds), project(p, l, view).scene().WriteText(w)
	}
	view, err := board.Squares(width, height, square.Eight, corner)
	if err != nil {
		return "", err
	}
	return l.describe(g.bounds), project(p, l, view).scene().WriteText(w)
}

// project returns what a lens makes of a picture, on a board with a cell for each character.
func project[C board.Vector[C], V board.Vector[V]](p *picture[C], l lens, view *board.Board[V]) *picture[V] {
	corner := l.window.Min
	onto := func(c C) V {
		at := image.Point(p.grid.position(c)).Sub(corner).Div(l.scale).Add(corner)
		v, _ := view.Cell(at.X, at.Y)
		return v
	}
	ground := board.MapOf(view, func(v V) draw.Ink {
		col, row, _ := view.Position(v)
		first := image.Pt(col, row).Sub(corner).Mul(l.scale).Add(corner)
		return p.blend(image.Rectangle{first, first.Add(image.Pt(l.scale, l.scale))}.Intersect(l.window))
	})
	ontoSet := func(cells *board.Set[C]) *board.Set[V] {
		if cells == nil {
			return nil
		}
		set := board.NewSet(view)
		for c := range cells.All() {
			set.Add(onto(c))
		}
		return set
	}
	small := &picture[V]{grid: &grid[V]{board: view}, ground: ground.At, reach: ontoSet(p.reach), seen: ontoSet(p.seen)}
	for _, c := range p.path {
		small.path = append(small.path, onto(c))
	}
	for _, m := range p.marks {
		small.marks = append(small.marks, mark[V]{onto(m.cell), m.ink})
	}
	if p.heat != nil {
		least := board.NewMap(view, math.Inf(1)) // which Heat leaves out
		for c, cost := range p.heat {
			if v := onto(c); cost < least.At(v) && ground.At(v).Glyph != draw.Rock.Glyph {
				least.Set(v, cost)
			}
		}
		small.heat = least.All()
	}
	return small
}

// blend returns the mean colour of a block of cells, and the glyph of their majority.
func (p *picture[C]) blend(block image.Rectangle) draw.Ink {
	var r, g, b int64
	var glyph rune
	lead := 0 // of glyph, in a Boyer–Moore vote
	for at := range points(block) {
		c, _ := p.grid.cell(position(at))
		ink := p.ground(c)
		r, g, b = r+int64(ink.Color.R), g+int64(ink.Color.G), b+int64(ink.Color.B)
		switch {
		case lead == 0:
			glyph, lead = ink.Glyph, 1
		case ink.Glyph == glyph:
			lead++
		default:
			lead--
		}
	}
	n := int64(block.Dx() * block.Dy())
	return draw.Ink{Color: color.NRGBA{uint8(r / n), uint8(g / n), uint8(b / n), 0xff}, Glyph: glyph}
}
