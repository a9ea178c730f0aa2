package record

import (
	"bytes"
	"html"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/renjud/renjud/pkg/renju"
)

// rifTables holds the rules and players of a database, by id.
type rifTables struct {
	rules    map[string]renju.Rules
	players  map[string]string
	size     int // roughly, in bytes
	declared encoding.Encoding
}

func newRIFTables() rifTables {
	return rifTables{rules: map[string]renju.Rules{}, players: map[string]string{}}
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
		case equalFold(key, "encoding"):
			t.declared = declaredEncoding(string(value))
		}
	}
	switch {
	case tag.kind == xmlDeclaration:
		return "", nil
	case tag.err != nil:
		return "", tag.err
	case tag.is("player"):
		name = t.text(name + " " + surname)
		if err = t.reserve(len(id) + len(name)); err == nil {
			t.players[id] = name
		}
	default:
		if err = t.reserve(len(id)); err == nil {
			t.rules[id] = rifRules(name + " " + category)
		}
	}
	return id, err
}

// rifRules reads the name and category of a rule. Most name an opening procedure of Renju.
func rifRules(words string) renju.Rules {
	if strings.Contains(strings.ToLower(words), "gomoku") {
		return renju.Standard
	}
	return renju.Renju
}

func (t *rifTables) reserve(n int) error {
	const perRow = 96
	if t.size += n + perRow; t.size > maxTables {
		return errTablesFull
	}
	return nil
}

// text decodes an attribute's value.
func (t *rifTables) text(raw string) string {
	text := html.UnescapeString(decodeText(raw, t.declared))
	if strings.ContainsAny(text, " \t\n") {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}

// readAll takes in every row of a file. Faults are left for the pass that reads the
// games to report.
func (t *rifTables) readAll(text *source) {
	scanner := xmlScanner{text}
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
	text, _ := openText(r.file) // it was text the first time
	if use(text); text.failure != nil {
		return text.failure
	}
	_, err = r.file.Seek(resume, io.SeekStart)
	return err
}
