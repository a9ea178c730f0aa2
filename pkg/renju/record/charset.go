package record

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// Files declare no encoding or a wrong one, and a name is too short for a general
// detector. So each likely encoding is tried, and the reading that costs least wins.
// A cost is roughly the number of bits of surprise at meeting a character in a name.
const (
	costASCII    = 4
	costCyrillic = 5
	costFamiliar = 7 // a kana, an accented or infrequent letter, or one of nameCharacters
	costCommon   = 12
	costUncommon = 17
	costRare     = 24
	costOddity   = 12 // added for a letter in the wrong case or the wrong company
)

// nameCharacters are frequent in Chinese and Japanese names, and in results. They
// settle the many byte pairs that are a common character in both GBK and Big5.
const nameCharacters = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾" +
	"肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾夏方白邱江洪赖賴庄莊祁梅兰" +
	"伟偉明华華文志建国國军軍平强強海小大东東红紅丽麗芳敏静靜杰傑俊宏家雅婷美玉英龙龍飞飛宇天子一三" +
	"中村山本藤佐木井川野松岡原口谷久保長神渡辺伊加吉太郎雄黑黒胜勝和棋"

// A charset is an encoding to try, and the cost of reading raw bytes as text in it.
type charset struct {
	encoding encoding.Encoding
	cost     func(raw, text string) int
}

var charsets = []charset{
	{simplifiedchinese.GBK, doubleByteCost(gbkCost)},
	{traditionalchinese.Big5, doubleByteCost(big5Cost)},
	{japanese.ShiftJIS, doubleByteCost(shiftJISCost)},
	{charmap.Windows1251, cyrillicCost},
	{charmap.Windows1252, latinCost},
}

// declaredEncoding returns the encoding that a file names, or nil if the name is no help.
func declaredEncoding(name string) encoding.Encoding {
	name = strings.ToLower(strings.TrimSpace(name))
	switch name {
	case "cp936", "gb18030":
		return simplifiedchinese.GBK
	case "cp950":
		return traditionalchinese.Big5
	case "cp932":
		return japanese.ShiftJIS
	}
	declared, _ := htmlindex.Get(name)
	if canonical, _ := htmlindex.Name(declared); strings.HasPrefix(canonical, "utf-") {
		return nil // UTF-8 is tried anyway, and UTF-16 has been turned into it
	}
	return declared
}

// decodeNames decodes two names together, since more text makes a better guess.
func decodeNames(black, white string, declared encoding.Encoding) (string, string) {
	if utf8.ValidString(black) && utf8.ValidString(white) {
		return black, white
	}
	guess := guessEncoding(black+" "+white, declared)
	if guess == nil || isClearlyUTF8(black) || isClearlyUTF8(white) {
		return decodeText(black, declared), decodeText(white, declared)
	}
	return decodeAs(guess, black), decodeAs(guess, white)
}

// isClearlyUTF8 reports whether raw has too much UTF-8 in it to be so by chance.
func isClearlyUTF8(raw string) bool {
	return utf8.ValidString(raw) && len(raw)-utf8.RuneCountInString(raw) > 3
}

// decodeText returns raw as valid UTF-8.
func decodeText(raw string, declared encoding.Encoding) string {
	if utf8.ValidString(raw) {
		return raw
	}
	return decodeAs(guessEncoding(raw, declared), raw)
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

// guessEncoding returns the likeliest encoding of raw, or nil if none fits. The
// declared one has a start of a bit a byte, and wins outright if it fits and is none
// of those tried: nobody declares EUC-KR or KOI8-R by default.
func guessEncoding(raw string, declared encoding.Encoding) (best encoding.Encoding) {
	raw = sampleOf(raw)
	least, tried := math.MaxInt, false
	for _, c := range charsets {
		tried = tried || c.encoding == declared
		text, ok := decodeWhole(c.encoding, raw)
		if !ok {
			continue
		}
		cost := c.cost(raw, text)
		if c.encoding == declared {
			cost -= len(raw) + 2
		}
		if cost < least {
			best, least = c.encoding, cost
		}
	}
	if declared != nil && !tried {
		if _, ok := decodeWhole(declared, raw); ok {
			return declared
		}
	}
	return best
}

// sampleOf bounds the work of a guess. It keeps whole characters, by cutting after an
// ASCII byte or, failing that, after an even number of others.
func sampleOf(raw string) string {
	const most = 128
	raw = raw[max(0, span(raw, func(c byte) bool { return !isHigh(c) })-most/4):]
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

func decodeWhole(e encoding.Encoding, raw string) (string, bool) {
	text := decodeAs(e, raw)
	return text, !strings.ContainsRune(text, utf8.RuneError)
}

// doubleByteCost prices each character by its code, since all three standards put
// their common characters in a block of their own.
func doubleByteCost(costOf func(code int) int) func(raw, text string) int {
	return func(raw, text string) (cost int) {
		for _, r := range text {
			width := 2
			switch {
			case r < utf8.RuneSelf:
				cost, width = cost+costASCII, 1
			case len(raw) < 2, r == '€' && raw[0] == 0x80, r == 0x80, '｡' <= r && r <= 'ﾟ':
				cost, width = cost+costCommon, 1 // chiefly half-width kana
			case strings.ContainsRune(nameCharacters, r):
				cost += min(costOf(int(raw[0])<<8|int(raw[1])), costUncommon) - (costCommon - costFamiliar)
			default:
				cost += costOf(int(raw[0])<<8 | int(raw[1]))
			}
			raw = raw[min(width, len(raw)):]
		}
		return cost
	}
}

func gbkCost(code int) int {
	switch {
	case code&0xFF < 0xA1: // outside GB 2312
		return costRare
	case 0xB0A1 <= code && code <= 0xD7F9, code>>8 == 0xA1, code>>8 == 0xA3:
		return costCommon
	case 0xD8A1 <= code && code <= 0xF7FE:
		return costUncommon
	}
	return costRare
}

func big5Cost(code int) int {
	switch {
	case 0xA440 <= code && code <= 0xC67E:
		return costCommon
	case 0xA140 <= code && code <= 0xA1FE, 0xC940 <= code && code <= 0xF9D5:
		return costUncommon
	}
	return costRare
}

func shiftJISCost(code int) int {
	switch {
	case 0x829F <= code && code <= 0x8396, code == 0x815B: // kana, and their long vowel
		return costFamiliar
	case 0x889F <= code && code <= 0x9872, 0x8140 <= code && code <= 0x829A:
		return costCommon
	case 0x989F <= code && code <= 0xEAA4:
		return costUncommon
	}
	return costRare
}

// cyrillicCost is low for words that are all Cyrillic, in an ordinary letter case.
func cyrillicCost(_, text string) (cost int) {
	var last, beforeLast rune
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			cost += costASCII
		case strings.ContainsRune("жзфхцчшщъыэюЙЩЪЫЬ", r):
			cost += costFamiliar
		case 'А' <= r && r <= 'я':
			cost += costCyrillic
		case strings.ContainsRune("ЁёІіЇїЄєЎў«»№", r):
			cost += costCommon
		default:
			cost += costRare
		}
		switch {
		case r >= utf8.RuneSelf && unicode.IsLower(r) && !unicode.IsLetter(last):
			cost += 3 // names mostly have a capital
		case !unicode.IsLetter(r) || !unicode.IsLetter(last) || max(r, last) < utf8.RuneSelf:
		case min(r, last) < utf8.RuneSelf:
			cost += 2 * costOddity
		case unicode.IsUpper(r) && unicode.IsLower(last),
			unicode.IsLower(r) && unicode.IsUpper(last) && unicode.IsUpper(beforeLast):
			cost += costOddity
		case unicode.IsUpper(r):
			cost++
		}
		last, beforeLast = r, last
	}
	return cost
}

// latinCost is low for an accented letter here and there among plain ones.
func latinCost(_, text string) (cost int) {
	var last rune
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			cost += costASCII
		case r < 'À' || !unicode.IsLetter(r):
			cost += costUncommon
		case last >= utf8.RuneSelf && r != last:
			cost += costCommon
		default:
			cost += costFamiliar
		}
		last = r
	}
	return cost
}
