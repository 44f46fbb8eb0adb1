package traffic

// Tick moves each unit by at most a step, and returns how many are still under way.
func (t *Traffic) Tick() (underWay int) {
	t.catchUp()
	t.requeue()
	for _, id := range t.queue {
		if u := &t.units[id]; u.next == nowhere && !u.busy() {
			t.turn(id)
		}
	}
	for id := range t.units {
		t.advance(ID(id))
	}
	return t.reviewAll()
}

// notice starts a new edition if the costs, the rules or the held cells have changed.
func (t *Traffic) notice() {
	if !t.ground.changed() {
		return
	}
	if t.edition++; t.edition%layoutEditions == 0 { // so that an old layout is not taken for a new one
		for i := range t.cells {
			t.cells[i].layout = 0
		}
	}
}

// catchUp brings routes and statuses up to date with what the game has done since the last tick.
func (t *Traffic) catchUp() {
	t.ground.age()
	if t.notice(); t.charted != t.edition {
		for _, g := range t.goals.shared {
			t.ground.draw(g.chart, true)
		}
		t.charted, t.renewing, t.unreviewed = t.edition, true, true
	}
	if t.renewing {
		t.renewTrails()
	}
	if t.unreviewed {
		t.reviewAll()
		t.unreviewed = false
	}
}

// advance has a unit take the step that it chose, and pay toward it.
func (t *Traffic) advance(id ID) {
	u := &t.units[id]
	from := u.at
	if u.next != nowhere {
		left, entered := &t.cells[from], &t.cells[u.next]
		left.occupant = ID(pick(left.occupant == id, int(Nobody), int(left.occupant))) // its follower may be there already
		entered.occupant, entered.claimed = id, false
		u.at, u.next = u.next, nowhere
	}
	u.moved = u.at != from
	if u.speed > 0 {
		if u.moved {
			u.debt += t.ground.stepCost(from, u.at) << speedBits
		}
		u.moved, u.debt = u.moved || u.debt > 0, max(u.debt-u.speed, 0)
	}
	switch {
	case u.goal == nil:
	case u.goal.chart == nil && u.at != from:
		u.status = Moving
		t.follow(u)
	case u.status == Arrived && u.at != from && u.goal.chart.cost(u.at) > u.goal.rim:
		u.status = Moving // it was pushed out of its huddle
	}
}

func (t *Traffic) reviewAll() (underWay int) {
	for _, g := range t.goals.shared {
		g.rim = 0
	}
	for i := range t.units {
		if u := &t.units[i]; u.goal != nil {
			if t.review(u); u.status.underWay() {
				underWay++
			}
		}
	}
	return underWay
}

// review brings the status of a unit with a goal up to date.
func (t *Traffic) review(u *unit) {
	var there bool
	if f := u.goal.chart; f != nil {
		u.left = f.cost(u.at)
		there = u.left == 0 && f.next(u.at) == nowhere
	} else {
		u.left, there = u.goal.trail.left(), u.at == u.goal.cell
	}
	switch {
	case u.left == noRoute:
		u.status = Unreachable
	case there || u.status == Arrived && t.hemmedIn(u):
		u.status, u.goal.rim = Arrived, max(u.goal.rim, u.left)
	default:
		u.status = Status(pick(u.moved, int(Moving), int(Waiting)))
	}
}
