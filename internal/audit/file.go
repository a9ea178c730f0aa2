package audit

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// Every line of a tree repeats the moves above it, so a small file can hold a huge answer.
// Its lines may have so many moves in all for each of its bytes, and a few more.
const (
	treeMovesPerByte = 8
	treeMovesExtra   = 50_000
)

// readFile reads a whole file, since its size must be known before the answer begins.
// It is the field of a request in JSON, or if that is nil the body.
func (c *Call) readFile(field *wire.File, options Options, defaultRules renju.Rules) (entries []Entry, reader *record.Reader, err error) {
	file := c.Body
	if field != nil {
		file, options.Encoding = *field, "" // it is text already
	}
	most, budget := c.API.Limits.Items, treeMovesExtra+treeMovesPerByte*int64(len(file))
	reader = options.NewReader(bytes.NewReader(file))
	reader.DefaultRules = defaultRules
	reader.SetCheckpoint(c.Yield)
	for spent, credit := int64(0), 2*len(file); len(entries) <= most; {
		entry, err := Next(reader)
		if errors.Is(err, io.EOF) {
			break
		}
		if credit -= entry.size(); err == nil && credit < 0 {
			more := reserveStep - credit
			credit, err = reserveStep, c.Reserve(more)
		}
		if err != nil {
			return nil, nil, err
		}
		if spent += entry.weight(); spent > budget && options.Variations && isTree(reader.Format()) {
			return nil, nil, underRecord(field, referee.Problemf(referee.TooLarge, "the lines of the tree come to more than %d moves, "+
				"the limit for a file of its size: leave out variations, split the tree, or use the command line", budget))
		}
		entries = append(entries, entry)
	}
	switch {
	case !slices.ContainsFunc(entries, func(e Entry) bool { return e.Problem == nil }):
		err = entries[0].Problem // a file with no game has one entry, which says so
	case len(entries) > most:
		err = referee.Problemf(referee.TooLarge, "the file has more than %d games: split it, or use the command renjud check", most)
	}
	return entries, reader, underRecord(field, err)
}

// reserveStep is how much memory is asked for ahead of need, so that it is seldom asked for.
const reserveStep = 64 << 10

func isTree(format record.Format) bool { return format == record.SGF || format == record.Lib }

// underRecord points a problem at the file, if that is a field.
func underRecord(field *wire.File, err error) error {
	if field == nil {
		return err
	}
	return referee.Under("/record", err)
}

// weight is the size of what an answer repeats of a game, counted in moves.
func (e *Entry) weight() int64 {
	const bytesPerMove = len(`"h8",`)
	game := &e.Record
	text := len(game.Black) + len(game.White)
	for _, w := range game.Warnings {
		text += len(w.Message)
	}
	return int64(len(game.Moves) + game.Setup.Stones(renju.Black).Len() + game.Setup.Stones(renju.White).Len() + text/bytesPerMove)
}

// size is about how many bytes an entry keeps alive beyond itself. A third byte for each move is for a library that is being written.
func (e *Entry) size() int {
	const perMove, perWarning, perProblem = 3, 32, 128
	if e.Problem != nil {
		return perProblem + len(e.Problem.Cause)
	}
	size := perMove*cap(e.Record.Moves) + len(e.Record.RulesDoubt)
	for _, field := range e.texts() {
		size += len(*field)
	}
	for _, w := range e.Record.Warnings {
		size += perWarning + len(w.Message)
	}
	return size
}
