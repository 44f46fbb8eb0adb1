package costs_test

import (
	"testing"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/coststest"
)

// shadow is a copy of the cells that hears only of the changes.
type shadow struct{ cells []costs.Cell }

func (s *shadow) Build(p *costs.Prices) { s.Share(&shadow{p.Cells.Items()}) }
func (s *shadow) Share(src *shadow)     { s.cells = append([]costs.Cell(nil), src.cells...) }

func (s *shadow) Follow(p *costs.Prices, changes []costs.Change) int {
	for _, c := range changes {
		s.cells[c.Cell] = *p.Cells.At(int(c.Cell))
	}
	return 0
}

func TestMasksAreTheOpenNeighbours(t *testing.T) {
	coststest.Repairs(t, func(s *shadow, p *costs.Prices) []costs.Cell {
		for i := 0; i < p.Shape.Slots() && !p.Stepwise; i++ {
			var open uint8
			x, y := p.Shape.XY(i)
			for d := range p.Shape.Dirs {
				if nx, ny := p.Shape.Step(x, y, d); p.Shape.Holds(nx, ny) && p.Open(p.Shape.Index(nx, ny)) {
					open |= 1 << d
				}
			}
			if got, want := s.cells[i].Open[costs.Forward], p.AroundCorners(open); got != want {
				t.Fatalf("on %+v cell %d has the steps %08b, not %08b", p.Shape.Frame, i, got, want)
			}
		}
		return s.cells
	})
}
