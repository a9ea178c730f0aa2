// Package audit referees and converts game files. It stands apart from packages referee and wire so
// that they can be built for WebAssembly without the readers and writers of files.
package audit

import (
	"errors"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/opening"
	"github.com/renjud/renjud/pkg/renju/record"
)

// An Entry is one game of a file, or the reason why it could not be read.
type Entry struct {
	Record record.Game
	// If Problem is set, nothing else is.
	Problem *referee.Problem
}

// Next reads a file's next entry. Its error is io.EOF, or one of the input.
func Next(reader *record.Reader) (Entry, error) {
	game, err := reader.Next()
	if fault, ok := errors.AsType[*record.Error](err); ok {
		return Entry{Problem: &referee.Problem{Code: referee.UnreadableRecord, Cause: fault.Error(), Line: fault.Line}}, nil
	}
	entry := Entry{Record: game}
	entry.clip()
	return entry, err
}

func (e *Entry) texts() [6]*string {
	game := &e.Record
	return [...]*string{&game.ID, &game.Black, &game.White, &game.Event, &game.Round, &game.Date}
}

// clip bounds the texts that reports repeat. A database can give one name to all of its games.
func (e *Entry) clip() {
	const most = 256
	for _, field := range e.texts() {
		if len(*field) > most {
			*field = text.Clip(*field, most-len(text.Ellipsis))
		}
	}
}

// A Report is the referee's word on one entry.
type Report struct {
	Entry
	// Game is where judging stopped.
	Game     renju.Game
	Fouls    []Foul
	Warnings []Warning

	start renju.Game
}

// A Foul is an illegal move in a record.
type Foul struct {
	Ply    int
	Move   record.Move
	Reason renju.Foul
}

// Judge replays a game up to its end, or the first move that is not applied.
func (o *Options) Judge(entry Entry) (report Report) {
	if report.Entry = entry; entry.Problem != nil {
		return report
	}
	terms := o.terms(&entry.Record)
	if report.replay(terms); report.Problem == nil {
		report.Warnings = o.warnings(&report, terms)
	}
	return report
}

func (r *Report) replay(terms renju.Options) {
	game := &r.Record
	if r.Game = renju.NewGame(terms); r.hasSetup() {
		var err error
		if r.Game, err = renju.Resume(terms, game.Setup, game.ToMove); err != nil {
			problem := referee.Problemf(referee.ImpossiblePosition, "line %d: in the stones set up, %v", game.Line, err)
			problem.Line = game.Line
			*r = Report{Entry: Entry{Problem: problem}}
			return
		}
	}
	r.start = r.Game
	for i, move := range game.Moves {
		if move.Color == renju.NoColor {
			move.Color = r.Game.ToMove()
		}
		verdict := r.Game.PlayAs(move.Color, move.Point)
		if !verdict.Legal() {
			r.Fouls = append(r.Fouls, Foul{i + 1, move, verdict.Foul})
		}
		if !verdict.Applied {
			break
		}
	}
}

// Before returns the game as it stood when a foul was made.
func (r *Report) Before(foul Foul) renju.Game {
	game := r.start
	for _, move := range r.Record.Moves[:foul.Ply-1] {
		game.Play(move.Point)
	}
	return game
}

// boards yields the board after each move that was applied.
func (r *Report) boards(yield func(renju.Board) bool) {
	game := r.start
	for _, move := range r.Record.Moves[:r.Game.Plies()] {
		if game.Play(move.Point); !yield(game.Board()) {
			return
		}
	}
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
	points := make([]renju.Point, 0, 128) // a constant size stays off the heap
	for _, move := range r.Record.Moves {
		points = append(points, move.Point)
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
