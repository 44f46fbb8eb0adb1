package board

import (
	"errors"
	"fmt"

	"github.com/boardwalk/boardwalk/internal/plane"
	"github.com/boardwalk/boardwalk/internal/stored"
	"github.com/boardwalk/boardwalk/internal/topo"
)

var (
	setFormat   = stored.Format{Kind: "set", Version: 1}
	edgesFormat = stored.Format{Kind: "edges", Version: 1}
	mapFormat   = stored.Format{Kind: "map", Version: 1}

	errNoBoard   = errors.New("it has no board: make it with NewSet, NewEdges or NewMap first, or load with Load")
	errAddresses = errors.New("the board's keys hold pointers, so no other process could load it: use names or numbers")
	errTrailing  = errors.New("the data goes on past its end")
)

// save runs an encoder on a value's board, and names the value in errors.
func save[C comparable](b *Board[C], f stored.Format, encode func(*topo.Shape) ([]byte, error)) (data []byte, err error) {
	switch {
	case b == nil:
		err = errNoBoard
	case b.shape().ByAddress:
		err = errAddresses
	default:
		data, err = encode(b.shape())
	}
	if err != nil {
		return nil, fmt.Errorf("board: saving %s: %w", f.Kind, err)
	}
	return data, nil
}

// load opens data and passes its body to set, which changes nothing if it fails.
func load[C comparable, B any](b *Board[C], f stored.Format, data []byte,
	open func(stored.Format, *topo.Shape, []byte) (B, error), set func(B) error,
) error {
	err := errNoBoard
	if b != nil {
		var body B
		if body, err = open(f, b.shape(), data); err == nil {
			err = set(body)
		}
	}
	if err != nil {
		return fmt.Errorf("board: loading %s: %w", f.Kind, err)
	}
	return nil
}

// MarshalBinary saves s, with the identity of its board.
func (s *Set[C]) MarshalBinary() ([]byte, error) {
	return save(s.Board(), setFormat, func(t *topo.Shape) ([]byte, error) { return setFormat.Seal(t, s.bits().Append), nil })
}

// MarshalJSON is MarshalBinary as JSON.
func (s Set[C]) MarshalJSON() ([]byte, error) {
	// The receiver is a value, or encoding/json would write {} for a Set held in a struct.
	return save(s.Board(), setFormat, func(t *topo.Shape) ([]byte, error) { return stored.SealJSON(setFormat, t, s.bits().Append(nil)) })
}

// UnmarshalBinary loads a set saved on an equal board into s, which comes from
// NewSet. On an error s is unchanged.
func (s *Set[C]) UnmarshalBinary(data []byte) error {
	return load(s.Board(), setFormat, data, stored.Format.Open, s.read)
}

// UnmarshalJSON is UnmarshalBinary for JSON.
func (s *Set[C]) UnmarshalJSON(data []byte) error {
	return load(s.Board(), setFormat, data, stored.OpenJSON[[]byte], s.read)
}

func (s *Set[C]) read(body []byte) error {
	bits, err := readCells(s.Board().shape(), body)
	if err == nil {
		*s.core().Edit() = *bits
	}
	return err
}

// readCells reads a body that is one plane of cells.
func readCells(s *topo.Shape, body []byte) (*plane.Plane, error) {
	bits := new(plane.Plane)
	rest, err := bits.Read(body, s.Window())
	if err != nil {
		return nil, err
	}
	if len(rest) > 0 {
		return nil, errTrailing
	}
	n := bits.Len()
	if s.Clip(bits); bits.Len() != n {
		return nil, plane.ErrOutside
	}
	return bits, nil
}

// MarshalBinary saves e, with the identity of its board.
func (e *Edges[C]) MarshalBinary() ([]byte, error) {
	return save(e.Board(), edgesFormat, func(t *topo.Shape) ([]byte, error) { return edgesFormat.Seal(t, e.write), nil })
}

// MarshalJSON is MarshalBinary as JSON.
func (e Edges[C]) MarshalJSON() ([]byte, error) {
	return save(e.Board(), edgesFormat, func(t *topo.Shape) ([]byte, error) { return stored.SealJSON(edgesFormat, t, e.write(nil)) })
}

// UnmarshalBinary loads edges saved on an equal board into e, which comes from
// NewEdges. On an error e is unchanged.
func (e *Edges[C]) UnmarshalBinary(data []byte) error {
	return load(e.Board(), edgesFormat, data, stored.Format.Open, e.read)
}

// UnmarshalJSON is UnmarshalBinary for JSON.
func (e *Edges[C]) UnmarshalJSON(data []byte) error {
	return load(e.Board(), edgesFormat, data, stored.OpenJSON[[]byte], e.read)
}

func (e *Edges[C]) write(data []byte) []byte {
	for _, bits := range e.bits() {
		data = bits.Append(data)
	}
	return data
}

func (e *Edges[C]) read(body []byte) (err error) {
	if e.core().ReadOnly() {
		return errReadOnly
	}
	var bits topo.Edges
	shape := e.Board().shape()
	for side := range bits {
		if body, err = bits[side].Read(body, shape.EdgeWindow()); err != nil {
			return err
		}
	}
	if len(body) > 0 {
		return errTrailing
	}
	for edge := range bits.All() {
		if !shape.IsEdge(edge) {
			return plane.ErrOutside
		}
	}
	*e.bits() = bits
	return nil
}
