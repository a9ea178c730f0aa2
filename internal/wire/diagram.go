package wire

import (
	"fmt"
	"maps"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/pkg/renju"
)

// Diagram returns the figure that the query of /v1/diagram.svg asks for.
func Diagram(query string) (*diagram.Figure, error) {
	request := diagramRequest{show: layers{numbers: true, forbidden: true, shapes: true}}
	if err := readQuery(query, diagramParameters, request.set); err != nil {
		return nil, err
	}
	figure, err := request.figure()
	if err != nil {
		// The readers shared with JSON requests point into a body, and here is none.
		problem := *AsProblem(err)
		problem.Pointer = ""
		return nil, &problem
	}
	return figure, nil
}

type diagramRequest struct {
	setting
	move renju.Point
	show layers
}

var diagramParameters = []string{"moves", "black", "white", "to_move", "move", "show", "rules", "on_forbidden"}

func (r *diagramRequest) set(name string, field value) (err error) {
	switch name {
	case "move":
		r.move, err = field.parsePoint()
		return pointProblem(err)
	case "show":
		return field.name(r.show.read)
	case "rules", "on_forbidden":
		return r.setting.set(name, field)
	}
	return r.position.set(name, field)
}

// layers are what a picture may show beside the stones.
type layers struct{ numbers, forbidden, shapes bool }

func (l *layers) read(list []byte) error {
	*l = layers{}
	for name := range strings.FieldsSeq(strings.ReplaceAll(string(list), ",", " ")) {
		switch strings.ToLower(name) {
		case "numbers":
			l.numbers = true
		case "forbidden":
			l.forbidden = true
		case "shapes":
			l.shapes = true
		default:
			return fmt.Errorf("%q cannot be shown: use numbers, forbidden or shapes, with commas between", clip(name))
		}
	}
	return nil
}

func (r *diagramRequest) figure() (*diagram.Figure, error) {
	var game renju.Game
	if err := r.referee(&game); err != nil {
		return nil, err
	}
	figure := &diagram.Figure{Board: game.Board(), Title: "A Renju position."}
	if r.show.forbidden {
		figure.Forbidden = maps.Collect(game.Board().Forbidden())
	}
	history := r.position.moves
	if r.show.numbers {
		figure.Numbers = make(map[renju.Point]int)
		for i, p := range history {
			figure.Numbers[p] = i + 1
		}
	}
	switch last := len(history) - 1; {
	case r.move != renju.NoPoint:
		r.showMove(figure, game, r.move)
	case last >= 0:
		before, _ := renju.Replay(r.options, history[:last]) // the whole game has been replayed already
		r.showMove(figure, before, history[last])
	}
	delete(figure.Numbers, renju.Pass)
	return figure, nil
}

// referee loads the position into game. Whose turn it is matters only to a move.
func (r *diagramRequest) referee(game *renju.Game) error {
	if r.position.checkForm() != nil {
		return Problemf(InvalidValue,
			"give the position in one form, like ?moves=h8i9j10 or ?black=h8j10&white=i9; the empty board is ?moves=")
	}
	if r.move == renju.NoPoint {
		return r.load(game)
	}
	return r.loadWithTurn(game)
}

// showMove adds a move in the game to the figure. A forbidden stone is drawn even
// where the policy would take it back, since its shapes are the point of the picture.
func (r *diagramRequest) showMove(figure *diagram.Figure, game renju.Game, p renju.Point) {
	ply := game.Plies() + 1
	var ruling ruling
	ruling.rule(&game, renju.NoColor, p, false)
	figure.Title, figure.Move, figure.Foul = ruling.message(), p, ruling.Foul
	if !ruling.Legal() && !ruling.Foul.IsBan() {
		return
	}
	figure.Board = figure.Board.With(ruling.color, p)
	if r.show.numbers && r.position.form == byMoves {
		figure.Numbers[p] = ply
	}
	if r.show.shapes {
		figure.Shapes = ruling.shapes
	}
}
