package movingai_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/internal/corpus"
	"github.com/boardwalk/boardwalk/movingai"
	"github.com/boardwalk/boardwalk/square"
)

const (
	header   = "type octile\nheight 2\nwidth 4\nmap\n"
	pond     = header + ".GS@\nOTW.\n"
	scenario = "version 1\n3\told pond.map\t4\t2\t0\t0\t3\t1\t3.41421\n"
)

var query = movingai.Query{Bucket: 3, Map: "old pond.map", Width: 4, Height: 2, To: square.Coord{X: 3, Y: 1}, Length: 3.41421}

func written(t *testing.T, m *movingai.Map) string {
	var text strings.Builder
	if err := movingai.Write(&text, m); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestMapsSavedAnyWay(t *testing.T) {
	for _, text := range []string{
		pond,
		"\ufeff" + strings.ReplaceAll(pond, "\n", " \r\n\r\n"),
		"Width\t4\nHEIGHT  2\nMap\n.gs@\notw.",
	} {
		m, err := movingai.Read(strings.NewReader(text))
		if err != nil || written(t, m) != pond {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestTerrain(t *testing.T) {
	m, _ := movingai.Read(strings.NewReader(pond))
	rebuilt, err := movingai.New(5, 2, m.At)
	if err != nil || !strings.HasSuffix(written(t, rebuilt), "map\n..S@@\n@TW.@\n") {
		t.Error(rebuilt, err)
	}
	for i, want := range []bool{true, true, true, false, false, false, false, true} {
		if terrain := m.At(i%4, i/4); terrain.Open() != want {
			t.Errorf("%c is open: %v", terrain, !want)
		}
	}
	if _, err := movingai.New(1, 1, func(_, _ int) movingai.Terrain { return '#' }); err == nil {
		t.Error("# was accepted")
	}
}

func TestBadMapsNameThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                           `line 1: the file ends before the line "map"`,
		"type hex":                   `line 1, column 6: the type is "hex"`,
		"....":                       `line 1, column 1: "...." is not one of`,
		"height -2":                  `line 1, column 8: height "-2" is not a number from 1`,
		"width 99999999999999999999": `line 1, column 7: width "99999999999999999999"`,
		"width 1\nmap":               "line 2, column 1: the header needs",
		header + "....\n":            "line 6: the file ends before row 2 of 2",
		header + "....\n..":          "line 6, column 3: the row has 2 cells",
		header + "..#.":              "line 5, column 3: '#' is not a terrain",
		pond + "....":                "line 7, column 1: there are more rows",
	} {
		if _, err := movingai.Read(strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), "movingai: "+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAHeaderAloneAllocatesNoMap(t *testing.T) {
	for text, want := range map[string]string{
		"height 65536\nwidth 65536\nmap\n": "65536×65536 is not from 1 to the limit of 16777216 cells",
		"height 4096\nwidth 4096\nmap\n":   "ends before row 1 of 4096",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := movingai.Read(strings.NewReader(text))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, after allocating %d bytes", err, used)
		}
	}
}

func TestScenarios(t *testing.T) {
	var text strings.Builder
	if err := movingai.WriteScenario(&text, []movingai.Query{query}); err != nil || text.String() != scenario {
		t.Errorf("wrote %q, %v", text.String(), err)
	}
	spaced := query
	spaced.Map = "pond.map"
	for text, want := range map[string]movingai.Query{
		scenario: query,
		"\ufeffVersion 1.0\r\n\r\n3 pond.map  4 2 0 0 3 1\t3.41421 \r\n": spaced,
	} {
		if got, err := movingai.ReadScenario(strings.NewReader(text)); err != nil || !slices.Equal(got, []movingai.Query{want}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if !query.Matches(3.41) || query.Matches(3.4) || query.Matches(math.NaN()) {
		t.Error("the tolerance is wrong")
	}
	text.Reset()
	spaced.Map = "two\nlines"
	if err := movingai.WriteScenario(&text, []movingai.Query{query, spaced}); err == nil || text.Len() > 0 {
		t.Errorf("wrote %q, %v", text.String(), err)
	}
}

func TestBadScenariosNameThePlace(t *testing.T) {
	for line, want := range map[string]string{
		"0 m 4 2 0 0 3 1":     "column 16: the length is missing",
		"0 m 4 2 0 0 3 1 1 1": "column 19: a query has only 9",
		"0 m 4 2 0 x 3 1 1":   `column 11: the start y "x" is not a number`,
		"0 m 4 2 0 0 3 1 1,5": `column 17: the length "1,5"`,
		"0 m 4 2 0 0 3 1 NaN": "column 17: length NaN",
		"0 m 4 2 0 0 4 1 1":   "column 13: cell (4,1) is off the map of 4×2",
		"0 m 0 2 0 0 3 1 1":   "column 5: a map of 0×2",
	} {
		if _, err := movingai.ReadScenario(strings.NewReader("version 1\n" + line)); err == nil || !strings.HasPrefix(err.Error(), "movingai: line 2, "+want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
	if _, err := movingai.ReadScenario(strings.NewReader("version 2\n")); err == nil {
		t.Error("version 2 was accepted")
	}
}

func TestRealScenariosFitTheirMaps(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(corpus.Dir(t, "movingai"), "*.scen"))
	if len(names) == 0 {
		t.Fatal("no scenarios")
	}
	for _, name := range names {
		mapText, _ := os.ReadFile(strings.TrimSuffix(name, ".scen"))
		queryText, _ := os.ReadFile(name)
		m, mapErr := movingai.Read(bytes.NewReader(mapText))
		queries, err := movingai.ReadScenario(bytes.NewReader(queryText))
		if mapErr != nil || err != nil || len(queries) == 0 {
			t.Fatal(name, mapErr, err)
		}
		if !slices.Equal(strings.Fields(written(t, m)), strings.Fields(string(mapText))) {
			t.Errorf("%s: the map is written differently", name)
		}
		for _, q := range queries {
			if !m.At(q.From.X, q.From.Y).Open() || !m.At(q.To.X, q.To.Y).Open() {
				t.Fatalf("%s: %v has an end that is closed", name, q)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(pond)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := movingai.Read(strings.NewReader(text)); err == nil {
			if again, err := movingai.Read(strings.NewReader(written(t, m))); err != nil || written(t, again) != written(t, m) {
				t.Fatal("the map does not read back:", err)
			}
		}
	})
}

func FuzzReadScenario(f *testing.F) {
	f.Add(scenario)
	f.Fuzz(func(t *testing.T, text string) {
		queries, err := movingai.ReadScenario(strings.NewReader(text))
		if err != nil {
			return
		}
		var saved bytes.Buffer
		if err := movingai.WriteScenario(&saved, queries); err != nil {
			t.Fatal(err)
		}
		if again, err := movingai.ReadScenario(&saved); err != nil || !slices.Equal(again, queries) {
			t.Fatalf("read back as %v, %v", again, err)
		}
	})
}
