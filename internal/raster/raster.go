// Package raster fills a board's sets and maps from data that is stored by column
// and row, without turning each into a coordinate and back. Both count from the
// top left of the board's bounds.
package raster

import (
	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/internal/peek"
)

// Where returns the cells that keep accepts.
func Where[C comparable](b *board.Board[C], keep func(x, y int) bool) *board.Set[C] {
	set, shape := board.NewSet(b), peek.Board(b).Shape()
	bits := peek.Set(set).Bits()
	bits.Reset(shape.Window())
	for y := range shape.H {
		row := bits.Row(y)
		for wx := range row {
			var word uint64
			for x := min(wx*64+64, shape.W) - 1; x >= wx*64; x-- {
				word <<= 1
				if keep(x, y) {
					word |= 1
				}
			}
			row[wx] = word & shape.Word(wx, y)
		}
	}
	return set
}

// MapOf returns the map of each cell's value, with outside for reads off the board.
func MapOf[C comparable, T any](b *board.Board[C], outside T, value func(x, y int) T) *board.Map[C, T] {
	m := board.NewMap(b, outside)
	values := m.Values()[:0]
	for x, y := range peek.Board(b).Slots() {
		values = append(values, value(x, y))
	}
	return m
}
