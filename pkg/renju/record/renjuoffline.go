package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// A renjuOfflineParser reads RenjuOffline's archive, whose games may stand at any depth:
//
//	<game><id>0001</id><black>…</black><white>…</white><board>h8 i9 j6</board>
//	<moves>h8 i9 j6</moves><rule>classic</rule><winner>black</winner></game>
type renjuOfflineParser struct {
	scanner  xmlScanner
	encoding charset.Hint
	text     token
	depth    int  // of the elements that are open outside the games
	debris   bool // whether what follows may be the rest of something already reported
	done     bool
}

var (
	boardTag = pattern(`(?i)<(\w+:)?(board|move)\s*/?>`)

	errNoBoardTag  = errors.New("the game has no <board>: write its moves like <board>h8 i9</board>")
	errBoardNoGame = errors.New("there is a <board> outside any game: restore the <game> tag before it")
)

// claimsRenjuOffline tells it from RenjuNet's XML by the tag that holds the moves.
func claimsRenjuOffline(line string, rest []byte) bool {
	if line[0] != '<' {
		return false
	}
	tag := boardTag().FindSubmatch(rest)
	return tag != nil && equalFold(tag[2], "board")
}

func newRenjuOfflineParser(f *file) parser {
	return &renjuOfflineParser{scanner: xmlScanner{text: f.text}}
}

func (p *renjuOfflineParser) next() (Game, error) {
	for !p.done {
		switch tag := p.scanner.next(nil); {
		case startsGame(&tag):
			p.debris = false
			return p.readGame(&tag)
		case tag.kind == xmlEnd:
			if p.done = true; tag.err != nil || p.depth > 0 {
				return Game{}, tag.at.wrap(cmp.Or(tag.err, errCutShort))
			}
		case tag.kind == xmlDeclaration:
			p.encoding = tag.declaredEncoding()
		case tag.opens("board") && !p.debris:
			p.debris = true
			return Game{}, tag.at.wrap(errBoardNoGame)
		case tag.closes("game"):
			p.debris = false
		case tag.kind == xmlOpen:
			p.depth++
		case tag.kind == xmlClose:
			p.depth = max(0, p.depth-1)
		}
	}
	return Game{}, io.EOF
}

// offlineFields holds the raw text of those elements of a game that matter.
type offlineFields map[string]string

var offlineNames = []string{"id", "black", "white", "board", "moves", "rule", "winner"}

func (p *renjuOfflineParser) readGame(start *xmlTag) (Game, error) {
	fields := offlineFields{}
	fault := firstFault{}
	if fault.note(start.at, start.err); start.kind != xmlEmpty {
		p.readFields(fields, start.at, &fault)
	}
	game := newGame(start.at.line)
	fault.note(start.at, fields.fill(&game, p.encoding))
	return game, fault.err
}

// readFields reads up to </game>, or to whatever shows that it is missing.
func (p *renjuOfflineParser) readFields(fields offlineFields, start place, fault *firstFault) {
	for open := ""; ; {
		p.text.reset()
		tag := p.scanner.next(p.text.write)
		switch {
		case open == "":
		case p.text.cut:
			fault.note(tag.at, tooLongError("the text of <"+open+">"))
		case tag.closes(open):
			fields[open] = string(bytes.TrimSpace(p.text.text))
		case tag.kind != xmlEnd:
			fault.note(tag.at, fmt.Errorf("<%s> is not closed: add the missing </%[1]s>", open))
		}
		switch open = ""; {
		case tag.closes("game"):
			return
		case tag.kind == xmlEnd:
			p.done = true
			fault.note(start, cmp.Or(tag.err, errCutShort))
			return
		case startsGame(&tag), tag.closes("games"):
			p.scanner.hold(tag)
			fault.note(start, errOpenXMLGame)
			return
		}
		if i := slices.IndexFunc(offlineNames, tag.opens); i >= 0 {
			if _, twice := fields[offlineNames[i]]; twice {
				fault.note(tag.at, fmt.Errorf("the game has <%s> twice: restore the </game> and <game> between them", offlineNames[i]))
			}
			if fields[offlineNames[i]] = ""; tag.kind == xmlOpen {
				open = offlineNames[i]
			}
		}
	}
}

func (f offlineFields) fill(game *Game, encoding charset.Hint) error {
	text := func(name string) string { return xmlText(charset.Decode(f[name])) }
	game.ID = text("id")
	game.setNames(game.Line, f["black"], f["white"], encoding)
	game.Black, game.White = xmlText(game.Black), xmlText(game.White)
	if _, ok := f["board"]; !ok {
		return errNoBoardTag
	}
	points, err := parseWholeGame(text("board"))
	if err != nil {
		return err
	}
	if len(points) == 0 && holdsMove(text("moves")) {
		game.warn(skipped(game.Line, text("moves"), "<moves> beside an empty <board>"))
	}
	var ok bool
	if game.Result, ok = resultNamed(text("winner")); !ok {
		return fmt.Errorf("%s is not a winner: write black, white or draw", quote(f["winner"]))
	}
	rules, err := rulesNamed(text("rule"))
	game.setRules(rules)
	return cmp.Or(err, game.addAll(points))
}
