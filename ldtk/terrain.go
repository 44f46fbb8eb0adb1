package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/cover"
	"github.com/boardwalk/boardwalk/internal/marking"
	"github.com/boardwalk/boardwalk/internal/raster"
	"github.com/boardwalk/boardwalk/square"
)

// Walls says where a level's walls are. The zero value finds them by the ways that
// people mark them. Names match in any letter case.
type Walls struct {
	// These pick the walls, in place of the conventions. A wall is what any of them picks,
	// except that Values narrow Layers.
	Layers     []string // all tiles and entities in these layers; of an IntGrid layer, the values that its names make walls
	Values     []int    // these IntGrid values or tiles' IDs, in Layers or else in the IntGrid layers of the walls
	Names      []string // the values, groups, tags and entities of these names
	Properties []string // the entities for which one of these fields is true, each as "name" or "name=value"

	// Only, if set, leaves all other layers unread, as for one floor of a level with several.
	Only []string
	// Except lists the values, groups, tags, entities and layers that are never walls.
	Except []string
}

// Terrain is a level's walls on a board.
type Terrain struct {
	// Grid is that of the finest layer that has walls. Its Values are 0 unless that is an IntGrid layer.
	Grid  *Grid
	Open  *board.Set[square.Coord]   // the cells without a wall
	Edges *board.Edges[square.Coord] // the thin walls between open cells, from narrow entities

	// Show these to whoever made the map.
	Sources    []string // what the walls were taken from, each as: the layer "Walls"
	Candidates []string // what else might be walls, in the same form
	Warnings   []string // sentences
}

// A frame is the cells of a layer of any kind.
type frame struct {
	width, height, gridSize int
	offset                  image.Point
}

func (l *Layer) frame() frame     { return frame{l.Width, l.Height, l.GridSize, l.Offset} }
func (l *TileLayer) frame() frame { return frame{l.Width, l.Height, l.GridSize, l.Offset} }

// Terrain finds the level's walls, and lays them on a board. The options can make it wrap.
//
// By default they are the IntGrid values, tiles' enum tags, tile layers and entities whose
// names say so; docs/files.md has the vocabulary. Failing those, they are the level's one
// IntGrid layer. If it has several, the error lists them.
func (l *Level) Terrain(walls Walls, moves square.Adjacency, options ...board.Option) (*Terrain, error) {
	s := survey{level: l, values: walls.Values, Judge: marking.NewJudge(marking.Choice{
		Layers: walls.Layers, Names: walls.Names, Properties: walls.Properties, Only: walls.Only, Except: walls.Except,
		Numbered: len(walls.Values) > 0,
	})}
	err := s.run()
	var layer *Layer
	if err == nil {
		layer, err = s.boardLayer()
	}
	if err != nil {
		return nil, fmt.Errorf("ldtk: level %q: %w", l.Name, err)
	}
	grid, err := layer.Squares(moves, options...)
	if err != nil {
		return nil, err
	}
	t := &Terrain{Grid: grid, Edges: board.NewEdges(grid.Board)}
	if err := s.lay(t); err != nil {
		return nil, fmt.Errorf("ldtk: level %q: %w", l.Name, err)
	}
	s.Finish(grid.Board.Len(), t.Open.Len())
	t.Sources, t.Candidates, t.Warnings = s.Sources.Items, s.Candidates.Items, s.Warnings.Items
	return t, nil
}

// boardLayer returns the finest layer that has walls, or else any layer that is read.
func (s *survey) boardLayer() (*Layer, error) {
	var layers []*Layer
	for _, g := range s.grids {
		layers = append(layers, g.layer)
	}
	if layers = append(layers, s.tiled...); len(layers) > 0 {
		return slices.MinFunc(layers, func(a, b *Layer) int { return cmp.Compare(a.GridSize, b.GridSize) }), nil
	}
	layers = slices.Clone(s.level.Layers)
	for _, l := range s.level.TileLayers {
		layers = append(layers, l.frame().blank(l.Name))
	}
	for _, l := range s.level.entityLayers {
		layers = append(layers, l.blank(l.name))
	}
	for _, l := range layers {
		if s.Reads(l.Name) && l.GridSize > 0 {
			return l, nil
		}
	}
	return nil, errors.New("there is no IntGrid layer, nor any other, to make a board of")
}

// blank returns an IntGrid layer with no values.
func (f frame) blank(name string) *Layer {
	return &Layer{Name: name, Width: f.width, Height: f.height, GridSize: f.gridSize, Offset: f.offset}
}

// lay puts what was found on the terrain's board.
func (s *survey) lay(t *Terrain) error {
	b := t.Grid.Board
	t.Open = raster.Where(b, func(int, int) bool { return true })
	for _, g := range s.grids {
		isWall := func(col, row int) bool {
			_, found := slices.BinarySearch(g.walls, g.layer.At(col, row))
			return found
		}
		if g.layer.frame() == t.Grid.layer.frame() {
			t.Open.AndNotWith(raster.Where(b, isWall))
			continue
		}
		for i := range g.layer.cells {
			if at := image.Pt(i%g.layer.Width, i/g.layer.Width); isWall(at.X, at.Y) {
				s.addCell(g.layer.frame(), pointOf(at).Scale(float64(g.layer.GridSize)))
			}
		}
	}
	if len(s.boxes) == 0 {
		return nil
	}
	var canvas *cover.Canvas[square.Coord]
	err := cover.Within(func(budget *cover.Budget) error {
		canvas = cover.New(b, t.Grid.Layout.Center, budget)
		var corners [4]geom.Point
		for _, box := range s.boxes {
			canvas.Draw(cover.Box(corners[:0], box.Min, box.Size()), true)
		}
		return nil
	})
	if err != nil {
		return err
	}
	canvas.Finish()
	t.Open.AndNotWith(raster.Where(b, canvas.Covers))
	canvas.AddCuts(t.Edges, t.Open)
	return nil
}
