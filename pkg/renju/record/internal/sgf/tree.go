// Package sgf reads the grammar of SGF. It knows neither what the values mean nor their encoding.
//
//	file     = { text | tree }
//	tree     = "(" node { node } { tree } ")"
//	node     = ";" { property }
//	property = name "[" value "]" { "[" value "]" }
//
// A fault costs only its own game, or its own variation.
package sgf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A Line is the nodes from a root to a leaf, as the caller has summed them up in a G.
type Line[G any] struct {
	Sum   G
	Start source.Place
	// Beside has the doubts about text outside the tree.
	Beside []source.Doubt
	fault  source.FirstFault
}

// A Parser follows the main line of each tree. That is all the nodes before the first ")", so the
// other variations need only a count of the open brackets. To follow them too, it keeps a copy of
// the line at each fork, so that a node is summed up once however many lines share it.
type Parser[G any] struct {
	scanner
	add        func(*G, *Node) error
	variations bool
	node       Node
	tree       tree[G]
	// begun is where the next game starts, if node already holds its root.
	begun source.Place
	// outside is the fault, or io.EOF, that was met in looking for the next game.
	outside error
	// broken says that the last game had an error, and may have left debris behind.
	broken bool
	// sawHeader says that a game has had one of header, so that the others should.
	sawHeader bool
}

// NewParser returns a parser that calls add with each node of a line, up to the first error.
func NewParser[G any](text *source.Source, variations bool, add func(*G, *Node) error) *Parser[G] {
	return &Parser[G]{scanner: scanner{text: text}, add: add, variations: variations}
}

// A tree is the one being read.
type tree[G any] struct {
	header uint // of its root; see headerOf
	depth  int  // zero once it has ended
	line   Line[G]
	forks  []Line[G]
	// following says that nodes belong to line, and afterVariation that a ")" came last.
	following, afterVariation bool
	reported                  error // the last fault that a line has returned
}

var (
	errOpenGame       = errors.New(`the game is not closed: add the missing ")"`)
	errOpenAtEnd      = errors.New(`the file ends inside the game that starts here: it is cut short, or a ")" is missing`)
	errOutsideGame    = errors.New(`there are moves outside any game: add the missing "(;" before them, or remove a ")"`)
	errLooseVariation = errors.New(`this is a variation of the game before, which was closed too early: add the missing "(" there`)
	errAfterVariation = errors.New(`a node follows a variation: put it in a variation of its own, or remove the ")" before it`)
)

// Opens reports whether a tree opens in the first n bytes of text.
func Opens(text []byte, n int) bool {
	for i, c := range text[:n] {
		if c == '(' && startsGame(text[i:]) {
			return true
		}
	}
	return false
}

// Next returns the next line, a fault, or io.EOF. Later lines of the same tree write over any slices in its Sum.
func (p *Parser[G]) Next() (line Line[G], err error) {
	for {
		if p.tree.depth == 0 {
			if err := p.beginTree(); err != nil {
				return line, err
			}
		}
		line, isLeaf := p.readLine()
		if p.tree.depth == 0 {
			p.endTree(&line)
		}
		// A fault above a fork spoils every line below it, and is reported once.
		if err := line.fault.Err; err == nil && isLeaf || err != nil && !errors.Is(err, p.tree.reported) {
			p.tree.reported = err
			return line, err
		}
	}
}

func (p *Parser[G]) beginTree() error {
	line := Line[G]{Start: p.begun}
	if p.begun = (source.Place{}); line.Start.Line == 0 {
		err := p.outside
		if p.outside = nil; err == nil {
			err = p.findGame(&line)
		}
		if err != nil {
			return err
		}
		line.Start = p.text.At
		p.openTree()
	}
	p.tree = tree[G]{header: headerOf(&p.node), depth: 1, line: line, following: true}
	p.node.IsRoot = true
	p.addNode()
	return nil
}

func (p *Parser[G]) addNode() {
	if line := &p.tree.line; line.fault.Err == nil {
		if line.fault = p.node.fault; line.fault.Err == nil {
			line.fault.Err = p.add(&line.Sum, &p.node)
		}
	}
}

// endTree looks at what follows a tree, whose last line is given.
func (p *Parser[G]) endTree(line *Line[G]) {
	hasHeader := p.tree.header != 0
	if p.sawHeader && !hasHeader && bytes.HasPrefix(p.text.SkipSpace(), []byte{')'}) {
		line.fault.Note(line.Start, errLooseVariation)
	}
	p.sawHeader, p.broken = p.sawHeader || hasHeader, line.fault.Err != nil
	if p.begun.Line == 0 {
		p.outside = p.findGame(line)
	}
}

// findGame passes over any text up to the "(" of a game. SGF moves in it are an error,
// and the first typed list of them is a doubt about the game beside it.
func (p *Parser[G]) findGame(beside *Line[G]) error {
	var fault source.FirstFault
	for doubts := len(beside.Beside); len(p.text.SkipSpace()) > 0; {
		ahead := p.text.PeekAtMost(lookahead)
		if ahead[0] == '(' && startsGame(ahead) {
			return fault.Err
		}
		if ahead[0] == ';' && !p.broken {
			if name, ok := propertyAt(scan.TrimSpace(ahead[1:])); ok && (scan.EqualFold(name, "b") || scan.EqualFold(name, "w")) {
				fault.Note(p.text.At, errOutsideGame)
			}
		}
		piece := ahead[:1+scan.Span(ahead[1:], func(c byte) bool { return c != '(' && c != ';' && c != '\n' })]
		if piece[0] != '#' && len(beside.Beside) == doubts && scan.HasMoveList(string(piece)) {
			beside.Beside = append(beside.Beside, source.Skipped(p.text.At.Line, string(piece), "text outside the SGF"))
		}
		p.text.Skip(len(piece))
	}
	return cmp.Or(fault.Err, io.EOF)
}

// openTree reads a "(" and the node after it.
func (p *Parser[G]) openTree() {
	p.text.Skip(1)
	if ahead := p.text.SkipSpace(); len(ahead) > 0 && ahead[0] == ';' {
		p.text.Skip(1)
	}
	p.readNode(&p.node)
}

// readLine reads to the end of the tree, or if variations are wanted to the next ")".
// It returns the line that ends there, which is a game only if it ends in a leaf.
func (p *Parser[G]) readLine() (line Line[G], isLeaf bool) {
	for t := &p.tree; ; {
		ahead := p.text.SkipSpace()
		at := p.text.At
		switch {
		case len(ahead) == 0:
			return t.breakOff(errOpenAtEnd), false
		case ahead[0] == ')':
			p.text.Skip(1)
			isLeaf = !t.afterVariation || !p.variations
			t.depth, t.following, t.afterVariation = t.depth-1, p.variations, true
			if t.depth == 0 || p.variations && t.depth == len(t.forks) {
				return t.backUp(p.text), isLeaf
			}
			continue
		case ahead[0] == '(':
			if p.openTree(); headerOf(&p.node)&(t.header|rootOnly) != 0 {
				p.begun = at
				return t.breakOff(fmt.Errorf("%w before the next game, on line %d", errOpenGame, at.Line)), false
			}
			p.text.HadVariations = p.text.HadVariations || !t.following
			if t.depth, t.afterVariation = t.depth+1, false; t.depth > source.MaxDepth {
				t.line.fault.Note(at, source.ErrTooDeep)
			} else if p.variations {
				t.forks = append(t.forks, t.line)
			}
		default:
			if ahead[0] == ';' {
				p.text.Skip(1)
			}
			if p.readNode(&p.node); t.afterVariation && slices.ContainsFunc(p.node.Properties, isVital) {
				t.line.fault.Note(at, errAfterVariation)
			}
		}
		if t.following {
			p.addNode()
		} else if t.line.fault.Err == nil && errors.Is(p.node.fault.Err, errOpenValue) {
			t.line.fault = p.node.fault // it may have swallowed the start of another game
		}
	}
}

func isVital(property Property) bool { return vital[property.Name] != "" }

// backUp returns the line that has ended, and goes back past any further ")" to where the next one forks.
func (t *tree[G]) backUp(text *source.Source) Line[G] {
	line := t.line
	for t.depth > 0 && bytes.HasPrefix(text.SkipSpace(), []byte{')'}) {
		text.Skip(1)
		t.depth--
	}
	if t.depth > 0 {
		t.line, t.forks = t.forks[t.depth-1], t.forks[:t.depth-1]
	}
	return line
}

// breakOff ends a tree that is not closed.
func (t *tree[G]) breakOff(cause error) Line[G] {
	t.depth = 0
	t.line.fault.Note(t.line.Start, cause)
	return t.line
}

var header = []string{"GM", "FF", "SZ", "PB", "PW"}

const rootOnly = 0b11 // GM and FF

// headerOf returns the set of the node's properties that a game can have only once. A variation that repeats one is really the next game, after a lost ")".
func headerOf(node *Node) (set uint) {
	for _, property := range node.Properties {
		if i := slices.Index(header, property.Name); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
