package sgf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Property is one value of a property. A vital one with several comes once for each.
type Property struct {
	At     source.Place
	Name   string // in capitals
	Value  string // as written: not decoded, and with its escapes. Only the start of a very long one
	Repeat bool   // whether it is not the property's first value
}

// A Node holds the properties of a node, but for those in ignored.
type Node struct {
	Properties []Property
	Doubts     []source.Doubt
	IsRoot     bool
	HasMove    bool // whether it has B or W
	fault      source.FirstFault
}

// Last returns the last property of a name, or nil.
func (n *Node) Last(name string) *Property {
	for i := range slices.Backward(n.Properties) {
		if n.Properties[i].Name == name {
			return &n.Properties[i]
		}
	}
	return nil
}

var (
	// vital properties decide a verdict, so damage to one is a fault.
	vital = setOf("B W AB AW AE PL QPR SZ RU RE PB PW CA GM FF")
	// ignored has the standard's other properties, but for EV, RO and DT.
	ignored = setOf("C GC N V DM GB GW HO UC KO MN BM DO IT TE AR CR DD LB LN MA SL SQ TR L M FG PM VW TB TW HA KM " +
		"AP ST AN BR WR BT WT CP GN ID ON OT PC SO TM US BL WL OB OW")
)

func setOf(names string) map[string]string {
	set := map[string]string{}
	for name := range strings.FieldsSeq(names) {
		set[name] = name
	}
	return set
}

// A scanner reads the nodes of a file.
type scanner struct {
	text  *source.Source
	value []byte // the value being read, or its end if it is too long
	head  string // the start of a value that is too long
}

// lookahead bounds how far a doubtful bracket is followed.
const lookahead = 512

// startsGame reports whether text, which starts with "(", opens a game rather than
// a remark in brackets. Some programs leave out the first semicolon.
func startsGame(text []byte) bool {
	text = scan.TrimSpace(text[1:min(len(text), lookahead)])
	if len(text) > 0 && text[0] == ';' {
		return true
	}
	name, ok := propertyAt(text)
	return ok && vital[standardName(name)] != ""
}

// propertyAt returns the name of the property that starts text, if one does.
func propertyAt(text []byte) (name []byte, ok bool) {
	n := scan.Span(text, scan.IsAlnum)
	rest := scan.TrimSpace(text[n:])
	return text[:n], n > 0 && len(rest) > 0 && rest[0] == '['
}

// standardName returns a name in capitals. It may be written in any letter case, or in the
// old long form whose capitals count: AddBlack.
func standardName(name []byte) string {
	if len(name) == 1 && name[0] <= 'Z' { // as nearly all are
		return string(name)
	}
	if known := cmp.Or(vital[string(name)], ignored[string(name)]); known != "" {
		return known
	}
	if capitals := bytes.Map(dropSmall, name); len(name) > len("QPR") && len(capitals) > 0 {
		return string(capitals)
	}
	return string(bytes.ToUpper(name))
}

func dropSmall(r rune) rune {
	if r >= 'a' {
		return -1
	}
	return r
}

// readNode reads properties up to the next semicolon or round bracket.
func (s *scanner) readNode(node *Node) {
	*node = Node{Properties: node.Properties[:0]}
	for {
		text := s.text.SkipSpace()
		if len(text) == 0 || isPunctuation(text[0]) {
			return
		}
		at := s.text.At
		text = s.text.PeekAtMost(lookahead)
		if name, ok := propertyAt(text); ok {
			property := Property{At: at, Name: standardName(name)}
			node.HasMove = node.HasMove || property.Name == "B" || property.Name == "W"
			s.text.Skip(len(name))
			s.readValues(node, property)
			continue
		}
		n := max(1, scan.Span(text, func(c byte) bool { return !isPunctuation(c) && c != '\n' }))
		if node.fault.Err == nil {
			node.fault.Note(at, fmt.Errorf(`%s is not a property: write one like B[hh], and a "]" inside a value as "\]"`,
				words.Quote(string(text[:n]))))
		}
		s.text.Skip(n)
	}
}

func isPunctuation(c byte) bool { return c == ';' || c == '(' || c == ')' }

func (s *scanner) readValues(node *Node, property Property) {
	isVital := vital[property.Name] != ""
	for text := s.text.SkipSpace(); len(text) > 0 && text[0] == '['; text = s.text.SkipSpace() {
		node.fault.Note(property.At, s.readValue())
		s.checkEndOfValue(node, property.At, isVital)
		switch isFull := len(node.Properties) == source.MaxMoves; {
		case !isVital && (isFull || property.Repeat || ignored[property.Name] != ""):
			s.text.HadComments = s.text.HadComments || (property.Name == "C" || property.Name == "GC") && len(s.value) > 0
		case isVital && s.head != "":
			node.fault.Note(property.At, source.TooLong("the value of "+property.Name))
		case isFull:
			node.fault.Note(property.At, errCrowdedNode)
		default:
			property.Value = cmp.Or(s.head, string(s.value))
			node.Properties = append(node.Properties, property)
		}
		property.Repeat = true
	}
}

var (
	errCrowdedNode = fmt.Errorf("the node has more than the limit of %d values", source.MaxMoves)
	errOpenValue   = errors.New(`a value is not closed: add the missing "]"`)
)

// readValue reads from "[" to the "]" that closes it.
func (s *scanner) readValue() error {
	s.text.Skip(1)
	s.value, s.head = s.value[:0], ""
	if s.skipToNextGame() {
		return errOpenValue
	}
	for s.text.Past("]", s.keep) {
		if s.closesValue() {
			return nil
		}
		s.keep([]byte{']'})
	}
	return errOpenValue
}

// lastProperty finds what looks like the start of a vital property at the end
// of a value. It returns the text before it, less spaces, its name, and the text after "[".
func lastProperty(value []byte) (before []byte, name string, inside []byte) {
	open := bytes.LastIndexByte(value, '[')
	if open < 0 || bytes.IndexByte(value[open:], ']') >= 0 {
		return nil, "", nil
	}
	start := open
	for start > 0 && scan.IsLetter(value[start-1]) {
		start--
	}
	if open-start > 2 {
		return nil, "", nil
	}
	return bytes.TrimSpace(value[:start]), vital[standardName(value[start:open])], value[open+1:]
}

// checkEndOfValue looks for a value that has lost its "]", and has run on to that of a
// property that matters. A comment may mention one, though, as in C[see RE[1].
func (s *scanner) checkEndOfValue(node *Node, at source.Place, isVital bool) {
	switch before, name, inside := lastProperty(lastBytes(s.value, 64)); {
	case name == "":
	case name == "B", name == "W":
		if len(inside) <= 2 && bytes.HasSuffix(before, []byte{';'}) {
			node.fault.Note(at, errOpenValue)
		}
	case isVital, bytes.HasSuffix(before, []byte("(;")):
		node.fault.Note(at, errOpenValue)
	case (name == "AB" || name == "AW" || name == "AE") && len(inside) == 2 && len(node.Doubts) == 0:
		node.Doubts = append(node.Doubts, source.Skipped(at.Line, name+"["+string(inside)+"]", `the end of a comment, which has no "]" before it`))
	}
}

// skipToNextGame saves the game that follows one cut short in the middle of a value,
// and reports whether that is the case.
func (s *scanner) skipToNextGame() bool {
	value, _, closed := bytes.Cut(s.text.PeekAtMost(lookahead), []byte{']'})
	before, name, inside := lastProperty(value)
	if !closed || !slices.Contains(header, name) || bytes.HasSuffix(inside, []byte{'\\'}) {
		return false
	}
	before = bytes.TrimSpace(bytes.TrimSuffix(before, []byte{';'}))
	if !bytes.HasSuffix(before, []byte{'('}) {
		return false
	}
	s.text.Skip(bytes.LastIndexByte(value[:len(value)-len(inside)], '('))
	return true
}

func (s *scanner) keep(piece []byte) {
	if s.value = append(s.value, piece...); len(s.value) > source.MaxToken {
		n := lookahead
		for n > lookahead-utf8.UTFMax && !utf8.RuneStart(s.value[n]) {
			n--
		}
		s.head = cmp.Or(s.head, string(s.value[:n]))
		s.value = append(s.value[:0], lastBytes(s.value, lookahead)...)
	}
}

func lastBytes(text []byte, n int) []byte { return text[max(0, len(text)-n):] }

// Unescape removes the escapes from a decoded value, and puts it on one line.
func Unescape(value string) string {
	if strings.ContainsAny(value, "\\\n\t") {
		value = escapes.Replace(value)
	}
	return strings.TrimSpace(value)
}

// In escapes, a backslash before a line end is a soft line break.
var escapes = strings.NewReplacer(`\\`, `\`, "\\\n", "", `\`, "", "\n", " ", "\t", " ")
