package ldtk

import "encoding/json"

// Each ...Doc type mirrors a part of a file. JSON fills an untagged field by its name.

// A projectDoc is itself a world unless it lists some.
type projectDoc struct {
	worldDoc
	Worlds []worldDoc
	Defs   struct{ Layers []layerDefDoc }
}

type worldDoc struct {
	Identifier  string
	WorldLayout string
	Levels      []levelDoc
}

type layerDefDoc struct {
	UID           int
	IntGridValues []struct {
		Value, GroupUID   int
		Identifier, Color string
	}
	IntGridValuesGroups []struct {
		UID        int
		Identifier string
	}
}

type levelDoc struct {
	Identifier, IID            string
	WorldX, WorldY, WorldDepth int
	PxWid, PxHei               int
	ExternalRelPath            string
	FieldInstances             fieldsDoc
	LayerInstances             []layerDoc
}

type layerDoc struct {
	Identifier      string `json:"__identifier"`
	Type            string `json:"__type"`
	Width           int    `json:"__cWid"`
	Height          int    `json:"__cHei"`
	GridSize        int    `json:"__gridSize"`
	OffsetX         int    `json:"__pxTotalOffsetX"`
	OffsetY         int    `json:"__pxTotalOffsetY"`
	LayerDefUID     int
	Visible         *bool
	IntGridCSV      json.RawMessage
	EntityInstances []entityDoc
}

type entityDoc struct {
	Identifier     string     `json:"__identifier"`
	Pivot          [2]float64 `json:"__pivot"`
	Tags           []string   `json:"__tags"`
	IID            string
	Px             [2]int
	Width, Height  int
	FieldInstances fieldsDoc
}

type fieldsDoc []struct {
	Identifier string          `json:"__identifier"`
	Value      json.RawMessage `json:"__value"`
}

func (doc fieldsDoc) fields() Fields {
	fields := make(Fields, len(doc))
	for _, f := range doc {
		fields[f.Identifier] = f.Value
	}
	return fields
}

func (doc *layerDefDoc) legend() map[int]Value {
	groups := make(map[int]string)
	for _, g := range doc.IntGridValuesGroups {
		groups[g.UID] = g.Identifier
	}
	legend := make(map[int]Value)
	for _, v := range doc.IntGridValues {
		legend[v.Value] = Value{Name: v.Identifier, Group: groups[v.GroupUID], Color: v.Color}
	}
	return legend
}
