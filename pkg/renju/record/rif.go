package record

import (
	"errors"
	"fmt"
	"io"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/xmlscan"
)

// A rifParser reads the RenjuNet database:
//
//	<database>
//	  <rules><rule id="1" name="RIF"/></rules>
//	  <players><player id="10" name="…" surname="…"/></players>
//	  <tournaments><tournament id="3" name="…" start="2024-03-05" end="2024-03-05"/></tournaments>
//	  <games>
//	    <game id="7" tournament="3" round="F2" rule="1" black="10" white="11" bresult="0.5"><move>h8 i9 j6</move></game>
//	  </games>
//	</database>
//
// RenjuNet puts the tables first. For a file that does not, they are fetched by a
// second reading if that is possible.
type rifParser struct {
	scanner xmlscan.Scanner
	tables  rifTables
	again   rereader // nil if the file cannot be read twice
	// complete says that the second reading has found every row.
	complete bool
	// assumed holds the ids of the rules that were judged by their ids before their row came.
	assumed map[string]bool

	moves  source.Token
	open   int  // the <database> and <games> that are not yet closed
	depth  int  // the other elements opened since the last row or game
	debris bool // whether what follows may be the rest of something already reported
	done   bool
}

var (
	errMoveNoGame   = errors.New("there are moves outside any game: restore the <game> tag before them")
	errOpenXMLMoves = errors.New("the moves are not closed: add the missing </move>")
	errNoMoveTag    = errors.New("the game has text or tags outside <move> and <info>: write its moves like <move>h8 i9</move>")
)

var xmlStart = scan.Pattern(`(?i)^<(\?xml|!--|!doctype|(\w+:)?(database|games?|rules|players)\b)`)

func claimsRIF(line string, _ []byte) bool { return line[0] == '<' && xmlStart().MatchString(line) }

func newRIFParser(f *file) parser {
	return &rifParser{scanner: xmlscan.Scanner{Source: f.text}, tables: newRIFTables(), again: f.again, assumed: map[string]bool{}}
}

func (p *rifParser) next() (Game, error) {
	for !p.done {
		tag := p.scanner.Next(nil)
		if startsGame(&tag) {
			game, err := p.readGame(&tag)
			p.depth, p.debris = 0, false
			return game, err
		}
		if err := p.betweenGames(&tag); err != nil {
			return Game{}, tag.At.Wrap(err)
		}
	}
	return Game{}, io.EOF
}

// betweenGames deals with a tag that is in no game.
func (p *rifParser) betweenGames(tag *xmlscan.Tag) error {
	switch {
	case tag.Kind == xmlscan.End:
		if p.done = true; tag.Err == nil && p.open > 0 {
			return errCutShort
		}
		return tag.Err
	case isRow(tag):
		p.depth = 0
		return p.readRow(tag)
	case tag.Kind == xmlscan.Broken:
		return p.reportOnce(tag.Err)
	case tag.Opens("move"):
		return p.reportOnce(errMoveNoGame)
	case tag.Closes("game"):
		p.debris = false
	case tag.Kind == xmlscan.Open:
		if tag.Is("database") || tag.Is("games") {
			p.open++
		}
		if p.depth++; p.depth > source.MaxDepth {
			p.done = true
			return source.ErrTooDeep
		}
	case tag.Kind == xmlscan.Close:
		if tag.Is("database") || tag.Is("games") {
			p.open = max(0, p.open-1)
		}
		p.depth = max(0, p.depth-1)
	}
	return nil
}

// reportOnce returns err, unless it is part of the damage that was last reported.
func (p *rifParser) reportOnce(err error) error {
	if p.debris {
		return nil
	}
	p.debris = true
	return err
}

func (p *rifParser) readRow(tag *xmlscan.Tag) error {
	tables := &p.tables
	if p.complete && p.tables.size <= maxTables {
		scratch := newRIFTables() // the row is known, and is read only for its faults
		tables = &scratch
	}
	id, err := tables.read(tag)
	p.done = errors.Is(err, errTablesFull)
	if err == nil && tag.Is("rule") && p.assumed[id] && tables.rules[id].Rules != phrase.RenjuNetRules(id, "").Rules {
		delete(p.assumed, id)
		return fmt.Errorf("rule %s is %s, but its games came first and were read as %s: give the file itself rather than a pipe, "+
			"or put <rules> before <games>", words.Quote(id), familyOf(tables.rules[id].Rules), familyOf(phrase.RenjuNetRules(id, "").Rules))
	}
	return err
}

func familyOf(rules renju.Rules) string {
	if rules.HasBans() {
		return "Renju"
	}
	return "gomoku"
}

// fetchTables reads the rest of the tables, once, if the file can be read twice.
func (p *rifParser) fetchTables() {
	if p.again == nil || p.complete {
		return
	}
	p.tables, p.complete = newRIFTables(), true
	if err := p.again(p.tables.readAll); err != nil {
		p.scanner.Source.Fail(err)
	}
}
