package record

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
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

// NewWriter returns a Writer of a file in [SGF], [Moves], [Lib], [PSQ], [Pos] or [SAV]. With
// any other format, every call fails.
//
// SGF and Moves hold many games. Lib merges them into one tree, in which equal games become
// one, and keeps them in memory until [Writer.Close]. The others hold one game.
func NewWriter(w io.Writer, format Format) *Writer {
	if int(format) >= len(codecs) || codecs[format].newEncoder == nil {
		return &Writer{err: fmt.Errorf("the %v format cannot be written: use %s", format, formatsThatHold(0))}
	}
	return &Writer{output: w, codec: &codecs[format], encoder: codecs[format].newEncoder()}
}

// Write writes a game. Its names, result and rules are kept where the format has a place for
// them, and a control character in a name becomes a space.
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
	if err := w.vet(&game); err != nil {
		return err
	}
	w.buffer, w.started = w.encoder.appendGame(w.buffer[:0], &game), true
	_, w.err = w.output.Write(w.buffer)
	return w.err
}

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

// features are what only some formats hold.
type features uint8

const (
	setups features = 1 << iota
	anyOrder
	passes
	anyLength
	manyGames
)

// featureNames are in the order of the bits.
var featureNames = []string{
	"stones set up before the moves, or White moving first",
	"a move out of turn",
	"a pass",
	"a game of no moves, or of more than 225",
	"a second game",
}

func (w *Writer) vet(game *Game) error {
	if i := slices.IndexFunc(game.Moves, func(m Move) bool { return !m.Point.OnBoard() && m.Point != renju.Pass }); i >= 0 {
		return fmt.Errorf("move %d is %w", i+1, renju.ErrOffBoard)
	}
	if game.ToMove > renju.White || slices.ContainsFunc(game.Moves, func(m Move) bool { return m.Color > renju.White }) {
		return errors.New("a colour of the game is neither Black nor White")
	}
	if len(game.Moves) > maxMoves {
		return fmt.Errorf("a file %w more than %d moves in a game", ErrCannotHold, maxMoves)
	}
	needs := featuresOf(game)
	if w.started {
		needs |= manyGames
	}
	for bit, name := range featureNames {
		if needs&^w.codec.holds&(1<<bit) != 0 {
			return fmt.Errorf("the %s format %w %s: use %s", w.codec.name, ErrCannotHold, name, formatsThatHold(needs))
		}
	}
	return nil
}

func featuresOf(game *Game) (needs features) {
	if game.hasStones() || game.ToMove != renju.Black {
		needs |= setups
	}
	if len(game.Moves) == 0 || len(game.Moves) > renju.Size*renju.Size {
		needs |= anyLength
	}
	turn := game.ToMove
	for _, move := range game.Moves {
		if move.Color != renju.NoColor && move.Color != turn {
			needs |= anyOrder
		}
		if move.Point == renju.Pass {
			needs |= passes
		}
		turn = turn.Opponent()
	}
	return needs
}

func formatsThatHold(needs features) string {
	return words.OneOf(namesOfCodecs(func(c *codec) bool { return c.newEncoder != nil && needs&^c.holds == 0 }))
}

// maxName bounds a name that is written, well within what is read back.
const maxName = 4 << 10

// writtenNames returns the players' names as a file gets them.
func (g *Game) writtenNames() (black, white string) {
	return oneLine(g.Black[:min(len(g.Black), maxName)]), oneLine(g.White[:min(len(g.White), maxName)])
}
