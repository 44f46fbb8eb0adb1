package tiled

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/editorfile"
	"github.com/boardwalk/boardwalk/internal/raster"
)

const maxCost = 1 << 24

// Walls picks the tiles that are walls. The zero value leaves that to their properties.
type Walls struct {
	Layer string // if set, only tiles in the layers of this name
	GIDs  []GID  // if set, only these tiles
	// Void also makes a wall of each cell that has no tile in any layer, such as
	// those round an island or between the chunks of an infinite map.
	Void bool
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
// topmost tile that has one, or else 1. A cell without tiles is floor, unless
// [Walls.Void] is set.
func (g *Grid[C]) Terrain(walls Walls, blocked int) (*Terrain[C], error) {
	if _, ok := g.m.Layer(walls.Layer); !ok && walls.Layer != "" {
		var names []string
		for _, l := range g.m.Layers {
			names = append(names, l.Name)
		}
		return nil, fmt.Errorf("tiled: there is no tile layer %q among %q", walls.Layer, names)
	}
	if slices.Contains(walls.GIDs, 0) {
		return nil, errors.New("tiled: GID 0 is no tile: to make walls of the cells without one, set Walls.Void")
	}
	bounds, bare := g.Board.Bounds(), ground(1)
	if walls.Void {
		bare = void
	}
	cells := slices.Repeat([]ground{bare}, bounds.Dx()*bounds.Dy())
	width := bounds.Dx()
	reader := meaningReader{m: g.m, walls: walls, tiles: map[GID]meaning{}}
	for _, layer := range g.m.Layers {
		if err := reader.enter(layer); err != nil {
			return nil, fmt.Errorf("tiled: layer %q: %w", layer.Name, err)
		}
		for p, gid := range layer.All() {
			tile, err := reader.read(gid)
			if err != nil {
				return nil, fmt.Errorf("tiled: layer %q: tile %d at %v: %w", layer.Name, gid, p, err)
			}
			if p.In(g.m.Bounds) {
				p = g.onBoard(p).Sub(bounds.Min)
				cells[p.Y*width+p.X].cover(tile)
			}
		}
	}
	return &Terrain[C]{
		Open:   raster.Where(g.Board, func(x, y int) bool { return cells[y*width+x]&wallBit == 0 }),
		Opaque: raster.Where(g.Board, func(x, y int) bool { return cells[y*width+x]&opaqueBit != 0 }),
		Costs: raster.MapOf(g.Board, blocked, func(x, y int) int {
			if cell := cells[y*width+x]; cell&wallBit == 0 {
				return int(cell &^ flagBits)
			}
			return blocked
		}),
	}, nil
}

// onBoard returns the board's column and row for the editor's.
func (g *Grid[C]) onBoard(p image.Point) image.Point {
	if g.m.Orientation == Staggered {
		c, _ := g.cell(p.X, p.Y)
		p.X, p.Y, _ = g.Board.Position(c)
	}
	return p
}

// ground is what the tiles on a cell add up to: a cost in the low bits, and two flags.
type ground uint32

const (
	wallBit ground = 1 << (31 - iota)
	opaqueBit
	flagBits = wallBit | opaqueBit

	void = ^ground(0) // an opaque wall, until a tile covers it
)

func (g *ground) cover(tile *meaning) {
	if *g == void {
		*g = 1
	}
	if tile.wall.value {
		*g |= wallBit
	}
	if tile.opaque.value {
		*g |= opaqueBit
	}
	if tile.cost.given {
		*g = *g&flagBits | ground(tile.cost.value)
	}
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

// A meaningReader says what tiles mean, one layer at a time.
type meaningReader struct {
	m     *Map
	walls Walls
	tiles map[GID]meaning // by their own properties

	layer    *Layer
	defaults meaning
	recent   [64]struct { // spares most cells a search of tiles
		gid GID
		meaning
	}
}

func (r *meaningReader) enter(layer *Layer) (err error) {
	clear(r.recent[:])
	r.layer = layer
	r.defaults, err = r.walls.meaningOf(layer.Class, layer.Properties)
	return err
}

func (r *meaningReader) read(gid GID) (*meaning, error) {
	recent := &r.recent[int(gid)%len(r.recent)]
	if recent.gid == gid {
		return &recent.meaning, nil
	}
	own, known := r.tiles[gid]
	if !known {
		tile, _ := r.m.Tile(gid)
		var err error
		if own, err = r.walls.meaningOf(tile.Class, tile.Properties); err != nil {
			return nil, err
		}
		r.tiles[gid] = own
	}
	wall := own.wall.or(r.defaults.wall)
	if r.walls.explicit() {
		wall = given(r.walls.picks(r.layer.Name, gid))
	}
	recent.gid = gid
	recent.meaning = meaning{wall, own.opaque.or(r.defaults.opaque).or(wall), own.cost.or(r.defaults.cost)}
	return &recent.meaning, nil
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
