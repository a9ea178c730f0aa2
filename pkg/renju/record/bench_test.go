package record_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/record"
	"github.com/renjud/renjud/tests/sample"
)

const benchmarkGames = 160_000

// benchmarkTables returns the tables and the games of a database the size of RenjuNet's.
func benchmarkTables() (tables, games string) {
	const players = 8000
	var t, g bytes.Buffer
	t.WriteString(`<rules><rule id="1" name="RIF"/></rules><players>`)
	for i := range players {
		fmt.Fprintf(&t, "<player id=\"%d\" name=\"Player\" surname=\"%d\"/>\n", i+1, i)
	}
	var lists [500][]byte
	r := sample.Seeded(1)
	for i := range lists {
		lists[i] = bytes.Trim(fmt.Append(nil, sample.Game(r, 45)), "[]")
	}
	for i := range benchmarkGames {
		fmt.Fprintf(&g, `<game id="%d" publisher="1" tournament="%d" round="3" rule="1" black="%d" white="%d" bresult="0.5" `+
			"opening=\"5\" alt=\"i8\" swap=\"R\">\n<move>%s</move>\n</game>\n",
			i+1, i/50, 1+r.IntN(players), 1+r.IntN(players), lists[i%len(lists)])
	}
	return t.String() + "</players>", "<games>" + g.String() + "</games>"
}

// BenchmarkRIF reads 160,000 games. The yardstick is encoding/xml doing no more than
// cutting the same file into tokens.
func BenchmarkRIF(b *testing.B) {
	tables, games := benchmarkTables()
	run := func(name, file string, count func(io.Reader) int) {
		b.Run(name, func(b *testing.B) {
			data := []byte(database(file))
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				require.Equal(b, benchmarkGames, count(bytes.NewReader(data)))
			}
		})
	}
	run("tables-first", tables+games, countGames)
	run("tables-last", games+tables, countGames)
	run("encoding-xml-tokens", tables+games, countGameTags)
}

func countGames(file io.Reader) (n int) {
	for reader := record.NewReader(file, record.Auto); ; {
		switch _, err := reader.Next(); {
		case errors.Is(err, io.EOF):
			return n
		case err == nil:
			n++
		}
	}
}

func countGameTags(file io.Reader) (n int) {
	for decoder := xml.NewDecoder(file); ; {
		token, err := decoder.RawToken()
		if err != nil {
			return n
		}
		if tag, ok := token.(xml.StartElement); ok && tag.Name.Local == "game" {
			n++
		}
	}
}
