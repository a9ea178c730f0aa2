package wire

import (
	"errors"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A Referee judges recorded games.
type Referee struct {
	Options renju.Options
	// Override makes Options.Rules take the place of each file's own rules.
	Override bool
}

// A Report is the referee's word on one recorded game.
type Report struct {
	Record record.Game
	// Problem is why the game could not be read. If it is set, nothing else is.
	Problem *Problem
	// Game is where judging stopped.
	Game  renju.Game
	Fouls []Foul

	start renju.Game
}

// A Foul is an illegal move in a record.
type Foul struct {
	Ply    int
	Move   record.Move
	Reason renju.Foul
}

// Judge replays a game up to its end, or the first move that is not applied.
func (r Referee) Judge(game record.Game) Report {
	options := r.Options
	if !r.Override {
		options.Rules = game.Rules
	}
	report := Report{Record: game, Game: renju.NewGame(options)}
	if report.hasSetup() {
		var err error
		if report.Game, err = renju.Resume(options, game.Setup, game.ToMove); err != nil {
			problem := Problemf(ImpossiblePosition, "line %d: in the stones set up, %v", game.Line, err)
			problem.line = game.Line
			return Report{Problem: problem}
		}
	}
	report.start = report.Game
	for i, move := range game.Moves {
		if move.Color == renju.NoColor {
			move.Color = report.Game.ToMove()
		}
		verdict := report.Game.PlayAs(move.Color, move.Point)
		if !verdict.Legal() {
			report.Fouls = append(report.Fouls, Foul{i + 1, move, verdict.Foul})
		}
		if !verdict.Applied {
			break
		}
	}
	return report
}

// Before returns the game as it stood when a foul was made.
func (r *Report) Before(foul Foul) renju.Game {
	game := r.start
	for _, move := range r.Record.Moves[:foul.Ply-1] {
		game.Play(move.Point)
	}
	return game
}

// Unreadable returns the problem that err stands for, or nil if err is not about the
// content of a game file.
func Unreadable(err error) *Problem {
	fault, ok := errors.AsType[*record.Error](err)
	if !ok {
		return nil
	}
	return &Problem{Code: UnreadableRecord, Detail: fault.Error(), line: fault.Line}
}

func (r *Report) hasSetup() bool {
	return r.Record.Setup != renju.Board{} || r.Record.ToMove != renju.Black
}

// Conflicts reports whether the board settled the game otherwise than the file says.
func (r *Report) Conflicts() bool {
	recorded, settled := r.Record.Result, r.Game.Status()
	return recorded != renju.Ongoing && settled != renju.Ongoing && recorded != settled
}

// Points returns all the moves read.
func (r *Report) Points() []renju.Point {
	points := make([]renju.Point, len(r.Record.Moves))
	for i, move := range r.Record.Moves {
		points[i] = move.Point
	}
	return points
}

// Opening names the opening of a game played from the empty board.
func (r *Report) Opening() (opening.Opening, bool) {
	const stones = 3
	if r.hasSetup() || r.Game.Plies() < stones {
		return opening.Opening{}, false
	}
	moves := r.Record.Moves
	return opening.Identify([]renju.Point{moves[0].Point, moves[1].Point, moves[2].Point})
}

// AppendLine appends the report as one line of JSON: a game of /v1/game, with the
// file's name and the game's number in it, from 1.
func (r *Report) AppendLine(dst []byte, file string, number int, n Notation) []byte {
	w := writer{buf: dst, notation: n}
	w.raw("{")
	w.key("file").text(file)
	w.key("game").number(number)
	w.report(r)
	w.raw("}")
	return w.finish()
}

// report writes the fields of a game.
func (w *writer) report(r *Report) {
	if r.Problem != nil {
		w.key("error").problem(r.Problem)
		return
	}
	w.heading(r)
	w.key("moves").points(r.Points())
	w.key("rules").word(r.Game.Board().Rules().String())
	w.openingName(r.Opening())
	w.outcome(&r.Game)
	if r.Game.Status() != renju.Ongoing && r.Game.Plies() > 0 {
		w.key("decided_at").number(r.Game.Plies())
	}
	w.threats(&r.Game)
	w.key("fouls").objects(len(r.Fouls), func(i int) {
		w.key("ply").number(r.Fouls[i].Ply)
		w.key("point").point(r.Fouls[i].Move.Point)
		w.key("reason").word(r.Fouls[i].Reason.String())
	})
	if r.Record.Result != renju.Ongoing {
		w.key("recorded_result").word(r.Record.Result.String())
	}
	w.key("result_conflicts").flag(r.Conflicts())
}

// heading writes what a file says of a game before its moves.
func (w *writer) heading(r *Report) {
	game := &r.Record
	w.key("line").number(game.Line)
	if game.ID != "" {
		w.key("id").text(game.ID)
	}
	if game.Black != "" || game.White != "" {
		w.key("players").raw("{")
		w.key("black").text(game.Black)
		w.key("white").text(game.White)
		w.raw("}")
	}
	if r.hasSetup() {
		w.key("setup").raw("{")
		w.key("black").pointSet(game.Setup.Stones(renju.Black))
		w.key("white").pointSet(game.Setup.Stones(renju.White))
		if game.ToMove != renju.NoColor {
			w.key("to_move").color(game.ToMove)
		}
		w.raw("}")
	}
}
