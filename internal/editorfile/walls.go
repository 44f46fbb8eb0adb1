package editorfile

import (
	"slices"
	"strings"
)

var wallWords = []string{"wall", "walls", "solid", "blocked", "collides", "collision", "collisions"}

// MeansWall reports whether name is one that map makers commonly give to walls.
func MeansWall(name string) bool { return slices.Contains(wallWords, strings.ToLower(name)) }
