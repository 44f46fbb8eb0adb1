package route_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/gen"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// BenchmarkSweep looks for cliffs: it times each question on maps that the kernels
// were not tuned to. "general" is Path held to the weighted search, which the
// library's own choice should never lose to. Pick from it by name:
//
//	go test ./route -run '^$' -bench 'Sweep/256/octile/maze'
func BenchmarkSweep(b *testing.B) {
	for _, n := range []int{8, 256, 4096} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			sweepBoard(b, "four", must(board.Squares(n, n, square.Four)))
			sweepBoard(b, "octile", must(board.Squares(n, n, square.Eight)), route.Octile())
			sweepBoard(b, "eight", must(board.Squares(n, n, square.Eight)))
			sweepBoard(b, "hex", must(board.Hexes(n, n, hex.OddQ)))
			sweepBoard(b, "torus", must(board.Hexes(n, n, hex.OddR, board.WrapX(), board.WrapY())))
		})
	}
}

func sweepBoard[C comparable](b *testing.B, name string, on *board.Board[C], options ...route.Option[C]) {
	noise := func(walls float64) func(*rand.Rand) *board.Set[C] {
		return func(r *rand.Rand) *board.Set[C] { return on.Where(func(C) bool { return r.Float64() >= walls }) }
	}
	spiral := func(*rand.Rand) *board.Set[C] {
		n := on.Bounds().Dx()
		return on.Where(func(c C) bool {
			x, y, _ := on.Position(c)
			ring := min(x, y, n-1-x, n-1-y)
			return ring&1 == 1 && (x != ring || y != ring+1) || ring&1 == 0 && ring > 0 && x == ring && y == ring+1
		})
	}
	for _, terrain := range []struct {
		name string
		draw func(*rand.Rand) *board.Set[C]
	}{
		{"open", noise(0)},
		{"specks", noise(0.01)},
		{"noise", noise(0.25)},
		{"maze", func(r *rand.Rand) *board.Set[C] { return must(gen.Maze(on, r, gen.Dense)) }},
		{"spiral", spiral},
	} {
		b.Run(name+"/"+terrain.name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(8, 8))
			sweepMap(b, r, terrain.draw(r), options)
		})
	}
}

func sweepMap[C comparable](b *testing.B, r *rand.Rand, open *board.Set[C], options []route.Option[C]) {
	on, mainland := open.Board(), slices.Collect(gen.Largest(open).All())
	var ends [16][2]C
	for k := range ends {
		ends[k] = [2]C{oneOf(r, mainland...), oneOf(r, mainland...)}
	}
	sealed := oneOf(r, mainland...)
	open.AndNotWith(on.Ring(sealed, 1).AndNot(board.NewSet(on, ends[0][0])))
	m := must(route.Over(open, options...))

	var p route.Path[C]
	var a route.Area[C]
	var f route.Field[C]
	time := func(name string, query func(from, to C)) {
		b.Run(name, func(b *testing.B) {
			query(ends[0][0], ends[0][1])
			for k := 0; b.Loop(); k++ {
				query(ends[k%len(ends)][0], ends[k%len(ends)][1])
			}
		})
	}
	under := func(rules route.Rules[C]) func(from, to C) {
		return func(from, to C) { m.With(rules).PathInto(&p, from, to) }
	}
	crowd, walls := board.NewSet(on), board.NewEdges(on)
	for _, e := range ends[:min(len(ends), on.Len()/64)] {
		if cells := m.Path(e[0], e[1]).Cells; len(cells) > 2 {
			crowd.Add(cells[len(cells)/2])
		}
	}
	walls.OrWith(crowd.Boundary())

	time("path", under(route.Rules[C]{}))
	time("general", under(route.Rules[C]{MaxWork: math.MaxInt32}))
	time("avoid", under(route.Rules[C]{Avoid: crowd}))
	time("walls", under(route.Rules[C]{Walls: walls}))
	time("straight", under(route.Rules[C]{Straight: true}))
	time("unreachable", func(from, _ C) { m.PathInto(&p, from, sealed) })
	time("closest", func(from, _ C) { m.With(route.Rules[C]{Closest: true}).PathInto(&p, from, sealed) })
	time("any", func(from, to C) { m.PathToAnyInto(&p, from, on.Within(to, 3)) })
	time("area", func(from, _ C) { m.AreaInto(&a, from, 6) })
	time("field", func(_, to C) { m.FieldInto(&f, board.NewSet(on, to)) })
	time("turns", func(from, to C) { m.Turns(from, to, 3, 6) })
	time("chokepoints", func(from, to C) { must(m.Chokepoints(board.NewSet(on, from), board.NewSet(on, to))) })
	time("update", func(c, _ C) {
		for range 2 {
			open.XorWith(board.NewSet(on, c))
			if err := m.Update(c); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("prepared", func(b *testing.B) {
		prepared := m.Snapshot()
		if err := prepared.Prepare(context.Background(), nil); err != nil {
			b.Fatal(err)
		}
		for k := 0; b.Loop(); k++ {
			prepared.PathInto(&p, ends[k%len(ends)][0], ends[k%len(ends)][1])
		}
	})
	b.Run("parallel", func(b *testing.B) {
		b.RunParallel(func(pb *testing.PB) {
			for k := 0; pb.Next(); k++ {
				m.Path(ends[k%len(ends)][0], ends[k%len(ends)][1])
			}
		})
	})
}
