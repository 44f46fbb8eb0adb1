package tiled

import (
	"errors"
	"fmt"
	"slices"

	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/internal/cover"
	"github.com/boardwalk/boardwalk/internal/marking"
)

// A survey is the work of one call of Terrain.
type survey[C comparable] struct {
	*Grid[C]
	*marking.Judge
	conventions *marking.Judge // for what the map would say, had the user not picked
	walls       Walls

	cells    []ground                    // row by row, over the board's bounds
	canvases map[ground]*cover.Canvas[C] // by the flags that their shapes give a cell
	budget   *cover.Budget
	badCosts []error
	missing  string // a tileset or template that something refers to
	err      error

	marks   map[uintptr]marking.Mark // by the address of Properties, which heirs share
	tiles   map[tileKey]*tileFacts
	scratch []geom.Point
}

func newSurvey[C comparable](g *Grid[C], walls Walls, budget *cover.Budget) (*survey[C], error) {
	if slices.Contains(walls.GIDs, 0) {
		return nil, errors.New("GID 0 is no tile: to make walls of the cells without one, set Walls.Void")
	}
	s := &survey[C]{
		Grid: g, walls: walls, budget: budget, conventions: marking.NewJudge(marking.Choice{}),
		Judge: marking.NewJudge(marking.Choice{
			Layers: walls.Layers, Names: walls.Names, Properties: walls.Properties, Only: walls.Only, Except: walls.Except,
			Numbered: len(walls.GIDs) > 0 || walls.Layer != "",
		}),
		canvases: map[ground]*cover.Canvas[C]{}, marks: map[uintptr]marking.Mark{}, tiles: map[tileKey]*tileFacts{},
	}
	var tileLayers, all []string
	for _, l := range g.m.Layers {
		tileLayers, all = append(tileLayers, l.Name), append(all, l.names()...)
	}
	for _, l := range g.m.ObjectLayers {
		all = append(all, l.names()...)
	}
	if walls.Layer != "" && !slices.Contains(tileLayers, walls.Layer) {
		return nil, fmt.Errorf("there is no tile layer %q among %q", walls.Layer, tileLayers)
	}
	if walls.CostScale < 0 || walls.CostScale > maxCost {
		return nil, fmt.Errorf("the Walls.CostScale of %d is not from 0 to %d", walls.CostScale, maxCost)
	}
	size, plain := g.Board.Bounds().Size(), ground(1)
	if walls.CostScale > 0 && !walls.NoCosts {
		plain = ground(walls.CostScale)
	}
	s.cells = slices.Repeat([]ground{plain}, size.X*size.Y)
	return s, s.CheckLayers(all)
}

// A doubt is a layer with something in it that only its name might mark.
type doubt struct {
	role
	tiles   *Layer // or else
	objects *ObjectLayer
}

func (s *survey[C]) run() error {
	pictures, doubts := s.addTileLayers()
	doubts = append(doubts, s.addObjectLayers()...)
	if len(s.Sources.Items)+len(pictures) == 0 {
		doubts = slices.DeleteFunc(doubts, s.guess)
	}
	if s.err != nil {
		return s.err
	}
	s.paintCanvases()
	for _, d := range slices.DeleteFunc(pictures, s.superseded) {
		s.addWalls(d.tiles, d.role)
	}
	if s.walls.Void {
		s.Sources.Addf("the cells without a tile")
		for i, cell := range s.cells {
			if cell&tiledBit == 0 {
				s.cells[i] |= wallBit | opaqueBit
			}
		}
	}
	found := len(s.Sources.Items) > 0
	for _, d := range doubts {
		if !d.sense.Passes() && (!found || d.objects != nil || d.sense.Suggests() && !s.isGround(d.tiles)) {
			s.Candidates.Addf("%s", d.where)
		}
	}
	if s.missing != "" && (!found && !s.Exact() || len(s.Names)+len(s.Properties) > 0) {
		return fmt.Errorf("the walls may be marked in %s, which is missing: restore it, or pick them with Walls.Layers or Walls.GIDs", s.missing)
	}
	return nil
}

// addTileLayers leaves for later the layers named for walls, which may be only their picture.
func (s *survey[C]) addTileLayers() (pictures, doubts []doubt) {
	for _, l := range s.m.Layers {
		if !s.Reads(l.names()...) {
			continue
		}
		r := s.roleOf(&l.LayerInfo, "layer")
		r.picked = r.picked || l.Name == s.walls.Layer && l.Name != ""
		switch tiled, marked := s.addTiles(l, r); {
		case !tiled || r.Verdict != marking.Unmarked || s.Exact():
		case r.sense == marking.Wall:
			pictures = append(pictures, doubt{role: r, tiles: l})
		case !marked:
			doubts = append(doubts, doubt{role: r, tiles: l})
		}
	}
	return pictures, doubts
}

func (s *survey[C]) addObjectLayers() (doubts []doubt) {
	for _, l := range s.m.ObjectLayers {
		if !s.Reads(l.names()...) {
			continue
		}
		r := s.roleOf(&l.LayerInfo, "object layer")
		if r.Verdict == marking.Unmarked && r.sense == marking.Wall {
			r.Verdict = marking.Blocks
		}
		if unmarked := s.addObjects(l, r); unmarked > 0 && r.Verdict == marking.Unmarked && !s.Exact() {
			doubts = append(doubts, doubt{role: r, objects: l})
		}
	}
	return doubts
}

// guess takes a layer for walls if its name is reason enough in a map that marks none.
func (s *survey[C]) guess(d doubt) (taken bool) {
	switch {
	case d.objects != nil && d.sense.Suggests():
		d.Verdict = marking.Blocks
		s.addObjects(d.objects, d.role)
	case d.tiles != nil && marking.IsPlatform(d.tiles.Name):
		s.addWalls(d.tiles, d.role)
	default:
		return false
	}
	s.Warnings.Addf("Nothing is marked as a wall, so the walls are a guess from the names of layers.")
	return true
}

// superseded reports whether a layer shows walls that are marked more exactly, as a third of its cells are.
func (s *survey[C]) superseded(d doubt) bool {
	tiles, walls := s.count(d.tiles)
	if walls < tiles && 3*walls >= tiles {
		s.Candidates.Addf("the rest of %s", d.where)
		return true
	}
	return false
}

// isGround reports whether a layer has too many tiles to be in anyone's way.
func (s *survey[C]) isGround(l *Layer) bool {
	tiles, _ := s.count(l)
	return 4*tiles > 3*s.Board.Len()
}
