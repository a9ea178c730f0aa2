package record_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

func TestFormatNames(t *testing.T) {
	for i, name := range []string{"auto", "moves", "psq", "sgf", "rif", "sav", "playok", "lib", "pos", "c5", "renjuoffline", "bdt"} {
		var format record.Format
		require.NoError(t, format.UnmarshalText([]byte(strings.ToUpper(name))))
		assert.Equal(t, record.Format(i), format)
		text, err := format.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, name, string(text))
	}
	require.ErrorContains(t, new(record.Format).UnmarshalText([]byte("pgn")), `"pgn" is not a format`)
	_, err := record.NewReader(strings.NewReader("h8"), 99).Next()
	require.ErrorContains(t, err, `"99" is not a format`)
}

func TestTheDetectedFormatIsReported(t *testing.T) {
	for format, template := range templates {
		reader := record.NewReader(strings.NewReader(fmt.Sprintf(template, "A", "B")), record.Auto)
		_, err := reader.Next()
		require.NoError(t, err)
		assert.Equal(t, format, reader.Format())
	}
}

func TestTheWrongFormatGivesNoGame(t *testing.T) {
	for actual, template := range templates {
		for given := range templates {
			entries := readAll(t, strings.NewReader(fmt.Sprintf(template, "A", "B")), given)
			require.NotEmpty(t, entries)
			for _, e := range entries {
				assert.Equal(t, given == actual, e.err == nil, "%v read as %v: %v", actual, given, e)
			}
		}
	}
}

func TestFilesGivenByMistake(t *testing.T) {
	noise := make([]byte, 5000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for text, cause := range map[string]string{
		"":                         "empty",
		"\uFEFF \r\n":              "empty",
		"\xFF\xFE":                 "empty",
		"808\n907\n1010":           ".ban",
		"[Event \"1\"]\n1. d4 Nf6": "PGN",
		"0,0, 1,-1, 2,2":           "offsets from the centre",
		"8899a6":                   "hex digits",
		"h8i7j8,g7,2":              "training samples",
		"\x1F\x8B\x08\x00":         "gzip",
		"PK\x03\x04(;B[hh])":       "zip",
		strings.Repeat("\x00", 257) + "ustar\x0000(;B[hh])": "tar",
		string(noise):                 "binary",
		strings.Repeat("\x00", 100):   "binary",
		`{"record": "(;B[hh])"}`:      "JSON",
		"[\n \"h8\", \"i9\"]":         "JSON",
		"<!DOCTYPE html><p>(;B[hh])":  "HTML",
		"Dear all,\nsee you at eight": `starts with "Dear all,"`,
		"# nothing yet":               "only comments",
		renju.Board{}.String():        "a board, not a game",
	} {
		expect(t, text, "!1 "+cause)
	}
}

func TestAnErrorSaysWhere(t *testing.T) {
	_, err := record.NewReader(strings.NewReader("\n(;B[hh]\n ;W[ig];B[zz])"), record.Auto).Next()
	require.EqualError(t, err, `line 3, column 9: move 3: "zz" is off the board: on 15×15 both letters run from a to o`)
	require.ErrorIs(t, err, renju.ErrOffBoard)
}

func TestAGameSaysWhereItStarts(t *testing.T) {
	for _, text := range []string{"A\n\nh8\ni9", "A\n\n(\n;B[hh])", "<games>\n\n<game\n/></games>", "A\n\n15\n15\n0", "A\n\nPiskvorky 15x15"} {
		assert.Equal(t, 3, readOne(t, text).Line, text)
	}
}

// Wherever the input breaks off, the error is the input's and no game is returned in part.
func TestFailingInput(t *testing.T) {
	for _, game := range []string{
		"h8 i9 j10\n", "1. h8 i9\n2. j10\n", "(;B[hh];W[ig];B[jf])", "<game><move>h8 i9 j10</move></game>",
		"15\n15\n3\n7 7\n6 8\n5 9\n", "Piskvorky 15x15\n8,8\n9,7\n10,6\n",
	} {
		text := strings.Repeat(game+strings.Repeat(" ", 1000), 140)
		for _, n := range []int{0, 5, 5000, len(text) - 1000 - len(game)/2, len(text) - 1003, len(text)} {
			reader := record.NewReader(io.MultiReader(strings.NewReader(text[:n]), iotest.ErrReader(io.ErrUnexpectedEOF)), record.Auto)
			got, err := reader.Next()
			for ; err == nil; got, err = reader.Next() {
				require.Len(t, got.Moves, 3)
			}
			require.ErrorIs(t, err, io.ErrUnexpectedEOF, "%q cut at %d", game, n)
			require.NotErrorAs(t, err, new(*record.Error))
			_, err = reader.Next()
			require.Equal(t, io.EOF, err)
		}
	}
}

type failingSeeker struct{ io.Reader }

var errSeek = errors.New("cannot go back")

func (failingSeeker) Seek(_ int64, whence int) (int64, error) {
	if whence == io.SeekStart {
		return 0, errSeek
	}
	return 0, nil
}

func TestAFailedSecondReadingGivesNoGame(t *testing.T) {
	_, err := record.NewReader(failingSeeker{strings.NewReader(database(rifGames + rifTables))}, record.Auto).Next()
	require.ErrorIs(t, err, errSeek)
}
