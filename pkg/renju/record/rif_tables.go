package record

import (
	"bytes"
	"io"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// rifTables holds the rules and players of a database, by id.
type rifTables struct {
	rules    map[string]ruling
	players  map[string]string
	doubtful map[string]bool // the players whose names are in an encoding that is a close call
	size     int             // roughly, in bytes
	encoding charset.Hint
}

func newRIFTables() rifTables {
	return rifTables{rules: map[string]ruling{}, players: map[string]string{}, doubtful: map[string]bool{}}
}

// isRow reports whether tag is one that [rifTables.read] wants.
func isRow(tag *xmlTag) bool {
	return tag.opens("rule") || tag.opens("player") || tag.kind == xmlDeclaration
}

// read takes in a rule, a player, or the declaration that names their encoding. It
// returns the row's id.
func (t *rifTables) read(tag *xmlTag) (id string, err error) {
	var name, surname, category string
	for key, value := range tag.all() {
		switch {
		case equalFold(key, "id"):
			id = string(bytes.TrimSpace(value))
		case equalFold(key, "name"):
			name = string(value)
		case equalFold(key, "surname"):
			surname = string(value)
		case equalFold(key, "category"):
			category = string(value)
		}
	}
	switch {
	case tag.kind == xmlDeclaration:
		t.encoding = tag.declaredEncoding()
		return "", nil
	case tag.err != nil:
		return "", tag.err
	case tag.is("player"):
		name, sure := t.text(name + " " + surname)
		if err = t.reserve(len(id) + len(name)); err == nil {
			if t.players[id] = name; !sure {
				t.doubtful[id] = true
			}
		}
	default:
		if err = t.reserve(len(id)); err == nil {
			t.rules[id] = rifRules(id, name, category)
		}
	}
	return id, err
}

// rifRulesByID knows RenjuNet's own rules. All but four are opening procedures of Renju.
func rifRulesByID(id string) ruling {
	const last = 29
	switch number, err := strconv.Atoi(id); {
	case number == 7, number == 11, number == 15, number == 28:
		return ruling{rules: renju.Standard}
	case err != nil, number > last:
		return unknownRules(id, renju.Renju)
	}
	return ruling{}
}

// rifRules reads a row of rules. Other databases number theirs in other ways, so a clear name outweighs the id.
func rifRules(id, name, category string) ruling {
	named, err := rulesNamed(name)
	byID, saysGomoku := rifRulesByID(id), strings.Contains(strings.ToLower(name), "gomoku")
	switch {
	case strings.Contains(strings.ToLower(category), "gomoku"), hasPrefixFold(strings.TrimSpace(name), "gomoku"):
		return ruling{rules: renju.Standard}
	case name == "":
		return byID
	case err == nil && named.assumed == "" && (named.rules.HasBans() || saysGomoku):
		return named
	case err != nil, byID.assumed != "", named.assumed == "" && byID.rules.HasBans():
		return unknownRules(name, byID.rules)
	}
	return byID
}

func (t *rifTables) reserve(n int) error {
	const perRow = 96
	if t.size += n + perRow; t.size > maxTables {
		return errTablesFull
	}
	return nil
}

// text decodes an attribute's value, and reports whether its encoding is sure.
func (t *rifTables) text(raw string) (text string, sure bool) {
	text, sure = t.encoding.Decode(raw)
	return composed(xmlText(text)), sure
}

// readAll takes in every row of a file. Faults are left for the pass that reads the
// games to report.
func (t *rifTables) readAll(text *source) {
	scanner := xmlScanner{text: text}
	for tag := scanner.next(nil); tag.kind != xmlEnd && t.size <= maxTables; tag = scanner.next(nil) {
		if isRow(&tag) {
			_, _ = t.read(&tag)
		}
	}
}

// A rereader reads a file again from its start, without disturbing the first reading.
type rereader struct {
	file  io.ReadSeeker
	start int64
}

// newRereader returns nil if input cannot seek. A pipe has the method, but it fails.
func newRereader(input io.Reader) *rereader {
	file, ok := input.(io.ReadSeeker)
	if !ok {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return &rereader{file, start}
}

func (r *rereader) read(use func(*source)) error {
	resume, err := r.file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	if _, err := r.file.Seek(r.start, io.SeekStart); err != nil {
		return err
	}
	whole, start, err := peekStart(r.file)
	if err != nil {
		return err
	}
	text := newTextSource(whole, start)
	if use(text); text.failure != nil {
		return text.failure
	}
	_, err = r.file.Seek(resume, io.SeekStart)
	return err
}
