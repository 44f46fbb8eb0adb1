package atlas

import (
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/internal/corpus"
	"github.com/boardwalk/boardwalk/internal/topo"
	"github.com/boardwalk/boardwalk/movingai"
)

// scenarioFiles lists the Moving AI scenarios, which are kept beside the checkout.
func scenarioFiles(t testing.TB) []string {
	pattern := filepath.Join(corpus.Dir(t, "movingai"), "*.scen")
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return files
}

func load[T any](t testing.TB, path string, read func(io.Reader) (T, error)) T {
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	value, err := read(f)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func loadScenario(t testing.TB, path string) (Grid, []movingai.Query) {
	m := load(t, strings.TrimSuffix(path, ".scen"), movingai.Read)
	g := gridOf(m.Width(), m.Height(), func(x, y int) bool { return m.At(x, y).Open() })
	return g, load(t, path, movingai.ReadScenario)
}

func TestScenarios(t *testing.T) {
	for _, path := range scenarioFiles(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			g, queries := loadScenario(t, path)
			if testing.Short() && g.W*g.H > 300*300 {
				t.Skip("a large map")
			}
			t.Parallel()
			x := mustBuild(t, g)
			if x.Bytes() > 128*g.W*g.H {
				t.Errorf("%d bytes for %d×%d", x.Bytes(), g.W, g.H)
			}
			var s Search
			for _, q := range queries {
				if q.From == q.To {
					continue
				}
				cost, ok := ask(t, g, x, &s, image.Point(q.From), image.Point(q.To))
				if length := float64(cost) / float64(g.Straight); !ok || !q.Matches(length) {
					t.Fatalf("%v to %v: got %v, %t, want %v", q.From, q.To, length, ok, q.Length)
				}
			}
		})
	}
}

func BenchmarkRoute(b *testing.B) {
	for _, path := range scenarioFiles(b) {
		b.Run(filepath.Base(path), func(b *testing.B) {
			g, queries := loadScenario(b, path)
			x := mustBuild(b, g)
			var s Search
			var route []topo.Stride
			for k := 0; b.Loop(); k = (k + 1) % 200 {
				if q := queries[(2*k+1)*len(queries)/400]; q.From != q.To {
					route, _, _ = x.Route(&s, route[:0], image.Point(q.From), image.Point(q.To))
				}
			}
			b.ReportMetric(float64(x.Bytes())/float64(g.W*g.H), "B/cell")
		})
	}
}
