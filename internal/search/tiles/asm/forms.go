package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// In both forms VPMADDWD multiplies each half of a word by that half of the weight, and
// adds them. One half of the weight is zero, so that picks the cost out and weighs it.

// avx2 holds a row in two registers.
type avx2 struct{}

func (avx2) name() string { return "AVX2" }
func (avx2) newRow() row  { return row{build.YMM(), build.YMM()} }

func (f avx2) rotate(r row) (before, after row) {
	// VPALIGNR works within halves of 128 bits, so it needs the halves that lie between the registers.
	middle, ends := build.YMM(), build.YMM()
	build.VPERM2I128(operand.U8(0x21), r[1], r[0], middle)
	build.VPERM2I128(operand.U8(0x21), r[0], r[1], ends)
	before, after = f.newRow(), f.newRow()
	build.VPALIGNR(operand.U8(12), ends, r[0], before[0])
	build.VPALIGNR(operand.U8(4), r[0], middle, after[0])
	build.VPALIGNR(operand.U8(12), middle, r[1], before[1])
	build.VPALIGNR(operand.U8(4), r[1], ends, after[1])
	return before, after
}

func (avx2) price(cost reg.VecVirtual, words operand.Mem, weight, shift, closed reg.VecVirtual) {
	word := build.YMM()
	build.VMOVUPS(words, word)
	build.VPMADDWD(word, weight, cost)
	build.VPSLLVD(shift, word, word)
	build.VBLENDVPS(word, closed, cost, cost)
}

func (avx2) test(v reg.VecVirtual) { build.VPTEST(v, v) }

func (f avx2) transpose(dst, src operand.Mem) {
	for y := 0; y < side; y += 8 {
		for x := 0; x < side; x += 4 {
			var in [4]reg.VecVirtual
			for k := range in {
				in[k] = build.YMM()
				build.VBROADCASTI128(src.Offset((y+k)*rowBytes+4*x), in[k])
				build.VINSERTI128(operand.U8(1), src.Offset((y+k+4)*rowBytes+4*x), in[k], in[k])
			}
			for k, v := range transposeFours(f, in) {
				build.VMOVUPS(v, dst.Offset((x+k)*rowBytes+4*y))
			}
		}
	}
}

// avx512 holds a row in one.
type avx512 struct{}

func (avx512) name() string { return "AVX512" }
func (avx512) newRow() row  { return row{build.ZMM()} }

func (f avx512) rotate(r row) (before, after row) {
	before, after = f.newRow(), f.newRow()
	build.VALIGND(operand.U8(side-1), r[0], r[0], before[0])
	build.VALIGND(operand.U8(1), r[0], r[0], after[0])
	return before, after
}

func (avx512) price(cost reg.VecVirtual, words operand.Mem, weight, shift, closed reg.VecVirtual) {
	word, open := build.ZMM(), build.K()
	build.VMOVUPS(words, word)
	build.VPMADDWD(word, weight, cost)
	build.VPSLLVD(shift, word, word)
	build.VPCMPUD(operand.U8(2), closed, word, open) // word ≤ closed, so its top bit is clear
	build.VPBLENDMD(cost, closed, open, cost)
}

func (avx512) test(v reg.VecVirtual) {
	lanes := build.K()
	build.VPTESTMD(v, v, lanes)
	build.KORTESTW(lanes, lanes)
}

func (f avx512) transpose(dst, src operand.Mem) {
	for x := 0; x < side; x += 4 {
		var in [4]reg.VecVirtual
		for k := range in {
			in[k] = build.ZMM()
			build.VBROADCASTI32X4(src.Offset(k*rowBytes+4*x), in[k])
			for quarter := 1; quarter < 4; quarter++ {
				build.VINSERTI32X4(operand.U8(quarter), src.Offset((k+4*quarter)*rowBytes+4*x), in[k], in[k])
			}
		}
		for k, v := range transposeFours(f, in) {
			build.VMOVUPS(v, dst.Offset((x+k)*rowBytes))
		}
	}
}
