package topo

import "image"

// A Stride is part of a route on a grid: N equal steps, each by the lattice vector (X, Y).
// A stair or a portal is one long step.
type Stride struct{ X, Y, N int32 }

// StrideOf returns the stride of n steps.
func StrideOf(step image.Point, n int) Stride { return Stride{int32(step.X), int32(step.Y), int32(n)} }

// Step returns the vector of one step.
func (s Stride) Step() image.Point { return image.Pt(int(s.X), int(s.Y)) }

// From returns where the stride ends, if it begins at p.
func (s Stride) From(p image.Point) image.Point { return p.Add(s.Step().Mul(int(s.N))) }
