package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/internal/text"
)

// A matchReport prints a match as it goes, and saves its games.
type matchReport struct {
	streams *Streams
	sprt    *match.SPRT // nil without --sprt
	names   [2]string
	json    bool
	file    *matchFile // nil without --out

	distinct map[string]bool // the games, by who had Black and their moves
}

func (r *matchReport) begin() error {
	r.distinct = map[string]bool{}
	if r.json {
		return nil
	}
	_, err := fmt.Fprintf(r.streams.Out, "Engine 1: %s\nEngine 2: %s\n", r.names[0], r.names[1])
	return err
}

func (r *matchReport) Remark(sentence string) { fmt.Fprintln(r.streams.Err, "renjud:", sentence) }

// Finished prints a game even if it cannot be saved, since the score counts it.
func (r *matchReport) Finished(game match.Game, score match.Score) (err error) {
	if r.file != nil {
		err = r.file.save(game)
	}
	return cmp.Or(err, r.print(game, score))
}

func (r *matchReport) print(game match.Game, score match.Score) error {
	if r.json {
		if game.Forfeit != nil {
			fmt.Fprintf(r.streams.Err, "renjud: game %d: %v\n%s", game.Number, game.Forfeit, lastWords(game.Forfeit.Fault))
		}
		return printJSONLine(r.streams.Out, gameLineOf(game))
	}
	r.distinct[fmt.Sprint(game.Black, game.Moves)] = true
	lines := fmt.Sprintf("Game %d: %s. %s\n", game.Number, describeResult(game), r.describeScore(score))
	if forfeit := game.Forfeit; forfeit != nil {
		lines += fmt.Sprintf("  Engine %d %s.\n%s", forfeit.Engine, forfeit.Detail, lastWords(forfeit.Fault))
	}
	_, err := io.WriteString(r.streams.Out, lines)
	return err
}

func (r *matchReport) end(score match.Score) error {
	if r.json {
		return printJSONLine(r.streams.Out, scoreLineOf(score, r.sprt))
	}
	var lines string
	if repeats := score.Games() - len(r.distinct); repeats > 0 {
		lines += fmt.Sprintf("%s only repeated an earlier one, so the figures look surer than they are: give more --openings.\n", text.Count(repeats, "game"))
	}
	lines += fmt.Sprintf("Score of engine 1 after %s: %s\n", text.Count(score.Games(), "game"), r.describeScore(score))
	if sprt := r.sprt; sprt != nil {
		lines += fmt.Sprintf("SPRT of Elo %g against %g: %s (the bounds of the LLR are %.2f and %.2f).\n",
			sprt.Elo1, sprt.Elo0, sprt.Decide(score), match.LowerBound, match.UpperBound)
	}
	_, err := io.WriteString(r.streams.Out, lines)
	return err
}

func describeResult(game match.Game) string {
	how := fmt.Sprintf("(%s, %s)", strings.ReplaceAll(game.End, "_", " "), text.Count(len(game.Moves), "move"))
	switch game.Winner() {
	case game.Black:
		return fmt.Sprintf("engine %d wins as Black %s", game.Black, how)
	case game.White:
		return fmt.Sprintf("engine %d wins as White %s", game.White, how)
	}
	return fmt.Sprintf("engine %d draws as Black %s", game.Black, how)
}

// describeScore gives a score like "+12 =3 -5, Elo +127.0 ± 158.2".
func (r *matchReport) describeScore(score match.Score) string {
	words := fmt.Sprintf("+%d =%d -%d", score.Wins, score.Draws, score.Losses)
	if elo, margin := score.Elo(); !math.IsNaN(elo) {
		words += strings.NewReplacer("± +", "± ", "Inf", "∞").Replace(fmt.Sprintf(", Elo %+.1f ± %+.1f", elo, margin))
	}
	if r.sprt != nil {
		words += fmt.Sprintf(", LLR %.2f", r.sprt.LLR(score))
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
