package compat_test

import (
	"errors"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

func run(t *testing.T, binary, input string, args ...string) (status int, output string) {
	t.Helper()
	command := exec.Command(binary, args...)
	command.Stdin = strings.NewReader(input)
	out, err := command.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		require.NoError(t, err)
	}
	return command.ProcessState.ExitCode(), string(out)
}

// compareCommand checks the exit status, and the lines of JSON that were printed.
func compareCommand(t *testing.T, released, input string, args ...string) {
	t.Helper()
	wantStatus, want := run(t, released, input, args...)
	status, got := run(t, live.Binary(t), input, args...)
	require.Equal(t, wantStatus, status, "%q", args)
	wantLines, lines := slices.Collect(strings.Lines(want)), slices.Collect(strings.Lines(got))
	require.Len(t, lines, len(wantLines), "%q", args)
	for i := range lines {
		assert.Empty(t, difference("", decode(t, wantLines[i]), decode(t, lines[i])), "%q", args)
	}
}

func TestCommands(t *testing.T) { live.EachRelease(t, testCommands) }

func testCommands(t *testing.T, released string) {
	t.Helper()
	t.Parallel()
	a := author{sample.Seeded(*seed)}
	for range *rounds / 5 {
		moves := pick(a, joined(a.game(), ""), joined(a.game(), " "), "7,7 8,6", "", "h8h8", "h8 p9")
		shared := pick(a, "--rules=standard", "--rules=renju", "--notation=xy", "--notation=XY", "--rules=go", "--notation=")
		limit := pick(a, "--on-forbidden=reject", "--draw-after=20", "--draw-after=200", "--draw-after=0")
		compareCommand(t, released, "", "move", "--json", shared, limit, moves, pick(a, "h8", "g7", "6,8", "pass", "p3", "here"),
			pick(a, "--color=black", "--color=", "--color=red", "--include=proof,board", "--include=forbidden", "--include=all"))
		compareCommand(t, released, a.file(), "check", "--json", shared, limit, "-")
		compareCommand(t, released, "", append([]string{"solve", "--json", shared, pick(a, "--max-moves=2", "--max-moves=3", "--max-moves=0")},
			pick(a, []string{moves}, []string{moves, "--to-move=white"}, []string{"--black=h8 i9 j9"},
				[]string{"--black=e8f8g8h6h7", "--white=3,7", "--to-move=black"}, []string{"--black=h8", "--white=h8"})...)...)
	}
}

func TestExportedVectorsKeepTheirForm(t *testing.T) {
	live.EachRelease(t, testExportedVectorsKeepTheirForm)
}

func testExportedVectorsKeepTheirForm(t *testing.T, released string) {
	t.Helper()
	t.Parallel()
	_, want := run(t, released, "", "vectors")
	_, got := run(t, live.Binary(t), "", "vectors")
	require.NotEmpty(t, want)
	lines := map[string]bool{}
	for line := range strings.Lines(got) {
		lines[line] = true
	}
	for line := range strings.Lines(want) {
		require.True(t, lines[line], "this vector is gone: %s", line)
	}
}

func TestFlagsAndVariablesStay(t *testing.T) { live.EachRelease(t, testFlagsAndVariablesStay) }

func testFlagsAndVariablesStay(t *testing.T, released string) {
	t.Helper()
	t.Parallel()
	setting := regexp.MustCompile(`--[a-z][a-z-]+|RENJUD_\w+`)
	_, help := run(t, released, "", "--help")
	commands := regexp.MustCompile(`(?m)^  ([a-z]+) `).FindAllStringSubmatch(help, -1)
	require.GreaterOrEqual(t, len(commands), 9)
	for _, match := range commands {
		command := match[1]
		_, want := run(t, released, "", command, "--help")
		_, got := run(t, live.Binary(t), "", command, "--help")
		require.NotEmpty(t, want)
		assert.Subset(t, setting.FindAllString(got, -1), setting.FindAllString(want, -1), command)
	}
}
