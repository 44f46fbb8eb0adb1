package wall

import (
	"errors"
	"fmt"
	"math"
)

// A Material is what a wall is made of. One that says nothing else is solid,
// opaque, watertight and of any height.
type Material struct {
	// Passable makes the wall not solid, so that bodies and routes cross it.
	Passable bool `json:"passable,omitempty"`
	// Height is the level above which sight and fluids pass over. Zero is no limit.
	Height float64 `json:"height,omitempty"`
	// Transparency is 1 minus the opacity, from 0 to 1.
	Transparency float64 `json:"transparency,omitempty"`
	// Damping is the decibels that sound loses going through, up to Soundproof.
	Damping int `json:"damping,omitempty"`
	// Permeability is how readily fluids seep through, from 0 to 1.
	Permeability float64 `json:"permeability,omitempty"`
	// Bounce is the share of its speed into the wall that a body rebounds with,
	// from 0 to 1.
	Bounce float64 `json:"bounce,omitempty"`
}

// A MaterialID names a material of some [Walls].
type MaterialID int

// Plain is the material of a wall that was given none, and of the board's rim:
// Material{Damping: Soundproof, Bounce: 1}. It cannot be changed.
const Plain MaterialID = 0

// Soundproof is the greatest damping, which no sound survives.
const Soundproof = 1000

var (
	plain = Material{Damping: Soundproof, Bounce: 1}
	air   = Material{Passable: true, Transparency: 1, Permeability: 1}
)

// flatThreshold is the opacity from which a wall is in [Walls.Opaque].
const flatThreshold = 0.5

func (m Material) check() error {
	return errors.Join(
		checkRange("height", m.Height, math.MaxFloat64),
		checkRange("transparency", m.Transparency, 1),
		checkRange("damping", float64(m.Damping), Soundproof),
		checkRange("permeability", m.Permeability, 1),
		checkRange("bounce", m.Bounce, 1))
}

func checkRange(what string, value, limit float64) error {
	if !(value >= 0 && value <= limit) {
		return fmt.Errorf("%s %g is not from 0 to %g", what, value, limit)
	}
	return nil
}

// below reports whether a height clears the top of m.
func (m Material) below(height float64) bool { return m.Height > 0 && height >= m.Height }

// hides reports whether the opacity reaches a threshold. Adding, unlike
// subtracting from 1, is exact for decimals that should tie.
func (m Material) hides(threshold float64) bool {
	return m.Transparency < 1 && m.Transparency+threshold <= 1
}

// leaks reports whether a fluid of some depth gets through or over m.
func (m Material) leaks(depth, threshold float64) bool {
	return m.Permeability > 0 && m.Permeability >= threshold || m.Height > 0 && depth > m.Height
}

// AddMaterial adds a material for walls and openings to be made of.
func (w *Walls[C]) AddMaterial(m Material) (MaterialID, error) {
	if err := m.check(); err != nil {
		return Plain, failed(err)
	}
	w.materials = append(w.materials, m)
	return MaterialID(len(w.materials) - 1), nil
}

// Material returns a material, if there is one with that id.
func (w *Walls[C]) Material(id MaterialID) (m Material, ok bool) {
	if w.checkMaterial(id) != nil {
		return m, false
	}
	return w.materials[id], true
}

// SetMaterial changes a material, and with it everything made of it: making it
// Passable opens all its gates.
func (w *Walls[C]) SetMaterial(id MaterialID, m Material) error {
	if id == Plain {
		return errors.New("wall: the Plain material cannot be changed")
	}
	if err := errors.Join(w.checkMaterial(id), m.check()); err != nil {
		return failed(err)
	}
	w.materials[id] = m
	for e, r := range w.records {
		if r.material == id || w.openings[r.opening].Material == id {
			w.store(e, r)
		}
	}
	return nil
}

func (w *world) checkMaterial(id MaterialID) error {
	if id < 0 || int(id) >= len(w.materials) {
		return fmt.Errorf("material %d is unknown: the last is %d", id, len(w.materials)-1)
	}
	return nil
}
