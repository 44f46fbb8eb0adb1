package hex

import (
	"encoding"
	"fmt"
	"math"
	"testing"

	check "github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
)

func TestTextForms(t *testing.T) {
	check.Text(t, Coord{3, -2}, "3,-2")
	check.Text(t, Offset{3, -2}, "3,-2")
	check.Text(t, DoubleWidth{4, -2}, "4,-2")
	check.Text(t, DoubleHeight{4, -2}, "4,-2")
	check.Text(t, Coord{3, 3}.Edge(West), "2,3:east")
	check.Text(t, Coord{3, 3}.Corner(3), "2,3:1")
	check.Text(t, Layout{Size: pt(32, 32), Origin: pt(400, 300)}, "pointy size 32,32 origin 400,300 y-down")
	check.Text(t, Layout{true, pt(0.1, 1.0/3), pt(-1e21, 0), true}, "flat size 0.1,0.3333333333333333 origin -1e+21,0 y-up")
	for i, name := range []string{"east", "south-east", "south-west", "west", "north-west", "north-east"} {
		check.Text(t, Dir(i), name)
	}
	for i, name := range []string{"odd-r", "even-r", "odd-q", "even-q"} {
		check.Text(t, Stagger(i), name)
	}
}

func TestPrinting(t *testing.T) {
	c := Coord{3, -2}
	got := fmt.Sprintln(c, Offset{1, 2}, c.DoubleWidth(), c.DoubleHeight(), c.Edge(East), c.Corner(1), Dir(9), EvenQ, Layout{})
	check.Equal(t, "text", got, "(3,-2) (1,2) (4,-2) (3,-1) (3,-2):east (3,-2):1 Dir(9) even-q pointy size 0,0 origin 0,0 y-down\n")
}

func TestOtherSpellings(t *testing.T) {
	check.Reads(t, Coord{3, -2}, "(3,-2)", " 3, -2\r\n", "+3,-02")
	check.Reads(t, EvenR, "EVEN-R", " even-r\n")
	check.Reads(t, Coord{2, 3}.Edge(East), "3,3:West", "(2,3):east")
	check.Reads(t, Coord{2, 3}.Corner(1), "3,3:3", "(2,4): 5")
	check.Reads(t, Layout{Flat: true, Size: pt(1, 2)}, " Flat  size 1, 2\torigin 0,0 Y-Down\r\n")
}

func TestBadText(t *testing.T) {
	check.Refuses(t, Coord{7, 7}, "hex: Coord", "", "3", "3,", "3,x", "1,2,3", "(1,2", "1.5,2", "1,99999999999999999999")
	check.Refuses(t, West, "hex: Dir", "", "north", "0")
	check.Refuses(t, OddQ, "hex: Stagger", "odd")
	check.Refuses(t, Coord{7, 7}.Edge(East), "hex: Edge", "1,2", "1:east", "1,2:north")
	check.Refuses(t, Coord{7, 7}.Corner(1), "hex: Corner", "1,2:6", "1,2:-1")
	check.Refuses(t, Layout{YUp: true}, "hex: Layout", "", "pointy", "isometric size 1,1 origin 0,0 y-up",
		"flat size 1,1 origin 0,0 up", "flat size 1,1 origin 0,0 y-up too")
	if err := new(Layout).UnmarshalText([]byte("flat size NaN,1 origin 0,0 y-up")); err == nil {
		t.Error("a size of NaN was read")
	}
	for _, v := range []encoding.TextMarshaler{Dir(6), Stagger(4), Layout{Origin: pt(math.Inf(1), 0)}} {
		if text, err := v.MarshalText(); err == nil {
			t.Errorf("%v was stored as %q", v, text)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"(3, -2)", "3,3:west", "3,3:5", "Odd-Q", "west", "flat size 0x1p-3,2 origin -0,1e9 y-up"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		check.Stable[Coord](t, text)
		check.Stable[Dir](t, text)
		check.Stable[Stagger](t, text)
		check.Stable[Edge](t, text)
		check.Stable[Corner](t, text)
		check.Stable[Layout](t, text)
	})
}
