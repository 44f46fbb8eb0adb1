package main

import (
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/boardwalk/boardwalk/examples/tactics/battle"
	"github.com/boardwalk/boardwalk/geom"
	"github.com/boardwalk/boardwalk/hex"
)

var (
	night    = color.NRGBA{0x14, 0x18, 0x21, 0xff}
	white    = color.NRGBA{0xf6, 0xf4, 0xec, 0xff}
	gold     = color.NRGBA{0xff, 0xd5, 0x4a, 0xff}
	green    = color.NRGBA{0x7d, 0xe0, 0x6c, 0xff}
	liveries = [...]color.NRGBA{battle.Blue: {0x2f, 0x6f, 0xdd, 0xff}, battle.Red: {0xd6, 0x3c, 0x34, 0xff}}
)

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

func (g *game) Draw(screen *ebiten.Image) {
	b := g.battle
	screen.Fill(night)
	screen.DrawImage(g.land, nil)
	g.fill(screen, b.Visible[player].Not(), faded(night, 0x78))
	g.fill(screen, b.Explored[player].Not(), faded(night, 0x78))
	if g.selected != nil {
		g.drawChoices(screen, g.selected)
	}
	for _, u := range b.Units {
		if b.Visible[player].Has(u.At) {
			g.drawUnit(screen, u)
		}
	}
	g.print(screen, g.status(), geom.Point{X: float64(g.size.X) / 2, Y: float64(g.size.Y) - statusHeight/2})
}

func (g *game) drawChoices(screen *ebiten.Image, u *battle.Unit) {
	reach := g.battle.Reach(u)
	cells, zones, danger := reach.Set(), g.battle.Zones(player), liveries[player.Enemy()]
	g.fill(screen, cells, faded(white, 0x48))
	g.fill(screen, cells.And(zones), faded(danger, 0x50))
	g.outline(screen, zones, danger)
	g.outline(screen, cells, white)
	from := u.At
	if reach.Has(g.hover) {
		from = g.hover
		g.trail(screen, reach.PathTo(from).Cells, white)
	}
	g.outline(screen, g.battle.Targets(u, from), gold)
}

func (g *game) drawUnit(screen *ebiten.Image, u *battle.Unit) {
	const radius, barWidth, barHeight = 17, 30, 5
	rim, livery := night, liveries[u.Side]
	if u == g.selected {
		rim = gold
	}
	if u.Moved && u.Side == player {
		livery = faded(livery, 0x80)
	}
	g.dot(screen, u.At, radius+3, rim)
	g.dot(screen, u.At, radius, night)
	g.dot(screen, u.At, radius, livery)
	center := g.layout.Center(u.At)
	g.print(screen, u.Name[:1], center)
	x, y := float32(center.X-barWidth/2), float32(center.Y+radius-2)
	vector.FillRect(screen, x-1, y-1, barWidth+2, barHeight+2, night, false)
	vector.FillRect(screen, x, y, float32(barWidth*u.Health/u.MaxHealth), barHeight, green, false)
}

func (g *game) status() string {
	switch winner, over := g.battle.Winner(); {
	case over && winner == player:
		return "You won. Press R to play again."
	case over:
		return "You lost. Press R to play again."
	case g.battle.Turn != player:
		return "Red is moving…"
	}
	u := g.describable(g.hover)
	if u == nil {
		return "Click a blue unit, then a cell to move or an enemy to attack. Space ends the turn."
	}
	return fmt.Sprintf("%s: health %d/%d, moves %d, range %d, damage %d. Space ends the turn.",
		u.Name, u.Health, u.MaxHealth, u.Moves, u.Range, u.Damage)
}

// describable returns the unit that the player sees on a cell, or else the selected one.
func (g *game) describable(c hex.Coord) *battle.Unit {
	if u := g.battle.UnitAt(c); u != nil && g.battle.Visible[player].Has(c) {
		return u
	}
	return g.selected
}
