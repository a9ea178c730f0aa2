package cli_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/renjud/renjud/internal/cli"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/literal"
	"github.com/renjud/renjud/tests/sample"
)

// protocolLines returns boards, and the literal referee's answers to them.
func protocolLines(n int) (boards, answers []string) {
	r := sample.Seeded(9)
	symbols := map[string]byte{"": '.', "double_three": '3', "double_four": '4', "overline": '6'}
	for range n {
		text := sample.Dense(r, renju.Black).String()
		board, answer := literal.Parse(text, "renju"), []byte(strings.Repeat(".", len(text)))
		for i, c := range literal.Cells() {
			if board.At(c) == literal.Empty {
				answer[i] = symbols[board.Foul(literal.Black, c)]
			}
		}
		boards, answers = append(boards, text), append(answers, string(answer)+"\n")
	}
	return boards, answers
}

func TestForbiddenReadsFilesAsPeopleSaveThem(t *testing.T) {
	boards, answers := protocolLines(300) // more than one buffer
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Join(boards, "\r\n"))
	require.NoError(t, err)
	for _, file := range []string{
		strings.Join(boards, "\n") + "\n", "\uFEFF" + strings.Join(boards, "\r\n"), strings.Join(boards, "\r"),
		"\n" + strings.ToUpper(strings.Join(boards, " \n\n")), wide,
	} {
		assert.Equal(t, outcome{0, strings.Join(answers, ""), ""}, invoke(file, "forbidden"))
	}
	invoke(boards[0], "forbidden", "--rules", "freestyle").says(t, 0, strings.Repeat(".", 225))
}

func TestForbiddenStopsAtABadLine(t *testing.T) {
	boards, answers := protocolLines(1)
	got := invoke(boards[0]+"\r\n\r\n"+boards[0][1:]+"\r\n"+boards[0], "forbidden")
	got.refuses(t, "line 3: the board has 224 points")
	assert.Equal(t, answers[0], got.out)
	invoke(strings.Repeat(".", 1<<20), "forbidden").refuses(t, "line 1 is longer")
}

func TestForbiddenAnswersBeforeTheNextLineComes(t *testing.T) {
	stdin, send := io.Pipe()
	receive, stdout := io.Pipe()
	defer send.Close()
	go cli.Run([]string{"forbidden"}, cli.Streams{In: stdin, Out: stdout, Err: io.Discard})

	boards, answers := protocolLines(3)
	lines := bufio.NewReader(receive)
	for i, piece := range []string{boards[0] + "\n" + boards[1][:100], boards[1][100:] + "\r", "\n" + boards[2] + "\n"} {
		_, err := io.WriteString(send, piece)
		require.NoError(t, err)
		got, err := lines.ReadString('\n')
		require.NoError(t, err)
		assert.Equal(t, answers[i], got)
	}
}

func BenchmarkForbiddenCommand(b *testing.B) {
	boards := sample.BenchmarkBoards(b)
	file := strings.Repeat(strings.Join(boards, "\n")+"\n", 5)
	sample.BestPass(b, 5*len(boards), "ns/board", func() {
		require.Zero(b, cli.Run([]string{"forbidden"}, cli.Streams{In: strings.NewReader(file), Out: io.Discard, Err: io.Discard}))
	})
}
