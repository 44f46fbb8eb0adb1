// Package carve grows a maze depth first, on a stack of its own.
//
// The order of its draws and digs is origami_hexmap's, and every seeded maze
// depends on it: it must never change.
package carve

// Ground is what a maze is dug in. Its directions go round in order.
type Ground interface {
	// Dig opens the cell one step from another, if the maze may go there.
	Dig(from, dir int) (to int, ok bool)
	// Draw returns a random number below n.
	Draw(n int) int
}

// Sprout grows a maze in each direction from an open cell, in a random order.
func Sprout(g Ground, dirs, cell int) {
	left, orders := make([]int, dirs), 1
	for d := range left {
		left[d] = d
		orders *= d + 1
	}
	// The draw numbers the orders as a dictionary would.
	for order := g.Draw(orders); len(left) > 0; order %= orders {
		orders /= len(left)
		k := order / orders
		dir := left[k]
		left = append(left[:k], left[k+1:]...)
		if to, ok := g.Dig(cell, dir); ok {
			Grow(g, dirs, to, dir)
		}
	}
}

// A turn is what to add to a heading.
type turn int8

const (
	left turn = iota - 1
	ahead
	right
)

var turnOrders = [6][3]turn{
	{left, ahead, right}, {left, right, ahead},
	{ahead, left, right}, {ahead, right, left},
	{right, left, ahead}, {right, ahead, left},
}

// A fork is an open cell with turns still to try.
type fork struct {
	cell           int32
	heading, order uint8
	tried          uint8
	dug            uint8 // 1 if the maze went ahead, plus 2 if to a side
}

// Grow carries a maze on from a cell that was just dug along heading.
func Grow(g Ground, dirs, cell, heading int) {
	enter := func(cell, heading int) fork {
		return fork{cell: int32(cell), heading: uint8(heading), order: uint8(g.Draw(len(turnOrders)))}
	}
	stack := append(make([]fork, 0, 64), enter(cell, heading))
	for len(stack) > 0 {
		f := &stack[len(stack)-1]
		if f.tried == 3 {
			stack = stack[:len(stack)-1]
			continue
		}
		t := turnOrders[f.order][f.tried]
		f.tried++
		way := uint8(1) << (t & 1)
		if dirs == 6 && f.dug&^way != 0 {
			continue // the hex ahead touches those to the sides
		}
		dir := (int(f.heading) + dirs + int(t)) % dirs
		if to, ok := g.Dig(int(f.cell), dir); ok {
			f.dug |= way
			stack = append(stack, enter(to, dir))
		}
	}
}
