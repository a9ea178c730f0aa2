package browser_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Links are kept in forums and mail, so none of these may ever change its meaning.
// Each is also what the page writes for its scene.
func TestLinksKeepTheirMeaning(t *testing.T) {
	p := visit(t, "")
	for _, want := range []struct{ link, black, white, status, verdict string }{
		{"moves=", "", "", "Black to move", "Verdict"},
		{"moves=h8passi9", "h8 i9", "", "White to move", "Black plays i9"},
		{"moves=passpass", "", "", "Drawn", "White passes"},
		{"black=h8&white=&to_move=white&moves=passpass", "h8", "", "Drawn", "Black passes"},
		{"black=a1a2a3a4a5&white=&to_move=white&moves=h8&ply=0&move=h8", "a1 a2 a3 a4 a5", "", "Black wins", "The game is over"},
		{fork + "h8", "f8 g8 h6 h7 h8", "a1 a2 b1 b3", "White wins", "Black plays h8 ✕ Forbidden"},
		{fork + "h8&ply=2", "f8", "a1", "Black to move", "White plays a1"},
		{fork + "&move=h8", "f8 g8 h6 h7", "a1 a2 b1 b3", "Black to move", "If Black plays h8 ✕ Forbidden"},
		{fork + "h8&rules=freestyle", "f8 g8 h6 h7 h8", "a1 a2 b1 b3", "White to move", "Legal"},
		{fork + "h8o1&on_forbidden=ignore", "f8 g8 h6 h7 h8", "a1 a2 b1 b3 o1", "Black to move", "White plays o1"},
		{"black=h8&white=a1b2&to_move=white&moves=c3d4", "d4 h8", "a1 b2 c3", "White to move", "Black plays d4"},
		{"black=e8f8h7h6g9g10g11&white=&to_move=black&move=h8&proof=g8", "e8 f8 g10 g11 g9 h6 h7", "", "Black to move", "Open four e8 f8 g8 h8"},
		{"moves=h8h9h7h6&procedure=soosyrv-8&actions=h8,h9,h7,swap,h6,declare:2,keep", "h7 h8", "h6 h9", "Player 2 to act as Black", "h6"},
		{"moves=h8h9h7h6j9a1&procedure=rif&actions=h8,h9,h7,keep,h6,offer:g8j9,choose:j9", "h7 h8 j9", "a1 h6 h9", "Black to move", "a1"},
		{"black=f8g8h8i9i10j6&white=e8g9h7h10g6k8&to_move=black&moves=a1&lesson=win-by-fours", "a1 f8 g8 h8 i10 i9 j6", "e8 g6 g9 h10 h7 k8", "White to move", "Black plays a1"},
		{"black=h8&white=a1&to_move=black&moves=i9i9&ply=1&move=i9", "h8 i9", "a1", "White to move", "point taken"},
		{"black=f8g8h6h7&white=&to_move=black&moves=h8a1&on_forbidden=reject&ply=0&move=h8", "f8 g8 h6 h7", "", "Black to move", "Forbidden"},
		{"black=f8g8h6h7&white=&to_move=black&moves=h8a1&ply=1", "f8 g8 h6 h7 h8", "", "White wins", "Forbidden"},
		{"moves=h8i9&rules=standard&own_rules=renju&black_name=Ann%20%26%20Bo&recorded_result=draw", "h8", "i9", "Standard gomoku", "i9"},
		{"moves=h8h9h7h6&procedure=rif&actions=h8,h9,h7,keep,h6&marked=g8", "h7 h8", "h6 h9", "Player 1 to act", "h6"},
		{"black=e8f8g8h8&white=d8&to_move=black&solve=vcf&step=1", "e8 f8 g8 h8 i8", "d8", "Black wins", "Black plays i8"},
		{"moves=h8i9&termination=time&event=A%20Cup&round=2&date=1999&id=7&recorded_procedure=rif&recorded_actions=h8,i9&symmetry=board&draw_after=2&cut=out_of_turn", "h8", "i9", "Drawn", "i9"},
		{"moves=a1b2c3d4e5&procedure=swap2&actions=a1,b2,c3,add:d4e5", "a1 c3 e5", "b2 d4", "Player 1 to act", "e5"},
	} {
		p.follow(want.link)
		p.marks(".black.real", want.black)
		p.marks(".white.real", want.white)
		p.shows("#status", want.status)
		p.shows("#verdict", want.verdict)
		p.linkIs(want.link)
	}
}

// follow goes to a link from the open page, as editing the address does.
func (p *tab) follow(link string) {
	p.t.Helper()
	eval[bool](p, `new Promise(resolve => {
		addEventListener("hashchange", () => resolve(true), {once: true});
		location.hash = %q;
	})`, link)
	p.settle()
}

func TestLinksAreReadGenerously(t *testing.T) {
	p := visit(t, "")
	for link, want := range map[string]string{
		"MOVES=H8,I9%20J10":                 "moves=h8i9j10",
		"black=h8":                          "black=h8&white=&to_move=white",
		"procedure=rif&actions=h8,i9":       "moves=h8i9&procedure=rif&actions=h8,i9",
		"moves=h8&marked=a1&count=3&step=2": "moves=h8",
		"moves=h8h8i9":                      "moves=h8h8i9&ply=1&move=h8",
		fork + "h8o1":                       fork + "h8o1&ply=9",
	} {
		p.follow(link)
		p.linkIs(want)
	}

	p.follow("moves=a1&clock=5")
	p.marks(".real", "a1")
	p.shows("#notice", "does not know “clock”")
	p.follow(fork + "&move=h8&proof=a9")
	p.shows("#notice", "a point that the proof lacks")
}

func TestALinkMayComeAsAQuery(t *testing.T) {
	p := behindProxy(t, nil)
	p.do(chromedp.Navigate(p.root + "?moves=h8i9"))
	p.marks(".real", "h8 i9")
	p.equals(p.root+"#moves=h8i9", "location.href")

	p.do(chromedp.Navigate(p.root + "?utm_source=mail"))
	p.shows("#opening-name", "Kagetsu")
	p.counts("#notice.shown", 0)
}

func TestADamagedLinkSaysWhy(t *testing.T) {
	p := visit(t, "moves=h8z9")
	p.shows("#notice", "This link is damaged: in “moves”, “z9” is not a point")
	p.expectStatus(http.StatusUnprocessableEntity)
	for link, why := range map[string]string{
		"moves=h8i":            "“i” is not a point",
		"moves=h8&ply=2":       "“2” is not a number from 0 to 1",
		"moves=h8&moves=h9":    "it is given twice",
		"moves=h8&move=":       "exactly one point",
		"moves=%3Cb%3E":        "“<b>” is not a point",
		"moves=h8&rules=chess": "chess",
		"black=h8&white=h8":    "h8 is listed twice",
		"black=h8&white=h8&to_move=black&moves=a1": "h8 is listed twice",
		"black=h8&to_move=red":                     "neither black nor white",
		"actions=h8":                               "no “procedure”",
		"procedure=rif&actions=a1":                 "Stone 1 must go on the centre",
		"moves=a1&procedure=rif&actions=h8":        "not those of its opening",
		"moves=h8&solve=chess":                     "chess",
		"moves=h8&own_rules=chess":                 "chess",
		"moves=h8&recorded_result=1-0":             "“1-0” is none of",
		"moves=h8&review=all":                      "“all” is none of",
		"lesson=chess":                             "no such lesson",
	} {
		p.follow(link)
		p.shows("#notice", why)
		p.marks(".real", "")
		p.linkIs(link)
	}
}

func TestThePictureExplainsTheSameMove(t *testing.T) {
	p := visit(t, "")
	for _, link := range []string{fork + "h8", fork + "&move=h8", "black=f8g8h6h7&to_move=white&moves=a1h8"} {
		p.follow(link)
		for selector, want := range map[string]string{"#picture": "<title>Black may not play h8", "#picture-png": "\x89PNG"} {
			response, err := http.Get(eval[string](p, `document.querySelector(%q).href`, selector))
			require.NoError(t, err)
			picture, err := io.ReadAll(response.Body)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			assert.Contains(t, string(picture), want, link)
		}
	}
}

func TestCopying(t *testing.T) {
	p := visit(t, "moves=h8")
	p.shows("#request", `"move": "h8"`)
	p.shows("#answer", `"legal": true`)
	eval[bool](p, `navigator.clipboard.writeText = async text => { window.copied = text }; true`)
	p.press(key("v1/position"))
	p.moveTo(p.findPoint("c3"))
	p.shows("#verdict", "If White plays c3")
	p.shows("#routes [aria-pressed=true]", "/v1/position")
	p.press(key("v1/move"))
	p.moveTo(p.findPoint("d4"))
	p.shows("#verdict", "If White plays d4")
	p.shows("#request", `"move": "h8"`)
	p.press("#copy-curl")
	p.equals(`curl '`+p.root+`v1/move' -d '{"position":{"moves":""},"move":"h8","include":["proof"]}'`, "window.copied")
	p.press("#copy-link")
	p.equals(p.root+"#moves=h8", "window.copied")
}
