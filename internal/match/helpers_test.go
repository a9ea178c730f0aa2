package match_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/tests/scripted"
)

// winner is the script of an engine that makes a five on the eighth row, unhindered.
const winner = "plays=d8 e8 f8 g8 h8"

type script = []string

// between returns a match of one game, in which no engine is late by chance.
func between(first, second script) *match.Match {
	return &match.Match{
		Commands: [2][]string{scripted.Command(first...), scripted.Command(second...)},
		Times:    match.Times{Turn: time.Minute}, Games: 1, Concurrency: 1,
	}
}

// once is the line of a script that only the first process follows.
func once(t *testing.T) string {
	t.Helper()
	return "once=" + filepath.Join(t.TempDir(), "once")
}

// A witness keeps what it is told, and the match's result.
type witness struct {
	games   []match.Game
	remarks []string
	score   match.Score
	// then is called after each game.
	then func() error
}

func (w *witness) Remark(sentence string) { w.remarks = append(w.remarks, sentence) }

func (w *witness) Finished(game match.Game, _ match.Tally) error {
	if w.games = append(w.games, game); w.then != nil {
		return w.then()
	}
	return nil
}

func play(t *testing.T, m *match.Match) *witness {
	t.Helper()
	var w witness
	tally, err := m.Run(t.Context(), &w)
	require.NoError(t, err)
	w.score = tally.Score
	require.Len(t, w.games, w.score.Games())
	return &w
}

func moves(t *testing.T, list string) []renju.Point {
	t.Helper()
	points, err := renju.ParseMoves(list)
	require.NoError(t, err)
	return points
}
