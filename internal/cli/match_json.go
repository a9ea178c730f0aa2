package cli

import (
	"io"
	"math"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
)

// A gameLine is what renjud match --json prints for each game.
type gameLine struct {
	Game   int           `json:"game"`
	Black  int           `json:"black"`
	White  int           `json:"white"`
	Moves  []renju.Point `json:"moves"`
	Status string        `json:"status"`
	End    string        `json:"end"`
}

func gameLineOf(game match.Game) gameLine {
	return gameLine{game.Number, game.Black, game.White, game.Moves, game.Status.String(), game.End}
}

// A scoreLine is what it prints last.
type scoreLine struct {
	Score struct {
		Wins   int `json:"wins"`
		Draws  int `json:"draws"`
		Losses int `json:"losses"`
	} `json:"score"`
	Elo       *float64     `json:"elo"`
	EloMargin *float64     `json:"elo_margin"`
	Repeats   int          `json:"repeats"`
	Names     [2]string    `json:"names"`
	Times     [2]moveTimes `json:"times"`
	SPRT      *sprtState   `json:"sprt,omitzero"`
}

type moveTimes struct {
	Mean    float64 `json:"mean_ms"`
	Longest float64 `json:"longest_ms"`
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

type sprtState struct {
	LLR    float64        `json:"llr"`
	Lower  float64        `json:"lower"`
	Upper  float64        `json:"upper"`
	Result match.Decision `json:"result"`
}

func scoreLineOf(tally match.Tally, names [2]string, sprt *match.SPRT) scoreLine {
	line := scoreLine{Repeats: tally.Repeats(), Names: names}
	line.Score.Wins, line.Score.Draws, line.Score.Losses = tally.Wins, tally.Draws, tally.Losses
	for i, pace := range tally.Paces {
		line.Times[i] = moveTimes{milliseconds(pace.Mean()), milliseconds(pace.Longest)}
	}
	elo, margin := tally.Elo()
	line.Elo, line.EloMargin = finiteOrNil(elo), finiteOrNil(margin)
	if sprt != nil {
		line.SPRT = &sprtState{sprt.LLR(tally.Distinct), match.LowerBound, match.UpperBound, sprt.Decide(tally.Distinct)}
	}
	return line
}

func finiteOrNil(figure float64) *float64 {
	if math.IsInf(figure, 0) || math.IsNaN(figure) {
		return nil
	}
	return &figure
}

func printJSONLine(out io.Writer, value any) error {
	line, err := json.Marshal(value)
	if err == nil {
		_, err = out.Write(append(line, '\n'))
	}
	return err
}
