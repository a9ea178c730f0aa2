package renju_test

import (
	"encoding"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
)

func TestEveryPointReadsBackInBothNotations(t *testing.T) {
	for x := range renju.Size {
		for y := range renju.Size {
			p := renju.PointXY(x, y)
			name := fmt.Sprintf("%c%d", 'a'+x, renju.Size-y)
			require.Equal(t, name, p.String())
			for _, text := range []string{name, " " + strings.ToUpper(name) + "\t", fmt.Sprintf("%d, %d", x, y)} {
				require.Equal(t, p, renju.MustParsePoint(text))
			}
			gotX, gotY := p.XY()
			require.Equal(t, [2]int{x, y}, [2]int{gotX, gotY})
		}
	}
}

func TestTextThatIsNoPoint(t *testing.T) {
	for _, text := range []string{"p3", "z1", "h16", "h0", "15,0", "-1,3", "0,15", "h4294967304", "99999999999999999999,1"} {
		_, err := renju.ParsePoint(text)
		require.ErrorIs(t, err, renju.ErrOffBoard, text)
	}
	for _, text := range []string{"", "h", "8", "8h", "h 8", "h8i9", "hh8", "7,", "7,7,7", "7.5,1", "passe", "-", "н8", "{1", "@1"} {
		_, err := renju.ParsePoint(text)
		require.ErrorContains(t, err, fmt.Sprintf("%q is not a point", text))
	}
	assert.Panics(t, func() { renju.MustParsePoint("p3") })
	_, err := renju.NoPoint.MarshalText()
	assert.ErrorIs(t, err, renju.ErrOffBoard)
}

func TestFullWidthAndInvisibleCharacters(t *testing.T) {
	for text, want := range map[string]string{"Ｈ８": "h8", "ｊ1０": "j10", "　７，７　": "h8", "ｐａｓｓ": "pass", "－－": "pass", "h\u200B8\u200E": "h8"} {
		assert.Equal(t, want, renju.MustParsePoint(text).String(), text)
	}
	for _, text := range []string{"Ｈ８　Ｉ９　Ｊ１０", "h8i9j1０", "１．ｈ８　ｉ９　２）ｊ１０", "1。h8 i9\u200B j10"} {
		assert.Equal(t, "[h8 i9 j10]", fmt.Sprint(moves(t, text)), text)
	}
	_, err := renju.ParsePoint("ｐ３")
	require.ErrorIs(t, err, renju.ErrOffBoard)
	_, err = renju.ParseMoves("１．ｈ８　２．ｉ９　４．ｊ６")
	assert.ErrorContains(t, err, "the number 4 does not fit")
}

func TestLettersThatOnlyLookLatinAreNamed(t *testing.T) {
	for text, want := range map[string]string{"Н8": `"Н" is a Cyrillic letter`, "с3": `"с" is a Cyrillic letter`, "Η8": `"Η" is a Greek letter`} {
		_, err := renju.ParsePoint(text)
		require.ErrorContains(t, err, want)
		_, err = renju.ParseMoves("a1 " + text)
		assert.ErrorContains(t, err, want)
	}
}

func TestParseMoves(t *testing.T) {
	for _, text := range []string{
		"h8i9passj10", "H8,I9,PASS,J10", "h8; i9; --; j10;", "1. h8 i9 2. pass j10", "1.h8 2.i9 3.pass 4.j10", "7... h8 8. i9 pass 9. j10",
		"1.h8 1... i9\r\n2) pass\tj10", "\uFEFFh8，i9　pass\u00A0j10",
	} {
		assert.Equal(t, "[h8 i9 pass j10]", fmt.Sprint(moves(t, text)), text)
	}
	for text, want := range map[string]string{
		"h8 p15":               `move 2: "p15" is off the board: columns run from a to o; if the source skips the letter i`,
		"h8 i92.j10":           `move 2: "i92" is off the board`,
		"h1 0 i9":              `move 2: "0" is not a move`,
		"1.h8 2.i9 4.j6":       "move 3: the number 4 does not fit",
		"1. h8 2. j6 k5 3. a1": "move 4: the number 3 does not fit",
		"1. h8 2. 3. j6":       "the number 2 has no move",
		"1 h8":                 `a move number with a full stop`,
		"h8 i":                 `move 2: "i" is not a move`,
		"7,7":                  `move 1: "7,7" is not a move`,
		"h8.":                  `move 2: "." is not a move`,
		"h8\xff":               `move 2: "\xff" is not a move`,
	} {
		_, err := renju.ParseMoves(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAHistoryStartsAtMoveOne(t *testing.T) {
	for text, late := range map[string]bool{
		"5. h8 i9": true, "1... h8 i9": true, "h8 7. i9": true, "５．ｈ８ ｉ９": true,
		"1. h8 i9": false, "0. h8 1. i9": false, "h8 2. i9": false, "h8 1... i9": false, "1. h8 i9 2. 3. 4.": false,
	} {
		points, err := renju.ParseHistory(text)
		assert.Equal(t, moves(t, "h8 i9"), points, text)
		if late {
			require.ErrorIs(t, err, renju.ErrLateStart, text)
		} else {
			require.NoError(t, err, text)
		}
	}
}

func moves(tb testing.TB, text string) []renju.Point {
	tb.Helper()
	points, err := renju.ParseMoves(text)
	require.NoError(tb, err)
	return points
}

func roundTrip[T encoding.TextMarshaler, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, values ...T) {
	t.Helper()
	for _, want := range values {
		text, err := want.MarshalText()
		require.NoError(t, err)
		var got T
		require.NoError(t, P(&got).UnmarshalText([]byte(strings.ToUpper(string(text)))))
		assert.Equal(t, want, got)
		assert.ErrorContains(t, P(&got).UnmarshalText([]byte("other")), `"other" is not a`)
	}
}

func TestNamesReadBack(t *testing.T) {
	roundTrip(t, renju.Black, renju.White)
	roundTrip(t, renju.Renju, renju.RenjuPlain, renju.Standard, renju.Freestyle)
	roundTrip(t, renju.Lose, renju.Reject, renju.Ignore)
	roundTrip(t, renju.Pass, renju.PointXY(3, 4))
	assert.Equal(t, "200", renju.Foul(200).String())
}

// The end of a list is read in another way than the rest, and both must read alike.
func TestAMoveReadsTheSameAnywhereInAList(t *testing.T) {
	const symbols = "`@aAoOpP/0159: -,"
	for i := range len(symbols) * len(symbols) * len(symbols) {
		n := len(symbols)
		text := string([]byte{symbols[i%n], symbols[i/n%n], symbols[i/n/n]})
		alone, errAlone := renju.ParseMoves(text)
		before, errBefore := renju.ParseMoves(text + " pass")
		require.Equal(t, errAlone == nil, errBefore == nil, text)
		if errAlone == nil {
			require.Equal(t, append(alone, renju.Pass), before, text)
		}
	}
}
