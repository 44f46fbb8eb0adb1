package topo

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/boardwalk/boardwalk/internal/plane"
)

// scatter returns a grid's cells and edges, each there with its own chance.
func scatter(rng *rand.Rand, s *Shape, cells, edges float64) (open *plane.Plane, walls *Edges) {
	open, walls = new(plane.Plane), new(Edges)
	for i := range s.Slots() {
		x, y := s.XY(i)
		if rng.Float64() < cells {
			open.Insert(x, y, s.Window())
		}
		for side := range s.Sides {
			if rng.Float64() < edges/2 {
				s.Mark(walls, s.Edge(x, y, side))
			}
		}
	}
	return open, walls
}

var kindsByWords = map[string]Kind{"four": Four, "eight": Eight, "pointy": HexRows, "flat": HexCols}

func TestWalledFloodAgreesWithAWalk(t *testing.T) {
	for name, kind := range kindsByWords {
		rng := rand.New(rand.NewPCG(1, uint64(kind)))
		var f Flood
		var got, want plane.Plane
		for range 1000 {
			frame := Frame{
				Kind: kind, W: []int{1, 2, 7, 63, 64, 65, 66, 128, 130}[rng.IntN(9)], H: 1 + rng.IntN(8),
				Origin: image.Pt(rng.IntN(4)-2, rng.IntN(4)-2), WrapX: rng.IntN(2) == 0, WrapY: rng.IntN(2) == 0,
			}
			if frame.IsHex() {
				frame.Even = rng.IntN(2)
			}
			if frame.Check(MaxCells) != nil {
				continue
			}
			s := NewGrid(frame, nil)
			open, walls := scatter(rng, s, 1-rng.Float64()*rng.Float64()/2, rng.Float64())
			x, y := rng.IntN(s.W), rng.IntN(s.H)
			open.Insert(x, y, s.Window())
			f.Fill(s, &got, open, x, y, walls)
			if f.walk(s, &want, open, x, y, Forward, walls); !got.Equal(&want) {
				t.Fatalf("%s %+v from %d,%d: got %d cells, want %d", name, frame, x, y, got.Len(), want.Len())
			}
		}
	}
}

func BenchmarkWalledFlood(b *testing.B) {
	for name, kind := range kindsByWords {
		for density, edges := range map[string]float64{"sparse": 0.02, "dense": 0.5} {
			s := NewGrid(Frame{Kind: kind, W: 256, H: 256}, nil)
			open, walls := scatter(rand.New(rand.NewPCG(1, 2)), s, 1, edges)
			var f Flood
			var got plane.Plane
			for method, fill := range map[string]func(){
				"words": func() { f.Fill(s, &got, open, 128, 128, walls) },
				"cells": func() { f.walk(s, &got, open, 128, 128, Forward, walls) },
			} {
				b.Run(name+"/"+density+"/"+method, func(b *testing.B) {
					for b.Loop() {
						fill()
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(got.Len()), "ns/cell")
				})
			}
		}
	}
}
