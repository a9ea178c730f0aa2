// Command bot is a small Gomocup engine on package renju. This file speaks the protocol,
// and choose.go picks the moves. To see it play:
//
//	go build ./examples/bot
//	renjud match ./bot ./bot
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

func main() { serve(os.Stdin, os.Stdout) }

// A bot knows whose stones are whose. The protocol never names a colour.
type bot struct {
	rules        renju.Rules
	ours, theirs renju.PointSet
	complaint    string // about an INFO, kept for the next request for a move
}

// serve answers commands until END. Each answer is written at once, with no buffer to flush.
func serve(in io.Reader, out io.Writer) {
	var b bot
	for lines := bufio.NewScanner(in); lines.Scan(); {
		command, argument, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(lines.Text())), " ")
		switch command {
		case "":
		case "START", "RESTART":
			b.ours, b.theirs = renju.PointSet{}, renju.PointSet{}
			if command == "START" && argument != "15" {
				fmt.Fprintln(out, "ERROR the board must be 15x15")
			} else {
				fmt.Fprintln(out, "OK")
			}
		case "INFO":
			if number, ok := strings.CutPrefix(argument, "RULE "); ok {
				b.setRule(number)
			}
		case "BEGIN":
			fmt.Fprintln(out, b.move())
		case "TURN":
			b.theirs = b.theirs.With(point(argument))
			fmt.Fprintln(out, b.move())
		case "BOARD":
			b.readBoard(lines)
			fmt.Fprintln(out, b.move())
		case "ABOUT":
			fmt.Fprintln(out, `name="renjud example", version="1"`)
		case "END":
			return
		default:
			fmt.Fprintln(out, "UNKNOWN", command)
		}
	}
}

func (b *bot) setRule(number string) {
	rules, known := map[string]renju.Rules{"0": renju.Freestyle, "1": renju.Standard, "4": renju.Renju}[number]
	if b.rules, b.complaint = rules, ""; !known {
		b.complaint = "ERROR the rule must be 0, 1 or 4"
	}
}

// readBoard reads lines of "x,y,1" for our stones and "x,y,2" for theirs.
func (b *bot) readBoard(lines *bufio.Scanner) {
	b.ours, b.theirs = renju.PointSet{}, renju.PointSet{}
	for lines.Scan() && !strings.EqualFold(lines.Text(), "DONE") {
		if xy, ok := strings.CutSuffix(lines.Text(), ",1"); ok {
			b.ours = b.ours.With(point(xy))
		} else if xy, ok := strings.CutSuffix(lines.Text(), ",2"); ok {
			b.theirs = b.theirs.With(point(xy))
		}
	}
}

// point reads "x,y". Anything else is no point, which a set passes over.
func point(xy string) renju.Point {
	p, _ := renju.ParsePoint(xy)
	return p
}

// move plays a move, and returns the answer that states it.
func (b *bot) move() string {
	if b.complaint != "" {
		return b.complaint
	}
	us := renju.Black
	if b.ours.Len() < b.theirs.Len() {
		us = renju.White
	}
	var board renju.Board
	for p := range b.ours.All() {
		board = board.With(us, p)
	}
	for p := range b.theirs.All() {
		board = board.With(us.Opponent(), p)
	}
	game, err := renju.Resume(renju.Options{Rules: b.rules}, board, us)
	if err != nil || game.Status() != renju.Ongoing {
		return "ERROR the game is over"
	}
	p := choose(&game)
	b.ours = b.ours.With(p)
	x, y := p.XY()
	return fmt.Sprintf("%d,%d", x, y)
}
