package referee

import (
	"fmt"
	"maps"
	"strings"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A DiagramRequest asks for a picture. It comes from a link, so its position is flat.
type DiagramRequest struct {
	Moves       History       `json:"moves"`
	Black       *Stones       `json:"black"`
	White       *Stones       `json:"white"`
	ToMove      renju.Color   `json:"to_move"`
	Move        renju.Point   `json:"move"`
	Show        *Layers       `json:"show"` // all of them by default
	Rules       renju.Rules   `json:"rules"`
	OnForbidden renju.Policy  `json:"on_forbidden"`
	Width       *int          `json:"width"`
	Theme       diagram.Theme `json:"theme"`
}

// Vet returns the faults that the given fields have in themselves.
func (r *DiagramRequest) Vet() error {
	const narrowest, widest = 160, 1600
	if r.Width != nil && (*r.Width < narrowest || *r.Width > widest) {
		return Problemf(InvalidValue, "%d is out of range: give from %d to %d pixels", *r.Width, narrowest, widest)
	}
	return (&Setup{Black: r.Black, White: r.White}).vetStones()
}

// Layers are what a picture may show beside the stones.
type Layers struct{ Numbers, Forbidden, Shapes bool }

// UnmarshalText reads the names of layers, with commas between.
func (l *Layers) UnmarshalText(list []byte) error {
	*l = Layers{}
	for name := range strings.FieldsSeq(strings.ReplaceAll(string(list), ",", " ")) {
		switch strings.ToLower(name) {
		case "numbers":
			l.Numbers = true
		case "forbidden":
			l.Forbidden = true
		case "shapes":
			l.Shapes = true
		default:
			return fmt.Errorf("%q cannot be shown: use numbers, forbidden or shapes, with commas between", text.Echo(name))
		}
	}
	return nil
}

// Diagram returns the figure that a request asks for.
func Diagram(r *DiagramRequest) (*diagram.Figure, error) {
	moves := r.Moves.Points
	if moves == nil && r.Black == nil && r.White == nil {
		return nil, Problemf(InvalidValue, "give the position in one form, like ?moves=h8i9j10 or ?black=h8j10&white=i9; the empty board is ?moves=")
	}
	position := PositionOf(Setup{Black: r.Black, White: r.White, ToMove: r.ToMove}, r.Moves)
	game, err := r.load(position)
	if err != nil {
		return nil, err
	}
	show := Layers{Numbers: true, Forbidden: true, Shapes: true}
	if r.Show != nil {
		show = *r.Show
	}
	figure := &diagram.Figure{Board: game.Board(), Title: "A Renju position.", Theme: r.Theme, Width: orZero(r.Width)}
	if show.Forbidden && game.Status() == renju.Ongoing {
		figure.Forbidden = maps.Collect(game.Board().Forbidden())
	}
	if show.Numbers && moves != nil {
		figure.Numbers = make(map[renju.Point]int)
		for i, p := range moves {
			figure.Numbers[p] = i + 1
		}
	}
	switch last := len(moves) - 1; {
	case r.Move != renju.NoPoint:
		addMove(figure, game, r.Move, show)
	case last >= 0:
		before, _ := r.load(&Position{Moves: History{Points: moves[:last]}, Start: position.Start}) // the whole game has been replayed already
		addMove(figure, before, moves[last], show)
	}
	delete(figure.Numbers, renju.Pass)
	return figure, nil
}

// load referees a position. Whose turn it is matters only to a move.
func (r *DiagramRequest) load(position *Position) (game renju.Game, err error) {
	terms := renju.Options{Rules: r.Rules, OnForbidden: r.OnForbidden}
	if r.Move == renju.NoPoint {
		err = position.load(&game, terms)
	} else {
		err = position.loadWithTurn(&game, terms)
	}
	return game, err
}

// addMove adds a move in the game to the figure. A forbidden stone is drawn even
// where the policy would take it back, since its shapes are the point of the picture.
func addMove(figure *diagram.Figure, game renju.Game, p renju.Point, show Layers) {
	ply := game.Plies() + 1
	ruling := rule(&game, renju.NoColor, p, false)
	figure.Title, figure.Move, figure.Foul = message.Style{}.Move(&ruling), p, ruling.Foul
	if ruling.Legal() && game.Status() != renju.Ongoing {
		figure.Forbidden = nil // beside a five, they would read as faults in it
	}
	if !ruling.Legal() && !ruling.Foul.IsBan() {
		return
	}
	figure.Board = figure.Board.With(ruling.Color, p)
	if figure.Numbers != nil {
		figure.Numbers[p] = ply
	}
	if show.Shapes {
		figure.Shapes = ruling.Shapes
	}
}
