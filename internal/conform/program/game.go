package program

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/renjud/renjud/internal/engine"
)

// The words that answer the commands of the game protocol, beside the four statuses.
const (
	OK      = "ok"
	Illegal = "illegal"
	Unknown = "unknown"
)

var answersTo = map[string][]string{
	"new":       {OK},
	"play":      {"ongoing", "black_wins", "white_wins", "draw", Illegal},
	"undo":      {OK, Illegal, Unknown},
	"forbidden": {Unknown},
}

// A GameHost is a program that speaks the game protocol. It is started when there is
// something to tell it. Call [GameHost.Stop] when done with it.
type GameHost struct {
	command []string
	timeout time.Duration
	process *engine.Process // nil between runs
}

// NewGameHost returns a program that has the timeout for each answer. The command must not be empty.
func NewGameHost(command []string, timeout time.Duration) *GameHost {
	return &GameHost{command: command, timeout: timeout}
}

// Tell sends one command, and returns the first word of its answer, which is one that the
// protocol allows. If the program fails, it is stopped and the error is a [*Breakdown].
func (h *GameHost) Tell(ctx context.Context, command string) (word string, err error) {
	if h.process == nil {
		if h.process, err = launch(h.command, h.timeout); err != nil {
			return "", err
		}
	}
	h.process.Send(command + "\n")
	word, err = h.read(ctx, command)
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		defer h.Stop()
		breakdown := breakdownOf(h.process, failure)
		if failure.Kind == engine.Hang {
			breakdown.Detail += "; if it is only slow, flush after each answer or raise --timeout"
		}
		// Only a spare answer to an earlier move makes a program say this of a new game.
		breakdown.OutOfStep = command == "new" && slices.Contains(answersTo["play"], word)
		return "", breakdown
	}
	return word, err
}

func (h *GameHost) read(ctx context.Context, command string) (string, error) {
	var words []string
	for deadline := time.Now().Add(h.timeout); len(words) == 0; {
		line, err := h.process.ReadLine(ctx, deadline)
		if err != nil {
			return "", h.process.Missing("answer to "+engine.Quote(command), err)
		}
		words = strings.Fields(strings.TrimPrefix(line, "\uFEFF"))
	}
	verb, _, _ := strings.Cut(command, " ")
	switch word := words[0]; {
	case slices.Contains(answersTo[verb], word):
		return word, nil
	case verb == "forbidden":
		return word, checkMarks(word)
	default:
		return word, engine.Failf(engine.Malformed, "answered %s with %s: the answers to that are %s, and anything else belongs on standard error",
			engine.Quote(command), engine.Quote(strings.Join(words, " ")), strings.Join(answersTo[verb], ", "))
	}
}

// Finish ends the program's input, and gives it a moment to exit.
func (h *GameHost) Finish() {
	if h.process != nil {
		h.process.CloseInput()
		h.process.ExitsWithin(engine.Grace)
		h.Stop()
	}
}

// Stop kills the program, and every process that it started.
func (h *GameHost) Stop() {
	if h.process != nil {
		h.process.Kill()
		h.process = nil
	}
}
