package search

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"image"
	"maps"

	"github.com/boardwalk/boardwalk/internal/atlas"
	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/topo"
)

// prepared is an index of the costs as they once were: an atlas or landmarks. While
// nothing is cheaper than it was then, its distances are still lower bounds.
type prepared struct {
	atlas *atlas.Index
	marks []potentials

	was     map[place]int32 // the costs that have changed since
	cheaper int             // how many of those have fallen
}

func (p *prepared) hasAtlas() bool { return p != nil && p.cheaper == 0 && p.atlas != nil }
func (p *prepared) hasMarks() bool { return p != nil && p.cheaper == 0 && p.marks != nil }
func (p *prepared) stale() bool    { return len(p.was) > 0 }

// note follows a change from the cost before.
func (p *prepared) note(c change, before int32) {
	if p == nil {
		return
	}
	was, changed := p.was[c.place]
	if !changed {
		was = before
	}
	fell := func(cost int32) int { return topo.Bit(uint32(cost) < uint32(was)) } // Closed is the dearest
	p.cheaper += fell(c.cost) - fell(before)
	if p.was[c.place] = was; c.cost == was {
		delete(p.was, c.place)
	}
}

func (p *prepared) clone() *prepared {
	if p == nil {
		return nil
	}
	return &prepared{p.atlas, p.marks, maps.Clone(p.was), p.cheaper}
}

// Prepared reports whether queries have an index to use.
func (t *Table) Prepared() bool { return t.index.hasAtlas() && t.uniform() || t.index.hasMarks() }

// suitsAtlas reports whether the atlas is the kind of index for t.
func (t *Table) suitsAtlas() bool {
	return t.uniform() && t.jumpable() && !t.Shape.Wraps() && !t.Shape.IsHex()
}

func (t *Table) atlasGrid() atlas.Grid {
	s := t.Shape
	g := atlas.Grid{W: s.W, H: s.H, Open: new(plane.Plane), Straight: t.Straight}
	if s.Kind == topo.Eight {
		g.Diagonal = t.Diagonal
	}
	g.Open.Reset(s.Window())
	for i := range t.entry {
		if t.Open(i) {
			g.Open.Add(s.XY(i))
		}
	}
	return g
}

// Prepare builds an index. On an error the table keeps the one it had.
func (t *Table) Prepare(ctx context.Context, progress func(done float64)) (err error) {
	p := &prepared{was: map[place]int32{}}
	if t.suitsAtlas() {
		p.atlas, err = atlas.Build(ctx, t.atlasGrid(), progress)
	} else {
		p.marks, err = t.survey(ctx, progress)
	}
	if err == nil {
		t.index = p
	}
	return err
}

func (s *Searcher) searchAtlas(from, to int) (cost int64, found bool) {
	x, a, b := s.table.index.atlas, image.Pt(s.Shape.XY(from)), image.Pt(s.Shape.XY(to))
	s.path.Corners, cost, found = x.Route(&s.atlas, s.path.Corners[:0], a, b)
	if origin := s.Shape.Origin; origin != (image.Point{}) {
		for k, p := range s.path.Corners {
			s.path.Corners[k] = p.Add(origin)
		}
	}
	return cost * s.table.least, found
}

// Cost returns what Path would cost, if it would reach the goal.
func (s *Searcher) Cost(from, to int) (int64, bool) {
	t := s.table
	if t.index.hasAtlas() && !t.index.stale() && from != to && t.Open(from) && s.mayEnd(to) && !s.bindSteps() && !s.limited() {
		cost, found := t.index.atlas.Cost(&s.atlas, image.Pt(s.Shape.XY(from)), image.Pt(s.Shape.XY(to)))
		return cost * t.least, found
	}
	s.Straightest = false
	status, cost := s.exact(from, to)
	return cost, status == Reached
}

// The kinds of stored index.
const (
	storedNothing byte = iota
	storedAtlas
	storedMarks
)

// digest identifies all that an index depends on, besides the board.
func (t *Table) digest() []byte {
	h := sha256.New()
	var data []byte
	for _, list := range [][]int32{
		{int32(t.Straight), int32(t.Diagonal), int32(t.Unit), int32(t.Flanks)},
		t.entry, t.step, t.link, t.links[forward].Start, t.links[forward].To,
	} {
		data = binary.LittleEndian.AppendUint32(data[:0], uint32(len(list)))
		for _, n := range list {
			data = binary.LittleEndian.AppendUint32(data, uint32(n))
		}
		h.Write(data)
	}
	return h.Sum(nil)
}

// CheckIndex reports whether there is an index of the present costs.
func (t *Table) CheckIndex() error {
	switch {
	case t.index == nil:
		return errors.New("the movement is not prepared")
	case t.index.stale():
		return errors.New("costs have changed since the movement was prepared")
	}
	return nil
}

// AppendIndex appends the stored form of an index that passed CheckIndex.
func (t *Table) AppendIndex(data []byte) []byte {
	data = append(data, t.digest()...)
	switch p := t.index; {
	case p.atlas != nil:
		return p.atlas.Append(append(data, storedAtlas))
	case p.marks != nil:
		return appendMarks(append(data, storedMarks), p.marks)
	}
	return append(data, storedNothing)
}

// ReadIndex is the inverse of AppendIndex. On an error the table keeps the index it had.
func (t *Table) ReadIndex(data []byte) (err error) {
	data, ok := bytes.CutPrefix(data, t.digest())
	if !ok || len(data) == 0 {
		return errors.New("it was prepared for different costs or options")
	}
	p := &prepared{was: map[place]int32{}}
	switch kind, body := data[0], data[1:]; {
	case kind == storedAtlas && t.suitsAtlas():
		p.atlas, err = atlas.Read(t.atlasGrid(), body)
	case kind == storedMarks:
		p.marks, err = readMarks(body, len(t.cells))
	case kind != storedNothing || len(body) > 0:
		err = errors.New("its kind does not suit the movement")
	}
	if err == nil {
		t.index = p
	}
	return err
}
