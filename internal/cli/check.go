package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
)

type checkCommand struct {
	fileFlags `embed:""`
	JSON      bool             `help:"Print every game as a line of JSON."`
	Notation  message.Notation `default:"renju" help:"With --json, how to write points: renju (h8) or xy (7,7)."`
	Keys      bool             `help:"With --json, add the key of the board after each move."`
}

// Validate is called by the parser.
func (c *checkCommand) Validate() error {
	if c.Keys && !c.JSON {
		return errors.New("--keys needs --json")
	}
	return c.gameFlags.Validate()
}

func (*checkCommand) Help() string {
	return "A game needs a look if it has a foul, a recorded result that the board contradicts, or a last position " +
		"where Black's only block is forbidden. Warnings say what was guessed or passed over. The exit status is 2 if anything could not be read, " +
		"else 1 if there is a foul or a conflict."
}

// A checker is one run of the command.
type checker struct {
	*checkCommand
	fileRun
	out   *bufio.Writer
	tally tally
}

func (c *checkCommand) Run(streams *Streams) error {
	inputs, skipped := findInputs(c.Files)
	k := checker{checkCommand: c, tally: tally{skipped: skipped}}
	k.fileRun = fileRun{stdin: streams.In, options: c.auditOptions(c.Notation), progress: newProgress(streams.Err, inputs)}
	k.out = bufio.NewWriterSize(k.progress.above(streams.Out), 64<<10)

	for _, in := range inputs {
		unreadable := k.checkInput(in)
		if err := k.out.Flush(); err != nil {
			return err
		}
		if unreadable != nil {
			k.tally.unreadable++
			fmt.Fprintf(k.progress.above(streams.Err), "renjud: %s: %s\n", text.Printable(in.name), text.Printable(cause(unreadable).Error()))
		}
	}
	k.progress.close()

	summary := streams.Out
	if c.JSON {
		summary = streams.Err
	}
	if _, err := io.WriteString(summary, k.tally.String()); err != nil {
		return err
	}
	return k.tally.verdict()
}

// cause drops the operation and the path from a file error.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// checkInput reports on each game of one input. Its error is one of the file, not of a game.
// It stops at a failure to write too, which the writer remembers.
func (k *checker) checkInput(in input) error {
	return k.eachGame(in, func(number int, report *audit.Report) error {
		k.tally.add(report)
		if k.JSON {
			_, _ = k.out.Write(report.AppendLine(k.out.AvailableBuffer(), in.name, number, k.Notation, k.Keys))
		} else {
			printWarnings(k.out, in.name, number, report)
			printFindings(k.out, in.name, number, report)
		}
		return k.endGame()
	})
}

// endGame returns any failure to write so far. It flushes between games, since the
// progress bar would overwrite half a line.
func (k *checker) endGame() error {
	if k.out.Buffered() > k.out.Size()/2 {
		return k.out.Flush()
	}
	_, err := k.out.Write(nil)
	return err
}
