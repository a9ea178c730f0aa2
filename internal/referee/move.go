package referee

import (
	"fmt"
	"slices"
	"time"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// A MoveRequest asks for the verdict on one move.
type MoveRequest struct {
	Position *Position   `json:"position" validate:"required,structonly"`
	Move     *Candidate  `json:"move" validate:"required,structonly"`
	Color    renju.Color `json:"color" validate:"-"`
	Include  []Extra     `json:"include" validate:"-"`
	Options
}

// An Extra is an optional part of a verdict.
type Extra uint8

// The extras.
const (
	ForbiddenPoints Extra = iota
	WholeBoard
	Proof
	BoardKey
)

// UnmarshalText reads an extra's name, in any letter case.
func (e *Extra) UnmarshalText(name []byte) error {
	i := slices.Index([]string{"forbidden", "board", "proof", "key"}, text.Fold(name))
	if i < 0 {
		return fmt.Errorf("%q cannot be included: use forbidden, board, proof or key", text.Echo(string(name)))
	}
	*e = Extra(i)
	return nil
}

// Vet returns the faults that the given fields have in themselves.
func (r *MoveRequest) Vet() error { return vetPosition(r.Position) }

// VetHistory returns the fault that keeps a move from being judged in the position, if one is given.
func (r *MoveRequest) VetHistory() error {
	if r.Position == nil {
		return nil
	}
	return r.Position.loadWithTurn(new(renju.Game), r.Terms())
}

// A Verdict answers a [MoveRequest].
type Verdict struct {
	message.Ruling
	// OffBoard is the move as it was sent, if it is off the board.
	OffBoard string
	Style    message.Style
	// After is the game once the move is applied, or as it was if the move is not.
	After   Standing
	Include []Extra
}

// Message tells the player what became of the move.
func (v *Verdict) Message() string { return v.Style.Move(&v.Ruling) }

// Has reports whether an extra was asked for.
func (v *Verdict) Has(extra Extra) bool { return slices.Contains(v.Include, extra) }

// An Observer is told of each verdict, and how long the core took to judge the move
// and list its shapes.
type Observer func(rules renju.Rules, foul renju.Foul, took time.Duration)

// Move judges one move.
func Move(r *MoveRequest) (Verdict, error) { return new(Judge).Move(r) }

// A Judge answers move requests, one at a time. The zero Judge is ready to use.
type Judge struct {
	// Observe may be nil.
	Observe Observer
	// Shared is a position that many requests point to, as those of a batch may. It is
	// refereed once, and again only if a request has other terms than the one before.
	Shared *Position

	shared *loaded // nil until it is needed
}

// A loaded is a position that has been refereed.
type loaded struct {
	terms renju.Options
	game  renju.Game
	err   error
}

// epoch lets a duration be measured with two readings of the monotonic clock, where
// time.Now would read the wall clock too.
var epoch = time.Now()

// Move judges one move.
func (j *Judge) Move(r *MoveRequest) (v Verdict, err error) {
	var game renju.Game
	if err := j.load(&game, r.Position, r.Terms()); err != nil {
		return v, err
	}
	v.OffBoard, v.Include = r.Move.OffBoard, r.Include

	var start time.Duration
	if j.Observe != nil { // in WebAssembly the clock is dear
		start = time.Since(epoch)
	}
	v.Ruling = rule(&game, r.Color, r.Move.Point, v.Has(Proof))
	if j.Observe != nil {
		j.Observe(r.Rules, v.Foul, time.Since(epoch)-start)
	}

	v.Style, v.After = r.style(), StandingOf(&game)
	return v, nil
}

func (j *Judge) load(game *renju.Game, p *Position, terms renju.Options) error {
	if p != j.Shared {
		return p.loadWithTurn(game, terms)
	}
	if j.shared == nil || j.shared.terms != terms {
		j.shared = &loaded{terms: terms}
		j.shared.err = p.loadWithTurn(&j.shared.game, terms)
	}
	*game = j.shared.game
	return j.shared.err
}

// rule plays a move in the game. If c is NoColor, it is the side to move's.
func rule(game *renju.Game, c renju.Color, p renju.Point, prove bool) message.Ruling {
	if c == renju.NoColor {
		c = game.ToMove()
	}
	before := game.Board()
	r := message.Ruling{Color: c, Point: p, Verdict: game.PlayAs(c, p)}
	switch {
	case !r.Legal() && !r.Foul.IsBan():
	case prove:
		r.Shapes = before.Prove(c, p)
	default:
		r.Shapes = before.Explain(c, p)
	}
	return r
}

// Explain says in English what would become of c's move p in the game. If c is
// NoColor, the move is the side to move's.
func Explain(game renju.Game, c renju.Color, p renju.Point) string {
	ruling := rule(&game, c, p, false)
	return message.Style{}.Move(&ruling)
}
