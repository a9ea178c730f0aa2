package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/baseline"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/internal/conform/report"
	"github.com/renjud/renjud/pkg/renju"
)

type conformCommand struct {
	Command []string `arg:"" help:"The program to test and its arguments, after --."`

	Protocol      program.Protocol `default:"line" enum:"line,gomocup,game" help:"How to ask the program: line, gomocup or game."`
	Rules         renju.Rules      `default:"renju" help:"Rule set: renju or renju-plain, and for games also standard or freestyle."`
	disputedFlag  `embed:""`
	openingFlag   `embed:""`
	Quick         bool          `help:"Try only a few hundred boards or games."`
	Count         *int          `placeholder:"N" help:"How many fresh boards (1500) or games (200) follow the built-in suite. With --quick, 60 or 20."`
	Seed          uint64        `default:"1" help:"What the fresh boards or games are made from."`
	Timeout       time.Duration `default:"10s" help:"How long the program may take over one answer."`
	JSON          bool          `help:"Print the report as JSON."`
	JUnit         string        `name:"junit" placeholder:"FILE" help:"Also write the report to a file, as JUnit XML."`
	Baseline      string        `xor:"baseline" placeholder:"FILE" help:"Let the failures in this file pass."`
	WriteBaseline string        `xor:"baseline" placeholder:"FILE" help:"Record today's failures in this file, and let them pass."`
}

func (*conformCommand) Help() string {
	return "Under the line protocol the program reads a board a line, 225 of . x o with the top row first, " +
		"and writes a line of 225 marks: F, or 3, 4 or 6, where Black may not play, and . elsewhere. " +
		"Under gomocup it is an engine that answers YXSHOWFORBID. Under game it answers commands as \"renjud referee\" does.\n\nExample: renjud conform -- python3 adapter.py"
}

// Validate is called by the parser.
func (c *conformCommand) Validate() error {
	switch {
	case !c.Rules.HasBans() && c.Protocol != program.Game:
		return fmt.Errorf("--rules %v forbids nothing, so there is nothing to test: use renju or renju-plain, or --protocol game", c.Rules)
	case c.Count != nil && *c.Count < 0:
		return errors.New("--count must be at least 0")
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than 0, like 30s")
	}
	return c.Opening.check(c.Protocol, c.Rules)
}

func (c *conformCommand) Run(streams *Streams) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	// Before the run, so as not to waste it.
	if err := cmp.Or(checkWritable("--junit", c.JUnit), checkWritable("--write-baseline", c.WriteBaseline)); err != nil {
		return err
	}
	r, err := c.test(options, streams.Err)
	if err != nil {
		return err
	}
	if err := c.write(r, streams); err != nil {
		return err
	}
	switch {
	case r.Interrupted:
		return errors.New("interrupted before the test was done")
	case !r.Passed:
		return errNo
	}
	return nil
}

func (c *conformCommand) options() (conform.Options, error) {
	options := conform.Options{
		Setup:    report.Setup{Rules: c.Rules, Protocol: c.Protocol, Seed: c.Seed, SkipDisputed: c.SkipDisputed, Quick: c.Quick, Opening: c.Opening},
		Progress: &conform.Progress{},
	}
	switch games := c.Protocol == program.Game; {
	case c.Count != nil:
		options.Count = *c.Count
	case games && c.Quick:
		options.Count = 20
	case games:
		options.Count = 200
	case c.Quick:
		options.Count = 60
	default:
		options.Count = 1500
	}
	if c.Baseline == "" {
		return options, nil
	}
	file, err := os.Open(c.Baseline)
	if err != nil {
		return options, fmt.Errorf("--baseline: %w", err)
	}
	defer file.Close()
	if options.Baseline, err = baseline.Read(file); err != nil {
		return options, fmt.Errorf("--baseline %s: %w", c.Baseline, err)
	}
	return options, nil
}

// checkWritable tries a file that is to be written later, and leaves it as it was.
func checkWritable(flag, path string) error {
	if path == "" {
		return nil
	}
	info, missing := os.Stat(path)
	if missing == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return nil // to open it would end its reader's input
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	if err := file.Close(); err != nil || missing == nil {
		return err
	}
	return os.Remove(path)
}

func (c *conformCommand) test(options conform.Options, remarks io.Writer) (*report.Report, error) {
	ctx, stop := untilInterrupted()
	defer stop()
	if c.Protocol == program.Game {
		referee := program.NewGameHost(c.Command, c.Timeout)
		defer referee.Finish()
		defer watchRun(remarks, options.Progress, "games")()
		return conform.Games(ctx, referee, options)
	}
	referee := program.New(c.Command, c.Protocol, c.Timeout)
	referee.Answered = options.Progress.Advance
	defer referee.Stop()
	defer watchRun(remarks, options.Progress, "boards")()
	return conform.Boards(ctx, referee, options)
}

func (c *conformCommand) write(r *report.Report, streams *Streams) error {
	var errs []error
	if c.WriteBaseline != "" && r.Finished() {
		errs = append(errs, os.WriteFile(c.WriteBaseline, []byte(r.Accept().Text()), 0o666))
	} else if c.WriteBaseline != "" {
		fmt.Fprintln(streams.Err, "renjud: the baseline is not written, since the run stopped early")
	}
	if c.JUnit != "" {
		var xml bytes.Buffer
		errs = append(errs, r.WriteJUnit(&xml), os.WriteFile(c.JUnit, xml.Bytes(), 0o666))
	}
	write := r.WriteText
	if c.JSON {
		write = r.WriteJSON
	}
	return cmp.Or(append(errs, write(streams.Out))...)
}
