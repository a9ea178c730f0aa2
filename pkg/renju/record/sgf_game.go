package record

import (
	"errors"
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

// An sgfGame is a game being put together from the nodes of one line.
type sgfGame struct {
	Game
	fault    firstFault
	encoding charset.Hint
	player   renju.Color // from PL
	placed   int         // how many points AB, AW and AE have named
	result   sgfProperty // read last, when the encoding is known
}

func (g *sgfGame) apply(node *sgfNode) {
	if g.fault.err == nil {
		g.fault = node.fault
	}
	g.warn(node.warnings...)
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

func (g *sgfGame) set(property sgfProperty) error {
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
		rules, err := rulesOf(value)
		g.setRules(rules)
		return err
	case "RE":
		g.result = property
	case "PB":
		g.Black = property.value
	case "PW":
		g.White = property.value
	case "CA":
		g.encoding = charset.Declared(value)
	}
	return nil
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

// An sgfMemo holds the last names and the last result that were decoded, since the lines of a tree share theirs.
type sgfMemo struct {
	rawNames, rawResult sgfRawText
	names               Game
	result              renju.Status
	resultErr           error
}

type sgfRawText struct {
	first, second string
	encoding      charset.Hint
}

func (g *sgfGame) finish(memo *sgfMemo) (Game, error) {
	if g.fault.err != nil {
		return Game{}, g.fault.err
	}
	if raw := (sgfRawText{g.result.value, "", g.encoding}); raw != memo.rawResult {
		value, _ := g.encoding.Decode(g.result.value)
		memo.rawResult = raw
		memo.result, memo.resultErr = sgfResult(sgfText(value))
	}
	if memo.resultErr != nil {
		return Game{}, g.result.at.wrap(memo.resultErr)
	}
	if raw := (sgfRawText{g.Black, g.White, g.encoding}); raw != memo.rawNames {
		memo.rawNames, memo.names = raw, Game{}
		memo.names.setNames(0, g.Black, g.White, g.encoding)
		memo.names.Black, memo.names.White = sgfText(memo.names.Black), sgfText(memo.names.White)
	}
	g.Black, g.White, g.Result = "", "", memo.result
	g.absorb(&memo.names, g.Line)
	if g.ToMove = g.player; g.player == renju.NoColor {
		g.ToMove = g.likelyFirst()
	}
	return g.Game, nil
}

func sgfResult(value string) (renju.Status, error) {
	if value == "0" {
		return renju.Draw, nil
	}
	result, ok := resultNamed(value)
	if !ok {
		return result, fmt.Errorf("%s is not a result: write RE[B+], RE[W+], RE[0] for a draw, or RE[?]", words.Quote(value))
	}
	return result, nil
}

func parseSGFPoint(value string) (renju.Point, error) {
	if len(value) != 2 {
		value = words.Narrow(value)
	}
	if len(value) != 2 || !isLetter(value[0]) || !isLetter(value[1]) {
		return renju.NoPoint, fmt.Errorf(`%s is not a point: write two letters, like "hh"`, words.Quote(value))
	}
	p := renju.PointXY(int(value[0]|0x20-'a'), int(value[1]|0x20-'a'))
	if p == renju.NoPoint {
		return p, fmt.Errorf("%s is %w: on 15×15 both letters run from a to o", words.Quote(value), renju.ErrOffBoard)
	}
	return p, nil
}

var sgfSize = pattern(`^\s*0*(\d{1,4})\s*(?:[:xX*]\s*0*(\d{1,4})\s*)?$`)

func checkSGFSize(value string) error {
	size := sgfSize().FindStringSubmatch(value)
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

// sgfText removes the escapes from decoded text, and puts it on one line.
func sgfText(value string) string {
	if !strings.ContainsAny(value, "\\\n\t") {
		return strings.TrimSpace(value)
	}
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
