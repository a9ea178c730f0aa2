package audit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A GameRequest is the JSON form of a request to /v1/game.
type GameRequest struct {
	Record *wire.File `json:"record" validate:"required"`
	Options
}

// Answer answers a request to /v1/game as a stream, with scratch as its buffer. The body
// is a game file, or a [GameRequest]. Once it has begun to write, it fails only if out
// does or ctx ends.
func Answer(ctx context.Context, api *wire.API, out io.Writer, scratch, body []byte, query string) error {
	var request GameRequest
	if err := wire.ReadQuery(query, &request.Options, api.Check); err != nil {
		return err
	}
	file, pointer := body, ""
	if wire.IsObject(body) { // no game file begins so
		if err := wire.ReadLarge(ctx, body, &request, api.Check); err != nil {
			return err
		}
		file, pointer = *request.Record, "/record"
	}
	reader := record.NewReader(watchedFile{bytes.NewReader(file), ctx}, request.Format)
	entries, err := readAll(reader, api.Limits.Items)
	if err != nil {
		return referee.Under(pointer, err)
	}

	w := wire.NewWriter(scratch[:0], request.Notation)
	w.Open()
	w.Key("format").Word(reader.Format().String())
	return w.Key("games").Stream(ctx, out, len(entries), func(i int) error {
		report := request.Judge(entries[i])
		w.Open()
		report.write(w)
		w.Close()
		return nil
	})
}

// readAll reads a whole file, since its size must be known before the answer begins.
func readAll(reader *record.Reader, most int) (entries []Entry, err error) {
	for len(entries) <= most {
		entry, err := Next(reader)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	switch {
	case !slices.ContainsFunc(entries, func(e Entry) bool { return e.Problem == nil }):
		return nil, entries[0].Problem // a file with no game has one entry, which says so
	case len(entries) > most:
		return nil, referee.Problemf(referee.TooLarge, "the file has more than %d games: split it, or use the command renjud check", most)
	}
	return entries, nil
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
