package wire

import "github.com/renjud/renjud/pkg/renju"

var surveyFields = []string{"position", "rules", "on_forbidden", "draw_after", "notation"}

// Position appends the answer to a /v1/position request to dst.
func Position(dst, body []byte) ([]byte, error) {
	var request setting
	if err := readRequest(body, surveyFields, request.set); err != nil {
		return dst, err
	}
	var game renju.Game
	if err := request.load(&game); err != nil {
		return dst, err
	}
	board := game.Board()

	w := writer{buf: dst, notation: request.notation}
	w.raw("{")
	w.key("rules").word(board.Rules().String())
	w.outcome(&game)
	w.key("to_move").color(game.ToMove())
	w.threats(&game)
	w.key("board").board(board)
	w.key("forbidden").forbidden(board)
	w.key("shapes").raw("{")
	for _, c := range []renju.Color{renju.Black, renju.White} {
		shapes := board.Shapes(c)
		w.key(c.String()).shapesObject(&shapes)
	}
	w.raw("}}")
	return w.finish(), nil
}
