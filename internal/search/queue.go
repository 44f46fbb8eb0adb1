package search

import (
	"math"
	"math/bits"
	"slices"
)

// An item is a cell waiting to be expanded.
type item struct {
	label      uint64 // the cell's label when it was queued: if that has changed, the item is stale
	slot, cell int32
	x, y       int32 // where the cell is, if the search keeps track
	next       int32 // in its bucket, or among the free items; 0 ends the list
	onward     uint8 // the directions worth trying from it
}

// A queue hands out items by rising key. Keys less than a ring's length ahead
// each have a bucket, last in first out; the rest wait in a heap until they are.
type queue struct {
	key    int64   // of the current bucket
	heads  []int32 // the ring; its length is a power of two
	filled []uint64
	items  []item // items[0] is unused
	free   int32
	far    []farItem
}

type farItem struct {
	key  int64
	item int32
}

// reset empties the queue and sets its ring's length and first key.
func (q *queue) reset(ring int, key int64) {
	for w, word := range q.filled {
		for ; word != 0; word &= word - 1 {
			q.heads[w<<6+bits.TrailingZeros64(word)] = 0
		}
		q.filled[w] = 0
	}
	if len(q.heads) != ring {
		q.heads = slices.Grow(q.heads[:0], ring)[:ring]
		q.filled = slices.Grow(q.filled[:0], ring/64)[:ring/64]
	}
	q.key, q.items, q.free, q.far = key, append(q.items[:0], item{}), 0, q.far[:0]
}

// A push is newItem, then link if the key is near and pushFar if not. The searches
// spell that out, since it is too much for the compiler to inline as one.

func (q *queue) newItem() (int32, *item) {
	n := q.free
	if n == 0 {
		n, q.items = int32(len(q.items)), append(q.items, item{})
	}
	it := &q.items[n]
	q.free = it.next
	return n, it
}

func (q *queue) near(key int64) bool { return uint64(key-q.key) < uint64(len(q.heads)) }

func (q *queue) link(key int64, it *item, n int32) {
	b := int(key) & (len(q.heads) - 1)
	it.next, q.heads[b] = q.heads[b], n
	q.filled[b>>6] |= 1 << (b & 63)
}

func (q *queue) head() *int32 { return &q.heads[int(q.key)&(len(q.heads)-1)] }

// pop takes an item from the current bucket. It is good until the next push.
func (q *queue) pop() *item {
	head := q.head()
	n := *head
	if n == 0 {
		return nil
	}
	it := &q.items[n]
	*head, it.next, q.free = it.next, q.free, n
	return it
}

// waiting reports whether any item is left, stale or not.
func (q *queue) waiting() bool {
	return len(q.far) > 0 || slices.ContainsFunc(q.heads, func(n int32) bool { return n != 0 })
}

// advance moves on from an empty bucket to the next key, unless that is past last.
func (q *queue) advance(last int64) bool {
	b := int(q.key) & (len(q.heads) - 1)
	q.filled[b>>6] &^= 1 << (b & 63)
	key := int64(math.MaxInt64)
	if len(q.far) > 0 {
		key = q.far[0].key
	}
	word, ahead := q.filled[b>>6]>>(b&63), 0
	for w := 1; word == 0 && w <= len(q.filled); w++ {
		word, ahead = q.filled[(b>>6+w)&(len(q.filled)-1)], w<<6-b&63
	}
	if word != 0 {
		key = q.key + int64(ahead+bits.TrailingZeros64(word))
	}
	if key > last {
		return false
	}
	q.key = key
	for len(q.far) > 0 && q.far[0].key-key < int64(len(q.heads)) {
		f := q.popFar()
		q.link(f.key, &q.items[f.item], f.item)
	}
	return true
}

// The heap is written out because container/heap allocates for each push.

func (q *queue) pushFar(key int64, n int32) {
	if key < q.key { // only a game's own distance can be so inconsistent
		q.link(q.key, &q.items[n], n)
		return
	}
	f := farItem{key, n}
	q.far = append(q.far, f)
	i := len(q.far) - 1
	for ; i > 0 && f.key < q.far[(i-1)/2].key; i = (i - 1) / 2 {
		q.far[i] = q.far[(i-1)/2]
	}
	q.far[i] = f
}

func (q *queue) popFar() farItem {
	heap, n := q.far, len(q.far)-1
	top, i := heap[0], 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		child += int(uint64(heap[child+1].key-heap[child].key) >> 63)
		if heap[n].key <= heap[child].key {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], q.far = heap[n], heap[:n]
	return top
}
