package search

import (
	"github.com/boardwalk/boardwalk/internal/search/alt"
	"github.com/boardwalk/boardwalk/internal/search/bitbfs"
	"github.com/boardwalk/boardwalk/internal/search/costs"
	"github.com/boardwalk/boardwalk/internal/search/hubs"
	"github.com/boardwalk/boardwalk/internal/search/jps"
	"github.com/boardwalk/boardwalk/internal/search/regions"
	"github.com/boardwalk/boardwalk/internal/search/smooth"
	"github.com/boardwalk/boardwalk/internal/search/tiles"
)

// An Engine is a compiled movement. Any number of searchers may read it between updates.
type Engine struct {
	Costs   costs.Table
	Regions regions.Table
	Lines   smooth.Table

	jumps     jps.Table
	bits      bitbfs.Table
	tiles     tiles.Table
	hubs      hubs.Index
	landmarks alt.Index

	work []int // what each has done in this update
}

// A follower is a kernel's own table.
type follower interface {
	// Build makes it afresh.
	Build(*costs.Prices)
	// Follow brings it up to date after a change round one cell. It returns its work, where building a cell is 1.
	Follow(*costs.Prices, []costs.Change) (work int)
}

// followers lists them all. Compiling, updating and forking know of no others.
var followers = [...]wiring{
	wire(func(e *Engine) *regions.Table { return &e.Regions }),
	wire(func(e *Engine) *smooth.Table { return &e.Lines }),
	wire(func(e *Engine) *jps.Table { return &e.jumps }),
	wire(func(e *Engine) *bitbfs.Table { return &e.bits }),
	wire(func(e *Engine) *tiles.Table { return &e.tiles }),
	wire(func(e *Engine) *hubs.Index { return &e.hubs }),
	wire(func(e *Engine) *alt.Index { return &e.landmarks }),
}

type wiring struct {
	of    func(*Engine) follower
	share func(dst, src *Engine)
}

func wire[F interface {
	follower
	Share(src F)
}](of func(*Engine) F) wiring {
	return wiring{func(e *Engine) follower { return of(e) }, func(dst, src *Engine) { of(dst).Share(of(src)) }}
}

// Compile reads every cost.
func Compile(c costs.Config, source costs.Source, portals []costs.Portal) (*Engine, error) {
	e := &Engine{work: make([]int, len(followers))}
	if err := e.Costs.Compile(c, source, portals); err != nil {
		return nil, err
	}
	for _, f := range followers {
		f.of(e).Build(&e.Costs.Prices)
	}
	return e, nil
}

// Fork returns an engine that shares e's memory. Updates to either leave the other alone.
func (e *Engine) Fork() *Engine {
	fork := &Engine{work: make([]int, len(followers))}
	fork.Costs.Share(&e.Costs)
	for _, f := range followers {
		f.share(fork, e)
	}
	fork.landmarks.Rebind(&fork.Costs.Prices)
	return fork
}

// Commit makes the edits that wait in the costs.
func (e *Engine) Commit() {
	e.Costs.Commit(e.follow)
	e.settle()
}

// SetPortals is that of the costs.
func (e *Engine) SetPortals(portals []costs.Portal) {
	e.Costs.SetPortals(portals, e.follow)
	e.settle()
}

// follow passes changes on to each follower, until that has cost it as much as building would, or the rest look set to.
func (e *Engine) follow(changes []costs.Change) {
	p := &e.Costs.Prices
	budget := p.Budget()
	done, left := e.Costs.Progress()
	for k, f := range followers {
		switch work := int64(e.work[k]); {
		case changes == nil || work > int64(budget/16) && work*int64(left) > int64(budget)*int64(done):
			e.work[k] = budget + 1
		case work <= int64(budget):
			e.work[k] += f.of(e).Follow(p, changes)
		}
	}
}

// settle builds the followers that gave up.
func (e *Engine) settle() {
	p := &e.Costs.Prices
	for k, f := range followers {
		if e.work[k] > p.Budget() {
			f.of(e).Build(p)
		}
		e.work[k] = 0
	}
	e.landmarks.Settle(&e.tiles)
}
