package regions

import (
	"math/bits"
	"slices"

	"github.com/boardwalk/boardwalk/internal/search/costs"
)

// Visiting a node takes about as long as building this many cells does.
const floodWork = 16

// An edit is the working memory of Follow.
type edit struct {
	scratch
	gained []int32 // the cells that may have new steps
	cuts   []cut
	nodes  []int32
}

// A cut is a cell that may have lost steps.
type cut struct {
	cell, piece int32 // the piece is that which it was in
	outward     bool  // some of those steps may have left its block
}

func (t *Table) cellMender(p *costs.Prices) mender {
	return mender{&t.pieces, cellGraph{p}, &t.edit.scratch}
}

func (t *Table) pieceMender() mender { return mender{&t.regions, pieceGraph{t}, &t.edit.scratch} }

// Follow splits what the changes have cut apart, and then joins what they have joined. They must all be round one cell.
func (t *Table) Follow(p *costs.Prices, changes []costs.Change) (work int) {
	e, reshaped := &t.edit, false
	e.gained, e.cuts, e.work = e.gained[:0], e.cuts[:0], 0
	for _, c := range changes {
		i := c.Cell
		now, n := p.Cells.At(int(i)), t.pieces.number(i)
		wall, linked := p.Wall(int(i)), now.Linked || c.Was.Linked
		switch {
		case wall && n == 0 || !wall && n != 0 && now.Open == c.Was.Open && !linked:
			continue
		case wall:
			if t.markOneWay(int(i), p.Shape.Slots(), false); t.pieces.remove(i) {
				t.retire(n)
			}
		default:
			t.sortOut(p, c, n, linked)
		}
		reshaped = true
	}
	if reshaped && t.exits != nil {
		*t.exits = exits{pairs: t.exits.pairs[:0]}
	}
	t.split(p)
	if t.join(p); p.Stepwise { // then building visits every cell
		return e.work
	}
	return floodWork * e.work
}

// sortOut lists a cell of piece n, which is no wall, by what has become of its steps.
func (t *Table) sortOut(p *costs.Prices, c costs.Change, n int32, linked bool) {
	e, open := &t.edit, p.Cells.At(int(c.Cell)).Open
	was, now := c.Was.Open[0]&c.Was.Open[1]&p.Connecting(), open[0]&open[1]&p.Connecting()
	if n == 0 || linked || now&^was != 0 {
		e.gained = append(e.gained, c.Cell)
	} else {
		t.markOneWay(int(c.Cell), p.Shape.Slots(), open[costs.Forward]&p.Connecting() != now)
	}
	if lost := was &^ now; n != 0 && (linked || lost != 0) {
		outward := linked
		for ; lost != 0 && !outward; lost &= lost - 1 {
			outward = !t.together(p.Shape, c.Cell, int32(p.Neighbor(int(c.Cell), bits.TrailingZeros8(lost))))
		}
		e.cuts = append(e.cuts, cut{c.Cell, n, outward})
	}
}

// retire follows the end of a piece.
func (t *Table) retire(n int32) {
	t.borders.isolate(n)
	t.regions.remove(n)
}

// split separates the pieces of the cells that are cut, and then their regions if any border may have gone.
func (t *Table) split(p *costs.Prices) {
	e := &t.edit
	e.nodes = e.nodes[:0]
	for _, c := range e.cuts {
		e.nodes = append(e.nodes, c.cell)
	}
	t.cellMender(p).separate(e.nodes)
	e.nodes = e.nodes[:0]
	for _, c := range e.cuts {
		n := t.pieces.number(c.cell)
		if t.renamePiece(p, n); n != c.piece && (int(n) >= t.regions.low.Cap() || t.regions.number(n) == 0) {
			t.regions.add(n, t.pieces.part(n).first, t.regions.number(c.piece))
		}
		if n != c.piece || c.outward {
			e.nodes = append(e.nodes, n, c.piece)
		}
	}
	if len(e.nodes) > 0 {
		slices.Sort(e.nodes)
		for _, n := range slices.Compact(e.nodes) {
			t.survey(p, n)
		}
		e.nodes = e.nodes[:0]
		for _, c := range e.cuts {
			e.nodes = append(e.nodes, t.pieces.number(c.cell))
		}
		t.pieceMender().separate(e.nodes)
	}
	for _, c := range e.cuts {
		t.renameRegion(t.pieces.number(c.cell))
	}
}

// join gives each new cell a piece, and unites what the steps of the cells that have gained lead to.
func (t *Table) join(p *costs.Prices) {
	e := &t.edit
	for _, i := range e.gained {
		if t.pieces.number(i) == 0 {
			t.admit(p, i)
		}
	}
	for _, i := range e.gained {
		var oneWay bool
		e.nodes, oneWay = joins(e.nodes[:0], p, int(i))
		t.markOneWay(int(i), p.Shape.Slots(), oneWay)
		for _, j := range e.nodes {
			m, n := t.pieces.number(i), t.pieces.number(j)
			if m == n {
				continue
			}
			if t.regions.number(m) != t.regions.number(n) {
				t.pieceMender().unite(m, n)
			}
			if !t.together(p.Shape, i, j) {
				t.borders.link(m, n)
				continue
			}
			kept, gone := t.cellMender(p).unite(i, j)
			e.beside = t.borders.near(e.beside[:0], gone)
			for _, other := range e.beside {
				t.borders.link(kept, other)
			}
			t.retire(gone)
		}
	}
}

// admit puts a cell that was a wall in the piece of a cell beside it, or else in a region of its own.
func (t *Table) admit(p *costs.Prices, i int32) {
	e := &t.edit
	e.nodes, _ = joins(e.nodes[:0], p, int(i))
	for _, j := range e.nodes {
		if n := t.pieces.number(j); n != 0 && t.together(p.Shape, i, j) {
			t.pieces.add(i, i, n)
			t.regions.grow(t.regions.number(n), part{first: i})
			return
		}
	}
	n := t.pieces.newPart()
	t.pieces.add(i, i, n)
	t.regions.add(n, i, t.regions.newPart())
}

// survey finds the borders of piece n afresh, from the rim of its block and from its links.
func (t *Table) survey(p *costs.Prices, n int32) {
	e, s := &t.edit, p.Shape
	b, links := t.block(s, t.pieces.part(n).first), p.HasShortcuts()
	if b == s.Rect() {
		return
	}
	t.borders.isolate(n)
	last := n
	for y := b.Min.Y; y < b.Max.Y; y++ {
		rim, stride := y == b.Min.Y || y == b.Max.Y-1, 1
		if !rim && !links {
			stride = max(b.Dx()-1, 1)
		}
		for x := b.Min.X; x < b.Max.X; x += stride {
			i := int32(s.Index(x, y))
			if !rim && x != b.Min.X && x != b.Max.X-1 && !p.Cells.At(int(i)).Linked || t.pieces.number(i) != n {
				continue
			}
			e.beside, _ = joins(e.beside[:0], p, int(i))
			for _, j := range e.beside {
				if m := t.pieces.number(j); m != n && m != last && m != 0 && !t.together(s, i, j) {
					t.borders.link(n, m)
					last = m
				}
			}
		}
	}
	e.work += t.side
}

// renamePiece finds the first cell of piece n, if it has lost the one that it had.
func (t *Table) renamePiece(p *costs.Prices, n int32) {
	i := t.pieces.part(n).first
	if t.pieces.number(i) == n {
		return
	}
	b := t.block(p.Shape, i)
	for x, y := p.Shape.XY(int(i)); t.pieces.number(i) != n; i = int32(p.Shape.Index(x, y)) {
		if x++; x == b.Max.X {
			x, y = b.Min.X, y+1
		}
	}
	t.pieces.parts.Edit(int(n)).first = i
}

// renameRegion does the same for the region of a piece.
func (t *Table) renameRegion(piece int32) {
	e, n := &t.edit, t.regions.number(piece)
	was, first := t.regions.part(n).first, t.pieces.part(piece).first
	if first == was || t.number(int(was)) == n {
		return
	}
	e.owner.Reset()
	e.flood(pieceGraph{t}, piece, func(m int32) bool {
		seen := e.owner.Edit(int(m))
		if *seen != 0 || first == was+1 || t.regions.number(m) != n {
			return false
		}
		*seen, first = 1, min(first, t.pieces.part(m).first)
		return true
	})
	t.regions.parts.Edit(int(n)).first = first
}
