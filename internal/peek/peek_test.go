package peek

import (
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/core"
	"github.com/boardwalk/boardwalk/square"
)

func TestIndicesNameTheirCells(t *testing.T) {
	t.Run("squares", checkNames(board.Disc(3, square.Four)))
	t.Run("hexes", checkNames(board.Hexagon(3, hex.EvenQ)))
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

func TestASetKeepsOneScratchOfEachType(t *testing.T) {
	s := Set(new(board.Set[int]))
	*core.Scratch[int](s), *core.Scratch[string](s) = 7, "seven"
	if n, text := *core.Scratch[int](s), *core.Scratch[string](s); n != 7 || text != "seven" {
		t.Errorf("the scratch holds %d and %q", n, text)
	}
}
