package tiles

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/cow"
)

// Unreached is the label of a cell with no route, and the cost of a closed step. The sum of two fits a lane.
const Unreached = 1<<31 - 1

var blank = func() (p plane) {
	for at := range p {
		p[at] = Unreached
	}
	return p
}()

// Labels hold the cost of the best route so far to each slot, for the tiles that a search has reached.
type Labels struct {
	grid
	place   []int32 // by tile: 1 + the place of its plane, or 0
	tiles   []int32 // by place
	planes  cow.Array[uint32]
	highest uint32 // of the labels that have come into any tile from outside it
}

// Reset makes every slot of a table's board unreached.
func (l *Labels) Reset(t *Table) {
	for _, tile := range l.tiles {
		l.place[tile] = 0
	}
	l.grid, l.tiles, l.highest = t.grid, l.tiles[:0], 0
	l.place = slices.Grow(l.place[:0], t.count())[:t.count()]
}

// Reserve is for after Reset, when most of the board will be reached. It takes the memory in one piece.
func (l *Labels) Reserve() {
	if l.planes.Cap() < l.count()*area {
		l.planes.Reset(l.count() * area)
		l.tiles = make([]int32, 0, l.count())
	}
}

// Share makes l, which is new, equal to src.
func (l *Labels) Share(src *Labels) {
	l.grid, l.highest, l.place, l.tiles = src.grid, src.highest, slices.Clone(src.place), slices.Clone(src.tiles)
	l.planes.Share(&src.planes)
}

// Size returns about how many bytes the labels keep.
func (l *Labels) Size() int { return 4 * l.planes.Cap() }

// Tiles returns how many have been reached.
func (l *Labels) Tiles() int { return len(l.tiles) }

// Cost returns the label of slot (x, y), if it has been reached.
func (l *Labels) Cost(x, y int) (int64, bool) {
	tx, lx := l.cols.home(x)
	ty, ly := l.rows.home(y)
	k := int(l.place[ty*l.cols.tiles+tx])
	if k == 0 {
		return 0, false
	}
	label := *l.planes.At((k-1)*area + ly*side + lx)
	return int64(label), label != Unreached
}

// read returns a tile's labels.
func (l *Labels) read(tile int) *plane {
	if k := int(l.place[tile]); k > 0 {
		return (*plane)(l.planes.From((k - 1) * area))
	}
	return &blank
}

// edit returns a tile's labels, to write.
func (l *Labels) edit(tile int) *plane {
	if k := int(l.place[tile]); k > 0 {
		return (*plane)(l.planes.EditFrom((k - 1) * area))
	}
	at := len(l.tiles) * area
	if at == l.planes.Cap() {
		l.planes.Grow()
	}
	l.tiles = append(l.tiles, int32(tile))
	l.place[tile] = int32(len(l.tiles))
	p := (*plane)(l.planes.EditFrom(at))
	copy(p[:], blank[:])
	return p
}

// Rows calls visit with the labels of each run of slots from (x, y) on, in the tiles that
// have been reached. Those of 2³¹−1 are unreached.
func (l *Labels) Rows(visit func(x, y int, labels []uint32)) {
	for _, tile := range l.tiles {
		tx, ty, p := int(tile)%l.cols.tiles, int(tile)/l.cols.tiles, l.read(int(tile))
		for ly := range l.rows.own(ty) {
			visit(tx*pitch, ty*pitch+ly, p[ly*side:][:l.cols.own(tx)])
		}
	}
}

// Any reports whether some slot that has been reached has a label of at least this.
func (l *Labels) Any(least int64) bool {
	for _, tile := range l.tiles {
		for _, label := range l.read(int(tile)) {
			if int64(label) >= least && label != Unreached {
				return true
			}
		}
	}
	return false
}

// own returns how many of a tile's lanes are the homes of their slots.
func (a *axis) own(tile int) int {
	if tile == a.tiles-1 {
		return a.slots - tile*pitch
	}
	return pitch
}

// Rims holds the labels of several searches along the tiles' first rows and columns,
// which is all that a guided search reads of them, side by side.
type Rims struct {
	count  int
	labels cow.Array[uint32] // by tile, then row or column, then search, then lane
}

// Reset makes room for some searches on a table's board.
func (r *Rims) Reset(t *Table, count int) {
	r.count = count
	r.labels.Reset(t.count() * 2 * count * side)
}

// Share makes r equal to src.
func (r *Rims) Share(src *Rims) {
	r.count = src.count
	r.labels.Share(&src.labels)
}

func (r *Rims) offset(tile, column, search int) int { return ((tile*2+column)*r.count + search) * side }

// Keep copies one tile of one search.
func (r *Rims) Keep(search int, l *Labels, tile int) {
	p := l.read(tile)
	copy(r.labels.EditFrom(r.offset(tile, 0, search))[:side], p[:side])
	column := r.labels.EditFrom(r.offset(tile, 1, search))[:side]
	for k := range column {
		column[k] = p[k*side]
	}
}

// Count returns the number of tiles.
func (t *Table) Count() int { return t.count() }

// Marks are the landmarks that guide a backward search: each gives the estimate
// AtTarget − label, where the labels are costs to the landmark.
type Marks struct {
	Rims     *Rims
	Searches [4]int
	AtTarget [4]int32
}

// along finds the marks' labels along a tile's first row or column.
func (m *Marks) along(lines *[4]*line, tile, column int) {
	for n, search := range m.Searches {
		lines[n] = (*line)(m.Rims.labels.From(m.Rims.offset(tile, column, search)))
	}
}
