package cli_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/cli"
	"github.com/renjud/renjud/tests/need"
)

// TestMainAsChild is renjud itself when the test binary is started by [renjudChild].
func TestMainAsChild(*testing.T) {
	if flag.NArg() > 0 {
		os.Exit(cli.Run(flag.Args(), cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
}

func renjudChild(args ...string) []string {
	return append([]string{os.Args[0], "-test.run=^TestMainAsChild$", "--"}, args...)
}

func conformWith(command []string, flags ...string) outcome {
	args := append([]string{"conform", "--count=20", "--timeout=1m"}, flags...)
	return invoke("", append(append(args, "--"), command...)...)
}

func TestConformPassesRenjud(t *testing.T) {
	conformWith(renjudChild("forbidden")).says(t, 0, "ok    recursion to level 7", "PASS")
}

func TestConformDiagnosesTheOtherReading(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	plain, junit := renjudChild("forbidden", "--rules=renju-plain"), filepath.Join(t.TempDir(), "report.xml")
	result := conformWith(plain, "--json", "--junit", junit)
	result.says(t, 1)
	var report struct{ Findings []struct{ ID string } }
	require.NoError(t, json.Unmarshal([]byte(result.out), &report))
	require.Len(t, report.Findings, 1)
	assert.Equal(t, "win_extends_three", report.Findings[0].ID)
	xml, err := os.ReadFile(junit)
	require.NoError(t, err)
	assert.Contains(t, string(xml), "lets a winning stone extend a three")

	conformWith(plain, "--rules=renju-plain").says(t, 0, "PASS")
	conformWith(plain, "--skip-disputed").says(t, 0, "PASS", "skipped")
}

func TestConformPassesRenjudsGames(t *testing.T) {
	conformWith(renjudChild("referee"), "--protocol=game").says(t, 0, "ok    the full board", "PASS")
	conformWith(renjudChild("referee", "--on-forbidden=reject"), "--protocol=game", "--quick").says(t, 0, "PASS")
	conformWith(renjudChild("referee", "--rules=standard"), "--protocol=game", "--quick", "--rules=standard").says(t, 0, "PASS")
	conformWith(renjudChild("referee", "--rules=standard"), "--protocol=game", "--quick").says(t, 1, "does not let an overline win", "Replay: ")
}

func TestConformAdoptsAProgramThatFails(t *testing.T) {
	for protocol, command := range map[string]string{"line": "forbidden", "game": "referee"} {
		file := filepath.Join(t.TempDir(), "baseline.txt")
		try := func(rules string, flags ...string) outcome {
			return conformWith(renjudChild(command, rules), append(flags, "--quick", "--protocol", protocol)...)
		}
		try("--rules=renju-plain").says(t, 1, "FAIL")
		try("--rules=renju-plain", "--write-baseline", file).says(t, 0)
		try("--rules=renju-plain", "--baseline", file).says(t, 0, "PASS")
		try("--rules=renju", "--baseline", file).says(t, 0, "Mended since")
		try("--rules=renju", "--baseline", file, "--seed=2").says(t, 0, "other flags")
		try("--rules=standard", "--baseline", file).says(t, 1, "FAIL")

		before, err := os.ReadFile(file)
		require.NoError(t, err)
		try("--crash", "--baseline", file).says(t, 1, "crash")
		try("--crash", "--write-baseline", file).says(t, 1, "crash")
		after, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.Equal(t, before, after, "a run that stopped early leaves the baseline alone")
	}
}

func TestConformShowsTheLastWordsOfACrash(t *testing.T) {
	conformWith(renjudChild("forbidden", "--nonsense")).says(t, 1, "exit status 2", "the empty board", "| renjud: unknown flag --nonsense")
}

func TestConformRefusesBadCalls(t *testing.T) {
	self := renjudChild("forbidden")
	conformWith(nil).refuses(t, "command")
	conformWith([]string{"./no-such-program"}).refuses(t, "cannot start")
	conformWith(self, "--rules=freestyle").refuses(t, "forbids nothing")
	conformWith(self, "--count=-1").refuses(t, "--count")
	conformWith(self, "--timeout=0s").refuses(t, "--timeout")
	conformWith(self, "--protocol=uci").refuses(t, "gomocup")
	conformWith(self, "--baseline=no-such-file").refuses(t, "--baseline")
	conformWith(self, "--baseline=a", "--write-baseline=b").refuses(t, "together")
	conformWith(self, "--write-baseline", t.TempDir()).refuses(t, "--write-baseline")
	conformWith(self, "--junit", t.TempDir()).refuses(t, "--junit")
}

func TestTheManualsAdapterPasses(t *testing.T) {
	adapter := need.Repo(t, "examples/conformance/adapter.py")
	code, err := os.ReadFile(adapter)
	require.NoError(t, err)
	manual, err := os.ReadFile(need.Repo(t, "docs/conformance.md"))
	require.NoError(t, err)
	assert.Contains(t, string(manual), string(code))
	conformWith([]string{need.Program(t, "python3"), "-B", adapter}).says(t, 0, "PASS")
}

func TestTheManualsGameAdapterPasses(t *testing.T) {
	adapter := need.Repo(t, "examples/conformance/game_adapter.py")
	conformWith([]string{need.Program(t, "python3"), "-B", adapter}, "--protocol=game").says(t, 0, "PASS", "skipped")
}

func TestConformAndVectorsTakeAnOpening(t *testing.T) {
	self := renjudChild("referee")
	conformWith(self, "--protocol=game", "--quick", "--opening=h8 i9 j6").says(t, 0, "Every game began with h8i9j6.", "PASS")
	vectors := invoke("", "vectors", "--protocol=game", "--opening=h8i9")
	assert.Equal(t, strings.Count(vectors.out, "\n"), strings.Count(vectors.out, `"commands":["new","play 7,7","play 8,6"`))
	assert.Regexp(t, `not fitting the opening: \d+ games`, vectors.err)

	conformWith(self, "--opening=h8").refuses(t, "needs --protocol game")
	for opening, why := range map[string]string{
		"h8h8": "move 2 (h8)", "h8 pass": "no pass", "soon": "soon", "f8a1g8b1h6a2h7b3h8": "double_three", "h8a1i8a3j8a5k8a7l8": "ends the game",
	} {
		conformWith(self, "--protocol=game", "--opening", opening).refuses(t, why)
	}
}
