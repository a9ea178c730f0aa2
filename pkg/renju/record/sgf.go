package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

// An sgfParser follows the main line of each game tree. That is all the nodes before
// the first ")", so the other variations need only a count of the open brackets.
type sgfParser struct {
	scanner sgfScanner
	node    sgfNode
	// begun is where the next game starts, if node already holds its root.
	begun place
	// broken says that the last game had an error, and may have left debris behind.
	broken bool
	// sawHeader says that a game has had one of sgfHeader, so that the others should.
	sawHeader bool
}

var (
	errOpenGame       = errors.New(`the game is not closed: add the missing ")"`)
	errOpenAtEnd      = errors.New(`the file ends inside the game that starts here: it is cut short, or a ")" is missing`)
	errOutsideGame    = errors.New(`there are moves outside any game: add the missing "(;" before them, or remove a ")"`)
	errLooseVariation = errors.New(`this is a variation of the game before, which was closed too early: add the missing "(" there`)
	errAfterVariation = errors.New(`a node follows a variation: put it in a variation of its own, or remove the ")" before it`)
)

func (p *sgfParser) next() (Game, error) {
	start := p.begun
	if p.begun = (place{}); start == (place{}) {
		if err := p.findGame(); err != nil {
			return Game{}, err
		}
		start = p.scanner.text.at
		p.openTree()
	}
	game := sgfGame{Game: newGame(start.line)}
	hasHeader := headerOf(&p.node) != 0
	p.readTree(&game, start)
	if p.sawHeader && !hasHeader && bytes.HasPrefix(p.scanner.text.skipSpace(), []byte{')'}) {
		game.fault.note(start, errLooseVariation)
	}
	p.sawHeader = p.sawHeader || hasHeader
	result, err := game.finish()
	p.broken = err != nil
	return result, err
}

// findGame passes over any text up to the "(" of a game. Moves in it are an error.
func (p *sgfParser) findGame() error {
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
		text.skip(1 + span(ahead[1:], func(c byte) bool { return c != '(' && c != ';' }))
	}
	if fault.err != nil {
		return fault.err
	}
	return io.EOF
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

// readTree reads to the end of a game whose root is in p.node.
func (p *sgfParser) readTree(game *sgfGame, start place) {
	text := p.scanner.text
	header := headerOf(&p.node) | rootOnly
	game.apply(&p.node)
	mainLine, afterVariation := true, false
	for depth := 1; depth > 0; {
		ahead := text.skipSpace()
		at := text.at
		switch {
		case len(ahead) == 0:
			game.fault.note(start, errOpenAtEnd)
			return
		case ahead[0] == ')':
			text.skip(1)
			depth, mainLine, afterVariation = depth-1, false, true
			continue
		case ahead[0] == '(':
			p.openTree()
			if headerOf(&p.node)&header != 0 {
				game.fault.note(start, fmt.Errorf("%w before the next game, on line %d", errOpenGame, at.line))
				p.begun = at
				return
			}
			if depth, afterVariation = depth+1, false; depth > maxDepth {
				game.fault.note(at, errTooDeep)
			}
		default:
			if ahead[0] == ';' {
				text.skip(1)
			}
			if p.scanner.readNode(&p.node); afterVariation && len(p.node.properties) > 0 {
				game.fault.note(at, errAfterVariation)
			}
		}
		if mainLine {
			game.apply(&p.node)
		} else if game.fault.err == nil && errors.Is(p.node.fault.err, errOpenValue) {
			game.fault = p.node.fault // it may have swallowed the start of another game
		}
	}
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
