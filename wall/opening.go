package wall

import (
	"fmt"
	"math"

	"github.com/boardwalk/boardwalk/internal/topo"
)

// An Opening is a door, window or loophole in the walls that follow a surface.
type Opening struct {
	Kind    Kind    `json:"kind"`
	Surface Surface `json:"surface"`
	// From and To are parameters of the surface, with From ≤ To. On a circle they
	// may run past ±π × radius.
	From float64 `json:"from"`
	To   float64 `json:"to"`
	// Sill and Lintel are the heights of the bottom and the top. A Lintel of zero
	// is no limit.
	Sill   float64 `json:"sill,omitempty"`
	Lintel float64 `json:"lintel,omitempty"`
	// Material is the leaf or pane that fills the opening unless it is Open. A
	// window or loophole that is given none is always empty.
	Material MaterialID `json:"material,omitempty"`
	Open     bool       `json:"open,omitempty"`
}

// A Kind is a sort of opening. Its values are saved.
type Kind uint8

// The kinds of opening.
const (
	// A Door takes the edges whose middles are in its span. Bodies pass when it is open.
	Door Kind = iota
	// A Window takes edges as a door does, but bodies meet the wall around it.
	Window
	// A Loophole is a window that may be narrower than an edge. [Walls.Sees] passes
	// only within its exact span, and its edges stay in [Walls.Opaque].
	Loophole
)

// String returns "door", "window" or "loophole".
func (k Kind) String() string { return name(k, "Kind", "door", "window", "loophole") }

// An OpeningID names an opening of some [Walls]. Zero is none.
type OpeningID int

func (o *Opening) extent() span { return span{o.From, o.To} }

func (o *Opening) heights() span {
	if o.Lintel == 0 {
		return span{o.Sill, math.Inf(1)}
	}
	return span{o.Sill, o.Lintel}
}

// AddOpening pierces the walls that follow o.Surface, of which it must take at
// least one edge. It also takes those built later. Where openings overlap, the
// last one added has the edge.
func (w *Walls[C]) AddOpening(o Opening) (OpeningID, error) {
	if err := w.checkOpening(&o); err != nil {
		return 0, failed(err)
	}
	run, id := &w.runs[w.runOf[o.Surface]], OpeningID(len(w.openings))
	var taken []topo.Edge
	for e := range run.edges {
		if w.takes(&o, e) {
			taken = append(taken, e)
		}
	}
	if taken == nil {
		return 0, fmt.Errorf("wall: the %v from %g to %g takes no edge of surface %q", o.Kind, o.From, o.To, o.Surface)
	}
	w.openings, run.openings = append(w.openings, o), append(run.openings, id)
	for _, e := range taken {
		r := w.records[e]
		r.opening = id
		w.store(e, r)
	}
	return id, nil
}

// Opening returns an opening as it is now, if there is one with that id.
func (w *Walls[C]) Opening(id OpeningID) (o Opening, ok bool) {
	if id <= 0 || int(id) >= len(w.openings) {
		return o, false
	}
	return w.openings[id], true
}

// SetOpen opens or shuts an opening.
func (w *Walls[C]) SetOpen(id OpeningID, open bool) error {
	o, ok := w.Opening(id)
	if !ok {
		return fmt.Errorf("wall: opening %d is unknown: there are %d, from 1", id, len(w.openings)-1)
	}
	w.openings[id].Open = open
	for e := range w.runs[w.runOf[o.Surface]].edges {
		if r := w.records[e]; r.opening == id {
			w.store(e, r)
		}
	}
	return nil
}

func (w *world) checkOpening(o *Opening) error {
	switch {
	case o.Kind > Loophole:
		return fmt.Errorf("%v is not a door, a window or a loophole", o.Kind)
	case w.runOf[o.Surface] == 0:
		return fmt.Errorf("no wall follows surface %q, so it cannot have a %v", o.Surface, o.Kind)
	case !(-maxNumber <= o.From && o.From <= o.To && o.To <= maxNumber):
		return fmt.Errorf("a %v needs From ≤ To within ±%g, not %g and %g", o.Kind, maxNumber, o.From, o.To)
	case !(o.Sill >= 0 && max(o.Sill, o.Lintel) <= maxNumber) || o.heights().empty():
		return fmt.Errorf("a %v needs 0 ≤ Sill ≤ Lintel ≤ %g, not %g and %g", o.Kind, maxNumber, o.Sill, o.Lintel)
	}
	return w.checkMaterial(o.Material)
}

// takes reports whether an edge of the opening's surface belongs to it.
func (g *grid) takes(o *Opening, e topo.Edge) bool {
	s := &o.Surface
	f := g.place(e, s)
	if o.Kind != Loophole {
		return s.covers(span{o.From - g.slop, o.To + g.slop}, s.Param(g.middle(f)))
	}
	a, b := g.ends(f)
	from := s.Param(a)
	to := s.nearest(s.Param(b), from)
	return s.covers(o.extent(), min(from, to)) || s.covers(span{min(from, to), max(from, to)}, o.From)
}

// filling returns what is in an edge's opening, or the wall itself if it has none.
func (w *world) filling(r record) Material {
	switch o := &w.openings[r.opening]; {
	case r.opening == 0:
		return w.materials[r.material]
	case o.Open, o.Kind != Door && o.Material == Plain:
		return air
	default:
		return w.materials[o.Material]
	}
}

// struck returns the material that a body meets at an edge.
func (w *world) struck(r record) MaterialID {
	if o := &w.openings[r.opening]; r.opening != 0 && o.Kind == Door {
		return o.Material
	}
	return r.material
}

func (w *world) isSolid(r record) bool {
	o := &w.openings[r.opening]
	return !w.materials[w.struck(r)].Passable && (o.Kind != Door || !o.Open)
}

func (w *world) isOpaque(r record) bool {
	if w.openings[r.opening].Kind == Loophole {
		r.opening = 0
	}
	return w.filling(r).hides(flatThreshold)
}
