package main

import (
	"fmt"

	"github.com/boardwalk/boardwalk/draw"
	"github.com/boardwalk/boardwalk/route"
)

type areaCommand struct {
	From   position `required:"" placeholder:"COL,ROW" help:"Where the mover stands."`
	Budget float64  `required:"" placeholder:"N" help:"The most that a move may cost."`
	question
}

func (*areaCommand) Help() string {
	return example("boardwalk area cave.txt --hex odd-r --from 12,9 --budget 6")
}

func (a *areaCommand) Run(c *console) error {
	return a.ask(c, func(w world) (report, error) { return w.area(a.From, a.Budget) })
}

func (g *grid[C]) area(from position, budget float64) (report, error) {
	area, p := new(route.Area[C]), g.picture()
	if start, ok := g.cell(from); ok {
		walk, err := g.movement()
		if err != nil {
			return report{}, err
		}
		area = walk.Area(start, budget)
		p.reach = area.Set()
	}
	p.mark(from, draw.Start)
	summary := fmt.Sprintf("%s within a cost of %s from %v.", count(area.Len(), "cell"), decimal(budget), from)
	return report{
		drawing: p,
		caption: append([]string{summary}, g.remarks(from)...),
		json: func(j *jsonWriter) {
			j.key("cells")
			g.writeCosts(j, area.All())
		},
	}, area.Err()
}
