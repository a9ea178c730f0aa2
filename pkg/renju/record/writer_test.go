package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
	"github.com/renjud/renjud/tests/sample"
)

func write(tb testing.TB, format record.Format, games ...record.Game) string {
	tb.Helper()
	var file bytes.Buffer
	writer := record.NewWriter(&file, format)
	for _, game := range games {
		require.NoError(tb, writer.Write(game))
	}
	require.NoError(tb, writer.Close())
	return file.String()
}

func gameOf(moves ...renju.Point) record.Game {
	game := record.Game{ToMove: renju.Black}
	for _, p := range moves {
		game.Moves = append(game.Moves, record.Move{Point: p})
	}
	return game
}

// readBack reads a written file, which must be told for its format and give no error.
func readBack(tb testing.TB, file string, format record.Format) []entry {
	tb.Helper()
	reader := record.NewReader(strings.NewReader(file), record.Auto)
	reader.Variations = true
	entries := readFrom(tb, reader)
	require.Equal(tb, format, reader.Format(), "%q", file)
	return entries
}

// keeps says what each format has a place for.
var keeps = map[record.Format]struct{ names, result, rules, passes, setup, many bool }{
	record.SGF:   {true, true, true, true, true, true},
	record.Moves: {result: true, passes: true, many: true},
	record.PSQ:   {names: true, rules: true},
	record.Lib:   {passes: true},
	record.Pos:   {},
	record.SAV:   {},
}

// namePieces are what could break out of a name in some format.
var namePieces = strings.Split(`]|[|\|\]|(|)|;|;B[hh]|(;GM[4]|PW[|RE[1|,|8,8,0|-1|0,Renju|Piskvorky 15x15|#|'|"|`+"```| |h8|7|李|Иван|é|x|\uFEFF|<b>", "|")

func randomName(r *rand.Rand) (name string) {
	for range r.IntN(4) {
		name += namePieces[r.IntN(len(namePieces))]
	}
	return strings.TrimSpace(name)
}

// randomGame returns a game of all that a format holds, most often a short one.
func randomGame(r *rand.Rand, format record.Format) record.Game {
	has, length := keeps[format], r.IntN(1+r.IntN(1+r.IntN(226)))
	if format == record.Pos {
		length = max(length, 1)
	}
	var moves []renju.Point
	for _, i := range r.Perm(renju.Size * renju.Size)[:length] {
		if moves = append(moves, renju.PointXY(i%renju.Size, i/renju.Size)); has.passes && r.IntN(20) == 0 {
			moves[len(moves)-1] = renju.Pass
		}
	}
	if length > 8 && r.IntN(2) == 0 {
		moves = sample.Game(r, length)
	}
	game := gameOf(moves...)
	if has.names {
		game.Black, game.White = randomName(r), randomName(r)
	}
	if has.result {
		game.Result = renju.Status(r.IntN(4))
	}
	if has.rules {
		game.Rules = renju.AllRules()[r.IntN(4)]
	}
	if has.setup {
		for range r.IntN(2) * r.IntN(9) {
			game.Setup = game.Setup.With(renju.Color(1+r.IntN(2)), renju.PointXY(r.IntN(renju.Size), r.IntN(renju.Size)))
			game.ToMove = renju.Color(1 + r.IntN(2))
		}
		for i := range game.Moves {
			game.Moves[i].Color = renju.Color(1 + r.IntN(2))
		}
	}
	return game
}

func TestWrittenGamesReadBackTheSame(t *testing.T) {
	r := sample.Seeded(16)
	for _, format := range []record.Format{record.SGF, record.Moves, record.PSQ, record.Lib, record.Pos, record.SAV} {
		for range 1500 {
			games := []record.Game{randomGame(r, format)}
			for keeps[format].many && r.IntN(3) > 0 {
				games = append(games, randomGame(r, format))
			}
			var want []string
			for _, game := range games {
				want = append(want, entry{game: game}.String())
			}
			file := write(t, format, games...)
			require.Equal(t, want, describe(readBack(t, file, format)), "%q", file)
		}
	}
}

func TestALibraryHasEachLineOnceAndTheFirstGameFirst(t *testing.T) {
	r := sample.Seeded(17)
	few := []renju.Point{renju.PointXY(7, 7), renju.PointXY(0, 0), renju.Pass}
	for range 300 {
		var games []record.Game
		var want []string
		for range 1 + r.IntN(20) {
			games = append(games, gameOf(few[r.IntN(3)], few[r.IntN(3)], few[r.IntN(3)]))
			if line := (entry{game: games[len(games)-1]}).String(); !slices.Contains(want, line) {
				want = append(want, line)
			}
		}
		got := describe(readBack(t, write(t, record.Lib, games...), record.Lib))
		require.ElementsMatch(t, want, got)
		require.Equal(t, want[0], got[0])
	}
}

func TestRealGamesSurviveWriting(t *testing.T) {
	var games []record.Game
	lines := map[string]bool{}
	for name, text := range sample.GomocupFiles(t) {
		game := readOne(t, text)
		games, lines[fmt.Sprint(points(game))] = append(games, game), true
		for format, has := range keeps {
			back := readBack(t, write(t, format, game), format)
			require.Len(t, back, 1)
			require.Equal(t, points(game), points(back[0].game), "%s as %v", name, format)
			require.Equal(t, has.names, back[0].game.Black == game.Black && back[0].game.White == game.White)
		}
	}
	require.Len(t, games, 1584)
	for i, e := range readBack(t, write(t, record.Moves, games...), record.Moves) {
		require.Equal(t, entry{game: gameOf(points(games[i])...)}.String(), e.String())
	}
	for _, e := range readBack(t, write(t, record.Lib, games...), record.Lib) {
		require.Contains(t, lines, fmt.Sprint(points(e.game)))
		delete(lines, fmt.Sprint(points(e.game)))
	}
	assert.Empty(t, lines, "games that the merged library has no line for")
}

func TestTheBytesWritten(t *testing.T) {
	game := readOne(t, short+" 0-1")
	game.Black, game.White = "a]\\\r\nb", "8,8"
	for format, want := range map[record.Format]string{
		record.SGF:   `(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[a\]\\  b]PW[8,8]RE[W+];B[hh];W[ig];B[jj])` + "\n",
		record.Moves: "h8 i9 j6 0-1\n",
		record.PSQ:   "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,10,0\na]\\  b\n'8,8'\n-1\n0,Renju\n",
		record.Lib:   libHeader + "\x00\x00\x78\x00\x69\x00\x9A\x40",
		record.Pos:   "\x03\x70\x62\x90",
		record.SAV:   "15\n15\n3\n7 7\n6 8\n9 9\n",
	} {
		assert.Equal(t, want, write(t, format, game))
	}
	assert.Equal(t, "(;FF[4]GM[4]CA[UTF-8]SZ[15];B[hh])\n", write(t, record.SGF, readOne(t, "15\n15\n1\n7 7")), "assumed rules are not stated")
}

func TestWhatAFormatCannotHold(t *testing.T) {
	for _, test := range []struct {
		format     record.Format
		game, want string
	}{
		{record.Moves, "(;AB[hh];W[aa])", "the moves format cannot hold stones set up before the moves, or White moving first: use sgf"},
		{record.Lib, "(;B[hh];B[aa])", "the lib format cannot hold a move out of turn: use sgf"},
		{record.PSQ, "h8 pass", "the psq format cannot hold a pass: use moves, sgf or lib"},
		{record.Pos, "(;)", "the pos format cannot hold a game of no moves, or of more than 225: use moves, psq, sgf, sav or lib"},
	} {
		var file bytes.Buffer
		writer := record.NewWriter(&file, test.format)
		err := writer.Write(readOne(t, test.game))
		require.ErrorIs(t, err, record.ErrCannotHold)
		require.EqualError(t, err, test.want)
		require.NoError(t, writer.Write(readOne(t, short)))
		require.NoError(t, writer.Close())
		expect(t, file.String(), short)
	}
	writer := record.NewWriter(new(bytes.Buffer), record.SAV)
	require.ErrorIs(t, writer.Write(gameOf(renju.NoPoint)), renju.ErrOffBoard)
	require.NoError(t, writer.Write(record.Game{}))
	require.EqualError(t, writer.Write(record.Game{}), "the sav format cannot hold a second game: use moves, sgf or lib")
	require.ErrorContains(t, record.NewWriter(nil, record.RIF).Write(record.Game{}), "the rif format cannot be written")
}

type fullDisk struct{}

var errFullDisk = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFullDisk }

func TestAFailureOfTheOutputReachesClose(t *testing.T) {
	for format := range keeps {
		writer := record.NewWriter(fullDisk{}, format)
		_ = writer.Write(readOne(t, short))
		assert.ErrorIs(t, writer.Close(), errFullDisk, format)
	}
}
