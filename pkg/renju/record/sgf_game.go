package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// An sgfGame is a game being put together from the nodes of its main line.
type sgfGame struct {
	Game
	fault    firstFault
	declared encoding.Encoding
	player   renju.Color // from PL
	placed   int         // how many points AB, AW and AE have named
	result   sgfProperty // read last, when the encoding is known
}

func (g *sgfGame) apply(node *sgfNode) {
	if g.fault.err == nil {
		g.fault = node.fault
	}
	// The size comes first: on another board, a stone off this one is not the cause.
	for _, property := range node.properties {
		if property.name == "SZ" && property.value != "15" && g.fault.err == nil {
			g.fault.note(property.at, checkSGFSize(property.value))
		}
	}
	for _, property := range node.properties {
		if g.fault.err == nil {
			g.fault.note(property.at, g.set(property))
		}
	}
}

func (g *sgfGame) set(property sgfProperty) (err error) {
	value := strings.TrimSpace(property.value)
	switch property.name {
	case "B", "W":
		if property.repeat {
			return fmt.Errorf("%s has more than one point: give each move a node, like ;B[hh];W[ig]", property.name)
		}
		return g.play(sgfColors[property.name], value)
	case "QPR":
		return g.playOpening(value)
	case "AB", "AW", "AE":
		return g.setUp(sgfColors[property.name[1:]], value)
	case "PL":
		return g.setPlayer(value)
	case "RU":
		g.Rules, err = sgfRules(value)
	case "RE":
		g.result = property
	case "PB":
		g.Black = property.value
	case "PW":
		g.White = property.value
	case "CA":
		g.declared = declaredEncoding(value)
	}
	return err
}

var sgfColors = map[string]renju.Color{
	"B": renju.Black, "BLACK": renju.Black, "1": renju.Black,
	"W": renju.White, "WHITE": renju.White, "2": renju.White,
}

func (g *sgfGame) play(c renju.Color, value string) error {
	if value == "" || strings.EqualFold(value, "tt") || strings.EqualFold(value, "pass") {
		return g.add(c, renju.Pass)
	}
	p, err := parseSGFPoint(value)
	if err != nil {
		return fmt.Errorf("move %d: %w", len(g.Moves)+1, err)
	}
	return g.add(c, p)
}

// playOpening reads Gomoku Quest's list of the first moves.
func (g *sgfGame) playOpening(list string) error {
	if len(g.Moves) > 0 {
		return errors.New("QPR gives the first stones, but moves come before it: put it first")
	}
	c := renju.Black
	for value := range strings.FieldsFuncSeq(list, isNumberSeparator) {
		if err := g.play(c, value); err != nil {
			return err
		}
		c = c.Opponent()
	}
	return nil
}

// setUp puts stones of c on a point or a rectangle, or clears it if c is NoColor.
func (g *sgfGame) setUp(c renju.Color, value string) error {
	if value == "" {
		return nil
	}
	if len(g.Moves) > 0 {
		return fmt.Errorf("stones are added or removed after move %d, which no game allows: set up the position before the moves",
			len(g.Moves))
	}
	first, last, isRectangle := strings.Cut(value, ":")
	if !isRectangle {
		last = first
	}
	from, err := parseSGFPoint(first)
	if err != nil {
		return err
	}
	to, err := parseSGFPoint(last)
	if err != nil {
		return err
	}
	x0, y0 := from.XY()
	x1, y1 := to.XY()
	for y := min(y0, y1); y <= max(y0, y1); y++ {
		for x := min(x0, x1); x <= max(x0, x1); x++ {
			if g.placed++; g.placed > maxMoves {
				return errCrowdedSetup
			}
			p := renju.PointXY(x, y)
			if c != renju.NoColor && g.Setup.At(p) == c.Opponent() {
				return fmt.Errorf("%v is set up with both a black and a white stone: remove one", p)
			}
			g.Setup = g.Setup.With(c, p)
		}
	}
	return nil
}

// setPlayer reads PL. After the first move the moves themselves say who played.
func (g *sgfGame) setPlayer(value string) error {
	c, ok := sgfColors[strings.ToUpper(value)]
	if !ok && value != "" {
		return fmt.Errorf("%s is not a player: write PL[B] or PL[W]", words.Quote(value))
	}
	if len(g.Moves) == 0 {
		g.player = c
	}
	return nil
}

func (g *sgfGame) finish() (Game, error) {
	if g.fault.err != nil {
		return Game{}, g.fault.err
	}
	result, err := sgfResult(sgfText(decodeText(g.result.value, g.declared)))
	if err != nil {
		return Game{}, g.result.at.wrap(err)
	}
	black, white := decodeNames(g.Black, g.White, g.declared)
	g.Black, g.White, g.Result, g.ToMove = sgfText(black), sgfText(white), result, g.firstToMove()
	return g.Game, nil
}

func (g *sgfGame) firstToMove() renju.Color {
	switch {
	case g.player != renju.NoColor:
		return g.player
	case g.Setup == renju.Board{}:
		return renju.Black
	case len(g.Moves) > 0:
		return g.Moves[0].Color
	}
	switch g.Setup.Stones(renju.Black).Len() - g.Setup.Stones(renju.White).Len() {
	case 0:
		return renju.Black
	case 1:
		return renju.White
	}
	return renju.NoColor
}

func parseSGFPoint(value string) (renju.Point, error) {
	if len(value) != 2 || !isLetter(value[0]) || !isLetter(value[1]) {
		return renju.NoPoint, fmt.Errorf(`%s is not a point: write two letters, like "hh"`, words.Quote(value))
	}
	p := renju.PointXY(int(value[0]|0x20-'a'), int(value[1]|0x20-'a'))
	if p == renju.NoPoint {
		return p, fmt.Errorf("%s is %w: on 15×15 both letters run from a to o", words.Quote(value), renju.ErrOffBoard)
	}
	return p, nil
}

var sgfSize = regexp.MustCompile(`^\s*0*(\d{1,4})\s*(?:[:xX*]\s*0*(\d{1,4})\s*)?$`)

func checkSGFSize(value string) error {
	size := sgfSize.FindStringSubmatch(value)
	if size == nil {
		return fmt.Errorf("%s is not a board size: write SZ[15]", words.Quote(value))
	}
	width, height := size[1], size[2]
	if height == "" {
		height = width
	}
	if width != "15" || height != "15" {
		return boardSizeError(width + "×" + height)
	}
	return nil
}

// sgfRules reads RU, which is a name or Gomocup's number. Yixin's for Renju is 2.
func sgfRules(value string) (renju.Rules, error) {
	switch {
	case value == "0":
		return renju.Freestyle, nil
	case value == "1":
		return renju.Standard, nil
	case value == "2", value == "4", value == "":
		return renju.Renju, nil
	case span(value, isDigit) == len(value):
		return 0, unknownRulesError(value)
	}
	return rulesNamed(value)
}

var sgfResults = []struct {
	pattern *regexp.Regexp
	status  renju.Status
}{
	{regexp.MustCompile(`^(0|d|=|jigo)$|^([bw]\s*\+\s*)?draw|^(和|平|持碁|満局|引き?分|ничья)`), renju.Draw},
	{regexp.MustCompile(`^(b|black)\s*($|\+|win|won)|^[黑黒][方棋]?(中[盘盤押]し?)?[胜勝]`), renju.BlackWins},
	{regexp.MustCompile(`^(w|white)\s*($|\+|win|won)|^白[方棋]?(中[盘盤押]し?)?[胜勝]`), renju.WhiteWins},
	{regexp.MustCompile(`^(\?*|-|void|unknown|unfinished|none|未知)$`), renju.Ongoing},
}

func sgfResult(value string) (renju.Status, error) {
	if status, ok := scores[value]; ok || value == "" {
		return status, nil
	}
	lower := strings.ToLower(value)
	for _, result := range sgfResults {
		if result.pattern.MatchString(lower) {
			return result.status, nil
		}
	}
	return renju.Ongoing, fmt.Errorf("%s is not a result: write RE[B+], RE[W+], RE[0] for a draw, or RE[?]", words.Quote(value))
}

// sgfText removes the escapes from decoded text, and puts it on one line.
func sgfText(value string) string {
	var text strings.Builder
	escaped := false
	for _, r := range value {
		switch {
		case r == '\\' && !escaped:
			escaped = true
			continue
		case r == '\n' && escaped: // a soft line break
		case r == '\n', r == '\t':
			text.WriteByte(' ')
		default:
			text.WriteRune(r)
		}
		escaped = false
	}
	return strings.TrimSpace(text.String())
}
