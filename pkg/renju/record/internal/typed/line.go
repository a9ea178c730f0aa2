package typed

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/numbering"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A line is what one line of a file holds. A damaged one keeps its shape, which says what game it belongs to.
//
//	line   = ( title | link | [ opener ] { number | word | move | remark } [ ending ] ) [ "#" comment ]
//	opener = ( "black" | "white" | "draw" | "unknown" ) [ ":" ] | label
//	label  = text with strays, which ends in ":" or has three moves after it
type line struct {
	List
	shape   shape
	opener  opener
	text    string // after the opener
	numbers []mark[numbering.Number]
	colors  []mark[renju.Color]
	gaps    gaps
	err     error
	// closed says that it has an ending, and hasComment that it has a remark or a comment.
	closed, hasComment bool

	heading *heading // the titles above it, if there are any
	blanks  int      // how many empty lines or comments are right above it
}

type shape uint8

const (
	loose shape = iota // typed moves, which may be a part of a game
	title              // no moves
	whole              // a link or a row of a sheet that is one game
	turn               // a row of a sheet that is one move or one pair
)

// A mark is a number or a colour, and how many of the line's moves come before it.
type mark[T any] struct {
	value  T
	before int
}

// An opener stands before the moves.
type opener struct {
	kind openerKind
	text string
}

type openerKind uint8

const (
	resultWord openerKind = iota + 1
	label
)

// isShort reports whether the line holds no more than one move, or one pair that is numbered or coloured.
func (l *line) isShort() bool {
	return len(l.Points) <= 1 || len(l.Points) == 2 && (l.numbers != nil || l.colors != nil)
}

// hasLoneNumber reports whether the line's only number starts it, so that it may count games.
func (l *line) hasLoneNumber() bool {
	return len(l.numbers) == 1 && l.numbers[0].before == 0 && !l.numbers[0].value.Half
}

// isPlain reports whether the line has moves, and nothing that marks it as the start of a game.
func (l *line) isPlain() bool {
	return l.shape == loose && len(l.Points) > 0 && l.heading == nil && l.opener.kind == 0 && l.numbers == nil
}

// first returns the line's first move, or NoPoint.
func (l *line) first() renju.Point {
	if len(l.Points) == 0 {
		return renju.NoPoint
	}
	return l.Points[0]
}

// single returns the move of a line that holds one and nothing else, or NoPoint.
func (l *line) single() renju.Point {
	if l.shape != loose || len(l.Points) != 1 || l.numbers != nil || l.colors != nil || l.closed {
		return renju.NoPoint
	}
	return l.Points[0]
}

// side returns the colour that opens the line, be it as the winner or as the player.
func (l *line) side() renju.Color {
	if l.opener.kind != resultWord || l.closed {
		return renju.NoColor
	}
	return l.Ending.Result.Winner()
}

func (l *line) fail(err error) { l.err = cmp.Or(l.err, err) }

// skip notes that a part of the line was passed over.
func (l *line) skip(text, takenFor string) { l.doubt(source.Skipped(0, text, takenFor)) }

// understoodTitle returns a line with no moves that needs no doubt.
func understoodTitle() *line { return &line{shape: title, opener: opener{kind: label}} }

// hashNumber matches a move number such as "#2".
var hashNumber = scan.Pattern(`# ?(\d+)[.:)]?`)

func parseLine(text string) *line {
	text = strings.TrimRight(scan.Plain(text), "\x1A")
	if l := parseLinkLine(text); l != nil {
		return l
	}
	before, comment, _ := strings.Cut(text, "#")
	if scan.Span(strings.TrimPrefix(comment, " "), scan.IsDigit) == 0 || !HoldsMove(comment) {
		l := parseUncommented(before)
		l.hasComment = l.hasComment || comment != ""
		return l
	}
	numbered, _, _ := strings.Cut(hashNumber().ReplaceAllString(text, " $1. "), "#")
	l := parseUncommented(numbered)
	if l.err != nil {
		l = parseUncommented(before)
		l.skip("#"+comment, "a comment")
	}
	return l
}

func parseUncommented(text string) *line {
	if l := parseAfterResultWord(text); l != nil {
		return l
	}
	l, strays := parseMoves(text)
	switch {
	case strays.end == 0 && l.Points == nil && l.numbers == nil:
		l.shape = title // perhaps with a result
	case strays.end == 0:
	case !IsMeantAsMoves(text):
		return &line{shape: title}
	case !strays.afterMove:
		return cmp.Or(parseAfterLabel(text, strays.end), l)
	}
	return l
}

// strays says where the last stray of a line ends, and whether that is after a move.
type strays struct {
	end       int
	afterMove bool
}

// parseMoves reads the tokens of a line that has no opener.
func parseMoves(text string) (l *line, found strays) {
	l, x := &line{text: text}, lexer{rest: text}
	var color renju.Color // which a word has given to the next move
	var before kind       // the last token but for remarks
	var gap string        // since that one
	for x.next() {
		if len(gap) < longestGap {
			gap += x.gap
		}
		switch isColor := x.kind == word && x.color != renju.NoColor; {
		case x.kind == move:
			if l.addMove(&x.token, color, gap, before == number); before == move {
				l.addMovesAlike(&x, gap)
			}
			color = renju.NoColor
		case x.kind == number:
			l.numbers = append(l.numbers, mark[numbering.Number]{x.number, x.moves})
		case x.kind == remark:
			if inside := x.text[1 : len(x.text)-1]; HoldsMove(inside) || mayHoldMoves(inside) || scan.HasPrefixFold(inside, "pass") && IsMoveList(inside) {
				l.skip(x.text, "a remark")
			}
			l.hasComment = true
			continue
		case x.kind == ending:
			l.Ending, l.closed, color = x.ending, true, renju.NoColor
		case x.kind == stray, isColor && color != renju.NoColor:
			l.addStray(text[len(text)-len(x.rest)-len(x.text):])
			found = strays{len(text) - len(x.rest), x.moves > 0}
		case isColor:
			color = x.color
		}
		before, gap = x.kind, ""
	}
	if color != renju.NoColor { // a colour with no move
		l.addStray(color.String())
		found = strays{len(text), true}
	}
	if l.gaps.last = gap + x.gap; l.colors != nil && len(l.colors) < len(l.Points) || l.numbers == nil && l.gaps.divideByColor(len(l.Points)) {
		l.fail(errByColor)
	}
	l.fail(l.gaps.emptyCell())
	return l, found
}

var errByColor = errors.New("the stones are listed by colour, which gives a position and no game: list the moves in playing order")

func (l *line) addMove(t *token, color renju.Color, gap string, afterNumber bool) {
	before := len(l.Points)
	if before == 0 {
		l.Points = make([]renju.Point, 0, min(len(l.text)/2+1, renju.Size*renju.Size))
	}
	if t.point == renju.NoPoint && l.err == nil {
		l.err = notAMoveError(t.text, before)
	}
	if color != renju.NoColor {
		l.colors = append(l.colors, mark[renju.Color]{color, before})
	}
	if !afterNumber {
		l.gaps.add(gap, before)
	} else if skipsCell(gap) {
		l.fail(emptyCellError(before + 1))
	}
	l.Points = append(l.Points, t.point)
}

// addMovesAlike takes the plain points that follow with the same gap on both sides. They
// are most of a large file, which would take half as long again through the lexer.
func (l *line) addMovesAlike(x *lexer, gap string) {
	if len(gap) != 1 {
		return
	}
	rest, before := x.rest, len(l.Points)
	for len(rest) > 1 && rest[0] == gap[0] {
		p, n := cutPoint(rest[1:])
		if p == renju.NoPoint || 1+n == len(rest) || rest[1+n] != gap[0] {
			break
		}
		l.Points, rest = append(l.Points, p), rest[1+n:]
	}
	x.rest, x.moves = rest, len(l.Points)
	l.gaps.runs[len(l.gaps.runs)-1].count += len(l.Points) - before
}

// addStray takes the text from a stray on.
func (l *line) addStray(rest string) {
	if l.err != nil {
		return
	}
	l.err = notAMoveError(rest[:scan.Span(rest, func(c byte) bool { return !scan.IsSpace(c) })], len(l.Points))
	if text := strings.TrimSpace(l.text); numberPair().MatchString(text) {
		l.err = fmt.Errorf(`%s gives points as numbers, which programs count in different ways: `+
			`write them like "h8", or keep the header of a .psq or .sav file`, words.Quote(text))
	} else if scan.Span(text, scan.IsLetter) > 2 {
		l.err = fmt.Errorf("%w; if this line is a title, start it with #", l.err)
	}
}

// notAMoveError has the strict reader of moves say what is wrong with a word. The question mark makes sure that it fails.
func notAMoveError(text string, movesBefore int) error {
	_, err := renju.ParseMoves(text + " ?")
	return fmt.Errorf("move %d: %w", movesBefore+1, errors.Unwrap(err))
}

var (
	resultWords  = map[string]renju.Status{"black": renju.BlackWins, "white": renju.WhiteWins, "draw": renju.Draw, "unknown": renju.Ongoing}
	errLoneColor = errors.New("a colour stands alone, as above a list of its stones: list the moves in playing order, or remove the colon")
)

// parseAfterResultWord reads a line such as "white h8 i9". It returns nil for any other, such as one that gives each move's colour.
func parseAfterResultWord(text string) *line {
	text = strings.TrimLeft(text, delimiters+` "`)
	n := scan.Span(text, scan.IsLetter)
	if n < len("draw") || n < len(text) && scan.IsDigit(text[n]) {
		return nil
	}
	result, ok := resultWords[strings.ToLower(text[:n])]
	if !ok {
		return nil
	}
	rest, hasColon := strings.CutPrefix(strings.TrimLeft(strings.TrimPrefix(text[n:], "_"), " "), ":")
	l, strays := parseMoves(rest)
	if l.colors != nil || strays.end > 0 && (!strays.afterMove && l.Points != nil || l.Points == nil && (!strays.afterMove || !IsMeantAsMoves(rest))) {
		return nil
	}
	if _, isPhrase := phrase.EndingOf(text); isPhrase && l.Points == nil && strings.Trim(rest, delimiters+` "`) != "" {
		return nil
	}
	if hasColon && l.Points == nil && result.Winner() != renju.NoColor {
		l.err = errLoneColor
	}
	l.opener = opener{resultWord, text[:len(text)-len(rest)]}
	l.fail(l.Ending.Add(phrase.Ending{Result: result}))
	return l
}

// laterMove matches a label such as "From move 11" or "Moves 12-14".
var laterMove = scan.Pattern(`(?i)(\bmoves?|ход\pL*) ?([2-9]|\d\d)|(^|\D)([2-9]|\d\d+) ?(手目?|수)(から|起|부터)`)

// parseAfterLabel reads a line whose moves follow a label, which reaches at least to end. It returns nil if there is none.
// Without a colon to end it, the label may be the first move in words, and so is a doubt.
func parseAfterLabel(text string, end int) *line {
	if colon := strings.IndexByte(text[end:], ':'); colon >= 0 && text[end-1] != ':' && !scan.HasPoint(text[end:][:colon]) {
		end += colon + 1
	}
	name := strings.Trim(text[:end], delimiters+` "`)
	l, strays := parseMoves(text[end:])
	result, isResult := phrase.EndingOf(strings.TrimSuffix(name, ":"))
	hasColon := strings.HasSuffix(name, ":")
	if strays.end > 0 || !scan.HasPoint(l.text) || l.Points == nil || !hasColon && !isResult && (len(l.Points) < 3 || !hasLongWord(name)) {
		return nil
	}
	switch l.opener = (opener{label, name}); {
	case isResult:
		l.fail(l.Ending.Add(result))
	case !hasColon, HoldsMove(name), mayHoldMoves(name):
		l.skip(name, "a title")
	case laterMove().MatchString(name):
		l.doubt(source.Doubt{Kind: source.MayContinue, Message: words.Quote(name) + " was taken for a title: if the list starts there, the earlier moves are missing"})
	}
	l.hintAtRules(name)
	return l
}
