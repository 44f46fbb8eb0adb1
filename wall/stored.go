package wall

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/peek"
	"github.com/boardwalk/boardwalk/internal/stored"
	"github.com/boardwalk/boardwalk/wall/internal/store"
)

var (
	format     = stored.Format{Kind: "walls", Version: 2, Oldest: 1}
	errNoBoard = errors.New("wall: the walls have no board: make them with New first, or use board.Load")
)

// MarshalJSON saves the walls, materials and openings with their ids and state,
// and the identity of the board and layout.
func (w Walls[C]) MarshalJSON() ([]byte, error) {
	// The receiver is a value, or encoding/json would write {} for Walls held in a struct.
	if w.store.Grid == nil {
		return nil, errNoBoard
	}
	return stored.SealJSON(format, w.store.Shape, w.document())
}

// MarshalBinary is MarshalJSON with a checksum.
func (w *Walls[C]) MarshalBinary() ([]byte, error) {
	if w.store.Grid == nil {
		return nil, errNoBoard
	}
	body, err := json.Marshal(w.document())
	if err != nil {
		return nil, failed(err)
	}
	return format.Seal(w.store.Shape, func(data []byte) []byte { return append(data, body...) }), nil
}

func (w *Walls[C]) document() store.Document {
	doc := w.store.Document()
	doc.LayoutText = layoutText(w.layout)
	return doc
}

// LoadJSON makes w the walls that were saved on an equal board, with the layout that they
// had. It is how [board.Load] fills the walls of a game's save.
func (w *Walls[C]) LoadJSON(b *board.Board[C], data []byte) error {
	if err := checkMade(b); err != nil {
		return err
	}
	doc, err := stored.OpenJSON[store.Document](format, peek.Board(b).Shape(), data)
	if err != nil {
		return loading(err)
	}
	layout, err := savedLayout(b, &doc)
	if err != nil {
		return loading(err)
	}
	loaded, err := New(b, layout)
	if err != nil {
		return err
	}
	if err := loaded.store.Read(&doc); err != nil {
		return loading(err)
	}
	*w = *loaded
	return nil
}

func loading(err error) error { return fmt.Errorf("wall: loading: %w", err) }

// UnmarshalJSON replaces w, which comes from New, with walls that any release saved
// on an equal board and layout. The sets from Solid and Opaque stay live.
func (w *Walls[C]) UnmarshalJSON(data []byte) error {
	return w.load(func() (store.Document, error) { return stored.OpenJSON[store.Document](format, w.store.Shape, data) })
}

// UnmarshalBinary is UnmarshalJSON for the form that MarshalBinary returns.
func (w *Walls[C]) UnmarshalBinary(data []byte) error {
	return w.load(func() (doc store.Document, err error) {
		body, err := format.Open(w.store.Shape, data)
		if err == nil {
			err = json.Unmarshal(body, &doc)
		}
		return doc, err
	})
}

func (w *Walls[C]) load(open func() (store.Document, error)) error {
	if w.store.Grid == nil {
		return errNoBoard
	}
	loaded := store.New(w.store.Grid)
	doc, err := open()
	if err == nil {
		err = loaded.Read(&doc)
	}
	if err != nil {
		return loading(err)
	}
	w.store = loaded
	w.publish(w.solidEdges, w.opaqueEdges)
	return nil
}
