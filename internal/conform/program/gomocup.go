package program

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

// A gomocupDialogue asks an engine with Yixin's extension of the Gomocup protocol.
// Its boards must have as many black stones as white.
type gomocupDialogue struct{}

// The numbers of Renju in "INFO rule".
const gomocupRenju, yixinRenju = 4, 2

// plainDoubleThree is a board on which any engine that plays Renju forbids a point.
var plainDoubleThree = func() renju.Board {
	moves, _ := renju.ParseMoves("f8 a1 g8 b1 h6 a2 h7 b3")
	game, _ := renju.Replay(renju.Options{}, moves)
	return game.Board()
}()

// greet starts a game, and finds the number by which the engine knows Renju.
func (d gomocupDialogue) greet(ctx context.Context, p *process) error {
	p.send("START 15\n")
	if _, err := d.await(ctx, p, "OK", "START 15"); err != nil {
		return err
	}
	for _, rule := range []int{gomocupRenju, yixinRenju} {
		p.send(fmt.Sprintf("INFO rule %d\n", rule))
		if marks, err := d.forbidden(ctx, p, plainDoubleThree); err != nil || strings.Contains(marks, "F") {
			return err
		}
	}
	p.send(fmt.Sprintf("INFO rule %d\n", gomocupRenju))
	return nil
}

// ask sends one board at a time, as engines expect.
func (d gomocupDialogue) ask(ctx context.Context, p *process, boards []renju.Board) (answers []string, err error) {
	for _, b := range boards {
		marks, err := d.forbidden(ctx, p, b)
		if err != nil {
			return answers, err
		}
		answers = append(answers, marks)
	}
	return answers, nil
}

func (d gomocupDialogue) forbidden(ctx context.Context, p *process, b renju.Board) (string, error) {
	var text strings.Builder
	text.WriteString("YXBOARD\n")
	black, white := slices.Collect(b.Stones(renju.Black).All()), slices.Collect(b.Stones(renju.White).All())
	for i := range min(len(black), len(white)) {
		blackX, blackY := black[i].XY()
		whiteX, whiteY := white[i].XY()
		fmt.Fprintf(&text, "%d,%d,1\n%d,%d,2\n", blackX, blackY, whiteX, whiteY)
	}
	p.send(text.String() + "DONE\nYXSHOWFORBID\n")
	line, err := d.await(ctx, p, "FORBID", "YXSHOWFORBID")
	if err != nil {
		return "", err
	}
	return parseForbid(line)
}

// await returns the next line that begins with the word. Engines chatter, so other
// lines are passed over, unless they are refusals.
func (gomocupDialogue) await(ctx context.Context, p *process, word, command string) (string, error) {
	for deadline := time.Now().Add(p.timeout); ; {
		line, err := p.readLine(ctx, deadline)
		switch upper := strings.ToUpper(strings.TrimSpace(line)); {
		case err != nil:
			return "", p.missing("answer to "+command, err)
		case strings.HasPrefix(upper, word):
			return upper, nil
		case strings.HasPrefix(upper, "UNKNOWN"), strings.HasPrefix(upper, "ERROR"):
			return "", broke(Malformed, "said %s instead of answering %s", quote(line), command)
		}
	}
}

var forbidLine = regexp.MustCompile(`^FORBID *((?:0\d|1[0-4]){2})* *\.$`)

func parseForbid(line string) (string, error) {
	if !forbidLine.MatchString(line) {
		return "", broke(Malformed, "wrote %s: an answer is FORBID, x and y of each point as two digits from 00 to 14, and a full stop", quote(line))
	}
	marks := bytes.Repeat([]byte{'.'}, points)
	number := func(digits string) int { return int(digits[0]-'0')*10 + int(digits[1]-'0') }
	for digits := strings.Trim(line, "FORBID ."); digits != ""; digits = digits[4:] {
		marks[number(digits[2:])*renju.Size+number(digits)] = 'F'
	}
	return string(marks), nil
}

// part has nothing to check: how an engine exits is no concern of its manager.
func (gomocupDialogue) part(ctx context.Context, p *process) error {
	p.send("END\n")
	p.closeInput()
	p.exitsWithin(grace)
	return ctx.Err()
}
