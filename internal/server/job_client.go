package server

import (
	"io"
	"net/http"
	"runtime"
	"time"

	"github.com/renjud/renjud/internal/referee"
)

// progress is how much a client must send for a wait to be over. Less is a trickle.
const progress = 16 << 10

var errStalled = referee.Problemf(referee.Overloaded,
	"the body stopped arriving while other requests waited for room: send it again, without pause")

// Read reads the request's body.
func (j *job) Read(p []byte) (n int, err error) {
	// Reading needs no turn, so it goes in small steps that let moves in between.
	const step = 128 << 10
	defer runtime.Gosched()
	p, control := p[:min(len(p), step)], http.NewResponseController(j.x)
	read := func() {
		for n < min(len(p), progress) && err == nil {
			var more int
			more, err = j.x.Read(p[n:])
			n += more
		}
	}
	if j.awaitClient(read, control.SetReadDeadline) {
		_ = control.SetReadDeadline(j.readBy) // so that it can finish sending, and read why it was refused
		return n, errStalled
	}
	return n, err
}

// Write sends a part of the answer.
func (j *job) Write(p []byte) (n int, err error) {
	if j.awaitClient(func() { n, err = j.x.Write(p) }, http.NewResponseController(j.x).SetWriteDeadline) {
		j.x.cutOff(statusAbandoned)
	}
	return n, err
}

// awaitClient gives up the turn for a read or a write, and reports whether the job was
// dropped for taking too long over it.
func (j *job) awaitClient(transfer func(), setDeadline func(time.Time) error) (dropped bool) {
	j.x.connection.endWork()
	defer j.x.connection.beginWork()
	return j.AwaitClient(transfer, func() { _ = setDeadline(time.Unix(1, 0)) }) // it fails only if the client has gone already
}

// inTurns returns a reader for data that takes work to produce.
func (j *job) inTurns(r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		if err := j.Yield(); err != nil {
			return 0, err
		}
		return r.Read(p)
	})
}

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// watchClient ends the job if its client hangs up before there is anything to write.
// Nothing else may be written until stop has returned, and it must then be JSON with status 200.
//
// A client that has hung up looks just like one that has only closed its sending half, until
// something is sent to it. So either is sent spaces, which JSON allows before a value.
func (j *job) watchClient() (stop func()) {
	const every = 20 * time.Millisecond
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for quiet := j.r.Context().Done(); ; {
			select {
			case <-stopping:
				return
			case <-quiet:
			}
			select {
			case <-stopping:
				return
			case <-time.After(every):
			}
			if !j.x.probe() {
				j.cancel()
				return
			}
		}
	}()
	return func() { close(stopping); <-stopped }
}

// probe sends one space of an answer in JSON, and reports whether the client may still be there.
func (x *exchange) probe() bool {
	_, err := x.Write([]byte(" "))
	if err != nil || http.NewResponseController(x).Flush() != nil {
		x.countAs = statusAbandoned
	}
	return x.countAs != statusAbandoned
}
