package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/renjud/renjud/internal/engine"
	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// Validate is called by the parser.
func (c *matchCommand) Validate() error {
	const maxConcurrency = 1024
	switch {
	case c.Concurrency < 1 || c.Concurrency > maxConcurrency:
		return fmt.Errorf("--concurrency must be from 1 to %d", maxConcurrency)
	case c.TurnTime == 0 && c.Tolerance == 0:
		return errors.New("--turn-time and --tolerance are both 0, so every move would be late")
	}
	return cmp.Or(atLeastOne("--games", c.Games), atLeastOne("--draw-after", c.DrawAfter),
		fitsAClock("--turn-time", c.TurnTime), fitsAClock("--match-time", c.MatchTime), fitsAClock("--tolerance", c.Tolerance))
}

// fitsAClock checks that the protocol's milliseconds can state a time.
func fitsAClock(flag string, d time.Duration) error {
	if d != 0 && (d < time.Millisecond || d > engine.Unlimited) {
		return fmt.Errorf("%s must be 0, or from 1ms to %dh", flag, engine.Unlimited/time.Hour)
	}
	return nil
}

// An sprtFlag is written ELO0,ELO1.
type sprtFlag match.SPRT

// Decode is called by the parser, which by itself would take "-5,0" for another flag.
func (f *sprtFlag) Decode(ctx *kong.DecodeContext) error {
	const most = 1000
	value, _ := ctx.Scan.Pop().Value.(string)
	first, second, _ := strings.Cut(value, ",")
	var err0, err1 error
	f.Elo0, err0 = strconv.ParseFloat(strings.TrimSpace(first), 64)
	f.Elo1, err1 = strconv.ParseFloat(strings.TrimSpace(second), 64)
	if ordered := -most <= f.Elo0 && f.Elo0 < f.Elo1 && f.Elo1 <= most; err0 != nil || err1 != nil || !ordered {
		return fmt.Errorf("%q is not two numbers from -%d to %[2]d with the lower first, like 0,10", text.Echo(value), most)
	}
	return nil
}

// match returns the match that the flags describe. It finds what faults it can before
// any engine starts, and before --out is emptied.
func (c *matchCommand) match(remarks io.Writer) (m *match.Match, err error) {
	m = &match.Match{
		Options: renju.Options{Rules: c.Rules},
		Times:   match.Times{Turn: c.TurnTime, Match: c.MatchTime, Tolerance: c.Tolerance},
		Games:   2, Concurrency: c.Concurrency, SPRT: (*match.SPRT)(c.SPRT),
		Settings: [2][]engine.Setting{slices.Concat(c.Info, c.Info1), slices.Concat(c.Info, c.Info2)},
	}
	if c.DrawAfter != nil {
		m.Options.DrawAfter = *c.DrawAfter
	}
	if c.Games != nil {
		m.Games = *c.Games
	} else if c.SPRT != nil {
		m.Games = math.MaxInt
	}
	if c.Openings != "" {
		if m.Openings, err = c.readOpenings(m.Options, remarks); err != nil {
			return nil, fmt.Errorf("--openings: %s: %w", c.Openings, cause(err))
		}
	}
	for i, line := range []string{c.First, c.Second} {
		if m.Commands[i], err = findEngine(line); err != nil {
			return nil, fmt.Errorf("engine %d cannot be started: %w", i+1, err)
		}
	}
	return m, nil
}

func (c *matchCommand) readOpenings(options renju.Options, remarks io.Writer) ([]match.Opening, error) {
	if info, err := os.Stat(c.Openings); c.Openings == "standard" && (err != nil || info.IsDir()) {
		if options.DrawAfter > 0 && options.DrawAfter <= 3 {
			return nil, errors.New("they have three moves, so --draw-after leaves nothing to play")
		}
		return match.StandardOpenings(), nil
	}
	file, err := os.Open(c.Openings)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for flag, path := range map[string]string{"--out": c.Out, "--log": c.Log} {
		if isSameFile(c.Openings, path) {
			return nil, errors.New(flag + " names the same file, and would overwrite it")
		}
	}
	openings, warnings, err := match.ReadOpenings(file, options)
	for _, warning := range warnings {
		fmt.Fprintln(remarks, text.Printable(fmt.Sprintf("renjud: --openings: %s: line %d: %s", c.Openings, warning.Line, warning.Message)))
	}
	return openings, err
}

// checkOutputs finds the faults of --out and --log before either file is emptied.
func (c *matchCommand) checkOutputs() error {
	out, _ := filepath.Abs(c.Out) // if that fails, so does the check that it can be written
	log, _ := filepath.Abs(c.Log)
	if c.Out != "" && (out == log || isSameFile(c.Out, c.Log)) {
		return errors.New("--out and --log name the same file")
	}
	return cmp.Or(checkWritable("--out", c.Out), checkWritable("--log", c.Log))
}

func isSameFile(path, other string) bool {
	first, firstErr := os.Stat(path)
	second, secondErr := os.Stat(other)
	return firstErr == nil && secondErr == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

// findEngine splits a command line, and checks that its program can be run.
func findEngine(line string) ([]string, error) {
	command, err := engine.SplitCommand(line)
	if err != nil {
		return nil, err
	}
	_, err = exec.LookPath(command[0])
	if err == nil {
		return command, nil
	}
	err = fmt.Errorf("%q: %w", command[0], cause(errors.Unwrap(err)))
	if _, missing := exec.LookPath("./" + command[0]); missing == nil {
		return nil, fmt.Errorf("%w: for the one in this folder, write ./%s", err, command[0])
	}
	if _, missing := exec.LookPath(line); missing == nil {
		return nil, fmt.Errorf("%w: a path with spaces needs double quotes round it, inside the argument", err)
	}
	return nil, err
}

// names returns what the engines are called in game files. By default that is their command lines,
// which tell two builds of one engine apart.
func (c *matchCommand) names() (names [2]string) {
	for i, line := range []string{c.First, c.Second} {
		names[i] = text.Clip(text.Printable(cmp.Or(c.givenName(i), strings.TrimSpace(line))), 200)
	}
	if names[0] == names[1] {
		return [2]string{names[0] + " (1)", names[1] + " (2)"}
	}
	return names
}

func (c *matchCommand) givenName(i int) string {
	return strings.TrimSpace([]string{c.Name1, c.Name2}[i])
}

// labels returns what the engines are called in a sentence, where a command line would be too long.
func (c *matchCommand) labels() [2]string {
	labels := c.names()
	for i := range labels {
		if c.givenName(i) == "" {
			labels[i] = fmt.Sprint("engine ", i+1)
		}
	}
	return labels
}
