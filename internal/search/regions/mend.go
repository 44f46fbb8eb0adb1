package regions

import (
	"slices"

	"github.com/boardwalk/boardwalk/internal/sparse"
)

// A graph has cells, or pieces, for nodes.
type graph interface {
	// near appends the nodes that are joined to one.
	near(nodes []int32, node int32) []int32
	// first returns a node's first cell.
	first(node int32) int32
}

// A mender joins and splits the parts of a graph, by renumbering the smaller side.
type mender struct {
	*partition
	graph
	*scratch
}

type scratch struct {
	todo, beside []int32
	fronts       []front
	going        []int32             // the fronts that have neither run out nor been taken over
	owner        sparse.Array[int32] // by node: 1 + the front that reached it
	work         int                 // in nodes visited
}

// flood calls visit on a node and those joined to it, and goes on from the ones that it says are fresh.
func (s *scratch) flood(g graph, node int32, visit func(node int32) (fresh bool)) {
	s.todo, s.beside = s.todo[:0], append(s.beside[:0], node)
	for {
		for _, j := range s.beside {
			if visit(j) {
				s.todo = append(s.todo, j)
			}
		}
		last := len(s.todo) - 1
		if last < 0 {
			return
		}
		s.beside, s.todo = g.near(s.beside[:0], s.todo[last]), s.todo[:last]
		s.work++
	}
}

// unite joins the parts of two nodes, which must differ. It returns the number that is kept, and the other.
func (m mender) unite(i, j int32) (large, small int32) {
	if small, large = m.number(i), m.number(j); m.part(small).size > m.part(large).size {
		small, large, i = large, small, j
	}
	m.flood(m.graph, i, func(j int32) bool {
		fresh := m.number(j) == small
		if fresh {
			m.setNumber(j, large)
		}
		return fresh
	})
	m.grow(large, m.part(small))
	m.shrink(small, m.part(small).size)
	return large, small
}

// A front is a search from one node beside a cut.
type front struct {
	nodes []int32 // a queue, with all that has been in it
	head  int
	into  int32 // the front that took it over, or itself
}

// separate renumbers what has been cut off, given the nodes that have lost an edge. It uses those up.
//
// It searches from each in turn, a node at a time, until all the searches in a part but one have met or run
// out (Even and Shiloach, "An on-line edge-deletion problem", 1981). So the largest side is never walked.
func (m mender) separate(cut []int32) {
	for len(cut) > 1 {
		n := m.number(cut[0])
		m.owner.Reset()
		m.fronts, m.going = m.fronts[:0], m.going[:0]
		cut = slices.DeleteFunc(cut, func(i int32) bool {
			if k := int32(len(m.fronts)); m.number(i) == n && m.owner.Get(int(i)) == 0 {
				m.fronts, m.going, *m.owner.Edit(int(i)) = slices.Grow(m.fronts, 1)[:k+1], append(m.going, k), k+1
				m.fronts[k] = front{append(slices.Grow(m.fronts[k].nodes[:0], 128), i), 0, k}
			}
			return m.number(i) == n
		})
		m.race(n)
	}
}

// race runs the fronts of part n until one is left.
func (m mender) race(n int32) {
	for left := len(m.going); left > 1; {
		going := m.going[:0]
		for _, k := range m.going {
			switch f := &m.fronts[k]; {
			case f.into != k || left == 1:
			case f.head == len(f.nodes):
				m.secede(n, f.nodes)
				left--
			default:
				left -= m.advance(n, k)
				going = append(going, k)
			}
		}
		m.going = going
	}
}

// advance takes front k on from one node of part n, and returns how many other fronts it meets.
func (m mender) advance(n, k int32) (met int) {
	f := &m.fronts[k]
	m.beside = m.near(m.beside[:0], f.nodes[f.head])
	f.head++
	m.work++
	for _, j := range m.beside {
		owner := m.owner.Peek(int(j))
		if owner == nil {
			owner = m.owner.Edit(int(j))
		}
		switch {
		case *owner == k+1:
		case *owner != 0:
			other := &m.fronts[*owner-1]
			for other != &m.fronts[other.into] {
				other = &m.fronts[other.into]
			}
			if other != f {
				f.takeOver(other)
				met++
			}
		case m.number(j) == n:
			*owner, f.nodes = k+1, append(f.nodes, j)
		}
	}
	return met
}

func (f *front) takeOver(other *front) {
	if len(other.nodes) > len(f.nodes) {
		f.nodes, f.head, other.nodes, other.head = other.nodes, other.head, f.nodes, f.head
	}
	f.nodes = append(slices.Insert(f.nodes, f.head, other.nodes[:other.head]...), other.nodes[other.head:]...)
	f.head, other.into = f.head+other.head, f.into
}

// secede makes some nodes of part n a part of their own.
func (m mender) secede(n int32, nodes []int32) {
	part := m.newPart()
	for _, i := range nodes {
		m.add(i, m.first(i), part)
	}
	m.shrink(n, int32(len(nodes)))
}
