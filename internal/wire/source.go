package wire

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
)

// No request comes near these. They bound what it costs to check a document.
const (
	maxDepth  = 32
	maxFields = 64
)

// A Yield is called between the steps of long work. It may wait while other work is done, and its error ends this work.
type Yield func() error

// keepOn is the [Yield] of work that gives way to nothing.
func keepOn() error { return nil }

// A source is a document that may be large. Whoever goes through it yields, and stops before one value has cost much memory.
type source struct {
	yield Yield
	doc   []byte

	read, allowed int64 // offsets, for Read
	tokens        uint  // passed over by skip
}

// allow lets a decoder read a value of so many bytes from an offset on.
func (s *source) allow(offset int64, bytes int) { s.allowed = offset + int64(bytes) + int64(len(", ")) }

var errValueTooLong = errors.New("a value is too long")

func (s *source) Read(p []byte) (int, error) {
	switch {
	case s.read == int64(len(s.doc)):
		return 0, io.EOF
	case s.read >= s.allowed:
		return 0, errValueTooLong
	}
	n := copy(p, s.doc[s.read:])
	s.read += int64(n)
	return n, s.yield()
}

// skip returns the next value as a part of doc, which outlives the decoder. It goes token
// by token, since telling millions of keys apart would take much memory.
func (s *source) skip(dec *jsontext.Decoder) (jsontext.Value, error) {
	const tokensPerYield = 4096
	start, outside := dec.InputOffset(), dec.StackDepth()
	for {
		if _, err := dec.ReadToken(); err != nil {
			return nil, err
		}
		if s.tokens++; s.tokens%tokensPerYield == 0 {
			if err := s.yield(); err != nil {
				return nil, err
			}
		}
		depth := dec.StackDepth()
		switch kind, length := dec.StackIndex(depth); {
		case depth == outside:
			return s.between(start, dec.InputOffset()), nil
		case depth > maxDepth:
			return nil, referee.Problemf(referee.BadJSON, "the JSON is nested more than %d deep, which no request needs", maxDepth)
		case kind == '{' && length > 2*maxFields:
			return nil, referee.Problemf(referee.BadJSON, "an object has more than %d fields, which no request needs", maxFields)
		}
	}
}

// between returns the value that a decoder has passed between two offsets.
func (s *source) between(start, end int64) jsontext.Value {
	return bytes.TrimLeft(s.doc[start:end], ",:"+spaces)
}
