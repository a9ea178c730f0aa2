package audit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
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
func (c *Call) readFile(ctx context.Context, field *wire.File, options *Options) (entries []Entry, format record.Format, err error) {
	file := c.Body
	if field != nil {
		file = *field
	}
	most, budget := c.API.Limits.Items, treeMovesExtra+treeMovesPerByte*int64(len(file))
	if options.Variations {
		const bytesPerMove, longestGame = 3, 1000 // one of the three is for a library that is being written
		if err := c.Reserve(int(bytesPerMove * min(budget, longestGame*int64(most), math.MaxInt32/bytesPerMove))); err != nil {
			return nil, 0, err
		}
	}
	reader := options.NewReader(watchedFile{bytes.NewReader(file), ctx})
	for spent := int64(0); len(entries) <= most; {
		entry, err := Next(reader)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && options.Variations {
			err = ctx.Err() // a tree can give many lines between two reads
		}
		if err != nil {
			return nil, 0, err
		}
		if spent += entry.weight(); spent > budget && options.Variations && isTree(reader.Format()) {
			return nil, 0, underRecord(field, referee.Problemf(referee.TooLarge, "the lines of the tree come to more than %d moves, "+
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
	return entries, reader.Format(), underRecord(field, err)
}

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

// A watchedFile stops being read when its context ends.
type watchedFile struct {
	io.ReadSeeker
	ctx context.Context
}

func (f watchedFile) Read(p []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	return f.ReadSeeker.Read(p)
}
