package atlas

import (
	"encoding/hex"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t)
		full := mustBuild(t, g)
		for _, x := range []*Index{full, reduced(full, full.numLabels()/2)} {
			x.trim()
			if y, err := Read(g, x.Append([]byte("head"))[4:]); err != nil || !reflect.DeepEqual(x, y) {
				t.Fatalf("read back a different index, with error %v", err)
			}
		}
	})
}

func TestStoredFormIsPinned(t *testing.T) {
	const pinned = "0100" + "00010000" + "03010000" + "02010100" + // corners
		"04" + "00" + "010000" + "010000" + "0200000100" + // labels
		"0104" + "00fec08102000100" + "019f0200020000" + "02c0c081830200020000" + "038082bc780f03000000" // blocks
	g := drawn(hook)
	if got := hex.EncodeToString(mustBuild(t, g).Append(nil)); got != pinned {
		t.Errorf("stored as %s", got)
	}
	data, _ := hex.DecodeString(pinned)
	x, err := Read(g, data)
	if err != nil {
		t.Fatal(err)
	}
	for _, from := range g.openCells() {
		checkFrom(t, g, new(Search), from, x)
	}
}

func TestReadNamesThePlace(t *testing.T) {
	g := drawn(hook)
	data := mustBuild(t, g).Append(nil)
	for n := range data {
		if _, err := Read(g, data[:n]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("the first %d bytes: got error %v", n, err)
		}
	}
	if _, err := Read(g, append(data, 0)); err == nil {
		t.Error("a further byte went unnoticed")
	}
	const want = "atlas: damaged index at byte 0: 9 is not below 4"
	if _, err := Read(g, []byte{9}); err == nil || err.Error() != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}

// checkHarmless fails if data reads as an index whose routes are not runs on the board.
func checkHarmless(t *testing.T, g Grid, data []byte) {
	x, err := Read(g, data)
	if err != nil {
		return
	}
	var s Search
	cells := g.openCells()
	field := noise(g.W, g.H, 0)
	for i := range len(cells) / 2 {
		from, to := cells[i], cells[len(cells)-1-i]
		if strides, _, ok := x.Route(&s, nil, from, to); ok {
			route := cornersOf(from, strides)
			field.walk(t, route)
			if [2]image.Point{route[0], route[len(route)-1]} != [2]image.Point{from, to} {
				t.Fatalf("%v does not lead from %v to %v", route, from, to)
			}
		}
	}
}

// storedForms returns a grid with an index that has blocks and one that climbs.
func storedForms(t fatal) (Grid, [][]byte) {
	g := noise(12, 9, 0.12)
	x := mustBuild(t, g)
	return g, [][]byte{x.Append(nil), reduced(x, 6).Append(nil)}
}

func TestDamageIsHarmless(t *testing.T) {
	g, forms := storedForms(t)
	for _, data := range forms {
		for i := range data {
			for _, change := range []byte{1, 2, 0x80, 0xff} {
				damaged := slices.Clone(data)
				damaged[i] += change
				checkHarmless(t, g, damaged)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	g, forms := storedForms(f)
	for _, data := range forms {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkHarmless(t, g, data) })
}
