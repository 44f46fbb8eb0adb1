package search

import (
	"image"

	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/field"
	"github.com/boardwalk/boardwalk/internal/search/queue"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
)

// backward searches from the goals toward the start, and follows the labels from there.
func (s *Searcher) backward(from int, goals []int32, limit int64) (cost int64, ok bool) {
	q := s.queryFrom(&s.main, costs.Backward, goals, limit)
	s.guide.Aim(s.Prices, costs.Backward, from, 0)
	marked := s.landmarks.Choose(&s.engine.landmarks, from, int(goals[0]))
	s.paths.start = image.Pt(s.Shape.XY(from))
	if q.Guide, q.Target, q.Optimistic = &s.guide, &s.paths.start, !s.Straightest; marked {
		s.guide.Landmarks, q.Marks = &s.landmarks, s.landmarks.Marks()
	}
	for d := &s.main.distances; ; q.Tiles = nil { // the second time, the totals or costs were too large for a lane
		// On free ground the general search counts steps as it goes. After tiles, a search of the cheapest routes does.
		q.LabelsOnly = s.Least == 0 && q.SuitsTiles()
		if cost, ok = s.solve(&q, from, goals); ok && q.LabelsOnly {
			ok = s.searchTight(tight{distances: d, from: from})
		} else if ok {
			s.Route.clear()
			s.Route.Trail, ok = s.main.Trail(s.Route.Trail, field.Place{Cell: from, Cost: cost})
		}
		if d.Kernel != field.Tiles || !s.main.Overflow(cost) && (ok || cost > limit) {
			s.Kernel = kernelOf(d, marked)
			return cost, ok
		}
	}
}

func kernelOf(d *field.Distances, marked bool) Kernel {
	switch {
	case d.Kernel == field.Tiles && marked:
		return TilesWithLandmarks
	case d.Kernel == field.Tiles:
		return Tiles
	case marked:
		return GeneralWithLandmarks
	}
	return General
}

// queryFrom returns a query for the distances from some cells.
func (s *Searcher) queryFrom(into *solving, way costs.Way, cells []int32, limit int64) field.Query {
	into.goals.Reset(image.Rectangle{})
	for _, i := range cells {
		x, y := s.Shape.XY(int(i))
		into.goals.Insert(x, y, s.Shape.Window())
	}
	return field.Query{Mover: &s.Mover, Goals: field.Goals{Way: way, Cells: &into.goals}, Limit: limit, Tiles: &s.engine.tiles}
}

// A search under rules spends one part in this many on looking for a way out from its other end.
const probeEvery = 12

// solve runs a backward query until it knows the cost from a cell. Failing that, it returns more than the limit.
func (s *Searcher) solve(q *field.Query, from int, goals []int32) (best int64, ok bool) {
	main, seeds := &s.main, &s.paths.seeds
	main.Start(&main.distances, q)
	// A goal waits until the search has come as far as it is, so those far away cost little.
	seeds.Reset()
	for _, i := range goals {
		seeds.Push(s.guide.Estimate(int(i)), i)
	}
	// To choose among equal routes, all of them must have labels.
	ties := int64(0)
	if s.Straightest || s.Least == 0 {
		ties = 1
	}
	probing := s.needs.BindSteps()
	for work := 1; ; work++ {
		if best, ok = main.distances.Cost(from); !ok {
			best = q.Limit + 1
		}
		switch key := main.Least(); {
		case min(key, seeds.Least()) > min(best-1+ties, q.Limit):
			return best, ok
		case seeds.Least() <= key:
			_, i := seeds.Pop()
			main.Seed(int(i))
			work--
			continue
		}
		if main.Next(); probing && !ok && work%probeEvery == 0 && work > probeEvery {
			var sealed bool
			if sealed, probing = s.probeFrom(from, costs.Forward, goals, work == 2*probeEvery); sealed {
				return q.Limit + 1, false
			}
		}
	}
}

// probeFrom does a piece of a search from one end of a route, which stops soon if the rules have sealed that off from the others.
func (s *Searcher) probeFrom(end int, way costs.Way, others []int32, first bool) (sealed, more bool) {
	p := &s.probe
	if first {
		q := s.queryFrom(p, way, []int32{int32(end)}, costs.Unlimited)
		q.Optimistic, q.LabelsOnly = true, true
		p.Start(&p.distances, &q)
		p.Seed(end)
	}
	if p.Least() != queue.Never {
		p.Next()
		return false, true
	}
	for _, i := range others {
		if _, ok := p.distances.Cost(int(i)); ok {
			return false, false
		}
	}
	return !p.Overflow(tiles.Unreached), false
}
