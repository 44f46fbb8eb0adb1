package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/internal/play"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/textmap"
)

type playCommand struct {
	Map     string      `arg:"" optional:"" name:"MAP" help:"The map to start from, in place of a generated hex cave."`
	Port    int         `placeholder:"N" help:"The loopback port. The default is any free one."`
	Options mapOptions  `embed:""`
	JSON    bool        `group:"output" name:"json" help:"Print the address as JSON."`
	File    pictureFile `group:"output" name:"output" short:"o" placeholder:"FILE" help:"Write the opening picture to a .svg or .png file, and serve nothing."`
}

func (*playCommand) Help() string { return example("boardwalk play cave.txt --hex odd-r") }

func (p *playCommand) Validate() error {
	if p.File != "" && p.Port != 0 {
		return errors.New("-o serves nothing, and does not go with --port")
	}
	if p.Map != "" {
		return nil
	}
	if err := p.Options.checkNoLayers(); err != nil || p.Options.Moves == "8" {
		return err
	}
	return p.Options.checkNoDiagonals()
}

func (p *playCommand) Run(c *console) error {
	setup := p.Options.playground()
	if p.Map != "" {
		w, err := (&mapArgument{p.Map, p.Options}).load(c)
		if err != nil {
			return err
		}
		if setup, err = w.playground(); err != nil {
			return within(fileName(p.Map), err)
		}
	}
	if p.File == "" {
		return p.serve(c, setup)
	}
	if err := play.WriteFile(setup, string(p.File)); err != nil {
		return err
	}
	return (&output{JSON: p.JSON}).write(c, report{
		caption: []string{"Wrote the playground's opening picture. To play, leave out -o."},
		json:    func(j *jsonWriter) { j.field("file", string(p.File)) },
	})
}

func (p *playCommand) serve(c *console, setup play.Setup) error {
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt)
	defer stop()
	var unannounced error
	err := play.Serve(ctx, p.Port, setup, func(url string) {
		unannounced = (&output{JSON: p.JSON}).write(c, report{
			caption: []string{"The playground is at " + url, "Press Ctrl+C to stop."},
			json:    func(j *jsonWriter) { j.field("url", url) },
		})
		if unannounced != nil {
			stop()
		}
	})
	return cmp.Or(err, unannounced)
}

func (o *mapOptions) playground() play.Setup {
	setup := play.Setup{
		Lattice: cmp.Or(string(o.Hex), map[choice]string{"4": "four", "8": "eight"}[o.Moves]),
		Corners: o.Corners.cornerRule(),
		Octile:  o.Diagonal == "octile",
	}
	setup.WrapX, setup.WrapY = o.wraps()
	return setup
}

// otherParity is each stagger as it looks from one row or column further on.
var otherParity = map[hex.Stagger]hex.Stagger{hex.OddR: hex.EvenR, hex.EvenR: hex.OddR, hex.OddQ: hex.EvenQ, hex.EvenQ: hex.OddQ}

// playground returns the board as a text map, which starts at 0,0.
func (g *grid[C]) playground() (setup play.Setup, err error) {
	setup, bounds := g.options.playground(), g.board.Bounds()
	if stagger, ok := any(g.board.Lattice()).(hex.Stagger); ok {
		first := bounds.Min.Y
		if stagger.Flat() {
			first = bounds.Min.X
		}
		if first&1 == 1 {
			stagger = otherParity[stagger]
		}
		setup.Lattice = stagger.String()
	}
	setup.Map, err = textmap.New(bounds.Dx(), bounds.Dy(), func(col, row int) (int, bool) {
		c, ok := g.board.Cell(bounds.Min.X+col, bounds.Min.Y+row)
		if !ok {
			return 0, false
		}
		return g.cost(c), g.cost(c) != route.Blocked
	})
	if err != nil {
		return setup, fmt.Errorf("the playground edits a text map, which cannot hold this one: %w", err)
	}
	return setup, nil
}
