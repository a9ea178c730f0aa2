// Package match referees games between two Gomocup engines, and keeps the score.
package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A Match is a series of games between engine 1 and engine 2.
type Match struct {
	// Commands start the engines.
	Commands [2][]string
	// Settings are sent to each engine before each game, after the terms.
	Settings [2][]engine.Setting
	// Options are the terms of each game. A forbidden move must lose.
	Options renju.Options
	Times   Times
	// Openings are used in turn, each for two games. With none, games start on the empty board.
	Openings []Opening
	// Games is how many to play at most, and Concurrency how many at once.
	Games, Concurrency int
	// SPRT, if there is one, ends the match as soon as it decides on the distinct games, or a
	// whole round of the openings has brought only repeats.
	SPRT *SPRT
	// Log, if there is one, is the [engine.Listener] of all the engines.
	Log func(game, engine int, sent bool, line string)
}

// An Observer is told of a match as it goes, by one call at a time.
type Observer interface {
	// Finished takes a game and the tally with it. An error stops the match.
	Finished(Game, Tally) error
	// Remark takes a sentence that the user should see.
	Remark(string)
}

// A run is a match in progress.
type run struct {
	*Match
	entrants [2]entrant
	begun    atomic.Int64 // games
	stop     context.CancelCauseFunc

	mu        sync.Mutex
	observer  Observer
	tally     Tally
	played    map[string]bool // by who had Black, and the moves
	repeatsIn map[int]int     // by round of the openings
}

var errTestOver = errors.New("the sequential test is over")

// Run plays the match, and leaves no process behind. The tally is that of the games that the
// observer was given, even with an error: the context's cause, the observer's, or an [*Unfit].
func (m *Match) Run(ctx context.Context, observer Observer) (Tally, error) {
	r := &run{Match: m, observer: observer, played: map[string]bool{}, repeatsIn: map[int]int{}}
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	var tables sync.WaitGroup
	for range min(m.Concurrency, m.Games) {
		tables.Go(func() { r.table(ctx) })
	}
	tables.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errTestOver) {
		return r.tally, err
	}
	return r.tally, nil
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
		first.begin(game.Number)
		second.begin(game.Number)
		if err := game.play(ctx, r.Options, black, white); err != nil {
			r.stop(err)
			return
		}
		game.paces = [2]Pace{first.pace, second.pace}
		r.count(ctx, game)
	}
}

// count adds a game to the tally, unless the match has stopped. Whatever stopped it
// may have killed the engines too, and that is no loss of theirs.
func (r *run) count(ctx context.Context, game Game) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	key := fmt.Sprint(game.Black, game.Moves)
	isRepeat := r.played[key]
	r.played[key] = true
	r.tally.add(&game, isRepeat)
	if err := r.observer.Finished(game, r.tally); err != nil {
		r.stop(err)
		return
	}
	if isRepeat {
		r.countRepeat(game.Number)
	} else if r.SPRT != nil && r.SPRT.Decide(r.tally.Distinct) != Undecided {
		r.stop(errTestOver)
	}
}

func (r *run) countRepeat(number int) {
	if r.tally.Repeats() == 1 {
		r.observer.Remark(fmt.Sprintf("game %d repeats an earlier one move for move, and so tells nothing new: give more --openings", number))
	}
	gamesARound := 2 * max(len(r.Openings), 1)
	round := (number - 1) / gamesARound
	if r.repeatsIn[round]++; r.SPRT != nil && r.repeatsIn[round] == gamesARound {
		r.observer.Remark("a whole round of the openings has brought only repeats, so the sequential test ends undecided")
		r.stop(errTestOver)
	}
}

func (r *run) remark(sentence string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.observer.Remark(sentence)
}
