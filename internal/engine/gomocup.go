package engine

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// A Gomocup is a process that speaks the Gomocup protocol, with Yixin's extensions.
type Gomocup struct{ *Process }

// The numbers of Renju in "INFO rule".
const (
	GomocupRenju = 4
	YixinRenju   = 2
)

// RuleNumber returns Gomocup's number for a rule set.
func RuleNumber(rules renju.Rules) int {
	const freestyle, exactlyFive = 0, 1
	switch {
	case rules.HasBans():
		return GomocupRenju
	case rules == renju.Standard:
		return exactlyFive
	}
	return freestyle
}

// NewGame starts a game on 15×15.
func (g Gomocup) NewGame(ctx context.Context) error {
	g.tell("START 15")
	_, err := g.await(ctx, "OK", "START 15")
	return err
}

// Restart clears the board for another game. An engine need not support that.
func (g Gomocup) Restart(ctx context.Context) error {
	g.tell("RESTART")
	_, err := g.await(ctx, "OK", "RESTART")
	return err
}

// SetRule names the rules by their number. The protocol has no answer to that.
func (g Gomocup) SetRule(number int) { g.tell(fmt.Sprint("INFO rule ", number)) }

// Forbidden asks for Black's forbidden points, on a board with as many black stones as white.
func (g Gomocup) Forbidden(ctx context.Context, b renju.Board) ([]renju.Point, error) {
	var command strings.Builder
	command.WriteString("YXBOARD\n")
	black, white := slices.Collect(b.Stones(renju.Black).All()), slices.Collect(b.Stones(renju.White).All())
	for i := range min(len(black), len(white)) {
		blackX, blackY := black[i].XY()
		whiteX, whiteY := white[i].XY()
		fmt.Fprintf(&command, "%d,%d,1\n%d,%d,2\n", blackX, blackY, whiteX, whiteY)
	}
	g.tell(command.String() + "DONE\nYXSHOWFORBID")
	line, err := g.await(ctx, "FORBID", "YXSHOWFORBID")
	if err != nil {
		return nil, err
	}
	return parseForbid(line)
}

// SeesBans reports whether the engine forbids an obvious double three, as any that plays Renju does.
func (g Gomocup) SeesBans(ctx context.Context) (bool, error) {
	moves, _ := renju.ParseMoves("f8 a1 g8 b1 h6 a2 h7 b3")
	game, _ := renju.Replay(renju.Options{}, moves)
	forbidden, err := g.Forbidden(ctx, game.Board())
	return len(forbidden) > 0, err
}

// End asks the engine to exit, and gives it a moment to do so. Its input stays open
// meanwhile, since some engines spin or crash when that ends first.
func (g Gomocup) End() {
	g.tell("END")
	g.ExitsWithin(Grace)
}

// tell sends lines, each ended with CRLF as the protocol asks.
func (g Gomocup) tell(lines string) { g.Send(strings.ReplaceAll(lines+"\n", "\n", "\r\n")) }

// await returns the next line that begins with the word, in capitals. Engines chatter, so
// other lines are passed over, unless they are refusals.
func (g Gomocup) await(ctx context.Context, word, command string) (string, error) {
	for deadline := time.Now().Add(g.timeout); ; {
		line, err := g.ReadLine(ctx, deadline)
		switch upper := normalize(line); {
		case err != nil:
			return "", g.Missing("answer to "+command, err)
		case strings.HasPrefix(upper, word):
			return upper, nil
		case isRefusal(upper):
			return "", refusal(line, command)
		}
	}
}

// normalize returns a line in capitals, with no spaces round it and no byte-order mark.
func normalize(line string) string {
	return strings.ToUpper(strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")))
}

func isRefusal(upper string) bool {
	return strings.HasPrefix(upper, "UNKNOWN") || strings.HasPrefix(upper, "ERROR")
}

func refusal(line, command string) *Failure {
	return &Failure{Kind: Malformed, Detail: fmt.Sprintf("said %s instead of answering %s", Quote(line), command), Refused: true}
}

var forbidLine = regexp.MustCompile(`^FORBID *((?:0\d|1[0-4]){2})* *\.$`)

func parseForbid(line string) (points []renju.Point, err error) {
	if !forbidLine.MatchString(line) {
		return nil, Failf(Malformed, "wrote %s: an answer is FORBID, x and y of each point as two digits from 00 to 14, and a full stop", Quote(line))
	}
	number := func(digits string) int { return int(digits[0]-'0')*10 + int(digits[1]-'0') }
	for digits := strings.Trim(line, "FORBID ."); digits != ""; digits = digits[4:] {
		points = append(points, renju.PointXY(number(digits), number(digits[2:])))
	}
	return points, nil
}
