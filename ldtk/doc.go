// Package ldtk reads the IntGrid layers and entities of projects made with the
// LDtk editor, with their external levels and worlds.
//
// [Load] gives a [Project] of levels. Each layer has a cell size of its own, so
// boards belong to layers: [Layer.Squares] gives a [Grid] with a board, a layout
// in the level's pixels, the layer's values and walls, and the cell of any entity.
package ldtk
