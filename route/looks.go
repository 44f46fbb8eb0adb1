package route

// Waypoints returns the ends of a route and the cells where it turns. Both ends of a
// portal are among them, and so is every cell on a board that is not a grid.
func (m *Movement[C]) Waypoints(cells []C) []C {
	return pick(cells, m.table.Waypoints(indices(m.board, cells)))
}

// Smooth returns some of a route's cells, with its ends, such that a mover can walk
// straight from the centre of each to the next at any angle. Those segments obey the
// walls, the corner rule and the other rules, and cross no ground dearer than the part
// of the route that they replace. If the rules are wrong, it returns every cell.
func (m *Movement[C]) Smooth(cells []C) []C {
	s := borrow()
	defer searchers.Put(s)
	if m.use(s) == nil {
		if keep := s.Smooth(indices(m.board, cells)); m.done(s) == nil {
			return pick(cells, keep)
		}
	}
	return append([]C(nil), cells...)
}

func pick[C comparable](cells []C, places []int) (picked []C) {
	for _, k := range places {
		picked = append(picked, cells[k])
	}
	return picked
}
