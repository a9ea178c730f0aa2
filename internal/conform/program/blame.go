package program

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// findCulprit asks about a broken batch again, board by board, and returns the answers
// that this confirms. Where the answers stopped says little: a program may have skipped
// an earlier board, or died on a later one with answers unflushed.
func (p *Program) findCulprit(ctx context.Context, batch []renju.Board, got []string, first *Breakdown) ([]string, error) {
	if _, inTurn := p.dialogue.(*gomocupDialogue); inTurn || len(batch) == 1 {
		return got, first
	}
	again, err := p.askSingly(ctx, batch)
	n := min(len(got), len(again))
	inStep := slices.Equal(got[:n], again[:n])
	if culprit, ok := errors.AsType[*Breakdown](err); ok && !inStep {
		culprit.OutOfStep = true
		return nil, culprit
	}
	switch {
	case err != nil:
		return got[:n], err
	case !inStep:
		first.Board, first.OutOfStep = nil, true
		first.Detail += fmt.Sprintf("; that was after %d answers to %d boards, and no one board is to blame", len(got), len(batch))
		return nil, first
	case first.Kind != engine.Malformed:
		first.Detail += ", though it answers this board after a restart"
	}
	if first.Kind == engine.Hang {
		first.Detail += "; if it is only slow, flush after each answer or raise --timeout"
	}
	return got[:n], first
}

// askSingly waits for each answer before it sends the next board, and stops at the first
// failure. It returns that only if the board fails as the first of a run too.
func (p *Program) askSingly(ctx context.Context, boards []renju.Board) (answers []string, _ error) {
	defer p.Stop()
	for i := range boards {
		alone := p.process == nil
		answer, err := p.askBatch(ctx, boards[i:i+1])
		if err != nil {
			if !alone {
				_, err = p.askBatch(ctx, boards[i:i+1])
			}
			return answers, err
		}
		answers = append(answers, answer...)
	}
	return answers, nil
}

// blameSurplus halves the boards of a run that ended with spare answers, down to one
// that gets more than one answer by itself.
func (p *Program) blameSurplus(ctx context.Context, first *Breakdown) *Breakdown {
	suspects := p.given
	if p.surplusOn(ctx, nil) != nil {
		return first // it needs no board for that
	}
	for len(suspects) > 1 {
		if half := len(suspects) / 2; p.surplusOn(ctx, suspects[:half]) != nil {
			suspects = suspects[:half]
		} else {
			suspects = suspects[half:]
		}
	}
	alone := p.surplusOn(ctx, suspects)
	if alone == nil || len(suspects) == 0 {
		return first
	}
	alone.Board, alone.Detail = &suspects[0], "wrote more than one answer to a board"
	return alone
}

// surplusOn gives the boards a run of their own, and returns its breakdown if that is for spare answers.
func (p *Program) surplusOn(ctx context.Context, boards []renju.Board) *Breakdown {
	var err error
	for from := 0; err == nil && (from == 0 || from < len(boards)); from += batchSize {
		_, err = p.askBatch(ctx, boards[from:min(from+batchSize, len(boards))])
	}
	if err == nil {
		err = p.part(ctx)
	}
	if breakdown, ok := errors.AsType[*Breakdown](err); ok && breakdown.OutOfStep {
		return breakdown
	}
	return nil
}
