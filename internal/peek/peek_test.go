package peek

import (
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/square"
)

func TestIndicesNameTheirCells(t *testing.T) {
	t.Run("squares", checkNames(board.Disc(3, square.Four)))
	t.Run("hexes", checkNames(board.Hexagon(3, hex.EvenQ)))
	hexes, _ := board.Hexes(3, 3, hex.EvenQ, board.Origin(-1, 3))
	squares, _ := board.Squares(2, 4, square.Four, board.Origin(5, -2))
	t.Run("hex floors", checkNames(board.Stack(hexes, 3, nil)))
	t.Run("square floors", checkNames(board.Stack(squares, 3, nil)))
	t.Run("graph", checkNames(board.Graph([]board.Link[string]{{From: "b", To: "a"}})))
}

func checkNames[C comparable](b *board.Board[C], err error) func(*testing.T) {
	return func(t *testing.T) {
		if err != nil {
			t.Fatal(err)
		}
		want := slices.Collect(b.All())
		indices, got := make([]int32, len(want)), make([]C, len(want))
		for k, c := range want {
			i, ok := Board(b).Index(c)
			if indices[k] = int32(i); !ok || Board(b).At(i) != c {
				t.Errorf("%v has index %d, %v, which names %v", c, i, ok, Board(b).At(i))
			}
		}
		if Board(b).Name(got, indices); !slices.Equal(got, want) {
			t.Errorf("the names are %v, want %v", got, want)
		}
	}
}
