package browser_test

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

var update = flag.Bool("update", false, "retake docs/img/playground.png")

// The picture depends on the fonts at hand, so the test checks only the scene in it.
func TestThePictureInTheReadme(t *testing.T) {
	p := visit(t, "")
	p.prefer("light")
	p.do(chromedp.EmulateViewport(1360, 780))
	p.shows("#verdict", "Forbidden: double three")

	path := need.Repo(t, "docs/img/playground.png")
	if *update {
		require.NoError(t, os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644))
	}
	picture, err := os.Stat(path)
	require.NoError(t, err)
	assert.Less(t, picture.Size(), int64(250_000))
}
