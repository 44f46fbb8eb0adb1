package regions

import "github.com/boardwalk/boardwalk/internal/cow"

// borders lists, for each piece, the pieces of other blocks that steps join it to.
type borders struct {
	heads  cow.Array[int32] // by piece: the first entry of its list, or 0
	list   cow.Array[border]
	count  int32 // of the entries used so far
	unused int32 // the first entry of a list of spare ones, or 0
}

type border struct{ piece, next int32 }

func (b *borders) head(piece int32) int32 {
	if int(piece) >= b.heads.Cap() {
		return 0
	}
	return *b.heads.At(int(piece))
}

func (b *borders) near(pieces []int32, piece int32) []int32 {
	for k := b.head(piece); k != 0; {
		entry := b.list.At(int(k))
		pieces, k = append(pieces, entry.piece), entry.next
	}
	return pieces
}

// link joins two pieces, unless they are joined.
func (b *borders) link(m, n int32) {
	for k := b.head(m); k != 0; k = b.list.At(int(k)).next {
		if b.list.At(int(k)).piece == n {
			return
		}
	}
	b.push(m, n)
	b.push(n, m)
}

func (b *borders) push(piece, other int32) {
	k := b.unused
	if k != 0 {
		b.unused = b.list.At(int(k)).next
	} else if k, b.count = b.count+1, b.count+1; int(k) >= b.list.Cap() {
		b.list.Grow()
	}
	for int(piece) >= b.heads.Cap() {
		b.heads.Grow()
	}
	head := b.heads.Edit(int(piece))
	*b.list.Edit(int(k)), *head = border{other, *head}, k
}

// isolate parts a piece from all the others.
func (b *borders) isolate(piece int32) {
	for k := b.head(piece); k != 0; k = b.head(piece) {
		other := b.list.At(int(k)).piece
		b.drop(piece, other)
		b.drop(other, piece)
	}
}

func (b *borders) drop(piece, other int32) {
	at := b.heads.Edit(int(piece))
	for b.list.At(int(*at)).piece != other {
		at = &b.list.Edit(int(*at)).next
	}
	entry := b.list.Edit(int(*at))
	*at, entry.next, b.unused = entry.next, b.unused, *at
}

func (b *borders) share(src *borders) {
	b.count, b.unused = src.count, src.unused
	b.heads.Share(&src.heads)
	b.list.Share(&src.list)
}
