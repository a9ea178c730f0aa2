package source

import (
	"strings"

	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// MaxLines is how far the end of a game is looked for.
const MaxLines = 100_000

// A Line is one that is not empty.
type Line struct {
	At   Place
	Text string // as [Trim] leaves it
	Raw  string
	// Cut says that it was longer than the limit, and Guessed that its encoding was a close call.
	Cut, Guessed bool
}

// Lines reads the lines of a file, but not the empty ones or comments.
type Lines struct {
	Source *Source
	// Decode is given each line once. If it is nil, the bytes stay as they are.
	Decode func(raw *string) (sure bool)
	// Count is of the lines read since the caller last cleared it. Past [MaxLines] there are no more.
	Count int

	token Token
	ahead []Line
}

// Peek returns the line that is n after the next, if the file has one.
func (r *Lines) Peek(n int) (Line, bool) {
	for len(r.ahead) <= n {
		if r.Count > MaxLines || len(r.Source.SkipEmptyLines()) == 0 {
			return Line{}, false
		}
		r.ahead = append(r.ahead, Line{At: Place{Line: r.Source.At.Line}})
		if !r.read(&r.ahead[len(r.ahead)-1]) {
			r.ahead = r.ahead[:len(r.ahead)-1]
		}
	}
	return r.ahead[n], true
}

func (r *Lines) read(line *Line) (ok bool) {
	r.token.Reset()
	r.Source.Until("\n", r.token.Write)
	line.Raw, line.Cut = string(r.token.Text), r.token.Cut
	if line.Text = Trim(line.Raw); line.Text == "" && !line.Cut || IsComment(line.Text) {
		r.Source.HadComments = r.Source.HadComments || strings.HasPrefix(line.Text, "# ")
		return false
	}
	if r.Count++; r.Decode != nil && !scan.IsASCII(line.Raw) {
		line.Guessed = !r.Decode(&line.Raw)
		line.Text = Trim(line.Raw)
	}
	return true
}

// Next returns the next line, if the file has one.
func (r *Lines) Next() (Line, bool) {
	line, ok := r.Peek(0)
	if ok {
		r.ahead = append(r.ahead[:0], r.ahead[1:]...)
	}
	return line, ok
}

// IsComment wants a space after "#", because a player may be called "#1". The fence
// of text pasted from Markdown is a comment too.
func IsComment(line string) bool {
	return line == "#" || strings.HasPrefix(line, "# ") ||
		strings.HasPrefix(line, "```") && scan.Span(line[3:], scan.IsLetter) == len(line)-3
}

// Trim removes blanks, the byte-order mark of a file joined to another, the
// end-of-file mark of DOS, and the empty cells that a spreadsheet pads a row with.
func Trim(line string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimRight(line, " \t,;\x1A"), ByteOrderMark))
}
