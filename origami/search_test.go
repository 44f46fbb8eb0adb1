package origami_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/origami"
)

// scenario is the one that origami_hexmap measures itself by.
func scenario(w, h int, seed origami.Felt, keep, entrance, target int) (m *origami.Map, objects origami.Felt, path []int) {
	m = must(origami.NewCave(w, h, 3, seed))
	must(0, m.KeepComponent(keep))
	must(0, m.OpenWithCorridor(entrance, 0))
	return m, must(m.ComputeDistribution(10, seed)), must(m.SearchPath(entrance, target))
}

func TestUpstreamScenarios(t *testing.T) {
	m, objects, path := scenario(17, 14, seed, 113, 8, 202)
	if m.Grid() != felt("0x400070003ef00ff807f003f803fe00ff80e10070403820001000100") ||
		objects != felt("0x20000280000000000240000c00000010002800000000000") ||
		!slices.Equal(path, []int{202, 185, 167, 150, 132, 115, 97, 96, 95, 94, 93, 76, 58, 41, 24}) {
		t.Errorf("17×14: got %v, %v, %v", m.Grid(), objects, path)
	}
	m, objects, _ = scenario(7, 7, felt("ORIGAMI"), 24, 27, 24)
	if m.Grid() != felt("0x61cfc18100") || objects != felt("0x6149c10100") {
		t.Errorf("7×7: got %v, %v", m.Grid(), objects)
	}
}

func TestUpstreamDistances(t *testing.T) {
	for grid, c := range map[origami.Felt][3]int{bigCave: {52, 20, 24}, bigMaze: {149, 18, 53}} {
		if steps, ok, err := onGrid(grid).DistanceTo(c[0], c[1]); steps != c[2] || !ok || err != nil {
			t.Errorf("from %d to %d: got %d, %v, %v; want %d", c[0], c[1], steps, ok, err, c[2])
		}
	}
}

func TestUpstreamCostClasses(t *testing.T) {
	var none origami.Felt
	m, swamp := must(origami.NewEmpty(7, 7, seed)), bitmapOf(23, 24, 25, 26)
	crossing := must(origami.New(felt("0xfe"), 3, 3, seed))
	gates := must(origami.New(bitmapOf(slices.AppendSeq([]int{3, 4}, m.Grid().All())...), 7, 7, seed))
	for name, c := range map[string][2][]int{
		"no classes":           {must(m.SearchPath(40, 8)), {8, 9, 10, 18, 25, 33}},
		"round the swamp":      {must(m.SearchPath(40, 8, none, none, swamp)), {8, 15, 22, 30, 31, 32, 33}},
		"the highest class":    {must(m.SearchPath(40, 8, swamp, none, swamp)), {8, 15, 22, 30, 31, 32, 33}},
		"not along the ring":   {must(crossing.SearchPath(1, 7, bitmapOf(4))), {7, 4}},
		"entrance to entrance": {must(gates.SearchPath(3, 4, swamp)), {4}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
	if got := must(m.FieldOfMovement(24, 2, swamp)); got != felt("978238508544") {
		t.Errorf("the field in the swamp is %v", got)
	}
	if got := must(gates.FieldOfMovement(3, 1)); got != bitmapOf(3, 4, 9, 10) {
		t.Errorf("the field from an entrance is %v", got)
	}
}

func BenchmarkScenario(b *testing.B) {
	for b.Loop() {
		scenario(17, 14, seed, 113, 8, 202)
	}
}

// An oracle finds costs from a tile by relaxing every step until nothing improves.
type oracle struct {
	*origami.Map
	from    int
	classes []origami.Felt
	totals  map[int]int
}

func newOracle(m *origami.Map, from int, classes []origami.Felt) oracle {
	o := oracle{m, from, classes, map[int]int{from: 0}}
	for improved := true; improved; {
		improved = false
		for tile := range m.Grid().All() {
			for _, before := range o.predecessors(tile) {
				if old, seen := o.totals[tile]; !seen || o.totals[before]+o.cost(tile) < old {
					o.totals[tile], improved = o.totals[before]+o.cost(tile), true
				}
			}
		}
	}
	return o
}

func (o oracle) onRing(tile int) bool {
	return tile%o.Width()%(o.Width()-1) == 0 || tile/o.Width()%(o.Height()-1) == 0
}

func (o oracle) cost(tile int) int {
	for k, class := range slices.Backward(o.classes) {
		if class.Has(tile) {
			return k + 2
		}
	}
	return 1
}

// predecessors returns, by direction, the reached neighbours that a path may leave.
func (o oracle) predecessors(tile int) (tiles []int) {
	for d := range origami.Direction(6) {
		n, ok := neighbor(o.Map, tile, d)
		if _, seen := o.totals[n]; ok && seen && (n == o.from || !o.onRing(n)) {
			tiles = append(tiles, n)
		}
	}
	return tiles
}

func (o oracle) path(to int) []int {
	if o.totals[to] == 0 {
		return nil
	}
	best := slices.DeleteFunc(o.predecessors(to), func(n int) bool { return o.totals[n]+o.cost(to) != o.totals[to] })
	if !o.onRing(to) {
		slices.Sort(best)
	}
	return append([]int{to}, o.path(best[0])...)
}

func (o oracle) between(least, most int) origami.Felt {
	var tiles []int
	for tile, total := range o.totals {
		if least <= total && total <= most {
			tiles = append(tiles, tile)
		}
	}
	return bitmapOf(tiles...)
}

func TestSearchesEqualTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t)
		open := slices.Collect(m.Grid().All())
		if len(open) == 0 {
			t.Skip("no tile to start from")
		}
		from, n := rapid.SampledFrom(open).Draw(t, "from"), rapid.IntRange(0, 20).Draw(t, "steps")
		classes := make([]origami.Felt, rapid.IntRange(0, 3).Draw(t, "classes"))
		for k := range classes {
			classes[k] = drawBitmap(t, origami.MaxTiles)
		}
		plain, weighted := newOracle(m, from, nil), newOracle(m, from, classes)
		for name, c := range map[string][2]origami.Felt{
			"Reachable":       {must(m.Reachable(from)), plain.between(0, origami.MaxTiles)},
			"Range":           {must(m.Range(from, n)), plain.between(0, n)},
			"Ring":            {must(m.Ring(from, n)), plain.between(n, n)},
			"FieldOfMovement": {must(m.FieldOfMovement(from, n, classes...)), weighted.between(0, n)},
		} {
			if c[0] != c[1] {
				t.Fatalf("%s: got %v, want %v on\n%v", name, c[0], c[1], m)
			}
		}
		for i := n % 3; i < len(open); i += 3 {
			to := open[i]
			if got := must(m.SearchPath(from, to, classes...)); !slices.Equal(got, weighted.path(to)) {
				t.Fatalf("to %d: got %v, want %v on\n%v", to, got, weighted.path(to), m)
			}
			want, wantOK := plain.totals[to]
			if got, ok, err := m.DistanceTo(from, to); got != want || ok != wantOK || err != nil {
				t.Fatalf("to %d: got %d, %v, %v; want %d, %v", to, got, ok, err, want, wantOK)
			}
		}
	})
}

func TestImpossibleSearches(t *testing.T) {
	m := onGrid(room)
	for want, err := range map[string]error{
		"tile 20 is not walkable":         errOf(m.SearchPath(20, 110)),
		"tile 21 is not walkable":         errOf(m.SearchPath(110, 21)),
		"tile 22 is not walkable":         errOf(m.Ring(22, 0)),
		"tile 23 is not walkable":         m.KeepComponent(23),
		"tile 238 is off the 17×14 board": errOf(m.Reachable(238)),
		"cost classes 4 is not from 0":    errOf(m.SearchPath(110, 110, room, room, room, room)),
		"budget -1 is not from 0":         errOf(m.FieldOfMovement(110, -1)),
		"radius 256 is not from 0":        errOf(m.Range(110, 256)),
	} {
		wantError(t, err, want)
	}
	if m.Grid() != room {
		t.Errorf("a failed call changed the map to\n%v", m)
	}
}
