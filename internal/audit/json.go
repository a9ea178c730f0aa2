package audit

import (
	"fmt"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

// AppendLine appends the report as one line of JSON: a game of /v1/game, with the
// file's name and the game's number in it, from 1.
func (r *Report) AppendLine(dst []byte, file string, number int, notation message.Notation, keys bool) []byte {
	w := wire.NewWriter(dst, notation)
	w.Open()
	w.Key("file").Text(file)
	w.Key("game").Number(number)
	r.write(w, keys)
	w.Close()
	return w.Line()
}

// write adds the fields of a game to the object that is open.
func (r *Report) write(w *wire.Writer, keys bool) {
	if r.Problem != nil {
		w.Key("kind").Word("error")
		w.Key("error").Problem(r.Problem)
		return
	}
	standing := referee.StandingOf(&r.Game)
	w.Key("kind").Word("game")
	r.writeHeading(w)
	w.Key("moves").Points(r.Points())
	if keys {
		w.Key("keys").BoardKeys(r.boards)
	}
	w.Key("rules").Word(r.Game.Board().Rules().String())
	w.OpeningName(r.Opening())
	w.Outcome(&standing)
	if r.Game.Status() != renju.Ongoing && r.Game.Plies() > 0 {
		w.Key("decided_at").Number(r.Game.Plies())
	}
	w.Threats(&standing)
	w.Key("fouls").Objects(len(r.Fouls), func(i int) {
		w.Key("ply").Number(r.Fouls[i].Ply)
		w.Key("point").Point(r.Fouls[i].Move.Point)
		w.Key("reason").Word(r.Fouls[i].Reason.String())
	})
	if r.Record.Result != renju.Ongoing {
		w.Key("recorded_result").Word(r.Record.Result.String())
	}
	if r.Record.Termination != 0 {
		w.Key("termination").Word(r.Record.Termination.String())
	}
	w.Key("result_conflicts").Flag(r.Conflicts())
	if len(r.Warnings) > 0 {
		w.Key("warnings").Objects(len(r.Warnings), func(i int) { r.Warnings[i].write(w) })
	}
}

func (warning *Warning) write(w *wire.Writer) {
	w.Key("code").Word(warning.Code)
	if warning.Line > 0 {
		w.Key("line").Number(warning.Line)
	}
	w.Key("message").Text(warning.Message)
}

// writeHeading writes what a file says of a game before its moves.
func (r *Report) writeHeading(w *wire.Writer) {
	game := &r.Record
	w.Key("line").Number(game.Line)
	writeText(w, "id", game.ID)
	writeText(w, "event", game.Event)
	writeText(w, "round", game.Round)
	writeText(w, "date", game.Date)
	writeName(w, "procedure", game.Procedure)
	if len(game.Actions) > 0 {
		w.Key("actions").Actions(game.Actions)
	}
	writeName(w, "symmetry", game.Symmetry)
	writeName(w, "on_forbidden", game.OnForbidden)
	if game.DrawAfter > 0 {
		w.Key("draw_after").Number(game.DrawAfter)
	}
	if game.Black != "" || game.White != "" {
		w.Key("players").Open()
		w.Key("black").Text(game.Black)
		w.Key("white").Text(game.White)
		w.Close()
	}
	if r.hasSetup() {
		w.Key("setup").Open()
		w.Key("black").PointSet(game.Setup.Stones(renju.Black))
		w.Key("white").PointSet(game.Setup.Stones(renju.White))
		if game.ToMove != renju.NoColor {
			w.Key("to_move").Color(game.ToMove)
		}
		w.Close()
	}
}

func writeText(w *wire.Writer, key, text string) {
	if text != "" {
		w.Key(key).Text(text)
	}
}

func writeName[T fmt.Stringer](w *wire.Writer, key string, value *T) {
	if value != nil {
		w.Key(key).Word((*value).String())
	}
}
