package promise

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/sight"
	"github.com/boardwalk/boardwalk/wall"
)

// A world is what a server would query.
type world struct {
	walk  *route.Movement[hex.Coord]
	walls *wall.Walls[hex.Coord]
	rock  *board.Set[hex.Coord]
}

func (w world) snapshot() world { return world{w.walk.Snapshot(), w.walls.Snapshot(), w.rock.Clone()} }

func (w world) answers() (answers []string) {
	r, all := seeded("questions"), slices.Collect(w.rock.Board().All())
	vision := must(sight.New(w.rock)).With(sight.Rules[hex.Coord]{Walls: w.walls.Opaque()})
	for range 8 {
		from, to := one(r, all...), one(r, all...)
		answers = append(answers,
			fmt.Sprintln("path", w.walk.Path(from, to)),
			fmt.Sprintln("area", w.walk.Area(from, 4).Set()),
			fmt.Sprintln("field", w.walk.Field(board.NewSet(w.walk.Board(), to)).PathFrom(from)),
			fmt.Sprintln("view", vision.From(from, 5)),
			fmt.Sprintln("sweep", w.walls.Sweep(pointy.Center(from), pointy.Center(to), 0.3)))
	}
	return answers
}

// TestSnapshotsAnswerDuringUpdates is at its strictest under the race detector.
func TestSnapshotsAnswerDuringUpdates(t *testing.T) {
	for name, c := range map[string]struct {
		side, mostCost int
		prepared       bool
	}{
		"small":              {12, 1, false},
		"level":              {30, 1, false},
		"level and prepared": {30, 1, true},
		"rough and prepared": {30, 5, true},
	} {
		r, b := seeded(name), must(board.Hexes(c.side, c.side, hex.OddR))
		all, ground := slices.Collect(b.All()), board.MapOf(b, func(hex.Coord) int { return 1 + r.IntN(c.mostCost) })
		live := world{walls: must(wall.New(b, pointy)), rock: some(r, b, 3)}
		live.walk = must(route.Enter(b, func(c hex.Coord) int {
			if live.rock.Has(c) {
				return route.Blocked
			}
			return ground.At(c)
		})).With(route.Rules[hex.Coord]{Walls: live.walls.Solid()})
		if c.prepared {
			check(live.walk.Prepare(context.Background(), nil))
		}

		var readers sync.WaitGroup
		for round := range 5 {
			// The readers come to their snapshot cold, so they also race to fill its caches.
			frozen, want := live.snapshot(), live.answers()
			for range 3 {
				readers.Add(1)
				go func() {
					defer readers.Done()
					for i, got := range frozen.answers() {
						if got != want[i] {
							t.Errorf("%s: snapshot %d answers\n%sbut when it was taken\n%s", name, round, got, want[i])
						}
					}
				}()
			}
			for range 10 {
				cell := one(r, all...)
				live.rock.XorWith(board.NewSet(b, cell))
				check(live.walk.Update(cell))
				check(live.walls.Add(cell, cell.Add(hex.Coord{Q: 1}), wall.Wall{}))
			}
		}
		readers.Wait()
	}
}

func TestReusedResultForgetsTheOriginal(t *testing.T) {
	ground := board.NewMap(must(board.Hexes(9, 1, hex.OddR)), 1)
	from, to := hex.Coord{}, hex.Coord{Q: 8}
	ground.Set(to, 2)
	live := must(route.Enter(ground.Board(), ground.At))
	var p route.Path[hex.Coord]
	live.PathInto(&p, from, to)
	frozen := live.Snapshot()
	ground.Set(to, 5)
	check(live.Update(to))
	if frozen.PathInto(&p, from, to); p.Cost != 9 {
		t.Errorf("the snapshot's path costs %v, want 9", p.Cost)
	}
}
