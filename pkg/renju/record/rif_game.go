package record

import (
	"bytes"
	"fmt"
	"html"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// readGame reads from a <game> tag to its end.
func (p *rifParser) readGame(tag *xmlTag) (Game, error) {
	game := newGame(tag.at.line)
	at, empty := tag.at, tag.kind == xmlEmpty
	err := p.readAttributes(&game, tag)
	if !empty {
		if faultAt, bodyErr := p.readBody(&game, at); err == nil {
			at, err = faultAt, bodyErr
		}
	}
	if err == nil {
		return game, nil
	}
	if game.ID != "" {
		err = fmt.Errorf("game %s: %w", words.Quote(game.ID), err)
	}
	return Game{}, at.wrap(err)
}

func (p *rifParser) readAttributes(game *Game, tag *xmlTag) error {
	broken := tag.err
	var rule, black, white, score []byte
	for name, value := range tag.all() {
		switch value = bytes.TrimSpace(value); {
		case equalFold(name, "id"):
			game.ID, _ = p.tables.text(string(value))
		case equalFold(name, "rule"):
			rule = value
		case equalFold(name, "black"):
			black = value
		case equalFold(name, "white"):
			white = value
		case equalFold(name, "bresult"):
			score = value
		case equalFold(name, "move"), equalFold(name, "moves"):
			broken = errNoMoveTag
		}
	}
	if broken != nil {
		return broken
	}
	if tag.err != nil {
		return tag.err
	}
	game.Black, game.White = p.player(game, black), p.player(game, white)
	var ok bool
	if game.Result, ok = blackScores[string(score)]; !ok {
		return fmt.Errorf("bresult %s is not Black's score: write 1, 0.5 or 0", words.Quote(string(score)))
	}
	rules, err := p.rules(rule)
	game.setRules(rules)
	return err
}

// isUnset reports whether an id refers to no row.
func isUnset(id []byte) bool { return len(id) == 0 || string(id) == "0" }

// player returns the name for an id. Text that is in no table and is not a number is
// the name itself.
func (p *rifParser) player(game *Game, id []byte) string {
	name, ok := p.tables.players[string(id)]
	if !ok && len(id) > 0 {
		p.fetchTables()
		name, ok = p.tables.players[string(id)]
	}
	sure := !p.tables.doubtful[string(id)]
	if !ok && span(id, isDigit) < len(id) {
		name, sure = p.tables.text(string(id))
	}
	if !sure {
		game.warn(guessedEncoding(game.Line, name))
	}
	return name
}

func (p *rifParser) rules(id []byte) (ruling, error) {
	rules, ok := p.tables.rules[string(id)]
	if !ok && len(id) > 0 {
		p.fetchTables()
		rules, ok = p.tables.rules[string(id)]
	}
	switch {
	case ok, len(id) == 0:
		return rules, nil
	case p.tables.size > maxTables:
		return ruling{}, errTablesFull
	case len(p.tables.rules) > 0 && !isUnset(id):
		return ruling{}, fmt.Errorf("rule %s is not in <rules>, so the game may be Renju or gomoku: add the rule", words.Quote(string(id)))
	case !p.complete && !p.assumed[string(id)]:
		if err := p.tables.reserve(len(id)); err != nil {
			return ruling{}, err
		}
		p.assumed[string(id)] = true
	}
	return rifRulesByID(string(id)), nil
}

// A rifBody follows what stands between <game> and </game>.
type rifBody struct {
	depth    int  // of the elements open inside the game
	hasMoves bool // whether there was a <move>
	hasText  bool // whether there was text directly in the game
	hasOther bool // whether there was an element that might be a misspelt <move>
}

func (b *rifBody) seeText(piece []byte) {
	b.hasText = b.hasText || b.depth == 0 && len(trimSpace(piece)) > 0
}

// readBody reads up to </game>, or to whatever shows that it is missing. It returns the
// first fault and its place.
func (p *rifParser) readBody(game *Game, start place) (at place, err error) {
	note := func(where place, cause error) {
		if err == nil {
			at, err = where, cause
		}
	}
	var body rifBody
	for {
		switch tag := p.scanner.next(body.seeText); {
		case tag.closes("game"):
			if body.hasText || body.hasOther && !body.hasMoves {
				note(start, errNoMoveTag)
			}
			return at, err
		case tag.kind == xmlEnd:
			p.done = true
			note(tag.at, tag.err)
			note(start, errCutShort)
			return at, err
		case startsGame(&tag), tag.closes("games"), tag.closes("database"):
			p.scanner.hold(tag)
			note(start, errOpenXMLGame)
			return at, err
		case tag.opens("move"):
			if body.hasMoves = true; tag.kind == xmlOpen {
				note(tag.at, p.readMoves(game))
			}
		case tag.kind == xmlBroken:
			if body.depth == 0 || tag.is("move") { // a stray "<" in a remark does no harm
				note(tag.at, tag.err)
			}
		case tag.kind == xmlOpen:
			body.hasOther = body.hasOther || body.depth == 0 && !tag.is("info")
			if body.depth++; body.depth > maxDepth {
				note(tag.at, errTooDeep)
			}
		case tag.kind == xmlClose:
			body.depth = max(0, body.depth-1)
		}
	}
}

// readMoves reads up to </move>.
func (p *rifParser) readMoves(game *Game) error {
	p.moves.reset()
	if tag := p.scanner.next(p.moves.write); !tag.closes("move") {
		if p.scanner.hold(tag); tag.kind == xmlEnd {
			return errCutShort
		}
		return errOpenXMLMoves
	}
	if p.moves.cut {
		return tooLongError("the list of moves")
	}
	points, err := parseWholeGame(html.UnescapeString(string(p.moves.text)))
	if err != nil {
		return err
	}
	return game.addAll(points)
}
