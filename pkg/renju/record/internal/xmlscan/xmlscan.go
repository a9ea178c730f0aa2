// Package xmlscan cuts XML into tags. It stands in for encoding/xml, which stops for good at the first
// fault or byte that is not UTF-8, holds a token of any size in memory, and is several times slower.
package xmlscan

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"iter"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Scanner reads the tags of a file.
type Scanner struct {
	Source *source.Source
	held   *Tag // a tag that was read too early
}

// A Kind is a kind of [Tag].
type Kind uint8

// The kinds of tag.
const (
	End         Kind = iota // of the file
	Open                    // <name>
	Empty                   // <name/>
	Close                   // </name>
	Declaration             // <?xml …?>
	Broken
)

// A Tag refers to the scanner's buffer, and is good until the next is read.
type Tag struct {
	Kind       Kind
	At         source.Place
	Err        error  // why it is broken, or why the file cannot end here
	name       []byte // without a namespace prefix; a broken tag may have one too
	attributes []byte
}

// Is reports whether the tag has a name, which is given in lower case.
func (t *Tag) Is(name string) bool { return scan.EqualFold(t.name, name) }

// Opens reports whether it is <name> or <name/>.
func (t *Tag) Opens(name string) bool { return (t.Kind == Open || t.Kind == Empty) && t.Is(name) }

// Closes reports whether it is </name>.
func (t *Tag) Closes(name string) bool { return t.Kind == Close && t.Is(name) }

var errOpenComment = errors.New(`a comment or CDATA section is not closed: add the missing "-->" or "]]>"`)

// Next reads the next tag, and hands the text before it to use, if that is not nil.
func (s *Scanner) Next(use func(piece []byte)) Tag {
	if tag := s.held; tag != nil {
		s.held = nil
		return *tag
	}
	const comment, cdata = "<!--", "<![cdata["
	for s.Source.Until("<", use) {
		at, closed := s.Source.At, false
		switch ahead := s.Source.Peek(len(cdata)); {
		case scan.HasPrefixFold(ahead, comment):
			s.Source.Skip(len(comment))
			closed = s.Source.Past("-->", nil)
		case scan.HasPrefixFold(ahead, cdata):
			s.Source.Skip(len(cdata))
			closed = s.Source.Past("]]>", use)
		case scan.HasPrefixFold(ahead, "<!"), scan.HasPrefixFold(ahead, "<?") && !scan.HasPrefixFold(ahead, "<?xml "):
			s.readTag() // a DOCTYPE or the like: its entities are never expanded
			closed = true
		default:
			return s.readTag()
		}
		if !closed {
			return Tag{Kind: End, At: at, Err: errOpenComment}
		}
	}
	return Tag{Kind: End, At: s.Source.At}
}

// Hold has Next return a tag once more.
func (s *Scanner) Hold(tag Tag) { s.held = &tag }

var errOpenTag = errors.New(`a tag is not closed: add the missing ">" or quotation mark, and write "<" in text as "&lt;"`)

func (s *Scanner) readTag() Tag {
	tag := Tag{Kind: Open, At: s.Source.At}
	text := s.Source.PeekAtMost(source.MaxToken)
	n, closed := tagLength(text)
	s.Source.Skip(n)
	inside := text[1:n]
	if closed {
		inside = text[1 : n-1]
	}
	switch {
	case len(inside) == 0:
	case inside[0] == '/':
		tag.Kind, inside = Close, inside[1:]
	case inside[0] == '?':
		tag.Kind, inside = Declaration, bytes.Trim(inside, "?")
	case inside[len(inside)-1] == '/':
		tag.Kind, inside = Empty, inside[:len(inside)-1]
	}
	end := scan.Span(inside, isName)
	tag.name, tag.attributes = inside[bytes.IndexByte(inside[:end], ':')+1:end], inside[end:]
	switch {
	case !closed && n == source.MaxToken:
		tag.Err = source.TooLong("the tag")
	case !closed, end == 0:
		tag.Err = errOpenTag
	}
	if tag.Err != nil {
		if tag.Kind == Close {
			tag.name = nil
		}
		tag.Kind = Broken
	}
	return tag
}

func isName(c byte) bool {
	return scan.IsAlnum(c) || c == '_' || c == '-' || c == ':' || c == '.' || scan.IsHigh(c)
}

// tagLength finds the ">" of the tag that starts text. No tag can hold a "<", so a
// broken one stops there and spoils nothing after it.
func tagLength(text []byte) (n int, closed bool) {
	var quote byte
	for n = 1; n < len(text); n++ {
		switch c := text[n]; {
		case c > '>':
		case c == '<':
			return n, false
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '>':
			return n + 1, true
		}
	}
	return n, false
}

// All yields the name and the raw value of each attribute. If it meets something else
// it stops, and sets t.Err.
func (t *Tag) All() iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		for rest := scan.TrimSpace(t.attributes); len(rest) > 0; rest = scan.TrimSpace(rest) {
			name, value, after, ok := cutAttribute(rest)
			if !ok {
				t.Err = fmt.Errorf(`%s is not an attribute: write one like name="value"`, words.Quote(string(rest)))
				return
			}
			if rest = after; !yield(name, value) {
				return
			}
		}
	}
}

func cutAttribute(text []byte) (name, value, rest []byte, ok bool) {
	n := scan.Span(text, isName)
	name, rest = text[:n], scan.TrimSpace(text[n:])
	if n == 0 || len(rest) == 0 || rest[0] != '=' {
		return nil, nil, nil, false
	}
	if rest = scan.TrimSpace(rest[1:]); len(rest) == 0 || rest[0] != '"' && rest[0] != '\'' {
		return nil, nil, nil, false
	}
	value, rest, ok = bytes.Cut(rest[1:], rest[:1])
	return name, value, rest, ok
}

// Attribute returns the raw value of one, without the spaces round it.
func (t *Tag) Attribute(name string) (found string) {
	for key, value := range t.All() {
		if scan.EqualFold(key, name) {
			found = string(bytes.TrimSpace(value))
		}
	}
	return found
}

// Text expands the entities of decoded text, and puts it on one line.
func Text(text string) string {
	if text = html.UnescapeString(text); strings.ContainsAny(text, " \t\n") {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}
