package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
	"github.com/renjud/renjud/pkg/renju/record/internal/xmlscan"
)

// A renjuOfflineParser reads RenjuOffline's archive, whose games may stand at any depth:
//
//	<game><id>0001</id><black>…</black><white>…</white><board>h8 i9 j6</board>
//	<moves>h8 i9 j6</moves><rule>classic</rule><winner>black</winner><winby>resign</winby></game>
type renjuOfflineParser struct {
	scanner xmlscan.Scanner
	decoder decoder
	text    source.Token
	depth   int  // of the elements that are open outside the games
	debris  bool // whether what follows may be the rest of something already reported
	done    bool
}

var (
	boardTag = scan.Pattern(`(?i)<(\w+:)?(board|move)\s*/?>`)

	errNoBoardTag  = errors.New("the game has no <board>: write its moves like <board>h8 i9</board>")
	errBoardNoGame = errors.New("there is a <board> outside any game: restore the <game> tag before it")
)

func claimsRenjuOffline(line string, _ []byte) bool { return line[0] == '<' }

// hasBoardTag tells the archive from RenjuNet's XML by the tag that holds the moves.
func hasBoardTag(text []byte) bool {
	tag := boardTag().FindSubmatch(text)
	return tag != nil && scan.EqualFold(tag[2], "board")
}

func newRenjuOfflineParser(f *file) parser {
	return &renjuOfflineParser{scanner: xmlscan.Scanner{Source: f.text}}
}

func (p *renjuOfflineParser) next() (Game, error) {
	for !p.done {
		switch tag := p.scanner.Next(nil); {
		case startsGame(&tag):
			p.debris = false
			return p.readGame(&tag)
		case tag.Kind == xmlscan.End:
			if p.done = true; tag.Err != nil || p.depth > 0 {
				return Game{}, tag.At.Wrap(cmp.Or(tag.Err, errCutShort))
			}
		case tag.Kind == xmlscan.Declaration:
			p.decoder = declaredIn(&tag)
		case tag.Opens("board") && !p.debris:
			p.debris = true
			return Game{}, tag.At.Wrap(errBoardNoGame)
		case tag.Closes("game"):
			p.debris = false
		case tag.Kind == xmlscan.Open:
			p.depth++
		case tag.Kind == xmlscan.Close:
			p.depth = max(0, p.depth-1)
		}
	}
	return Game{}, io.EOF
}

// offlineFields holds the raw text of those elements of a game that matter.
type offlineFields map[string]string

var offlineNames = []string{"id", "black", "white", "board", "moves", "rule", "winner", "winby", "start_time", "creation_time"}

func (p *renjuOfflineParser) readGame(start *xmlscan.Tag) (Game, error) {
	fields := offlineFields{}
	fault := source.FirstFault{}
	if fault.Note(start.At, start.Err); start.Kind != xmlscan.Empty {
		p.readFields(fields, start.At, &fault)
	}
	game := newGame(start.At.Line)
	fault.Note(start.At, fields.fill(&game, p.decoder))
	return game, fault.Err
}

// readFields reads up to </game>, or to whatever shows that it is missing.
func (p *renjuOfflineParser) readFields(fields offlineFields, start source.Place, fault *source.FirstFault) {
	for open := ""; ; {
		p.text.Reset()
		tag := p.scanner.Next(p.text.Write)
		switch {
		case open == "":
		case p.text.Cut:
			fault.Note(tag.At, source.TooLong("the text of <"+open+">"))
		case tag.Closes(open):
			fields[open] = string(bytes.TrimSpace(p.text.Text))
		case tag.Kind != xmlscan.End:
			fault.Note(tag.At, fmt.Errorf("<%s> is not closed: add the missing </%[1]s>", open))
		}
		switch open = ""; {
		case tag.Closes("game"):
			return
		case tag.Kind == xmlscan.End:
			p.done = true
			fault.Note(start, cmp.Or(tag.Err, errCutShort))
			return
		case startsGame(&tag), tag.Closes("games"):
			p.scanner.Hold(tag)
			fault.Note(start, errOpenXMLGame)
			return
		}
		if i := slices.IndexFunc(offlineNames, tag.Opens); i >= 0 {
			if _, twice := fields[offlineNames[i]]; twice {
				fault.Note(tag.At, fmt.Errorf("the game has <%s> twice: restore the </game> and <game> between them", offlineNames[i]))
			}
			if fields[offlineNames[i]] = ""; tag.Kind == xmlscan.Open {
				open = offlineNames[i]
			}
		}
	}
}

func (f offlineFields) fill(game *Game, d decoder) error {
	text := func(name string) string {
		value := f[name]
		d.decode(&value)
		return xmlscan.Text(value)
	}
	game.ID, game.Black, game.White = text("id"), f["black"], f["white"]
	d.decodeInto(game, game.Line, xmlscan.Text, &game.Black, &game.White)
	if _, ok := f["board"]; !ok {
		return errNoBoardTag
	}
	if err := game.addXMLMoves(text("board")); err != nil {
		return err
	}
	if len(game.Moves) == 0 && typed.HoldsMove(f["moves"]) {
		game.warn(source.Skipped(game.Line, text("moves"), "<moves> beside an empty <board>"))
	}
	ending, ok := phrase.EndingIn(text("winner"))
	if !ok {
		return fmt.Errorf("%s is not a winner: write black, white or draw", words.Quote(f["winner"]))
	}
	game.setEnding(phrase.Ending{Result: ending.Result, How: phrase.HowOf(f["winby"])})
	for _, name := range []string{"creation_time", "start_time"} { // in Unix seconds
		if seconds, err := strconv.ParseUint(f[name], 10, 32); err == nil && seconds > 0 {
			game.Date = time.Unix(int64(seconds), 0).UTC().Format(time.DateOnly)
		}
	}
	if text("rule") == "" {
		return nil
	}
	rules, err := phrase.RulesNamed(text("rule"))
	game.setRules(rules)
	return err
}
