package cli

import (
	"errors"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows how much of the inputs has been read. Off a terminal it does nothing.
// The bar is only a courtesy, so its errors are dropped.
type progress struct {
	bar  *progressbar.ProgressBar
	done int64 // the size of the inputs already begun
}

func newProgress(out io.Writer, inputs []input) *progress {
	if !isTerminal(out) {
		return &progress{}
	}
	var total int64
	for _, in := range inputs {
		if in.size == 0 && in.err == nil {
			total = -1 // a spinner, since the end is not known
			break
		}
		total += in.size
	}
	if total == 0 {
		return &progress{}
	}
	return &progress{bar: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(out), progressbar.OptionSetDescription("checking"), progressbar.OptionShowBytes(true),
		progressbar.OptionSetWidth(20), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())}
}

// watch returns a reader that moves the bar. It can seek if in can.
func (p *progress) watch(in io.Reader, size int64) io.Reader {
	if p.bar == nil {
		return in
	}
	w := &watched{in: in, bar: p.bar, start: p.done}
	p.done += size
	return w
}

type watched struct {
	in            io.Reader
	bar           *progressbar.ProgressBar
	start, offset int64
}

func (w *watched) Read(b []byte) (int, error) {
	// The bar moves before the read, so a file that is read twice does not finish it early.
	if w.offset > 0 {
		_ = w.bar.Set64(w.start + w.offset - 1)
	}
	n, err := w.in.Read(b)
	w.offset += int64(n)
	return n, err
}

func (w *watched) Seek(offset int64, whence int) (int64, error) {
	seeker, ok := w.in.(io.Seeker)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	at, err := seeker.Seek(offset, whence)
	if err == nil {
		w.offset = at
	}
	return at, err
}

// above returns a writer that takes the bar off the screen before it writes.
func (p *progress) above(out io.Writer) io.Writer {
	if p.bar == nil {
		return out
	}
	return &clearing{out: out, bar: p.bar}
}

type clearing struct {
	out io.Writer
	bar *progressbar.ProgressBar
}

func (c *clearing) Write(b []byte) (int, error) {
	_ = c.bar.Clear()
	return c.out.Write(b)
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
