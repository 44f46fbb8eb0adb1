package tiled

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/editorfile"
)

const maxCost = 1 << 24

// Walls picks the tiles that are walls. The zero value leaves that to their properties.
type Walls struct {
	Layer string // if set, only tiles in the layers of this name
	GIDs  []GID  // if set, only these tiles
}

func (w Walls) explicit() bool { return w.Layer != "" || len(w.GIDs) > 0 }

func (w Walls) picks(layer string, gid GID) bool {
	return (w.Layer == "" || w.Layer == layer) && (len(w.GIDs) == 0 || slices.Contains(w.GIDs, gid))
}

// Terrain is what a map's tiles mean for movement and sight.
type Terrain[C comparable] struct {
	Open   *board.Set[C]      // the cells without a wall
	Opaque *board.Set[C]      // the cells that stop sight
	Costs  *board.Map[C, int] // to enter each cell
}

// Terrain reads walls and costs from the tiles of every layer, hidden or not.
// Walls, and cells off the board, are given the cost blocked (usually route.Blocked).
//
// These properties count, in any letter case. Those of a layer apply to each of
// its tiles that does not say otherwise.
//
//	wall, solid, blocked, collides, collision   true makes a wall, as does a class of such a name
//	walkable, passable                          false makes a wall
//	opaque                                      whether it stops sight; by default, walls do
//	cost                                        a whole number from 0 to 2²⁴
//
// A cell is a wall, or opaque, if any of its tiles is. Its cost is that of its
// topmost tile that has one, or else 1. A cell without tiles is floor.
func (g *Grid[C]) Terrain(walls Walls, blocked int) (*Terrain[C], error) {
	if _, ok := g.m.Layer(walls.Layer); !ok && walls.Layer != "" {
		var names []string
		for _, l := range g.m.Layers {
			names = append(names, l.Name)
		}
		return nil, fmt.Errorf("tiled: there is no tile layer %q among %q", walls.Layer, names)
	}
	t := &Terrain[C]{Opaque: board.NewSet(g.Board), Costs: board.NewMap(g.Board, 1)}
	closed := board.NewSet(g.Board)
	reader := meaningReader{m: g.m, walls: walls, tiles: map[GID]meaning{}}
	for _, layer := range g.m.Layers {
		if err := g.addTerrain(t, closed, &reader, layer); err != nil {
			return nil, fmt.Errorf("tiled: layer %q: %w", layer.Name, err)
		}
	}
	for c := range closed.All() {
		t.Costs.Set(c, blocked)
	}
	t.Costs.SetOutside(blocked)
	t.Open = closed.Not()
	return t, nil
}

func (g *Grid[C]) addTerrain(t *Terrain[C], closed *board.Set[C], reader *meaningReader, layer *Layer) error {
	defaults, err := reader.walls.meaningOf(layer.Class, layer.Properties)
	if err != nil {
		return err
	}
	var last GID
	var tile meaning
	for at, gid := range layer.All() {
		if gid != last {
			if tile, err = reader.read(gid, layer.Name, defaults); err != nil {
				return fmt.Errorf("tile %d at %v: %w", gid, at, err)
			}
			last = gid
		}
		c, ok := g.cell(at.X, at.Y)
		if !ok {
			continue
		}
		if tile.wall.value {
			closed.Add(c)
		}
		if tile.opaque.value {
			t.Opaque.Add(c)
		}
		if tile.cost.given {
			t.Costs.Set(c, tile.cost.value)
		}
	}
	return nil
}

type optional[T any] struct {
	value T
	given bool
}

func given[T any](value T) optional[T] { return optional[T]{value, true} }

func (o optional[T]) or(other optional[T]) optional[T] {
	if o.given {
		return o
	}
	return other
}

// A meaning is what a tile or layer says about terrain.
type meaning struct {
	wall, opaque optional[bool]
	cost         optional[int]
}

type meaningReader struct {
	m     *Map
	walls Walls
	tiles map[GID]meaning
}

// read returns what a tile means in a layer.
func (r *meaningReader) read(gid GID, layer string, defaults meaning) (meaning, error) {
	own, known := r.tiles[gid]
	if !known {
		tile, _ := r.m.Tile(gid)
		var err error
		if own, err = r.walls.meaningOf(tile.Class, tile.Properties); err != nil {
			return own, err
		}
		r.tiles[gid] = own
	}
	wall := own.wall.or(defaults.wall)
	if r.walls.explicit() {
		wall = given(r.walls.picks(layer, gid))
	}
	return meaning{wall, own.opaque.or(defaults.opaque).or(wall), own.cost.or(defaults.cost)}, nil
}

func (w Walls) meaningOf(class string, properties Properties) (meaning, error) {
	var m meaning
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		p, key := properties[name], strings.ToLower(strings.TrimSpace(name))
		flag, isFlag := p.Bool()
		switch {
		case key == "cost":
			cost, ok := p.Int()
			if !ok || cost < 0 || cost > maxCost {
				return m, fmt.Errorf("property %q is %.40q, not a whole number from 0 to %d", name, p.Value, maxCost)
			}
			m.cost = given(cost)
			continue
		case key == "opaque":
			m.opaque = given(flag)
		case w.explicit(): // the way out for a game that uses these names for something else
			continue
		case key == "walkable" || key == "passable":
			m.wall = given(m.wall.value || !flag)
		case editorfile.MeansWall(key):
			m.wall = given(m.wall.value || flag)
		default:
			continue
		}
		if !isFlag {
			return m, fmt.Errorf("property %q is %.40q, not true or false", name, p.Value)
		}
	}
	if editorfile.MeansWall(class) {
		m.wall = m.wall.or(given(true))
	}
	return m, nil
}
