// Package battle holds the rules of the game. It knows nothing of screens or mice.
package battle

import (
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/sight"
	"github.com/boardwalk/boardwalk/tiled"
)

// Cells is a set of hexes.
type Cells = board.Set[hex.Coord]

// A Side is one of the two armies.
type Side int

// The sides. Blue moves first.
const (
	Blue Side = iota
	Red
)

// Enemy returns the other side.
func (s Side) Enemy() Side { return 1 - s }

// A Kind is what units of one class have in common.
type Kind struct {
	Name                                   string
	MaxHealth, Moves, Sight, Range, Damage int
}

var (
	sides = map[string]Side{"blue": Blue, "red": Red}
	kinds = map[string]Kind{
		"knight": {Name: "Knight", MaxHealth: 10, Moves: 4, Sight: 3, Range: 1, Damage: 4},
		"archer": {Name: "Archer", MaxHealth: 6, Moves: 3, Sight: 4, Range: 3, Damage: 3},
		"scout":  {Name: "Scout", MaxHealth: 6, Moves: 6, Sight: 6, Range: 1, Damage: 2},
	}
)

// A Unit may move once in a turn, and then attack once.
type Unit struct {
	Kind
	Side            Side
	At              hex.Coord
	Health          int
	Moved, Attacked bool
}

// A Battle is a game in progress.
type Battle struct {
	Grid  *tiled.Grid[hex.Coord]
	Units []*Unit
	Turn  Side
	// Visible is what each side sees now, and Explored what it has ever seen.
	Visible, Explored [2]*Cells

	open   *Cells
	walk   *route.Movement[hex.Coord]
	vision *sight.Vision[hex.Coord]
}

// New starts a battle on a hexagonal map. Each object is a unit, with its kind
// for a class and a "side" of blue or red.
func New(m *tiled.Map) (*Battle, error) {
	grid, err := m.Hexes()
	if err != nil {
		return nil, err
	}
	terrain, err := grid.Terrain(tiled.Walls{}, route.Blocked)
	if err != nil {
		return nil, err
	}
	b := &Battle{Grid: grid, open: terrain.Open}
	if b.walk, err = route.Enter(grid.Board, terrain.Costs.At); err != nil {
		return nil, err
	}
	if b.vision, err = sight.New(terrain.Opaque); err != nil {
		return nil, err
	}
	for o := range m.Objects() {
		kind, isKind := kinds[o.Class]
		side, isSide := sides[o.Properties["side"].Value]
		at, _ := grid.Place(o)
		if !isKind || !isSide || !b.open.Has(at) || b.UnitAt(at) != nil {
			return nil, fmt.Errorf("battle: object %d is not a blue or red knight, archer or scout on a free cell", o.ID)
		}
		b.Units = append(b.Units, &Unit{Kind: kind, Side: side, At: at, Health: kind.MaxHealth})
	}
	for side := range b.Visible {
		b.Visible[side], b.Explored[side] = board.NewSet(grid.Board), board.NewSet(grid.Board)
	}
	b.look()
	return b, nil
}

// UnitAt returns the unit on a cell, or nil.
func (b *Battle) UnitAt(c hex.Coord) *Unit {
	for _, u := range b.Units {
		if u.At == c {
			return u
		}
	}
	return nil
}

// Army returns the cells of a side's units.
func (b *Battle) Army(side Side) *Cells {
	cells := board.NewSet(b.Grid.Board)
	for _, u := range b.Units {
		if u.Side == side {
			cells.Add(u.At)
		}
	}
	return cells
}

// Spotted returns the cells of the enemies that a side can see.
func (b *Battle) Spotted(side Side) *Cells { return b.Army(side.Enemy()).And(b.Visible[side]) }

// Zones returns the zones of control that a side knows of. Entering one ends a move.
func (b *Battle) Zones(side Side) *Cells { return b.Spotted(side).Grow(1).And(b.open) }

// Reach returns where u can move, as far as its side knows. It may pass friends, but not enemies.
func (b *Battle) Reach(u *Unit) *route.Area[hex.Coord] {
	budget := u.Moves
	if u.Moved {
		budget = 0
	}
	rules := route.Rules[hex.Coord]{Avoid: b.Spotted(u.Side), NoStop: b.Army(u.Side), Halt: b.Zones(u.Side)}
	return b.walk.With(rules).Area(u.At, float64(budget))
}

// Move walks u toward a cell in its reach, and reports whether it may.
// The zone of a hidden enemy stops it short.
func (b *Battle) Move(u *Unit, to hex.Coord) bool {
	reach := b.Reach(u)
	if u.Side != b.Turn || to == u.At || !reach.Has(to) {
		return false
	}
	zones := b.Army(u.Side.Enemy()).Grow(1)
	for _, c := range reach.PathTo(to).Cells[1:] {
		if b.UnitAt(c) == nil {
			u.At = c
			b.look()
		}
		if zones.Has(c) {
			break
		}
	}
	u.Moved = true
	return true
}

// Targets returns the cells of the spotted enemies that u could attack from a cell.
func (b *Battle) Targets(u *Unit, from hex.Coord) *Cells {
	if u.Attacked {
		return board.NewSet(b.Grid.Board)
	}
	return b.vision.From(from, u.Range).And(b.Spotted(u.Side))
}

// Attack strikes the unit on a cell, and reports whether u may.
func (b *Battle) Attack(u *Unit, target hex.Coord) bool {
	if u.Side != b.Turn || !b.Targets(u, u.At).Has(target) {
		return false
	}
	u.Moved, u.Attacked = true, true
	b.UnitAt(target).Health -= u.Damage
	b.Units = slices.DeleteFunc(b.Units, func(u *Unit) bool { return u.Health <= 0 })
	b.look()
	return true
}

// EndTurn hands play to the other side.
func (b *Battle) EndTurn() {
	b.Turn = b.Turn.Enemy()
	for _, u := range b.Units {
		u.Moved, u.Attacked = false, false
	}
}

// Winner returns the side that has no enemies left, if there is one.
func (b *Battle) Winner() (side Side, ok bool) {
	for _, side := range []Side{Blue, Red} {
		if b.Army(side.Enemy()).Len() == 0 {
			return side, true
		}
	}
	return 0, false
}

func (b *Battle) look() {
	b.Visible[Blue].Clear()
	b.Visible[Red].Clear()
	for _, u := range b.Units {
		b.vision.AddInto(b.Visible[u.Side], u.At, u.Sight)
	}
	for side, visible := range b.Visible {
		b.Explored[side].OrWith(visible)
	}
}
