package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Reader reads the games of one file. It is not safe for concurrent use.
type Reader struct {
	// Variations makes every line of an SGF tree or a library, from the root to a leaf, a
	// game of its own, main line first. By default only the main line is read. Set it
	// before the first call of [Reader.Next].
	Variations bool
	// Encoding is a WHATWG label such as "gbk" or "windows-1251". It overrules what a text file declares,
	// but for a byte-order mark, and nothing is guessed. Set it before the first call of [Reader.Next].
	Encoding string
	// DefaultRules are those of the games that state none. The zero value is [renju.Renju].
	// Any other also settles the doubt about a format that is mostly used for gomoku.
	DefaultRules renju.Rules

	input      io.Reader
	format     Format
	text       *source.Source
	parser     parser
	found      bool // whether a game or an error has been returned
	done       bool
	checkpoint *func() error // a pointer, since a Reader must stay comparable
}

// A parser reads one format. Each call consumes input, and returns a game, an
// error or io.EOF.
type parser interface {
	next() (Game, error)
}

// A file is what a parser is given.
type file struct {
	text       *source.Source // its bytes as they are, if the format is binary
	again      rereader       // nil if it cannot be read twice
	variations bool
}

// NewReader returns a Reader of the games in r. It buffers r itself.
//
// If r is an [io.Seeker] that can seek, an XML database whose rules or players come
// after its games is read twice. Otherwise those names are left empty, and a late
// rule that would have changed a game already returned gives an [*Error].
func NewReader(r io.Reader, format Format) *Reader {
	return &Reader{input: r, format: format, checkpoint: new(func() error)}
}

// SetCheckpoint has a function called after each kilobyte or so of work, or each longer line, even within one game.
// It may wait, and its error ends the reading as one of the input would. Set it before the first call of [Reader.Next].
func (r *Reader) SetCheckpoint(checkpoint func() error) { r.checkpoint = &checkpoint }

// Format returns the format being read. [Auto] gives way to the detected format at
// the first call of [Reader.Next], unless the file is in none of them.
func (r *Reader) Format() Format { return r.format }

// Skipped reports whether the file has had comments so far, and variations that were not returned as games.
func (r *Reader) Skipped() (comments, variations bool) {
	return r.text != nil && r.text.HadComments, r.text != nil && r.text.HadVariations
}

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
	r.text.Worked(len(game.Moves)) // the lines of a tree repeat moves that are read only once
	switch {
	// Input that breaks off looks like the end of the file to a parser, so neither
	// its last game nor its complaint can be trusted.
	case r.text.Failure != nil && (err != nil || r.text.Drained() || r.text.Stopped):
		r.done = true
		return Game{}, fmt.Errorf("reading games: %w", r.text.Failure)
	case err == nil:
		if r.found = true; game.Rules == noRules {
			game.assume(r.DefaultRules)
		}
		return game, nil
	case errors.Is(err, io.EOF):
		if r.done = true; !r.found {
			return Game{}, &Error{Line: 1, Err: fmt.Errorf("the file holds no game in the %v format", r.format)}
		}
	}
	r.found = true
	if fault, ok := errors.AsType[*source.Fault](err); ok {
		err = &Error{fault.Line, fault.Column, fault.Cause}
	}
	return Game{}, err
}

func (r *Reader) read() (Game, error) {
	if r.parser == nil {
		if err := r.open(); err != nil {
			r.done = true
			return Game{}, &Error{Line: 1, Err: err}
		}
	}
	return r.parser.next()
}

// open looks at the start of the file and chooses the parser.
func (r *Reader) open() error {
	r.text = &source.Source{} // which holds any failure of the input
	if int(r.format) >= len(codecs) {
		return new(Format).UnmarshalText([]byte(r.format.String())) // which fails, and lists the formats
	}
	again := r.rereader()
	whole, start, err := peekStart(r.input)
	if r.text.Failure = err; err != nil {
		return err
	}
	if r.format == Auto {
		r.format = detectBinary(start)
	}
	if codecs[r.format].isBinary() {
		r.text = source.Binary(whole, *r.checkpoint)
	} else if err := r.openText(whole, start); err != nil {
		return err
	}
	r.parser = codecs[r.format].newParser(&file{r.text, again, r.Variations})
	return nil
}

// peekStart returns a file's first bytes, and a reader of all of it.
func peekStart(input io.Reader) (whole io.Reader, start []byte, err error) {
	const enough = 4 << 10
	start, err = io.ReadAll(io.LimitReader(input, enough))
	if whole = bytes.NewReader(start); len(start) == enough {
		whole = io.MultiReader(whole, input)
	}
	return whole, start, err
}

func (r *Reader) openText(whole io.Reader, start []byte) error {
	text, err := r.textOf(whole, start)
	if err = cmp.Or(refuseForeignFile(start), err); err != nil {
		return err
	}
	r.text = text
	head := headOf(text)
	if err = refuseForeignText(bytes.TrimSpace(head)); err == nil && r.format == Auto {
		r.format, err = detectText(head, text.Worked)
	}
	return err
}

// textOf returns a file in UTF-8 if its encoding is named or is a wide one, and otherwise as it is.
func (r *Reader) textOf(whole io.Reader, start []byte) (*source.Source, error) {
	if r.Encoding == "" {
		return source.Text(charset.FromWide(whole, start), *r.checkpoint), nil
	}
	named, err := htmlindex.Get(r.Encoding)
	if err != nil {
		return nil, fmt.Errorf(`%s is not an encoding: give a label such as "gbk" or "windows-1251"`, words.Quote(r.Encoding))
	}
	return source.Text(transform.NewReader(whole, unicode.BOMOverride(named.NewDecoder())), *r.checkpoint), nil
}

// A rereader hands use a file from its start, without disturbing the first reading.
type rereader func(use func(*source.Source)) error

// rereader returns nil if the input cannot seek. A pipe has the method, but it fails.
func (r *Reader) rereader() rereader {
	input, ok := r.input.(io.ReadSeeker)
	if !ok {
		return nil
	}
	origin, err := input.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return func(use func(*source.Source)) error {
		resume, tellErr := input.Seek(0, io.SeekCurrent)
		_, seekErr := input.Seek(origin, io.SeekStart)
		whole, start, readErr := peekStart(input)
		text, err := r.textOf(whole, start)
		if err = cmp.Or(tellErr, seekErr, readErr, err); err != nil {
			return err
		}
		use(text)
		_, err = input.Seek(resume, io.SeekStart)
		return cmp.Or(text.Failure, err)
	}
}
