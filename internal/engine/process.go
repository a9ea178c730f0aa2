// Package engine runs other people's programs as child processes, and speaks the Gomocup
// protocol to them. Nothing that a child does is trusted: it may crash, hang, or write
// anything for ever.
package engine

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// Grace is how long a process gets to do what it was about to: to exit once its
// input or output has ended, or to write its last words.
const Grace = time.Second

// A Process is one run of a program. Call [Process.Kill] when done with it.
type Process struct {
	cmd       *exec.Cmd
	timeout   time.Duration
	listener  Listener
	killGroup func()

	input       io.WriteCloser
	inputClosed bool
	written     chan struct{} // closed once all that was sent has been written

	output         *os.File
	lines          chan string // closed at the end of the output
	stdout, stderr tail

	exited, killed chan struct{}
}

// A Listener is told of each line that is sent to a process or comes from it, perhaps by several goroutines at once.
type Listener func(sent bool, line string)

// Start runs a command, which has the timeout for each answer. The listener may be nil.
func Start(command []string, timeout time.Duration, listener Listener) (*Process, error) {
	p := &Process{
		cmd: exec.Command(command[0], command[1:]...), timeout: timeout, listener: listener,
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
	p.output, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = output, childOutput, &p.stderr, Grace/4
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

func (p *Process) wait() {
	_ = p.cmd.Wait() // ProcessState tells how it ended
	close(p.exited)
	// Its children may hold the output open, and would hide the exit.
	select {
	case <-time.After(Grace / 4):
		p.killGroup()
	case <-p.killed:
	}
}

func (p *Process) scan() {
	defer close(p.lines)
	for line := range linesOf(io.TeeReader(p.output, &p.stdout)) {
		if p.listener != nil {
			p.listener(false, line)
		}
		select {
		case p.lines <- line:
		case <-p.killed:
		}
	}
}

// Send writes text without waiting for the program to read it. A write that fails
// shows as a missing answer.
func (p *Process) Send(text string) {
	if p.listener != nil {
		for line := range strings.Lines(text) {
			p.listener(true, strings.TrimRight(line, "\r\n"))
		}
	}
	p.enqueue(func() { _, _ = io.WriteString(p.input, text) })
}

// CloseInput ends the input after all that was sent.
func (p *Process) CloseInput() {
	p.inputClosed = true
	p.enqueue(func() { _ = p.input.Close() })
}

// InputClosed reports whether CloseInput has been called.
func (p *Process) InputClosed() bool { return p.inputClosed }

// Timeout returns the time that the process has for each answer.
func (p *Process) Timeout() time.Duration { return p.timeout }

func (p *Process) enqueue(write func()) {
	earlier, done := p.written, make(chan struct{})
	p.written = done
	go func() {
		defer close(done)
		<-earlier
		write()
	}()
}

// ErrLate is the error of a line that missed its deadline.
var ErrLate = errors.New("no line in time")

// ReadLine returns the next line of output, io.EOF, ErrLate or the context's error.
func (p *Process) ReadLine(ctx context.Context, deadline time.Time) (string, error) {
	wait := time.Until(deadline)
	if wait <= 0 {
		return "", ErrLate
	}
	select {
	case line, ok := <-p.lines:
		if !ok {
			return "", io.EOF
		}
		return line, nil
	case <-time.After(wait):
		return "", ErrLate
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// ExitsWithin waits for the process to exit, and reports whether it did.
func (p *Process) ExitsWithin(wait time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(wait):
		return false
	}
}

// Missing turns an error of ReadLine into the [*Failure] that says why the awaited thing did not come.
func (p *Process) Missing(awaited string, err error) error {
	return p.missingAfter(p.timeout, awaited, err)
}

func (p *Process) missingAfter(wait time.Duration, awaited string, err error) error {
	late := errors.Is(err, ErrLate)
	switch {
	case !late && !errors.Is(err, io.EOF):
		return err
	case late && !p.ExitsWithin(time.Millisecond):
		return Failf(Hang, "gave no %s within %v", awaited, wait)
	case !p.ExitsWithin(Grace):
		return Failf(Silence, "closed its output and gave no %s", awaited)
	case p.cmd.ProcessState.Success() && p.inputClosed:
		return Failf(Silence, "gave no %s, and exited with status 0 once its input had ended", awaited)
	case p.cmd.ProcessState.Success():
		return Failf(Silence, "exited with status 0 and gave no %s", awaited)
	}
	return Failf(Crash, "crashed (%v) and gave no %s", p.cmd.ProcessState, awaited)
}

// Crashed returns how the process ended if it does so soon, and with any status but 0.
func (p *Process) Crashed() (how string, crashed bool) {
	if !p.ExitsWithin(Grace) {
		return "", false
	}
	return p.cmd.ProcessState.String(), !p.cmd.ProcessState.Success()
}

// LastWords returns the last lines that the process wrote, printable and of bounded length.
func (p *Process) LastWords() (stdout, stderr []string) { return p.stdout.lines(), p.stderr.lines() }

// Kill ends the process, and every process that it started.
func (p *Process) Kill() {
	p.killGroup()
	_ = p.cmd.Process.Kill() // in case it left its group
	close(p.killed)
	p.ExitsWithin(5 * Grace)
	// The listener hears its last lines too. A process that escaped the group may hold the output open.
	for deadline := time.Now().Add(Grace / 4); p.listener != nil; {
		if _, err := p.ReadLine(context.Background(), deadline); err != nil {
			break
		}
	}
	_ = p.output.Close()
}
