package wall

import (
	"github.com/boardwalk/boardwalk/wall/internal/store"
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

// Soundproof is the greatest damping, 1000 dB, which no sound survives.
const Soundproof = store.Soundproof

// AddMaterial adds a material for walls and openings to be made of.
func (w *Walls[C]) AddMaterial(m Material) (MaterialID, error) {
	id, err := w.store.AddMaterial(store.Material(m))
	return MaterialID(id), failed(err)
}

// Material returns a material, if there is one with that id.
func (w *Walls[C]) Material(id MaterialID) (Material, bool) {
	m := w.store.Material(store.MaterialID(id))
	if m == nil {
		return Material{}, false
	}
	return Material(*m), true
}

// SetMaterial changes a material, and with it everything made of it: making it
// Passable opens all its gates.
func (w *Walls[C]) SetMaterial(id MaterialID, m Material) error {
	return failed(w.store.SetMaterial(store.MaterialID(id), store.Material(m)))
}
