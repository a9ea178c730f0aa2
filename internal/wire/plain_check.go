package wire

import (
	"fmt"
	"strconv"

	"github.com/renjud/renjud/internal/referee"
)

// PlainCheck is a [Check] that says in code what the validate tags say. It is for the items of a batch, where
// validator would cost a third of the speed, and for WebAssembly, where it would double the size.
// A test of that module holds the two to the same answers.
func (l Limits) PlainCheck(request any) []Finding {
	var f findings
	switch r := request.(type) {
	case *referee.MoveRequest:
		f.require("/position", r.Position != nil)
		f.require("/move", r.Move != nil)
		f.positive("/draw_after", r.DrawAfter)
	case *referee.PositionRequest:
		f.require("/position", r.Position != nil)
		f.positive("/draw_after", r.DrawAfter)
	case *referee.OpeningRequest:
		f.require("/procedure", r.Procedure != nil)
		for i, action := range r.Actions {
			f.require("/actions/"+strconv.Itoa(i)+"/type", action.Type != nil)
		}
		f.positive("/draw_after", r.DrawAfter)
	case *referee.SolveRequest:
		f.require("/position", r.Position != nil)
		f.search(&r.SearchOptions, l.Nodes)
		f.positive("/draw_after", r.DrawAfter)
	case *referee.SolveMovesRequest:
		f.require("/position", r.Position != nil)
		f.require("/find", r.Find != nil)
		f.search(&r.SearchOptions, l.Nodes)
		f.positive("/draw_after", r.DrawAfter)
	case *referee.ReviewRequest:
		f.require("/position", r.Position != nil)
		f.budget(r.MaxNodes, l.Nodes)
		f.positive("/draw_after", r.DrawAfter)
	default:
		panic(fmt.Sprintf("wire: PlainCheck does not know %T", request))
	}
	return f
}

type findings []Finding

func (f *findings) require(pointer string, given bool) {
	if !given {
		*f = append(*f, Finding{Pointer: pointer, Rule: "required"})
	}
}

func (f *findings) positive(pointer string, number *int) {
	if number != nil && *number < 1 {
		*f = append(*f, Finding{pointer, "min", "1", *number})
	}
}

func (f *findings) search(options *referee.SearchOptions, mostNodes int) {
	f.positive("/max_moves", options.MaxMoves)
	f.budget(options.MaxNodes, mostNodes)
}

func (f *findings) budget(nodes *int, mostNodes int) {
	f.positive("/max_nodes", nodes)
	if nodes != nil && *nodes > mostNodes {
		*f = append(*f, Finding{"/max_nodes", "max", strconv.Itoa(mostNodes), *nodes})
	}
}
