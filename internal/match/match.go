// Package match referees games between two Gomocup engines, and keeps the score.
package match

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/renjud/renjud/pkg/renju"
)

// A Match is a series of games between engine 1 and engine 2.
type Match struct {
	// Commands start the engines.
	Commands [2][]string
	// Options are the terms of each game. A forbidden move must lose.
	Options renju.Options
	Times   Times
	// Openings are used in turn, each for two games. With none, games start on the empty board.
	Openings []Opening
	// Games is how many to play at most, and Concurrency how many at once.
	Games, Concurrency int
	// SPRT, if there is one, ends the match as soon as it decides.
	SPRT *SPRT
}

// An Observer is told of a match as it goes, by one call at a time.
type Observer interface {
	// Finished takes a game and the score with it. An error stops the match.
	Finished(Game, Score) error
	// Remark takes a sentence that the user should see.
	Remark(string)
}

// A run is a match in progress.
type run struct {
	*Match
	entrants [2]entrant
	begun    atomic.Int64 // games
	stop     context.CancelCauseFunc

	mu       sync.Mutex
	observer Observer
	score    Score
}

var errDecided = errors.New("the sequential test has decided")

// Run plays the match, and leaves no process behind. The score is that of the games that the
// observer was given, even with an error: the context's cause, the observer's, or an [*Unfit].
func (m *Match) Run(ctx context.Context, observer Observer) (Score, error) {
	r := &run{Match: m, observer: observer}
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	var tables sync.WaitGroup
	for range min(m.Concurrency, m.Games) {
		tables.Go(func() { r.table(ctx) })
	}
	tables.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return r.score, err
	}
	return r.score, nil
}

// table plays one game after another, with a process of its own for each engine.
func (r *run) table(ctx context.Context) {
	first, second := r.newPlayer(1), r.newPlayer(2)
	defer func() {
		var leaving sync.WaitGroup
		leaving.Go(first.leave)
		leaving.Go(second.leave)
		leaving.Wait()
	}()
	for ctx.Err() == nil {
		number := r.begun.Add(1)
		if number > int64(r.Games) {
			return
		}
		black, white := first, second
		if number%2 == 0 {
			black, white = second, first
		}
		game := Game{Number: int(number), Black: black.number, White: white.number}
		if len(r.Openings) > 0 {
			game.Moves = slices.Clone(r.Openings[(game.Number-1)/2%len(r.Openings)])
		}
		if err := game.play(ctx, r.Options, black, white); err != nil {
			r.stop(err)
			return
		}
		r.count(ctx, game)
	}
}

// count adds a game to the score, unless the match has stopped. Whatever stopped it
// may have killed the engines too, and that is no loss of theirs.
func (r *run) count(ctx context.Context, game Game) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	r.score.add(game.Winner())
	if err := r.observer.Finished(game, r.score); err != nil {
		r.stop(err)
	} else if r.SPRT != nil && r.SPRT.Decide(r.score) != Undecided {
		r.stop(errDecided)
	}
}

func (r *run) remark(sentence string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.observer.Remark(sentence)
}
