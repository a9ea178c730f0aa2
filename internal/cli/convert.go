package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju/record"
)

type convertCommand struct {
	To        audit.Target `required:"" placeholder:"FORMAT" help:"Format to write: ${targets}."`
	fileFlags `embed:""`
}

func (*convertCommand) Help() string {
	return "Only sgf holds all of a game. What the input had and the output lacks is listed on standard error. A game that cannot be read, " +
		"or whose moves the format cannot hold, is reported and left out, and the exit status is then 2."
}

// A converter is one run of the command.
type converter struct {
	fileRun
	target  audit.Target
	writer  *record.Writer
	remarks io.Writer
	written int
	failed  bool
}

// errFull ends a run whose format holds one game, at the second.
var errFull = errors.New("the file is full")

func (c *convertCommand) Run(streams *Streams) error {
	out := bufio.NewWriterSize(streams.Out, 64<<10)
	k := converter{target: c.To, writer: record.NewWriter(out, c.To.Format), remarks: streams.Err}
	k.fileRun = fileRun{stdin: streams.In, options: c.auditOptions(message.RenjuNotation), progress: &progress{}}
	inputs, skipped := findInputs(c.Files)
	for _, in := range inputs {
		err := k.eachGame(in, func(number int, report *audit.Report) error { return k.convert(in.name, number, report) })
		if errors.Is(err, errFull) {
			break
		}
		if err := out.Flush(); err != nil {
			return err
		}
		if err != nil {
			k.fail(in.name, cause(err).Error())
		}
	}
	fmt.Fprint(streams.Err, skippedNote(skipped))
	if dropped := k.losses.Dropped(k.writer); len(dropped) > 0 && k.written > 0 {
		fmt.Fprintln(streams.Err, "Dropped:", strings.Join(dropped, ","))
	}
	if err := errors.Join(k.writer.Close(), out.Flush()); err != nil || !k.failed {
		return err
	}
	return exitStatus(exitUsage)
}

// convert writes one game, or says why it cannot. Its error is errFull, or one of the output.
func (k *converter) convert(file string, number int, report *audit.Report) error {
	if report.Problem != nil {
		k.fail(file, fmt.Sprintf("game %d cannot be read: %s", number, report.Problem.Cause))
		return nil //nolint:nilerr // the other games are still written
	}
	printWarnings(k.remarks, file, number, report)
	switch err := k.writer.Write(k.options.ToWrite(report, k.target)); {
	case err == nil:
		k.written++
	case !errors.Is(err, record.ErrCannotHold):
		return err
	default:
		if k.fail(file, fmt.Sprintf("game %d: %v", number, err)); k.target.OneGame && k.written > 0 {
			return errFull
		}
	}
	return nil
}

func (k *converter) fail(file, cause string) {
	k.failed = true
	fmt.Fprintf(k.remarks, "renjud: %s: %s\n", text.Printable(file), text.Printable(cause))
}
