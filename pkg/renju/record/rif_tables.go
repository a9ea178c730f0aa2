package record

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/xmlscan"
)

// maxTables bounds the memory for the tables of a database.
const maxTables = 32 << 20

var errTablesFull = fmt.Errorf("the rules, players and tournaments are over the limit of %d MiB: split the file", maxTables>>20)

// rifTables holds the rules, players and tournaments of a database, by id.
type rifTables struct {
	rules                map[string]phrase.Ruling
	players, tournaments map[string]rifName
	size                 int // roughly, in bytes
	decoder
}

// A rifName is a player's or a tournament's.
type rifName struct {
	text, date string
	guessed    bool // whether its encoding is a close call
}

func newRIFTables() rifTables {
	return rifTables{rules: map[string]phrase.Ruling{}, players: map[string]rifName{}, tournaments: map[string]rifName{}}
}

// isRow reports whether tag is one that [rifTables.read] wants.
func isRow(tag *xmlscan.Tag) bool {
	return tag.Opens("rule") || tag.Opens("player") || tag.Opens("tournament") || tag.Kind == xmlscan.Declaration
}

// read takes in a row, or the declaration that names the encoding. It returns the row's id.
func (t *rifTables) read(tag *xmlscan.Tag) (id string, err error) {
	switch id = tag.Attribute("id"); {
	case tag.Kind == xmlscan.Declaration:
		t.decoder = declaredIn(tag)
	case tag.Err != nil && tag.Is("tournament"): // its games are sound without it
	case tag.Err != nil:
		return "", tag.Err
	case tag.Is("player"):
		name := t.name(tag.Attribute("name") + " " + tag.Attribute("surname"))
		if err = t.reserve(len(id) + len(name.text)); err == nil {
			t.players[id] = name
		}
	case tag.Is("tournament"):
		name := t.name(tag.Attribute("name"))
		if start := tag.Attribute("start"); start == tag.Attribute("end") { // a game has no date of its own
			name.date = t.name(start).text
		}
		if err = t.reserve(len(id) + len(name.text) + len(name.date)); err == nil {
			t.tournaments[id] = name
		}
	default:
		name := t.name(tag.Attribute("name")).text
		if strings.Contains(strings.ToLower(tag.Attribute("category")), "gomoku") {
			name += " gomoku"
		}
		if err = t.reserve(len(id)); err == nil {
			t.rules[id] = phrase.RenjuNetRules(id, name)
		}
	}
	return id, err
}

func (t *rifTables) reserve(n int) error {
	const perRow = 96
	if t.size += n + perRow; t.size > maxTables {
		return errTablesFull
	}
	return nil
}

// name decodes an attribute's value.
func (t *rifTables) name(text string) rifName {
	sure := t.decode(&text)
	return rifName{text: composed(xmlscan.Text(text)), guessed: !sure}
}

// readAll takes in every row of a file. Faults are left for the pass that reads the
// games to report.
func (t *rifTables) readAll(text *source.Source) {
	scanner := xmlscan.Scanner{Source: text}
	for tag := scanner.Next(nil); tag.Kind != xmlscan.End && t.size <= maxTables; tag = scanner.Next(nil) {
		if isRow(&tag) {
			_, _ = t.read(&tag)
		}
	}
}
