package cli

import (
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/renjud/renjud/internal/server"
)

type serveCommand struct {
	server.Config `embed:""`
	LogFormat     string `group:"Logging" default:"json" enum:"json,text" help:"Format of the log: json or text."`
	LogLevel      string `group:"Logging" default:"info" enum:"debug,info,warn,error" help:"Least level to log: debug, info, warn or error."`
}

// addServeVariables gives each flag of serve its environment variable.
func addServeVariables(parser *kong.Kong) error {
	for _, flag := range parser.Model.DefaultCmd.Flags {
		flag.Envs = []string{"RENJUD_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))}
		flag.Tag.Envs = flag.Envs
	}
	return nil
}

// ignoreEmptyVariables unbinds the variables that are set to nothing, as templates leave them.
func ignoreEmptyVariables(parser *kong.Kong) error {
	for _, command := range parser.Model.Children {
		for _, flag := range command.Flags {
			flag.Tag.Envs = slices.DeleteFunc(slices.Clone(flag.Tag.Envs), func(name string) bool {
				value, isSet := os.LookupEnv(name)
				return isSet && value == ""
			})
		}
	}
	return nil
}

func (c *serveCommand) Run(streams *Streams) error {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)

	s, err := server.New(c.Config, c.logger(streams.Err), prometheus.NewRegistry())
	if err != nil {
		return err
	}
	// The server has counted the cores. With one thread more, moves keep two beside the jobs,
	// and need not wait each time that the kernel sets one aside.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	defer runtime.KeepAlive(c.tuneCollector())
	return s.Run(signals)
}

func (c *serveCommand) logger(out io.Writer) *slog.Logger {
	levels := map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}
	options := &slog.HandlerOptions{Level: levels[c.LogLevel]}
	if c.LogFormat == "text" {
		return slog.New(slog.NewTextHandler(out, options))
	}
	return slog.New(slog.NewJSONHandler(out, options))
}

// tuneCollector sets a memory limit, unless the operator has, and returns ballast to keep.
// The live heap is tiny as a rule, and would be collected dozens of times a second.
// Ballast is never touched, so it takes no memory; unlike a higher GOGC, it does not
// multiply the heap once that is large.
func (c *serveCommand) tuneCollector() (ballast []byte) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(c.MemoryBudget) + 128<<20)
	}
	return make([]byte, 32<<20)
}
