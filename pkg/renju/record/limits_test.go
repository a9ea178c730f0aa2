package record_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/record"
)

func TestLimits(t *testing.T) {
	many := strings.Repeat
	long := many("x", 1<<20)
	const tooLong, tooMany, tooDeep = "limit of 64 KiB", "limit of 1000 moves", "limit of 1000 levels"
	runExamples(t, []example{
		{"a long line", many("h8", 1<<19) + "\nh8i9", is("!1 "+tooLong, "h8 i9")},
		{"a long comment in a list", "h8i9 #" + long + "\nh8h9", is("h8 i9", "h8 h9")},
		{"a long comment above a list", "#" + long + "\nh8h9", is("h8 h9")},
		{"a long title above SGF", long + "\n(;B[hh])", is("!1 in its first 64 KiB")},
		{"many moves in a line", many("h8", 1001) + "\nh8i9", is("!1 "+tooMany, "h8 i9")},
		{"many moves down the page", many("h8\n", 5000), is("!1001 " + tooMany)},
		{"an endless game", many("h8\n", 200_000) + "1-0\nh8", is("!1001 limit of 100000 lines")},
		{"titles without end", "h8i9\n" + many("title\n", 20_000) + "h8h9", is("h8 i9", "!10003 no readable move")},
		{"many moves in psq", "Piskvorky 15x15\n" + many("8,8\n", 5000), is("!1002 " + tooMany)},
		{"a long line in psq", "Piskvorky 15x15\n8,8" + many(" ", 1<<20) + "x", is("!2 " + tooLong)},
		{"many moves in sav", "15\n15\n5000\n" + many("7 7\n", 5000), is("!1004 " + tooMany)},
		{"many moves in SGF", "(" + many(";B[hh]", 5000) + ")(;B[hh])", is("!1 "+tooMany, "B:h8")},
		{"many values in SGF", "(;AB" + many("[hh]", 5000) + ")(;B[hh])", is("!1 limit of 1000 values", "B:h8")},
		{"a large setup in SGF", "(" + many(";AB[aa:oo]", 5) + ")(;B[hh])", is("!1 limit of 1000 points", "B:h8")},
		{"a long comment in SGF", "(;C[" + long + many(`\]`, 1<<17) + many(`\`, 1<<18) + "];B[hh])", is("B:h8")},
		{"a long name in SGF", "(;PB[" + long + "])(;B[hh])", is("!1 "+tooLong, "B:h8")},
		{"SGF as deep as allowed", many("(;", 1000) + "B[hh]" + many(")", 1000), is("B:h8")},
		{"deep SGF", many("(;", 1001) + many(")", 1001) + "(;B[hh])", is("!1 "+tooDeep, "B:h8")},
		{"deep SGF left open", many("(;", 1<<17), is("!1 " + tooDeep)},
		{"deep XML", "<database>" + many("<a>", 1<<17), is("!1 " + tooDeep)},
		{"deep XML in a game", "<game>" + many("<a>", 5000) + "</game><game/>", is("!1 "+tooDeep, "")},
		{"a long tag", `<game id="` + long + `"></game><game/>`, is("!1 "+tooLong, "")},
		{"long moves in XML", "<game><move>" + long + "</move></game><game/>", is("!1 "+tooLong, "")},
		{"many moves in XML", "<game><move>" + many("h8", 1001) + "</move></game><game/>", is("!1 "+tooMany, "")},
		{"a long remark in XML", "<game><info>" + long + "</info><move>h8</move></game>", is("h8")},
	})
}

func TestEveryGameMakesRoomForItsTitles(t *testing.T) {
	entries := readAll(t, strings.NewReader(strings.Repeat(strings.Repeat("title\n", 12)+"h8i9j6\n", 1500)), record.Auto)
	require.Len(t, entries, 1500)
	assert.Nil(t, entries[1499].err)
}

func TestTablesAreBounded(t *testing.T) {
	name := strings.Repeat("x", 60<<10)
	rows := &generated{count: 600, piece: func(i int) string { return fmt.Sprintf(`<player id="%d" name="%s"/>`, i, name) }}
	assertEntries(t, is("!1 limit of 32 MiB"), describe(readAll(t, rows, record.RIF)), "")
}

// generated is a file that is made up as it is read.
type generated struct {
	count, made int
	piece       func(i int) string
	rest        string
}

func (g *generated) Read(p []byte) (int, error) {
	if g.rest == "" {
		if g.made == g.count {
			return 0, io.EOF
		}
		g.rest = g.piece(g.made)
		g.made++
	}
	n := copy(p, g.rest)
	g.rest = g.rest[n:]
	return n, nil
}

func TestMemoryDoesNotGrowWithTheFile(t *testing.T) {
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, game := range []string{
		"h8 i9 j6\n", "(;PB[A];B[hh];W[ig])", `<game rule="1" black="2"><move>h8 i9</move></game>`,
		"15\n15\n1\n7 7\n", "Piskvorky 15x15\n8,8\nA\nB\n",
	} {
		reader := record.NewReader(&generated{count: 1 << 30, piece: func(int) string { return game }}, record.Auto)
		read := func(n int) {
			for range n {
				if _, err := reader.Next(); err != nil {
					require.NoError(t, err)
				}
			}
		}
		read(10_000)
		before := live()
		read(50_000)
		assert.Less(t, live()-before, int64(200_000), "%q: four bytes kept for each game would be too many", game)
		read(1)
	}
}
