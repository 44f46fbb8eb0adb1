package search

import (
	"bytes"
	"context"
	"errors"

	"github.com/boardwalk/boardwalk/internal/search/alt"
	"github.com/boardwalk/boardwalk/internal/search/hubs"
)

// Prepared reports whether queries have an index to use.
func (e *Engine) Prepared() bool { return e.hubs.Built() || len(e.landmarks.Cells()) > 0 }

// Landmarks returns that kind of index, for tests.
func (e *Engine) Landmarks() *alt.Index { return &e.landmarks }

// Prepare builds an index. On an error the engine keeps the one it had.
func (e *Engine) Prepare(ctx context.Context, progress func(done float64)) (err error) {
	var atlas hubs.Index
	var landmarks alt.Index
	if p := &e.Costs.Prices; hubs.Suits(p) {
		atlas, err = hubs.Prepare(ctx, p, progress)
	} else {
		landmarks, err = alt.Prepare(ctx, p, &e.tiles, e.Regions.Largest(), progress)
	}
	if err == nil {
		e.hubs, e.landmarks = atlas, landmarks
	}
	return err
}

// The kinds of stored index.
const (
	storedNothing byte = iota
	storedAtlas
	storedPotentials // read, and never written
	storedLandmarks
)

// CheckIndex reports whether there is an index of the present costs.
func (e *Engine) CheckIndex() error {
	switch {
	case !e.hubs.Prepared() && !e.landmarks.Prepared():
		return errors.New("the movement is not prepared")
	case e.hubs.Prepared() && (!e.hubs.Current() || len(e.Costs.Portals()) > 0):
		return errors.New("costs have changed since the movement was prepared")
	}
	return nil
}

// AppendIndex appends the stored form of an index that passed CheckIndex.
func (e *Engine) AppendIndex(data []byte) []byte {
	data = append(data, e.Costs.Digest()...)
	switch {
	case e.hubs.Built():
		return e.hubs.Append(append(data, storedAtlas))
	case e.landmarks.Prepared():
		return e.landmarks.Append(append(data, storedLandmarks))
	}
	return append(data, storedNothing)
}

// ReadIndex is the inverse of AppendIndex. On an error the engine keeps the index it had.
func (e *Engine) ReadIndex(data []byte) (err error) {
	p := &e.Costs.Prices
	data, ok := bytes.CutPrefix(data, p.Digest())
	if !ok || len(data) == 0 {
		return errors.New("it was prepared for different costs or options")
	}
	var atlas hubs.Index
	var cells []int32
	switch kind, body := data[0], data[1:]; {
	case kind == storedAtlas && hubs.Suits(p):
		atlas, err = hubs.Read(p, body)
	case kind == storedPotentials:
		cells, err = alt.ReadPotentials(body, p.Shape.Slots())
	case kind == storedLandmarks:
		cells, err = alt.ReadCells(body, p.Shape.Slots())
	case kind == storedNothing && len(body) == 0:
		atlas = hubs.Declined(p)
	default:
		err = errors.New("its kind does not suit the movement")
	}
	if err != nil {
		return err
	}
	if e.hubs, e.landmarks = atlas, (alt.Index{}); !atlas.Prepared() {
		e.landmarks = alt.Of(p, &e.tiles, cells)
	}
	return nil
}
