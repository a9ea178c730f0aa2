package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/renjud/renjud/internal/conform"
	"github.com/renjud/renjud/internal/conform/program"
	"github.com/renjud/renjud/pkg/renju"
)

type conformCommand struct {
	Command []string `arg:"" help:"The program to test and its arguments, after --."`

	Protocol     program.Protocol `default:"line" enum:"line,gomocup" help:"How to ask the program: line or gomocup."`
	Rules        renju.Rules      `default:"renju" help:"Rule set: renju or renju-plain."`
	disputedFlag `embed:""`
	Count        int           `default:"1500" help:"How many fresh boards follow the built-in suite."`
	Seed         uint64        `default:"1" help:"What the fresh boards are made from."`
	Timeout      time.Duration `default:"10s" help:"How long the program may take over one answer."`
	JSON         bool          `help:"Print the report as JSON."`
	JUnit        string        `name:"junit" placeholder:"FILE" help:"Also write the report to a file, as JUnit XML."`
}

func (*conformCommand) Help() string {
	return "Under the line protocol the program reads a board a line, 225 of . x o with the top row first, " +
		"and writes a line of 225 marks: F, or 3, 4 or 6, where Black may not play, and . elsewhere. " +
		"Under gomocup it is an engine that answers YXSHOWFORBID.\n\nExample: renjud conform -- python3 adapter.py"
}

// Validate is called by the parser.
func (c *conformCommand) Validate() error {
	switch {
	case !c.Rules.HasBans():
		return fmt.Errorf("--rules %v forbids nothing, so there is nothing to test: use renju or renju-plain", c.Rules)
	case c.Count < 0:
		return errors.New("--count must be at least 0")
	case c.Timeout <= 0:
		return errors.New("--timeout must be more than 0, like 30s")
	}
	return nil
}

func (c *conformCommand) Run(streams *Streams) error {
	// The program has a process group of its own, which the terminal's signals do not reach.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	var junit *os.File
	if c.JUnit != "" {
		var err error
		if junit, err = os.Create(c.JUnit); err != nil { // before the run, so as not to waste it
			return fmt.Errorf("--junit: %w", err)
		}
		defer junit.Close()
	}
	report, err := c.test(ctx, streams.Err)
	if ctx.Err() != nil {
		return errors.New("interrupted before the test was done")
	} else if err != nil {
		return err
	}
	if junit != nil {
		err = errors.Join(report.WriteJUnit(junit), junit.Close())
	}
	write := report.WriteText
	if c.JSON {
		write = report.WriteJSON
	}
	if err = errors.Join(err, write(streams.Out)); err == nil && !report.Passed {
		return errNo
	}
	return err
}

func (c *conformCommand) test(ctx context.Context, remarks io.Writer) (*conform.Report, error) {
	referee := program.New(c.Command, c.Protocol, c.Timeout)
	defer referee.Stop()
	options := conform.Options{Rules: c.Rules, Protocol: c.Protocol, Count: c.Count, Seed: c.Seed, SkipDisputed: c.SkipDisputed}
	if file, ok := remarks.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(file), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
		defer func() { _ = bar.Clear() }()
		options.Progress = func(done, total int) {
			bar.ChangeMax(total)
			_ = bar.Set(done)
		}
	}
	return conform.Run(ctx, referee, options)
}
