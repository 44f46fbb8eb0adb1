package tiled

import (
	"bytes"
	"fmt"
	"image"
	"math"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/textfile"
)

const (
	maxLayerCells = 4 * board.MaxCells // in all of a map's layers
	maxPosition   = 1 << 26            // of a column or row
)

// A plan is a tile layer whose size is known and whose cells are still encoded.
// Every layer is planned before any is filled, so that a small file that claims
// too much is refused before it is unpacked.
type plan struct {
	layer *Layer
	data  dataDoc
}

func (l *loader) planLayer(doc *layerDoc, info LayerInfo) error {
	data := valueOr(doc.XMLData, dataDoc{cellsDoc{JSON: doc.Data}, doc.Encoding, doc.Compression, doc.Chunks})
	if len(data.Chunks) == 0 && (!l.m.Infinite || !data.empty()) {
		whole := doc.regionDoc
		if whole.Width == 0 && whole.Height == 0 {
			whole.Width, whole.Height = l.m.Bounds.Dx(), l.m.Bounds.Dy()
		}
		data.Chunks = []chunkDoc{{whole, data.cellsDoc}}
	}
	layer, stored := &Layer{LayerInfo: info}, 0
	for _, chunk := range data.Chunks {
		if err := chunk.check(); err != nil {
			return err
		}
		layer.bounds = layer.bounds.Union(chunk.bounds())
		if l.m.Infinite {
			l.m.Bounds = l.m.Bounds.Union(layer.bounds)
		}
		all := l.m.Bounds.Union(layer.bounds)
		if err := textfile.CheckSize(all.Dx(), all.Dy()); err != nil {
			return fmt.Errorf("the chunk at %v is too far from the rest: %w", chunk.bounds().Min, err)
		}
		stored = min(stored+chunk.Width*chunk.Height, maxLayerCells+1)
	}
	if l.cells += max(stored, layer.bounds.Dx()*layer.bounds.Dy()); l.cells > maxLayerCells {
		return fmt.Errorf("the layers together are over the limit of %d cells", maxLayerCells)
	}
	l.m.Layers = append(l.m.Layers, layer)
	l.planned = append(l.planned, plan{layer, data})
	return nil
}

func (c *cellsDoc) empty() bool {
	return len(c.Tiles) == 0 && len(bytes.TrimSpace(c.Text)) == 0 && len(bytes.Trim(c.JSON, `[]" `)) == 0
}

func (r regionDoc) check() error {
	if !(max(math.Abs(r.X), math.Abs(r.Y)) <= maxPosition) {
		return fmt.Errorf("the chunk at (%.0f,%.0f) is too far out: the limit is ±%d", r.X, r.Y, maxPosition)
	}
	return textfile.CheckSize(r.Width, r.Height)
}

func (r regionDoc) bounds() image.Rectangle {
	return image.Rect(0, 0, r.Width, r.Height).Add(image.Pt(int(r.X), int(r.Y)))
}

func (l *loader) fillLayers() error {
	var decoder cellDecoder
	defer decoder.close()
	for _, p := range l.planned {
		if err := p.fill(&decoder); err != nil {
			return fmt.Errorf("layer %q: %w", p.layer.Name, err)
		}
	}
	return nil
}

func (p *plan) fill(decoder *cellDecoder) error {
	layer := p.layer
	layer.cells = make([]uint32, layer.bounds.Dx()*layer.bounds.Dy())
	if len(p.data.Chunks) == 1 {
		return decoder.decode(layer.cells, &p.data.Chunks[0].cellsDoc, p.data.Encoding, p.data.Compression)
	}
	var cells []uint32
	for _, chunk := range p.data.Chunks {
		corner := chunk.bounds().Min
		cells = resized(cells, chunk.Width*chunk.Height)
		if err := decoder.decode(cells, &chunk.cellsDoc, p.data.Encoding, p.data.Compression); err != nil {
			return fmt.Errorf("the chunk at %v: %w", corner, err)
		}
		for row := range chunk.Height {
			copy(layer.cells[layer.index(corner.X, corner.Y+row):], cells[row*chunk.Width:][:chunk.Width])
		}
	}
	return nil
}
