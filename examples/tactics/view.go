package main

import (
	"bytes"
	"image"
	"image/color"
	_ "image/png"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/gobold"

	"github.com/boardwalk/boardwalk/examples/tactics/battle"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/tiled"
)

const statusHeight = 44

// A view draws cells and sets of cells with Ebitengine.
type view struct {
	layout tiled.Layout[hex.Coord]
	size   image.Point
	land   *ebiten.Image
	face   text.Face
}

func newView(level *tiled.Map, grid *tiled.Grid[hex.Coord]) (*view, error) {
	font, err := text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))
	if err != nil {
		return nil, err
	}
	extent := grid.Extent().Max
	v := &view{
		layout: grid.Layout,
		size:   image.Pt(int(extent.X), int(extent.Y)+statusHeight),
		land:   ebiten.NewImage(int(extent.X), int(extent.Y)),
		face:   &text.GoTextFace{Source: font, Size: 17},
	}
	sheets := map[string]*ebiten.Image{}
	for _, layer := range level.Layers {
		for at, gid := range layer.All() {
			tile, _ := level.Tile(gid)
			if sheets[tile.Image] == nil {
				if sheets[tile.Image], err = loadImage(tile.Image); err != nil {
					return nil, err
				}
			}
			c, _ := grid.Cell(at.X, at.Y)
			center := v.layout.Center(c)
			var place ebiten.DrawImageOptions
			place.GeoM.Translate(center.X-float64(tile.Rect.Dx())/2, center.Y-float64(tile.Rect.Dy())/2)
			v.land.DrawImage(sheets[tile.Image].SubImage(tile.Rect).(*ebiten.Image), &place)
		}
	}
	return v, nil
}

func loadImage(name string) (*ebiten.Image, error) {
	file, err := assets.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	picture, _, err := image.Decode(file)
	if err != nil {
		return nil, err
	}
	return ebiten.NewImageFromImage(picture), nil
}

func (v *view) Layout(_, _ int) (width, height int) { return v.size.X, v.size.Y }

func (v *view) border(cells *battle.Cells) *vector.Path {
	var path vector.Path
	for _, loop := range cells.Outline(v.layout) {
		path.MoveTo(xy(loop[0]))
		for _, p := range loop[1:] {
			path.LineTo(xy(p))
		}
		path.Close()
	}
	return &path
}

func (v *view) fill(screen *ebiten.Image, cells *battle.Cells, c color.Color) {
	vector.FillPath(screen, v.border(cells), nil, paint(c))
}

var pen = &vector.StrokeOptions{Width: 3, LineJoin: vector.LineJoinRound, LineCap: vector.LineCapRound}

func (v *view) outline(screen *ebiten.Image, cells *battle.Cells, c color.Color) {
	vector.StrokePath(screen, v.border(cells), pen, paint(c))
}

func (v *view) trail(screen *ebiten.Image, cells []hex.Coord, c color.Color) {
	var path vector.Path
	path.MoveTo(xy(v.layout.Center(cells[0])))
	for _, cell := range cells[1:] {
		path.LineTo(xy(v.layout.Center(cell)))
	}
	vector.StrokePath(screen, &path, pen, paint(c))
	v.dot(screen, cells[len(cells)-1], 7, c)
}

func (v *view) dot(screen *ebiten.Image, cell hex.Coord, radius float32, c color.Color) {
	x, y := xy(v.layout.Center(cell))
	vector.FillCircle(screen, x, y, radius, c, true)
}

func (v *view) print(screen *ebiten.Image, line string, center geom.Point) {
	var options text.DrawOptions
	options.PrimaryAlign, options.SecondaryAlign = text.AlignCenter, text.AlignCenter
	options.GeoM.Translate(center.X, center.Y)
	text.Draw(screen, line, v.face, &options)
}

func paint(c color.Color) *vector.DrawPathOptions {
	options := &vector.DrawPathOptions{AntiAlias: true}
	options.ColorScale.ScaleWithColor(c)
	return options
}

func xy(p geom.Point) (x, y float32) { return float32(p.X), float32(p.Y) }
