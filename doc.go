// Package boardwalk is the board under a game: where cells are, how to get from one
// to another, what can be seen, what walls stop, and how to generate, load and draw
// a map. This package holds only the overview; import the ones below.
//
//   - [github.com/boardwalk/boardwalk/hex] and [github.com/boardwalk/boardwalk/square]:
//     coordinates, directions, shapes and pixel layouts.
//   - [github.com/boardwalk/boardwalk/board]: which cells exist and touch, and sets and maps of them.
//   - [github.com/boardwalk/boardwalk/route]: paths, areas, distance fields and turns.
//   - [github.com/boardwalk/boardwalk/crowd]: many units at once, without collisions or jams.
//   - [github.com/boardwalk/boardwalk/sight]: field of view, line of sight, templates and cover.
//   - [github.com/boardwalk/boardwalk/wall]: walls on edges, doors, and bodies that never tunnel.
//   - [github.com/boardwalk/boardwalk/gen]: seeded caves, mazes, rooms, land and rivers.
//   - [github.com/boardwalk/boardwalk/draw]: pictures as text, SVG, PNG and GIF.
//
// Packages textmap, movingai, tiled, ldtk and origami each read one kind of map.
package boardwalk
