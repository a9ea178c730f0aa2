package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/conform"
)

func TestALogGetsALineNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		progress := &conform.Progress{}
		stop := watchRun(&log, progress, "boards")
		progress.Advance()
		time.Sleep(25 * time.Second) // on the test's own clock
		stop()
		assert.Equal(t, strings.Repeat("renjud conform: shrinking the failures, 1 boards so far\n", 2), log.String())
	})
}
