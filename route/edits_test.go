package route_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

// edit changes the world at random, and tells its movement in one of the ways that there are.
func (w *world[C]) edit() {
	cells := []C{w.cell()}
	for n := oneOf(w.rand, 0, 0, 0, 0, 0, 0, 1, 3, 3, len(w.cells)/3, 100); n > 0; n-- {
		cells = append(cells, w.cell())
	}
	if w.chance(0.2) { // a stretch of wall, or a way through one
		cells = slices.Collect(w.board.Within(cells[0], 1).All())
	}
	palette, walls := w.palette, w.walls
	defer func() { w.palette, w.walls, w.known = palette, walls, nil }()
	if w.walls = 0.4; w.chance(0.04) {
		w.palette = []int{0, 1, 7, 40000} // upsets the heuristic and the choice of kernel
	}
	switch cost := w.cost(); {
	case w.isGrid() && w.chance(0.15):
		w.editPortals()
	// Under Step, only SetCost closes a cell itself, to portals and large units too.
	case w.chance(0.3) && (w.step == nil || cost != route.Blocked):
		for _, c := range cells {
			w.enter[c] = cost
			for n := range w.board.Inbound(c) {
				if w.step != nil {
					w.step[[2]C{n, c}] = cost
				}
			}
		}
		w.expect(w.SetCost(cost, cells...) == nil, "SetCost failed")
	default:
		for _, c := range cells {
			w.reroll(c)
		}
		w.expect(w.Update(cells...) == nil, "Update failed")
	}
}

func (w *world[C]) editPortals() {
	var set []route.Portal[C]
	for range oneOf(w.rand, 1, 1, 1, 2, 12) {
		p := route.Portal[C]{From: w.cell(), To: w.cell(), Cost: oneOf(w.rand, 0, 1, 3, 40)}
		if len(w.portals) > 0 && w.chance(0.7) {
			old := oneOf(w.rand, w.portals...)
			if p.From, p.To = old.From, old.To; w.chance(0.6) {
				p.Cost = route.Blocked
			} else if w.chance(0.6) {
				p.From, p.To = p.To, p.From
			}
		}
		w.portals = slices.DeleteFunc(slices.Clone(w.portals), func(q route.Portal[C]) bool { return q.From == p.From && q.To == p.To })
		if set = append(set, p); p.Cost != route.Blocked {
			w.portals = append(w.portals, p)
		}
	}
	w.expect(w.SetPortals(set...) == nil, "SetPortals failed")
}

// editRules adds a cell or a wall to one of the rules' sets, or takes it out.
func (w *world[C]) editRules() {
	c, r := w.cell(), w.rules
	if set := oneOf(w.rand, r.Within, r.Avoid, r.Avoid, r.NoStop, r.Halt); set != nil {
		set.XorWith(board.NewSet(w.board, c))
	}
	for n := range w.board.Neighbors(c) {
		switch {
		case r.Walls == nil || !w.sharesEdge(c, n) || w.chance(0.6):
		case r.Walls.Has(c, n):
			r.Walls.Remove(c, n)
		default:
			r.Walls.Add(c, n)
		}
	}
	w.known = nil
}

// recompiled returns a movement that has seen none of the edits.
func (w *world[C]) recompiled() *route.Movement[C] { return w.compile().With(w.rules) }

// A reading is all that a field says of a cell at once.
type reading[C comparable] struct {
	cost              float64
	next, away        C
	has, moves, flees bool
}

func read[C comparable](f *route.Field[C], c C, flee bool) (r reading[C]) {
	r.cost, r.has = f.Cost(c)
	if r.next, r.moves = f.Next(c); flee {
		r.away, r.flees = f.Flee(c)
	}
	return r
}

// tally counts how often the quick way was taken, so that a test cannot pass by never taking it.
type tally struct{ quick, all int }

func (n *tally) count(quick bool) {
	if n.all++; quick {
		n.quick++
	}
}

func (n *tally) wantShare(t *testing.T, share float64) {
	t.Helper()
	if t.Logf("%d repairs in %d updates", n.quick, n.all); float64(n.quick) < share*float64(n.all) {
		t.Errorf("want a share of at least %v", share)
	}
}

var fieldRepairs, landmarkRepairs tally

func TestARepairedFieldEqualsANewOne(t *testing.T) {
	fieldRepairs = tally{}
	t.Run("small", func(t *testing.T) { onLargeBoards(t, 18, 2, repairing, repairing, repairing) })
	t.Run("large", func(t *testing.T) { onLargeBoards(t, 70, 6, repairing, repairing, repairing) })
	fieldRepairs.wantShare(t, 0.25)
}

func TestClearingShadowsWithTheKernel(t *testing.T) {
	field.AlwaysShadow = true
	defer func() { field.AlwaysShadow = false }()
	t.Run("small", func(t *testing.T) { onLargeBoards(t, 12, 1, repairing, repairing, func(*world[int]) {}) })
	t.Run("large", func(t *testing.T) { onLargeBoards(t, 50, 6, repairing, repairing, func(*world[int]) {}) })
}

func repairing[C comparable](w *world[C]) {
	if w.chance(0.1) {
		w.rules.MaxCost = float64(1 + w.rand.IntN(30))
		w.setRules(w.rules)
	}
	goals, values := w.drawGoals()
	f := w.Spread(goals)
	var fresh route.Field[C]
	for round := range 24 {
		var named []C
		switch w.rand.IntN(6) {
		case 0:
			w.editRules()
		case 1:
			c := oneOf(w.rand, append(slices.Collect(goals.Cells.All()), w.cell(), w.cell())...)
			if values[c], named = w.value(), []C{c}; w.chance(0.6) {
				goals.Cells.XorWith(board.NewSet(w.board, c))
			}
		default:
			w.edit()
		}
		w.expect(w.UpdateField(f, named...) == nil, "UpdateField failed")
		fieldRepairs.count(f.Repaired())
		w.SpreadInto(&fresh, goals)
		w.expect(f.GaveUp() == fresh.GaveUp(), "round %d: GaveUp is %t", round, f.GaveUp())
		for _, c := range w.cells {
			if w.body != nil && w.chance(0.9) {
				continue // where it overlaps the rules, each answer is a search
			}
			if got, want := read(f, c, round%8 == 0), read(&fresh, c, round%8 == 0); got != want {
				w.expect(false, "round %d, %+v, at %v: updated %+v, new %+v", round, goals, c, got, want)
			}
		}
	}
}

func TestEditingEqualsRecompiling(t *testing.T) {
	landmarkRepairs = tally{}
	t.Run("small", func(t *testing.T) { onLargeBoards(t, 14, 2, editing, editing, editing) })
	t.Run("large", func(t *testing.T) { onLargeBoards(t, 50, 6, editing, editing, editing) })
	landmarkRepairs.wantShare(t, 0.25)
}

func editing[C comparable](w *world[C]) {
	prepared := w.chance(0.5)
	w.expect(!prepared || w.Prepare(w.Context(), nil) == nil, "Prepare failed")
	for round := range 6 {
		for range 4 {
			index := w.Landmarks()
			before := index.Repairs
			if w.edit(); len(index.Cells()) > 0 {
				landmarkRepairs.count(index.Repairs > before)
			}
		}
		fresh := w.recompiled()
		w.verifyRegions(fresh)
		for range 6 {
			from, to := w.cell(), w.cell()
			got, want := w.Path(from, to), fresh.Path(from, to)
			w.expect(got.Status == want.Status && got.Cost == want.Cost && (prepared || slices.Equal(got.Cells, want.Cells)), "edited: %v\nrecompiled: %v", got, want)
			cost, ok := w.Cost(from, to)
			w.expect(cost == want.Cost && ok == (want.Status == route.Reached) && ok == w.Reachable(from, to), "Cost or Reachable disagrees with %v", want)
			w.expect(!ok || fresh.Check(got.Cells, cost).Reason == route.Legal, "%v is illegal", got)
		}
		if len(w.Landmarks().Cells()) > 0 && round%3 == 2 {
			w.verifyLandmarks(fresh)
		}
	}
}

func (w *world[C]) verifyRegions(fresh *route.Movement[C]) {
	from := w.cell()
	home, housed := w.Region(from)
	// These searches do not consult the regions.
	out, back, members := w.base.Area(from, noBudget), w.base.Reaching(from, noBudget), w.RegionCells(from)
	symmetric := w.step == nil && w.heights == nil && len(w.portals) == 0 && w.isGrid() && w.stairless == nil
	for _, c := range w.cells {
		got, in := w.Region(c)
		if want, wantIn := fresh.Region(c); got != want || in != wantIn {
			w.expect(false, "Region(%v) = %v, %t; recompiled, %v, %t", c, got, in, want, wantIn)
		}
		if w.base.Reachable(from, c) != out.Has(c) {
			w.expect(false, "Reachable(%v, %v) is not %t", from, c, out.Has(c))
		}
		together, mutual := housed && in && got == home, housed && in && out.Has(c) && back.Has(c)
		if members.Has(c) != together || together && !mutual || symmetric && mutual && !together {
			w.expect(false, "%v and %v: one region %t, listed %t, reach each other %t", from, c, together, members.Has(c), mutual)
		}
	}
}

// verifyLandmarks gives the same landmarks to a fresh movement, which builds their fields anew.
func (w *world[C]) verifyLandmarks(fresh *route.Movement[C]) {
	w.expect(fresh.LoadIndex(must(w.SaveIndex())) == nil, "a recompiled movement refuses the index")
	got, want := w.Landmarks().Fields(), fresh.Landmarks().Fields()
	w.expect(len(got) == len(want), "%d landmarks, want %d", len(got), len(want))
	for k := range got {
		for i := range got[k].Mover.Shape.Slots() {
			a, hasA := got[k].Label(i)
			if b, hasB := want[k].Label(i); hasA != hasB || hasA && a != b {
				w.expect(false, "landmark %d at slot %d: %d, %t; rebuilt, %d, %t", k, i, a, hasA, b, hasB)
			}
		}
	}
}

// fork returns a world that starts out as w is, on a snapshot. Its game is a copy, which the snapshot cannot read.
func (w *world[C]) fork() *world[C] {
	f := *w
	f.enter, f.step, f.known = maps.Clone(w.enter), maps.Clone(w.step), nil
	f.Movement = w.Snapshot()
	return &f
}

// answers returns something from each of a movement's tables.
func answers[C comparable](m *route.Movement[C], ends []C) (all []route.Path[C]) {
	for k, from := range ends {
		to := ends[(k+1)%len(ends)]
		first, _ := m.Region(from)
		all = append(all, m.Path(from, to), m.Area(from, 5).Toward(to), m.Field(board.NewSet(m.Board(), to)).PathFrom(from), route.Path[C]{Cells: []C{first}})
	}
	return all
}

func (w *world[C]) wantAnswers(what string, got, want []route.Path[C]) {
	for k := range got {
		w.expect(got[k].String() == want[k].String(), "%s: answer %d is %v, want %v", what, k, got[k], want[k])
	}
}

func TestSnapshotsStayApart(t *testing.T) { onLargeBoards(t, 44, 4, forking, forking, forking) }

func forking[C comparable](w *world[C]) {
	if w.chance(0.4) {
		w.setRules(route.Rules[C]{})
		w.Movement = w.base
	}
	prepared := w.chance(0.4)
	w.expect(!prepared || w.Prepare(w.Context(), nil) == nil, "Prepare failed")
	ends := []C{w.cell(), w.cell(), w.cell(), w.cell()}
	for range 2 {
		// The snapshot answers on another goroutine while the original changes.
		want, snapshot := answers(w.Movement, ends), w.Snapshot()
		meanwhile := make(chan []route.Path[C], 1)
		go func() { meanwhile <- answers(snapshot.Snapshot(), ends) }()
		for range 6 {
			w.edit()
			w.editRules()
		}
		w.wantAnswers("a snapshot, during edits", <-meanwhile, want)
		w.wantAnswers("a snapshot, after edits", answers(snapshot, ends), want)

		want = answers(w.Movement, ends)
		fork := w.fork()
		for range 12 {
			c, cost := oneOf(w.rand, w.cell(), oneOf(w.rand, ends...)), w.cost()
			if w.step == nil {
				fork.enter[c] = cost
				w.expect(fork.SetCost(cost, c) == nil, "SetCost failed")
			}
			if w.isGrid() && w.chance(0.2) {
				fork.editPortals()
			}
		}
		w.wantAnswers("the original of a fork", answers(w.Movement, ends), want)
		got, want := answers(fork.Movement, ends), answers(fork.recompiled(), ends)
		for k := 0; prepared && k < len(got); k++ {
			got[k].Cells, want[k].Cells = nil, nil // an index keeps only the costs
		}
		w.wantAnswers("a fork", got, want)
	}
}

// A cell in the last column but one of a tile must hear again from the last.
func TestARepairBesideATilesBorder(t *testing.T) {
	for x := 12; x < 18; x++ {
		b := must(board.Squares(40, 8, square.Four))
		ground := board.MapOf(b, func(c square.Coord) int { return 1 + c.X%2 })
		for c := range b.Where(func(c square.Coord) bool { return c.Y != 3 || c.X == x }).All() {
			ground.Set(c, route.Blocked)
		}
		walk, gap := must(route.Enter(b, ground.At)), xy(x, 3)
		f := walk.Field(board.NewSet(b, xy(39, 3)))
		ground.Set(gap, 1)
		if err := errors.Join(walk.Update(gap), walk.UpdateField(f, gap)); err != nil || !f.Has(xy(0, 3)) {
			t.Errorf("opening %v: the far end is cut off (%v)", gap, err)
		}
	}
}

// The portal comes out far from the room, in a tile that clearing the room's labels never touches.
func TestASealedRoomFallsBackOnItsPortal(t *testing.T) {
	b, door, inside := must(board.Squares(200, 200, square.Four)), xy(150, 175), xy(190, 190)
	walk := must(route.Enter(b, func(c square.Coord) int {
		if min(c.X, c.Y) == 150 && c != door {
			return route.Blocked
		}
		return 1 + c.X%2
	}, route.Portals(route.Portal[square.Coord]{From: inside, To: xy(0, 0), Cost: 9000})))
	f := walk.Field(board.NewSet(b, xy(0, 0)))
	wantEqual(t, "the edit", errors.Join(walk.SetCost(route.Blocked, door), walk.UpdateField(f)), nil)
	cost, _ := f.Cost(xy(190, 160))
	wantEqual(t, "repaired", f.Repaired(), true)
	wantEqual(t, "the cost", cost, 9030)
}
