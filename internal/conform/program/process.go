package program

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// grace is how long a process gets to do what it was about to: to exit once its
// input or output has ended, or to write its last words.
const grace = time.Second

// A process is one run of a program.
type process struct {
	cmd       *exec.Cmd
	timeout   time.Duration
	killGroup func()

	input       io.WriteCloser
	inputClosed bool
	written     chan struct{} // closed once all that was sent has been written

	output         *os.File
	lines          chan string // closed at the end of the output
	stdout, stderr tail

	exited, killed chan struct{}
}

func start(command []string, timeout time.Duration) (*process, error) {
	p := &process{
		cmd: exec.Command(command[0], command[1:]...), timeout: timeout,
		written: make(chan struct{}), lines: make(chan string), stdout: tail{keep: 3}, stderr: tail{keep: 15},
		exited: make(chan struct{}), killed: make(chan struct{}),
	}
	close(p.written)
	// The pipe is ours, not cmd's, which would close it at exit with answers unread.
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOutput.Close()
	p.output, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = output, childOutput, &p.stderr, grace/4
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		p.killGroup, err = startGroup(p.cmd)
	}
	if err != nil {
		return nil, errors.Join(err, output.Close())
	}
	p.killGroup = sync.OnceFunc(p.killGroup)
	go p.wait()
	go p.scan()
	return p, nil
}

func (p *process) wait() {
	_ = p.cmd.Wait() // ProcessState tells how it ended
	close(p.exited)
	// Its children may hold the output open, and would hide the exit.
	select {
	case <-time.After(grace / 4):
		p.killGroup()
	case <-p.killed:
	}
}

func (p *process) scan() {
	defer close(p.lines)
	scanner := bufio.NewScanner(io.TeeReader(p.output, &p.stdout))
	scanner.Buffer(nil, 2*maxLine)
	scanner.Split(splitLines())
	for scanner.Scan() {
		select {
		case p.lines <- scanner.Text():
		case <-p.killed:
			return
		}
	}
}

// send writes text without waiting for the program to read it. A write that fails
// shows as a missing answer.
func (p *process) send(text string) {
	p.enqueue(func() { _, _ = io.WriteString(p.input, text) })
}

// closeInput ends the input after all that was sent.
func (p *process) closeInput() {
	p.inputClosed = true
	p.enqueue(func() { _ = p.input.Close() })
}

func (p *process) enqueue(write func()) {
	earlier, done := p.written, make(chan struct{})
	p.written = done
	go func() {
		defer close(done)
		<-earlier
		write()
	}()
}

var errLate = errors.New("no line in time")

// readLine returns the next line of output, io.EOF, errLate or the context's error.
func (p *process) readLine(ctx context.Context, deadline time.Time) (string, error) {
	wait := time.Until(deadline)
	if wait <= 0 {
		return "", errLate
	}
	select {
	case line, ok := <-p.lines:
		if !ok {
			return "", io.EOF
		}
		return line, nil
	case <-time.After(wait):
		return "", errLate
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// exitsWithin waits for the process to exit, and reports whether it did.
func (p *process) exitsWithin(wait time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(wait):
		return false
	}
}

// missing turns an error of readLine into the breakdown that says why the awaited thing did not come.
func (p *process) missing(awaited string, err error) error {
	late := errors.Is(err, errLate)
	switch {
	case !late && !errors.Is(err, io.EOF):
		return err
	case late && !p.exitsWithin(time.Millisecond):
		return broke(Hang, "gave no %s within %v", awaited, p.timeout)
	case !p.exitsWithin(grace):
		return broke(Silence, "closed its output and gave no %s", awaited)
	case p.cmd.ProcessState.Success() && p.inputClosed:
		return broke(Silence, "gave no %s to a board, and exited with status 0 once its input had ended", awaited)
	case p.cmd.ProcessState.Success():
		return broke(Silence, "exited with status 0 and gave no %s", awaited)
	}
	return broke(Crash, "crashed (%v) and gave no %s", p.cmd.ProcessState, awaited)
}

func (p *process) kill() {
	p.killGroup()
	_ = p.cmd.Process.Kill() // in case it left its group
	close(p.killed)
	p.exitsWithin(5 * grace)
	_ = p.output.Close()
}
