package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/hex"
)

type hexScene = draw.Scene[hex.Coord]

// A renderer is one of a scene's formats, with a check of what it wrote for a side² board.
type renderer struct {
	write func(*hexScene, io.Writer) error
	check func(file []byte, side int) error
}

func init() {
	renderers := map[string]renderer{
		"text": {(*hexScene).WriteText, checkText},
		"svg":  {(*hexScene).WriteSVG, checkSVG},
		"png":  {(*hexScene).WritePNG, checkPNG},
	}
	for format, r := range renderers {
		for _, side := range []int{256, 1024} {
			register(row{
				name:   fmt.Sprintf("draw/%s-%d", format, side),
				trials: func(inputs) ([]trial, error) { return r.trials(side) },
			})
		}
	}
}

// trials builds and renders a hex cave with a heat map, an outline and a path.
func (r renderer) trials(side int) ([]trial, error) {
	b, err := board.Hexes(side, side, hex.OddR)
	if err != nil {
		return nil, err
	}
	t, middle := cave(side, side), hex.OddR.Coord(hex.Offset{Col: side / 2, Row: side / 2})
	open := b.Where(func(c hex.Coord) bool { o := hex.OddR.Offset(c); return t.open(o.Col, o.Row) })
	var path []hex.Coord
	for c := range hex.Line(hex.Coord{}, middle) {
		path = append(path, c)
	}
	distances := func(yield func(hex.Coord, float64) bool) {
		for c := range open.All() {
			if !yield(c, float64(c.Distance(middle))) {
				return
			}
		}
	}
	var file bytes.Buffer
	return []trial{{
		name: fmt.Sprintf("%d² hex cave", side),
		ours: timed(1, func() {
			scene := draw.New(b)
			scene.Fill(open.Not(), draw.Rock)
			scene.Heat(distances)
			scene.Outline(b.Within(middle, side/4), draw.Reach)
			scene.Path(path, draw.Route)
			file.Reset()
			err = r.write(scene, &file)
		}),
		check: func() error {
			if err != nil {
				return err
			}
			return r.check(file.Bytes(), side)
		},
	}}, nil
}

func checkText(file []byte, side int) error {
	if cells := len(bytes.Fields(file)); cells != side*side {
		return fmt.Errorf("the text has %d cells, not %d", cells, side*side)
	}
	return nil
}

func checkSVG(file []byte, _ int) error {
	var svg struct {
		XMLName xml.Name `xml:"svg"`
	}
	return xml.Unmarshal(file, &svg)
}

func checkPNG(file []byte, side int) error {
	picture, err := png.Decode(bytes.NewReader(file))
	if err == nil && picture.Bounds().Dx() < side {
		return fmt.Errorf("the picture is %d pixels wide, for %d cells", picture.Bounds().Dx(), side)
	}
	return err
}
