package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// A Reader reads the games of one file. It is not safe for concurrent use.
type Reader struct {
	// Variations makes every line of an SGF tree or a library, from the root to a leaf, a
	// game of its own, main line first. By default only the main line is read. Set it
	// before the first call of [Reader.Next].
	Variations bool

	input  io.Reader
	format Format
	text   *source
	parser parser
	found  bool // whether a game or an error has been returned
	done   bool
}

// A parser reads one format. Each call consumes input, and returns a game, an
// error or io.EOF.
type parser interface {
	next() (Game, error)
}

// A file is what a parser is given.
type file struct {
	text       *source   // its bytes as they are, if the format is binary
	again      *rereader // nil if it cannot be read twice
	variations bool
}

// NewReader returns a Reader of the games in r. It buffers r itself.
//
// If r is an [io.Seeker] that can seek, an XML database whose rules or players come
// after its games is read twice. Otherwise those names are left empty, and a late
// rule that would have changed a game already returned gives an [*Error].
func NewReader(r io.Reader, format Format) *Reader { return &Reader{input: r, format: format} }

// Format returns the format being read. [Auto] gives way to the detected format at
// the first call of [Reader.Next], unless the file is in none of them.
func (r *Reader) Format() Format { return r.format }

// Next returns the next game, or [io.EOF] when there are no more.
//
// A game or a file that cannot be read, an empty file included, gives an [*Error].
// Any other error wraps one from the input. After an error, call Next again: it goes
// on with the following game, or returns io.EOF if the error ended the file.
func (r *Reader) Next() (Game, error) {
	if r.done {
		return Game{}, io.EOF
	}
	game, err := r.read()
	switch {
	// Input that breaks off looks like the end of the file to a parser, so neither
	// its last game nor its complaint can be trusted.
	case r.text.failure != nil && (err != nil || r.text.drained()):
		r.done = true
		return Game{}, fmt.Errorf("reading games: %w", r.text.failure)
	case errors.Is(err, io.EOF):
		r.done = true
		if !r.found {
			err = place{line: 1}.wrap(fmt.Errorf("the file holds no game in the %v format", r.format))
		}
	}
	r.found = true
	if err != nil {
		return Game{}, err
	}
	return game, nil
}

func (r *Reader) read() (Game, error) {
	if r.parser == nil {
		if err := r.open(); err != nil {
			r.done = true
			return Game{}, place{line: 1}.wrap(err)
		}
	}
	return r.parser.next()
}

// open looks at the start of the file and chooses the parser.
func (r *Reader) open() error {
	r.text = &source{} // which holds any failure of the input
	if int(r.format) >= len(codecs) {
		return new(Format).UnmarshalText([]byte(r.format.String())) // which fails, and lists the formats
	}
	again := newRereader(r.input)
	whole, start, err := peekStart(r.input)
	if r.text.failure = err; err != nil {
		return err
	}
	if r.format == Auto {
		r.format = detectBinary(start)
	}
	if codecs[r.format].isBinary() {
		r.text = newBinarySource(whole)
	} else if err := r.openText(whole, start); err != nil {
		return err
	}
	r.parser = codecs[r.format].newParser(&file{r.text, again, r.Variations})
	return nil
}

func (r *Reader) openText(whole io.Reader, start []byte) (err error) {
	if err := refuseForeignFile(start); err != nil {
		return err
	}
	r.text = newTextSource(whole, start)
	head := r.text.head()
	if err := refuseForeignText(bytes.TrimSpace(head)); err != nil {
		return err
	}
	if r.format == Auto {
		r.format, err = detectText(head)
	}
	return err
}
