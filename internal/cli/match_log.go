package cli

import (
	"cmp"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/renjud/renjud/internal/text"
)

// A matchLog is where --log notes each line. It is not buffered, so it shows where an engine hangs.
type matchLog struct {
	mu   sync.Mutex
	file *os.File
	err  error // the first in writing
}

func (l *matchLog) note(game, engine int, sent bool, line string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	arrow := "->"
	if sent {
		arrow = "<-"
	}
	_, err := fmt.Fprintf(l.file, "%s game %d engine %d %s %s\n", time.Now().Format("2006-01-02T15:04:05.000Z07:00"), game, engine, arrow, text.Printable(line))
	l.err = cmp.Or(l.err, err)
}

func (l *matchLog) close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return flagError("--log", cmp.Or(l.err, l.file.Close()))
}
