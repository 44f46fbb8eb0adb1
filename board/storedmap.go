package board

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/boardwalk/boardwalk/internal/stored"
	"github.com/boardwalk/boardwalk/internal/topo"
)

type mapBody[T any] struct {
	Outside T   `json:"outside"`
	Values  []T `json:"values"`
}

// MarshalBinary saves m, with the identity of its board. The values go through
// encoding/gob, and a type that it would not bring back whole is an error.
func (m *Map[C, T]) MarshalBinary() ([]byte, error) {
	return save(m.board, mapFormat, func(s *topo.Shape) ([]byte, error) {
		if err := gobCodec.savesWhole(reflect.TypeFor[T](), map[reflect.Type]bool{}); err != nil {
			return nil, err
		}
		var body bytes.Buffer
		if err := gob.NewEncoder(&body).Encode(&mapBody[T]{m.outside, m.values}); err != nil {
			return nil, err
		}
		return mapFormat.Seal(s, func(data []byte) []byte { return append(data, body.Bytes()...) }), nil
	})
}

// MarshalJSON is MarshalBinary with the values through encoding/json.
func (m Map[C, T]) MarshalJSON() ([]byte, error) {
	return save(m.board, mapFormat, func(s *topo.Shape) ([]byte, error) {
		if err := jsonCodec.savesWhole(reflect.TypeFor[T](), map[reflect.Type]bool{}); err != nil {
			return nil, err
		}
		return stored.SealJSON(mapFormat, s, &mapBody[T]{m.outside, m.values})
	})
}

// UnmarshalBinary loads a map saved on an equal board into m, which comes from
// NewMap. On an error m is unchanged.
func (m *Map[C, T]) UnmarshalBinary(data []byte) error {
	return load(m.board, mapFormat, data, stored.Format.Open, func(data []byte) error {
		var body mapBody[T]
		if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&body); err != nil {
			return err
		}
		return m.read(body)
	})
}

// UnmarshalJSON is UnmarshalBinary for JSON.
func (m *Map[C, T]) UnmarshalJSON(data []byte) error {
	return load(m.board, mapFormat, data, stored.OpenJSON[mapBody[T]], m.read)
}

func (m *Map[C, T]) read(body mapBody[T]) error {
	if len(body.Values) != len(m.values) {
		return fmt.Errorf("the data has %d values for %d cells", len(body.Values), len(m.values))
	}
	m.outside = body.Outside
	copy(m.values, body.Values)
	return nil
}

// A codec describes what an encoder loses without a word.
type codec struct {
	trusted []reflect.Type // the interfaces through which a type encodes itself
	// flattens is whether a pointer to a zero value comes back as nil, unless the value is a struct.
	flattens bool
}

var (
	gobCodec  = codec{[]reflect.Type{reflect.TypeFor[gob.GobEncoder](), reflect.TypeFor[encoding.BinaryMarshaler]()}, true}
	jsonCodec = codec{[]reflect.Type{reflect.TypeFor[json.Marshaler](), reflect.TypeFor[encoding.TextMarshaler]()}, false}
)

// savesWhole fails if some part of a t could be lost.
func (c codec) savesWhole(t reflect.Type, seen map[reflect.Type]bool) error {
	if seen[t] || slices.ContainsFunc(c.trusted, reflect.PointerTo(t).Implements) {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Func, reflect.Chan:
		return fmt.Errorf("a %v cannot be saved", t)
	case reflect.Pointer:
		if c.flattens && t.Elem().Kind() != reflect.Struct {
			return fmt.Errorf("a %v that points to zero would come back nil: use JSON", t)
		}
		return c.savesWhole(t.Elem(), seen)
	case reflect.Array, reflect.Slice:
		return c.savesWhole(t.Elem(), seen)
	case reflect.Map:
		return cmp.Or(c.savesWhole(t.Key(), seen), c.savesWhole(t.Elem(), seen))
	case reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			if !f.IsExported() {
				return fmt.Errorf("field %s of %v is unexported and would be lost", f.Name, t)
			}
			if err := c.savesWhole(f.Type, seen); err != nil {
				return err
			}
		}
	}
	return nil
}
