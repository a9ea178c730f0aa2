// Package program runs another referee as a child process and asks it about boards.
// Nothing that the child does is trusted: it may crash, hang, or write anything for ever.
package program

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// A Protocol is a way of asking a program for the forbidden points.
type Protocol string

// The protocols.
const (
	Line    Protocol = "line"
	Gomocup Protocol = "gomocup"
)

const points = renju.Size * renju.Size

// A dialogue is one protocol's side of the talk with a process.
type dialogue interface {
	// greet readies a process that has just started.
	greet(context.Context, *process) error
	// ask returns the answers up to the first error.
	ask(context.Context, *process, []renju.Board) ([]string, error)
	// part asks the process to exit, and checks what it does then.
	part(context.Context, *process) error
}

// A Program is a command that is started when there is something to ask it, and again
// whenever it needs to be. Call [Program.Stop] when done with it.
type Program struct {
	command  []string
	timeout  time.Duration
	dialogue dialogue
	process  *process // nil between runs
}

// New returns a program that has the timeout for each answer. The command must not be empty.
func New(command []string, protocol Protocol, timeout time.Duration) *Program {
	p := &Program{command: command, timeout: timeout, dialogue: newLineDialogue()}
	if protocol == Gomocup {
		p.dialogue = gomocupDialogue{}
	}
	return p
}

// Ask returns the program's answer to each board, as the 225 marks of the line
// protocol. If the program fails, the error is a [*Breakdown], and the answers so far come with it.
func (p *Program) Ask(ctx context.Context, boards []renju.Board) ([]string, error) {
	// A program that holds its answers back must get through this many within the timeout.
	const batchSize = 128
	var answers []string
	for len(answers) < len(boards) {
		batch := boards[len(answers):min(len(answers)+batchSize, len(boards))]
		got, err := p.askBatch(ctx, batch)
		answers = append(answers, got...)
		if breakdown, ok := errors.AsType[*Breakdown](err); ok && breakdown.Kind != Malformed && breakdown.Board != nil {
			err = p.findCulprit(ctx, batch[len(got):], breakdown)
		}
		if err != nil {
			return answers, err
		}
	}
	return answers, nil
}

func (p *Program) askBatch(ctx context.Context, boards []renju.Board) (answers []string, err error) {
	if p.process == nil {
		if p.process, err = start(p.command, p.timeout); err != nil {
			return nil, fmt.Errorf("cannot start the program under test: %w", err)
		}
		if err := p.dialogue.greet(ctx, p.process); err != nil {
			return nil, p.abandon(err, nil)
		}
	}
	if answers, err = p.dialogue.ask(ctx, p.process, boards); err != nil {
		return answers, p.abandon(err, &boards[len(answers)])
	}
	if p.process.inputClosed {
		return answers, p.Finish(ctx)
	}
	return answers, nil
}

// findCulprit asks about the unanswered boards one by one. A program that dies or
// hangs may take earlier answers with it, so the first of them need not be to blame.
func (p *Program) findCulprit(ctx context.Context, unanswered []renju.Board, first *Breakdown) error {
	if _, inTurn := p.dialogue.(gomocupDialogue); inTurn || len(unanswered) == 1 {
		return first
	}
	defer p.Stop()
	for i := range unanswered {
		alone := p.process == nil
		if _, err := p.askBatch(ctx, unanswered[i:i+1]); err == nil {
			continue
		} else if alone {
			return err
		}
		if _, err := p.askBatch(ctx, unanswered[i:i+1]); err != nil {
			return err
		}
		break // no one board is to blame
	}
	first.Detail += ", though it answers this board after a restart"
	if first.Kind == Hang {
		first.Detail += "; if it is only slow, flush after each answer or raise --timeout"
	}
	return first
}

// Finish lets the program exit, so that the next [Program.Ask] starts it afresh.
// The error may be a [*Breakdown].
func (p *Program) Finish(ctx context.Context) error {
	if p.process == nil {
		return nil
	}
	return p.abandon(p.dialogue.part(ctx, p.process), nil)
}

// Stop kills the program, and every process that it started.
func (p *Program) Stop() {
	if p.process != nil {
		p.process.kill()
		p.process = nil
	}
}

// abandon stops the program, and completes err if it is a breakdown.
func (p *Program) abandon(err error, board *renju.Board) error {
	defer p.Stop()
	if breakdown, ok := errors.AsType[*Breakdown](err); ok {
		p.process.exitsWithin(grace / 10) // for its last words
		breakdown.Board, breakdown.Stdout, breakdown.Stderr = board, p.process.stdout.lines(), p.process.stderr.lines()
	}
	return err
}
