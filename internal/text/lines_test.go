package text_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/text"
)

func TestLinesEndInAnyWayAndLongOnesAreCut(t *testing.T) {
	for input, want := range map[string][]string{
		"":                      nil,
		"a\nb\r\nc\rd":          {"a", "b", "c", "d"},
		"\r\n\n\r\r":            {"", "", "", ""},
		"abc\nabcd\r\nabcdef\n": {"abc", "abcd…", "abcd…"},
		"abcdefghi\rj\nabcdefg": {"abcd…", "j", "abcd…"},
	} {
		var got []string
		for lines := text.NewLineReader(iotest.OneByteReader(strings.NewReader(input)), 4); ; {
			line, cut, err := lines.Next()
			if err != nil {
				require.ErrorIs(t, err, io.EOF)
				break
			}
			if cut {
				line += "…"
			}
			got = append(got, line)
		}
		assert.Equal(t, want, got, "%q", input)
	}
}
