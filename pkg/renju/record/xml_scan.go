package record

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"iter"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// An xmlScanner reads the tags of an XML file. It stands in for encoding/xml, which
// stops for good at the first fault or byte that is not UTF-8, holds a token of any
// size in memory, and is several times slower.
type xmlScanner struct {
	text *source
	held *xmlTag // a tag that was read too early
}

type xmlKind uint8

const (
	xmlEnd         xmlKind = iota // of the file
	xmlOpen                       // <name>
	xmlEmpty                      // <name/>
	xmlClose                      // </name>
	xmlDeclaration                // <?xml …?>
	xmlBroken
)

// An xmlTag refers to the scanner's buffer, and is good until the next is read.
type xmlTag struct {
	kind       xmlKind
	at         place
	name       []byte // without a namespace prefix; a broken tag may have one too
	attributes []byte
	err        error // why it is broken, or why the file cannot end here
}

func (t *xmlTag) is(name string) bool { return equalFold(t.name, name) }

func (t *xmlTag) opens(name string) bool {
	return (t.kind == xmlOpen || t.kind == xmlEmpty) && t.is(name)
}

func (t *xmlTag) closes(name string) bool { return t.kind == xmlClose && t.is(name) }

var errOpenComment = errors.New(`a comment or CDATA section is not closed: add the missing "-->" or "]]>"`)

// next reads the next tag, and hands the text before it to use, if that is not nil.
func (s *xmlScanner) next(use func(piece []byte)) xmlTag {
	if tag := s.held; tag != nil {
		s.held = nil
		return *tag
	}
	const comment, cdata = "<!--", "<![cdata["
	for s.text.until("<", use) {
		at, closed := s.text.at, false
		switch ahead := s.text.peek(len(cdata)); {
		case hasPrefixFold(ahead, comment):
			s.text.skip(len(comment))
			closed = s.text.past("-->", nil)
		case hasPrefixFold(ahead, cdata):
			s.text.skip(len(cdata))
			closed = s.text.past("]]>", use)
		case hasPrefixFold(ahead, "<!"), hasPrefixFold(ahead, "<?") && !hasPrefixFold(ahead, "<?xml "):
			s.readTag() // a DOCTYPE or the like: its entities are never expanded
			closed = true
		default:
			return s.readTag()
		}
		if !closed {
			return xmlTag{kind: xmlEnd, at: at, err: errOpenComment}
		}
	}
	return xmlTag{kind: xmlEnd, at: s.text.at}
}

// hold has next return a tag once more.
func (s *xmlScanner) hold(tag xmlTag) { s.held = &tag }

var errOpenTag = errors.New(`a tag is not closed: add the missing ">" or quotation mark, and write "<" in text as "&lt;"`)

func (s *xmlScanner) readTag() xmlTag {
	tag := xmlTag{kind: xmlOpen, at: s.text.at}
	text := s.text.peekAtMost(maxToken)
	n, closed := tagLength(text)
	s.text.skip(n)
	inside := text[1:n]
	if closed {
		inside = text[1 : n-1]
	}
	switch {
	case len(inside) == 0:
	case inside[0] == '/':
		tag.kind, inside = xmlClose, inside[1:]
	case inside[0] == '?':
		tag.kind, inside = xmlDeclaration, bytes.Trim(inside, "?")
	case inside[len(inside)-1] == '/':
		tag.kind, inside = xmlEmpty, inside[:len(inside)-1]
	}
	end := span(inside, isXMLName)
	tag.name, tag.attributes = inside[bytes.IndexByte(inside[:end], ':')+1:end], inside[end:]
	switch {
	case !closed && n == maxToken:
		tag.err = tooLongError("the tag")
	case !closed, end == 0:
		tag.err = errOpenTag
	}
	if tag.err != nil {
		if tag.kind == xmlClose {
			tag.name = nil
		}
		tag.kind = xmlBroken
	}
	return tag
}

func isXMLName(c byte) bool {
	return isAlnum(c) || c == '_' || c == '-' || c == ':' || c == '.' || isHigh(c)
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

// all yields the name and the raw value of each attribute. If it meets something else
// it stops, and sets t.err.
func (t *xmlTag) all() iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		for rest := trimSpace(t.attributes); len(rest) > 0; rest = trimSpace(rest) {
			name, value, after, ok := cutAttribute(rest)
			if !ok {
				t.err = fmt.Errorf(`%s is not an attribute: write one like name="value"`, words.Quote(string(rest)))
				return
			}
			if rest = after; !yield(name, value) {
				return
			}
		}
	}
}

func cutAttribute(text []byte) (name, value, rest []byte, ok bool) {
	n := span(text, isXMLName)
	name, rest = text[:n], trimSpace(text[n:])
	if n == 0 || len(rest) == 0 || rest[0] != '=' {
		return nil, nil, nil, false
	}
	if rest = trimSpace(rest[1:]); len(rest) == 0 || rest[0] != '"' && rest[0] != '\'' {
		return nil, nil, nil, false
	}
	value, rest, ok = bytes.Cut(rest[1:], rest[:1])
	return name, value, rest, ok
}

// declaredEncoding returns the encoding that an XML declaration names.
func (t *xmlTag) declaredEncoding() (hint charset.Hint) {
	for name, value := range t.all() {
		if equalFold(name, "encoding") {
			hint = charset.Declared(string(value))
		}
	}
	return hint
}

// xmlText expands the entities of decoded text, and puts it on one line.
func xmlText(text string) string {
	if text = html.UnescapeString(text); strings.ContainsAny(text, " \t\n") {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}
