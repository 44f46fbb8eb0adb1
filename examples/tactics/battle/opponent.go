package battle

import (
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/hex"
)

// An Opponent plays one side. It sees no more than a player would.
type Opponent struct {
	unsearched *Cells
}

// Step plays the next unit of the side to move, or ends the turn if none is left.
func (o *Opponent) Step(b *Battle) {
	next := slices.IndexFunc(b.Units, func(u *Unit) bool { return u.Side == b.Turn && !u.Attacked })
	if next < 0 {
		b.EndTurn()
		return
	}
	u := b.Units[next]
	b.Move(u, o.destination(b, u))
	var weakest *Unit
	for c := range b.Targets(u, u.At).All() {
		if enemy := b.UnitAt(c); weakest == nil || enemy.Health < weakest.Health {
			weakest = enemy
		}
	}
	if weakest != nil {
		b.Attack(u, weakest.At)
	}
	u.Moved, u.Attacked = true, true
}

// destination returns the nearest cell to attack from, or else the one closest to a goal.
func (o *Opponent) destination(b *Battle, u *Unit) hex.Coord {
	field := b.walk.Field(o.goals(b))
	best, least := u.At, math.Inf(1)
	for c := range b.Reach(u).All() {
		if b.Targets(u, c).Len() > 0 {
			return c
		}
		if cost, ok := field.Cost(c); ok && cost < least {
			best, least = c, cost
		}
	}
	return best
}

// goals returns the enemies in sight, or else the cells where they have yet to be looked for.
func (o *Opponent) goals(b *Battle) *Cells {
	if o.unsearched == nil || o.unsearched.Len() == 0 {
		o.unsearched = b.open.Clone()
	}
	o.unsearched.AndNotWith(b.Visible[b.Turn])
	if spotted := b.Spotted(b.Turn); spotted.Len() > 0 {
		return spotted
	}
	return o.unsearched
}
