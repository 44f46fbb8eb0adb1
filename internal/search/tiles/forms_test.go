package tiles

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/guide"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/rules"
	"github.com/boardwalk/boardwalk/internal/topo"
)

func TestFormsOnOneTile(t *testing.T) {
	checkForms(t, 10, func(r *rand.Rand) topo.Frame {
		return topo.Frame{W: pick(r, side, side, side, 8+r.IntN(8)), H: pick(r, side, side, side, 8+r.IntN(8))}
	})
}

func TestFormsOnSeveralTiles(t *testing.T) {
	checkForms(t, 2, func(r *rand.Rand) topo.Frame {
		slots := func() int { return pick(r, 8+r.IntN(45), pitch, 2*pitch, 2*pitch+1, 2*pitch+2) }
		return topo.Frame{W: slots(), H: slots(), WrapX: r.IntN(3) == 0, WrapY: r.IntN(3) == 0}
	})
}

// checkForms holds each form to the oracle's labels, and to the plain form's after every
// visit: a guided search stops early, and its route depends on the labels that it leaves.
func checkForms(t *testing.T, trials int, frame func(*rand.Rand) topo.Frame) {
	eachForm(t, func(t *testing.T, plainly func(func())) {
		var s, reference Search // reused, as they are in a pool
		rapid.Check(t, func(t *rapid.T) {
			for range trials {
				c := newTrial(t, frame)
				c.start(&s)
				plainly(func() { c.start(&reference) })
				want := slices.Repeat([]int64{never}, c.mover.Shape.Slots())
				for _, seeds := range c.rounds {
					var plain []visit
					plainly(func() { plain = run(&reference, seeds) })
					got := run(&s, seeds)
					c.settle(want, seeds)
					c.compare(t, &s, want)
					if !slices.Equal(got, plain) {
						t.Fatalf("the visits were\n%v\nand in plain Go\n%v", got, plain)
					}
				}
			}
		})
	})
}

func (c *trial) start(s *Search) {
	q := Query{Table: &c.table, Way: c.way, Labels: s.Labels}
	if q.Labels == nil {
		q.Labels = new(Labels)
	}
	if q.Labels.Reset(&c.table); c.target != costs.None {
		q.Guide = new(guide.Guide)
		q.Guide.Aim(c.mover.Prices, c.way, c.target, 0)
	}
	s.Start(&c.mover, q)
}

// A visit is what a caller can see after Next.
type visit struct {
	least    int64
	labels   uint32 // a hash
	overflow bool
}

func run(s *Search, seeds []seed) (visits []visit) {
	for _, at := range seeds {
		s.Offer(at.cell, at.cost)
	}
	for s.Least() != queue.Never {
		s.Next()
		v := visit{least: s.Least(), overflow: s.Overflow}
		s.Labels.Rows(func(_, _ int, labels []uint32) {
			for _, label := range labels {
				v.labels = v.labels*31 + label
			}
		})
		visits = append(visits, v)
	}
	return visits
}

const never = math.MaxInt64

// settle is the oracle. It lowers labels one step at a time, as the judge prices them, in 64 bits.
func (c *trial) settle(labels []int64, todo []seed) {
	m := &c.mover
	var (
		open  queue.Heap[int]
		steps []costs.Step
	)
	offer := func(i int, cost int64) {
		if cost < labels[i] {
			labels[i] = cost
			open.Push(cost, i)
		}
	}
	for _, at := range todo {
		offer(at.cell, at.cost)
	}
	for open.Len() > 0 {
		cost, i := open.Pop()
		if cost > labels[i] || m.Halts(m.Shape.XY(i)) {
			continue
		}
		steps = m.Steps(steps[:0], i, c.way, costs.AllDirs)
		for _, step := range steps {
			if ticks, verdict := m.Judge(step); verdict != rules.Refused {
				offer(step.Other(i), cost+ticks)
			}
		}
	}
}

// compare wants each label that fits a lane, and word of any that does not.
func (c *trial) compare(t *rapid.T, s *Search, labels []int64) {
	for i, want := range labels {
		x, y := c.mover.Shape.XY(i)
		switch got, reached := s.Labels.Cost(x, y); {
		case reached != (want < Unreached) || reached && got != want:
			t.Fatalf("(%d, %d) has the label %d (reached: %v), want %d", x, y, got, reached, want)
		case !reached && want != never && !s.Overflow:
			t.Fatalf("(%d, %d) should cost %d, and no overflow was reported", x, y, want)
		}
	}
}

func TestFormsOfTheGauge(t *testing.T) {
	eachForm(t, func(t *testing.T, _ func(func())) {
		rapid.Check(t, func(t *rapid.T) {
			r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			upTo := func(most uint32) uint32 { return pick(r, most, r.Uint32N(most), r.Uint32N(most)>>r.IntN(24)) }
			lineOf := func(most uint32) *line {
				var l line
				for k := range l {
					l[k] = upTo(most)
				}
				return &l
			}
			g := gauge{offsets: &[2]line{*lineOf(32), *lineOf(32)}, reach: upTo(1 << 15), rest: int32(upTo(farthest)), ceiling: int32(upTo(Unreached))}
			for k := range g.first {
				g.first[k], g.laps[k], g.weights[k] = int32(upTo(1<<16))*pick[int32](r, 1, -1), upTo(Unreached), [2]uint32{upTo(1 << 15), upTo(1 << 15)}
			}
			for n := range g.marks {
				g.marks[n], g.atTarget[n] = lineOf(Unreached), int32(upTo(Unreached)>>r.IntN(31))
			}
			labels, slots := lineOf(Unreached), uint16(1+r.IntN(1<<side-1))
			if got, want := keyOf(measure(labels, slots, &g)), keyOf(measurePlain(labels, slots, &g)); got != want {
				t.Fatalf("the key is %#x, and in plain Go %#x", got, want)
			}
		})
	})
}
