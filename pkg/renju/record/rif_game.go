package record

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/xmlscan"
)

// readGame reads from a <game> tag to its end.
func (p *rifParser) readGame(tag *xmlscan.Tag) (Game, error) {
	game := newGame(tag.At.Line)
	var fault source.FirstFault
	if fault.Note(tag.At, p.readAttributes(&game, tag)); tag.Kind != xmlscan.Empty {
		p.readBody(&game, tag.At, &fault)
	}
	first, failed := errors.AsType[*source.Fault](fault.Err)
	if !failed {
		return game, nil
	}
	if game.ID != "" {
		first.Cause = fmt.Errorf("game %s: %w", words.Quote(game.ID), first.Cause)
	}
	return Game{}, first
}

func (p *rifParser) readAttributes(game *Game, tag *xmlscan.Tag) error {
	broken := tag.Err
	var rule, black, white, tournament, score []byte
	for name, value := range tag.All() {
		switch value = bytes.TrimSpace(value); {
		case scan.EqualFold(name, "id"):
			game.ID = p.tables.name(string(value)).text
		case scan.EqualFold(name, "round"):
			game.Round = p.tables.name(string(value)).text
		case scan.EqualFold(name, "tournament"):
			tournament = value
		case scan.EqualFold(name, "rule"):
			rule = value
		case scan.EqualFold(name, "black"):
			black = value
		case scan.EqualFold(name, "white"):
			white = value
		case scan.EqualFold(name, "bresult"):
			score = value
		case scan.EqualFold(name, "move"), scan.EqualFold(name, "moves"):
			broken = errNoMoveTag
		}
	}
	if broken != nil {
		return broken
	}
	if tag.Err != nil {
		return tag.Err
	}
	game.Black, game.White = p.lookUp(game, &p.tables.players, black).text, p.lookUp(game, &p.tables.players, white).text
	if !isUnset(tournament) {
		event := p.lookUp(game, &p.tables.tournaments, tournament)
		game.Event, game.Date = event.text, event.date
	}
	var ok bool
	if game.Result, ok = phrase.BlackScores[string(score)]; !ok {
		return fmt.Errorf("bresult %s is not Black's score: write 1, 0.5 or 0", words.Quote(string(score)))
	}
	rules, err := p.rules(rule)
	game.setRules(rules)
	return err
}

// isUnset reports whether an id refers to no row.
func isUnset(id []byte) bool { return len(id) == 0 || string(id) == "0" }

// lookUp returns the name for an id. Text that is not in the table and is not a number is the name itself.
func (p *rifParser) lookUp(game *Game, table *map[string]rifName, id []byte) rifName {
	name, ok := (*table)[string(id)]
	if !ok && len(id) > 0 {
		p.fetchTables()
		name, ok = (*table)[string(id)]
	}
	if !ok && scan.Span(id, scan.IsDigit) < len(id) {
		name = p.tables.name(string(id))
	}
	if name.guessed {
		game.warn(source.Guessed(game.Line, name.text))
	}
	return name
}

func (p *rifParser) rules(id []byte) (phrase.Ruling, error) {
	rules, ok := p.tables.rules[string(id)]
	if !ok && len(id) > 0 {
		p.fetchTables()
		rules, ok = p.tables.rules[string(id)]
	}
	switch {
	case ok:
		return rules, nil
	case len(id) == 0:
		return phrase.Ruling{Rules: noRules}, nil
	case p.tables.size > maxTables:
		return phrase.Ruling{}, errTablesFull
	case len(p.tables.rules) > 0 && !isUnset(id):
		return phrase.Ruling{}, fmt.Errorf("rule %s is not in <rules>, so the game may be Renju or gomoku: add the rule", words.Quote(string(id)))
	case !p.complete && !p.assumed[string(id)]:
		if err := p.tables.reserve(len(id)); err != nil {
			return phrase.Ruling{}, err
		}
		p.assumed[string(id)] = true
	}
	return phrase.RenjuNetRules(string(id), ""), nil
}

// A rifBody follows what stands between <game> and </game>.
type rifBody struct {
	depth    int  // of the elements open inside the game
	hasMoves bool // whether there was a <move>
	hasText  bool // whether there was text directly in the game
	hasOther bool // whether there was an element that might be a misspelt <move>
}

func (b *rifBody) seeText(piece []byte) {
	b.hasText = b.hasText || b.depth == 0 && len(scan.TrimSpace(piece)) > 0
}

// readBody reads up to </game>, or to whatever shows that it is missing.
func (p *rifParser) readBody(game *Game, start source.Place, fault *source.FirstFault) {
	var body rifBody
	for {
		switch tag := p.scanner.Next(body.seeText); {
		case tag.Closes("game"):
			if body.hasText || body.hasOther && !body.hasMoves {
				fault.Note(start, errNoMoveTag)
			}
			return
		case tag.Kind == xmlscan.End:
			p.done = true
			fault.Note(tag.At, tag.Err)
			fault.Note(start, errCutShort)
			return
		case startsGame(&tag), tag.Closes("games"), tag.Closes("database"):
			p.scanner.Hold(tag)
			fault.Note(start, errOpenXMLGame)
			return
		case tag.Opens("move"):
			if body.hasMoves = true; tag.Kind == xmlscan.Open {
				fault.Note(tag.At, p.readMoves(game))
			}
		case tag.Kind == xmlscan.Broken:
			if body.depth == 0 || tag.Is("move") { // a stray "<" in a remark does no harm
				fault.Note(tag.At, tag.Err)
			}
		case tag.Kind == xmlscan.Open:
			body.hasOther = body.hasOther || body.depth == 0 && !tag.Is("info")
			if body.depth++; body.depth > source.MaxDepth {
				fault.Note(tag.At, source.ErrTooDeep)
			}
		case tag.Kind == xmlscan.Close:
			body.depth = max(0, body.depth-1)
		}
	}
}

// readMoves reads up to </move>.
func (p *rifParser) readMoves(game *Game) error {
	p.moves.Reset()
	if tag := p.scanner.Next(p.moves.Write); !tag.Closes("move") {
		if p.scanner.Hold(tag); tag.Kind == xmlscan.End {
			return errCutShort
		}
		return errOpenXMLMoves
	}
	if p.moves.Cut {
		return source.TooLong("the list of moves")
	}
	return game.addXMLMoves(string(p.moves.Text))
}
