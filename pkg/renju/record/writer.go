package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// ErrCannotHold is wrapped by the error for a game that its format cannot hold without
// losing a move or a stone. The error names the formats that can.
var ErrCannotHold = errors.New("cannot hold")

// A Writer writes games as one file. It is not safe for concurrent use.
type Writer struct {
	output  io.Writer
	codec   *codec
	encoder encoder
	buffer  []byte
	dropped features
	started bool  // whether a game has been written
	err     error // which ends the writing
}

// An encoder appends one format's bytes to a buffer. It is given only games that the format holds.
type encoder interface {
	appendGame(dst []byte, game *Game) []byte
	// finish writes what has been held back.
	finish(output io.Writer) error
}

// An appender is the encoder of a format that holds nothing back.
type appender func(dst []byte, game *Game) []byte

func (a appender) appendGame(dst []byte, game *Game) []byte { return a(dst, game) }
func (appender) finish(io.Writer) error                     { return nil }

func gameByGame(a appender) func() encoder { return func() encoder { return a } }

// NewWriter returns a Writer of a file in one of the formats that [Targets] lists. With any other, every call fails.
//
// [Lib] merges its games into one tree, in which equal games become one, and keeps them in memory until [Writer.Close].
func NewWriter(w io.Writer, format Format) *Writer {
	if int(format) >= len(codecs) || codecs[format].newEncoder == nil {
		return &Writer{err: fmt.Errorf("the %v format cannot be written: use %s", format, formatsThatHold(0))}
	}
	return &Writer{output: w, codec: &codecs[format], encoder: codecs[format].newEncoder()}
}

// Write writes a game. What the format has no place for is left out, as [Writer.Dropped] says; [SGF] has
// one for everything. A control character in a text becomes a space, and a text is cut to 4 KiB.
//
// A game that is refused, with [ErrCannotHold] or for a move off the board, leaves the file
// as it was, and others may follow it. An error of the output ends the writing.
func (w *Writer) Write(game Game) error {
	if w.err != nil {
		return w.err
	}
	if game.ToMove == renju.NoColor {
		game.ToMove = game.likelyFirst()
	}
	has := featuresOf(&game)
	if w.started {
		has |= manyGames
	}
	if err := cmp.Or(game.vet(), w.codec.refuse(has&vital)); err != nil {
		return err
	}
	w.dropped |= has &^ w.codec.holds
	w.buffer, w.started = w.encoder.appendGame(w.buffer[:0], &game), true
	_, w.err = w.output.Write(w.buffer)
	return w.err
}

// Dropped names what the games written so far had and the file lacks, as the HTTP API does: "event", "round", "date",
// "termination", "procedure", "actions", "symmetry", "on_forbidden", "draw_after", "id", "players", "recorded_result"
// and "rules". A default is never named.
func (w *Writer) Dropped() []string { return w.dropped.list() }

var errClosed = errors.New("the writer is closed")

// Close ends the file, which is not whole before that. It does not close the output.
func (w *Writer) Close() error {
	err := w.err
	if err == nil && w.started {
		err = w.encoder.finish(w.output)
	}
	if w.err = errClosed; errors.Is(err, errClosed) {
		return nil
	}
	return err
}

// vet refuses a game that no file could give.
func (g *Game) vet() error {
	if i := slices.IndexFunc(g.Moves, func(m Move) bool { return !m.Point.OnBoard() && m.Point != renju.Pass }); i >= 0 {
		return fmt.Errorf("move %d is %w", i+1, renju.ErrOffBoard)
	}
	switch {
	case g.ToMove > renju.White || slices.ContainsFunc(g.Moves, func(m Move) bool { return m.Color > renju.White }):
		return errors.New("a colour of the game is neither Black nor White")
	case len(g.Moves) > source.MaxMoves:
		return fmt.Errorf("a file %w more than %d moves in a game", ErrCannotHold, source.MaxMoves)
	case !g.Termination.Fits(g.Result):
		return fmt.Errorf("the termination %v does not fit the result %v", g.Termination, g.Result)
	}
	for _, property := range sgfPrivate {
		if value := property.write(g); value != "" {
			if err := property.read(new(sgfGame), value); err != nil {
				return err
			}
		}
	}
	return nil
}

// written returns a text as a file gets it, which is well within what is read back.
func written(text string) string { return oneLine(text[:min(len(text), 4<<10)]) }

// statedRules returns the name that a file gives a game's rules. One that left them open stays so.
func (g *Game) statedRules() (name string, ok bool) {
	name = g.Rules.String()
	return strings.ToUpper(name[:1]) + name[1:], g.RulesDoubt == "" || g.Rules != renju.Renju
}
