package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

type moveCommand struct {
	Moves string `arg:"" help:"The game so far, like h8i9j10, or \"\" for the empty board."`
	Point string `arg:"" help:"The move to judge, like h7, 7,8 or pass."`

	rulesFlag `embed:""`
	gameFlags `embed:""`
	Color     string `placeholder:"black|white" help:"Who asks to move, to have the turn checked."`
	jsonFlags `embed:""`
	Include   []string `placeholder:"PART" help:"With --json, add forbidden, board or proof."`
}

// jsonFlags are the flags of commands that can print the API's answer.
type jsonFlags struct {
	JSON     bool   `help:"Print the API's answer."`
	Notation string `default:"renju" help:"How the answer writes points: renju (h8) or xy (7,7)."`
}

// moveAnswer is the part of the API's answer that is shown to people.
type moveAnswer struct {
	Move        string   `json:"move"`
	Legal       bool     `json:"legal"`
	Message     string   `json:"message"`
	Status      string   `json:"status"`
	ToMove      string   `json:"to_move"`
	Unstoppable string   `json:"unstoppable"`
	Board       []string `json:"board"`
}

func (c *moveCommand) Run(streams *Streams) error {
	request := map[string]any{
		"position": map[string]any{"moves": pointList(&c.Moves)}, "move": c.Point, "notation": c.Notation,
		"rules": c.Rules, "on_forbidden": c.OnForbidden, "draw_after": c.DrawAfter, "include": c.Include,
	}
	if c.Color != "" {
		request["color"] = c.Color
	}
	if !c.JSON {
		request["include"] = []string{"board"}
	}
	var answer moveAnswer
	text, err := ask(request, &answer, func(body []byte) ([]byte, error) { return wire.Move(nil, body, nil) })
	if err != nil {
		return err
	}
	if c.JSON {
		_, err = streams.Out.Write(text)
	} else {
		err = answer.print(streams.Out, c.Rules)
	}
	if err == nil && !answer.Legal {
		return errNo
	}
	return err
}

// ask puts a request to the API without a server, and returns the answer both as it
// is and decoded.
func ask(request, answer any, route func(body []byte) ([]byte, error)) ([]byte, error) {
	body, err := json.Marshal(request, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	text, err := route(body)
	if err != nil {
		return nil, err
	}
	return text, json.Unmarshal(text, answer)
}

func (a *moveAnswer) print(out io.Writer, rules renju.Rules) error {
	board, err := renju.ParseBoard(strings.Join(a.Board, ""))
	if err != nil {
		return err
	}
	marks, legend := map[renju.Point]rune{}, ""
	if a.Status == renju.Ongoing.String() {
		for p, ban := range board.WithRules(rules).Forbidden() {
			marks[p] = rune(diagram.BanSymbol(ban))
			legend = "Forbidden to Black: 3 is a double three, 4 a double four, 6 an overline.\n"
		}
	}
	move, _ := renju.ParsePoint(a.Move) // one off the board is simply not drawn
	_, err = fmt.Fprintf(out, "%s%s\n%s\n%s\n", diagram.Text(board, move, marks), legend, a.Message, a.standing())
	return err
}

func (a *moveAnswer) standing() string {
	if a.Status != renju.Ongoing.String() {
		return sentence(strings.ReplaceAll(a.Status, "_", " "))
	}
	return sentence(a.ToMove + " to move" + unstoppableClause(a.Unstoppable))
}

func unstoppableClause(why string) string {
	switch why {
	case renju.TwoPoints.String():
		return ", and cannot block two winning points"
	case renju.ForbiddenBlock.String():
		return ", and the only block is forbidden"
	}
	return ""
}

func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }
