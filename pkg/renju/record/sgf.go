package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
	"github.com/renjud/renjud/pkg/renju/record/internal/phrase"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/sgf"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// An sgfParser gives meaning to the nodes that package sgf reads.
type sgfParser struct {
	trees      *sgf.Parser[sgfGame]
	variations bool
}

func claimsSGF(_ string, rest []byte) bool {
	line, _, _ := bytes.Cut(rest, []byte{'\n'})
	return sgf.Opens(rest, len(line))
}

func newSGFParser(f *file) parser {
	return sgfParser{sgf.NewParser(f.text, f.variations, (*sgfGame).addNode), f.variations}
}

func (p sgfParser) next() (Game, error) {
	line, err := p.trees.Next()
	if err != nil {
		return Game{}, err
	}
	g := &line.Sum
	if p.variations { // later lines go on from the same slices
		g.Moves, g.Warnings = slices.Clone(g.Moves), slices.Clone(g.Warnings)
	}
	g.Line, g.ToMove = line.Start.Line, cmp.Or(g.player, g.likelyFirst())
	g.setEnding(g.ending)
	g.warn(line.Beside...)
	if !g.namesRules {
		g.Rules = noRules
	}
	return g.Game, nil
}

// An sgfGame is a game being put together from the nodes of one line.
type sgfGame struct {
	Game
	decoder
	ending     phrase.Ending
	player     renju.Color // from PL
	namesRules bool
	placed     int // how many points AB, AW and AE have named
}

func (g *sgfGame) addNode(node *sgf.Node) error {
	g.warn(node.Doubts...)
	// The size comes first: on another board, a stone off this one is not the cause. So does the encoding.
	for _, property := range node.Properties {
		if property.Name == "CA" {
			g.declared = charset.Declared(property.Value)
		} else if property.Name == "SZ" && property.Value != "15" {
			if err := checkSGFSize(property.Value); err != nil {
				return property.At.Wrap(err)
			}
		}
	}
	for _, property := range node.Properties {
		if err := g.set(property, node); err != nil {
			return property.At.Wrap(err)
		}
	}
	if len(node.Properties) > 1 || !node.HasMove {
		g.setTexts(node, sgfText{"PB", &g.Black}, sgfText{"PW", &g.White})
		g.setTexts(node, sgfText{"EV", &g.Event}, sgfText{"RO", &g.Round})
		g.setTexts(node, sgfText{"DT", &g.Date})
		g.setTexts(node, sgfText{"RJID", &g.ID})
	}
	return nil
}

// An sgfText is a property that holds text, and the field of the game that it goes to.
type sgfText struct {
	name  string
	field *string
}

// setTexts decodes together those of the texts that a node has.
func (g *sgfGame) setTexts(node *sgf.Node, texts ...sgfText) {
	fields, line := make([]*string, 0, 2), 0
	for _, text := range texts {
		if property := node.Last(text.name); property != nil {
			*text.field, fields, line = property.Value, append(fields, text.field), property.At.Line
		}
	}
	g.decodeInto(&g.Game, line, func(value string) string { return strings.Clone(sgf.Unescape(value)) }, fields...)
}

func (g *sgfGame) set(property sgf.Property, node *sgf.Node) (err error) {
	switch name, value := property.Name, strings.TrimSpace(property.Value); name {
	case "B", "W":
		if property.Repeat {
			return fmt.Errorf("%s has more than one point: give each move a node, like ;B[hh];W[ig]", name)
		}
		return g.play(sgfColors[name], value)
	case "QPR":
		return g.playOpening(value)
	case "QSLW": // Gomoku Quest's second player keeps White, and plays stone 4
		if value != "" {
			return g.play(renju.White, value)
		}
	case "AB", "AW", "AE":
		return g.setUp(sgfColors[name[1:]], value)
	case "PL":
		return g.setPlayer(value)
	case "RU":
		g.decode(&value)
		rules, err := phrase.RulesOfSGF(sgf.Unescape(value))
		g.setRules(rules)
		g.namesRules = len(value) > 0
		return err
	case "RE":
		g.decode(&value)
		return g.setResult(sgf.Unescape(value))
	case "PB", "PW", "EV", "RO", "DT", "RJID", "CA", "SZ", "GM", "FF":
	default:
		if i := slices.IndexFunc(sgfPrivate, func(p privateProperty) bool { return p.name == name }); i >= 0 {
			if err := sgfPrivate[i].read(g, sgf.Unescape(value)); err != nil {
				return fmt.Errorf("in %s, %w", name, err)
			}
		} else if sgfPoints().MatchString(value) && !node.HasMove && (!node.IsRoot || len(g.Moves) > 0 || len(value) > len("h10")) { // a root may name a language
			g.warn(source.Skipped(property.At.Line, name+"["+value+"]", "a property that is not known"))
		}
	}
	return nil
}

var sgfPoints = scan.Pattern(`(?i)^(([a-o][a-o]([ ,;:]+|$)|[a-o]\d\d?[ ,;:]*)+|\d\d?, ?\d\d?)$`)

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

var errCrowdedSetup = fmt.Errorf("the setup names more than the limit of %d points", source.MaxMoves)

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
			if g.placed++; g.placed > source.MaxMoves {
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

func (g *sgfGame) setResult(value string) error {
	ending, ok := phrase.EndingIn(value)
	if value == "0" {
		ending.Result = renju.Draw
	} else if !ok {
		return fmt.Errorf("%s is not a result: write RE[B+], RE[W+], RE[0] for a draw, or RE[?]", words.Quote(value))
	}
	g.ending = phrase.Ending{Result: ending.Result, How: cmp.Or(ending.How, g.ending.How)}
	return nil
}

func parseSGFPoint(value string) (renju.Point, error) {
	if len(value) != 2 {
		value = words.Narrow(value)
	}
	if len(value) != 2 || !scan.IsLetter(value[0]) || !scan.IsLetter(value[1]) {
		return renju.NoPoint, fmt.Errorf(`%s is not a point: write two letters, like "hh"`, words.Quote(value))
	}
	p := renju.PointXY(int(value[0]|0x20-'a'), int(value[1]|0x20-'a'))
	if p == renju.NoPoint {
		return p, fmt.Errorf("%s is %w: on 15×15 both letters run from a to o", words.Quote(value), renju.ErrOffBoard)
	}
	return p, nil
}

var sgfSize = scan.Pattern(`^\s*0*(\d{1,4})\s*(?:[:xX*]\s*0*(\d{1,4})\s*)?$`)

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
