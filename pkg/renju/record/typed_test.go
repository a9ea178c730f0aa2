package record_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

const short = "h8 i9 j6"

// expectEach checks that each of the texts gives the same entries.
func expectEach(t *testing.T, texts []string, want ...string) {
	t.Helper()
	for _, text := range texts {
		expect(t, text, want...)
	}
}

func TestWaysToTypeAGame(t *testing.T) {
	expectEach(t, []string{
		"Ｈ８，Ｉ９，Ｊ６", "１．ｈ８　ｉ９　２．ｊ６", "ｈ８\ni9\nj6", "\u200Bh8\ni9\nj6",
		"1、h8 2、i9 3、j6", "1-h8, 2-i9, 3-j6", "1:h8 2:i9 3:j6", "1 h8 i9 2 j6", "1 h8 i9\n2 j6", "1,h8,i9\n2,j6,", "0. h8 1. i9 2. j6",
		"①h8 ②i9 ③j6", "(1) h8 (2) i9 (3) j6", "h8 #2 i9 #3 j6", "#1 h8\n#2 i9\n#3 j6", "Move 1: h8\nMove 2: i9\nMove 3: j6", "第1手 H8 第2手 I9 第3手 J6",
		"●h8 ○i9 ●j6", "B:h8, W:i9, B:j6", "Black h8, White i9, Black j6", "黑1：H8 白2：I9 黑3：J6", "B(h8) W(i9) B(j6)",
		"h8 -> i9 → j6", "h8–i9–j6", "h8_i9_j6", "Black h8, White i9,\nBlack j6", "['h8', 'i9', 'j6']", "h8!! i9?! j6+", "h8 i9 j6。", "h8 (good) i9 {0:12} j6", "h8 i9 j6 resign", "* h8\n* i9\n* j6", "No.1 h8 No.2 i9 No.3 j6",
		"Game 1: h8 i9 j6", "Anna - Ivan: h8 i9 j6", "17,h8 i9 j6", "h8\t\ti9\t\tj6", ",h8,i9,j6",
		"2024-03-05\nLi - Ma\nRound 1, board 2\nh8 i9 j6\nThanks!", "第1局\nh8\ni9\nj6", "和田 - 山田\n---\nh8 i9 j6", "Anna (2d) -- Ivan (5k)\nh8 i9 j6",
	}, short)
	for _, e := range []encoding.Encoding{simplifiedchinese.GBK, traditionalchinese.Big5, japanese.ShiftJIS, korean.EUCKR} {
		expectEach(t, []string{encode(t, e, "Ｈ８\nI9\nJ6"), encode(t, e, "Ｈ８　Ｉ９　Ｊ６")}, short)
	}
}

func TestFullWidthPointsInEveryFormat(t *testing.T) {
	expectEach(t, []string{"Piskvorky 15x15\n８，８，０", "15\n15\n1\n７　７", "<game><move>Ｈ８</move></game>", "<game><board>ｈ８</board></game>", "=[,,,８８,,,]"}, "h8")
	expectEach(t, []string{"(;B[ｈｈ])", "{[C5];Ｂ（Ｈ，８）}"}, "B:h8")
}

func TestWaysToTypeAResult(t *testing.T) {
	expectEach(t, []string{
		short + " 1 - 0", short + " 1：0", short + " (1-0)", short + " 1-0 (time)", short + " Black wins by a foul", short + " white resigns", short + " 黑胜",
		short + " B+R", short + " белые сдались", "1-0 " + short, "Black wins: " + short, "Result: 1-0\n" + short, short + "\n\nResult: black",
	}, short+" black_wins")
	expect(t, "h8 i9\nResult: 1-0\n\nh8 h9\nResult: 0-1", "h8 i9 black_wins", "h8 h9 white_wins")
	expect(t, "Result: 1-0\nh8 i9\nResult: 0-1\nh8 h9", "h8 i9 black_wins", "h8 h9 white_wins")
	expect(t, "Black: Anna\nWhite: Ivan\nRules: gomoku\nh8 i9\n\nh8 h9", "h8 i9 (Anna|Ivan) standard", "h8 h9 standard")
	expect(t, "Rules: gomoku\nh8 i9\nRules: renju\nh8 h9\nh8 g9", "h8 i9 standard", "h8 h9", "h8 g9")
}

func TestWhatCouldSwapTheColoursIsRefused(t *testing.T) {
	for cause, texts := range map[string][]string{
		"Cyrillic":            {"Н8\nI9\nJ6", "Н8 Е9 К6", encode(t, charmap.Windows1251, "Н8\nI9\nJ6")},
		"cell is empty":       {"f8,a1,,h6", "f8;;h6", "f8\ta1\t\th6", "f8,-,h6", `"f8","","h6"`, "1,,i9"},
		"listed by colour":    {"Black: f8 g8\nWhite: a1 b1", "Black: f8 g8 h6 White: a1", "黑：f8 g8", "H8,J6/I9", "h8 j6 k5 | i9 i8"},
		"missing":             {"6. k5 7. h7", "6. k5\n7. h7", "6、k5 7、h7", "1... i9 2. j6", "1. … i9", "k5 7. h7", "<game><move>6. k5 7. h7</move></game>"},
		"it is black's turn":  {"白2：I9 黑3：J6"},
		"it is white's turn":  {"B h8 B i9"},
		"is not a move":       {"hh i9 j6 k5", "1. - i9 2. j6", "h1 2 i9", "h8 i9 j6 nice"},
		"its site is unknown": {"https://example.org/#h8i9j6"},
	} {
		expectEach(t, texts, "!1 "+cause)
	}
	expect(t, "1,h8,\n2,j6,i8", "!2 the pair numbered 2")
}

func TestWhatMightHoldMovesIsNotSkippedInSilence(t *testing.T) {
	for _, first := range []string{"hh", "88", "h 8", "8h", "H-8", "h⁸", "centre", "天元", "H八"} {
		expect(t, first+"\ni9\nj6", "i9 j6 text_skipped@1")
	}
	expectEach(t, []string{
		"h 8 i 9 j 6\n" + short, "hh ig jj\n" + short, "Н8 Е9 и так далее\n" + short, "h8 i9 (or j7) j6", short + " #4 k5 was next",
		"Anna,Ivan," + short, "G1: " + short, "G7\t" + short, "https://example.org/game/7\n" + short,
	}, short+" text_skipped@1")
	expectEach(t, []string{"G1,h8,i9,j6\nG2,h8,h9", "G1 h8 i9 j6\nG2 h8 h9"}, short+" text_skipped@1", "h8 h9 text_skipped@2")
	expect(t, "h8,i9,j6\n,i9,j6", short, "i9 j6 text_skipped@2")
	expect(t, "Black\nf8\ng8", "f8 g8 black_wins text_skipped@1")
	expect(t, short+"\nhh ig jj", short+" text_skipped@2")

	warnings := readOne(t, strings.Repeat("hh ig jj\n", 100)+short).Warnings
	assert.Len(t, warnings, 5)
	assert.Contains(t, warnings[0].Message, `"hh ig jj"`)
	assert.Contains(t, warnings[4].Message, "more of the same")
}

func TestWhereAGameEnds(t *testing.T) {
	expectEach(t, []string{
		"f8, a1, g8,\nb1, h6, a2, h7", "f8,a1,g8,\nb1,h6,a2,\nh7", "f8; a1; g8; b1;\nh6; a2; h7", "f8-a1-g8-\nb1-h6-a2-h7",
		"1. f8 a1 g8 b1\n5. h6 a2 h7", "f8 a1 g8 b1\n3. h6 a2 4. h7", "1. f8 a1 2. g8 b1\nA quiet start.\n3. h6 a2 4. h7",
	}, "f8 a1 g8 b1 h6 a2 h7")
	expectEach(t, []string{
		"h8,i9,j6,,\ng7,g8,g9,a1,a2", "h8 i9 j6\n\ng7 g8 g9 a1 a2", "h8 i9 j6 *\ng7 g8 g9 a1 a2", "h8 i9 j6\nLi - Wu\ng7 g8 g9 a1 a2",
		"1. h8 i9 j6\n2. g7 g8 g9 a1 a2", "Game 1: h8 i9 j6\nGame 2: g7 g8 g9 a1 a2",
	}, short, "g7 g8 g9 a1 a2")
	expectEach(t, []string{
		"h8,i9,j6,\nh8,h9,", "Game 1\nh8\ni9\nj6\nGame 2\nh8\nh9", "h8\ni9\nj6\n\nh8\nh9", "1. h8 i9 j6\n2. h8 h9",
	}, short, "h8 h9")
	expectEach(t, []string{"f8\na1\ng8\nLi - Wu\nh8\nh9", "Black,White\nf8,a1\ng8,\n\nh8,h9"}, "f8 a1 g8", "h8 h9")
	expect(t, "f8 a1 g8\nh8 h9 g7", "f8 a1 g8", "h8 h9 g7")
	expect(t, "h8 a1 i8 a2 j8 a3 k8 a4 l8\nc3 c4 c5", "h8 a1 i8 a2 j8 a3 k8 a4 l8", "c3 c4 c5")

	expectEach(t, []string{"f8 a1 g8\nb1 h6 a2 h7", "f8,a1,g8,\nb1,h6,a2,h7", "X: f8 a1 g8\nO: b1 h6 a2 h7"}, "f8 a1 g8", "b1 h6 a2 h7 may_continue@2")
	expect(t, "f8 a1 g8\nh8 a2", "f8 a1 g8", "h8 a2 may_continue@2")
	expect(t, "black f8 g8\nwhite a1 b1", "f8 g8 black_wins", "a1 b1 white_wins may_continue@2")
	expect(t, "h8\ni9\nwell played\nj6", "h8 i9", "j6 may_continue@4")
	expect(t, "6. k5 h7 g7", "k5 h7 g7 may_continue@1")
}

func TestLinks(t *testing.T) {
	expectEach(t, []string{
		"https://www.gomocalc.com/#/h8i9j6", "gomocalc.com/#/h8i9j6", "See <https://gomocalc.com/#/h8i9j6>.", "[a game](https://gomocalc.com/#/h8i9j6)",
		"https://renju-note.com/#g:h8i9j6,c:2", "From https://example.org/\n" + short, short + " # or https://gomocalc.com/#/a1a2",
	}, short)
	expect(t, "https://www.playok.com/p/?g=gm+h8i9j6", short+" standard")
	expect(t, "playok.com/p/?g=gm."+base64.StdEncoding.EncodeToString([]byte(playOK("1-0", "1. h8 i9 2. j6 black"))), short+" (ivan|anna) standard white_wins")
	expect(t, "https://renju-note.com/#g:h8i9j6,b:a1", "!1 loose stones")
	expect(t, "https://gomocalc.com/#/h8i9q17", "!1 off the board")
}

func TestSheetsOfOneGame(t *testing.T) {
	expectEach(t, []string{
		"White,Black\ni9,h8\n,j6", "Black;White\nh8;i9\nj6;", "Black\tWhite\nh8\ti9\nj6", "No Black White\n1 h8 i9\n2 j6", "#,Black,White\n1,h8,i9\n2,j6,\n3,,",
		"| Move | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j6 | |", "No,Black,Time,White,Time\n1.0,h8,0:10,i9,0:12\n2.0,j6,0:11,-,",
		encode(t, simplifiedchinese.GBK, "黑,白\nH8,I9\nJ6,"), encode(t, charmap.Windows1251, "Чёрные;Белые\nh8;i9\nj6;"),
		"no,color,move\n1,black,h8\n2,white,i9\n3,black,j6", "move,point\n1,h8\n2,i9\n3,j6", "move,comment\nh8\ni9,good\nj6",
		"move3,move2,move1\nj6,i9,h8", "1,2,3,4\nh8,i9,j6,", "B1,W1,B2\nh8,i9,j6", "Club\nsep=;\ntable;opening;moves\nB2;D8;" + short,
	}, short)
	expect(t, "Black,White\nAnna,Ivan\nh8,i9\nj6,1-0", short+" (Anna|Ivan) black_wins")
	expect(t, "m1,m2,m3\nh8,i9,j6", short+" text_skipped@1")
	expect(t, "x,moves\nk5,"+short, short+" text_skipped@2")
	for text, want := range map[string]string{
		"Black,White\nh8,\nj6,i8":                        "!3 it is white's turn",
		"Black,White\nh8,i9\n,i8":                        "!3 it is black's turn",
		"Black,White\nh8,i9\nhh,ii\nj6,":                 `!3 "hh,ii" is not a move`,
		"No,Black,White\n6,k5,h7":                        "!2 earlier moves are missing",
		"No,Black\n1,h8":                                 "!2 only one colour",
		"No,Black,White,No,Black,White\n1,h8,i9,3,a1,a2": "!2 side by side",
		"Game 1,Game 2\nh8,h8":                           "!2 side by side",
		"black,white\nf8 g8,a1 b1":                       "!2 listed by colour",
		"m1,m2,m3\n,i9,j6":                               "!2 move 1: its cell is empty",
		"move1,move2,move4\nh8,i9,j6":                    "!2 no column for move 3",
		"result,moves\n01-Jan,h8 i9":                     "!2 not a result",
	} {
		expect(t, text, want)
	}
}

func TestSheetsOfManyGames(t *testing.T) {
	expectEach(t, []string{
		"game,moves\nG1,h8 i9 j6\nG2,h8 h9", "id,moves\nG1,h8,i9,j6\nG2,h8,h9", "moves;id;\nh8,i9,j6;G1;\n;;\nh8,h9;G2;", "id,m1,m2,m3\nG1,h8,i9,j6\nG2,h8,h9,",
		"game,no,black,white\nG1,1,h8,i9\nG1,2,j6,\nG2,1,h8,h9", "game,move\nG1,h8\nG1,i9\nG1,j6\nG2,h8\nG2,h9", "\tid\tmoves\n0\tG1\th8i9j6\n1\tG2\th8h9",
		"game,zuege\nG1,h8 i9 j6\nG2,h8 h9", "game,moves\nG1,h8 i9 j6\nmoves,game\nh8 h9,G2",
	}, short+" #G1", "h8 h9 #G2")
	expect(t, "black,white,winner,rules,moves\n\"Li, Ming\",\"A\nB\",\"Li, Ming\",freestyle,h8 i9\nI \"T\" P,K2,white,,h8 h9",
		"h8 i9 (Li, Ming|A B) freestyle black_wins", `h8 h9 (I "T" P|K2) white_wins`)
	expect(t, "moves,result\nh8,i9,j6,0.5\nh8,i9,j6", short+" draw", short)
	expect(t, "black,white,moves\n\"Li,B,h8 i9\nC,D,h8 h9", "!2 quotation marks", "h8 h9 (C|D)")
	expect(t, "game,moves\nG1\nG2,h8 i9", "#G1 text_skipped@2", "h8 i9 #G2")
	expect(t, "id,move\n1,h8\n2,i9", "h8 #1", "i9 #2 may_continue@3")
}
