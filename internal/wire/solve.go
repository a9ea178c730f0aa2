package wire

import (
	"context"
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/solve"
)

// A Puzzle is a /v1/solve request that is fit to be answered. Reading is apart from
// solving so that a bad request need not queue.
type Puzzle struct {
	setting
	search   solve.Options
	maxNodes int
	start    renju.Game
}

var puzzleFields = []string{"position", "rules", "mode", "max_moves", "max_nodes", "notation"}

// ReadPuzzle checks a request to solve a position.
func ReadPuzzle(body []byte, limits Limits) (p *Puzzle, err error) {
	p = &Puzzle{maxNodes: limits.Nodes, search: solve.Options{MaxNodes: min(solve.DefaultMaxNodes, limits.Nodes)}}
	if err = readRequest(body, puzzleFields, p.set); err != nil {
		return nil, err
	}
	return p, p.loadWithTurn(&p.start)
}

func (p *Puzzle) set(name string, field value) error {
	switch name {
	case "mode":
		return field.name(p.search.Mode.UnmarshalText)
	case "max_moves":
		return field.bounded(&p.search.MaxMoves, "min=1")
	case "max_nodes":
		return field.bounded(&p.search.MaxNodes, "min=1,max="+strconv.Itoa(p.maxNodes))
	}
	return p.setting.set(name, field)
}

// Board returns the position to be solved.
func (p *Puzzle) Board() renju.Board { return p.start.Board() }

// Answer searches until the budget or ctx runs out, and appends the answer to dst.
func (p *Puzzle) Answer(ctx context.Context, dst []byte) []byte {
	solution := solve.Solution{Result: solve.None}
	if p.start.Status() == renju.Ongoing {
		solution = solve.Solve(ctx, p.start.Board(), p.start.ToMove(), p.search)
	}
	w := writer{buf: dst, notation: p.notation}
	w.raw("{")
	w.key("result").word(solution.Result.String())
	w.key("color").color(p.start.ToMove())
	w.key("rules").word(p.options.Rules.String())
	w.key("mode").word(p.search.Mode.String())
	if solution.Result == solve.Win {
		w.key("line").points(solution.Line)
		w.key("shortest").flag(solution.Shortest)
	}
	w.key("nodes").number(solution.Nodes)
	w.raw("}")
	return w.finish()
}
