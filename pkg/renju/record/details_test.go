package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/renjud/renjud/pkg/renju/record"
)

// details gives the event, the round, the date, the termination, the procedure and the number of actions.
func details(g record.Game) string {
	procedure, termination := "", ""
	if g.Procedure != nil {
		procedure = g.Procedure.String()
	}
	if g.Termination != 0 {
		termination = g.Termination.String()
	}
	return fmt.Sprintf("%s|%s|%s|%s|%s|%d", g.Event, g.Round, g.Date, termination, procedure, len(g.Actions))
}

func TestDetailsOfEveryFormatThatHasThem(t *testing.T) {
	const playOK = "[Event \"?\"]\n[Site \"PlayOK\"]\n[Date \"2024.03.05\"]\n[Round \"-\"]\n[GameType \"61,15\"]\n\n"
	const cup = `<database><tournaments><tournament id="3" name="Cup" start="2024-03-05" end="%s"/></tournaments><game tournament="3" round="F2" rule="%s"/></database>`
	for _, test := range [][2]string{
		{"(;RU[Taraguchi-10]EV[Cup]RO[2 (final)]DT[2026-12]RE[W+Time];B[hh])", "Cup|2 (final)|2026-12|time|taraguchi-10|0"},
		{"(;RU[RIF]RE[B+R])", "|||resignation||0"},
		{"(;RU[Super Taraguchi-10]RE[B+F])", "|||forfeit||0"},
		{"(;RU[Gomoku Swap2]RE[B+3])", "||||swap2|0"},
		{"(;RE[0]RJEND[agreement]RJOPENING[swap-first]RJACTIONS[move h8, second swap yes];B[hh])", "|||agreement|swap-first|2"},
		{"(;RE[B+]RJEND[agreement])", "|||||0"},
		{fmt.Sprintf(cup, "2024-03-05", "1"), "Cup|F2|2024-03-05||rif|0"},
		{fmt.Sprintf(cup, "2024-03-09", "24"), "Cup|F2|||soosyrv-8|0"},
		{fmt.Sprintf(cup, "2024-03-09", "29"), "Cup|F2||||0"},
		{playOK + "1. h8 i9 2. j6 black 0-1", "||2024.03.05||swap2|4"},
		{playOK + "1. h8 i9 0-1", "||2024.03.05||swap2|0"},
		{"<game><board>h8</board><start_time>1709640000</start_time><winner>white</winner><winby>resign</winby></game>", "||2024-03-05|resignation||0"},
		{"{[C5][a][b][先手胜][2024.08.01 北京][CCGC];B(H,8)}", "CCGC||2024.08.01 北京|||0"},
		{"Club,2024=[Anna,Ivan,+,88,?,-,]", "Club,2024|||||0"},
		{",=[Anna,Ivan,+,88,?,-,]", "|||||0"},
		{"event;round;date;rules;result;moves\nCup;2;5.3.2024;Yamaguchi;0-1 (time);h8 i9", "Cup|2|5.3.2024|time|yamaguchi|0"},
		{"Event: Cup\nh8 i9 White resigns", "Cup|||resignation||0"},
		{"Event: B2 league: final\nRound: R1\nh8 i9 白超时", "B2 league: final|R1||time||0"},
		{"h8 i9 resign", "|||||0"},
	} {
		assert.Equal(t, test[1], details(readOne(t, test[0])), test[0])
	}
}

func TestADamagedPrivatePropertyIsAnError(t *testing.T) {
	for property, cause := range map[string]string{
		"RJOPENING[x]": "procedure", "RJSYMMETRY[x]": "symmetry", "RJFOULS[x]": "lose", "RJDRAWAFTER[-1]": "number of moves",
		"RJEND[x]": "termination", "RJACTIONS[swap]": "not an action", "RJACTIONS[" + strings.Repeat("move h8,", 200) + "]": "more actions",
	} {
		expect(t, "(;"+property+")", "!1 "+cause)
	}
}

func TestANamedEncodingOverrulesTheFileAndTheGuess(t *testing.T) {
	read := func(label, text string) []string {
		reader := record.NewReader(strings.NewReader(text), record.Auto)
		reader.Encoding = label
		return describe(readFrom(t, reader))
	}
	for _, template := range []string{"(;CA[gbk]PB[%s])", `<?xml version="1.0" encoding="koi8-r"?><game black="%s"/>`, "=[%s,,,,,,]"} {
		text := fmt.Sprintf(template, "Kőrösi")
		assert.Equal(t, is("(Kőrösi|)"), read("Windows-1250", encode(t, charmap.Windows1250, text)), template)
		assert.Equal(t, is("(Kőrösi|)"), read("gbk", encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text)), template)
	}
	assert.Equal(t, is(short), read("utf-16le", "\x03\x70\x62\x90"), "a binary format has no encoding")
	refusal := read("klingon", short)
	require.Len(t, refusal, 1)
	assert.Contains(t, refusal[0], "not an encoding")
}

func TestAStoneInAnUnknownPropertyIsNotDroppedInSilence(t *testing.T) {
	expect(t, "(;QPR[hh,ig,jj];QSLW[gg];B[hi])", "B:h8 W:i9 B:j6 W:g9 B:h7")
	expect(t, "(;QPR[hh,ig,jj];QSLB[];W[hi])", "B:h8 W:i9 B:j6 W:h7")
	expect(t, "(;FF[4];B[hh];XW[ig];B[jj])", "B:h8 B:j6 text_skipped@1")
	expect(t, "(;FF[4];B[hh]XX[ig];TR[aa];C[ok];N[ab];XX[text];W[jj])", "B:h8 W:j6")
}

func TestRulesAboveAGameHoldUntilOthersAreNamed(t *testing.T) {
	expect(t, "Rules: freestyle\n\nRules: renju\nh8 i9", "h8 i9")
	expect(t, "Rules: freestyle\nrules,moves\nrenju,h8 i9\n,h8 h9", "h8 i9", "h8 h9 freestyle")
	for text, assumed := range map[string]bool{"Rules: freestyle\nh8 i9\nh8 h9": false, "Black: Anna\nRules: freestyle\nh8 i9\nh8 h9": true} {
		assert.Equal(t, assumed, readAll(t, strings.NewReader(text), record.Auto)[1].game.RulesDoubt != "", text)
	}
}

func TestARowOfTotalsIsNotAGameInSilence(t *testing.T) {
	expect(t, "id,white,moves\n1,Ivan,h8 i9\n2,Ivan,\nTotal,,", "h8 i9 #1 (|Ivan)", "#2 (|Ivan)", "#Total text_skipped@4")
}

func TestMovesBelowADrawnBoardGetAWarning(t *testing.T) {
	for _, row := range []string{"├┼┼○●●●┼┼┼┼┼┼┼┤", "12 . . . x o . . . . . . . . . .", "口口口口口口口〇口口口口口口口", "\xa2u" + strings.Repeat("\xa2q", 14)} {
		warnings := readOne(t, "Puzzle\n"+strings.Repeat(row+"\n", 15)+"\nAnswer\n1. h8 i9").Warnings
		assert.Contains(t, fmt.Sprint(warnings), "a drawn board", row)
	}
	expect(t, strings.Repeat("A long note about the club night\n", 15)+short, short)
}

func TestNamesBelowAGameAreItsOwn(t *testing.T) {
	expect(t, "h8 i9\nBlack: A\nWhite: B\nResult: 1-0\n\nh8 h9\nBlack: C\nWhite: D\nResult: 0-1", "h8 i9 (A|B) black_wins", "h8 h9 (C|D) white_wins")
	expect(t, "h8 i9\nBlack: A\nWhite: W\n\nh8 h9\nBlack: C\nWhite: D", "h8 i9 (A|W)", "h8 h9 (C|D)")
	expect(t, "Black: A\nWhite: B\n\nh8 i9\nBlack: C\nWhite: D\n\nh8 h9", "h8 i9 (A|B)", "h8 h9 (C|D)")
	expect(t, "h8 i9\nBlack: C\nWhite: D\nh8 h9", "h8 i9", "h8 h9 (C|D)")
}

func TestNotesBelowAPSQGameAreNoNames(t *testing.T) {
	const game = "Piskvorky 15x15\n8,8,0\n"
	expectEach(t, []string{game + "oak - elm\nelm", game + "oak vs elm\nelm wins", game + "oak\nelm\n0-1"}, "h8 (oak|elm)")
	expectEach(t, []string{game + "White: Ivan\nBlack: Anna", game + "Anna\nBlack wins", game + "Result: 1-0\nDate: today"}, "h8")
	expect(t, game+"Draw\nTeam: B\n-1", "h8 (Draw|Team: B)")
}

func TestAWordAgainstBansIsNeverPassedOver(t *testing.T) {
	for _, text := range []string{
		"Rules: 禁手：无\nh8 i9", "Rules: Fouls: no\nh8 i9", "Fouls: no\nh8 i9", "禁手：无\nh8 i9", "(;RU[foul-free])",
		"variant,moves\nfreestyle,h8 i9", "禁手,棋谱\n无,h8 i9", "Event: Gomoku cup\nh8 i9",
	} {
		game := readOne(t, text)
		assert.True(t, !game.Rules.HasBans() || game.RulesDoubt != "", text)
	}
	assert.NotEmpty(t, readOne(t, "(;RU[Gomoku 5+])").RulesDoubt)
}

func TestAMissingMoveIsNeverPassedOver(t *testing.T) {
	expectEach(t, []string{"1. h8 ___ 2. j6 ___ 3. k5", "1. h8 _ 2. j6 k5", "h8 _ j6", "h8__j6_k5"}, "!1 is not a move")
	expectEach(t, []string{"From move 11: " + short, "Moves 12-14: " + short}, short+" may_continue@1")
	expect(t, "Moves 1-3: "+short, short)
	expect(t, "(;GM[4]MOVES[h8 i9 j6]LC[en])", "text_skipped@1")
	expect(t, "(;GM[4];B[hh];MV[9,9])", "B:h8 text_skipped@1")
}
