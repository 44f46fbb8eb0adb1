package search

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/internal/tiling/tilingtest"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// Package route tests the answers. Here is what its queries cannot reach.

func TestMain(m *testing.M) { tilingtest.Seeded(m) }

func TestLabelsStartAgainBeforeTheyOverflow(t *testing.T) {
	table, err := Compile(Config{
		Shape: topo.NewGrid(topo.Frame{Kind: topo.Four, W: 5, H: 1}, nil), Straight: 1, Diagonal: 1, Unit: 1,
		Enter: func(x, _ int, costs []int32) error {
			copy(costs, []int32{1, 2, 3, 4, 5}[x:])
			return nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	s := Searcher{top: 1<<62 - 30}
	for range 5 {
		s.Use(table)
		if status, cost := s.Path(0, 4); status != Reached || cost != 14 {
			t.Fatalf("from base %d: status %d, cost %d; want 14", s.base, status, cost)
		}
	}
	if s.base > 100 {
		t.Errorf("the base is still %d", s.base)
	}
}

func TestQueueHandsOutRisingKeys(t *testing.T) {
	var q queue
	rapid.Check(t, func(t *rapid.T) {
		q.reset(rapid.SampledFrom([]int{64, 256}).Draw(t, "ring"), 0)
		var waiting []int64
		pop := func() {
			if *q.head() == 0 && !q.advance(Unlimited) {
				t.Fatalf("lost %v", waiting)
			}
			slices.Sort(waiting)
			if got := int64(q.pop().label); got != waiting[0] || got != q.key {
				t.Fatalf("got %d in bucket %d, want the first of %v", got, q.key, waiting)
			}
			waiting = waiting[1:]
		}
		for _, rise := range rapid.SliceOf(rapid.Int64Range(-200, 600)).Draw(t, "rises") {
			if key := q.key + rise; rise >= 0 {
				n, it := q.newItem()
				if it.label, waiting = uint64(key), append(waiting, key); q.near(key) {
					q.link(key, it, n)
				} else {
					q.pushFar(key, n)
				}
			} else if len(waiting) > 0 {
				pop()
			}
		}
		for len(waiting) > 0 {
			pop()
		}
	})
}
