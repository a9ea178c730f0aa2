package record_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/record"
)

const (
	rifTables = `<rules><rule id="1" name="RIF"><info>Not gomoku</info></rule><rule id="2" name="Gomoku - Swap2"/>` +
		`<rule id="3" name="Swap" category="gomoku"/></rules>` +
		`<players><player id="10" name="Ann" surname="O&apos;Hara"/><player id="11" surname="&#26446;"/></players>`
	rifGames = `<games><game id="7" rule="1" black="10" white="11" bresult="0.5" alt="i8"><move>h8 i9 j6</move></game>` +
		`<game id="8" rule="2" bresult="1"><move>h8</move><info>a &lt; b</info></game>` +
		`<game id="9" rule="3" black="12" bresult="0"><move/></game></games>`
)

var rifEntries = is("h8 i9 j6 #7 (Ann O'Hara|李) draw", "h8 #8 standard black_wins", "#9 standard white_wins")

func database(inside string) string { return "<database>" + inside + "</database>" }

func TestRIF(t *testing.T) {
	runExamples(t, []example{
		{"tables first", database(rifTables + rifGames), rifEntries},
		{"tables last", database(rifGames + rifTables), rifEntries},
		{"no tables", database(rifGames), is("h8 i9 j6 #7 draw", "h8 #8 black_wins", "#9 white_wins")},
		{"a prologue", "Export\n<?xml version='1.0'?><!DOCTYPE database [<!ENTITY a 'b'>]><!-- <game/> -->" + database(rifTables+rifGames), rifEntries},
		{"other spellings", "<R:GAMES><R:GAME\nID = '>' BResult='0,5' Black='Ann'><Move >H8,<!-- a1 -->&#13;<![CDATA[I9]]></MOVE></R:GAME></R:GAMES>",
			is("h8 i9 #> (Ann|) draw")},
		{"no moves", "<games><game/><game></game><game><move></move></game><game><info>x</info></game></games>", is("", "", "", "")},
		{"a tag for each move", "<game><move>h8</move><move>i9</move></game>", is("h8 i9")},
		{"loose text in a remark", "<game><info>a < b <br> c</info><move>h8</move></game>", is("h8")},
		{"cut short between games", "<games>\n<game/>", is("", "!2 cut short")},
		{"cut short in a game", "<games><game/>\n<game><move>h8 i1", is("", "!2 cut short")},
		{"an open comment", "<games><game/>\n<!-- <game/></games>", is("", "!2 not closed")},
		{"no games", database("<games/>"), is("!1 no game")},
		{"other XML", "<svg><g/></svg>", is("!1 no game")},
	})
}

func TestBrokenRIFLosesNoOtherGame(t *testing.T) {
	const good = "\n<game><move>h8</move></game>\n"
	for text, cause := range map[string]string{
		`<game id="5"><move>h8 zz</move></game>`:      `game "5": move 2: "zz"`,
		`<game bresult="2"><move>h8</move></game>`:    "not Black's score",
		`<game rule="99"><move>h8</move></game>`:      `rule "99" is not in <rules>`,
		`<game id="5><move>h8</move></game>`:          "a tag is not closed",
		`<game id=5><move>h8</move></game>`:           "not an attribute",
		`<game><move>h8</move>`:                       "missing </game>",
		`<game><move>h8</game>`:                       "missing </move>",
		`<game><move>h8 <b>i9</b></move></game>`:      "missing </move>",
		`<game>h8 i9</game>`:                          "outside <move>",
		`<game><moves>h8 i9</moves></game>`:           "outside <move>",
		`game id="5"><move>h8</move></game>`:          "outside any game",
		`<gmae id="5"><move>h8</move></gmae>`:         "outside any game",
		`<player id="5" name=Ann/>`:                   "not an attribute",
		`<game><move>h8</move><move i9</move></game>`: "a tag is not closed",
	} {
		expect(t, database(rifTables+"<games>"+good+text+good+"</games>"), "h8", "!3 "+cause, "h8")
	}
	expect(t, "<games><game>h8</game>\n<move>h8</move></games>", "!1 outside <move>", "!2 outside any game")
}

func TestLateTablesInAPipeAreNotSilent(t *testing.T) {
	text := database(rifGames + "\n" + rifTables)
	pipe := struct{ io.Reader }{strings.NewReader(text)}
	assertEntries(t, is("h8 i9 j6 #7 draw", "h8 #8 black_wins", "#9 white_wins",
		`!2 rule "2" is gomoku, but its games came first`, `!2 rule "3" is gomoku`),
		describe(readAll(t, pipe, record.Auto)), text)
}

func TestLateTablesAreFetchedFromWhereTheFileStarts(t *testing.T) {
	const before = "\x1F\x8B not part of it"
	padding := "<!--" + strings.Repeat("x", 300<<10) + "-->"
	file := strings.NewReader(before + encode(t, utf16LE, database(rifGames+padding+rifGames+rifTables)))
	_, err := file.Seek(int64(len(before)), io.SeekStart)
	require.NoError(t, err)
	require.Equal(t, append(is(rifEntries...), rifEntries...), describe(readAll(t, file, record.Auto)))
}

func TestRIFMovesInAnAttributeAreNotDropped(t *testing.T) {
	expect(t, `<database><games><game id="1" move="h8 i9"/></games></database>`, "!1 <move>")
}
