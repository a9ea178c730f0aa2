package match_test

import (
	"context"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/tests/scripted"
)

func TestEachOpeningIsPlayedWithBothColours(t *testing.T) {
	t.Parallel()
	for _, concurrency := range []int{1, 3, 100} {
		m := between(script{winner}, nil)
		m.Openings, m.Games, m.Concurrency = []match.Opening{moves(t, "o15"), moves(t, "o13 o11")}, 5, concurrency
		w := play(t, m)
		assert.Equal(t, match.Score{Wins: 5}, w.score)
		slices.SortFunc(w.games, func(a, b match.Game) int { return a.Number - b.Number })
		for i, want := range []string{"o15 a1 d8", "o15 d8 a1", "o13 o11 d8", "o13 o11 a1", "o15 a1 d8"} {
			game := w.games[i]
			assert.Equal(t, []int{i + 1, 1 + i%2, 2 - i%2}, []int{game.Number, game.Black, game.White})
			assert.Equal(t, moves(t, want), game.Moves[:3])
		}
	}
}

func TestGamesArePlayedAtOnce(t *testing.T) {
	t.Parallel()
	log := scripted.NewLog(t)
	thinker := script{log.Script(), "move 1=sleep 10m"}
	m := between(thinker, thinker)
	m.Games, m.Concurrency, m.Times.Turn = 10, 3, time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		assert.Eventually(t, func() bool { return len(log.Lines("BEGIN")) == 3 }, time.Minute, 10*time.Millisecond)
	}()
	score, err := m.Run(ctx, &witness{})
	require.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, score)
	assert.Equal(t, 6, log.Launches())
}

func TestTheSequentialTestStopsAtTheGameThatDecides(t *testing.T) {
	t.Parallel()
	const offCentre = "plays=d13 e13 f13 g13 h13"
	// Each win adds ln(0.76/0.5) = 0.418 to the LLR, and each loss ln(0.24/0.5) = -0.733.
	for want, m := range map[match.Score]*match.Match{{Wins: 8}: between(script{offCentre}, nil), {Losses: 5}: between(nil, script{offCentre})} {
		m.Openings = match.StandardOpenings()
		m.Games, m.Concurrency, m.SPRT = math.MaxInt, 2, &match.SPRT{Elo0: 0, Elo1: 200}
		assert.Equal(t, want, play(t, m).score)
	}
}

func TestAnObserversErrorStopsTheMatch(t *testing.T) {
	t.Parallel()
	m := between(script{winner}, nil)
	m.Games, m.Concurrency = 100, 2
	score, err := m.Run(t.Context(), &witness{then: func() error { return io.ErrShortWrite }})
	require.ErrorIs(t, err, io.ErrShortWrite)
	assert.Equal(t, match.Score{Wins: 1}, score.Score)
}
