package match

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// optionalWait is how long an engine gets for a command that it need not know, and may ignore.
const optionalWait = 3 * time.Second

// breather is the least time from an engine's move to its next command, and is on no clock.
// Rapfi, for one, drops what it reads until just after it has written its move.
const breather = 5 * time.Millisecond

// An entrant is what the match has learnt about an engine, at any table.
type entrant struct {
	started       atomic.Bool // it has answered START
	moved         atomic.Bool // it has made a move, and so accepts the rules
	speaksYixin   atomic.Bool // it knows Renju only by Yixin's number
	cannotRestart atomic.Bool
}

// A player is an engine at one table.
type player struct {
	*entrant
	run    *run
	number int
	game   atomic.Int64 // the number of the one that it plays
	pace   Pace         // in that game

	gomocup    engine.Gomocup // its Process is nil while none runs
	rule       int            // the number that it was told
	clock      clock
	needsBoard bool // it has not yet been shown the opening
	movedAt    time.Time
}

func (r *run) newPlayer(number int) *player {
	return &player{entrant: &r.entrants[number-1], run: r, number: number}
}

func (p *player) listener() engine.Listener {
	if p.run.Log == nil {
		return nil
	}
	return func(sent bool, line string) { p.run.Log(int(p.game.Load()), p.number, sent, line) }
}

// begin turns to a game.
func (p *player) begin(game int) {
	p.game.Store(int64(game))
	p.pace = Pace{}
}

// sit gets the engine ready for a game. The error may be a [*Forfeit] or an [*Unfit].
func (p *player) sit(ctx context.Context, hasOpening bool) error {
	time.Sleep(breather - time.Since(p.movedAt))
	began := time.Now()
	if !p.restart(ctx) {
		began = time.Now() // a command that is optional costs nothing when it fails
		if err := p.launch(ctx); err != nil {
			return err
		}
	}
	p.clock, p.needsBoard = clock{p.run.Times, time.Since(began)}, hasOpening
	if p.clock.overdrawn() {
		return p.forfeit(Time, fmt.Sprintf("took %v to start, and has %v for a game", p.clock.spent.Round(time.Millisecond), p.clock.Match))
	}
	if p.rule = engine.RuleNumber(p.run.Options.Rules); p.speaksYixin.Load() {
		p.rule = engine.YixinRenju
	}
	p.gomocup.SetLimits(p.clock.Turn, p.clock.Match)
	p.gomocup.SetRule(p.rule)
	for _, setting := range p.run.Settings[p.number-1] {
		p.gomocup.Set(setting)
	}
	return nil
}

// restart reports whether the process of the last game can play the next. If not, it is ended.
func (p *player) restart(ctx context.Context) bool {
	if p.gomocup.Process != nil && !p.cannotRestart.Load() {
		ctx, cancel := context.WithTimeout(ctx, optionalWait)
		defer cancel()
		if p.gomocup.Restart(ctx) == nil {
			return true
		}
		p.cannotRestart.Store(true)
	}
	p.leave()
	return false
}

// launch starts a process. An engine that has started before only forfeits a game by failing to.
func (p *player) launch(ctx context.Context) (err error) {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if p.gomocup.Process, err = engine.Start(p.run.Commands[p.number-1], p.run.Times.startWait(), p.listener()); err != nil {
		return &Unfit{Fault{Engine: p.number, Detail: "cannot be started: " + text.Printable(err.Error())}}
	}
	err = p.gomocup.NewGame(ctx)
	failure, failed := errors.AsType[*engine.Failure](err)
	switch {
	case !failed:
		p.started.Store(true)
		return err
	case p.started.Load():
		return p.forfeit(endBy(failure), failure.Detail)
	case failure.Refused:
		return &Unfit{p.dismiss("refuses the 15×15 board: it " + failure.Detail)}
	}
	return &Unfit{p.dismiss("cannot be started: it " + failure.Detail)}
}

// move asks for a move after these. The error may be a [*Forfeit] or an [*Unfit].
func (p *player) move(ctx context.Context, moves []renju.Point) (move renju.Point, xy string, err error) {
	time.Sleep(breather - time.Since(p.movedAt))
	began := time.Now()
	move, xy, err = p.gomocup.Move(ctx, engine.Request{Moves: moves, Board: p.needsBoard, Left: p.clock.left(), Wait: p.clock.moveWait()})
	took := time.Since(began)
	p.clock.spent += took
	failure, failed := errors.AsType[*engine.Failure](err)
	switch {
	case !failed:
		p.moved.Store(true)
		p.pace.add(Pace{took, took, 1})
		p.needsBoard, p.movedAt = false, time.Now()
		return move, xy, err
	case !failure.Refused || p.hasAccepted():
		return move, xy, p.forfeit(endBy(failure), failure.Detail)
	}
	// INFO has no answer, so a complaint about the rules or a setting comes in place of the first move.
	refused := fmt.Sprintf("the rules (%v, INFO rule %d)", p.run.Options.Rules, p.rule)
	if len(p.run.Settings[p.number-1]) > 0 {
		refused += " or a setting"
	}
	refusal := &Unfit{p.dismiss("refuses " + refused + ": it " + failure.Detail)}
	if p.rule != engine.GomocupRenju || !p.tryYixin(ctx) {
		return move, xy, refusal
	}
	if err := p.sit(ctx, p.needsBoard); err != nil {
		return move, xy, err
	}
	return p.move(ctx, moves)
}

// hasAccepted reports whether the engine has moved under the rule that this process was told.
// Another table may have gone over to Yixin's number since.
func (p *player) hasAccepted() bool {
	return p.moved.Load() && p.speaksYixin.Load() == (p.rule == engine.YixinRenju)
}

// tryYixin reports whether the engine plays Renju under Yixin's number. In Gomocup's dialect
// that is another game, so it is not enough that the engine does not complain: it must show a ban.
func (p *player) tryYixin(ctx context.Context) bool {
	defer p.leave()
	if p.launch(ctx) != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, optionalWait)
	defer cancel()
	p.gomocup.SetRule(engine.YixinRenju)
	if sees, _ := p.gomocup.SeesBans(ctx); !sees {
		return false
	}
	if !p.speaksYixin.Swap(true) {
		p.run.remark(fmt.Sprintf("engine %d refuses INFO rule %d, so it is told Yixin's number for Renju, %d", p.number, engine.GomocupRenju, engine.YixinRenju))
	}
	return true
}

func endBy(failure *engine.Failure) string {
	if failure.Kind == engine.Hang {
		return Time
	}
	return Crash
}

func (p *player) forfeit(end, detail string) error { return &Forfeit{p.dismiss(detail), end} }

// dismiss kills the process for a fault.
func (p *player) dismiss(detail string) Fault {
	p.gomocup.ExitsWithin(engine.Grace / 10) // for its last words
	p.gomocup.Kill()
	fault := Fault{Engine: p.number, Detail: detail}
	fault.Stdout, fault.Stderr = p.gomocup.LastWords()
	p.gomocup.Process = nil
	return fault
}

// leave asks the process to exit, if one runs, and then makes sure.
func (p *player) leave() {
	if p.gomocup.Process != nil {
		p.gomocup.End()
		p.gomocup.Kill()
		p.gomocup.Process = nil
	}
}
