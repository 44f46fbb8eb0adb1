package main

import (
	"errors"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/origami"
)

type origamiCommand struct {
	Kind   choice       `arg:"" name:"KIND" placeholder:"cave|maze|walk" help:"cave, maze or walk."`
	Size   size         `required:"" placeholder:"WxH" help:"Columns and rows, of at most 251 tiles."`
	Seed   origami.Felt `required:"" placeholder:"FELT" help:"Hexadecimal, decimal or a Cairo short string."`
	Order  *int         `placeholder:"N" help:"A cave's generations (default 3), or for a maze 0 (dense, the default) or 1 (sparse)."`
	Steps  *int         `placeholder:"N" help:"A walk's steps (default 500)."`
	Output output       `embed:""`
}

func (*origamiCommand) Help() string {
	return example("boardwalk origami cave --size 17x14 --seed CAVE --order 3")
}

func (o *origamiCommand) Validate() error {
	switch {
	case o.Kind == "walk" && o.Order != nil:
		return errors.New("--order is for a cave or maze; a walk takes --steps")
	case o.Kind != "walk" && o.Steps != nil:
		return errors.New("--steps is for a walk; a cave or maze takes --order")
	}
	return nil
}

func (o *origamiCommand) generate() (*origami.Map, error) {
	switch o.Kind {
	case "maze":
		return origami.NewMaze(o.Size.X, o.Size.Y, valueOr(o.Order, 0), o.Seed)
	case "walk":
		return origami.NewRandomWalk(o.Size.X, o.Size.Y, valueOr(o.Steps, 500), o.Seed)
	}
	return origami.NewCave(o.Size.X, o.Size.Y, valueOr(o.Order, 3), o.Seed)
}

func valueOr(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}

func (o *origamiCommand) Run(c *console) error {
	m, err := o.generate()
	if err != nil {
		return err
	}
	open, err := asPrinted(m)
	if err != nil {
		return err
	}
	return o.Output.write(c, report{
		drawing: gridOver(open).picture(),
		caption: []string{m.Grid().String(), "Tile 0 is at the bottom right, as Cairo prints it."},
		json:    func(j *jsonWriter) { j.field("grid", m.Grid()) },
	})
}

// asPrinted returns the walkable tiles turned by half a circle.
func asPrinted(m *origami.Map) (*board.Set[hex.Coord], error) {
	stagger := hex.OddR
	if m.Height()%2 == 1 {
		stagger = hex.EvenR
	}
	b, err := board.Hexes(m.Width(), m.Height(), stagger)
	if err != nil {
		return nil, err
	}
	return b.Where(func(c hex.Coord) bool {
		at := stagger.Offset(c)
		return m.IsWalkable(b.Len() - 1 - (at.Row*m.Width() + at.Col))
	}), nil
}
