package record_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

var seeds = map[record.Format][]string{
	record.Moves: {"black h8i9 # x\n1. h8 -- 2. j6 1/2-1/2", "1. h8 i9\n2. j6\n0-1", "h8\npass\np3", "h\x008\x00\r\x00",
		"No,Black,White\n1,h8,i9\nid;m1;m2;result\n\"a\nb\";h8;;1", "黑1：Ｈ８ (x) ②i9! #3 j6,\nG1: a1/a2 Black wins", "Black: x\nhttps://gomocalc.com/#/h8i9"},
	record.PSQ: {"Piskvorky 20x20, 7:7, 0\n8,8\nPiskvorky 15x15\n8,x,0\n9;9\nA\n0\n1,Standard1"},
	record.SGF: {
		"x(;AB[aa:bc]AW[hh]AE[aa]PL[W]RU[1]RE[B+Draw](;W[tt];B[])(;W[aa]))y", "(;GM[4]QPR[hh,gi](;GM[4]CA[big5]5A[\\]])",
		"(;PB[\x95\\]PW[\x83]];B[hh]C[\xE4\xB8\xAD\\]];)",
	},
	record.RIF:          {database(rifTables + rifGames), database(rifGames + rifTables), "<!DOCTYPE a><!-- --><game id='1><move><![CDATA[h8]]>&#32;</game>"},
	record.SAV:          {"15 15 1\n7,7\n15\n15\n2\n7\n-1 -1"},
	record.PlayOK:       {playOK("1-0", "1. h8 -- 2. i9 -- 3. j6 black 4. a1 b2 5. a2 a2 1-0") + playOK("*", "1. h8")},
	record.Lib:          {libHeader + "\x00\x08ab\x00\x00\x78\x80\x01\xC3\x00\x01A\x00\x00\x60a\xC1\x69\x40", "\x78\x00\x69\x40"},
	record.Pos:          {"\x03\x70\xF0\x90"},
	record.C5:           {"{[C5][\x81] B][b][平局][][];B(H,8)MARK[1];W(i,9)}[C6]['B(J,J)']"},
	record.RenjuOffline: {"<games><game><id>1</id><black>&#65;</black><board>h8 --</board><winner>black</winner></game></games>"},
	record.BDT:          {"a,1=[b,c,+,8800A6,?,-,]\n,=[,,,8,,,]"},
}

func FuzzMoves(f *testing.F)        { fuzz(f, record.Moves) }
func FuzzPSQ(f *testing.F)          { fuzz(f, record.PSQ) }
func FuzzSGF(f *testing.F)          { fuzz(f, record.SGF) }
func FuzzRIF(f *testing.F)          { fuzz(f, record.RIF) }
func FuzzSAV(f *testing.F)          { fuzz(f, record.SAV) }
func FuzzPlayOK(f *testing.F)       { fuzz(f, record.PlayOK) }
func FuzzLib(f *testing.F)          { fuzz(f, record.Lib) }
func FuzzPos(f *testing.F)          { fuzz(f, record.Pos) }
func FuzzC5(f *testing.F)           { fuzz(f, record.C5) }
func FuzzRenjuOffline(f *testing.F) { fuzz(f, record.RenjuOffline) }
func FuzzBDT(f *testing.F)          { fuzz(f, record.BDT) }
func FuzzAuto(f *testing.F)         { fuzz(f, record.Auto) }

// fuzz checks that any input ends in sound games and short errors, and that these do
// not depend on how the bytes arrive.
func fuzz(f *testing.F, format record.Format) {
	f.Helper()
	for of, texts := range seeds {
		if format == of || format == record.Auto {
			if template, ok := templates[of]; ok {
				f.Add(fmt.Sprintf(template, "\xC0\xEE\xC3\xF7", "Иван"))
			}
			for _, text := range texts {
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries := readAll(t, strings.NewReader(text), format)
		require.NotEmpty(t, entries, "a file gives a game or an error")
		require.LessOrEqual(t, len(entries), len(text)+1)
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		for _, e := range entries {
			checkEntry(t, e, lines)
		}
		require.Equal(t, describe(entries), describe(readAll(t, trickle{strings.NewReader(text)}, format)))

		reader := record.NewReader(strings.NewReader(text), format)
		reader.Variations = true
		for _, e := range readFrom(t, reader) {
			checkEntry(t, e, lines)
		}
	})
}

func checkEntry(t *testing.T, e entry, lines int) {
	t.Helper()
	require.True(t, utf8.ValidString(e.String()))
	line := e.game.Line
	if e.err != nil {
		line = e.err.Line
		require.Less(t, len(e.err.Error()), 600)
		require.NotContains(t, e.err.Error(), "\n")
		require.Zero(t, e.game)
	}
	require.True(t, 1 <= line && line <= lines, "line %d of %d", line, lines)
	for _, w := range e.game.Warnings {
		require.True(t, 1 <= w.Line && w.Line <= lines && len(w.Message) < 600 && !strings.Contains(w.Message, "\n"), w)
	}
	require.LessOrEqual(t, len(e.game.Moves), 1000)
	for _, move := range e.game.Moves {
		require.True(t, move.Point.OnBoard() || move.Point == renju.Pass)
	}
}
