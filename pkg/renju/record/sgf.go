package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
)

// An sgfParser follows the main line of each game tree. That is all the nodes before
// the first ")", so the other variations need only a count of the open brackets. To
// follow them too, it keeps a copy of the game at each fork.
type sgfParser struct {
	scanner    sgfScanner
	variations bool
	node       sgfNode
	tree       sgfTree
	memo       sgfMemo
	// begun is where the next game starts, if node already holds its root.
	begun place
	// outside is the fault, or io.EOF, that was met in looking for the next game.
	outside error
	// broken says that the last game had an error, and may have left debris behind.
	broken bool
	// sawHeader says that a game has had one of sgfHeader, so that the others should.
	sawHeader bool
}

// An sgfTree is the game tree being read.
type sgfTree struct {
	start  place
	header uint // of its root; see headerOf
	depth  int  // zero once it has ended
	line   sgfGame
	forks  []sgfGame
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

func claimsSGF(_ string, rest []byte) bool {
	line, _, _ := bytes.Cut(rest, []byte{'\n'})
	return opensSGF(rest, len(line))
}

// opensSGF reports whether a game tree opens in the first n bytes of text.
func opensSGF(text []byte, n int) bool {
	for i, c := range text[:n] {
		if c == '(' && startsSGFGame(text[i:]) {
			return true
		}
	}
	return false
}

func newSGFParser(f *file) parser {
	return &sgfParser{scanner: sgfScanner{text: f.text}, variations: f.variations}
}

func (p *sgfParser) next() (Game, error) {
	for {
		if p.tree.depth == 0 {
			if err := p.beginTree(); err != nil {
				return Game{}, err
			}
		}
		line, isLeaf := p.readLine()
		if p.tree.depth == 0 {
			p.endTree(&line)
		}
		game, err := line.finish(&p.memo)
		// A fault above a fork spoils every line below it, and is reported once.
		if err == nil && isLeaf || err != nil && !sameFault(err, p.tree.reported) {
			p.tree.reported = err
			return game, err
		}
	}
}

func sameFault(err, other error) bool { return other != nil && err.Error() == other.Error() }

func (p *sgfParser) beginTree() error {
	var before Game // which gathers the warnings about any text before the tree
	start := p.begun
	if p.begun = (place{}); start == (place{}) {
		err := p.outside
		if p.outside = nil; err == nil {
			err = p.findGame(&before)
		}
		if err != nil {
			return err
		}
		start = p.scanner.text.at
		p.openTree()
	}
	p.tree = sgfTree{start: start, header: headerOf(&p.node), depth: 1, line: sgfGame{Game: newGame(start.line)}, following: true}
	p.tree.line.Warnings = before.Warnings
	p.tree.line.apply(&p.node)
	return nil
}

// endTree looks at what follows a tree, whose last line is given.
func (p *sgfParser) endTree(line *sgfGame) {
	hasHeader := p.tree.header != 0
	if p.sawHeader && !hasHeader && bytes.HasPrefix(p.scanner.text.skipSpace(), []byte{')'}) {
		line.fault.note(p.tree.start, errLooseVariation)
	}
	p.sawHeader, p.broken = p.sawHeader || hasHeader, line.fault.err != nil
	if p.begun == (place{}) {
		p.outside = p.findGame(&line.Game)
	}
}

// findGame passes over any text up to the "(" of a game. SGF moves in it are an error,
// and a typed list of them is a warning for the game beside it.
func (p *sgfParser) findGame(beside *Game) error {
	var fault firstFault
	for text := p.scanner.text; len(text.skipSpace()) > 0; {
		ahead := text.peekAtMost(sgfLookahead)
		if ahead[0] == '(' && startsSGFGame(ahead) {
			return fault.err
		}
		if ahead[0] == ';' && !p.broken {
			if name, ok := propertyAt(trimSpace(ahead[1:])); ok && (equalFold(name, "b") || equalFold(name, "w")) {
				fault.note(text.at, errOutsideGame)
			}
		}
		piece := ahead[:1+span(ahead[1:], func(c byte) bool { return c != '(' && c != ';' && c != '\n' })]
		if piece[0] != '#' && holdsMoveList(string(piece)) {
			beside.warn(skipped(text.at.line, string(piece), "text outside the SGF"))
		}
		text.skip(len(piece))
	}
	return cmp.Or(fault.err, io.EOF)
}

// openTree reads a "(" and the node after it.
func (p *sgfParser) openTree() {
	text := p.scanner.text
	text.skip(1)
	if ahead := text.skipSpace(); len(ahead) > 0 && ahead[0] == ';' {
		text.skip(1)
	}
	p.scanner.readNode(&p.node)
}

// readLine reads to the end of the tree, or if variations are wanted to the next ")".
// It returns the line that ends there, which is a game only if it ends in a leaf.
func (p *sgfParser) readLine() (line sgfGame, isLeaf bool) {
	text, t := p.scanner.text, &p.tree
	for {
		ahead := text.skipSpace()
		at := text.at
		switch {
		case len(ahead) == 0:
			return t.breakOff(errOpenAtEnd), false
		case ahead[0] == ')':
			text.skip(1)
			isLeaf = !t.afterVariation || !p.variations
			t.depth, t.following, t.afterVariation = t.depth-1, p.variations, true
			if t.depth == 0 || p.variations && t.depth == len(t.forks) {
				return t.backUp(text, isLeaf), isLeaf
			}
			continue
		case ahead[0] == '(':
			p.openTree()
			if headerOf(&p.node)&(t.header|rootOnly) != 0 {
				p.begun = at
				return t.breakOff(fmt.Errorf("%w before the next game, on line %d", errOpenGame, at.line)), false
			}
			if t.depth, t.afterVariation = t.depth+1, false; t.depth > maxDepth {
				t.line.fault.note(at, errTooDeep)
			} else if p.variations {
				t.forks = append(t.forks, t.line)
			}
		default:
			if ahead[0] == ';' {
				text.skip(1)
			}
			if p.scanner.readNode(&p.node); t.afterVariation && len(p.node.properties) > 0 {
				t.line.fault.note(at, errAfterVariation)
			}
		}
		if t.following {
			t.line.apply(&p.node)
		} else if t.line.fault.err == nil && errors.Is(p.node.fault.err, errOpenValue) {
			t.line.fault = p.node.fault // it may have swallowed the start of another game
		}
	}
}

// backUp returns the line that has ended, and goes back past any further ")" to where the next one forks.
func (t *sgfTree) backUp(text *source, isLeaf bool) sgfGame {
	line := t.line
	if isLeaf && t.depth > 0 {
		line.Moves, line.Warnings = slices.Clone(line.Moves), slices.Clone(line.Warnings) // later lines write over them
	}
	for t.depth > 0 && bytes.HasPrefix(text.skipSpace(), []byte{')'}) {
		text.skip(1)
		t.depth--
	}
	if t.depth > 0 {
		t.line, t.forks = t.forks[t.depth-1], t.forks[:t.depth-1]
	}
	return line
}

// breakOff ends a tree that is not closed.
func (t *sgfTree) breakOff(cause error) sgfGame {
	t.depth = 0
	t.line.fault.note(t.start, cause)
	return t.line
}

var sgfHeader = []string{"GM", "FF", "SZ", "PB", "PW"}

const rootOnly = 0b11 // GM and FF

// headerOf returns the set of properties in node that a game can have only once. A
// variation that repeats one is really the next game, after a lost ")".
func headerOf(node *sgfNode) (set uint) {
	for _, property := range node.properties {
		if i := slices.Index(sgfHeader, property.name); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}
