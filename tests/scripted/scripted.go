// Package scripted lets a test binary that imports it double as a Gomocup engine, which
// behaves, or misbehaves, as its arguments say.
package scripted

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/renjud/renjud/pkg/renju"
)

const flag = "-as-engine"

func init() {
	if len(os.Args) > 1 && os.Args[1] == flag {
		serve(os.Args[2:])
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each engine would linger for a second
}

// Command returns the command of an engine. Each line of its script is one of:
//
//	plays=h8 i8    the points that it prefers; after those it makes no row that wins
//	log=FILE       appends "launch PID" and every line received to the file
//	once=FILE      follows its cues only if it is the one to create the file
//	eol=TEXT       ends its lines with this
//	deaf=2ms       drops the lines that it reads so soon after a move
//	CUE=ACTION     acts before it answers the line CUE, or its Nth request if CUE is "move N"
//
// The actions are those of [engine.act]. A cue may have several.
func Command(script ...string) []string { return append([]string{os.Args[0], flag}, script...) }

// Line is [Command] as one argument of renjud match.
func Line(script ...string) string { return `"` + strings.Join(Command(script...), `" "`) + `"` }

type engine struct {
	script   map[string][]string
	in       *bufio.Scanner
	log      *os.File
	eol      string
	quiet    bool // it follows no cues
	requests int
	moves    []renju.Point
	deaf     time.Duration
	movedAt  time.Time
	held     string // a line for the next request
}

func serve(script []string) {
	e := &engine{script: map[string][]string{}, in: bufio.NewScanner(os.Stdin), eol: "\n"}
	for _, line := range script {
		key, value, _ := strings.Cut(line, "=")
		e.script[key] = append(e.script[key], value)
		switch key {
		case "log":
			e.log, _ = os.OpenFile(value, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
			fmt.Fprintln(e.log, "launch", os.Getpid())
		case "once":
			e.quiet = os.Mkdir(value, 0o700) != nil
		case "deaf":
			e.deaf, _ = time.ParseDuration(value)
		case "eol":
			e.eol = value
		}
	}
	for e.cue("launch"); ; {
		if line := e.read(); time.Since(e.movedAt) >= e.deaf && e.cue(line) {
			e.obey(line)
		}
	}
}

func (e *engine) read() string {
	if !e.in.Scan() {
		os.Exit(0)
	}
	if e.log != nil {
		fmt.Fprintln(e.log, e.in.Text())
	}
	return e.in.Text()
}

func (e *engine) say(line string) { fmt.Print(line, e.eol) }

func (e *engine) obey(line string) {
	switch command, argument, _ := strings.Cut(line, " "); command {
	case "START", "RESTART":
		e.moves = nil
		e.say("OK")
	case "TURN":
		e.moves = append(e.moves, renju.MustParsePoint(argument))
		e.move()
	case "BOARD", "YXBOARD":
		e.moves = nil
		for stone := e.read(); stone != "DONE"; stone = e.read() {
			e.moves = append(e.moves, renju.MustParsePoint(stone[:len(stone)-len(",1")]))
		}
		if command == "BOARD" {
			e.move()
		}
	case "BEGIN":
		e.move()
	case "END":
		os.Exit(0)
	case "INFO":
	default:
		e.say("UNKNOWN " + command)
	}
}

func (e *engine) move() {
	if e.held != "" {
		e.say(e.held)
	}
	if e.requests++; e.cue(fmt.Sprint("move ", e.requests)) {
		p := e.choose()
		e.moves, e.movedAt = append(e.moves, p), time.Now()
		x, y := p.XY()
		e.say(fmt.Sprintf("%d,%d", x, y))
	}
}

func (e *engine) choose() renju.Point {
	preferred, _ := renju.ParseMoves(strings.Join(e.script["plays"], " "))
	game, _ := renju.Replay(renju.Options{OnForbidden: renju.Ignore}, e.moves)
	harmless := game.LegalMoves().Minus(game.WinningPoints(game.ToMove()))
	for _, p := range slices.AppendSeq(preferred, harmless.All()) {
		if !slices.Contains(e.moves, p) {
			return p
		}
	}
	return renju.NoPoint
}

// cue does what the script has for a cue, and reports whether the usual answer should follow.
func (e *engine) cue(name string) (answer bool) {
	if e.quiet {
		return true
	}
	for _, action := range e.script[name] {
		if action == "skip" {
			return false
		}
		verb, argument, _ := strings.Cut(action, " ")
		e.act(verb, argument)
	}
	return true
}

// act does one action. The action "skip" leaves out the usual answer.
func (e *engine) act(verb, argument string) {
	switch verb {
	case "say":
		e.say(argument)
	case "hold":
		e.held = argument
	case "mutter":
		fmt.Fprintln(os.Stderr, argument)
	case "expect":
		if line := e.read(); line != argument {
			panic("expected " + argument + ", not " + line)
		}
	case "sleep":
		wait, _ := time.ParseDuration(argument)
		time.Sleep(wait)
	case "ramble": // one huge line, in which every piece of 64 KiB but the first would be a move
		const piece = 64 << 10
		e.say(fmt.Sprintf("%-*s", piece, "MESSAGE") + strings.Repeat(fmt.Sprintf("%-*s", piece, "99,99"), 20))
	case "flood":
		for text := strings.Repeat(argument, 100); ; time.Sleep(100 * time.Microsecond) {
			fmt.Print(text)
		}
	case "spawn": // a child that logs its launch, and stays
		child := Command("log="+argument, "launch=sleep 10m")
		if err := exec.Command(child[0], child[1:]...).Start(); err != nil {
			panic(err)
		}
	case "close":
		os.Stdout.Close()
	case "exit":
		os.Exit(0)
	case "crash":
		os.Exit(3)
	default:
		panic("no such action: " + verb)
	}
}
