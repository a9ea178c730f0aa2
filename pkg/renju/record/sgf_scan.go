package record

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// An sgfProperty is one value of a property. A property with several comes once for each.
type sgfProperty struct {
	at     place
	name   string
	value  string // as written: not decoded, and with its escapes
	repeat bool   // whether it is not the property's first value
}

// An sgfNode holds the properties of a node that bear on the game.
type sgfNode struct {
	properties []sgfProperty
	fault      firstFault
	warnings   []Warning
}

// An sgfScanner reads the nodes of an SGF file.
type sgfScanner struct {
	text  *source
	value []byte // the value being read, or its end if it is long
	cut   bool
}

// sgfLookahead bounds how far a doubtful bracket is followed.
const sgfLookahead = 512

// sgfNames are the properties that are kept. Values of the others are passed over.
var sgfNames = func() map[string]string {
	names := map[string]string{}
	for name := range strings.FieldsSeq("B W AB AW AE PL QPR SZ RU RE PB PW CA GM FF") {
		names[name] = name
	}
	return names
}()

// startsSGFGame reports whether text, which starts with "(", opens a game rather than
// a remark in brackets. Some programs leave out the first semicolon.
func startsSGFGame(text []byte) bool {
	text = trimSpace(text[1:min(len(text), sgfLookahead)])
	if len(text) > 0 && text[0] == ';' {
		return true
	}
	name, ok := propertyAt(text)
	return ok && keptName(name) != ""
}

// propertyAt returns the name of the property that starts text, if one does.
func propertyAt(text []byte) (name []byte, ok bool) {
	n := span(text, isAlnum)
	rest := trimSpace(text[n:])
	return text[:n], n > 0 && len(rest) > 0 && rest[0] == '['
}

// keptName returns the standard name of a property that is kept, or else "". Names
// may be in any letter case, or in the old long form whose capitals count: AddBlack.
func keptName(name []byte) string {
	if kept, ok := sgfNames[string(name)]; ok {
		return kept
	}
	var upper, capitals [4]byte
	nCapitals := 0
	for i, c := range name {
		if i < len(upper) {
			upper[i] = c &^ 0x20
		}
		if c < 'a' && nCapitals < len(capitals) {
			capitals[nCapitals] = c
			nCapitals++
		}
	}
	if len(name) < len(upper) {
		return sgfNames[string(upper[:len(name)])]
	}
	return sgfNames[string(capitals[:nCapitals])]
}

// readNode reads properties up to the next semicolon or round bracket.
func (s *sgfScanner) readNode(node *sgfNode) {
	*node = sgfNode{properties: node.properties[:0]}
	for {
		text := s.text.skipSpace()
		if len(text) == 0 || isSGFPunctuation(text[0]) {
			return
		}
		at := s.text.at
		text = s.text.peekAtMost(sgfLookahead)
		if name, ok := propertyAt(text); ok {
			kept := keptName(name)
			s.text.skip(len(name))
			s.readValues(node, sgfProperty{at: at, name: kept})
			continue
		}
		n := max(1, span(text, func(c byte) bool { return !isSGFPunctuation(c) && c != '\n' }))
		if node.fault.err == nil {
			node.fault.note(at, fmt.Errorf(`%s is not a property: write one like B[hh], and a "]" inside a value as "\]"`,
				words.Quote(string(text[:n]))))
		}
		s.text.skip(n)
	}
}

func isSGFPunctuation(c byte) bool { return c == ';' || c == '(' || c == ')' }

func (s *sgfScanner) readValues(node *sgfNode, property sgfProperty) {
	for text := s.text.skipSpace(); len(text) > 0 && text[0] == '['; text = s.text.skipSpace() {
		node.fault.note(property.at, s.readValue())
		s.checkEndOfValue(node, property)
		switch {
		case property.name == "":
		case s.cut:
			node.fault.note(property.at, tooLongError("the value of "+property.name))
		case len(node.properties) == maxMoves:
			node.fault.note(property.at, errCrowdedNode)
		case node.fault.err == nil || !property.repeat && len(node.properties) < len(sgfNames):
			property.value = string(s.value)
			node.properties = append(node.properties, property)
		}
		property.repeat = true
	}
}

var (
	errCrowdedNode = fmt.Errorf("the node has more than the limit of %d values", maxMoves)
	errOpenValue   = errors.New(`a value is not closed: add the missing "]"`)
)

// readValue reads from "[" to the "]" that closes it.
func (s *sgfScanner) readValue() error {
	s.text.skip(1)
	s.value, s.cut = s.value[:0], false
	if s.skipToNextGame() {
		return errOpenValue
	}
	for s.text.past("]", s.keep) {
		if s.closesValue() {
			return nil
		}
		s.keep([]byte{']'})
	}
	return errOpenValue
}

// lastProperty finds what looks like the start of a property that is kept at the end
// of a value. It returns the text before it, less spaces, its name, and the text after "[".
func lastProperty(value []byte) (before []byte, name string, inside []byte) {
	open := bytes.LastIndexAny(value, "[]")
	if open < 0 || value[open] == ']' {
		return nil, "", nil
	}
	start := open
	for start > 0 && isLetter(value[start-1]) {
		start--
	}
	if open-start > 2 {
		return nil, "", nil
	}
	return bytes.TrimSpace(value[:start]), keptName(value[start:open]), value[open+1:]
}

// checkEndOfValue looks for a value that has lost its "]", and has run on to that of a
// property that matters. A comment may mention one, though, as in C[see RE[1].
func (s *sgfScanner) checkEndOfValue(node *sgfNode, property sgfProperty) {
	switch before, name, inside := lastProperty(lastBytes(s.value, 64)); {
	case name == "":
	case name == "B", name == "W":
		if len(inside) <= 2 && bytes.HasSuffix(before, []byte{';'}) {
			node.fault.note(property.at, errOpenValue)
		}
	case property.name != "", bytes.HasSuffix(before, []byte("(;")):
		node.fault.note(property.at, errOpenValue)
	case (name == "AB" || name == "AW" || name == "AE") && len(inside) == 2 && len(node.warnings) == 0:
		node.warnings = append(node.warnings, skipped(property.at.line, name+"["+string(inside)+"]", `the end of a comment, which has no "]" before it`))
	}
}

// skipToNextGame saves the game that follows one cut short in the middle of a value,
// and reports whether that is the case.
func (s *sgfScanner) skipToNextGame() bool {
	value, _, closed := bytes.Cut(s.text.peekAtMost(sgfLookahead), []byte{']'})
	before, name, inside := lastProperty(value)
	if !closed || !slices.Contains(sgfHeader, name) || bytes.HasSuffix(inside, []byte{'\\'}) {
		return false
	}
	before = bytes.TrimSpace(bytes.TrimSuffix(before, []byte{';'}))
	if !bytes.HasSuffix(before, []byte{'('}) {
		return false
	}
	s.text.skip(bytes.LastIndexByte(value[:len(value)-len(inside)], '('))
	return true
}

func (s *sgfScanner) keep(piece []byte) {
	if s.value = append(s.value, piece...); len(s.value) > maxToken {
		s.value, s.cut = append(s.value[:0], lastBytes(s.value, sgfLookahead)...), true
	}
}

func lastBytes(text []byte, n int) []byte { return text[max(0, len(text)-n):] }
