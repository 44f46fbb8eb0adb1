package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"github.com/boardwalk/boardwalk/internal/editorfile"
)

// Each ...Doc type mirrors a part of a file, and serves both XML and JSON. JSON
// fills a field by its name.

// A kinded document says what it is: by its tag in XML, by its "type" in JSON.
type kinded interface{ kind() string }

func (d mapDoc) kind() string      { return d.XMLName.Local + d.Type }
func (d layerDoc) kind() string    { return d.XMLName.Local + d.Type }
func (d tilesetDoc) kind() string  { return d.XMLName.Local + d.Type }
func (d templateDoc) kind() string { return d.XMLName.Local + d.Type }

// decode parses a file of either format, which must be of the given kind if it says.
func decode[T kinded](text []byte, kind string) (*T, error) {
	var doc T
	var err error
	switch bytes.TrimSpace(text)[0] {
	case '<':
		err = decodeXML(text, &doc)
	case '{':
		err = editorfile.DecodeJSON(text, &doc)
	default:
		err = errors.New("the file is neither XML nor a JSON object")
	}
	if found := doc.kind(); found != "" && found != kind {
		return nil, fmt.Errorf("the file holds a %.40q, not a %s", found, kind)
	}
	return &doc, err
}

func decodeXML[T any](text []byte, doc *T) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is known to be UTF-8, whatever an editor left in the declaration.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := decoder.Decode(doc)
	if err == nil {
		return nil
	}
	if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
		err = errors.New(syntax.Msg)
	}
	line, column := decoder.InputPos()
	return fmt.Errorf("line %d, column %d: %w", line, column, err)
}

type mapDoc struct {
	XMLName       xml.Name      `json:"-"`
	Type          string        `xml:"-"`
	Orientation   string        `xml:"orientation,attr"`
	Width         int           `xml:"width,attr"`
	Height        int           `xml:"height,attr"`
	TileWidth     int           `xml:"tilewidth,attr"`
	TileHeight    int           `xml:"tileheight,attr"`
	HexSideLength int           `xml:"hexsidelength,attr"`
	StaggerAxis   string        `xml:"staggeraxis,attr"`
	StaggerIndex  string        `xml:"staggerindex,attr"`
	SkewX         int           `xml:"skewx,attr"`
	SkewY         int           `xml:"skewy,attr"`
	Infinite      bool          `xml:"infinite,attr"`
	Class         string        `xml:"class,attr"`
	Properties    propertiesDoc `xml:"properties"`
	Tilesets      []tilesetDoc  `xml:"tileset"`
	Layers        []layerDoc    `xml:",any"`
}

type layerDoc struct {
	regionDoc
	XMLName    xml.Name      `json:"-"`
	Type       string        `xml:"-"`
	Name       string        `xml:"name,attr"`
	Class      string        `xml:"class,attr"`
	OffsetX    float64       `xml:"offsetx,attr"`
	OffsetY    float64       `xml:"offsety,attr"`
	Opacity    *float64      `xml:"opacity,attr"`
	Visible    *bool         `xml:"visible,attr"`
	Properties propertiesDoc `xml:"properties"`
	Objects    []objectDoc   `xml:"object"`
	Layers     []layerDoc    `xml:",any"`

	XMLData *dataDoc `xml:"data" json:"-"`

	Encoding    string          `xml:"-"`
	Compression string          `xml:"-"`
	Data        json.RawMessage `xml:"-"`
	Chunks      []chunkDoc      `xml:"-"`
}

// regionDoc has a fractional position because image layers may.
type regionDoc struct {
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Width  int     `xml:"width,attr"`
	Height int     `xml:"height,attr"`
}

type dataDoc struct {
	cellsDoc
	Encoding    string     `xml:"encoding,attr"`
	Compression string     `xml:"compression,attr"`
	Chunks      []chunkDoc `xml:"chunk"`
}

type chunkDoc struct {
	regionDoc
	cellsDoc
}

// cellsDoc holds one of its three forms.
type cellsDoc struct {
	JSON  json.RawMessage `xml:"-" json:"data"`
	Text  []byte          `xml:",chardata" json:"-"`
	Tiles []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

// valueOr returns what p points to, or otherwise.
func valueOr[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}
