package main

import (
	"fmt"
	"strings"

	"github.com/boardwalk/boardwalk/textmap"
)

type demoCommand struct {
	Output output `embed:""`
}

func (*demoCommand) Help() string {
	return "With -o it draws the first stop.\n\n" + example("boardwalk demo")
}

const marsh = `
	###....####.......###.....####
	#.......###..233...#........##
	.........#..23553......##....#
	..##........35995..#...###....
	..###......235995..##...#.....
	...##...#...35953..###......3.
	#......###..23532...#..##..353
	##.....####..232.......###..3.
	####..######.......#..#####...`

const crypt = `
	##############################
	#........#...........#.......#
	#..##....#..#..#..#..#..###..#
	#..##........................#
	#........#...........#..#.#..#
	#####.####..#..#..#..#..#.#..#
	#........#...........####.####
	#..#..#......................#
	##############################`

// A stop is one question of the tour.
type stop struct {
	title   string
	text    string
	options mapOptions
	ask     func(world) (report, error)
}

var tour = []stop{
	{"A path over hexes. Digits are the cost of marsh, and # is rock.", marsh, mapOptions{Hex: "odd-r"},
		func(w world) (report, error) { return w.path(position{1, 4}, position{28, 3}, false) }},
	{"An area: where one turn's points can take a unit.", marsh, mapOptions{Hex: "odd-r"},
		func(w world) (report, error) { return w.area(position{10, 3}, 6) }},
	{"Sight, here on squares. Whoever you can see can see you.", crypt, mapOptions{Moves: "8"},
		func(w world) (report, error) { return w.sight(position{14, 3}, 14) }},
	{"A field: every cell's next step to the nearest goal, to steer a crowd.", crypt, mapOptions{Moves: "8", Diagonal: "octile"},
		func(w world) (report, error) { return w.field([]position{{1, 1}, {25, 4}}) }},
}

const farewell = `Now try:

  boardwalk gen cave --size 40x20 --seed 7 > cave.txt
  boardwalk field cave.txt --to 20,13 -o field.png
  boardwalk play cave.txt`

func (s stop) answer() (report, error) {
	m, err := textmap.Parse(s.text)
	if err != nil {
		return report{}, err
	}
	w, err := textFile{m}.lay(s.options)
	if err != nil {
		return report{}, err
	}
	return s.ask(w)
}

func (d *demoCommand) Run(c *console) (err error) {
	reports := make([]report, len(tour))
	for i, s := range tour {
		if reports[i], err = s.answer(); err != nil {
			return err
		}
	}
	if !d.Output.printsPicture() {
		first := reports[0]
		first.json = func(j *jsonWriter) { writeTour(j, reports) }
		return d.Output.write(c, first)
	}
	for i, r := range reports {
		if err := c.printLines(fmt.Sprintf("%d. %s", i+1, tour[i].title), ""); err != nil {
			return err
		}
		r.caption = append(r.caption, "", "")
		if err := d.Output.write(c, r); err != nil {
			return err
		}
	}
	return c.printLines(strings.Split(farewell, "\n")...)
}

func writeTour(j *jsonWriter, reports []report) {
	j.key("stops")
	j.list(func(j *jsonWriter) {
		for i, r := range reports {
			j.object(func(j *jsonWriter) {
				j.field("title", tour[i].title)
				j.field("rows", strings.Fields(tour[i].text))
				r.json(j)
			})
		}
	})
}
