package atlas

import (
	"context"
)

// Bounds on each stage of building, in turns of its inner loop, which take
// about 1.5 ns. Counting work, not time, makes the index the same everywhere.
const (
	workPerCell = 10_000 // that is open
	minWork     = 5e7
	maxWork     = 1.5e10
)

// A stage is the share of progress that one part of building covers.
type stage struct{ from, to float64 }

var (
	contracting = stage{0, 0.5}
	labeling    = stage{0.5, 0.6}
	blocking    = stage{0.6, 1}
)

type builder struct {
	*Index
	stop      func() bool
	progress  func(done float64)
	reported  float64
	allowance int64 // of work
}

// Build prepares an index of at most 128 bytes a cell, the same on any number
// of cores. It returns nil and no error for a grid that is too large or too
// intricate for that, and the context's error if that ends first.
//
// Progress may be nil. It is called from the caller's goroutine with rising
// values, the last of them 1 unless there is an error.
func Build(ctx context.Context, g Grid, progress func(done float64)) (*Index, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	b := builder{
		stop:      func() bool { return ctx.Err() != nil },
		progress:  progress,
		allowance: min(minWork+workPerCell*int64(g.Open.Len()), maxWork),
	}
	x := b.build(g)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	progress(1)
	return x, nil
}

func (b *builder) build(g Grid) *Index {
	if max(g.W, g.H) > maxSide {
		return nil
	}
	t, corners := survey(g, b.stop)
	b.Index = &Index{terrain: t, labels: []uint32{0}}
	if b.stop() || !b.contract(corners, g.Stairs) {
		return nil
	}
	b.label()
	b.block()
	b.trim()
	return b.Index
}

// exhausted reports whether a stage that has done this much work must end.
func (b *builder) exhausted(work int64) bool { return work > b.allowance || b.stop() }

// report passes progress on, a hundredth or more at a time.
func (b *builder) report(s stage, done, total int) {
	if now := s.from + float64((s.to-s.from)*float64(done))/float64(total); now >= b.reported+0.01 {
		b.reported = now
		b.progress(now)
	}
}
