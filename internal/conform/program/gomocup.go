package program

import (
	"bytes"
	"context"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/pkg/renju"
)

// A gomocupDialogue asks an engine with Yixin's extension of the Gomocup protocol.
// Its boards must have as many black stones as white.
type gomocupDialogue struct{}

// obviousDoubleThree is a board on which any engine that plays Renju forbids a point.
var obviousDoubleThree = func() renju.Board {
	moves, _ := renju.ParseMoves("f8 a1 g8 b1 h6 a2 h7 b3")
	game, _ := renju.Replay(renju.Options{}, moves)
	return game.Board()
}()

// greet starts a game, and finds the number by which the engine knows Renju.
func (gomocupDialogue) greet(ctx context.Context, p *engine.Process) error {
	g := engine.Gomocup{Process: p}
	if err := g.NewGame(ctx); err != nil {
		return err
	}
	for _, rule := range []int{engine.GomocupRenju, engine.YixinRenju} {
		g.SetRule(rule)
		if forbidden, err := g.Forbidden(ctx, obviousDoubleThree); err != nil || len(forbidden) > 0 {
			return err
		}
	}
	g.SetRule(engine.GomocupRenju)
	return nil
}

// ask sends one board at a time, as engines expect.
func (gomocupDialogue) ask(ctx context.Context, p *engine.Process, boards []renju.Board) (answers []string, err error) {
	for _, b := range boards {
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
	}
	return answers, nil
}

// part has nothing to check: how an engine exits is no concern of its manager.
func (gomocupDialogue) part(ctx context.Context, p *engine.Process) error {
	engine.Gomocup{Process: p}.End()
	return ctx.Err()
}
