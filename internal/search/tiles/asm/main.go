// Command asm generates the vector forms of the tile kernel. Run it with go generate.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	side      = 16
	rowBytes  = 4 * side
	unreached = 1<<31 - 1
)

// A row is 16 labels, in as many registers as a form needs.
type row []reg.VecVirtual

// A form has the few operations in which the instruction sets differ.
type form interface {
	name() string
	newRow() row
	// rotate returns each lane's neighbours before and after it, round the ends of the row.
	rotate(r row) (before, after row)
	// price sets cost to that of the steps in some words, or to closed.
	price(cost reg.VecVirtual, words operand.Mem, weight, shift, closed reg.VecVirtual)
	// test sets the zero flag if every lane is zero.
	test(v reg.VecVirtual)
	transpose(dst, src operand.Mem)
}

func main() {
	build.ConstraintExpr("!purego")
	for _, f := range []form{avx2{}, avx512{}} {
		sweep(f, "sweepSlanted", 1, 0, 2)
		sweep(f, "sweepStraight", 1)

		function("transpose"+f.name(), "(dst, src *[256]uint32)")
		f.transpose(pointer("dst"), pointer("src"))
		finish()
	}
	compare("Rows", loadRow)
	compare("Columns", loadColumn)
	measure()
	mark()

	function("prefetch", "(plane *uint32)")
	plane := pointer("plane")
	for y := range side {
		build.PREFETCHT1(plane.Offset(y * rowBytes))
	}
	build.RET()
	build.Generate()
}

func function(name, signature string) {
	build.TEXT(name, build.NOSPLIT, "func"+signature)
	build.Pragma("noescape")
}

func finish() {
	build.VZEROUPPER()
	build.RET()
}

func pointer(param string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(param), build.GP64())}
}

// address returns where a field or item is.
func address(c gotypes.Component) operand.Mem {
	b, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return b.Addr
}

// splat returns a register with a number in each lane.
func splat(f form, from operand.Op) reg.VecVirtual {
	v := f.newRow()[0]
	if !operand.IsMem(from) {
		whole, low := build.GP32(), build.XMM()
		build.MOVL(from, whole)
		build.VMOVD(whole, low)
		from = low
	}
	build.VPBROADCASTD(from, v)
	return v
}

// sweep emits a sweep that takes some of the three offers. See type sweep in package tiles.
func sweep(f form, name string, offers ...int) {
	function(name+f.name(), "(labels *[256]uint32, words *uint32, s *struct{ start, stride int; offers [3]struct{ word int; weight, shift uint32 } }) (changed bool)")
	labels, words, s := pointer("labels"), pointer("words"), build.Dereference(build.Param("s"))
	stride, closed := build.Load(s.Field("stride"), build.GP64()), splat(f, operand.U32(unreached))
	build.ADDQ(address(s.Field("start")), labels.Base)
	build.ADDQ(address(s.Field("start")), words.Base)
	var offset [3]reg.Register
	var weight, shift [3]reg.VecVirtual
	for _, n := range offers {
		offer := s.Field("offers").Index(n)
		offset[n] = build.Load(offer.Field("word"), build.GP64())
		weight[n], shift[n] = splat(f, address(offer.Field("weight"))), splat(f, address(offer.Field("shift")))
	}
	known, falls, rows := f.newRow(), splat(f, operand.U32(0)), build.GP32()
	part := rowBytes / len(known)
	for k, v := range known {
		build.VMOVUPS(labels.Offset(k*part), v)
	}
	build.MOVL(operand.U32(side-1), rows)

	build.Label("next")
	build.ADDQ(stride, labels.Base)
	build.ADDQ(stride, words.Base)
	sources := [3]row{1: known}
	if len(offers) > 1 {
		sources[0], sources[2] = f.rotate(known)
	}
	for k, label := range known {
		old, fall := labels.Offset(k*part), f.newRow()[0]
		best := operand.Op(old)
		for _, n := range offers {
			offer := f.newRow()[0]
			f.price(offer, words.Offset(k*part).Idx(offset[n], 1), weight[n], shift[n], closed)
			build.VPADDD(sources[n][k], offer, offer)
			build.VPMINUD(best, offer, label)
			best = label
		}
		build.VPSUBD(old, label, fall)
		build.VPMAXUD(fall, falls, falls)
		build.VMOVUPS(label, old)
	}
	build.DECL(rows)
	build.JNZ(operand.LabelRef("next"))

	f.test(falls)
	build.SETNE(address(build.Return("changed")))
	finish()
}

// transposeFours transposes the 4×4 blocks that lie side by side in four registers.
func transposeFours(f form, r [4]reg.VecVirtual) (out [4]reg.VecVirtual) {
	var pairs [4]reg.VecVirtual
	for k := range pairs {
		pairs[k], out[k] = f.newRow()[0], f.newRow()[0]
	}
	for k := 0; k < 4; k += 2 {
		build.VPUNPCKLDQ(r[k+1], r[k], pairs[k])
		build.VPUNPCKHDQ(r[k+1], r[k], pairs[k+1])
	}
	for k := range 2 {
		build.VPUNPCKLQDQ(pairs[k+2], pairs[k], out[2*k])
		build.VPUNPCKHQDQ(pairs[k+2], pairs[k], out[2*k+1])
	}
	return out
}
