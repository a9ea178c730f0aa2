// Package charset turns the text of game files into UTF-8.
//
// Files declare no encoding or a wrong one, and a name is too short for a general
// detector. So each likely encoding is tried, and the reading that costs least wins.
package charset

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// A candidate is an encoding to try, and the cost of reading raw bytes as text in it.
type candidate struct {
	encoding encoding.Encoding
	cost     func(raw, text string) int
	// floor is the least that a byte outside ASCII can cost.
	floor int
	// rarity is added to the cost. No program declares a rare encoding by default, so a file that does is believed.
	rarity int
}

var candidates = []candidate{
	{simplifiedchinese.GBK, doubleByteCost(gbkCost), costFamiliar / 2, 0},
	{traditionalchinese.Big5, doubleByteCost(big5Cost), costFamiliar / 2, 0},
	{japanese.ShiftJIS, doubleByteCost(shiftJISCost), costFamiliar / 2, 0},
	{charmap.Windows1251, cyrillicCost, costCyrillic, 0},
	{charmap.Windows1252, latinCost(westernLetters), costFamiliar, 0},
	{korean.EUCKR, doubleByteCost(koreanCost), costFamiliar / 2, 1},
	{charmap.Windows1250, latinCost(centralLetters), costFamiliar, 1},
	{charmap.Windows1257, latinCost(balticLetters), costFamiliar, 4},
	{japanese.EUCJP, doubleByteCost(eucJPCost), costFamiliar / 2, 5},
	{charmap.KOI8R, cyrillicCost, costCyrillic, 8},
	{charmap.CodePage866, cyrillicCost, costCyrillic, 8},
}

// A Hint is the encoding that a file declares. The zero Hint is none.
type Hint struct{ declared encoding.Encoding }

// Declared returns the hint that an encoding's name gives.
func Declared(name string) Hint {
	name = strings.ToLower(strings.TrimSpace(name))
	switch name {
	case "cp936", "gb18030":
		return Hint{simplifiedchinese.GBK}
	case "cp950":
		return Hint{traditionalchinese.Big5}
	case "cp932":
		return Hint{japanese.ShiftJIS}
	case "cp949":
		return Hint{korean.EUCKR}
	}
	declared, _ := htmlindex.Get(name)
	if canonical, _ := htmlindex.Name(declared); strings.HasPrefix(canonical, "utf-") {
		return Hint{} // UTF-8 is tried anyway, and UTF-16 has been turned into it
	}
	return Hint{declared}
}

// Decode gives each value its likeliest reading, as valid UTF-8, and reports whether that is clearly the best.
// The values are judged together, since more text makes a better guess.
func (h Hint) Decode(values ...*string) (sure bool) {
	if !slices.ContainsFunc(values, func(v *string) bool { return !utf8.ValidString(*v) }) {
		return true
	}
	var raws []string
	for _, v := range values {
		raws = append(raws, *v)
	}
	guess, sure := h.guess(strings.Join(raws, " "))
	if len(values) > 1 && (guess == nil || slices.ContainsFunc(raws, isClearlyUTF8)) {
		first, others := h.Decode(values[0]), h.Decode(values[1:]...)
		return first && others
	}
	for _, v := range values {
		*v = decodeAs(guess, *v)
	}
	return sure
}

// isClearlyUTF8 reports whether raw has too much UTF-8 in it to be so by chance.
func isClearlyUTF8(raw string) bool {
	return utf8.ValidString(raw) && len(raw)-utf8.RuneCountInString(raw) > 3
}

// decodeAs decodes raw, or if e is nil marks what is not UTF-8.
func decodeAs(e encoding.Encoding, raw string) string {
	if e != nil {
		if text, err := e.NewDecoder().String(raw); err == nil {
			raw = text
		}
	}
	return strings.ToValidUTF8(raw, string(utf8.RuneError))
}

func decodeWhole(e encoding.Encoding, raw string) (string, bool) {
	text := decodeAs(e, raw)
	return text, !strings.ContainsRune(text, utf8.RuneError)
}

// guess returns the likeliest encoding of raw, or nil if none fits. The declared one has
// a start of a bit a byte.
func (h Hint) guess(raw string) (best encoding.Encoding, sure bool) {
	raw = sampleOf(raw)
	if h.isDeliberate() {
		if _, ok := decodeWhole(h.declared, raw); ok {
			return h.declared, true
		}
	}
	least, runnerUp, reading := math.MaxInt, math.MaxInt, ""
	high := countHigh(raw)
	for _, c := range candidates {
		cost := c.rarity
		if c.encoding == h.declared {
			cost -= len(raw) + 2
		}
		if floor := cost + c.floor*high + min(c.floor, costASCII)*(len(raw)-high); floor-clearLead >= least {
			continue // it can neither win nor come close
		}
		text, ok := decodeWhole(c.encoding, raw)
		if !ok {
			continue
		}
		cost += c.cost(raw, text)
		if text != reading {
			runnerUp = min(runnerUp, max(cost, least))
		}
		if cost < least {
			best, least, reading = c.encoding, cost, text
		}
	}
	return best, best != nil && (best == h.declared || runnerUp-least >= clearLead && isPlausible(raw, least))
}

// isDeliberate reports whether the declared encoding is one that nobody names by default.
func (h Hint) isDeliberate() bool {
	for _, c := range candidates {
		if c.encoding == h.declared {
			return c.rarity > 0
		}
	}
	return h.declared != nil
}

func isHigh(c byte) bool { return c >= utf8.RuneSelf }

func countHigh(raw string) (n int) {
	for i := range len(raw) {
		if isHigh(raw[i]) {
			n++
		}
	}
	return n
}

// sampleOf bounds the work of a guess. It keeps whole characters, by cutting after an
// ASCII byte or, failing that, after an even number of others.
func sampleOf(raw string) string {
	const most = 128
	firstHigh := strings.IndexFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf })
	raw = raw[max(0, firstHigh-most/4):]
	if len(raw) <= most {
		return raw
	}
	for n := most; n > most/2; n-- {
		if !isHigh(raw[n-1]) {
			return raw[:n]
		}
	}
	start := most / 2
	for start > 0 && isHigh(raw[start-1]) {
		start--
	}
	return raw[:most-start%2]
}
