package wall

import (
	"iter"

	"github.com/boardwalk/boardwalk/geom"
)

// An Edge describes the wall on one edge.
type Edge[C comparable] struct {
	Wall
	Cells    [2]C       // on either side
	From, To geom.Point // its ends, which are corners of the layout
	Opening  OpeningID  // or zero
	Solid    bool
}

// At returns the wall between two cells. It reports false if there is none, as
// when they share no side.
func (w *Walls[C]) At(a, b C) (e Edge[C], ok bool) {
	for f := range w.between(split(a), split(b)) {
		if e, ok = w.describe(f); ok {
			break
		}
	}
	return e, ok
}

// Segments yields the walls that touch a viewport, for drawing. Each comes once,
// except that one on a seam comes for both sides of the board.
func (w *Walls[C]) Segments(view geom.Rect) iter.Seq[Edge[C]] {
	near := func(p geom.Point, radius float64) bool {
		return !view.Empty() && max(view.Min.X-p.X, p.X-view.Max.X, view.Min.Y-p.Y, p.Y-view.Max.Y) <= radius
	}
	return func(yield func(Edge[C]) bool) {
		for f := range w.search(near) {
			owner := w.owned(f)
			if home, on := w.home(owner.cell); owner != f && on && home == owner.cell {
				continue // it comes with its other cell
			}
			if e, ok := w.describe(f); ok && touches(view, e.From, e.To) && !yield(e) {
				return
			}
		}
	}
}

func touches(view geom.Rect, from, to geom.Point) bool {
	by := to.Sub(from)
	return !span{0, 1}.
		where(from.X-view.Min.X, by.X).where(view.Max.X-from.X, -by.X).
		where(from.Y-view.Min.Y, by.Y).where(view.Max.Y-from.Y, -by.Y).empty()
}

func (w *Walls[C]) describe(f face) (e Edge[C], ok bool) {
	r, ok := w.records[w.edgeOf(f)]
	if !ok {
		return e, false
	}
	c := join[C](f.cell)
	return Edge[C]{
		Wall:  Wall{w.runs[r.run].Surface, r.material},
		Cells: w.cells(f), From: w.layout.Corner(c, f.side), To: w.layout.Corner(c, w.rotate(f.side, 1)),
		Opening: r.opening, Solid: w.isSolid(r),
	}, true
}

// cells names the cells in front of a face and behind it.
func (w *Walls[C]) cells(f face) [2]C {
	front, _ := w.home(f.cell)
	behind, _ := w.home(w.back(f).cell)
	return [2]C{join[C](front), join[C](behind)}
}
