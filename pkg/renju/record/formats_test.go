package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

func playOK(result, moves string) string {
	return fmt.Sprintf("[Site \"PlayOK\"]\n[Black \"anna\"]\n[White \"ivan\"]\n[Result %q]\n[GameType \"61,15\"]\n\n%s\n", result, moves)
}

func TestPlayOK(t *testing.T) {
	const six = "h8 i9 j6 a1 a2 a3"
	runExamples(t, []example{
		{"the second seat takes Black", playOK("1-0", "1. h8 i9 2. j6 black 3. a1 a2 4. a3 1-0"), is(six + " (ivan|anna) standard white_wins")},
		{"the second seat takes White", playOK("1-0", "1. h8 i9 2. j6 white 3.\n-- a1 4. a2 a3 1-0"), is(six + " (anna|ivan) standard black_wins")},
		{"the opener takes Black", playOK("0-1", "1. h8 i9 2. j6 a1 3. a2 -- 4. black a3"), is(six + " (anna|ivan) standard white_wins")},
		{"the opener takes White", playOK("0-1", "1. h8 i9 2. j6 a1 3. a2 -- 4. white -- 5. a3"), is(six + " (ivan|anna) standard black_wins")},
		{"a late filler is no pass", playOK("1/2-1/2", "1. h8 i9 2. j6 black 3. a1 -- 4. a2 a3"), is(six + " (ivan|anna) standard draw")},
		{"old Renju", playOK("*", "1. h8 -- 2. i9 -- 3. j6 black 4. a1 b2 5. a2 a2 6. a3"), is(six + " (ivan|anna)")},
		{"an offer that was not made", playOK("*", "1. h8 -- 2. i9 -- 3. j6 black 4. a1 b2 5. a2 a3"), is("!1 not one of the two")},
		{"joined after a cut", strings.TrimSpace(playOK("*", "1. h8")) + " " + playOK("*", "") + playOK("*", "1. a1"),
			is("h8 (anna|ivan) standard", "(anna|ivan) standard", "a1 (anna|ivan) standard")},
		{"a lost line", playOK("*", "1. h8 i9\n3. a1 a2") + playOK("*", "1. a1"), is("!8 the number 3 does not fit", "a1 (anna|ivan) standard")},
		{"two results", playOK("1-0", "1. h8 0-1"), is("!1 two results")},
		{"another size", strings.Replace(playOK("*", "1. h8"), "61,15", "61,19", 1), is(`!1 "19" points wide`)},
		{"moves after the result", playOK("*", "1. h8 *\n2. a1 a2 3. a3"), is("h8 (anna|ivan) standard", "!8 outside any game")},
	})
}

func TestC5(t *testing.T) {
	const game = "B:h8 W:i9"
	runExamples(t, []example{
		{"the model", "{[C5][甲 B][乙 W][后手胜][2024.08.01 北京][CCGC];B(H,8)MARK[-1];W(I,9)}", is(game + " (甲|乙) white_wins")},
		{"brackets in GBK", encode(t, simplifiedchinese.GBK, "{[C5][乚][乗][先手胜][][];B(H,8);W(I,9)}"), is(game + " (乚|乗) black_wins")},
		{"other exporters", "{{C5}[a][b]平局[t][e];B(h,8);W(i,9)}{C5;B(H,8);W(I,9)}\n[C5][][][ ][][];['B(H,8)',\n'W(I,9)']",
			is(game+" (a|b) draw", game, game)},
		{"a team named like a result", "{[C5][先手胜][b][未知结果][][];B(H,8);W(I,9)}", is(game + " (先手胜|b)")},
		{"another game", "{[C6][a][b][先手胜][][];B(J,J)}{C5;B(H,8)}", is("!1 Connect6", "B:h8")},
		{"a damaged first move", "{[C5][a][b][][][];B(H8);W(I,9)}", is(`!1 move 1: "B(H8)`)},
		{"a damaged later move", "{C5;B(H,8);W(I9);B(J,6)}", is(`!1 move 2: "W(I9)`)},
		{"off the board", "{C5;B(P,8)}", is("!1 off the board")},
	})
}

func TestBDT(t *testing.T) {
	expect(t, "Club\nCup,2024=[Anna,Ivan,=,8800a6,?,R,h8, i9, j6]\n,=[,,-,,,,]\n=[,,+,889,,,]\n=[,,,80,,,]\n=[Li, M,B,+,88,,,]\n=[,,,F11F,,,]",
		"h8 pass j6 (Anna|Ivan) draw", "white_wins", `!4 move 2: "9"`, "!5 off the board", "!6 no comma in a name", "o1 a15")
}

func TestRenjuOffline(t *testing.T) {
	const good = "\n<game><id>07</id><black>A &amp; B</black><board>h8 -- j6</board><moves>h8</moves><rule>classic</rule><winner>white</winner></game>\n"
	const entry = "h8 pass j6 #07 (A & B|) white_wins"
	expect(t, "<root><games>"+good+"<game><board/><moves>h8</moves><winner>unknown</winner></game></games></root>", entry, "text_skipped@3")
	expect(t, "<games>"+good, entry, "!3 cut short")
	for text, cause := range map[string]string{
		"<game><board>h8 zz</board></game>":              "not a move",
		"<game><board>h8</game>":                         "missing </board>",
		"<game><board>h8</board>":                        "missing </game>",
		"<game><moves>h8</moves></game>":                 "no <board>",
		"<game><board/><board>h8</board></game>":         "twice",
		"<game><board/><winner>whoever</winner></game>":  "not a winner",
		"game><id>1</id><board>h8</board></game><x><y/>": "outside any game",
	} {
		expect(t, "<games>"+good+text+good+"</games>", entry, "!3 "+cause, entry)
	}
}

func TestPos(t *testing.T) {
	expect(t, "\x03\x70\x62\x90", short)
	expect(t, "\x03\x00\xF0\xE0", "a15 pass o1")
	expect(t, "\x03\x70\x62\x70", "h8 i9 h8")
	expect(t, "\x0Apqabor`cs1", "h8 i8 h9 i9 g8 j8 g9 j9 k8 e12")
	expect(t, "\th8i9j6k5\n", "h8 i9 j6 k5")
	expect(t, "\th8i9j6k?\n", "!1 not a move")
	expect(t, "\n(;B[hi])x\n", "B:h7")
	assertEntries(t, is("!1 says 4 moves"), describe(readAll(t, strings.NewReader("\x04\x70\x62"), record.Pos)), "")
	assertEntries(t, is("!1 off the board"), describe(readAll(t, strings.NewReader("\x01\xE1"), record.Pos)), "")
}

const libHeader = "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"

// expectLines checks a tree's entries with variations, and that its main line is the first of them.
func expectLines(t *testing.T, text string, want ...string) {
	t.Helper()
	reader := record.NewReader(strings.NewReader(text), record.Auto)
	reader.Variations = true
	assertEntries(t, want, describe(readFrom(t, reader)), text)
	assertEntries(t, want[:1], describeAll(t, text)[:1], text)
}

func TestLib(t *testing.T) {
	for nodes, want := range map[string][]string{
		"\x00\x00\x78\x00\x69\x00\x9A\x40\n":               {short},
		"\x78\x80\x69\x80\x9A\x40\x68\x40\x01\x00\xEF\x40": {short, "h8 h9", "a15 o1"},
		"\x00\x08\x0D\x0A\x00\x00\x78\x00\x00\x40":         {"h8 pass"},
		"\x78\x80\x69\x00":                                 {"h8 i9"},          // a partial save
		"\x78\x00\x01\xC3\x00\x01A\x00\x69\x00\x02\x42":    {"h8 i9"},          // labels, before a move and below the last
		"\x78\x00\x69\xC0\x01\xC2\x68\x40":                 {"h8 i9", "h8 h9"}, // a label among the moves
		"\x78\x20ab\xC1c\x69\x49\x00\x01xy\x00\x00z\x00":   {"h8 i9"},          // an old comment; a comment and a label
		"\x00\x40":                       {""},
		"\x78\x00\x70\x40":               {"!1 node 2 of the RenLib library: the byte 70 is off the board"},
		"\x78\x08ab":                     {"!1 ends inside a comment"},
		strings.Repeat("\x78\x00", 1001): {"!1 limit of 1000 moves"},
		"\x78\x40" + libHeader:           {"h8", "!1 two files are joined"},
	} {
		expectLines(t, libHeader+nodes, want...)
	}
	expectLines(t, "\x78\x00\x69\xC0\x68\x40", "h8 i9", "h8 h9")
	expect(t, strings.Replace(libHeader, "\x04", "\x05", 1), "!1 version 3.5")
	assertEntries(t, is("!1 a RenLib library"), describe(readAll(t, strings.NewReader(libHeader), record.SGF)), "")
}

func TestSGFVariations(t *testing.T) {
	expectLines(t, "(;PB[A];B[hh](;W[ig](;B[aa])(;B[bb]))(;W[hg]))(;B[oo])", "B:h8 W:i9 B:a15 (A|)", "B:h8 W:i9 B:b14 (A|)", "B:h8 W:h9 (A|)", "B:o1")
	expectLines(t, "(;(;AB[aa]RU[1];W[hh])(;RE[W+];B[hh]))", "W:h8 black@a15 first=white standard", "B:h8 white_wins")
	expectLines(t, "(;B[hh](;W[ig])(;W[zz](;B[aa])(;B[bb]))(;W[hg]))", "B:h8 W:i9", "!1 off the board", "B:h8 W:h9")
	expectLines(t, "(;SZ[19](;B[aa])(;B[bb]))(;B[hh])", "!1 19×19", "B:h8")

	reader := record.NewReader(strings.NewReader("(;B[hh](;W[ig])(;W[hg]"), record.Auto)
	reader.Variations = true
	assertEntries(t, is("B:h8 W:i9", "!1 cut short"), describe(readFrom(t, reader)), "")
}

func TestSGFTextThatLooksLikeMore(t *testing.T) {
	expectEach(t, []string{"(;B[hh]C[see RE[1];W[ig])", "(;GN[on SZ[15];B[hh];W[ig]) 1[K11],A[L10]"}, "B:h8 W:i9")
	expectEach(t, []string{"(;C[note AB[aa];B[hh])", "(;B[hh]) a1 a2 a3"}, "B:h8 text_skipped@1")
}

func TestNamesOfRules(t *testing.T) {
	type reading struct {
		rules   renju.Rules
		assumed bool
	}
	for want, names := range map[reading]string{
		{renju.Renju, false}:      "Swap gomoku + Taraguchi-10|Swap-5 free|Standard RIF|Classic|Soosõrv-8|Standard Renju|렌주룰|五手两打|Free opening, with bans|自由开局，黑棋禁手|Swap2 with fouls|basicruleRENJUvcnruleNOVC",
		{renju.Standard, false}:   "Swap2|SWAP-2|Gomoku - Swap 2|Long Pro|Ｇｏｍｏｋｕ",
		{renju.Freestyle, false}:  "자유룰|free-style|Freestyle gomoku|禁手なし|basicruleFREESTYLEvcnruleNOVCfirstpasswin0maxmoves0",
		{renju.Renju, true}:       "Japanese|五子棋|Renju (no fouls)|Carousel|verified|Renju with a twist",
		{renju.Standard, true}:    "Swap|Gomoku, exactly six",
		{renju.Freestyle, true}:   "Free opening|Freestyle Connect6",
		{renju.RenjuPlain, false}: "renju-plain",
	} {
		for name := range strings.SplitSeq(names, "|") {
			game := readOne(t, "(;RU["+name+"])")
			assert.Equal(t, want, reading{game.Rules, game.RulesDoubt != ""}, name)
		}
	}
	for text, want := range map[string]reading{
		`<rules><rule id="26" name="Swap gomoku + Taraguchi-10"/></rules><game rule="26"/>`: {renju.Renju, false},
		`<rules><rule id="27" name="Swap-5 free"/></rules><game rule="27"/>`:                {renju.Renju, false},
		`<rules><rule id="15" name="Gomoku - Experimental"/></rules><game rule="15"/>`:      {renju.Standard, false},
		`<rules><rule id="40" name="Another"/></rules><game rule="40"/>`:                    {renju.Renju, true},
		`<game rule="11"/>`:                  {renju.Standard, false},
		"Piskvorky 15x15\nA\nB\n-1\n1,Renju": {renju.Renju, false},
		"Piskvorky 15x15\nA\nB\n-1\n1,FS15":  {renju.Renju, true},
		"Piskvorky 15x15\nA\nB\n0\n1,2024 杯": {renju.Renju, true},
		"Piskvorky 15x15\nA\nB\n15":          {renju.Renju, true},
		"rule,moves\n1,h8 i9":                {renju.Standard, true},
		"rule,moves\n25,h8 i9":               {renju.Renju, true},
		"15\n15\n0":                          {renju.Renju, true},
		"Gomoku night\n" + short:             {renju.Renju, true},
		"Club night\n" + short:               {renju.Renju, false},
	} {
		game := readOne(t, text)
		assert.Equal(t, want, reading{game.Rules, game.RulesDoubt != ""}, text)
	}
}

func TestACloseCallOfEncodingIsAWarning(t *testing.T) {
	for _, template := range []string{"(;PB[%s])", `<game black="%s"/>`, "Piskvorky 15x15\n%s\nB", "black,moves\n%s,h8 i9", "=[%s,,,,,,]"} {
		warnings := readOne(t, encode(t, charmap.Windows1250, fmt.Sprintf(template, "Kőrösi"))).Warnings
		require.Len(t, warnings, 1, template)
		assert.Equal(t, record.EncodingGuessed, warnings[0].Code)
		game := readOne(t, encode(t, charmap.Windows1250, fmt.Sprintf(template, "Łukasz Dvořák")))
		assert.Equal(t, "Łukasz Dvořák", game.Black)
		assert.Empty(t, game.Warnings, template)
	}
	assert.Equal(t, "Zoë", readOne(t, "(;PB[Zoe\u0308])").Black)
}

func TestWarningCodesReadBack(t *testing.T) {
	for code, name := range map[record.WarningCode]string{record.TextSkipped: "text_skipped", record.MayContinue: "may_continue", record.EncodingGuessed: "encoding_guessed"} {
		text, err := code.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, name, string(text))
		var back record.WarningCode
		require.NoError(t, back.UnmarshalText(text))
		assert.Equal(t, code, back)
	}
}
