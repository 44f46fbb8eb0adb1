// Tactics is a small turn-based game on a Tiled hex map, to show Boardwalk at work with Ebitengine.
package main

import (
	"embed"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/boardwalk/boardwalk/examples/tactics/battle"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/tiled"
)

//go:embed assets
var assets embed.FS

const (
	player       = battle.Blue
	ticksPerStep = 20 // of the opponent, so that its moves can be followed
)

type game struct {
	*view
	level    *tiled.Map
	battle   *battle.Battle
	opponent battle.Opponent
	selected *battle.Unit
	hover    hex.Coord
	ticks    int
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	level, err := tiled.Load(assets, "assets/ford.tmx")
	if err != nil {
		return err
	}
	g := &game{level: level}
	if err := g.restart(); err != nil {
		return err
	}
	if g.view, err = newView(level, g.battle.Grid); err != nil {
		return err
	}
	ebiten.SetWindowTitle("Boardwalk tactics")
	ebiten.SetWindowSize(g.Layout(0, 0))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return ebiten.RunGame(g)
}

func (g *game) restart() (err error) {
	g.opponent, g.selected = battle.Opponent{}, nil
	g.battle, err = battle.New(g.level)
	return err
}

func (g *game) Update() error {
	x, y := ebiten.CursorPosition()
	g.hover, _ = g.layout.Pick(geom.Point{X: float64(x), Y: float64(y)})
	g.ticks++
	switch _, over := g.battle.Winner(); {
	case inpututil.IsKeyJustPressed(ebiten.KeyR):
		return g.restart()
	case over:
		g.selected = nil
	case g.battle.Turn != player:
		if g.ticks%ticksPerStep == 0 {
			g.opponent.Step(g.battle)
		}
	case inpututil.IsKeyJustPressed(ebiten.KeySpace):
		g.selected = nil
		g.battle.EndTurn()
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		g.click(g.hover)
	}
	return nil
}

func (g *game) click(c hex.Coord) {
	if g.selected != nil && (g.battle.Attack(g.selected, c) || g.battle.Move(g.selected, c)) {
		return
	}
	if g.selected = g.battle.UnitAt(c); g.selected != nil && g.selected.Side != player {
		g.selected = nil
	}
}
