package program

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The test binary doubles as the program under test, when its first argument is this.
const childFlag = "-as-child"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == childFlag {
		switch way := os.Args[2]; {
		case strings.HasPrefix(way, "engine"):
			playEngine(way)
		case strings.HasPrefix(way, "host"):
			hostGame(way)
		default:
			lineChild(way)
		}
		return
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each child would linger for a second
	os.Exit(m.Run())
}

// marksOf is the children's answer: an F on each black stone, which tells the boards apart.
var marksOf = strings.NewReplacer("x", "F", "o", ".").Replace

// lineChild misbehaves in the given way. A board with a white stone sets some of them off.
func lineChild(way string) {
	out := bufio.NewWriterSize(os.Stdout, 1<<20)
	begin(way)
	for in, n := bufio.NewScanner(os.Stdin), 1; in.Scan(); n++ {
		answer, trigger := marksOf(in.Text())+"\n", strings.Contains(in.Text(), "o")
		switch {
		case strings.HasPrefix(way, "crash") && trigger, way == "tires" && n > 5:
			fmt.Fprintln(os.Stderr, "oh no\x1b[2J\x00\xff")
			os.Exit(3)
		case strings.HasPrefix(way, "hang") && trigger:
			time.Sleep(time.Minute)
		case way == "short" && trigger:
			answer = answer[1:]
		case way == "echo":
			answer = in.Text() + "\n"
		case strings.HasPrefix(way, "skips") && trigger:
			answer = ""
		case way == "twice", strings.HasPrefix(way, "repeats") && trigger:
			answer += answer
		case way == "crlf":
			answer = strings.Replace(answer, "\n", "\r\n", 1)
		case way == "cr":
			answer = strings.Replace(answer, "\n", "\r", 1)
		}
		fmt.Fprint(out, answer)
		if !strings.HasSuffix(way, "unflushed") {
			out.Flush()
		}
	}
	out.Flush()
	switch way {
	case "fails at the end":
		os.Exit(1)
	case "answers the end":
		fmt.Println(strings.Repeat(".", points))
	case "stays":
		fmt.Println("goodbye")
		time.Sleep(time.Minute)
	}
}

func begin(way string) {
	switch way {
	case "silent":
		os.Exit(0)
	case "slow to start":
		time.Sleep(600 * time.Millisecond)
	case "deaf":
		time.Sleep(time.Minute)
	case "endless line":
		flood(os.Stdout, "....")
	case "endless errors":
		flood(os.Stderr, "help\n")
	case "parent that exits":
		grandchild := exec.Command(os.Args[0], childFlag, "deaf")
		grandchild.Stdout, grandchild.Stderr = os.Stdout, os.Stderr
		if grandchild.Start() == nil {
			fmt.Fprintln(os.Stderr, grandchild.Process.Pid)
		}
		os.Exit(0)
	}
}

func flood(out io.Writer, text string) {
	for text = strings.Repeat(text, 100); ; time.Sleep(100 * time.Microsecond) {
		fmt.Fprint(out, text)
	}
}

// playEngine forbids the points of its own stones, if it has been told the rules.
func playEngine(way string) {
	var own, rule string
	wantedRule := map[bool]string{false: "4", true: "2"}[strings.Contains(way, "Yixin's")]
	for in := bufio.NewReader(os.Stdin); ; {
		line, _ := in.ReadString('\n')
		line, crlf := strings.CutSuffix(line, "\r\n")
		switch {
		case !crlf:
			os.Exit(4)
		case line == "START 15":
			own = ""
			fmt.Print("An engine\r\nMESSAGE ready\r\nOK\r\n")
		case strings.HasPrefix(line, "INFO rule "):
			if rule = line[len("INFO rule "):]; rule != wantedRule && strings.HasSuffix(way, "strict") || way == "engine of gomoku" {
				fmt.Println("ERROR invalid rule", rule)
			}
		case line == "YXBOARD" && way == "engine without the extension":
			fmt.Println("UNKNOWN YXBOARD")
		case line == "YXBOARD" && way != "engine that adds up":
			own = ""
		case strings.HasSuffix(line, ",1") && rule == wantedRule:
			for _, number := range strings.Split(line, ",")[:2] {
				n, _ := strconv.Atoi(number)
				own += fmt.Sprintf("%02d", n)
			}
		case line == "YXSHOWFORBID" && way == "engine that chatters":
			flood(os.Stdout, "MESSAGE thinking\n")
		case line == "YXSHOWFORBID":
			fmt.Print("DEBUG x\nFORBID " + own + ".\r\n")
		case line == "END":
			return
		}
	}
}

// hostGame refuses every move, and misbehaves in the given way at one that is off the board.
func hostGame(way string) {
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch trigger := strings.Contains(in.Text(), "-1"); {
		case in.Text() == "new":
			fmt.Print("\uFEFFok\r\n\r\n")
		case in.Text() == "forbidden":
			fmt.Println("...")
		case !trigger:
			fmt.Print("illegal because\r")
		case way == "host that crashes":
			fmt.Fprintln(os.Stderr, "index out of range")
			os.Exit(3)
		case way == "host that hangs":
			time.Sleep(time.Minute)
		default:
			fmt.Println("what?")
		}
	}
}
