package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/internal/match"
)

type matchCommand struct {
	First  string `arg:"" name:"engine1" help:"The first engine's command line, as one argument. The score is this engine's."`
	Second string `arg:"" name:"engine2" help:"The second engine's command line."`

	Games       *int             `placeholder:"N" help:"Games in all: 2, or no limit with --sprt."`
	TurnTime    time.Duration    `default:"5s" help:"Time for a move."`
	MatchTime   time.Duration    `placeholder:"DURATION" help:"Time for all of an engine's moves in a game, its start included. There is no limit without it."`
	Tolerance   time.Duration    `default:"1s" help:"How late a move may be."`
	Openings    string           `placeholder:"FILE" help:"Start from the games of this file, or its lines in Gomocup's offset form; \"standard\" gives the 26 openings. Each is played with both colours."`
	Concurrency int              `default:"1" help:"Games at once."`
	Out         string           `placeholder:"FILE" help:"Write each game to this file as it ends, as SGF."`
	Log         string           `placeholder:"FILE" help:"Write each line sent and received to this file, with its time."`
	Info        []engine.Setting `placeholder:"KEY=VALUE" sep:"none" help:"Send both engines this INFO line. It may be repeated."`
	Info1       []engine.Setting `name:"info1" placeholder:"KEY=VALUE" sep:"none" help:"The same, for the first engine."`
	Info2       []engine.Setting `name:"info2" placeholder:"KEY=VALUE" sep:"none" help:"The same, for the second."`
	Name1       string           `name:"name1" placeholder:"NAME" help:"The first engine's name, in reports and in the SGF."`
	Name2       string           `name:"name2" placeholder:"NAME" help:"The second engine's name."`
	SPRT        *sprtFlag        `name:"sprt" placeholder:"ELO0,ELO1" help:"Stop when a sequential test decides whether the first engine leads by ELO0 or by ELO1."`
	rulesFlag   `embed:""`
	DrawAfter   *int `placeholder:"PLIES" help:"Draw a game after this many plies."`
	JSON        bool `help:"Print each game, and then the score, as a line of JSON."`
}

func (*matchCommand) Help() string {
	return "A command line is split at spaces, except between double quotes; no shell is run. " +
		"An engine that is late, crashes or plays an illegal move loses that game. The exit status is 0 whoever wins, " +
		"1 when --sprt does not accept, and 2 when an engine cannot be started or refuses the rules, or on Ctrl-C.\n\n" +
		`Example: renjud match --games 100 --turn-time 200ms ./bot "python3 old.py"`
}

func (c *matchCommand) Run(streams *Streams) (err error) {
	m, err := c.match(streams.Err)
	if err != nil {
		return err
	}
	report := &matchReport{streams: streams, sprt: m.SPRT, names: c.names(), labels: c.labels(), json: c.JSON, turnTime: c.TurnTime}
	if err := c.checkOutputs(); err != nil {
		return err
	}
	if c.Log != "" {
		log := new(matchLog)
		if log.file, err = os.Create(c.Log); err != nil {
			return flagError("--log", err)
		}
		defer func() { err = cmp.Or(log.close(), err) }()
		m.Log = log.note
	}
	if c.Out != "" {
		if report.file, err = createMatchFile(c.Out, report.names, m.Options); err != nil {
			return err
		}
		defer func() { err = cmp.Or(report.file.close(), err) }()
	}
	return runMatch(m, report)
}

func runMatch(m *match.Match, report *matchReport) error {
	ctx, stop := untilInterrupted()
	defer stop()
	if err := report.begin(); err != nil {
		return err
	}
	tally, err := m.Run(ctx, report)
	switch unfit, isUnfit := errors.AsType[*match.Unfit](err); {
	case isUnfit:
		fmt.Fprintf(report.streams.Err, "renjud: %v\n%s", unfit, lastWords(unfit.Fault))
		if err = exitStatus(exitUsage); tally.Games() == 0 {
			return err
		}
	case ctx.Err() != nil:
		err = errors.New("interrupted: the games in progress do not count")
	case err == nil && m.SPRT != nil && m.SPRT.Decide(tally.Distinct) != match.Accepted:
		err = errNo
	}
	return cmp.Or(report.end(tally), err)
}
