package browser_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// download presses the button, and returns the file that the browser saves.
func (p *tab) download(format, name string, meanwhile ...func()) string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.Call(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	require.NoError(p.t, err)
	p.choose("#download-format", format)
	p.press("#download")
	for _, step := range meanwhile {
		step()
	}
	var file []byte
	for deadline := time.Now().Add(timeout); len(file) == 0; time.Sleep(10 * time.Millisecond) {
		require.True(p.t, time.Now().Before(deadline), "%s was not saved", name)
		file, _ = os.ReadFile(filepath.Join(folder, name)) // it gets its name once it is whole
	}
	return string(file)
}

func TestDownloads(t *testing.T) {
	const game = "black=f8g8&white=&to_move=white&moves=a1passb2&rules=standard&own_rules=renju&black_name=A%5Dn&recorded_result=draw"
	p := visit(t, game+"&ply=1")
	sgf := p.download("sgf", "game.sgf")
	p.open("moves=")
	p.paste(sgf)
	p.linkIs(game)

	p.expectStatus(http.StatusUnprocessableEntity)
	p.choose("#download-format", "pos")
	p.press("#download")
	p.shows("#notice", "sgf")

	// Moves after a foul are kept, and those that no policy allows are not dropped unsaid.
	p.open(fork + "h8o1o1")
	assert.Equal(t, "f8 a1 g8 b1 h6 a2 h7 b3 h8 o1 0-1\n", p.download("moves", "game.txt"))
	p.shows("#notice", "The file stops before move 11")
}

func TestADownloadKeepsTheDetailsAndTheOpening(t *testing.T) {
	const opening = "h8,h9,h7,swap,h6,offer:g8j9,choose:j9"
	p := visit(t, "procedure=rif&actions="+opening)
	p.play("a1")
	p.linkIs("moves=h8h9h7h6j9a1&procedure=rif&actions=" + opening)
	sgf := p.download("sgf", "game.sgf")
	p.counts("#notice.shown", 0)

	p.paste(strings.Replace(sgf, "SZ[15]", "SZ[15]PB[Ann]EV[A Cup]RO[2]DT[1999]RE[W+T]", 1))
	p.shows("#loaded", "Black Ann Event A Cup Round 2 Date 1999 Opening rif On the board Unfinished Recorded White wins on time")
	p.reload()
	link := eval[string](p, "location.hash.slice(1)")
	assert.Contains(t, link, "recorded_actions="+opening)
	sgf = p.download("sgf", "game.sgf")
	p.open("moves=")
	p.paste(sgf)
	p.linkIs(link)
}

func TestADownloadSaysWhatItLacks(t *testing.T) {
	p := visit(t, "moves=h8i9&rules=standard&black_name=Ann")
	p.download("sav", "game.sav")
	p.shows("#notice", "Left out of “game.sav”: the names, the rules.")

	p.paste("(;SZ[15]RE[B+R];B[hh];W[ig];W[aa])")
	p.reload()
	assert.NotContains(t, p.download("sgf", "game.sgf"), "RE[")
	p.shows("#notice", "The file stops before move 3, which is out of turn. Left out of “game.sgf”: the recorded result.")

	p.expectStatus(http.StatusUnprocessableEntity)
	p.open("moves=a1&recorded_procedure=rif&recorded_actions=a1")
	p.download("sgf", "game.sgf")
	p.shows("#notice", "the opening’s actions")
}

func TestAGameThatGoesOnAfterAFoulIsSavedAsLost(t *testing.T) {
	p := visit(t, fork+"h8o1e8o2i8")
	sgf := p.download("sgf", "game.sgf")
	assert.Contains(t, sgf, "RE[W+")
	assert.NotContains(t, sgf, "ignore")
	assert.Equal(t, 7, strings.Count(sgf, ";B["))
}
