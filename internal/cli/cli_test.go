package cli_test

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/cli"
)

const fork = "f8a1g8b1h6a2h7b3" // Black's h8 is a double three

type outcome struct {
	status   int
	out, err string
}

func invoke(stdin string, args ...string) outcome {
	var out, err bytes.Buffer
	status := cli.Run(args, cli.Streams{In: strings.NewReader(stdin), Out: &out, Err: &err})
	return outcome{status, out.String(), err.String()}
}

// says checks the exit status, and some of the standard output.
func (o outcome) says(tb testing.TB, status int, words ...string) {
	tb.Helper()
	assert.Equal(tb, status, o.status, o.err)
	for _, want := range words {
		assert.Contains(tb, o.out, want)
	}
}

// refuses checks for exit status 2 and one line that names the cause.
func (o outcome) refuses(tb testing.TB, words string) {
	tb.Helper()
	assert.Equal(tb, 2, o.status)
	assert.Regexp(tb, `^renjud: .*\n$`, o.err)
	assert.Contains(tb, o.err, words)
}

func TestHelpAndVersion(t *testing.T) {
	invoke("", "--help").says(t, 0, "forbidden", "RENJUD_LISTEN")
	invoke("", "serve", "--help").says(t, 0, "--max-items", "$RENJUD_MAX_ITEMS")
	invoke("", "help", "move").says(t, 0, "--on-forbidden")
	invoke("", "--version").says(t, 0, "renjud ")
}

func TestBadCalls(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	invoke("", "--listen", taken.Addr().String()).refuses(t, "already in use")
	invoke("", "--listen", "8080").refuses(t, "a host and a port")
	invoke("", "--lisen", "x").refuses(t, `did you mean "--listen"?`)
	invoke("", "serve", "--max-bulk-bytes", "lots").refuses(t, "not a size")
	invoke("", "serve", "--trusted-proxies", "nginx").refuses(t, "not an address")
	invoke("", "serve", "--tls-cert", "no.pem", "--tls-key", "no.pem").refuses(t, "no.pem")
	invoke("", "serve", "--cors-origins", "https://example.org/").refuses(t, "with no path")
	invoke("", "serve", "--log-level", "loud").refuses(t, "warn")
	invoke("", "mvoe").refuses(t, "mvoe")

	t.Setenv("RENJUD_RATE_LIMIT", "")
	t.Setenv("RENJUD_MAX_ITEMS", "0")
	invoke("").refuses(t, "--max-items must be at least 1")
	t.Setenv("RENJUD_MAX_ITEMS", "many")
	invoke("").refuses(t, "RENJUD_MAX_ITEMS")
	invoke("", "move", "", "h8").says(t, 0) // the service's variables are no concern of other commands
}

func TestMove(t *testing.T) {
	invoke("", "move", fork, "h8").says(t, 1, " 8  . . . . . x x[x]. .", "Black may not play h8: it makes two threes", "White wins.")
	invoke("", "move", fork, "h8", "--on-forbidden", "reject").says(t, 1, "x x[3]. .", "Black to move.")
	invoke("", "move", fork, "7,7", "--rules", "STANDARD").says(t, 0, "White to move.")
	invoke("", "move", "h8a1i8a2j8b5", "k8").says(t, 0, "White to move, and cannot block two winning points.")
	invoke("", "move", "7,7 8,6", "9,5").says(t, 0, "Black plays j10.")
	invoke("", "move", "h8", "p3").says(t, 1, "off the board")
	invoke("", "move", "h8", "h9", "--color", "black").says(t, 1, "White's turn")
	invoke("", "move", "h8", "pass", "--draw-after", "2", "--json", "--include", "board").says(t, 0, `"end":"move_limit"`, `"board":[`)
	invoke("", "move", fork, "h8", "--language", "ja-JP").says(t, 1, "黒のh8は三々の禁手です")
	invoke("", "move", "a1", "h8", "--black", "f8 g8 h6 h7", "--to-move", "white").says(t, 1, "it makes two threes")
	invoke("", "move", "h8h8", "h9").refuses(t, "move 2 (h8) is on a point that is already taken")
	invoke("", "move", "h8", "\xff").refuses(t, "not a point")
	invoke("", "move", "h8", "h9", "--draw-after", "0").refuses(t, "at least 1")
}

func TestSolve(t *testing.T) {
	const fourThree = "e8d8f8a1g8a3h6a5h7c1"
	invoke("", "solve", fourThree).says(t, 0, "x x x[*]", "Black wins by fours in 3: h8 i8 ")
	invoke("", "solve", "--black", "e8 f8 g8 h6 h7", "--white", "d8", "--to-move", "black", "--json").says(t, 0, `"line":["h8","i8",`)
	invoke("", "solve", fourThree, "--max-moves", "2").says(t, 1, "Black has no win by fours in 2 or fewer.")
	invoke("", "solve", "h8i9h9i10", "--mode", "vct", "--max-nodes", "1").says(t, 1, "Unknown")
	invoke("", "solve", "d8", "--black", "e8 f8 g8 h6 h7", "--to-move", "white").says(t, 0, "Black wins by fours in 3")
	invoke("", "solve", "pass pass").says(t, 1, "already over")
	invoke("", "solve").refuses(t, "--black")
	invoke("", "solve", "--black", "h8h9").refuses(t, "whose turn")
}

func TestErrorsNameFlagsAndNotFields(t *testing.T) {
	for want, args := range map[string][]string{
		"add --to-move black or --to-move white": {"solve", "--black", "h8 i9 j9"},
		"--to-move: after 1 moves":               {"solve", "h8", "--to-move", "black"},
		"--white: h8 is listed twice":            {"solve", "--black", "h8", "--white", "h8"},
		"--black: a pass is not a stone":         {"solve", "--black", "pass"},
		"--black: move 1":                        {"solve", "--black", "z1"},
		"--draw-after: the limit counts moves":   {"solve", "--black", "h8", "--draw-after", "9"},
		"--max-moves must be at least 1":         {"solve", "h8", "--max-moves", "0"},
		"--color: ":                              {"move", "", "h8", "--color", "red"},
		"--include: ":                            {"move", "", "h8", "--include", "all"},
		"--notation: ":                           {"move", "", "h8", "--notation", "go"},
	} {
		got := invoke("", args...)
		got.refuses(t, want)
		assert.NotRegexp(t, `"(to_move|draw_after|moves|position)"`, got.err)
	}
}

func TestHealth(t *testing.T) {
	alive := http.NewServeMux()
	alive.HandleFunc("/healthz", func(http.ResponseWriter, *http.Request) {})
	service := httptest.NewServer(alive)
	defer service.Close()
	_, port, err := net.SplitHostPort(service.Listener.Addr().String())
	require.NoError(t, err)
	invoke("", "health", "--listen", ":"+port).says(t, 0, "ok")

	other := httptest.NewTLSServer(http.NotFoundHandler())
	defer other.Close()
	refused := invoke("", "health", "--listen", other.Listener.Addr().String(), "--tls-cert", "any.pem")
	assert.Equal(t, outcome{1, "", "renjud: /healthz answered 404 Not Found\n"}, refused)
}
