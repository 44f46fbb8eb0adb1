package wall_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/wall"
)

func TestSurfaceMeasures(t *testing.T) {
	quarter := wall.Arc(pt(0, 0), 2, 3*math.Pi/4, 5*math.Pi/4)
	for _, c := range []struct {
		surface         wall.Surface
		p               geom.Point
		distance, param float64
		normal, abreast geom.Point
	}{
		{wall.Line(pt(2, 0), pt(7, 0)), pt(5, 4), 3, 4, pt(1, 0), pt(2, 4)},
		{wall.Line(pt(0, 0), pt(3e-200, 4e-200)), pt(-7, -1), 5, 5, pt(0.6, 0.8), pt(-4, 3)},
		{wall.Segment(pt(1, 1), pt(5, 1)), pt(2, 3), 2, 1, pt(0, -1), pt(2, 1)},
		{wall.Segment(pt(1, 1), pt(5, 1)), pt(8, 5), 5, 7, pt(0, -1), pt(8, 1)},
		{wall.Circle(pt(5, 0), 5), pt(5, -2), 3, -5 * math.Pi / 2, pt(0, -1), pt(5, -5)},
		{wall.Circle(pt(5, 0), 5), pt(5, 0), 5, 0, pt(1, 0), pt(10, 0)},
		{quarter, pt(-3, 0), 1, math.Pi / 2, pt(-1, 0), pt(-2, 0)},
		{quarter, pt(0, -2), 4 * math.Sin(math.Pi/8), 3 * math.Pi / 2, pt(0, -1), pt(0, -2)},
		{quarter, pt(0, 2), 4 * math.Sin(math.Pi/8), -math.Pi / 2, pt(0, 1), pt(0, 2)},
	} {
		what := c.surface.String() + " at " + c.p.String()
		near(t, what+": distance", c.surface.Distance(c.p), c.distance)
		near(t, what+": parameter", c.surface.Param(c.p), c.param)
		nearPoint(t, what+": normal", c.surface.Normal(c.p), c.normal)
		nearPoint(t, what+": point", c.surface.Point(c.param), c.abreast)
	}
}

func TestAnglesAgreeWithPackageMath(t *testing.T) {
	circle := wall.Circle(pt(0, 0), 1)
	rapid.Check(t, func(t *rapid.T) {
		angle := rapid.Float64Range(-20, 20).Draw(t, "angle")
		want := polar(angle, 1)
		if got := circle.Point(angle); got.Sub(want).Len() > 2e-15 {
			t.Errorf("Point = %v, want %v", got, want)
		}
		if got := circle.Param(want); math.Abs(got-math.Atan2(want.Y, want.X)) > 2e-15 {
			t.Errorf("Param = %v, want %v", got, math.Atan2(want.Y, want.X))
		}
	})
}

func TestJoin(t *testing.T) {
	upright, origin := wall.Line(pt(0, 0), pt(1, 0)), pt(0, 0)
	equal(t, "two axes", wall.Join(upright, wall.Line(origin, pt(0, 1)), origin, 1e-9), wall.Corner)
	equal(t, "a tangent", wall.Join(upright, wall.Circle(pt(5, 0), 5), origin, 1e-9), wall.Smooth)
	equal(t, "a gap", wall.Join(upright, wall.Circle(pt(5, 0), 4.9), origin, 0.01), wall.Apart)
	equal(t, "past an end", wall.Join(upright, wall.Segment(pt(1, 0), pt(2, 0)), origin, 0.01), wall.Apart)
	equal(t, "no surface", wall.Join(upright, wall.Surface{}, origin, 1e9), wall.Apart)
}

func TestInvalidSurfaces(t *testing.T) {
	w, o, nan := hexWalls(), pt(0, 0), math.NaN()
	for _, s := range []wall.Surface{
		wall.Line(o, o), wall.Line(o, pt(nan, 1)), wall.Line(pt(math.Inf(1), 0), pt(1, 0)), wall.Segment(o, o), wall.Segment(o, pt(1e200, 0)),
		wall.Circle(o, 0), wall.Circle(o, -1), wall.Circle(o, nan), wall.Circle(o, math.Inf(1)),
		wall.Arc(o, 3, 1, 1), wall.Arc(o, 3, 2, 1), wall.Arc(o, 3, 0, 7), wall.Arc(o, -3, 0, 1), wall.Arc(o, 3, nan, 1),
	} {
		wantError(t, w.Cut(wall.Wall{Surface: s}), "needs")
		wantError(t, w.Add(hx(0, 0), hx(1, 0), wall.Wall{Surface: s}), "needs")
		_, err := s.MarshalText()
		wantError(t, err, "needs")
		if s.Normal(o).IsFinite() || s.Point(0).IsFinite() || !math.IsNaN(s.Distance(o)) || !math.IsNaN(s.Param(o)) {
			t.Errorf("%v can be measured", s)
		}
	}
	equal(t, "walls built", w.Len(), 0)
}

func FuzzSurfaceText(f *testing.F) {
	for _, text := range []string{"none", "line 1 2 3 4", " Segment 0 0\t1e3 -0.1\r\n", "circle 0 0 5", "arc 0 0 2 -1 1", "circle 0 0 nan", "arc 1", "line a b c d", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var s, again wall.Surface
		if err := s.UnmarshalText([]byte(text)); err != nil {
			wantError(t, err, "surface")
			equal(t, "after an error", s, wall.Surface{})
			return
		}
		check(again.UnmarshalText(must(s.MarshalText())))
		equal(t, "round trip", again, s)
	})
}
