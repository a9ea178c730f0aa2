package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/internal/text"
)

// A matchReport prints a match as it goes, and saves its games.
type matchReport struct {
	streams       *Streams
	sprt          *match.SPRT // nil without --sprt
	names, labels [2]string
	turnTime      time.Duration
	json          bool
	file          *matchFile // nil without --out
}

func (r *matchReport) begin() error {
	if r.json {
		return nil
	}
	_, err := fmt.Fprintf(r.streams.Out, "Engine 1: %s\nEngine 2: %s\n", r.names[0], r.names[1])
	return err
}

func (r *matchReport) Remark(sentence string) { fmt.Fprintln(r.streams.Err, "renjud:", sentence) }

// Finished prints a game even if it cannot be saved, since the score counts it.
func (r *matchReport) Finished(game match.Game, tally match.Tally) (err error) {
	if r.file != nil {
		err = r.file.save(game)
	}
	return cmp.Or(err, r.print(game, tally))
}

func (r *matchReport) print(game match.Game, tally match.Tally) error {
	if r.json {
		if game.Forfeit != nil {
			fmt.Fprintf(r.streams.Err, "renjud: game %d: %v\n%s", game.Number, game.Forfeit, lastWords(game.Forfeit.Fault))
		}
		return printJSONLine(r.streams.Out, gameLineOf(game))
	}
	lines := fmt.Sprintf("Game %d: %s. %s\n", game.Number, r.describeResult(game), r.describeScore(tally))
	if forfeit := game.Forfeit; forfeit != nil {
		lines += fmt.Sprintf("  Engine %d %s.\n%s", forfeit.Engine, forfeit.Detail, lastWords(forfeit.Fault))
	}
	_, err := io.WriteString(r.streams.Out, lines)
	return err
}

func (r *matchReport) end(tally match.Tally) error {
	if r.json {
		return printJSONLine(r.streams.Out, scoreLineOf(tally, r.names, r.sprt))
	}
	var lines string
	if repeats := tally.Repeats(); repeats > 0 {
		lines += fmt.Sprintf("%s only repeated an earlier one, so the figures look surer than they are: give more --openings.\n", text.Count(repeats, "game"))
	}
	lines += r.describePace(r.labels[0], tally.Paces[0]) + r.describePace(r.labels[1], tally.Paces[1])
	lines += fmt.Sprintf("Score of %s after %s: %s\n", r.labels[0], text.Count(tally.Games(), "game"), r.describeScore(tally))
	if sprt := r.sprt; sprt != nil {
		lines += fmt.Sprintf("SPRT of Elo %g against %g: %s (the bounds of the LLR are %.2f and %.2f).\n",
			sprt.Elo1, sprt.Elo0, sprt.Decide(tally.Distinct), match.LowerBound, match.UpperBound)
	}
	_, err := io.WriteString(r.streams.Out, lines)
	return err
}

func (r *matchReport) describePace(engine string, pace match.Pace) string {
	if pace.Longest == 0 {
		return "" // it has made no move
	}
	words := fmt.Sprintf("A move of %s took %.1f ms on average, and %.1f ms at the longest", engine, milliseconds(pace.Mean()), milliseconds(pace.Longest))
	if pace.Longest > r.turnTime && r.turnTime > 0 {
		words += ", which is over --turn-time"
	}
	return words + ".\n"
}

func (r *matchReport) describeResult(game match.Game) string {
	how := fmt.Sprintf("(%s, %s)", strings.ReplaceAll(game.End, "_", " "), text.Count(len(game.Moves), "move"))
	switch game.Winner() {
	case game.Black:
		return fmt.Sprintf("%s wins as Black %s", r.labels[game.Black-1], how)
	case game.White:
		return fmt.Sprintf("%s wins as White %s", r.labels[game.White-1], how)
	}
	return fmt.Sprintf("%s draws as Black %s", r.labels[game.Black-1], how)
}

// describeScore gives a score like "+12 =3 -5, Elo +127.0 ± 158.2". It has no Elo until the games set bounds to that.
func (r *matchReport) describeScore(tally match.Tally) string {
	words := fmt.Sprintf("+%d =%d -%d", tally.Wins, tally.Draws, tally.Losses)
	if elo, margin := tally.Elo(); finiteOrNil(elo) != nil && finiteOrNil(margin) != nil {
		words += fmt.Sprintf(", Elo %+.1f ± %.1f", elo, margin)
	}
	if r.sprt != nil {
		words += fmt.Sprintf(", LLR %.2f", r.sprt.LLR(tally.Distinct))
	}
	return words
}

// lastWords shows what an engine wrote before a fault.
func lastWords(fault match.Fault) string {
	var lines strings.Builder
	for _, line := range fault.Stdout {
		fmt.Fprintln(&lines, "    stdout:", line)
	}
	for _, line := range fault.Stderr {
		fmt.Fprintln(&lines, "    stderr:", line)
	}
	return lines.String()
}
