package record_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju/record"
)

// A costlyShape is a file in which the parts at the odd places are repeated.
type costlyShape struct {
	name  string
	parts []string
}

const legacy = "\xb0\xa1"

// costlyShapes are those that cost each reader most for their size: many small games or faults,
// text in a legacy encoding, text that nearly is a move, and long values that many lines share.
var costlyShapes = []costlyShape{
	{"moves/games", []string{"", "h8i9\n"}},
	{"moves/one-line", []string{"h8", " (x)"}},
	{"moves/open-brackets", []string{"h8 i9\n", "(["}},
	{"moves/numbers", []string{"h8 i9\n", "1 "}},
	{"moves/down-the-page", []string{"", "h8\n"}},
	{"moves/wrapped", []string{"", "a1,a2,a3,\nb1,b2,\n"}},
	{"moves/legacy-titles", []string{"h8 i9\n", legacy + "\nh8 i9\n"}},
	{"moves/headers", []string{"h8 i9\n", "id,black,white,moves\n1,a,b,h8 i9\n"}},
	{"moves/open-quotes", []string{"id,moves\n1,h8 i9\n", "2,\"h8 i9\n"}},
	{"moves/long-rules", []string{"Rules: ", "swap ", "\n", "h8i9\n"}},
	{"moves/long-title", []string{"gomoku ", "x ", "\n", "h8i9\n"}},
	{"psq/games", []string{"", "Piskvorky 15x15\n8,8,0\n" + legacy + "\n" + legacy + "\n"}},
	{"psq/footer", []string{"Piskvorky 15x15\n8,8,0\n", legacy + "\n"}},
	{"sav/games", []string{"", "15\n15\n1\n7 7\n"}},
	{"sav/titles", []string{"15\n15\n1\n7 7\n", legacy + "\n"}},
	{"sgf/games", []string{"", "(;PB[" + legacy + "])"}},
	{"sgf/faults", []string{"", "(;B[zz])"}},
	{"sgf/leaves", []string{"(;FF[4];B[hh];W[ii]", "(;)", ")"}},
	{"sgf/shared-name", []string{"(;FF[4]PB[", "e\u0301\\\\", "]", "(;PW[a])", ")"}},
	{"sgf/shared-result", []string{"(;FF[4]RE[x", legacy, "]", "(CA[gbk])(CA[big5])", ")"}},
	{"sgf/shared-rules", []string{"(;FF[4]RU[", "swap ", "]", "(;PW[a])", ")"}},
	{"sgf/padded-name", []string{"(;FF[4]PB[\\a", " ", "]", "(CA[gbk])(CA[big5])", ")"}},
	{"sgf/second-bytes", []string{"(;FF[4]C[", "\xb3]", "];B[hh])"}},
	{"sgf/nesting", []string{"(;FF[4]", "(;", "", ")"}},
	{"rif/games", []string{"<database>", `<game black="` + legacy + `"/>`}},
	{"rif/shared-names", []string{`<database><rule id="1" name="`, "swap ", `"/><player id="1" name="`, legacy, `"/>`, `<game rule="1" black="1"/>`}},
	{"rif/late-tables", []string{"<database>", `<game black="1"/>`, "<players>", `<player id="1" name="a"/>`}},
	{"rif/open-tags", []string{"<database><game>", "<a <"}},
	{"renjuoffline/games", []string{"<games>", "<game><board>h8</board><black>" + legacy + "</black></game>"}},
	{"playok/games", []string{"", "[Site \"PlayOK\"]\n[Black \"" + legacy + "\"]\n1. h8 1-0\n"}},
	{"playok/tags", []string{"[Site \"PlayOK\"]\n", "[Black \"" + legacy + "\"]\n"}},
	{"c5/games", []string{"", "{[C5][" + legacy + "][b][][][];B(H,8)}\n"}},
	{"c5/brackets", []string{"{[C5]", "[", "", "B("}},
	{"bdt/games", []string{"", legacy + "=[" + legacy + ",b,+,88,?,-,]\n"}},
	{"bdt/legacy-titles", []string{"E=[a,b,+,88,?,-,]\n", "\xb01\n"}},
	{"lib/leaves", []string{libHeader + "\x78\x00", "\x69\xc0"}},
	{"lib/comment", []string{libHeader + "\x78\x08", "ab"}},
	{"pos/too-long", []string{"\xe1", "\x70"}},
}

// reader returns a reader of all the lines of a file of this shape and of about so many bytes.
func (s costlyShape) reader(tb testing.TB, size int) *record.Reader {
	tb.Helper()
	var file strings.Builder
	for i, part := range s.parts {
		if i%2 == 1 {
			part = strings.Repeat(part, size/(len(s.parts)/2)/len(part))
		}
		file.WriteString(part)
	}
	var format record.Format
	require.NoError(tb, format.UnmarshalText([]byte(strings.Split(s.name, "/")[0])))
	reader := record.NewReader(strings.NewReader(file.String()), format)
	reader.Variations = true
	return reader
}

func drain(reader *record.Reader) {
	for _, err := reader.Next(); !errors.Is(err, io.EOF); {
		_, err = reader.Next()
	}
}

// The larger file has no value over the limit of 64 KiB, which would spare the reader the rest.
const smallFile, largeFile = 6_000, 60_000

func TestTenTimesTheFileAllocatesAboutTenTimesTheMemory(t *testing.T) {
	allocated := func(reader *record.Reader) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		drain(reader)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	for _, shape := range costlyShapes {
		assert.Less(t, allocated(shape.reader(t, largeFile)), 20*allocated(shape.reader(t, smallFile)), shape.name)
	}
}

func TestEveryReaderReturnsToItsCallerWithinOneGame(t *testing.T) {
	errStop := errors.New("stop")
	for _, shape := range costlyShapes {
		if shape.name == "pos/too-long" { // which is refused after 227 bytes
			continue
		}
		calls, reader := 0, shape.reader(t, largeFile)
		reader.SetCheckpoint(func() error { calls++; return nil })
		drain(reader)
		if isOneLine := !strings.Contains(shape.parts[1], "\n") && regexp.MustCompile(`^(moves|c5)/`).MatchString(shape.name); !isOneLine {
			assert.Greater(t, calls, largeFile/4096, shape.name)
		}

		reader = shape.reader(t, largeFile)
		reader.SetCheckpoint(func() error { return errStop })
		_, err := reader.Next()
		for range 1000 { // what was read ahead may be returned first
			if !errors.Is(err, errStop) {
				_, err = reader.Next()
			}
		}
		require.ErrorIs(t, err, errStop, shape.name)
		_, err = reader.Next()
		assert.ErrorIs(t, err, io.EOF, shape.name)
	}
}

// BenchmarkTenTimesTheFile prints how many times longer ten times a file takes, from 6 KB and from 60 KB. Each time is the best of five.
func BenchmarkTenTimesTheFile(b *testing.B) {
	for _, shape := range costlyShapes {
		best := []time.Duration{time.Hour, time.Hour, time.Hour}
		for range 5 {
			for i, size := range []int{smallFile, largeFile, 10 * largeFile} {
				reader := shape.reader(b, size)
				runtime.GC()
				start := time.Now()
				drain(reader)
				best[i] = min(best[i], time.Since(start))
			}
		}
		fmt.Printf("%-22s %5.1f %5.1f   %6.0f ns a byte\n", shape.name, float64(best[1])/float64(best[0]), float64(best[2])/float64(best[1]), float64(best[1])/largeFile)
	}
}
