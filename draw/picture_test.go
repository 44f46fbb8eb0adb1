package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

// probe renders a scene, and returns the colour at any point of its plane.
func probe[C comparable](s *Scene[C], yUp bool) func(geom.Point) color.NRGBA {
	picture, frame := must(s.Image()), must(s.Frame())
	return func(p geom.Point) color.NRGBA {
		x, y := (p.X-frame.Min.X)/frame.Size().X, (p.Y-frame.Min.Y)/frame.Size().Y
		if yUp {
			y = 1 - y
		}
		return color.NRGBA(picture.RGBAAt(int(x*float64(picture.Rect.Dx())), int(y*float64(picture.Rect.Dy()))))
	}
}

// checkPlaces draws random cells, walls and holes, and looks for each where the layout puts it.
func checkPlaces[C comparable](t *rapid.T, whole *board.Board[C], layout board.Layout[C], yUp bool) {
	b := whole.Filter(func(C) bool { return rapid.IntRange(0, 5).Draw(t, "hole") > 0 })
	inks := board.MapOf(b, func(C) Ink { return Ground(rapid.IntRange(-1, 9).Draw(t, "cost")) })
	s := New(b)
	s.Layout, s.CellSize = layout, rapid.SampledFrom([]float64{4, 7, 8, 25.5, 40}).Draw(t, "size")
	s.Terrain(inks.At)
	at := probe(s, yUp)
	for c, ink := range inks.All() {
		if got := at(layout.Center(c)); got != ink.Color {
			t.Fatalf("cell %v is %v, not %v", c, got, ink.Color)
		}
	}

	walls := b.Where(func(C) bool { return rapid.Bool().Draw(t, "walled") }).Boundary()
	s.Walls(walls, Wall)
	s.CellSize = 40
	at = probe(s, yUp)
	for c := range b.All() {
		for i := range s.shape.Sides {
			middle := layout.Corner(c, i).Lerp(layout.Corner(c, i+1), 0.5)
			beyond, _ := layout.Pick(layout.Center(c).Lerp(middle, 2))
			if drawn := at(middle) == Wall.Color; drawn != walls.Has(c, beyond) {
				t.Fatalf("between %v and %v, a wall is drawn: %v", c, beyond, drawn)
			}
		}
	}
}

func TestCellsAndWallsAreWhereTheLayoutPutsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := 2*rapid.IntRange(1, 3).Draw(t, "w"), 2*rapid.IntRange(1, 3).Draw(t, "h")
		options := []board.Option{board.Origin(rapid.IntRange(-3, 3).Draw(t, "col"), rapid.IntRange(-3, 3).Draw(t, "row"))}
		options = append(options, []board.Option{board.WrapX(), board.WrapY()}[:rapid.IntRange(0, 2).Draw(t, "wraps")]...)
		size := geom.Point{X: 1.5, Y: 1}.Scale(rapid.SampledFrom([]float64{0.01, 1, 64}).Draw(t, "scale"))
		yUp := rapid.Bool().Draw(t, "yUp")
		if kind := rapid.IntRange(0, 5).Draw(t, "kind"); kind < 4 {
			stagger := hex.Stagger(kind)
			checkPlaces(t, must(board.Hexes(w, h, stagger, options...)), hex.Layout{Flat: stagger.Flat(), Size: size, YUp: yUp}, yUp)
		} else {
			checkPlaces(t, must(board.Squares(w, h, square.Eight, options...)), square.Layout{Isometric: kind == 5, Size: size, YUp: yUp}, yUp)
		}
	})
}

func TestAPathLeavesByTheSeam(t *testing.T) {
	b := must(board.Squares(5, 1, square.Four, board.WrapX()))
	s := New(b)
	s.Path([]square.Coord{{X: 3}, {X: 4}, {X: 0}}, Route)
	at := probe(s, false)
	for x, want := range map[float64]color.NRGBA{0.1: Route.Color, 1.5: Floor.Color, 2.5: Floor.Color, 4: Route.Color, 4.9: Route.Color} {
		if got := at(geom.Point{X: x, Y: 0.5}); got != want {
			t.Errorf("at x = %v the colour is %v, not %v", x, got, want)
		}
	}
}

func TestLinesAndCirclesAreClipped(t *testing.T) {
	s := New(must(board.Squares(4, 4, square.Four)))
	s.CellSize = 64
	s.Line([]geom.Point{{X: -1e9, Y: 0.5}, {X: 1e9, Y: 0.5}, {X: math.NaN()}, {Y: math.Inf(1)}}, Route)
	s.Circle(geom.Point{X: 4, Y: 4}, 1, Start)
	s.Circle(geom.Point{X: 2, Y: 2}, math.NaN(), Goal)
	at := probe(s, false)
	for p, want := range map[geom.Point]color.NRGBA{{X: 2.5, Y: 0.5}: Route.Color, {X: 3.5, Y: 3.5}: Start.Color, {X: 3.2, Y: 3.2}: Floor.Color} {
		if got := at(p); got != want {
			t.Errorf("at %v the colour is %v, not %v", p, got, want)
		}
	}
}

func TestLabelsAndArrowsLeaveInk(t *testing.T) {
	s := New(must(board.Squares(3, 1, square.Four)))
	s.Labels(func(c square.Coord) string { return []string{"88", "", ""}[c.X] })
	s.Arrows(func(c square.Coord) (square.Coord, bool) { return square.Coord{}, c.X == 1 }, Note)
	at := probe(s, false)
	for col, want := range []bool{true, true, false} {
		inked := false
		for x := 0.2; x < 0.8; x += 0.02 {
			inked = inked || at(geom.Point{X: float64(col) + x, Y: 0.5}).R < 0x80
		}
		if inked != want {
			t.Errorf("cell %d has ink: %v", col, inked)
		}
	}
}

type document struct {
	Texts  []string   `xml:"text"`
	Images []struct{} `xml:"image"`
	Paths  []struct {
		Fill   string `xml:"fill,attr"`
		Stroke string `xml:"stroke,attr"`
		D      string `xml:"d,attr"`
	} `xml:"path"`
}

func parseSVG[C comparable](t *testing.T, s *Scene[C]) (doc document, size int) {
	t.Helper()
	var file bytes.Buffer
	if err := errors.Join(s.WriteSVG(&file), xml.Unmarshal(file.Bytes(), &doc)); err != nil {
		t.Fatal(err)
	}
	return doc, file.Len()
}

func TestSVGShapes(t *testing.T) {
	s := New(must(board.Squares(2, 1, square.Four)))
	s.CellSize = 30
	s.Path([]square.Coord{{}, {X: 1}}, Route)
	doc, _ := parseSVG(t, s)
	tiles, path := doc.Paths[1], doc.Paths[3]
	if tiles.Fill != "#efe8d8" || tiles.D != "m394 106l0 288l-288 0l0 -288m588 0l0 288l-288 0l0 -288" {
		t.Errorf("the tiles are %+v", tiles)
	}
	if path.Stroke != "#e5484d" || path.D != "m250 250l0 0l300 0" {
		t.Errorf("the path is %+v", path)
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	s := rooms()
	s.Labels(func(room string) string { return map[string]string{"hall": "</text>&\x00"}[room] })
	s.Mark("hall", Ink{Glyph: '<'})
	if doc, _ := parseSVG(t, s); !slices.Equal(doc.Texts, []string{"hall", "<den>", "pit\ufffd", "</text>&\ufffd", "<"}) {
		t.Errorf("the texts are %q", doc.Texts)
	}
}

func TestALargeSVGStaysSmall(t *testing.T) {
	b := must(board.Squares(1024, 1024, square.Four))
	s := New(b)
	s.Heat(board.MapOf(b, func(c square.Coord) float64 { return float64(c.X + c.Y) }).All())
	if doc, size := parseSVG(t, s); len(doc.Images) != 1 || size > 1<<20 {
		t.Errorf("the file has %d images in %d bytes", len(doc.Images), size)
	}
}

func TestDefaultSizes(t *testing.T) {
	for cells, want := range map[image.Point]image.Point{{0, 0}: {54, 54}, {10, 5}: {342, 182}, {512, 1}: {2052, 8}, {5000, 1}: {5002, 3}} {
		if got := must(New(must(board.Squares(cells.X, cells.Y, square.Four))).Image()).Rect.Size(); got != want {
			t.Errorf("%v cells take %v pixels, not %v", cells, got, want)
		}
	}
}

func TestUnusableSettings(t *testing.T) {
	for want, change := range map[string]func(*Scene[hex.Coord]){
		"over the limit of 134217728 pixels": func(s *Scene[hex.Coord]) { s.CellSize = 1e6 },
		"cell size -1":                       func(s *Scene[hex.Coord]) { s.CellSize = -1 },
		"cell size NaN":                      func(s *Scene[hex.Coord]) { s.CellSize = math.NaN() },
		"no finite size":                     func(s *Scene[hex.Coord]) { s.Layout = hex.Layout{} },
		"Layout is nil":                      func(s *Scene[hex.Coord]) { s.Layout = nil },
	} {
		s := New(must(board.Hexes(2, 2, hex.OddR)))
		change(s)
		for _, err := range []error{s.WritePNG(io.Discard), s.WriteSVG(io.Discard)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, not %q", err, want)
			}
		}
	}
}
