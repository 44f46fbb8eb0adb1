package play

import "github.com/boardwalk/boardwalk/draw"

// answer draws the table.
func (t *table[C]) answer(start, goal C) (map[string]answer, error) {
	t.scene.Terrain(func(c C) draw.Ink { return draw.Ground(t.costs.At(c)) })
	t.scene.Walls(t.walls, draw.Wall)
	t.scene.Mark(start, draw.Start)
	t.scene.Mark(goal, draw.Goal)
	return map[string]answer{}, nil
}
