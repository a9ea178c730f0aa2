package baseline_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/renjud/renjud/internal/conform/baseline"
)

var (
	origin = baseline.Origin{Flags: "--protocol line --rules renju --seed 1 --count 1500", Suite: "0123abcd"}
	titles = []string{
		"overline: xxxXxx #1", "overline: xxxXxx #2", "overline: xxxXxx #3", "overline: xxxXxx #7",
		"fresh boards: seed 1 #49", "fresh boards: seed 1 #50", "fresh boards: seed 1 #51", "fresh boards: seed 1 #1200",
	}
)

// Users keep baselines in their repositories, so this file must never change.
func version1(t *testing.T) string {
	t.Helper()
	file, err := os.ReadFile("testdata/version-1.txt")
	require.NoError(t, err)
	return string(file)
}

func TestAFileIsSortedAndShort(t *testing.T) {
	backwards := slices.Clone(titles)
	slices.Reverse(backwards)
	assert.Equal(t, version1(t), baseline.New(origin, backwards).Text())
}

func TestAFileReadsAsPeopleSaveIt(t *testing.T) {
	file := version1(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	require.NoError(t, err)
	for name, saved := range map[string]string{
		"as written": file, "UTF-16": utf16, "a byte-order mark": "\uFEFF" + file, "no last line end": strings.TrimSpace(file),
		"CRLF": strings.ReplaceAll(file, "\n", "\r\n"), "CR": strings.ReplaceAll(file, "\n", "\r"),
		"spaces and comments": strings.ReplaceAll(file, "\n", " \t\n# why\n\n  "),
	} {
		b, err := baseline.Read(strings.NewReader(saved))
		require.NoError(t, err, name)
		assert.Equal(t, file, b.Text(), name)
		assert.Empty(t, b.Differences(origin), name)
		for _, title := range titles {
			assert.True(t, b.Has(title), "%s: %s", name, title)
		}
		assert.False(t, b.Has("overline: xxxXxx #4"), name)
		assert.False(t, b.Has("overline: xxXxxx #1"), name)
	}
}

func TestMendingOneBoardChangesOneLine(t *testing.T) {
	var all []string
	for n := range 1000 {
		all = append(all, fmt.Sprint("fresh boards: seed 1 #", 2*n+1))
	}
	before, after := baseline.New(origin, all).Lines(), baseline.New(origin, all[1:]).Lines()
	assert.NotEqual(t, before[0], after[0])
	assert.Equal(t, before[1:], after[1:])
}

func TestAnotherOriginIsToldOf(t *testing.T) {
	b := baseline.New(origin, nil)
	assert.Contains(t, strings.Join(b.Differences(baseline.Origin{Flags: "--quick", Suite: origin.Suite}), ""), "other flags")
	assert.Contains(t, strings.Join(b.Differences(baseline.Origin{Flags: origin.Flags}), ""), "another suite")
}

func TestBadFilesAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"":                                       "not a baseline",
		`{"passed": false}`:                      "line 1: this is not a baseline",
		"renjud baseline 2\n":                    `version "2"`,
		"renjud baseline 1\n<<<<<<< HEAD\n":      `line 2: "<<<<<<< HEAD"`,
		"renjud baseline 1\r\n\r\nedges: a #7-3": "line 3",
	} {
		_, err := baseline.Read(strings.NewReader(file))
		assert.ErrorContains(t, err, want)
	}
}
