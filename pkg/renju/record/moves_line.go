package record

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/renjud/renjud/pkg/renju"
)

type lineKind uint8

const (
	listLine  lineKind = iota // typed moves, which may be a part of a game
	titleLine                 // no moves
	gameLine                  // a link or a row of a sheet that is a whole game
	turnLine                  // a row of a sheet that is one move or one pair
)

// A moveLine is one line of a move list, such as "black 1. h8 i9 2. j6 1-0". Its
// shape says which game it belongs to, even if it is damaged.
type moveLine struct {
	at      place
	kind    lineKind
	points  []renju.Point
	size    int // the number of moves, which is known even if there is a fault
	err     error
	facts   *Game    // what else the line says of its game, and the warnings about it; it may be nil
	heading *heading // the titles above it, if there are any

	result   renju.Status
	word     bool        // whether it starts with a result word
	hasRules bool        // whether facts has rules that the line names
	colon    bool        // whether a colon follows that word
	score    bool        // whether it ends with a score, or with words to that effect
	labelled bool        // whether a title stands before its moves
	owned    bool        // whether that title, or the one above, may say whose stones they are
	color    renju.Color // of its first move, if it says
	// numbers counts the move numbers. The first is number, with lead moves before it.
	numbers, number, lead int
	half                  bool // whether that number is White's half of a pair, as in "3..."
	bareNumber            bool // whether no move follows the last number

	layout
	capital, laterCapital bool // whether the first move has a capital letter, and whether another has
	afterGap              bool // whether an empty line or a comment comes before it
}

// short reports whether the line holds no more than one move or one numbered pair.
func (l *moveLine) short() bool {
	return l.size <= 1 || l.size == 2 && (l.numbers > 0 || l.color != renju.NoColor)
}

// numbersMoves reports whether the line's numbers count moves. A single number before
// a long line counts games.
func (l *moveLine) numbersMoves() bool {
	return l.numbers > 1 || l.numbers == 1 && (l.short() || l.lead > 0 || l.half)
}

// first returns the line's first move, or NoPoint.
func (l *moveLine) first() renju.Point {
	if len(l.points) == 0 {
		return renju.NoPoint
	}
	return l.points[0]
}

// single returns the move of a line that holds exactly one and no number, or NoPoint.
func (l *moveLine) single() renju.Point {
	if l.kind == listLine && l.size == 1 && l.numbers == 0 && !l.score && l.color == renju.NoColor {
		return l.first()
	}
	return renju.NoPoint
}

// side returns the colour that the line's first word names, be it as the winner or as the player.
func (l *moveLine) side() renju.Color {
	if !l.word || l.score {
		return renju.NoColor
	}
	return l.result.Winner()
}

// notes returns the line's facts, to be added to.
func (l *moveLine) notes() *Game {
	if l.facts == nil {
		l.facts = new(Game)
	}
	return l.facts
}

// warn adds a warning. The line's number is filled in when it joins a game.
func (l *moveLine) warn(code WarningCode, message string) {
	l.notes().warn(Warning{Code: code, Message: message})
}

// skip warns that a part of the line was passed over.
func (l *moveLine) skip(text, takenFor string) { l.notes().warn(skipped(0, text, takenFor)) }

// hashNumber matches a move number such as "#2".
var hashNumber = pattern(`# ?(\d+)[.:)]?`)

// parseMoveLine reads a line of decoded text.
func parseMoveLine(decoded string) moveLine {
	text := strings.TrimRight(plainText(decoded), "\x1A")
	if line, ok := parseLinkLine(text); ok {
		return line
	}
	before, comment, _ := strings.Cut(text, "#")
	if span(strings.TrimPrefix(comment, " "), isDigit) == 0 || !holdsMove(comment) {
		return parseUncommented(before)
	}
	numbered, _, _ := strings.Cut(hashNumber().ReplaceAllString(text, " $1. "), "#")
	line := parseUncommented(numbered)
	if line.err != nil {
		line = parseUncommented(before)
		line.skip("#"+comment, "a comment")
	}
	return line
}

var resultWords = map[string]renju.Status{
	"black": renju.BlackWins, "white": renju.WhiteWins, "draw": renju.Draw, "unknown": renju.Ongoing,
}

func parseUncommented(text string) moveLine {
	if line, ok := parseAfterResultWord(text); ok {
		return line
	}
	switch s := scanMoves(text); {
	case s.strays == 0 && s.size+s.numbers == 0:
		line := s.line()
		line.kind = titleLine // perhaps with a result
		return line
	case s.strays == 0:
		return s.line()
	case !isMeantAsMoves(text):
		return moveLine{kind: titleLine}
	default:
		if line, ok := parseAfterLabel(text, s.labelEnd); ok {
			return line
		}
		return s.line()
	}
}

// line returns what has been scanned.
func (s *moveScanner) line() moveLine {
	for _, remark := range s.remarks {
		s.skip(remark, "a remark")
	}
	switch text := strings.TrimSpace(s.text); {
	case s.strays == 0:
	case numberPair().MatchString(text):
		s.err = fmt.Errorf(`%s gives points as numbers, which programs count in different ways: `+
			`write them like "h8", or keep the header of a .psq or .sav file`, quote(text))
	case span(text, isLetter) > 2:
		s.err = fmt.Errorf("%w; if this line is a title, start it with #", s.err)
	}
	return s.moveLine
}

var errLoneColor = errors.New("a colour stands alone, as above a list of its stones: list the moves in playing order, or remove the colon")

// parseAfterResultWord reads a line such as "white h8 i9", unless the word is one of several colours.
func parseAfterResultWord(text string) (line moveLine, ok bool) {
	text = strings.TrimLeft(text, delimiters+` "`)
	n := span(text, isAlnum)
	if n < len("draw") || n > len("unknown") {
		return line, false
	}
	result, ok := resultWords[strings.ToLower(text[:n])]
	if !ok {
		return line, false
	}
	rest, colon := strings.CutPrefix(strings.TrimLeft(text[n:], " "), ":")
	s := scanMoves(rest)
	if s.colored > 0 || s.strays > 0 && (s.stones == 0 && !isMeantAsMoves(rest) || s.labelEnd > 0) {
		return line, false
	}
	if _, isPhrase := endingOf(text); isPhrase && s.size == 0 && strings.Trim(rest, delimiters+` "`) != "" {
		return line, false
	}
	line = s.line()
	if colon && line.size == 0 && result.Winner() != renju.NoColor {
		line.err = errLoneColor
	}
	line.word, line.colon = true, colon
	line.addResult(result)
	return line, true
}

func (l *moveLine) addResult(result renju.Status) {
	game := Game{Result: l.result}
	l.err = cmp.Or(l.err, game.setResult(result))
	l.result = game.Result
}

// parseAfterLabel reads a line whose moves follow a title, which reaches at least to end.
// Without a colon to end it, the title may be the first move in words, and so gets a warning.
func parseAfterLabel(text string, end int) (line moveLine, ok bool) {
	if end == 0 {
		return line, false
	}
	if colon := strings.IndexByte(text[end:], ':'); colon >= 0 && text[end-1] != ':' && !hasPoint(text[end:][:colon]) {
		end += colon + 1
	}
	label, s := strings.Trim(text[:end], delimiters+` "`), scanMoves(text[end:])
	result, isResult := endingOf(strings.TrimSuffix(label, ":"))
	hasColon := strings.HasSuffix(label, ":")
	if s.strays > 0 || s.stones == 0 || !hasColon && !isResult && (s.size < 3 || !hasLongWord(label)) {
		return line, false
	}
	line = s.line()
	switch line.labelled = true; {
	case isResult:
		line.addResult(result)
	case !hasColon, holdsMove(label), mayHoldMoves(label):
		line.skip(label, "a title")
	}
	line.owned = !strings.ContainsAny(label, "0123456789-") && strings.Count(label, " ") < 2
	line.notes().setRules(rulesHintedAt(label))
	return line, true
}

// hasLongWord reports whether text has a word that is no mistyped move.
func hasLongWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= len("game") {
			return true
		}
	}
	return false
}

// parseWholeGame reads the list of moves in a field of XML.
func parseWholeGame(text string) ([]renju.Point, error) {
	points, err := renju.ParseMoves(text)
	if err == nil && (strings.IndexByte(text, '.') >= 0 || strings.IndexByte(text, ')') >= 0) {
		err = scanMoves(plainText(text)).checkNumber(0)
	}
	return points, err
}

// checkNumber catches lost moves, which would give later stones the wrong colour.
// A number counts either moves or pairs of them.
func (l *moveLine) checkNumber(movesAbove int) error {
	before := movesAbove + l.lead
	switch isPair := l.numbers == 1 && l.lead == 0 && l.size == 2 && !l.half; {
	case l.numbers == 0:
	case before == 0 && l.half && l.number == 1:
		return errors.New(`the list starts at "1...", so Black's first move is missing: restore it, or write pass`)
	case before == 0 && l.number > 1:
		return fmt.Errorf("the list starts at the number %d, so earlier moves are missing and the colours are unknown: "+
			"give the game from move 1", l.number)
	case before > 0 && (l.number != before+1 && l.number != before/2+1 || isPair && before%2 == 1):
		return fmt.Errorf("the number %d comes after %d moves: restore what is missing, or correct the number", l.number, before)
	}
	return nil
}
