package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPerft(t *testing.T) {
	assert.Equal(t, outcome{out: "50400\n"}, invoke("", "perft", "", "2"))
	assert.Equal(t, outcome{out: "1\n"}, invoke("", "perft", "--divide", fork, "0"))
	assert.Equal(t, outcome{out: "216\n"}, invoke("", "perft", fork, "1"))
	assert.Equal(t, outcome{out: "217\n"}, invoke("", "perft", "--rules=standard", fork, "1"))
	assert.Equal(t, outcome{out: "0\n"}, invoke("", "perft", fork+"h8", "1"))
	assert.Equal(t, outcome{out: "216\n"}, invoke("", "perft", "--on-forbidden=ignore", fork+"h8", "1"))
	assert.Equal(t, outcome{out: "216\n"}, invoke("", "perft", "5,7 0,14 6,7 1,14 7,9 0,13 7,8 1,12", "1"))

	divided := invoke("", "perft", "--divide", fork, "2").out
	assert.True(t, strings.HasPrefix(divided, "c1 216\n"))
	assert.True(t, strings.HasSuffix(divided, "\no15 216\n46656\n"))
	assert.NotContains(t, divided, "h8")

	invoke("", "perft", "h8h8", "1").refuses(t, "occupied")
	invoke("", "perft", "1... h8 i9", "1").refuses(t, "earlier moves are missing")
	invoke("", "perft", "z9", "1").refuses(t, "z9")
	invoke("", "perft", "7,7 15,0", "1").refuses(t, "15,0")
	invoke("", "perft", "--", "h8", "-1").refuses(t, "depth")
}
