// Package program talks to another referee, about boards or about games, and finds what is to blame when it fails.
package program

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A Protocol is a way of talking to a program.
type Protocol string

// The protocols.
const (
	Line    Protocol = "line"
	Gomocup Protocol = "gomocup"
	Game    Protocol = "game"
)

const points = renju.Size * renju.Size

const (
	// A program that holds its answers back must get through batchSize boards within the timeout.
	batchSize = 128
	// maxGiven bounds the memory of a long run.
	maxGiven = 1 << 15
)

// A dialogue is one protocol's side of the talk with a process.
type dialogue interface {
	// greet readies a process that has just started.
	greet(context.Context, *engine.Process) error
	// ask returns the answers up to the first error, and calls the function at each.
	ask(context.Context, *engine.Process, []renju.Board, func()) ([]string, error)
	// part asks the process to exit, and checks what it does then.
	part(context.Context, *engine.Process) error
}

// A Program is a command that is started when there is something to ask it, and again
// whenever it needs to be. Call [Program.Stop] when done with it.
type Program struct {
	// Answered is called at each answer.
	Answered func()

	command  []string
	timeout  time.Duration
	dialogue dialogue
	process  *engine.Process // nil between runs
	given    []renju.Board   // the first boards of the latest run
}

// New returns a program that has the timeout for each answer. The command must not be empty.
func New(command []string, protocol Protocol, timeout time.Duration) *Program {
	p := &Program{Answered: func() {}, command: command, timeout: timeout, dialogue: newLineDialogue()}
	if protocol == Gomocup {
		p.dialogue = &gomocupDialogue{}
	}
	return p
}

// Ask returns the program's answer to each board, as the 225 marks of the line
// protocol. If the program fails, the error is a [*Breakdown], and with it come the
// answers that are known to belong to their boards.
func (p *Program) Ask(ctx context.Context, boards []renju.Board) ([]string, error) {
	if d, ok := p.dialogue.(*gomocupDialogue); ok && d.rule == 0 {
		if err := p.findRule(ctx, d); err != nil {
			return nil, err
		}
	}
	var answers []string
	for len(answers) < len(boards) {
		batch := boards[len(answers):min(len(answers)+batchSize, len(boards))]
		got, err := p.askBatch(ctx, batch)
		if breakdown, ok := errors.AsType[*Breakdown](err); ok && breakdown.OutOfStep {
			return nil, p.blameSurplus(ctx, breakdown)
		} else if ok && breakdown.Board != nil {
			got, err = p.findCulprit(ctx, batch, got, breakdown)
		}
		if answers = append(answers, got...); err != nil {
			return answers, err
		}
	}
	return answers, nil
}

func (p *Program) start(ctx context.Context) (err error) {
	p.given = nil
	if p.process, err = launch(p.command, p.timeout); err != nil {
		return err
	}
	if err := p.dialogue.greet(ctx, p.process); err != nil {
		return p.abandon(err, nil)
	}
	return nil
}

func launch(command []string, timeout time.Duration) (*engine.Process, error) {
	process, err := engine.Start(command, timeout, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot start the program under test: %w", err)
	}
	return process, nil
}

func (p *Program) askBatch(ctx context.Context, boards []renju.Board) (answers []string, err error) {
	if p.process == nil {
		if err := p.start(ctx); err != nil {
			return nil, err
		}
	}
	if len(p.given) < maxGiven {
		p.given = append(p.given, boards...)
	}
	if answers, err = p.dialogue.ask(ctx, p.process, boards, p.Answered); err != nil {
		return answers, p.abandon(err, &boards[len(answers)])
	}
	if p.process.InputClosed() {
		return answers, p.part(ctx)
	}
	return answers, nil
}

// Finish lets the program exit, so that the next [Program.Ask] starts it afresh.
// The error may be a [*Breakdown].
func (p *Program) Finish(ctx context.Context) error {
	err := p.part(ctx)
	if breakdown, ok := errors.AsType[*Breakdown](err); ok && breakdown.OutOfStep {
		return p.blameSurplus(ctx, breakdown)
	}
	return err
}

func (p *Program) part(ctx context.Context) error {
	if p.process == nil {
		return nil
	}
	return p.abandon(p.dialogue.part(ctx, p.process), nil)
}

// Stop kills the program, and every process that it started.
func (p *Program) Stop() {
	if p.process != nil {
		p.process.Kill()
		p.process = nil
	}
}

// abandon stops the program. If err is a failure of the program, it returns that as a breakdown.
func (p *Program) abandon(err error, board *renju.Board) error {
	defer p.Stop()
	failure, ok := errors.AsType[*engine.Failure](err)
	if !ok {
		return err
	}
	breakdown := breakdownOf(p.process, failure)
	breakdown.Board, breakdown.OutOfStep = board, failure == errSurplus
	return breakdown
}
