package program

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A lineDialogue speaks the line protocol: a board in, its marks out.
//
// Some programs flush only at the end of their input. So when answers stall, the
// input is closed, which costs any other program no more than a restart. One that
// needs this twice running is taken to need it always, and is not waited for again.
type lineDialogue struct {
	flushWait time.Duration
	stalls    int
}

func newLineDialogue() *lineDialogue { return &lineDialogue{flushWait: 400 * time.Millisecond} }

func (*lineDialogue) greet(context.Context, *engine.Process) error { return nil }

func (d *lineDialogue) ask(ctx context.Context, p *engine.Process, boards []renju.Board, answered func()) (answers []string, err error) {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(b.String() + "\n")
	}
	p.Send(text.String())
	if d.stalls >= 2 {
		p.CloseInput()
	}
	for range boards {
		line, err := d.readAnswer(ctx, p)
		if err != nil {
			return answers, p.Missing("answer", err)
		}
		if err := checkMarks(line); err != nil {
			return answers, err
		}
		answers = append(answers, line)
		answered()
	}
	if !p.InputClosed() {
		d.stalls = 0
	}
	return answers, nil
}

func (d *lineDialogue) readAnswer(ctx context.Context, p *engine.Process) (string, error) {
	began := time.Now()
	if p.InputClosed() {
		return p.ReadLine(ctx, began.Add(p.Timeout()))
	}
	line, err := p.ReadLine(ctx, began.Add(min(d.flushWait, p.Timeout()/2)))
	if !errors.Is(err, engine.ErrLate) {
		return line, err
	}
	p.CloseInput()
	if line, err = p.ReadLine(ctx, began.Add(p.Timeout())); err == nil {
		// It may only be slow, to start or to think, so wait longer next time.
		d.stalls, d.flushWait = d.stalls+1, 2*time.Since(began)
	}
	return line, err
}

func checkMarks(line string) error {
	const rule = "an answer is one line of 225 of .346F, and anything else belongs on standard error"
	rest := []rune(strings.TrimLeft(line, ".346F"))
	switch {
	case len(line) != points:
		return engine.Failf(engine.Malformed, "wrote a line of %d bytes, %s: %s", len(line), engine.Quote(line), rule)
	case len(rest) > 0:
		return engine.Failf(engine.Malformed, "wrote %s as character %d of a line: %s", engine.Quote(string(rest[0])), strings.IndexRune(line, rest[0])+1, rule)
	}
	return nil
}

var errSurplus = engine.Failf(engine.Malformed, "wrote more answers than it was given boards")

// part forgives a program for its farewells and for staying on, but not for spare answers or a crash.
func (*lineDialogue) part(ctx context.Context, p *engine.Process) error {
	p.CloseInput()
	for deadline := time.Now().Add(engine.Grace); ; {
		switch line, err := p.ReadLine(ctx, deadline); {
		case err == nil && checkMarks(line) == nil:
			return errSurplus
		case errors.Is(err, io.EOF):
			if how, crashed := p.Crashed(); crashed {
				return engine.Failf(engine.Crash, "crashed (%s) at the end of its input, where it should exit with status 0", how)
			}
			return ctx.Err()
		case err != nil:
			return ctx.Err()
		}
	}
}
