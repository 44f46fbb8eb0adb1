package regions

import "github.com/boardwalk/boardwalk/internal/cow"

// A partition divides a graph's nodes into numbered parts, each of them connected.
// The numbers depend on the order of edits, so they stay inside the package.
type partition struct {
	low, high cow.Array[uint16] // by node: the halves of its part's number, or 0 if it has none; high is empty until it is needed
	parts     cow.Array[part]
	count     int32 // of the numbers used so far, with 0
	unused    int32 // the first number of a list through part.first, or 0
}

// A part has some number of nodes, and no cell of theirs comes before first.
type part struct{ first, size int32 }

// reset empties the partition, and returns the low halves to write.
func (t *partition) reset(nodes int) []uint16 {
	t.high, t.count, t.unused = cow.Array[uint16]{}, 1, 0
	t.parts.Reset(1)
	return t.low.Reset(nodes)
}

func (t *partition) number(node int32) int32 {
	if t.high.Cap() > 0 {
		return int32(*t.low.At(int(node))) | int32(*t.high.At(int(node)))<<16
	}
	return int32(*t.low.At(int(node)))
}

// run returns how many nodes from one on, up to some limit, are seen at a glance to be in its part.
func (t *partition) run(node int32, most int) (n int) {
	low := t.low.From(int(node))
	if t.high.Cap() > 0 {
		return 1
	}
	for low = low[:min(len(low), most)]; n < len(low) && low[n] == low[0]; {
		n++
	}
	return n
}

func (t *partition) setNumber(node, n int32) {
	if *t.low.Edit(int(node)) = uint16(n); t.high.Cap() > 0 {
		*t.high.Edit(int(node)) = uint16(n >> 16)
	}
}

func (t *partition) part(n int32) part { return *t.parts.At(int(n)) }

// newPart returns the number of an empty part.
func (t *partition) newPart() (n int32) {
	if n = t.unused; n != 0 {
		t.unused = t.part(n).first
	} else if n, t.count = t.count, t.count+1; int(n) >= t.parts.Cap() {
		t.parts.Grow()
	}
	if n == 1<<16 && t.high.Cap() == 0 {
		t.high.Reset(t.low.Cap())
	}
	*t.parts.Edit(int(n)) = part{first: 1<<31 - 1}
	return n
}

// add puts a node, whose first cell is given, in part n.
func (t *partition) add(node, first, n int32) {
	if int(node) >= t.low.Cap() {
		if t.low.Grow(); t.high.Cap() > 0 {
			t.high.Grow()
		}
	}
	t.setNumber(node, n)
	t.grow(n, part{first, 1})
}

func (t *partition) grow(n int32, by part) {
	p := t.parts.Edit(int(n))
	p.first, p.size = min(p.first, by.first), p.size+by.size
}

// remove takes a node out of its part, and reports whether that is the end of the part.
func (t *partition) remove(node int32) (emptied bool) {
	n := t.number(node)
	t.setNumber(node, 0)
	return t.shrink(n, 1)
}

func (t *partition) shrink(n, lost int32) (emptied bool) {
	p := t.parts.Edit(int(n))
	if p.size -= lost; p.size == 0 {
		p.first, t.unused = t.unused, n
	}
	return p.size == 0
}

func (t *partition) share(src *partition) {
	t.count, t.unused = src.count, src.unused
	t.low.Share(&src.low)
	t.high.Share(&src.high)
	t.parts.Share(&src.parts)
}
