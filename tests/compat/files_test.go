package compat_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/need"
	"github.com/renjud/renjud/tests/sample"
)

// A reading is what must stay of a game that a release has read.
type reading struct {
	Kind, ID, Rules string
	Moves           []string
	Players, Setup  map[string]any
	RecordedResult  string `json:"recorded_result"`
}

// A fileReading is the games of one file, and whether any has an error or a warning.
type fileReading struct {
	games            []reading
	refused, doubted bool
}

func readFiles(t *testing.T, binary string, paths []string, flags ...string) map[string]fileReading {
	t.Helper()
	files := map[string]fileReading{}
	for some := range slices.Chunk(paths, 200) { // as many as any system's command line holds
		_, out := run(t, binary, "", slices.Concat([]string{"check", "--json"}, flags, some)...)
		for line := range strings.Lines(out) {
			var game struct {
				reading
				File     string
				Warnings []struct{ Code string }
			}
			require.NoError(t, json.Unmarshal([]byte(line), &game))
			file := files[game.File]
			doubted := slices.ContainsFunc(game.Warnings, func(w struct{ Code string }) bool { return w.Code != "opening_illegal" }) // a finding, and no doubt
			files[game.File] = fileReading{append(file.games, game.reading), file.refused || game.Kind == "error", file.doubted || doubted}
		}
	}
	require.Len(t, files, len(paths))
	return files
}

// compareFiles holds the tree to the games that the last release read whole, and to its doubts. It returns
// how many files that is, and those of them that have gained a warning.
func compareFiles(t *testing.T, paths []string, flags ...string) (compared int, newlyDoubted []string) {
	t.Helper()
	released, ours := readFiles(t, live.Released(t), paths, flags...), readFiles(t, live.Binary(t), paths, flags...)
	for _, path := range paths {
		was, is := released[path], ours[path]
		if why, ok := correctedFiles[filepath.Base(path)]; ok {
			assert.NotEqual(t, was, is, "%s is listed as corrected: %s", path, why)
			continue
		}
		if was.refused {
			continue
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, was.games, is.games, "%s: %.600q", path, text)
		assert.True(t, is.doubted || !was.doubted, "%s has lost its warning: %.600q", path, text)
		if compared++; is.doubted && !was.doubted {
			newlyDoubted = append(newlyDoubted, fmt.Sprintf("%s: %.300q", path, text))
		}
	}
	return compared, newlyDoubted
}

func saveAll(t *testing.T, texts []string) (paths []string) {
	t.Helper()
	folder := t.TempDir()
	for i, text := range texts {
		paths = append(paths, filepath.Join(folder, fmt.Sprint(i)))
		require.NoError(t, os.WriteFile(paths[i], []byte(text), 0o600))
	}
	return paths
}

func TestSharedFilesReadAsTheyDid(t *testing.T) {
	t.Parallel()
	var archive []string
	for _, text := range sample.GomocupFiles(t) {
		archive = append(archive, text)
	}
	paths := saveAll(t, archive)
	require.NoError(t, filepath.WalkDir(need.Shared(t, "games"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Base(path) != "long-result-93k.sgf" { // which costs the release many seconds
			paths = append(paths, path)
		}
		return err
	}))
	for _, flag := range []string{"--variations=false", "--variations"} {
		compared, newlyDoubted := compareFiles(t, paths, flag)
		assert.Greater(t, compared, len(archive)+50)
		assert.Empty(t, newlyDoubted)
	}
}

func TestTypedFilesReadAsTheyDid(t *testing.T) {
	t.Parallel()
	a, texts := author{sample.Seeded(*seed)}, make([]string, 10**rounds)
	for i := range texts {
		texts[i] = a.typedFile()
	}
	compared, newlyDoubted := compareFiles(t, saveAll(t, texts))
	assert.Greater(t, compared, len(texts)*3/4)
	assert.Less(t, len(newlyDoubted), compared/100, "a warning may be added only where there is real doubt: %q", newlyDoubted)
}

func TestFilesThatTheReleaseWroteReadAsTheyDid(t *testing.T) {
	t.Parallel()
	a, games := author{sample.Seeded(*seed)}, sample.Gomocup(t)
	a.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	sources := []string{""}
	for _, game := range games {
		sources[0] += joined(game.Moves, " ") + " *\n"
	}
	for range *rounds / 10 {
		sources = append(sources, a.file(), a.sheetOfGames(a.typedGames()))
	}
	var written []string
	for _, source := range sources {
		for format := range strings.FieldsSeq("sgf moves lib psq sav pos") {
			if _, file := run(t, live.Released(t), source, "convert", "--to", format, "-"); file != "" {
				written = append(written, file)
			}
		}
	}
	compared, newlyDoubted := compareFiles(t, saveAll(t, written), "--variations")
	assert.Equal(t, len(written), compared)
	assert.Empty(t, newlyDoubted)
}
