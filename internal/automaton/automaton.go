// Package automaton runs birth and survival rules on a grid, 64 cells at a time.
//
// A hex has six neighbours and a square eight, however the board steps.
package automaton

import (
	"image"
	"sync"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A Rule has bit n of Birth set if a dead cell with n live neighbours comes to
// life, and bit n of Survival if a live one stays so.
type Rule struct{ Birth, Survival uint16 }

// AtLeast returns the counts from n up.
func AtLeast(n int) uint16 { return 0xffff << n }

// Neighbors returns how many cells each cell counts.
func Neighbors(s *topo.Shape) int {
	if s.IsHex() {
		return 6
	}
	return 8
}

// Run advances the cells of live that lie in area. The others keep their state,
// and count as neighbours.
func Run(s *topo.Shape, live, area *plane.Plane, rule Rule, generations int) {
	window := area.Window
	if window.Empty() {
		return
	}
	if s.WrapX {
		window.Min.X, window.Max.X = 0, s.Window().Max.X
	}
	if s.WrapY {
		window.Min.Y, window.Max.Y = 0, s.H
	}
	// A margin all round spares the kernels from looking for an edge.
	window = window.Inset(-1)
	work := scratches.Get().(*[3]plane.Plane)
	defer scratches.Put(work)
	now, next, free := &work[0], &work[1], &work[2]
	now.Crop(live, window)
	next.Copy(now)
	free.Crop(area, window)
	thresholds := rule.thresholds(Neighbors(s))
	for range generations {
		copySeams(s, now)
		for i := range thresholds {
			flip(s, next, now, free, &thresholds[i])
		}
		now, next = next, now
	}
	live.Cover(area.Window)
	for y := area.Window.Min.Y; y < area.Window.Max.Y; y++ {
		to, from := live.Row(y)[area.Window.Min.X-live.Window.Min.X:], now.Row(y)[area.Window.Min.X-window.Min.X:]
		for i, w := range area.Row(y) {
			to[i] = to[i]&^w | from[i]&w
		}
	}
}

var scratches = sync.Pool{New: func() any { return new([3]plane.Plane) }}

// flip inverts the free cells of next that meet a threshold in now. The first
// threshold finds them all dead.
func flip(s *topo.Shape, next, now, free *plane.Plane, t *threshold) {
	// The kernels run down columns of words, so a band of rows must stay in the cache.
	const band = 64
	w := now.Window
	stride := w.Dx()
	var corners [2]diagonals
	if s.IsHex() {
		corners = hexDiagonals(s, w.Min.Y+1)
	}
	for top := 0; top < w.Dy()-2; top += band {
		end := min(top+band+2, w.Dy()) * stride
		for x := 1; x < stride-1; x++ {
			c := column{next.Words[:end], now.Words[:end], free.Words[:end], top*stride + x, stride}
			if s.IsHex() {
				c.flipHexes(t, &corners)
			} else {
				c.flipSquares(t)
			}
		}
	}
}

// hexDiagonals returns the diagonals of row y and of the row after it.
func hexDiagonals(s *topo.Shape, y int) (rows [2]diagonals) {
	for parity := range 4 {
		row := &rows[(parity>>1+y)&1]
		for d := range s.Dirs {
			if v := s.Vector(parity, d); v.X != 0 && v.Y != 0 {
				row[topo.Bit(v.Y > 0)][topo.Bit(v.X > 0)] |= plane.EvenColumns << (parity & 1)
			}
		}
	}
	return rows
}

// copySeams fills the margin beyond each seam with what lies across it.
func copySeams(s *topo.Shape, p *plane.Plane) {
	if s.WrapX {
		for y := p.Window.Min.Y; y < p.Window.Max.Y; y++ {
			copyCell(p, image.Pt(-1, y), s.W-1)
			copyCell(p, image.Pt(s.W, y), 0)
		}
	}
	if s.WrapY {
		copy(p.Row(-1), p.Row(s.H-1))
		copy(p.Row(s.H), p.Row(0))
	}
}

func copyCell(p *plane.Plane, to image.Point, fromX int) {
	if p.Has(fromX, to.Y) {
		p.Add(to.X, to.Y)
	} else {
		p.Remove(to.X, to.Y)
	}
}
