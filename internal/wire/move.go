package wire

import (
	"fmt"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// An Observer is told of each verdict, and how long the core took to judge the move
// and list its shapes.
type Observer func(rules renju.Rules, foul renju.Foul, took time.Duration)

// Move appends the answer to a /v1/move request to dst. The observer may be nil.
func Move(dst, body []byte, observe Observer) ([]byte, error) {
	var request moveRequest
	if err := readRequest(body, moveFields, request.set); err != nil {
		return dst, err
	}
	w := writer{buf: dst}
	if err := request.answer(&w, observe); err != nil {
		return dst, err
	}
	return w.finish(), nil
}

func readRequest(body []byte, known []string, set func(string, value) error) error {
	document, err := parseDocument(body)
	if err != nil {
		return err
	}
	return document.eachField(known, set)
}

type moveRequest struct {
	setting
	move    renju.Point
	typed   value // the move as it was sent
	color   renju.Color
	include extras
}

var moveFields = []string{"position", "move", "rules", "on_forbidden", "draw_after", "color", "include", "notation"}

func (r *moveRequest) set(name string, field value) (err error) {
	switch name {
	case "move":
		r.typed = field
		r.move, err = field.point()
		return err
	case "color":
		return field.name(r.color.UnmarshalText)
	case "include":
		return r.include.read(field)
	}
	return r.setting.set(name, field)
}

// extras are the optional parts of an answer.
type extras struct{ forbidden, board, proof bool }

func (e *extras) read(v value) error {
	if !v.isArray() {
		return v.notA(`an array, like ["forbidden","board","proof"]`)
	}
	*e = extras{}
	for i, element := range v.elements() {
		if err := element.name(e.add); err != nil {
			return underIndex(i, err)
		}
	}
	return nil
}

func (e *extras) add(name []byte) error {
	switch strings.ToLower(strings.TrimSpace(string(name))) {
	case "forbidden":
		e.forbidden = true
	case "board":
		e.board = true
	case "proof":
		e.proof = true
	default:
		return fmt.Errorf("%q cannot be included: use forbidden, board or proof", clip(string(name)))
	}
	return nil
}

// A ruling is a move and all that the core says of it.
type ruling struct {
	renju.Verdict
	color  renju.Color
	move   renju.Point
	shapes renju.Shapes
}

// rule plays a move in the game. If c is NoColor, it is the side to move's.
func (r *ruling) rule(game *renju.Game, c renju.Color, p renju.Point, prove bool) {
	if c == renju.NoColor {
		c = game.ToMove()
	}
	before := game.Board()
	r.color, r.move, r.Verdict = c, p, game.PlayAs(c, p)
	switch {
	case !r.Legal() && !r.Foul.IsBan():
	case prove:
		r.shapes = before.Prove(c, p)
	default:
		r.shapes = before.Explain(c, p)
	}
}

// epoch lets a duration be measured with two readings of the monotonic clock, where
// time.Now would read the wall clock too.
var epoch = time.Now()

// answer writes the verdict, or nothing if it fails.
func (r *moveRequest) answer(w *writer, observe Observer) error {
	var game renju.Game
	if err := r.loadWithTurn(&game); err != nil {
		return err
	}
	if r.typed == nil {
		return missingField("move", `"h8"`)
	}

	var ruling ruling
	start := time.Since(epoch)
	ruling.rule(&game, r.color, r.move, r.include.proof)
	if observe != nil {
		observe(r.options.Rules, ruling.Foul, time.Since(epoch)-start)
	}

	w.notation = r.notation
	w.raw("{")
	if r.move == renju.NoPoint {
		w.key("move").raw(string(r.typed))
	} else {
		w.key("move").point(r.move)
	}
	w.key("color").color(ruling.color)
	w.key("rules").word(r.options.Rules.String())
	w.key("legal").flag(ruling.Legal())
	if !ruling.Legal() {
		w.key("reason").word(ruling.Foul.String())
	}
	w.key("applied").flag(ruling.Applied)
	w.key("message").raw(`"`)
	w.message(&ruling)
	w.raw(`"`)
	w.outcome(&game)
	w.key("to_move").color(game.ToMove())
	w.shapes(&ruling.shapes)
	w.threats(&game)
	if r.include.forbidden {
		w.key("forbidden").forbidden(game.Board())
	}
	if r.include.board {
		w.key("board").board(game.Board())
	}
	w.raw("}")
	return nil
}
