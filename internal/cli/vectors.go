package cli

import (
	"bufio"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/conform/suite"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

type vectorsCommand struct {
	rulesFlag    `embed:""`
	disputedFlag `embed:""`
}

func (*vectorsCommand) Help() string {
	return "Each line has a name, a request for /v1/move, and in expect the fields that its answer must have."
}

// A vector is one line of output. Users store these, so the form is fixed.
type vector struct {
	Name    string `json:"name"`
	Request struct {
		Position struct {
			Black  []renju.Point `json:"black"`
			White  []renju.Point `json:"white"`
			ToMove renju.Color   `json:"to_move"`
		} `json:"position"`
		Move  renju.Point `json:"move"`
		Rules renju.Rules `json:"rules"`
	} `json:"request"`
	Expect struct {
		Legal       bool           `json:"legal"`
		Reason      string         `json:"reason,omitzero"`
		Status      string         `json:"status"`
		Fives       jsontext.Value `json:"fives"`
		Overlines   jsontext.Value `json:"overlines"`
		Fours       jsontext.Value `json:"fours"`
		Threes      jsontext.Value `json:"threes"`
		FalseThrees jsontext.Value `json:"false_threes"`
	} `json:"expect"`
}

func (c *vectorsCommand) Run(streams *Streams) error {
	out := bufio.NewWriter(streams.Out)
	lines := jsontext.NewEncoder(out)
	for _, test := range suite.Cases(c.Rules) {
		if c.SkipDisputed && suite.Disputed(test.Board) {
			continue
		}
		v, err := vectorOf(test)
		if err != nil {
			return err
		}
		if err := json.MarshalEncode(lines, v); err != nil {
			return err
		}
	}
	return out.Flush()
}

func vectorOf(test suite.Case) (*vector, error) {
	v := &vector{Name: test.Title()}
	v.Request.Position.Black = slices.Collect(test.Board.Stones(renju.Black).All())
	v.Request.Position.White = slices.Collect(test.Board.Stones(renju.White).All())
	v.Request.Position.ToMove, v.Request.Move, v.Request.Rules = renju.Black, test.Move, test.Board.Rules()
	_, err := ask(v.Request, &v.Expect, func(body []byte) ([]byte, error) { return wire.Move(nil, body, nil) })
	return v, err
}
