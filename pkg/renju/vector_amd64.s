//go:build !purego

#include "textflag.h"

// A register holds a PointSet as it lies in memory: row r is its 16-bit lane r, and
// column c is bit c of a lane. Row 0 and column 0 are the guards.
// An instruction names its sources first and its result last.

// func hasAVX2() bool
TEXT ·hasAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	XORL AX, AX
	CPUID
	CMPL AX, $7 // the highest question that it answers
	JB   no
	MOVL $1, AX
	CPUID
	NOTL CX
	TESTL $(3<<27), CX // OSXSAVE and AVX
	JNZ  no
	XORL CX, CX
	XGETBV
	NOTL AX
	TESTL $(3<<1), AX // both halves of the registers are saved
	JNZ  no
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  $5, BX // AVX2
	SETCS ret+0(FP)

no:
	RET

// ROW is where to load the 16 bytes of row r: the byte before it stands in for the guard.
// Row 1 thus ends on the text's last byte. Row 15 has no byte before it, and is loaded apart.
#define ROW(r) ((15-(r))*15-1)(SI)

// TWO_ROWS turns the 32 characters in Y0 into the bits of each colour. It clears the
// bytes of Y7 where a character is none of the three.
#define TWO_ROWS(black, white) \
	VPCMPEQB  Y4, Y0, Y1 \
	VPCMPEQB  Y5, Y0, Y2 \
	VPCMPEQB  Y6, Y0, Y0 \
	VPMOVMSKB Y1, black  \
	VPMOVMSKB Y2, white  \
	VPOR      Y1, Y2, Y1 \
	VPOR      Y1, Y0, Y0 \
	VPAND     Y0, Y7, Y7

// FOUR_ROWS reads a word of each colour, from row r up. Its lowest and highest rows
// come from the operands.
#define FOUR_ROWS(r, lowest, highest, black, white) \
	VMOVDQU     lowest, X0             \
	VINSERTI128 $1, ROW(r+1), Y0, Y0   \
	TWO_ROWS(black, white)             \
	VMOVDQU     ROW(r+2), X0           \
	VINSERTI128 $1, highest, Y0, Y0    \
	TWO_ROWS(AX, BX)                   \
	SHLQ        $32, AX                \
	SHLQ        $32, BX                \
	ORQ         AX, black              \
	ORQ         BX, white

// STORE writes two words as one, since the next reader takes them so, and clears the guards.
#define STORE(low, high, offset) \
	VMOVQ   low, X0          \
	VPINSRQ $1, high, X0, X0 \
	VPAND   X8, X0, X0       \
	VMOVDQU X0, offset(DI)

// func readAVX2(stones *[2]PointSet, text string) bool
TEXT ·readAVX2(SB), NOSPLIT, $0-25
	MOVQ         stones+0(FP), DI
	MOVQ         text_base+8(FP), SI
	VPBROADCASTB symbols<>+0(SB), Y4
	VPBROADCASTB symbols<>+1(SB), Y5
	VPBROADCASTB symbols<>+2(SB), Y6
	VPCMPEQB     Y7, Y7, Y7
	VPSLLW       $1, X7, X8
	VMOVDQU      (SI), X3
	VPALIGNR     $15, X6, X3, X3 // row 15, after a dot

	FOUR_ROWS(0, X6, ROW(3), R8, R9) // the guard row is all dots
	FOUR_ROWS(4, ROW(4), ROW(7), R10, R11)
	STORE(R8, R10, 0)
	STORE(R9, R11, 32)
	FOUR_ROWS(8, ROW(8), ROW(11), R8, R9)
	FOUR_ROWS(12, ROW(12), X3, R10, R11)
	STORE(R8, R10, 16)
	STORE(R9, R11, 48)

	VPMOVMSKB Y7, AX
	INCL      AX
	SETEQ     ret+24(FP)
	VZEROUPPER
	RET

// The slides of strands.go: back shows at each place what lies n ahead, and on what lies n behind.
// Along a column the lanes move, which takes two steps since a register has two halves.
#define BACK_IN_ROW(n, from, to) VPSRLW $(n), from, to
#define ON_IN_ROW(n, from, to) VPSLLW $(n), from, to

#define BACK_IN_COLUMN(n, from, to) \
	VPERM2I128 $0x81, from, from, Y15 \
	VPALIGNR   $(2*n), from, Y15, to

#define ON_IN_COLUMN(n, from, to) \
	VPERM2I128 $0x08, from, from, Y15 \
	VPALIGNR   $(16-2*n), Y15, from, to

// SHEAR rotates each row by its own amount, as the two halves of a product with a power
// of two. Diagonals become columns, and the opposite shear undoes that.
#define SHEAR(powers, from, to) \
	VPMULHUW powers<>(SB), from, Y15 \
	VPMULLW  powers<>(SB), from, to  \
	VPOR     Y15, to, to

// SCAN is scanThreats, step for step. It leaves the threats in Y0, and the marks
// of crowded lines in Y12.
#define SCAN(own, room, BACK, ON) \
	BACK(1, own, Y0)     \
	VPAND own, Y0, Y1    \ // two
	VPOR  own, Y0, Y0    \ // one
	BACK(2, Y0, Y2)      \ // nextOne
	BACK(2, Y1, Y3)      \ // nextTwo
	BACK(4, own, Y4)     \ // fifth
	VPAND Y1, Y3, Y5     \
	VPAND Y4, Y5, Y12    \ // a five
	VPAND Y0, Y2, Y5     \
	VPOR  Y1, Y5, Y5     \
	VPOR  Y3, Y5, Y5     \ // twoOfFour
	VPAND Y1, Y2, Y1     \
	VPAND Y0, Y3, Y0     \
	VPOR  Y0, Y1, Y1     \ // threeOfFour
	                     \
	BACK(1, room, Y0)    \
	VPAND room, Y0, Y0   \ // roomForTwo
	BACK(2, Y0, Y2)      \
	BACK(4, room, Y3)    \
	VPAND Y2, Y0, Y0     \
	VPAND Y3, Y0, Y0     \ // roomForFive
	VPAND Y4, Y5, Y2     \
	VPOR  Y2, Y1, Y1     \
	VPAND Y0, Y1, Y1     \ // fours
	ON(1, room, Y2)      \
	VPAND Y5, Y0, Y0     \
	VPAND Y2, Y0, Y0     \ // threes
	                     \
	VPOR  Y1, Y0, Y0     \ // either
	ON(1, Y0, Y2)        \
	VPOR  Y2, Y0, Y0     \
	ON(2, Y0, Y2)        \
	ON(4, Y1, Y3)        \
	VPOR  Y2, Y0, Y0     \
	VPOR  Y3, Y0, Y0     \ // threat
	                     \
	VPAND Y1, Y4, Y4     \ // endsInStone
	BACK(1, Y4, Y2)      \
	VPOR  Y2, Y4, Y4     \
	BACK(2, Y4, Y2)      \
	VPOR  Y2, Y4, Y4     \
	BACK(1, Y4, Y4)      \
	VPAND own, Y1, Y1    \
	VPAND Y1, Y4, Y4     \ // overlaps
	VPOR  Y4, Y12, Y12

// COUNT adds the threats in Y0 to those seen once (Y10) and twice (Y11). If a line
// is crowded, they count twice at once.
#define COUNT \
	VPAND  Y0, Y10, Y1  \
	VPOR   Y1, Y11, Y11 \
	VPOR   Y0, Y10, Y10 \
	VPTEST Y12, Y12     \
	JZ     2(PC)        \
	VPOR   Y0, Y11, Y11

#define SCAN_DIAGONALS(there, back) \
	SHEAR(there, Y8, Y6)                       \
	SHEAR(there, Y9, Y7)                       \
	SCAN(Y6, Y7, BACK_IN_COLUMN, ON_IN_COLUMN) \
	SHEAR(back, Y0, Y0)                        \
	COUNT

// func suspectsAVX2(points *PointSet, stones *[2]PointSet)
TEXT ·suspectsAVX2(SB), NOSPLIT, $0-16
	// Go has just copied the board in halves, and a load that spans two stores would wait for both.
	MOVQ        stones+8(FP), SI
	VMOVDQU     (SI), X8
	VINSERTI128 $1, 16(SI), Y8, Y8 // own
	VMOVDQU     32(SI), X9
	VINSERTI128 $1, 48(SI), Y9, Y9
	VPANDN      board<>(SB), Y9, Y9 // room
	VPXOR       Y10, Y10, Y10
	VPXOR       Y11, Y11, Y11

	SCAN(Y8, Y9, BACK_IN_COLUMN, ON_IN_COLUMN)
	COUNT
	SCAN_DIAGONALS(rotateDown, rotateUp)
	SCAN_DIAGONALS(rotateUp, rotateDown)
	SCAN(Y8, Y9, BACK_IN_ROW, ON_IN_ROW)
	COUNT

	MOVQ    points+0(FP), DI
	VPANDN  Y11, Y8, Y0
	VMOVDQU Y0, (DI)
	VZEROUPPER
	RET

DATA symbols<>+0(SB)/3, $"xo."
GLOBL symbols<>(SB), RODATA|NOPTR, $3

DATA board<>+0(SB)/8, $0xFFFEFFFEFFFE0000
DATA board<>+8(SB)/8, $0xFFFEFFFEFFFEFFFE
DATA board<>+16(SB)/8, $0xFFFEFFFEFFFEFFFE
DATA board<>+24(SB)/8, $0xFFFEFFFEFFFEFFFE
GLOBL board<>(SB), RODATA|NOPTR, $32

// Lane r has 2 to the power of r.
DATA rotateUp<>+0(SB)/8, $0x0008000400020001
DATA rotateUp<>+8(SB)/8, $0x0080004000200010
DATA rotateUp<>+16(SB)/8, $0x0800040002000100
DATA rotateUp<>+24(SB)/8, $0x8000400020001000
GLOBL rotateUp<>(SB), RODATA|NOPTR, $32

// Lane r has 2 to the power of 16 - r, and lane 0 has 1.
DATA rotateDown<>+0(SB)/8, $0x2000400080000001
DATA rotateDown<>+8(SB)/8, $0x0200040008001000
DATA rotateDown<>+16(SB)/8, $0x0020004000800100
DATA rotateDown<>+24(SB)/8, $0x0002000400080010
GLOBL rotateDown<>(SB), RODATA|NOPTR, $32
