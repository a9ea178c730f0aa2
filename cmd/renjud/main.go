// Command renjud referees Renju, as an HTTP service and on the command line.
// Run it with --help for the commands.
package main

import (
	"os"

	"github.com/renjud/renjud/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
