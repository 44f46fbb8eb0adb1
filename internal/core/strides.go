package core

import (
	"image"
	"slices"
	"unsafe"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// Walk returns every cell of a route on a grid or a stack, in buf's memory if that is large enough.
// The route begins at some lattice coordinates of the whole frame.
func (b *Board[C]) Walk(buf []C, start image.Point, strides []topo.Stride) []C {
	total := 1
	for _, s := range strides {
		total += int(s.N)
	}
	buf = slices.Grow(buf[:0], total)[:total]
	// Both hex.Coord and square.Coord are two ints, as a point is.
	if first := unsafe.Pointer(&buf[0]); b.plain {
		walk(unsafe.Slice((*image.Point)(first), total), start, strides)
	} else {
		walkFloors(unsafe.Slice((*Floor[image.Point])(first), total), b.shape, start, strides)
	}
	return buf
}

// walk writes four cells at a time while there is room. What it writes past a stride, the next overwrites.
func walk(cells []image.Point, at image.Point, strides []topo.Stride) {
	k := 0
	for _, s := range strides {
		step, end, p := s.Step(), k+int(s.N), at
		for ; k < end && k+4 <= len(cells); k += 4 {
			four := (*[4]image.Point)(cells[k : k+4])
			four[0], p = p, p.Add(step)
			four[1], p = p, p.Add(step)
			four[2], p = p, p.Add(step)
			four[3], p = p, p.Add(step)
		}
		for ; k < end; k++ {
			cells[k], p = p, p.Add(step)
		}
		k, at = end, s.From(at)
	}
	cells[k] = at
}

func walkFloors(cells []Floor[image.Point], shape *topo.Shape, at image.Point, strides []topo.Stride) {
	name := func(p image.Point) Floor[image.Point] {
		x, y := shape.Point(p.X, p.Y)
		level, row := shape.Level(y)
		return Floor[image.Point]{image.Pt(shape.Lattice(x, row)), level}
	}
	for _, s := range strides {
		c := name(at)
		for k := range cells[:s.N] {
			cells[k], c.Cell = c, c.Cell.Add(s.Step())
		}
		cells, at = cells[s.N:], s.From(at)
	}
	cells[0] = name(at)
}
