package crowd

import "errors"

// Without these methods encoding/json would write {}, and a saved game would lose its units.

var errJSON = errors.New("crowd: a crowd and its units have no JSON form: save each unit's cell and orders, and add it to a new crowd")

// MarshalJSON fails, since a crowd holds a movement.
func (Crowd[C]) MarshalJSON() ([]byte, error) { return nil, errJSON }

// UnmarshalJSON fails: make a new crowd, and add the saved units to it.
func (*Crowd[C]) UnmarshalJSON([]byte) error { return errJSON }

// MarshalJSON fails, since a unit is only a handle into its crowd.
func (Unit[C]) MarshalJSON() ([]byte, error) { return nil, errJSON }

// UnmarshalJSON fails, since only [Crowd.Add] makes a unit.
func (*Unit[C]) UnmarshalJSON([]byte) error { return errJSON }
