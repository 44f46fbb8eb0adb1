package atlas

// A heap yields corners by least key, then least number.
type heap []uint64

func (h *heap) push(key, corner uint32) {
	item := uint64(key)<<32 | uint64(corner)
	*h = append(*h, item)
	items, i := *h, len(*h)-1
	for ; i > 0 && items[(i-1)/2] > item; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i] = item
}

func (h *heap) pop() (key, corner uint32) {
	items, n := *h, len(*h)-1
	top, last, i := items[0], items[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if items[child+1] < items[child] {
			child++
		}
		if items[child] >= last {
			break
		}
		items[i], i = items[child], child
	}
	items[i], *h = last, items[:n]
	return uint32(top >> 32), uint32(top)
}

// least returns the key that pop would return.
func (h heap) least() uint32 { return uint32(h[0] >> 32) }
