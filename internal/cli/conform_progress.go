package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/renjud/renjud/internal/conform"
)

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// watchRun shows a run's progress until stop is called: as a bar on a terminal, and
// elsewhere as a line now and then, so that a log shows that the job is alive.
func watchRun(out io.Writer, progress *conform.Progress, things string) (stop func()) {
	interval, erase := 10*time.Second, func() {}
	show := func(s conform.Stage) {
		if s.Total > 0 {
			fmt.Fprintf(out, "renjud conform: %d of %d %s\n", min(s.Done, s.Total), s.Total, things)
		} else {
			fmt.Fprintf(out, "renjud conform: shrinking the failures, %d %s so far\n", s.Done, things)
		}
	}
	if isTerminal(out) {
		bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(20), progressbar.OptionShowCount())
		interval, erase = 100*time.Millisecond, func() { fmt.Fprint(out, "\r\x1b[K") }
		show = func(s conform.Stage) {
			if s.Total == 0 {
				fmt.Fprintf(out, "\r\x1b[Kshrinking the failures: %d %s", s.Done, things)
				return
			}
			bar.ChangeMax(s.Total)
			_ = bar.Set(min(s.Done, s.Total-1))
		}
	}
	ticker, stopping, stopped := time.NewTicker(interval), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-ticker.C:
				show(progress.Stage())
			case <-stopping:
				ticker.Stop()
				erase()
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
