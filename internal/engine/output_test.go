package engine

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
)

func TestLinesEndInThreeWaysAndLongOnesAreCut(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("x", maxLine)
	for output, want := range map[string][]string{
		"a\nb\r\nc\r\rd\n\ne": {"a", "b", "c", "", "d", "", "e"},
		long + "7,7\r\n8,8\n": {long, "8,8"},
		long + "\n8,8":        {long, "8,8"},
		long + long:           {long},
	} {
		assert.Equal(t, want, slices.Collect(linesOf(strings.NewReader(output))))
		assert.Equal(t, want, slices.Collect(linesOf(iotest.OneByteReader(strings.NewReader(output)))))
	}
}
