package costs

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// A large unit's costs are derived from those of the ground, so a change reads the game
// once and a fork need not read it at all. A position costs the most that any part pays.

func (t *Table) setSource(game Source) {
	if t.source = game; t.ground == nil {
		return
	}
	if t.source = (Source{Enter: t.enterBody}); t.Stepwise {
		t.source.Step = t.stepBody
	}
}

// astride closes a position that lies across a closed step, and keeps its cost in
// the bits, as the digest of a stored index needs. It is its own inverse.
func astride(cost int32) int32 { return -2 - cost }

// partAt returns the cell under a part of the body, with the mover at cell i, or None.
func (t *Table) partAt(i int, offset image.Point) int {
	x, y := t.Shape.XY(i)
	if x, y = t.Part(x, y, offset); t.Shape.Has(x, y) {
		return t.Shape.Index(x, y)
	}
	return None
}

func (t *Table) enterBody(x, y int, costs []int32) error {
	for k := range costs {
		i := t.Shape.Index(x+k, y)
		if costs[k] = t.dearestEntry(i); t.straddles(i, costs[k]) {
			costs[k] = astride(costs[k])
		}
	}
	return nil
}

// straddles reports whether a step between two parts of the body is closed, either way,
// at a position that is otherwise open.
func (t *Table) straddles(i int, cost int32) bool {
	if cost < 0 || !t.Stepwise {
		return false
	}
	for _, j := range t.Joints {
		a, b := t.partAt(i, j.Offset), t.partAt(i, j.Offset.Add(t.Shape.SideSteps()[j.Side]))
		if t.ground.Directions(a, b)&^t.ground.Cells.At(a).Open[Forward] != 0 || t.ground.Directions(b, a)&^t.ground.Cells.At(b).Open[Forward] != 0 {
			return true
		}
	}
	return false
}

func (t *Table) stepBody(from, to int) (int32, error) {
	d := firstBit(t.ground.Directions(from, to))
	if k, ok := t.links[Forward].Find(from, to); ok { // a stair carries the whole body
		if cost := *t.ground.linked.At(k); cost < 0 {
			return cost, nil
		}
		return max(*t.ground.linked.At(k), t.dearestEntry(to)), nil
	}
	return t.dearest(from, to, func(part int) int32 { return t.ground.Price(part, d) }), nil
}

func (t *Table) dearestEntry(i int) int32 {
	return t.dearest(i, i, func(part int) int32 { return t.ground.Cells.At(part).Entry })
}

// dearest returns the most that any part of the body pays to enter its cell on a move between two positions.
func (t *Table) dearest(from, to int, price func(part int) int32) (most int32) {
	for _, offset := range t.Body {
		part := t.partAt(to, offset)
		if part == None || from != to && t.partAt(from, offset) == None || price(part) < 0 {
			return Closed
		}
		most = max(most, price(part))
	}
	return most
}

// followGround makes the ground's edits, and notes those of the positions that cover them.
func (t *Table) followGround() {
	if !t.ground.unbatch() {
		t.ground.commitAll()
		var all plane.Plane
		t.Shape.Invert(&all)
		_ = t.rereadAll(&all) // the ground cannot fail
		return
	}
	t.changes = t.changes[:0]
	for _, e := range t.ground.pending {
		if n := len(t.changes); n == 0 || t.changes[n-1].Cell != e.cell {
			t.changes = append(t.changes, Change{Cell: e.cell})
		}
	}
	t.ground.Commit(func([]Change) {})
	for _, c := range t.changes {
		for _, offset := range t.Body {
			if i := t.partAt(int(c.Cell), offset.Mul(-1)); i != None {
				_ = t.reread(i)
			}
		}
	}
}
