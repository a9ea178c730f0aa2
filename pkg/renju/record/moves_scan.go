package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/renjud/renjud/pkg/renju"
)

// A moveScanner reads one line of typed moves. It rewrites the moves and their numbers in
// the form that [renju.ParseMoves] reads, and copies what it does not know, for that to name.
type moveScanner struct {
	moveLine
	text   string // in the form of plainText
	pos    int
	strict []byte

	stones int // the moves that are not passes
	// strays counts the words that have no place in a list, and labelEnd is where the last of
	// them ends, unless a move came before it.
	strays, labelEnd int
	remarks          []string // those in brackets that may hold moves

	nextColor   renju.Color // which a word has given to the next move
	colored     int         // how many moves have had one
	inBrackets  bool        // whether the moves themselves stand in brackets
	numberFirst bool        // whether the line starts with a number, so that others need no full stop
	gaps        gaps
}

func scanMoves(text string) *moveScanner {
	s := &moveScanner{text: text}
	if s.scanEven() {
		return s
	}
	s.strict = make([]byte, 0, len(text)+len(text)/2)
	for s.pos < len(text) {
		rest := text[s.pos:]
		switch c := rest[0]; {
		case c == ' ':
			s.gaps.current.spaces++
			s.pos++
		case isLetter(c) && len(rest) > 1 && isDigit(rest[1]):
			s.move(1 + span(rest[1:], isDigit))
		case isDigit(c):
			s.digits(rest)
		case isLetter(c), isHigh(c):
			s.letters(rest)
		default:
			s.punctuation(rest)
		}
	}
	s.finish()
	return s
}

// scanEven is a short cut for what most files are made of: points with the same
// separator between them all, and perhaps a score. It reports whether the line is such.
func (s *moveScanner) scanEven() bool {
	text := strings.TrimPrefix(s.text, " ")
	result, score := renju.Ongoing, false
	if last := strings.LastIndexByte(text, ' '); last >= 0 {
		if result, score = scores[text[last+1:]]; score {
			text = text[:last]
		}
	}
	if len(text) < len("h8i9j6") || !isLetter(text[0]) || !isDigit(text[1]) || !isDigit(text[len(text)-1]) {
		return false
	}
	separator := text[1+span(text[1:], isDigit):]
	separator = separator[:span(separator, func(c byte) bool { return c == ' ' || c == ',' || c == ';' || c == '\t' })]
	list, delimited := text, 0
	switch separator {
	case "", " ":
	case ",", ", ", ";", "; ", "\t":
		list, delimited = strings.ReplaceAll(text, separator, " "), strings.Count(text, separator)
	default:
		return false
	}
	if !isAlnumOrSpace(list) || delimited > 0 && (strings.Count(list, " ") != delimited || strings.Contains(list, "  ")) {
		return false
	}
	points, err := renju.ParseMoves(list)
	if err != nil || len(points) < 3 || delimited > 0 && delimited != len(points)-1 {
		return false
	}
	s.points, s.size, s.stones, s.result, s.score, s.capital = points, len(points), len(points), result, score, text[0] < 'a'
	s.layout = layout{cells: delimited + 1, prose: delimited == 0 || len(separator) > 1, firstDelimited: delimited > 0}
	return true
}

// move reads a move of n bytes, and the marks that praise or end it.
func (s *moveScanner) move(n int) {
	name, after := s.text[s.pos:s.pos+n], s.text[s.pos+n:]
	if s.size == 0 && strings.HasPrefix(after, ":") { // an id, as in "G1: h8 i9"
		s.stray(n + 1)
		return
	}
	if isDigit(name[n-1]) {
		s.stones++
	}
	if s.size == 0 {
		s.capital = name[0] < 'a'
	} else if name[0] < 'a' {
		s.laterCapital = true
	}
	if s.nextColor != renju.NoColor {
		s.checkColor()
	}
	s.gaps.close(s.size, s.bareNumber)
	s.size, s.bareNumber = s.size+1, false
	s.strict = append(append(s.strict, name...), ' ')
	s.pos += n + span(after, func(c byte) bool { return c == '!' || c == '?' || c == '.' || c == '+' })
}

var errByColor = errors.New("the stones are listed by colour, which gives a position and no game: list the moves in playing order")

func (s *moveScanner) checkColor() {
	first := s.nextColor
	if s.size%2 == 1 {
		first = first.Opponent()
	}
	if s.colored > 0 && first != s.color && s.err == nil {
		s.err = wrongColorError(s.size+1, s.nextColor)
	}
	s.color, s.nextColor, s.colored = first, renju.NoColor, s.colored+1
}

func wrongColorError(move int, marked renju.Color) error {
	return fmt.Errorf("move %d is marked as %v, but it is %v's turn: restore the missing move, or write pass", move, marked, marked.Opponent())
}

// digits reads a move number, in any of the ways in which people write one, or else a score.
func (s *moveScanner) digits(rest string) {
	n := span(rest, isDigit)
	stops := span(rest[n:], func(c byte) bool { return c == '.' || c == ')' })
	if stops > 0 && (n+stops == len(rest) || !isDigit(rest[n+stops])) {
		s.moveNumber(rest[:n], n+stops, stops > 1 && rest[n+1] == '.')
		return
	}
	end := n + span(rest[n:], func(c byte) bool { return strings.IndexByte(" \t,;|\":=-", c) >= 0 })
	if dashes := strings.Index(rest[n:end], "--"); dashes >= 0 {
		end = n + dashes // a pass
	}
	switch atStart := s.size+s.numbers == 0; {
	case s.ending(rest):
	case (atStart || s.numberFirst) && end < len(rest) && !isDigit(rest[end]) && (end > n || n <= len("225") && !isRowFirst(rest[n:])):
		s.numberFirst = true
		s.moveNumber(rest[:n], end, false)
		s.gaps.current = gap{cells: strings.Count(rest[n:end], ",") + strings.Count(rest[n:end], ";"), marked: true}
	default:
		s.stray(span(rest, func(c byte) bool { return isAlnum(c) || c == '-' || c == '/' }))
	}
}

// isRowFirst reports whether the text after some digits is the letter of a point such as "8h".
func isRowFirst(after string) bool {
	return isLetter(after[0]) && (len(after) == 1 || !isDigit(after[1]))
}

// moveNumber takes in a number whose text has n bytes. "3..." numbers the second half of a pair.
func (s *moveScanner) moveNumber(digits string, n int, isHalf bool) {
	s.pos += n
	if after := s.text[s.pos:]; strings.HasPrefix(after, " .") { // as in "3. ... i9"
		s.pos, isHalf = len(s.text)-len(strings.TrimLeft(after, " .")), true
	}
	if s.numbers++; s.numbers == 1 {
		s.number, _ = strconv.Atoi(digits) // too large is as wrong as any other
		s.lead, s.half = s.size, isHalf
	}
	if s.strict = append(append(s.strict, digits...), '.'); isHalf {
		s.strict = append(s.strict, '.')
	}
	s.bareNumber, s.gaps.current = true, gap{}
}

// listWords may stand among moves: the colours, and words for "move", which have none.
var listWords = map[string]renju.Color{
	"b": renju.Black, "black": renju.Black, "ч": renju.Black, "черные": renju.Black, "чёрные": renju.Black,
	"w": renju.White, "white": renju.White, "б": renju.White, "белые": renju.White,
	"move": renju.NoColor, "no": renju.NoColor, "ход": renju.NoColor,
}

// listSigns are listWords of scripts that have no spaces. Each comes before those that it starts with.
var listSigns = []struct {
	sign  string
	color renju.Color
}{
	{"黑先", renju.NoColor}, {"黒先", renju.NoColor}, {"第", renju.NoColor}, {"手目", renju.NoColor}, {"手", renju.NoColor}, {"步", renju.NoColor}, {"수", renju.NoColor},
	{"黑方", renju.Black}, {"黑棋", renju.Black}, {"黑", renju.Black}, {"黒", renju.Black}, {"흑", renju.Black}, {"●", renju.Black}, {"⚫", renju.Black},
	{"白方", renju.White}, {"白棋", renju.White}, {"白", renju.White}, {"백", renju.White}, {"○", renju.White}, {"⚪", renju.White},
}

// letters reads what starts with a letter of any script, or with a sign that is not ASCII.
func (s *moveScanner) letters(rest string) {
	first, size := utf8.DecodeRuneInString(rest)
	const longestWord = 64 // a longer one is read in pieces
	word := rest[:min(len(rest), longestWord)]
	n := len(word) - len(strings.TrimLeftFunc(word, func(r rune) bool { return unicode.IsLetter(r) && isEastAsian(r) == isEastAsian(first) }))
	digits := span(rest[n:], isDigit)
	switch {
	case isPass(rest):
		s.move(len("pass"))
	case n == size && digits > 0 && !isEastAsian(first): // a point in the wrong alphabet
		s.move(n + digits)
	case circledNumber(first) > 0:
		s.moveNumber(strconv.Itoa(circledNumber(first)), size, false)
	case s.ending(rest):
	default:
		if color, ok := listWords[strings.ToLower(rest[:n])]; ok {
			s.listWord(n, color)
			return
		}
		for _, known := range listSigns {
			if strings.HasPrefix(rest, known.sign) {
				s.listWord(len(known.sign), known.color)
				return
			}
		}
		if first < utf8.RuneSelf {
			n = max(n, span(rest, isAlnum))
		}
		s.stray(max(n, size))
	}
}

func isPass(text string) bool {
	const pass = "pass"
	if !hasPrefixFold(text, pass) {
		return false
	}
	after := text[len(pass):]
	return after == "" || !isLetter(after[0]) || len(after) > 1 && isDigit(after[1]) || hasPrefixFold(after, pass)
}

// circledNumber returns the value of a sign such as ① or ❶, or zero.
func circledNumber(r rune) int {
	for _, block := range [...]struct {
		first, last rune
		value       int
	}{{'①', '⑳', 1}, {'㉑', '㉟', 21}, {'㊱', '㊿', 36}, {'❶', '❿', 1}, {'⓫', '⓴', 11}} {
		if block.first <= r && r <= block.last {
			return block.value + int(r-block.first)
		}
	}
	return 0
}

func (s *moveScanner) listWord(n int, color renju.Color) {
	if color != renju.NoColor {
		if s.nextColor != renju.NoColor {
			s.stray(n)
			return
		}
		s.nextColor = color
	}
	s.numberFirst, s.gaps.current = true, gap{}
	s.pos += n
	s.pos += span(s.text[s.pos:], func(c byte) bool { return c == ':' || c == ' ' || c == '.' || c == '=' })
}

func (s *moveScanner) punctuation(rest string) {
	switch c := rest[0]; {
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "-->"), strings.HasPrefix(rest, "=>"):
		s.pos += strings.IndexByte(rest, '>')
	case strings.HasPrefix(rest, "--"):
		s.move(2)
	case c == '-' && s.bareNumber && s.gaps.current.spaces > 0: // in the place of a move, as in "1. - i9"
		s.stray(1)
	case c == '*' && s.pos == 0 && hasPoint(rest): // a bullet
		s.pos++
	case s.gaps.current.add(c), c == '"', c == '\'', c == '`', s.inBrackets && strings.IndexByte("()[]{}", c) >= 0:
		s.pos++
	case s.ending(rest):
	case c == '(', c == '[', c == '{':
		s.bracket(rest)
	default:
		s.stray(max(1, span(rest, func(next byte) bool { return next == c })))
	}
}

// bracket reads a number in brackets, a remark, or the bracket that opens a list.
func (s *moveScanner) bracket(rest string) {
	end := strings.IndexAny(rest[1:], "()[]{}") + 1
	inside := rest[1:max(end, 1)]
	switch {
	case isNumber(inside) && (s.size == 0 || s.numberFirst):
		s.numberFirst = true
		s.moveNumber(inside, end+1, false)
	case s.size == 0 && hasPoint(rest[:max(end, 1)]), s.size == 0 && end == 0 && hasPoint(rest):
		s.inBrackets = true
		s.pos++
	case end == 0, strings.IndexByte("([{", rest[end]) >= 0:
		s.stray(1)
	default:
		if holdsMove(inside) || mayHoldMoves(inside) || isPass(inside) {
			s.remarks = append(s.remarks, rest[:end+1])
		}
		s.pos += end + 1
	}
}

// ending reads the rest of the line, if that says how the game ended.
func (s *moveScanner) ending(rest string) bool {
	result, ok := endingOf(rest)
	if ok {
		s.result, s.score, s.nextColor, s.pos = result, true, renju.NoColor, len(s.text)
	}
	return ok
}

func (s *moveScanner) stray(n int) {
	if s.strays++; s.strays == 1 {
		word := s.text[s.pos:]
		s.strict = append(append(s.strict, word[:max(n, span(word, func(c byte) bool { return !isSpace(c) }))]...), " ? "...)
	}
	if s.pos, s.labelEnd = s.pos+n, 0; s.size == 0 {
		s.labelEnd = s.pos
	}
}

func (s *moveScanner) finish() {
	if s.nextColor != renju.NoColor { // a colour with no move
		s.strays, s.labelEnd, s.strict = s.strays+1, 0, append(s.strict, s.nextColor.String()...)
	}
	s.layout = s.gaps.layout(s.size)
	var err error
	switch s.points, err = renju.ParseMoves(string(s.strict)); {
	case err != nil:
		s.err = err
	case 0 < s.colored && s.colored < s.size, s.numbers == 0 && s.gaps.divideByColor(s.size):
		s.err = errByColor
	case s.err == nil:
		s.err = s.gaps.emptyCell()
	}
}
