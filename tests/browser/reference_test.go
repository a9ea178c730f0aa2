package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheReferenceCanBeTried(t *testing.T) {
	p := behindProxy(t, nil)
	p.do(chromedp.Navigate(p.root + "docs"))
	const move, draw = "#operations-referee-judgeMove ", "#operations-analysis-drawDiagram "
	// The page moves as it unfolds, so a click goes to an element and not to a place.
	click := func(selector string) {
		p.equals("true", `(element => (element?.click(), element !== null))(document.querySelector(%q))`, selector)
	}
	click(move + ".opblock-summary-control")
	p.until("an example", func(got string) bool { return strings.Contains(got, "h8") }, `document.querySelector(%q)?.value`, move+"textarea")
	click(move + ".execute")
	p.shows(move+".request-url", p.root+"v1/move")
	p.shows(move+".live-responses-table", `"reason": "double_three"`)

	click(draw + ".opblock-summary-control")
	p.equals("h8", `document.querySelector(%q)?.value`, draw+"[data-param-name=move] input")
	click(draw + ".execute")
	p.shows(draw+".live-responses-table", "image/svg+xml")
}

func TestInlineCodeInTheReferenceKeepsToItsLine(t *testing.T) {
	p := behindProxy(t, nil)
	p.asPhone(360, 740)
	p.do(chromedp.Navigate(p.root + "docs"))
	p.shows(".info code", "legal")
	p.equals("0px 0px", `(style => style.paddingTop + " " + style.paddingBottom)(getComputedStyle(document.querySelector(".info code")))`)
}

func TestTheReferenceIsFoundWithASlash(t *testing.T) {
	p := behindProxy(t, nil)
	p.do(chromedp.Navigate(p.root + "docs/"))
	p.equals(p.root+"docs", "location.href")
	p.shows(".info code", "legal")
}
