package tilingtest

import (
	"iter"
	"math"

	"github.com/boardwalk/boardwalk/geom"
)

// Overlap returns how deeply two convex polygons overlap: zero if they only
// touch, and negative if they are apart. Either may be a single point.
func Overlap(a, b []geom.Point) float64 {
	depth := math.Inf(1)
	for _, polygon := range [][]geom.Point{a, b} {
		for i, p := range polygon {
			side := polygon[(i+1)%len(polygon)].Sub(p)
			if side.Len() == 0 {
				continue
			}
			aLow, aHigh := shadow(a, side)
			bLow, bHigh := shadow(b, side)
			depth = min(depth, aHigh-bLow, bHigh-aLow)
		}
	}
	return depth
}

func shadow(polygon []geom.Point, along geom.Point) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, p := range polygon {
		d := along.Cross(p) / along.Len()
		low, high = min(low, d), max(high, d)
	}
	return low, high
}

// A Layout is what hex and square layouts both do.
type Layout[C any] interface {
	Center(C) geom.Point
	Corner(C, int) geom.Point
	Pick(geom.Point) (C, bool)
	Cells(geom.Rect) iter.Seq[C]
}

// Outline returns the corners of a cell that has n.
func Outline[C any](l Layout[C], c C, n int) (outline []geom.Point) {
	for i := range n {
		outline = append(outline, l.Corner(c, i))
	}
	return outline
}

// Covers fails unless l.Cells(view) yields, once each, exactly those of the
// candidates whose outline of n corners overlaps view by more than rounding.
func Covers[C comparable](t T, l Layout[C], n int, view geom.Rect, candidates iter.Seq[C]) {
	t.Helper()
	const rounding = 1e-9
	box := []geom.Point{view.Min, {X: view.Max.X, Y: view.Min.Y}, view.Max, {X: view.Min.X, Y: view.Max.Y}}
	yielded := map[C]bool{}
	for c := range l.Cells(view) {
		if yielded[c] || Overlap(Outline(l, c, n), box) < -rounding {
			t.Fatalf("%v: %v is repeated or outside %v", l, c, view)
		}
		yielded[c] = true
	}
	for c := range candidates {
		if !yielded[c] && Overlap(Outline(l, c, n), box) > rounding {
			t.Fatalf("%v: %v is missing from %v", l, c, view)
		}
	}
}

// PicksNothing fails unless l picks no cell at p, and returns nowhere instead.
func PicksNothing[C comparable](t T, l Layout[C], p geom.Point, nowhere C) {
	t.Helper()
	if c, ok := l.Pick(p); ok || c != nowhere {
		t.Fatalf("%v: Pick(%v) = %v, %v", l, p, c, ok)
	}
}

// Picks fails unless l picks want at p.
func Picks[C comparable](t T, l Layout[C], p geom.Point, want C) {
	t.Helper()
	if c, ok := l.Pick(p); !ok || c != want {
		t.Fatalf("%v: Pick(%v) = %v, %v, want %v", l, p, c, ok, want)
	}
}

// Unpickable lists points that lie in no cell of an ordinary layout.
var Unpickable = []geom.Point{
	{X: math.NaN()}, {Y: math.NaN()}, {X: math.Inf(1)}, {Y: math.Inf(-1)}, {X: 1e300}, {Y: -1e13},
}

// Degenerate lists sizes that make a layout degenerate.
var Degenerate = []geom.Point{{}, {X: 1}, {Y: 1}, {X: math.NaN(), Y: 1}, {X: 1, Y: math.Inf(1)}}

// Everywhere is the whole plane.
var Everywhere = geom.Rect{
	Min: geom.Point{X: math.Inf(-1), Y: math.Inf(-1)},
	Max: geom.Point{X: math.Inf(1), Y: math.Inf(1)},
}
