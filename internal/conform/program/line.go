package program

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// A lineDialogue speaks the line protocol: a board in, its marks out.
//
// Some programs flush only at the end of their input. So when answers stall, the
// input is closed, which costs any other program no more than a restart. One that
// needs this twice running is taken to need it always, and is not waited for again.
type lineDialogue struct {
	patience time.Duration
	stalls   int
}

func newLineDialogue() *lineDialogue { return &lineDialogue{patience: 400 * time.Millisecond} }

func (*lineDialogue) greet(context.Context, *process) error { return nil }

func (d *lineDialogue) ask(ctx context.Context, p *process, boards []renju.Board) (answers []string, err error) {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(b.String() + "\n")
	}
	p.send(text.String())
	if d.stalls >= 2 {
		p.closeInput()
	}
	for range boards {
		line, err := d.readAnswer(ctx, p)
		if err != nil {
			return answers, p.missing("answer", err)
		}
		if err := checkMarks(line); err != nil {
			return answers, err
		}
		answers = append(answers, line)
	}
	if !p.inputClosed {
		d.stalls = 0
	}
	return answers, nil
}

func (d *lineDialogue) readAnswer(ctx context.Context, p *process) (string, error) {
	began := time.Now()
	if p.inputClosed {
		return p.readLine(ctx, began.Add(p.timeout))
	}
	line, err := p.readLine(ctx, began.Add(min(d.patience, p.timeout/2)))
	if !errors.Is(err, errLate) {
		return line, err
	}
	p.closeInput()
	if line, err = p.readLine(ctx, began.Add(p.timeout)); err == nil {
		// It may only be slow, to start or to think, so wait longer next time.
		d.stalls, d.patience = d.stalls+1, 2*time.Since(began)
	}
	return line, err
}

func checkMarks(line string) error {
	const rule = "an answer is one line of 225 of .346F, and anything else belongs on standard error"
	rest := []rune(strings.TrimLeft(line, ".346F"))
	switch {
	case len(line) != points:
		return broke(Malformed, "wrote a line of %d bytes, %s: %s", len(line), quote(line), rule)
	case len(rest) > 0:
		return broke(Malformed, "wrote %s as character %d of a line: %s", quote(string(rest[0])), strings.IndexRune(line, rest[0])+1, rule)
	}
	return nil
}

// part forgives a program for its farewells and for staying on, but not for spare answers or a crash.
func (*lineDialogue) part(ctx context.Context, p *process) error {
	p.closeInput()
	for deadline := time.Now().Add(grace); ; {
		switch line, err := p.readLine(ctx, deadline); {
		case err == nil && checkMarks(line) == nil:
			return &Breakdown{Kind: Malformed, Detail: "wrote more answers than it was given boards", OutOfStep: true}
		case errors.Is(err, io.EOF) && p.exitsWithin(grace) && !p.cmd.ProcessState.Success():
			return broke(Crash, "crashed (%v) at the end of its input, where it should exit with status 0", p.cmd.ProcessState)
		case err != nil:
			return ctx.Err()
		}
	}
}
