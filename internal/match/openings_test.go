package match_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
)

func TestOpeningsReadAlikeHoweverTheyAreSaved(t *testing.T) {
	t.Parallel()
	want := []match.Opening{moves(t, "h8 i9 j8"), moves(t, "a1 o15")}
	for _, file := range []string{
		"0,0, 1,-1, 2,0\n-7,7, 7,-7\n",
		"# дебюты\n\n 0 , 0,+1,-1,2,0, # the first\n\n-7,7 7,-7",
		"h8 i9 j8\na1o15\n",
		"(;GM[4]SZ[15];B[hh];W[ig];B[jh])\n(;GM[4]SZ[15];B[ao];W[oa])\n",
	} {
		for _, eol := range []string{"\n", "\r\n", "\r"} {
			for _, charset := range []encoding.Encoding{
				unicode.UTF8, unicode.UTF8BOM, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
				unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
				unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
			} {
				saved, err := charset.NewEncoder().String(strings.ReplaceAll(file, "\n", eol))
				require.NoError(t, err)
				got, _, err := match.ReadOpenings(strings.NewReader(saved), renju.Options{})
				require.NoError(t, err, "%q", saved)
				assert.Equal(t, want, got, "%q", saved)
			}
		}
	}
}

func TestFilesOfNumbersAreNotTakenForOffsets(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n", "15\n15\n2\n7 7\n6 8\n"} {
		got, _, err := match.ReadOpenings(strings.NewReader(file), renju.Options{})
		require.NoError(t, err, file)
		assert.Equal(t, []match.Opening{moves(t, "h8 i9")}, got)
	}
}

func TestSetUpStonesAreGivenALegalOrder(t *testing.T) {
	t.Parallel()
	// h8 would be a double three if it came last.
	for _, black := range []string{"[hh][ih][jh][hg][hf]", "[hh][gh][fh][hi][hj]"} {
		file := "(;GM[4]SZ[15]AB" + black + "AW[aa][ca][ea][ga];W[ia])"
		got, _, err := match.ReadOpenings(strings.NewReader(file), renju.Options{})
		require.NoError(t, err)
		game, err := renju.Replay(renju.Options{OnForbidden: renju.Reject}, got[0])
		require.NoError(t, err)
		assert.Equal(t, renju.SetOf(moves(t, "a15 c15 e15 g15 i15")...), game.Board().Stones(renju.White))
		assert.Equal(t, 5, game.Board().Stones(renju.Black).Len())
	}
}

func TestBadOpenings(t *testing.T) {
	t.Parallel()
	const fork = "f8 a1 g8 b1 h6 a2 h7 b3 h8"
	for file, want := range map[string]string{
		"":                                     "empty",
		"hello":                                "no game follows",
		"0,0\r\n\r\n0,0, 1":                    "line 3: it has 3 numbers, but offsets come in pairs",
		"0,0\n,":                               "line 2: it has 0 numbers",
		"0,0, 8,0":                             `line 1: "8" is no offset: those count from the centre, and run from -7 to 7`,
		"0,0, 1,x":                             `line 1: "x" is no offset`,
		"0,0\nh8 i9":                           `line 2: "h8" is no offset`,
		"0,0\n1,1, 1,1":                        "line 2: opening 2: move 2, i7, is illegal (occupied)",
		"h8 i9\nh8 p9":                         "line 2",
		"h8 pass i9":                           "move 2 is a pass",
		fork:                                   "move 9, h8, is illegal (double_three)",
		"d8 a1 e8 b1 f8 c1 g8 d1 h8":           "move 9, h8, ends the game (five)",
		"a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3":  "move 11, e3, ends the game (move_limit)",
		"(;GM[4]SZ[15];B[hh];B[ii])":           "move 2, i7, is illegal (out_of_turn)",
		"(;GM[4]SZ[15]AB[hh][ii])":             "cannot arise from taking turns",
		"(;GM[4]SZ[15]AB[hh]PL[B])":            "cannot arise from taking turns",
		"(;GM[4]SZ[20];B[hh])":                 "20×20",
		"0,0\n" + strings.Repeat("0,", 100000): "line 2 is too long",
	} {
		_, _, err := match.ReadOpenings(strings.NewReader(file), renju.Options{DrawAfter: 11})
		require.ErrorContains(t, err, want, "%.40s", file)
	}
	_, _, err := match.ReadOpenings(strings.NewReader(fork), renju.Options{Rules: renju.Standard})
	assert.NoError(t, err)
}

func TestStandardOpenings(t *testing.T) {
	openings, distinct := match.StandardOpenings(), map[string]bool{}
	for i, moves := range openings {
		named, ok := opening.Identify(moves)
		require.True(t, ok, moves)
		if distinct[fmt.Sprint(moves)] = true; i < 26 {
			assert.Equal(t, fmt.Sprint("DI"[i/13:][:1], i%13+1), named.Code)
		}
	}
	assert.Len(t, openings, 8*23)
	assert.Len(t, distinct, len(openings))
	assert.Equal(t, "[[h8 h9 j10] [h8 h9 i9]] [[h8 i9 j9] [h8 i9 j8]]", fmt.Sprint(openings[2:4], openings[14:16]))
}
