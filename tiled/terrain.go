package tiled

import (
	"errors"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/cover"
	"github.com/boardwalk/boardwalk/internal/raster"
)

const maxCost = 1 << 24

// ErrCost is wrapped by the error for a cost that cannot be used. The walls can
// still be had, with [Walls.NoCosts].
var ErrCost = errors.New("to scale and round costs, set Walls.CostScale; to ignore them, Walls.NoCosts")

// Walls says where a map's walls are. The zero value finds them by the ways that
// people mark them. Names match in any letter case.
type Walls struct {
	// These pick the walls, in place of the conventions. A wall is what any of them picks,
	// except that GIDs narrow the tile layers of Layers and Layer, if there are any.
	Layers     []string // all that is in these tile layers, object layers or groups
	Layer      string   // the same for one name, of tile layers alone
	GIDs       []GID    // these tiles of tile layers
	Names      []string // the tiles and objects that have one of these for a class or name
	Properties []string // those for which one of these is true, each as "name" or "name=value"

	// Only, if set, leaves all other layers and groups unread: to have just the marked
	// tiles of one layer, or one floor of a map with several.
	Only []string
	// Except lists the classes, objects and layers that are never walls.
	Except []string
	// Void also makes a wall of each cell that has no tile in any layer that is read, such
	// as those round an island or between the chunks of an infinite map.
	Void bool

	CostScale int  // if positive, each cost is multiplied by it and rounded
	NoCosts   bool // every open cell costs 1
}

// Terrain is what a map means for movement and sight.
type Terrain[C comparable] struct {
	Open   *board.Set[C]      // the cells without a wall
	Opaque *board.Set[C]      // the cells that stop sight
	Edges  *board.Edges[C]    // the thin walls between open cells
	Costs  *board.Map[C, int] // to enter each cell

	// Show these to whoever made the map.
	Sources    []string // what the walls were taken from, each as: the layer "Walls"
	Candidates []string // what else might be walls, in the same form
	Warnings   []string // sentences, those of the Map included
}

// Terrain reads walls and costs from every layer, hidden or not. Walls, and cells off
// the board, are given the cost blocked (usually route.Blocked).
//
// By default a wall is a tile or object that is marked as one: by a property such as
// collides, by a class or name such as wall, by its layer's name or properties, or by
// a tile's collision shapes, in that order. A shape covers the cells whose centres are
// in it, and where it is thinner than that it makes edges. docs/files.md has the
// vocabulary, and the finer rules.
//
// The property opaque says whether something stops sight; by default, walls do. A cell's
// cost is the property cost of its topmost tile that has one, from 0 to 2²⁴, or else 1.
func (g *Grid[C]) Terrain(walls Walls, blocked int) (*Terrain[C], error) {
	var s *survey[C]
	err := cover.Within(func(budget *cover.Budget) (err error) {
		if s, err = newSurvey(g, walls, budget); err != nil {
			return err
		}
		return s.run()
	})
	if err != nil {
		return nil, fmt.Errorf("tiled: %w", err)
	}
	cells, width := s.cells, g.Board.Bounds().Dx()
	t := &Terrain[C]{
		Open:   raster.Where(g.Board, func(x, y int) bool { return cells[y*width+x]&wallBit == 0 }),
		Opaque: raster.Where(g.Board, func(x, y int) bool { return cells[y*width+x]&opaqueBit != 0 }),
		Edges:  board.NewEdges(g.Board),
		Costs: raster.MapOf(g.Board, blocked, func(x, y int) int {
			cell := cells[y*width+x]
			if cell&wallBit != 0 {
				return blocked
			}
			if cell &^= flagBits; cell > maxCost && err == nil {
				err = s.badCosts[cell-maxCost-1]
			}
			return int(cell)
		}),
	}
	if err != nil {
		return nil, fmt.Errorf("tiled: %w", err)
	}
	for flags, canvas := range s.canvases {
		if flags&wallBit != 0 {
			canvas.AddCuts(t.Edges, t.Open)
		}
	}
	s.Finish(g.Board.Len(), t.Open.Len())
	t.Sources, t.Candidates, t.Warnings = s.Sources.Items, s.Candidates.Items, slices.Concat(g.m.Warnings, s.Warnings.Items)
	return t, nil
}
