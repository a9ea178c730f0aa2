package record

import (
	"errors"
	"fmt"
	"io"
)

// A Reader reads the games of one file. It is not safe for concurrent use.
type Reader struct {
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
func (r *Reader) open() (err error) {
	again := newRereader(r.input)
	if r.text, err = openText(r.input); err != nil {
		return err
	}
	head := r.text.head()
	if err := refuseForeignText(head); err != nil {
		return err
	}
	if r.format == Auto {
		if r.format, err = detect(head); err != nil {
			return err
		}
	}
	lines := &lineReader{text: r.text}
	switch r.format {
	case Moves:
		r.parser = lineParser{newMovesParser(lines), lines}
	case PSQ:
		r.parser = lineParser{&psqParser{lines}, lines}
	case SGF:
		r.parser = &sgfParser{scanner: sgfScanner{text: r.text}}
	case RIF:
		r.parser = newRIFParser(r.text, again)
	case SAV:
		r.parser = lineParser{&savParser{lines}, lines}
	default:
		return new(Format).UnmarshalText([]byte(r.format.String())) // which fails, and lists the formats
	}
	return nil
}
