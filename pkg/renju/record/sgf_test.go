package record_test

import "testing"

func TestSGF(t *testing.T) {
	const game = "B:h8 W:i9"
	runExamples(t, []example{
		{"a whole game", "(;FF[4]GM[4]SZ[15]PB[A]PW[B]RE[W+Resign];B[hh];W[ig];B[jj])", is(game + " B:j6 (A|B) white_wins")},
		{"the first variation", "(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[zz];B[cc]))", is(game + " B:a15")},
		{"text around games", "Saved (1 of 2):\n(;B[hh];W[ig]) and (;B[hh];W[ig];)\n17\n1[K11],A[L10]", is(game, game)},
		{"space everywhere", "( ;\nSZ [ 15 ] ;\tB\n[hh] ; W[ ig ] )", is(game)},
		{"no first semicolon", "(SZ[15];B[hh];W[ig])", is(game)},
		{"letter case", "(;sz[15]Pb[A]re[b+r];b[HH];w[ig])", is(game + " (A|) black_wins")},
		{"long names", "(;SiZe[15]PlayerBlack[A];Black[hh];White[ig]BlackLeft[3])", is(game + " (A|)")},
		{"other properties", "(;5A[aa][bb]Br[2d];B[hh]BL[1];W[ig]WL[2])", is(game)},
		{"escapes", `(;PB[a\]b\\]PW[c\` + "\n" + `d]C[(;B[aa\]) \\];B[hh]C[注\];B[aa\]];W[ig])`, is(game + ` (a]b\|cd)`)},
		{"passes", "(;B[];W[tt])", is("B:pass W:pass")},
		{"colours are as written", "(;W[hh];W[ig])", is("W:h8 W:i9")},
		{"Gomoku Quest's opening", "(;QPR[hh,gi,jf];W[ig])", is("B:h8 W:g7 B:j10 W:i9")},
		{"a setup", "(;AB[hh][aa:ba]AW[ig];AE[aa];W[oo])", is("W:o1 black@h8 black@b15 white@i9 first=white")},
		{"PL", "(;AB[hh]PL[B];W[ig])(;PL[W])", is("W:i9 black@h8", "first=white")},
		{"a setup's counts", "(;AB[hh])(;AB[hh]AW[ig])(;AW[hh])", is("black@h8 first=white", "black@h8 white@i9", "white@h8 first=none")},
		{"results", "(;RE[B+Draw])(;RE[0])(;RE[draw])(;RE[W+T])(;RE[Void])(;RE[?])(;RE[])(;RE[1-0])(;RE[白胜])",
			is("draw", "draw", "draw", "white_wins", "", "", "", "black_wins", "white_wins")},
		{"rules in other languages", "(;RU[无禁手])(;RU[Гомоку])(;RU[有禁手])(;RU[Free Renju])", is("freestyle", "standard", "", "")},
		{"rules", "(;RU[0])(;RU[1])(;RU[4])(;RU[Gomoku])(;RU[Japanese])", is("freestyle", "standard", "", "standard", "")},
	})
}

func TestBrokenSGFLosesNoOtherGame(t *testing.T) {
	const good = "\n(;GM[4];B[hh])"
	for text, cause := range map[string]string{
		"(;B[pp]SZ[19])":                  "the board is 19×19",
		"(;SZ[15:19])":                    "the board is 15×19",
		"(;SZ[big])":                      "not a board size",
		"(;B[hh];W[pa])":                  `move 2: "pa" is off the board`,
		"(;B[h8])":                        "not a point",
		"(;B[hh][ii])":                    "more than one point",
		"(;B[hh];Wig];B[jj])":             `"Wig]" is not a property`,
		"(;PB[\xC0\xEE];Bhh];W[ig])":      "not a property",
		"(;PB[\xC0\xEE\xEC];hh];W[ig])":   "not a property",
		"(;PB[\xC0\xEE\xEC]oops;B[hh])":   `missing "]"`,
		"(;PB[\xC0\xEE]oops;B[hh])":       "not a property",
		"(;PB[\xC0\xEE];hh];W[ig])":       "not a property",
		"(;B[hh;W[ig])":                   `missing "]"`,
		"(;C[note;B[hh];W[ig])":           `missing "]"`,
		"(;PB[A RE[B+];B[hh])":            `missing "]"`,
		"(;GM[4];B[hh]":                   `missing ")" before the next game`,
		"(;GM[4];B[hh](;W[ig])(;W[aa])":   `missing ")" before the next game`,
		"(;GM[4];B[hh];W[i":               `missing "]"`,
		"(;GM[4];B[hh](;W[ig])(;C[note))": `missing "]"`,
		"(;B[hh](;W[ig]);B[jj])":          "a node follows a variation",
		";GM[4];B[hh])":                   "moves outside any game",
		"(;B[hh];AW[aa])":                 "after move 1",
		"(;AB[hh]AW[hh])":                 "both a black and a white stone",
		"(;B[hh];QPR[aa])":                "put it first",
		"(;PL[X])":                        "not a player",
		"(;RE[maybe])":                    "not a result",
		"(;RU[8])":                        "cannot be judged",
	} {
		expect(t, text+good, "!1 "+cause, "B:h8")
	}
	expect(t, good+"\n(;B[hh];W[ig]", "B:h8", "!3 cut short")
	expect(t, "(;B[hh]);W[ig])", "B:h8", "!1 moves outside any game")
}
