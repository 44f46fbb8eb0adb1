package geom_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/boardwalk/boardwalk/geom"
	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func pt(x, y float64) geom.Point { return geom.Point{X: x, Y: y} }

func TestArithmetic(t *testing.T) {
	p, q := pt(3, 4), pt(-1, 2)
	check.Equal(t, "Add", p.Add(q), pt(2, 6))
	check.Equal(t, "Sub", p.Sub(q), pt(4, 2))
	check.Equal(t, "Scale", p.Scale(-2), pt(-6, -8))
	check.Equal(t, "Dot", p.Dot(q), 5)
	check.Equal(t, "Cross", p.Cross(q), 10)
	check.Equal(t, "Len", p.Len(), 5)
	check.Equal(t, "Lerp", p.Lerp(q, 0.25), pt(2, 3.5))
	check.Equal(t, "Lerp to the end", pt(1e9, 3).Lerp(pt(0.1, 0.3), 1), pt(0.1, 0.3))
}

// A fused multiply-add would keep the 2⁻⁶⁰ that rounding drops from x².
func TestProductsAreRoundedFirst(t *testing.T) {
	x, rounded := 1+0x1p-30, 1+0x1p-29
	check.Equal(t, "Dot", pt(x, x).Dot(pt(x, -x)), 0)
	check.Equal(t, "Cross", pt(x, x).Cross(pt(x, x)), 0)
	check.Equal(t, "Scale then Sub", pt(x, x).Scale(x).Sub(pt(rounded, rounded)), pt(0, 0))
}

func TestIsFinite(t *testing.T) {
	check.Equal(t, "largest", pt(math.MaxFloat64, -math.MaxFloat64).IsFinite(), true)
	check.Equal(t, "NaN", pt(math.NaN(), 0).IsFinite(), false)
	check.Equal(t, "infinity", pt(0, math.Inf(-1)).IsFinite(), false)
}

func TestRect(t *testing.T) {
	r := geom.Rect{Min: pt(-1, 0), Max: pt(2, 0.5)}
	for p, want := range map[geom.Point]bool{r.Min: true, pt(2, 0): false, pt(0, 0.5): false, pt(-2, 0): false} {
		check.Equal(t, "Has"+p.String(), r.Has(p), want)
	}
	check.Equal(t, "Size", r.Size(), pt(3, 0.5))
	check.Equal(t, "Empty", r.Empty(), false)
	check.Equal(t, "Empty without height", geom.Rect{Max: pt(1, 0)}.Empty(), true)
	check.Equal(t, "Empty with NaN", geom.Rect{Max: pt(1, math.NaN())}.Empty(), true)
	check.Equal(t, "String", r.String(), "(-1,0)-(2,0.5)")
	data, err := json.Marshal(r)
	check.Equal(t, "error", err, nil)
	check.Equal(t, "JSON", string(data), `{"min":{"x":-1,"y":0},"max":{"x":2,"y":0.5}}`)
}
