package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/cli"
)

func TestConvertWritesEveryGameThatItCan(t *testing.T) {
	const tree = "(;B[hh](;W[ig])(;W[hg]))"
	assert.Equal(t, outcome{0, "h8 i9\n", "Dropped: variations\n"}, invoke(tree, "convert", "--to", "moves", "-"))
	library := invoke(tree, "convert", "--to=lib", "--variations", "-")
	assert.Equal(t, outcome{0, "h8 i9\nh8 h9\n", ""}, invoke(library.out, "convert", "--to=moves", "--variations", "-"))
	invoke("h8", "convert", "--to=sgf", "--rules=freestyle", "-").says(t, 0, "RU[Freestyle]")

	got := invoke("(;B[hh];W[ig])(;B[zz])(;AB[hh])(;B[hh];W[hg])", "convert", "--to=moves", "-")
	got.says(t, 2, "h8 i9\nh8 h9\n")
	assert.Regexp(t, `^renjud: -: game 2 cannot be read: .*\nrenjud: -: game 3: the moves format cannot hold stones .*: use sgf\n$`, got.err)

	got = invoke("h8 i9\nh8 h9\nh8 g9", "convert", "--to=pos", "-")
	got.refuses(t, "game 2: the pos format cannot hold a second game")
	assert.Equal(t, "\x02\x70\x62", got.out)
	invoke("", "convert", "--to=rif", "-").refuses(t, "not a format that can be written")
	invoke("", "convert", "--to=sgf", "no such file").refuses(t, "no such file")
}

func TestWarningsArePrintedAndChangeNoStatus(t *testing.T) {
	const file = "hh \x1b ig\nh8 i9 j6\ni8 g7"
	const warning = "-:3: game 2: warning: the line was read as a game, but may be the rest of the one on line 2"
	checked := invoke(file, "check", "-")
	checked.says(t, 0, `-:1: game 1: warning: "hh \x1b ig" was passed over`, warning, "(may_continue)\n", "2 warnings, in 2 games.\n")
	converted := invoke(file, "convert", "--to=moves", "-")
	assert.Equal(t, outcome{0, "h8 i9 j6 *\ni8 g7\n", converted.err}, converted)
	assert.Contains(t, converted.err, warning)
}

func TestConvertStopsReadingWhenItCannotWrite(t *testing.T) {
	games, remarks := strings.NewReader(strings.Repeat("h8i9j10\n", 200_000)), new(strings.Builder)
	status := cli.Run([]string{"convert", "--to=sgf", "-"}, cli.Streams{In: games, Out: fullDisk{}, Err: remarks})
	outcome{status: status, err: remarks.String()}.refuses(t, "the disk is full")
	assert.Greater(t, int64(games.Len()), games.Size()/2)
}

func TestListsOnTheCommandLine(t *testing.T) {
	invoke("", "move", "Ｈ８　Ｉ９", "ｊ６").says(t, 0, "Black plays j6")
	invoke("", "move", "７，７　８，６", "９，９").says(t, 0, "Black plays j6")
	invoke("", "move", "6. k5 7. h7", "j6").refuses(t, "earlier moves are missing")
	invoke("", "move", "--black=h8", "2. k5 3. h7", "j6").says(t, 0, "White plays j6")
}

func TestCommandsTakeAnEncoding(t *testing.T) {
	const file = "(;CA[gbk]PB[\xdf\xed];B[hh])"
	invoke(file, "convert", "--to=sgf", "--encoding=windows-1251", "-").says(t, 0, "PB[Ян]")
	invoke(file, "check", "--json", "--encoding=windows-1251", "-").says(t, 0, `"black":"Ян"`)
	invoke(file, "check", "--encoding=klingon", "-").refuses(t, "not an encoding")
}
