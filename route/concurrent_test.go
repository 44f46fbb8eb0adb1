package route_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// askEverything returns an answer to each question, as text.
func askEverything(m *route.Movement[square.Coord], worker int) string {
	b := m.Board()
	from, to := xy(worker, 0), lastCell(b).Sub(xy(3, worker))
	p := m.Path(from, to)
	return fmt.Sprint(p, m.Path(from, lastCell(b)), m.PathToAny(from, b.Within(to, 1)), m.Area(from, 5).Set(),
		fieldOf(m, to).PathFrom(from), m.Turns(from, to, 4, 6), m.Check(p.Cells, 9), m.Smooth(p.Cells))
}

func start(workers *sync.WaitGroup, work func()) {
	workers.Add(1)
	go func() {
		defer workers.Done()
		work()
	}()
}

func TestConcurrentQueriesGiveTheSerialAnswers(t *testing.T) {
	for _, side := range []int{8, 32} {
		for _, most := range []int{1, 4} {
			b := must(board.Squares(side, side, square.Eight))
			costs := pillars(b, most)
			for name, rules := range everyRule(b) {
				shared, serial := must(route.Enter(b, costs.At)).With(rules), must(route.Enter(b, costs.At)).With(rules)
				var workers sync.WaitGroup
				var got [8]string
				for k := range got {
					start(&workers, func() { got[k] = askEverything(shared, k) })
				}
				workers.Wait()
				for k := range got {
					wantEqual(t, name, got[k], askEverything(serial, k))
				}
			}
		}
	}
}

func TestSnapshotsAnswerDuringUpdates(t *testing.T) {
	for _, most := range []int{1, 4} {
		b := must(board.Squares(32, 32, square.Eight))
		costs, units := pillars(b, most), board.NewSet(b)
		live := must(route.Enter(b, costs.At)).With(squareRules{Avoid: units})
		var workers sync.WaitGroup
		for round := range 16 {
			worker := round % 8
			want, snapshot := askEverything(live, worker), live.Snapshot()
			start(&workers, func() {
				for range 3 {
					wantEqual(t, "the snapshot's answers", askEverything(snapshot, worker), want)
				}
			})
			c := xy(round+4, round+4)
			costs.Set(c, route.Blocked)
			units.Add(c.Add(xy(1, 0)))
			wantEqual(t, "Update", live.Update(c), nil)
		}
		workers.Wait()
	}
}

func TestASnapshotIgnoresUpdates(t *testing.T) {
	b := must(board.Squares(3, 1, square.Four))
	costs := board.NewMap(b, 1)
	costs.Set(xy(0, 0), 2)
	live := must(route.Enter(b, costs.At))
	var p route.Path[square.Coord]
	live.PathInto(&p, xy(0, 0), xy(2, 0)) // p has now seen the live costs
	snapshot := live.Snapshot()
	costs.Set(xy(1, 0), route.Blocked)
	wantEqual(t, "Update", live.Update(xy(1, 0)), nil)
	snapshot.PathInto(&p, xy(0, 0), xy(2, 0))
	wantEqual(t, "the snapshot's cost", p.Cost, 2)
}
