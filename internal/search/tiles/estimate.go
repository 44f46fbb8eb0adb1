package tiles

import (
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// A key holds the cost plus the estimate above the estimate, so that ties go to the tile nearer the target.
const estimateBits = 31

func keyOf(total, ahead uint32) int64 { return int64(total)<<estimateBits | int64(ahead) }

// A gauge is the guide's estimate along one border by way of one beacon, in a form that fits the lanes:
//
//	max(min(norm(first + offsets) + rest, ceiling), 0, atTarget − mark for each of the marks)
//
// It is an alias so that the compiler holds it to the layout that the generator was given.
type gauge = struct {
	offsets       *[2]line // from the first slot to each, in x and y
	marks         [4]*line
	atTarget      [4]int32
	first         [2]int32
	laps          [2]uint32
	weights       [2][2]uint32
	reach         uint32 // the norm takes no coordinate to be more, so that its sums fit
	rest, ceiling int32
}

// An estimator has what the gauges of one search are made from.
type estimator struct {
	gauge
	shape   *topo.Shape
	layouts [2][4][2]line // offsets: for rows and columns, by the parity of the first slot
}

var noMark = (*line)(blank[:])

// aimGauge sets what is the same along every border.
func (s *Search) aimGauge() {
	e, shape := &s.estimator, s.mover.Shape
	if e.gauge = (gauge{marks: [4]*line{noMark, noMark, noMark, noMark}}); s.Marks != nil {
		e.atTarget = s.Marks.AtTarget
	}
	weights, laps := s.Guide.Norm().Terms()
	heaviest := int64(1)
	for k, w := range weights {
		e.weights[k], e.laps[k] = [2]uint32{uint32(w[0]), uint32(w[1])}, uint32(min(laps[k], Unreached))
		heaviest = max(heaviest, w[0]+w[1])
	}
	if e.reach = uint32((1<<32 - 1) / heaviest); e.shape != shape {
		e.layOut(shape)
	}
}

func (e *estimator) layOut(s *topo.Shape) {
	e.shape = s
	for down := range e.layouts {
		for parity := range e.layouts[down] {
			x0, y0 := s.Doubled(parity&1, parity>>1)
			for k := range side {
				x, y := s.Doubled(parity&1+k*(1-down), parity>>1+k*down)
				e.layouts[down][parity][0][k], e.layouts[down][parity][1][k] = uint32(x-x0), uint32(y-y0)
			}
		}
	}
}

// keyAlong returns the key of some slots of a tile's first row or column, given their labels.
func (s *Search) keyAlong(labels *line, slots uint16, tx, ty int, column bool) int64 {
	e := &s.estimator
	if s.Marks != nil {
		s.Marks.along(&e.marks, ty*s.Table.cols.tiles+tx, topo.Bit(column))
	}
	var ceiling int64
	s.bearings, ceiling = s.Guide.Along(s.bearings[:0], tx*pitch, ty*pitch, column)
	e.offsets, e.ceiling = &e.layouts[topo.Bit(column)][topo.Parity(tx*pitch, ty*pitch)&3], int32(min(ceiling, Unreached))
	key, guided := int64(queue.Never), uint16(0)
	for _, b := range s.bearings {
		if b.Slots&slots != 0 {
			e.first, e.rest = [2]int32{int32(b.X), int32(b.Y)}, int32(min(b.Rest, farthest))
			key, guided = min(key, keyOf(measure(labels, b.Slots&slots, &e.gauge))), guided|b.Slots
		}
	}
	if slots&^guided != 0 {
		e.rest, e.ceiling = farthest, min(e.ceiling, farthest)
		key = min(key, keyOf(measure(labels, slots&^guided, &e.gauge)))
	}
	return key
}

// farthest is the most that a gauge's rest may be. Its norm is no more.
const farthest = 1<<30 - 1

// measurePlain returns the least label plus estimate, and the least estimate, among some slots of a border.
func measurePlain(labels *line, slots uint16, g *gauge) (total, ahead uint32) {
	along := func(axis, k int) uint32 {
		d := g.first[axis] + int32(g.offsets[axis][k])
		away := uint32(max(d, -d))
		return min(away, g.laps[axis]-away, g.reach)
	}
	for total, ahead = 1<<32-1, 1<<32-1; slots != 0; slots &= slots - 1 {
		k := bits.TrailingZeros16(slots) % side
		x, y := along(0, k), along(1, k)
		h := max(min(int32(max(g.weights[0][0]*x+g.weights[0][1]*y, g.weights[1][0]*x+g.weights[1][1]*y)>>2)+g.rest, g.ceiling), 0)
		for n, mark := range &g.marks {
			h = max(h, g.atTarget[n]-int32(mark[k]))
		}
		total, ahead = min(total, labels[k]+uint32(h)), min(ahead, uint32(h))
	}
	return total, ahead
}
