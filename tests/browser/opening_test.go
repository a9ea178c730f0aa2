package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/renjud/renjud/pkg/renju"
)

// act follows a script of points to press, keys of buttons, and counts to declare.
func (p *tab) act(script string) {
	p.t.Helper()
	for step := range strings.FieldsSeq(script) {
		if count, ok := strings.CutPrefix(step, "declare:"); ok {
			p.choose("#count", count)
			p.press(key("declare"))
		} else if _, err := renju.ParsePoint(step); err == nil {
			p.play(step)
		} else {
			p.press(key(step))
		}
	}
}

func TestEveryProcedureCanBePlayedThrough(t *testing.T) {
	scripts := map[string]struct{ script, stones string }{
		"rif":          {"h8 h9 h7 swap h6 g8 j9 offer j9", "h6 h7 h8 h9 j9"},
		"yamaguchi":    {"h8 h9 h7 declare:3 keep h6 g8 j9 a1 offer a1", "a1 h6 h7 h8 h9"},
		"soosyrv-8":    {"h8 i9 j10 keep h6 declare:1 swap g8 offer g8", "g8 h6 h8 i9 j10"},
		"tarannikov":   {"h8 swap i9 keep j10 keep k11 swap l12 keep", "h8 i9 j10 k11 l12"},
		"taraguchi-10": {"h8 keep i9 keep j8 keep k6 keep mark a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 offer a4", "a4 h8 i9 j8 k6"},
		"swap2":        {"a1 b2 c3 d4 e5 add swap", "a1 b2 c3 d4 e5"},
		"swap":         {"a1 b2 c3 swap", "a1 b2 c3"},
		"pro":          {"h8 h9 k8", "h8 h9 k8"},
		"swap-first":   {"a1 swap", "a1"},
		"long-pro":     {"h8 h9 l8", "h8 h9 l8"},
		"center":       {"h8", "h8"},
	}
	p := visit(t, "")
	p.press("#panel [value=opening]")
	p.counts("#procedure > option", len(scripts))
	p.counts("#procedure optgroup option", 6)
	for procedure, want := range scripts {
		p.choose("#procedure", procedure)
		p.press("#begin")
		p.act(want.script)
		p.shows("#opening-turn", "The opening is over")
		p.marks(".real", want.stones)
		p.play("o15")
		p.shows("#verdict", "White plays o15")
	}
}

func TestProDrawsTheSquareToKeepOutOf(t *testing.T) {
	p := visit(t, "procedure=pro&actions=h8,h9")
	p.shows("#opening-turn", "Place stone 3 (black) outside the marked 5×5 square")
	p.counts("#board .zone.outside", 1)
	p.play("j10")
	p.shows("#notice", "Stone 3 must go outside the central")
}

func TestAProcedureDrawsWhatIsAllowed(t *testing.T) {
	p := visit(t, "procedure=rif&actions=h8")
	p.shows("#opening-turn", "Place stone 2 (white) in the marked 3×3 square")
	p.counts("#board .zone", 1)
	p.play("a1")
	p.shows("#notice", "Stone 2 must go in the central")

	p.act("h9 h7")
	p.shows("#opening-name", "Shogetsu (D8)")
	p.counts("#board .zone", 0)
	p.play("h6")
	p.shows("#notice", "No stone is due")
	p.act("swap")
	p.shows("#opening-turn", "Player 1: White Player 2: Black")

	p.act("h6 g8 i7")
	p.marks(".offer", "g8 i7")
	p.act("offer")
	p.shows("#notice", "These are one shape: g8, i7.")
	p.act("i7 j9 offer")
	p.shows("#opening-turn", "Choose one of the offers")
	p.marks(".offer", "g8 j9")
	p.press("#undo")
	p.shows("#opening-turn", "Mark 2 fifth moves")
}

// beforeTheOffers is a Taraguchi opening in which Black may play stone 5, or offer ten.
const beforeTheOffers = "moves=h8i9j8k6&procedure=taraguchi-10&actions=h8,keep,i9,keep,j8,keep,k6,keep"

func TestMarksOutliveAReload(t *testing.T) {
	p := visit(t, beforeTheOffers)
	p.act("mark a1 a2 a3 a4 a5 a6 a7")
	p.linkIs(beforeTheOffers + "&marked=a1a2a3a4a5a6a7")
	p.equals("false", `document.querySelector("#opening-turn").textContent.includes("Place stone")`)
	p.reload()
	p.play("g7")
	p.marks(".offer", "a1 a2 a3 a4 a5 a6 a7 g7")
	p.press("#undo")
	p.press("#undo")
	p.shows("#opening-turn", "6 of 10")
}

func TestTheNumberToDeclareIsKept(t *testing.T) {
	p := visit(t, "procedure=soosyrv-8&actions=h8,h9,h7,swap,h6")
	p.choose("#count", "5")
	p.play("a1")
	p.shows("#notice", "No stone is due")
	p.holds("#count", "5")
	p.reload()
	p.act("declare keep")
	p.shows("#opening-turn", "Mark 5 fifth moves")
}

func TestInspectingInAnOpeningChangesNothing(t *testing.T) {
	p := visit(t, beforeTheOffers)
	p.press("#tool [value=inspect]")
	p.play("g7")
	p.shows("#verdict", "If Black plays g7")
	p.linkIs(beforeTheOffers + "&move=g7")

	const offered = "moves=h8h9h7h6&procedure=rif&actions=h8,h9,h7,keep,h6,offer:g8j9"
	p.open(offered)
	at := p.findPoint("j9")
	p.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ButtonModifiers(chromedp.ModifierShift)))
	p.linkIs(offered + "&move=j9")
}

func TestSettingUpInAnOpeningAsksFirst(t *testing.T) {
	p := visit(t, beforeTheOffers)
	p.press("#tool [value=white]")
	p.play("a1")
	p.shows("#notice", "discards the opening")
	p.choose("#turn", "white")
	p.holds("#turn", "black")
	p.linkIs(beforeTheOffers)

	p.play("a1")
	p.press("#notice-remedy")
	p.linkIs("black=h8j8&white=i9k6a1&to_move=black")
}
