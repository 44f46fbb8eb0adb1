package traffic

import (
	"math"
	"slices"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/search"
)

// An ID names a unit. Those of removed units are used again.
type ID int32

// Nobody is the ID of no unit.
const Nobody ID = 0

// A Status is crowd.Status.
type Status uint8

// The statuses.
const (
	Idle Status = iota
	Moving
	Waiting
	Arrived
	Unreachable
	Holding
)

func (s Status) underWay() bool { return s-Moving <= Waiting-Moving }

const (
	nowhere = -1
	noRoute = math.MaxInt64
	// speedBits is how many bits of a speed or a debt are a fraction.
	speedBits = 20
)

type unit struct {
	at, next int32 // next is nowhere until it has chosen
	status   Status
	queued   bool
	moved    bool  // in the last tick
	goal     *goal // nil if it is idle or holding
	left     int64 // the cost to go, as of the last review

	// A unit pays speed a tick toward its steps, or with no speed all that they cost.
	speed, debt int64

	progress progress
}

// bound reports whether the unit has a goal, and a route to it.
func (u *unit) bound() bool { return u.goal != nil && u.left != noRoute }

// busy reports whether the unit will spend this whole tick on an earlier step.
func (u *unit) busy() bool { return u.speed > 0 && u.debt >= u.speed }

// fixed reports whether nothing can move the unit in this tick.
func (u *unit) fixed() bool { return u.status == Holding || u.busy() }

// A cell is kept to eight bytes, since a tick spends most of its time waiting for them.
type cell struct {
	occupant ID
	claimed  bool  // for the end of this tick
	mark     uint8 // scratch, which is zero between uses
	layout   layout
	use      use
}

// A use is a lasting claim on a cell.
type use uint8

const (
	home use = 1 << iota // it is the goal of a lone unit
	held                 // its occupant holds its ground
)

func (c *cell) is(u use) bool { return c.use&u != 0 }

func (c *cell) set(u use, on bool) {
	if c.use &^= u; on {
		c.use |= u
	}
}

// Traffic is the units on one board.
type Traffic struct {
	ground ground
	goals  goals
	cells  []cell
	units  []unit // by ID; a removed one is nowhere
	unused []ID
	queue  []ID // the units under way, first in priority first
	random uint64

	edition    uint32 // counts changes to the map
	charted    uint32 // the edition that the charts are of
	renewing   bool   // some trails may be of an earlier one
	renewed    ID     // the last unit to have its trail renewed after a change
	unreviewed bool   // some unit's cost to go is out of date

	// Scratch:
	options     []option // a stack, with the options of each unit that is choosing
	exits, peek []exit
	lefts       []int64
	file        []inFile
	huddle      []place
	one         plane.Plane
	fetched     uint32 // stops the compiler dropping the reads of prefetch
}

// New returns traffic with no units. It keeps the searcher, which has the movement's rules.
func New(s *search.Searcher) *Traffic {
	t := &Traffic{
		goals: goals{byCell: map[int32]*goal{}}, cells: make([]cell, s.Shape.Slots()), random: 1,
		units: []unit{Nobody: {at: nowhere, next: nowhere}},
		exits: make([]exit, 0, usualExits), peek: make([]exit, 0, usualExits),
		lefts: make([]int64, 0, usualExits), huddle: make([]place, 0, huddleSize),
	}
	t.ground.init(s)
	return t
}

// usualExits is the most that a grid's cell has, portals aside.
const usualExits = 8

// Add puts an idle unit on an empty cell.
func (t *Traffic) Add(at int32) (id ID) {
	if last := len(t.unused) - 1; last >= 0 {
		id, t.unused = t.unused[last], t.unused[:last]
	} else {
		id, t.units = ID(len(t.units)), append(t.units, unit{})
		// Room for the worst tick, in which each unit pushes the next.
		n := len(t.units)
		t.queue = slices.Grow(t.queue, n-len(t.queue))
		t.options, t.file = slices.Grow(t.options, n*(usualExits+1)), slices.Grow(t.file[:0], n)
	}
	u := &t.units[id]
	*u = unit{at: at, next: nowhere, queued: u.queued}
	t.cells[at].occupant = id
	return id
}

// Remove takes a unit off the board.
func (t *Traffic) Remove(id ID) {
	t.Stop(id)
	u := &t.units[id]
	t.cells[u.at].occupant = Nobody
	u.at, t.unused = nowhere, append(t.unused, id)
}

// Place moves a unit to an empty cell between ticks.
func (t *Traffic) Place(id ID, at int32) {
	u := &t.units[id]
	t.cells[u.at].occupant, t.cells[at].occupant = Nobody, id
	t.hold(u.at, false)
	t.hold(at, u.status == Holding)
	if u.at, u.debt = at, 0; u.goal != nil {
		t.setOff(u)
	}
}

// SetSpeed sets what a unit pays each tick, as a cost.
func (t *Traffic) SetSpeed(id ID, speed float64) {
	scaled := math.Ceil(min(speed*float64(t.ground.Unit<<speedBits), 1<<60))
	u := &t.units[id]
	if u.speed = int64(scaled); u.speed == 0 {
		u.debt = 0
	}
}

// Cell returns where a unit is.
func (t *Traffic) Cell(id ID) int32 { return t.units[id].at }

// Status returns what a unit is doing.
func (t *Traffic) Status(id ID) Status { return t.units[id].status }

// Occupant returns the unit on a cell, or Nobody.
func (t *Traffic) Occupant(cell int32) ID { return t.cells[cell].occupant }

// on returns the unit on a cell, or an idle one that is nowhere.
func (t *Traffic) on(cell int32) *unit { return &t.units[t.cells[cell].occupant] }

// roll returns the next number of Marsaglia's xorshift generator.
func (t *Traffic) roll() uint64 {
	t.random ^= t.random << 13
	t.random ^= t.random >> 7
	t.random ^= t.random << 17
	return t.random
}
