package costs

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// lanes is how many cells' bytes a word holds.
const lanes = 8

// maskRows is masks for every cell, with entry costs. Between the ends of a row the deltas
// repeat every two cells, so it gathers the closed neighbours of eight at once, a byte each.
func (t *Table) maskRows(cells []Cell) {
	closed := make([]byte, lanes+len(cells)+lanes)
	for i := range cells {
		closed[lanes+i] = byte(uint32(cells[i].Entry) >> 31)
	}
	var around [256]uint8
	for open := range around {
		around[open] = t.AroundCorners(uint8(open))
	}
	w := t.Shape.W
	words := make([]uint64, max(w-2, 0)/lanes)
	for i := 0; i < len(cells); {
		end := i + w
		cells[i].Open = t.masks(i)
		if i++; len(words) > 0 {
			t.openAround(words, closed, i)
		}
		for _, word := range words {
			group := (*[lanes]Cell)(cells[i:])
			for k := range group {
				group[k].Open, word = group[k].entered(around[uint8(word)]), word>>8
			}
			i += lanes
		}
		for ; i < end; i++ {
			cells[i].Open = t.masks(i)
		}
	}
}

// openAround gives each cell from i on a byte of words: the directions in which it has an open neighbour.
func (t *Table) openAround(words []uint64, closed []byte, i int) {
	const evenLanes = 0x00ff00ff00ff00ff
	even, odd := t.Cells.At(i), t.Cells.At(i+1)
	inFrame := (uint64(t.InFrame(even)) | uint64(t.InFrame(odd))<<8) * 0x0001000100010001
	for k := range words {
		words[k] = inFrame
	}
	drop := func(d int, delta int32, some uint64) {
		bytes := closed[lanes+i+int(delta):]
		for k := range words {
			words[k] &^= binary.LittleEndian.Uint64(bytes[k*lanes:k*lanes+lanes]) & some << (d & 7)
		}
	}
	for d, delta := range t.Deltas(even)[:t.Shape.Dirs] {
		if other := t.Deltas(odd)[d]; other == delta {
			drop(d, delta, ^uint64(0))
		} else {
			drop(d, delta, evenLanes)
			drop(d, other, evenLanes<<8)
		}
	}
}

// masks works out which steps of cell i are open.
func (t *Table) masks(i int) [2]uint8 {
	if t.Stepwise {
		return t.stepMasks(i)
	}
	c, closed := t.Cells.At(i), uint8(0)
	for d, delta := range t.Deltas(c) {
		closed |= uint8(uint32(t.Cells.At(i+int(delta)).Entry)>>31) << (d & 7)
	}
	return c.entered(t.AroundCorners(t.InFrame(c) &^ closed))
}

// entered returns the masks of a cell with an entry cost, given its open steps out.
func (c *Cell) entered(open uint8) [2]uint8 { return [2]uint8{open, open &^ uint8(c.Entry>>31)} }

func (t *Table) stepMasks(i int) (open [2]uint8) {
	priced := func(i, d int) bool {
		j := t.Neighbor(i, d)
		return t.Price(j, d) >= 0 && t.Open(j)
	}
	passes := func(i, d int) bool { return priced(i, d) && t.ClearsCorner(i, d, priced) }
	for m := t.InFrame(t.Cells.At(i)); m != 0; m &= m - 1 {
		d := bits.TrailingZeros8(m)
		j := t.Neighbor(i, d)
		open[Forward] |= uint8(topo.Bit(passes(i, d))) << d
		open[Backward] |= uint8(topo.Bit(t.Open(j) && passes(j, t.Shape.Opposite(d)))) << d
	}
	return open
}
