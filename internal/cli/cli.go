// Package cli is renjud's command line, one command to a file.
package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/internal/version"
)

// Streams are where a command reads its input, and writes its results and its remarks.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// The exit statuses.
const (
	exitOK    = 0
	exitNo    = 1 // the answer is no
	exitUsage = 2 // the input or the call is wrong
)

// An exitStatus is the error of a command that has said all it has to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// errNo ends a command whose answer, already printed, is no.
const errNo = exitStatus(exitNo)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve     serveCommand     `cmd:"" default:"withargs" help:"Run the HTTP service. This is the default command."`
	Move      moveCommand      `cmd:"" help:"Judge one move, and draw the board."`
	Check     checkCommand     `cmd:"" help:"Referee game files, and list the games that need a look."`
	Convert   convertCommand   `cmd:"" help:"Write game files in another format, to standard output."`
	Forbidden forbiddenCommand `cmd:"" help:"Mark Black's forbidden points: a board a line in, an answer a line out."`
	Referee   refereeCommand   `cmd:"" help:"Referee a game over a pipe: a command a line in, an answer a line out."`
	Solve     solveCommand     `cmd:"" help:"Find a forced win for the side to move."`
	Review    reviewCommand    `cmd:"" help:"Say where a game was won, and which moves missed a win or allowed one."`
	Match     matchCommand     `cmd:"" help:"Referee games between two Gomocup engines."`
	Kit       kitCommands      `embed:""`
	Health    healthCommand    `cmd:"" help:"Ask a running service whether it is alive, for container health checks."`
}

const description = `A referee for Renju.

With no command it serves the API and a playground on --listen (127.0.0.1:8080, or $RENJUD_LISTEN). "renjud serve --help" has the other flags of the service.

Exit status: 0 when all is well, 1 when the answer is no, 2 when the input or the call is wrong.`

// Run runs the command that args name, and returns the exit status.
func Run(args []string, streams Streams) int {
	err := run(args, &streams)
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if err != nil {
		fmt.Fprintln(streams.Err, "renjud:", text.Printable(err.Error()))
		return exitUsage
	}
	return exitOK
}

func run(args []string, streams *Streams) error {
	answered := false // by --help or --version
	parser, err := kong.New(&commands{},
		kong.Name("renjud"), kong.Description(description), kong.Vars{"version": "renjud " + version.String(), "targets": audit.TargetNames()},
		kong.Writers(streams.Out, streams.Err), kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.PostBuild(addServeVariables), kong.PostBuild(ignoreEmptyVariables))
	if err != nil {
		return err
	}
	if len(args) > 0 && (args[0] == "help" || args[0] == "version") {
		args = append(slices.Clone(args[1:]), "--"+args[0])
	}
	command, err := parser.Parse(args)
	switch {
	case answered:
		return nil
	case err != nil:
		return fmt.Errorf("%w (see --help)", err)
	}
	return command.Run(streams)
}
