package textmap_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/textmap"
)

func TestForms(t *testing.T) {
	walls := func(symbols ...string) textmap.Legend { return textmap.Legend{Walls: symbols} }
	for _, c := range []struct {
		text    string
		legend  textmap.Legend
		want    string
		warning string
	}{
		{text: ". # .\n. 3 .", want: ".#./.3."},
		{text: "S#g\n*o→", want: "S#G/*o."},
		{text: "S * G\n. # .\n\nReached 2,0 from 0,0: 2 steps, cost 2.\n1,1 is a wall.", want: "S*G/.#."},
		{text: "#,.,3\n.,#,.,\n,,\n", want: "#.3/.#."},
		{text: "\"#\"; \".\"\n2; #", want: "#./2#"},
		{text: "0,1,2\n-1,1,12", legend: walls("1", "12"), want: ".#./.##"},
		{text: "0\t1\n7\t0", legend: textmap.Legend{Floor: []string{"0"}}, want: ".#/#."},
		{text: " 0 12\n12  3", legend: walls("12"), want: ".#/#."},
		{text: "1.0 0.000e+00\n0.5 1e0", legend: walls("1"), want: "#./.#"},
		{text: "0,1,\n,,\n1,0", legend: walls("1"), want: ".#/#."},
		{text: "X,,\n,,\n,,X", legend: walls("X"), want: "#../.../..#"},
		{text: "```csv\n0,1,0\n1,0,0\n```\n", legend: walls("1"), want: ".#./#.."},
		{text: "lattice: eight\n````\n.#\n#.\n````\n\nIt is a cave.", want: "lattice: eight/.#/#."},
		{text: "```\n`.`", legend: walls("`"), want: "###/#.#"},
		{text: "###\n#,#", legend: walls("#"), want: "###/#.#"},
		{text: "X~█\n-a#", legend: walls("X█-"), want: "#.#/#.#"},
		{text: "Walls: 1\nfloor: 0\n010", want: ".#."},
		{text: "walls: 1\n010", legend: textmap.Legend{Walls: []string{"0"}, Floor: []string{"1"}}, want: "#.#"},
		{text: "floor: space\n ###\n#  #\n\n#", want: ".###/#..#/..../#..."},
		{text: ".1.", want: ".1.", warning: `"walls: 1"`},
		{text: "...\n.\n..", want: ".../.##/..#", warning: "Line 2 has 1 of the map's 3 columns"},
		{text: "  ..\n....\n .", want: "##../..../#.##", warning: "Line 1 has 2"},
		{text: "..\n ..\n..", want: "../../.."},
		{text: "LATTICE : Eight\nwrap: XY\n..\nedge: 0,0 1,0\nmark: K 1,0", want: "lattice: eight/wrap: xy/../edge: 0,0 1,0/mark: K 1,0"},
	} {
		m, err := c.legend.Read(strings.NewReader(c.text))
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		got, warnings := strings.ReplaceAll(strings.TrimSpace(m.String()), "\n", "/"), strings.Join(m.Warnings(), " ")
		if got != c.want || !strings.Contains(warnings, c.warning) || (warnings == "") != (c.warning == "") {
			t.Errorf("%q: got %s and %q, want %s and %q", c.text, got, warnings, c.want, c.warning)
		}
	}
}

func TestWhatNeedsALegendSaysSo(t *testing.T) {
	for _, text := range []string{"0,1,0", "#####\n#   #", "..X", "#-#", "---", "|.|\n|.|"} {
		if _, err := textmap.Parse(text); !errors.Is(err, textmap.ErrLegend) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAHeadingOrAGapIsNoCell(t *testing.T) {
	for text, want := range map[string]string{
		"Cave,,\n0,1,0":       `line 1, column 1: "Cave"`,
		"0,1,0\n0,,1":         `line 2, column 3: ""`,
		"Cave\n0,1,0":         "line 2, column 1: this row has separated values, but line 1",
		"~~~\n0;12;0\n~~~":    "line 2, column 1: this row has separated values, but line 1",
		"Cave\n```\n0,1\n```": "line 2, column 1: there is a row before the code fence",
		"```\n0,1\n```\nCave": "line 4, column 1: there is another row after the code fence",
	} {
		if _, err := (textmap.Legend{Walls: []string{"1"}}).Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAnEdgeMustLieOnTheBoard(t *testing.T) {
	for _, edge := range []string{"0,0 1,1", "0,0 0,0", "5,5 6,5", "0,0 -2,0"} {
		m, _ := textmap.Parse("..\n..\nedge: " + edge)
		b, _ := m.Squares()
		if _, err := textmap.Edges(b, m); err == nil || !strings.Contains(err.Error(), edge) {
			t.Errorf("%s: got %v", edge, err)
		}
	}
}

func TestSavedAndPrintedMapsOpenAsTheyWere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(3, 6).Draw(t, "width"), rapid.IntRange(2, 6).Draw(t, "height")
		options := []board.Option{board.Origin(rapid.IntRange(-2, 1).Draw(t, "x"), rapid.IntRange(-2, 1).Draw(t, "y"))}
		if width%2 == 0 && rapid.Bool().Draw(t, "wrap") {
			options = append(options, board.WrapX())
		}
		if lattice := rapid.IntRange(0, 5).Draw(t, "lattice"); lattice < 4 {
			b, _ := board.Hexes(width, height, hex.Stagger(lattice), options...)
			checkRoundTrip(t, b, (*textmap.Map).Hexes)
		} else {
			b, _ := board.Squares(width, height, square.Adjacency(lattice-4), options...)
			checkRoundTrip(t, b, (*textmap.Map).Squares)
		}
	})
}

func checkRoundTrip[C comparable](t *rapid.T, b *board.Board[C], rebuild func(*textmap.Map) (*board.Board[C], error)) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	costs := board.MapOf(b, func(C) int { return rapid.SampledFrom([]int{-1, 1, 1, 7}).Draw(t, "cost") })
	edges := b.Where(func(C) bool { return rapid.IntRange(0, 5).Draw(t, "fenced") == 5 }).Boundary()
	cells := slices.Collect(b.All())
	start := rapid.IntRange(0, len(cells)-1).Draw(t, "start")
	saved, err := textmap.Of(b, costs.At, edges, textmap.Mark[C]{Cell: cells[start], Glyph: 'S'})
	check(err)

	// Cells are compared by their order, since the origin moves.
	compare := func(text string) (*textmap.Map, *board.Board[C]) {
		m, err := textmap.Parse(text)
		check(err)
		opened, err := rebuild(m)
		check(err)
		fences, err := textmap.Edges(opened, m)
		check(err)
		if !slices.Equal(textmap.Costs(opened, m, -1).Values(), costs.Values()) || fences.Len() != edges.Len() {
			t.Fatalf("%s\nopened as\n%v", text, m)
		}
		again := slices.Collect(opened.All())
		for i := range cells {
			for j := range cells {
				if fences.Has(again[i], again[j]) != edges.Has(cells[i], cells[j]) {
					t.Fatalf("%s\nopened as\n%v", text, m)
				}
			}
		}
		return m, opened
	}
	m, opened := compare(saved.String())
	again := slices.Collect(opened.All())
	if marks := textmap.Marks(opened, m); len(marks) != 1 || marks[0] != (textmap.Mark[C]{Cell: again[start], Glyph: 'S'}) {
		t.Fatalf("the marks are %v in\n%v", marks, m)
	}
	for i, c := range cells {
		want, _ := b.Distance(cells[0], c)
		if got, _ := opened.Distance(again[0], again[i]); got != want {
			t.Fatalf("%v opened as %v", b, opened)
		}
	}
	if wraps, _ := b.Wraps(); !wraps { // which a picture does not show
		scene := draw.New(b)
		scene.Terrain(func(c C) draw.Ink { return draw.Ground(costs.At(c)) })
		scene.Walls(edges, draw.Wall)
		compare(scene.String())
	}
}
