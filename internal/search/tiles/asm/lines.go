package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The work on borders and rules has only an AVX2 form, in which a line is two halves.
const (
	halfLanes = side / 2
	halfBytes = rowBytes / 2
)

// A binary is an instruction that sets its last operand to the second with the first.
type binary func(...operand.Op)

// of returns a new register that holds a with b.
func (op binary) of(a reg.VecVirtual, b operand.Op) reg.VecVirtual {
	v := build.YMM()
	op(b, a, v)
	return v
}

// reduce returns all the lanes of a line, put together.
func (op binary) reduce(halves [2]reg.VecVirtual) reg.GPVirtual {
	v, other, result := op.of(halves[0], halves[1]), build.XMM(), build.GP32()
	build.VEXTRACTI128(operand.U8(1), v, other)
	op(other, v.AsX(), v.AsX())
	for _, swap := range []operand.U8{0b01001110, 0b10110001} {
		build.VPSHUFD(swap, v.AsX(), other)
		op(other, v.AsX(), v.AsX())
	}
	build.VMOVD(v.AsX(), result)
	return result
}

var (
	add, subtract, multiply = binary(build.VPADDD), binary(build.VPSUBD), binary(build.VPMULLD)
	and, or                 = three(build.VPAND), three(build.VPOR)
	greater                 = binary(build.VPCMPGTD)
	lesser, larger          = binary(build.VPMINUD), binary(build.VPMAXUD)
	signedMin, signedMax    = binary(build.VPMINSD), binary(build.VPMAXSD)
)

func three(op func(a, b, c operand.Op)) binary {
	return func(ops ...operand.Op) { op(ops[0], ops[1], ops[2]) }
}

func loadRow(first operand.Mem, half int) reg.VecVirtual {
	v := build.YMM()
	build.VMOVUPS(first.Offset(half*halfBytes), v)
	return v
}

// loadColumn blends the lanes in one by one, since gathers are slow on many CPUs.
func loadColumn(first operand.Mem, half int) reg.VecVirtual {
	v := splat(avx2{}, first.Offset(half*halfLanes*rowBytes))
	for lane := 1; lane < halfLanes; lane++ {
		build.VPBLENDD(operand.U8(1<<lane), splat(avx2{}, first.Offset((half*halfLanes+lane)*rowBytes)), v, v)
	}
	return v
}

// toTop has the shift that brings each lane's bit of a mask to the top.
var toTop = func() operand.Mem {
	table := build.GLOBL("toTop", attr.RODATA|attr.NOPTR)
	for lane := range side {
		build.DATA(4*lane, operand.U32(31-lane))
	}
	return table
}()

// mark emits markPlain.
func mark() {
	function("markAVX2", "(words *[256]uint32, slots *[4]uint64, bit uint32)")
	words, slots, bit := pointer("words"), pointer("slots"), splat(avx2{}, build.Load(build.Param("bit"), build.GP32()))
	shifts, y := [2]reg.VecVirtual{loadRow(toTop, 0), loadRow(toTop, 1)}, build.GP64()
	build.XORQ(y, y)
	build.Label("next")
	mask := build.YMM()
	build.VPBROADCASTW(slots.Idx(y, 2), mask)
	for half := range shifts {
		row := loadRow(words, half)
		build.VBLENDVPS(binary(build.VPSLLVD).of(mask, shifts[half]), or.of(row, bit), row, row)
		build.VMOVUPS(row, words.Offset(half*halfBytes))
	}
	build.ADDQ(operand.U8(rowBytes), words.Base)
	build.INCQ(y)
	build.CMPQ(y, operand.U8(side))
	build.JNE(operand.LabelRef("next"))
	finish()
}

// compare emits comparePlain, for rows or for columns.
func compare(name string, load func(first operand.Mem, half int) reg.VecVirtual) {
	function("compare"+name+"AVX2", "(lower *[16]uint32, labels, old *uint32) (fell uint16, least, most uint32)")
	lower, labels, old := pointer("lower"), pointer("labels"), pointer("old")
	var low, high [2]reg.VecVirtual // the labels that fell, among others that lose
	fell := [2]reg.GPVirtual{build.GP32(), build.GP32()}
	for half := range fell {
		label, was := load(labels, half), load(old, half)
		build.VMOVUPS(lesser.of(label, was), lower.Offset(half*halfBytes))
		less := greater.of(was, label)
		build.VMOVMSKPS(less, fell[half])
		high[half] = and.of(label, less)
		low[half] = or.of(label, binary(build.VPCMPEQD).of(less, splat(avx2{}, operand.U32(0))))
	}
	build.SHLL(operand.U8(halfLanes), fell[1])
	build.ORL(fell[1], fell[0])
	build.Store(fell[0].As16(), build.Return("fell"))
	build.Store(lesser.reduce(low), build.Return("least"))
	build.Store(larger.reduce(high), build.Return("most"))
	finish()
}

// measure emits measurePlain. See type gauge in package tiles.
func measure() {
	function("measureAVX2", `(labels *[16]uint32, slots uint16, gauge *struct {
		offsets *[2][16]uint32; marks [4]*[16]uint32; atTarget [4]int32
		first [2]int32; laps [2]uint32; weights [2][2]uint32; reach uint32; rest, ceiling int32
	}) (total, ahead uint32)`)
	labels, g := pointer("labels"), build.Dereference(build.Param("gauge"))
	field := func(name string, indices ...int) reg.VecVirtual {
		c := g.Field(name)
		for _, k := range indices {
			c = c.Index(k)
		}
		return splat(avx2{}, address(c))
	}
	offsets, slots := operand.Mem{Base: build.Load(g.Field("offsets"), build.GP64())}, build.Load(build.Param("slots"), build.GP32())
	build.NOTL(slots)
	others, zero := splat(avx2{}, slots), splat(avx2{}, operand.U32(0))
	var totals, aheads [2]reg.VecVirtual
	for half := range totals {
		var away, sums [2]reg.VecVirtual
		for axis := range away {
			d := add.of(field("first", axis), offsets.Offset(axis*rowBytes+half*halfBytes))
			build.VPABSD(d, d)
			away[axis] = lesser.of(lesser.of(d, field("reach")), subtract.of(field("laps", axis), d))
		}
		for n := range sums {
			sums[n] = add.of(multiply.of(away[0], field("weights", n, 0)), multiply.of(away[1], field("weights", n, 1)))
		}
		h := binary(build.VPSRLD).of(larger.of(sums[0], sums[1]), operand.U8(2))
		h = signedMin.of(add.of(h, field("rest")), field("ceiling"))
		marked := zero
		for n := range 4 {
			mark := operand.Mem{Base: build.Load(g.Field("marks").Index(n), build.GP64())}
			marked = signedMax.of(marked, subtract.of(field("atTarget", n), mark.Offset(half*halfBytes)))
		}
		h = signedMax.of(h, marked)
		other := binary(build.VPSRAD).of(binary(build.VPSLLVD).of(others, toTop.Offset(half*halfBytes)), operand.U8(31))
		totals[half], aheads[half] = or.of(add.of(h, labels.Offset(half*halfBytes)), other), or.of(h, other)
	}
	build.Store(lesser.reduce(totals), build.Return("total"))
	build.Store(lesser.reduce(aheads), build.Return("ahead"))
	finish()
}
