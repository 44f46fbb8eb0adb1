package wall

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/stored"
	"github.com/boardwalk/boardwalk/internal/topo"
)

var (
	format     = stored.Format{Kind: "walls", Version: 1}
	errNoBoard = errors.New("wall: the walls have no board: make them with New first")
)

// A document is the body of both saved forms. Its tables leave out entry 0.
type document struct {
	Layout    [3]geom.Point `json:"layout"` // the first centre, and the two axes
	Materials []Material    `json:"materials"`
	Surfaces  []savedRun    `json:"surfaces"`
	Openings  []Opening     `json:"openings"`
	Edges     [][]int       `json:"edges"` // x, y, side, surface, material, opening
}

type savedRun struct {
	Surface Surface    `json:"surface"`
	Band    [2]float64 `json:"band"`
}

// MarshalJSON saves the walls, materials and openings with their ids and state,
// and the identity of the board and layout. Its receiver is a value, or
// encoding/json would write {} for Walls held in a struct.
func (w Walls[C]) MarshalJSON() ([]byte, error) {
	if w.grid == nil {
		return nil, errNoBoard
	}
	return stored.SealJSON(format, w.shape, w.document())
}

// MarshalBinary is MarshalJSON with a checksum.
func (w *Walls[C]) MarshalBinary() ([]byte, error) {
	if w.grid == nil {
		return nil, errNoBoard
	}
	body, err := json.Marshal(w.document())
	if err != nil {
		return nil, failed(err)
	}
	return format.Seal(w.shape, func(data []byte) []byte { return append(data, body...) }), nil
}

// UnmarshalJSON replaces w, which comes from New, with walls saved on an equal
// board and layout. The sets from Solid and Opaque stay live.
func (w *Walls[C]) UnmarshalJSON(data []byte) error {
	return w.load(func() (document, error) { return stored.OpenJSON[document](format, w.shape, data) })
}

// UnmarshalBinary is UnmarshalJSON for the form that MarshalBinary returns.
func (w *Walls[C]) UnmarshalBinary(data []byte) error {
	return w.load(func() (doc document, err error) {
		body, err := format.Open(w.shape, data)
		if err == nil {
			err = json.Unmarshal(body, &doc)
		}
		return doc, err
	})
}

func (w *Walls[C]) load(open func() (document, error)) error {
	if w.grid == nil {
		return errNoBoard
	}
	loaded := newWorld(w.grid)
	doc, err := open()
	if err == nil {
		err = loaded.read(&doc)
	}
	if err != nil {
		return fmt.Errorf("wall: loading: %w", err)
	}
	w.world = loaded
	w.publish(w.solidEdges, w.opaqueEdges)
	return nil
}

func (g *grid) identity() [3]geom.Point { return [3]geom.Point{g.origin, g.axes[0], g.axes[1]} }

func (w *world) document() document {
	doc := document{Layout: w.identity(), Materials: w.materials[1:], Openings: w.openings[1:], Edges: [][]int{}}
	for _, r := range w.runs[1:] {
		doc.Surfaces = append(doc.Surfaces, savedRun{r.Surface, [2]float64{r.band.lo, r.band.hi}})
	}
	for e, r := range w.records {
		doc.Edges = append(doc.Edges, []int{e.X, e.Y, e.Side, r.run, int(r.material), int(r.opening)})
	}
	slices.SortFunc(doc.Edges, slices.Compare)
	return doc
}

// read fills an empty world.
func (w *world) read(doc *document) error {
	if doc.Layout != w.identity() {
		return fmt.Errorf("the data was saved for a different layout: its first centre and axes are %v, not %v", doc.Layout, w.identity())
	}
	if doc.Edges == nil {
		return errors.New("the data has no list of edges")
	}
	return cmp.Or(
		readAll("material", doc.Materials, w.readMaterial),
		readAll("surface", doc.Surfaces, w.readRun),
		readAll("opening", doc.Openings, w.readOpening),
		readAll("edge", doc.Edges, w.readEdge))
}

func readAll[T any](what string, items []T, read func(T) error) error {
	for i, item := range items {
		if err := read(item); err != nil {
			return fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	return nil
}

func (w *world) readMaterial(m Material) error {
	w.materials = append(w.materials, m)
	return m.check()
}

func (w *world) readRun(r savedRun) error {
	band := span{r.Band[0], r.Band[1]}
	if r.Surface.form == bare || w.runOf[r.Surface] != 0 || band.empty() {
		return fmt.Errorf("%q is missing or repeated, or its band %v is empty", r.Surface, r.Band)
	}
	w.addRun(r.Surface, band)
	return w.checkSurface(&r.Surface)
}

func (w *world) readOpening(o Opening) error {
	if err := w.checkOpening(&o); err != nil {
		return err
	}
	run := &w.runs[w.runOf[o.Surface]]
	w.openings, run.openings = append(w.openings, o), append(run.openings, OpeningID(len(w.openings)))
	return nil
}

func (w *world) readEdge(n []int) error {
	if len(n) != 6 {
		return fmt.Errorf("it has %d numbers, not 6", len(n))
	}
	e, r := topo.Edge{X: n[0], Y: n[1], Side: n[2]}, record{n[3], MaterialID(n[4]), OpeningID(n[5])}
	switch _, repeated := w.records[e]; {
	case e.Side < 0 || !w.shape.IsEdge(e) || repeated:
		return fmt.Errorf("%v is off the board or repeated", n[:3])
	case uint(r.run) >= uint(len(w.runs)):
		return fmt.Errorf("surface %d is unknown", r.run)
	case uint(r.opening) >= uint(len(w.openings)) || r.opening != 0 && w.runOf[w.openings[r.opening].Surface] != r.run:
		return fmt.Errorf("opening %d is not one of surface %d", r.opening, r.run)
	}
	if err := w.checkMaterial(r.material); err != nil {
		return err
	}
	w.store(e, r)
	return nil
}
