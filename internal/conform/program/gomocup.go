package program

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A gomocupDialogue asks an engine with Yixin's extension of the Gomocup protocol.
// Its boards must have as many black stones as white.
type gomocupDialogue struct {
	rule int // the number by which the engine knows Renju, or 0 until that is found
}

// findRule gives each number for Renju a run of its own, since an engine that refuses one
// may be in any state afterwards. It takes the first under which the engine forbids a
// point, or else the first that it does not refuse.
func (p *Program) findRule(ctx context.Context, d *gomocupDialogue) error {
	var accepted []int
	var refusal error
	for _, d.rule = range []int{engine.GomocupRenju, engine.YixinRenju} {
		if err := p.start(ctx); err != nil {
			return err
		}
		seesBans, err := engine.Gomocup{Process: p.process}.SeesBans(ctx)
		if seesBans {
			return nil
		}
		err = p.abandon(err, nil)
		switch breakdown, ok := errors.AsType[*Breakdown](err); {
		case err == nil:
			accepted = append(accepted, d.rule)
		case ok && breakdown.Refused:
			refusal = cmp.Or(refusal, err)
		default:
			return err
		}
	}
	if len(accepted) == 0 {
		return refusal
	}
	d.rule = accepted[0]
	return nil
}

func (d *gomocupDialogue) greet(ctx context.Context, p *engine.Process) error {
	g := engine.Gomocup{Process: p}
	err := g.NewGame(ctx)
	if err == nil {
		g.SetRule(d.rule)
	}
	return err
}

// ask sends one board at a time, as engines expect. Each begins a new game, since YXBOARD may add
// to the stones that stand. START does that in every engine, where RESTART is optional.
func (d *gomocupDialogue) ask(ctx context.Context, p *engine.Process, boards []renju.Board, answered func()) (answers []string, err error) {
	for _, b := range boards {
		if err := d.greet(ctx, p); err != nil {
			return answers, err
		}
		forbidden, err := engine.Gomocup{Process: p}.Forbidden(ctx, b)
		if err != nil {
			return answers, err
		}
		marks := bytes.Repeat([]byte{'.'}, points)
		for _, point := range forbidden {
			x, y := point.XY()
			marks[y*renju.Size+x] = 'F'
		}
		answers = append(answers, string(marks))
		answered()
	}
	return answers, nil
}

// part has nothing to check: how an engine exits is no concern of its manager.
func (*gomocupDialogue) part(ctx context.Context, p *engine.Process) error {
	engine.Gomocup{Process: p}.End()
	return ctx.Err()
}
