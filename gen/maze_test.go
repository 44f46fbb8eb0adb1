package gen_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/gen"
	"github.com/boardwalk/boardwalk/hex"
)

func drawSpacing(t *rapid.T) gen.Spacing {
	return rapid.SampledFrom([]gen.Spacing{gen.Dense, gen.Sparse}).Draw(t, "spacing")
}

func (w world[C]) wantTree(t *rapid.T, maze *board.Set[C]) {
	t.Helper()
	ends := 0
	for c := range maze.All() {
		ends += len(w.beside(maze, c))
	}
	if ends/2 != maze.Len()-1 || len(w.parts(maze)) != 1 {
		t.Fatalf("%d cells with %d links are not a tree:\n%s", maze.Len(), ends/2, picture(maze))
	}
}

func TestMazeIsATree(t *testing.T) { forAll(t, isTree, isTree) }

func isTree[C board.Vector[C]](t *rapid.T, w world[C]) {
	maze := must(gen.Maze(w.Board, w.src, drawSpacing(t), w.within))
	w.wantOnePart(t, maze, board.NewSet(w.Board))
	w.wantTree(t, maze)
}

// A wall is too thin if the cells on its two sides are near, yet not joined by a
// shortest way. For a dense maze of squares, those would touch at a corner.
func TestMazeKeepsItsThickness(t *testing.T) { forAll(t, isThick, isThick) }

func isThick[C board.Vector[C]](t *rapid.T, w world[C]) {
	spacing := drawSpacing(t)
	maze, all := must(gen.Maze(w.Board, w.src, spacing, w.within)), board.NewSet(w.Board).Not()
	near := w.around
	if spacing == gen.Sparse {
		near = nil
		for _, a := range w.around {
			for _, b := range w.around {
				near = append(near, a.Add(b))
			}
		}
	}
	for c := range maze.All() {
		byMaze, direct := w.steps(maze, c, 4), w.steps(all, c, 4)
		for _, offset := range near {
			n, ok := w.Leap(c, offset)
			if steps, joined := byMaze[n]; ok && maze.Has(n) && (!joined || steps != direct[n]) {
				t.Fatalf("%v is too near %v in\n%s", c, n, picture(maze))
			}
		}
	}
}

func TestDenseMazeHasNoRoomToBranch(t *testing.T) { forAll(t, isFull, isFull) }

func isFull[C board.Vector[C]](t *rapid.T, w world[C]) {
	if size := w.Bounds().Size(); min(size.X, size.Y) < 3 {
		t.Skip("a cell meets its neighbour again across the seam")
	}
	maze := must(gen.Maze(w.Board, w.src, gen.Dense, w.within))
	for c := range w.area.AndNot(maze).All() {
		if len(w.beside(maze, c)) == 1 && w.countAround(maze, c) == 1 {
			t.Fatalf("%v could still be dug in\n%s", c, picture(maze))
		}
	}
}

func TestSparseMazeDoesNotBoxItselfIn(t *testing.T) {
	b, src := must(board.Hexes(20, 20, hex.OddR)), rand.NewPCG(1, 2)
	for range 300 {
		if maze := must(gen.Maze(b, src, gen.Sparse)); maze.Len() < 18*18/6 {
			t.Fatalf("only %d cells:\n%s", maze.Len(), picture(maze))
		}
	}
}

func TestWalkIsConnected(t *testing.T) { forAll(t, walks, walks) }

func walks[C board.Vector[C]](t *rapid.T, w world[C]) {
	steps := rapid.IntRange(0, 2000).Draw(t, "steps")
	open := must(gen.Walk(w.Board, w.src, steps, w.within))
	w.wantOnePart(t, open, board.NewSet(w.Board))
	if open.Len() > steps+1 {
		t.Fatalf("%d steps opened %d cells", steps, open.Len())
	}
}
