package referee

import "github.com/renjud/renjud/pkg/renju"

// A PositionRequest asks for all that can be said of a position.
type PositionRequest struct {
	Position *Position `json:"position" validate:"required,structonly"`
	Options
}

// Vet returns the faults that the given fields have in themselves.
func (r *PositionRequest) Vet() error { return vetPosition(r.Position) }

// A Description answers a [PositionRequest].
type Description struct {
	Standing
	Black, White renju.Shapes
}

// Describe referees a position, and lists its shapes.
func Describe(r *PositionRequest) (Description, error) {
	var game renju.Game
	if err := r.Position.load(&game, r.Terms()); err != nil {
		return Description{}, err
	}
	board := game.Board()
	return Description{StandingOf(&game), board.Shapes(renju.Black), board.Shapes(renju.White)}, nil
}
