package route

import (
	"encoding/json"
	"errors"
)

// A reached cell is one of an area or a field, as JSON has it.
type reached[C comparable] struct {
	Cell C       `json:"cell"`
	Cost float64 `json:"cost"`
	Next *C      `json:"next,omitempty"` // toward the origin or the goal
}

func marshalCells[C comparable](cells []reached[C], gaveUp bool, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Cells  []reached[C] `json:"cells"`
		GaveUp bool         `json:"gaveUp"`
	}{append([]reached[C]{}, cells...), gaveUp})
}

// MarshalJSON writes {"cells":[{"cell":"1,0","cost":1,"next":"0,0"},…],"gaveUp":false},
// in the order of All. Next is the cell one step nearer the origin.
func (a Area[C]) MarshalJSON() ([]byte, error) {
	var cells []reached[C]
	for i, ticks := range a.cells.All {
		r := reached[C]{Cell: a.board.At(i), Cost: a.total(ticks)}
		if j := a.cells.Next(i); j >= 0 {
			next := a.board.At(j)
			r.Next = &next
		}
		cells = append(cells, r)
	}
	return marshalCells(cells, a.GaveUp(), a.err)
}

// MarshalJSON writes the same form as an area's. Next is that of the field.
func (f Field[C]) MarshalJSON() ([]byte, error) {
	var cells []reached[C]
	for c, cost := range f.All() {
		r := reached[C]{Cell: c, Cost: cost}
		if next, ok := f.Next(c); ok {
			r.Next = &next
		}
		cells = append(cells, r)
	}
	return marshalCells(cells, f.GaveUp(), f.err)
}

// UnmarshalJSON fails, since the form is for clients and does not hold every route.
func (*Area[C]) UnmarshalJSON([]byte) error {
	return errors.New("route: an area cannot be loaded: ask the movement for it again")
}

// UnmarshalJSON fails, since the form is for clients and does not hold the costs and rules.
func (*Field[C]) UnmarshalJSON([]byte) error {
	return errors.New("route: a field cannot be loaded: ask the movement for it again")
}

var errMovementJSON = errors.New("route: a movement has no JSON form: save what its costs are read from, and compile it again")

// MarshalJSON fails, since a movement holds the game's callbacks.
func (Movement[C]) MarshalJSON() ([]byte, error) { return nil, errMovementJSON }

// UnmarshalJSON fails, since a movement is compiled from the game's callbacks.
func (*Movement[C]) UnmarshalJSON([]byte) error { return errMovementJSON }
