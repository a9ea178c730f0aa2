package charset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cost is roughly the number of bits of surprise at meeting a character in a name.
const (
	costASCII    = 4
	costCyrillic = 5
	costFamiliar = 7 // a kana, an accented or infrequent letter, or one of nameCharacters
	costCommon   = 12
	costUncommon = 17
	costRare     = 24
	costOddity   = 12 // added for a letter in the wrong case or the wrong company

	// clearLead is how much less than any other a reading must cost, not to be a close call.
	clearLead = 4
)

// isPlausible reports whether a reading of raw is cheap enough for a name. If the best
// is not, the text is in an encoding that was not tried.
func isPlausible(raw string, cost int) bool {
	high := countHigh(raw)
	return cost <= costCommon*high+costASCII*(len(raw)-high)+clearLead
}

// nameCharacters are frequent in Chinese, Japanese and Korean names, and in results. They
// settle the many byte pairs that are a common character in GBK, Big5 and EUC-KR alike.
var nameCharacters = setOf("王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾" +
	"肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾夏方白邱江洪赖賴庄莊祁梅兰" +
	"伟偉明华華文志建国國军軍平强強海小大东東红紅丽麗芳敏静靜杰傑俊宏家雅婷美玉英龙龍飞飛宇天子一三" +
	"中村山本藤佐木井川野松岡原口谷久保長神渡辺伊加吉太郎雄黑黒胜勝和棋" +
	"김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인" +
	"영수준희호철은미경재동상혜숙순자훈승태용종광환규병아예빈혁욱근식대창형나다린보화일범찬건운중세시국열섭복덕실란효슬흑렌룰목")

func setOf(characters string) map[rune]bool {
	set := map[rune]bool{}
	for _, r := range characters {
		set[r] = true
	}
	return set
}

// doubleByteCost prices each character by its code, since each of these standards puts
// its common characters in a block of their own.
func doubleByteCost(costOf func(code int) int) func(raw, text string) int {
	return func(raw, text string) (cost int) {
		var last rune
		for _, r := range text {
			width := 2
			switch {
			case r < utf8.RuneSelf:
				cost, width = cost+costASCII, 1
			case len(raw) < 2, r == '€' && raw[0] == 0x80, r == 0x80, '｡' <= r && r <= 'ﾟ':
				cost, width = cost+costCommon, 1 // chiefly half-width kana
			case '０' <= r && r <= 'ｚ': // full-width letters and digits
				cost += costFamiliar
			case nameCharacters[r]:
				cost += min(costOf(int(raw[0])<<8|int(raw[1])), costUncommon) - (costCommon - costFamiliar)
			default:
				cost += costOf(int(raw[0])<<8 | int(raw[1]))
			}
			if isSmallASCII(last) && r >= utf8.RuneSelf || isSmallASCII(r) && last >= utf8.RuneSelf {
				cost += costOddity / 2 // it is inside a Latin word
			}
			raw, last = raw[min(width, len(raw)):], r
		}
		return cost
	}
}

func isSmallASCII(r rune) bool { return 'a' <= r && r <= 'z' }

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

func eucJPCost(code int) int {
	switch {
	case code>>8 == 0xA4, code>>8 == 0xA5, code == 0xA1BC: // kana, and their long vowel
		return costFamiliar
	case 0xB0A1 <= code && code <= 0xCFD3:
		return costCommon
	}
	return costRare
}

// koreanCost is a little above common for a syllable, as few names have any outside nameCharacters.
func koreanCost(code int) int {
	if 0xB0A1 <= code && code <= 0xC8FE && code&0xFF >= 0xA1 {
		return costCommon + 1
	}
	return costRare
}

// cyrillicCost is low for words that are all Cyrillic, in an ordinary letter case.
func cyrillicCost(_, text string) (cost int) {
	var last, beforeLast rune
	consonants := 0 // in a row
	for _, r := range text {
		if consonants++; r < 'А' || r > 'я' || strings.ContainsRune("аеиоуыэюяьъй", unicode.ToLower(r)) {
			consonants = 0
		}
		cost += 3 * max(0, consonants-2)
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

// The accented letters that are frequent in the languages of CP1252, CP1250 and CP1257.
const (
	westernLetters = "áàâãäåæçéèêëíîïñóòôõöøúüýßšž"
	centralLetters = "áăäąçćčéěęíîłńňóôöőřśşšťţúůüűýźżžßľ"
	balticLetters  = "āäąčēėęģīįķļņõöšūųüž"
)

// latinCost is low for one of the frequent letters here and there among plain ones.
func latinCost(frequent string) func(raw, text string) int {
	return func(_, text string) (cost int) {
		var last rune
		for i, r := range text {
			switch small := unicode.ToLower(r); {
			case r < utf8.RuneSelf:
				cost += costASCII
			case r < 'À' || !unicode.IsLetter(r):
				cost += costUncommon
			default:
				next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
				if cost += costFamiliar; last >= utf8.RuneSelf && r != last || !strings.ContainsRune(frequent, small) {
					cost += costCommon - costFamiliar
				}
				if isOutOfPlace(last, small, next) || r != small && unicode.IsLower(last) {
					cost += costOddity / 2
				}
			}
			last = r
		}
		return cost
	}
}

// isOutOfPlace tells the Latin code pages apart by a letter's neighbours. Most bytes
// that differ are a vowel in CP1252 and a consonant in CP1250.
func isOutOfPlace(before, letter, after rune) bool {
	switch letter {
	case 'à', 'è', 'ò', 'ø', 'æ', 'ų':
		return isVowel(before) || isVowel(after)
	case 'ç', 'č', 'ř', 'ň', 'ć', 'ģ':
		return !isVowel(before) && !isVowel(after)
	case 'ñ':
		return !isVowel(after)
	case 'đ':
		return !unicode.IsLetter(after)
	case 'ń', 'ă':
		return isVowel(after)
	}
	return false
}

func isVowel(r rune) bool { return strings.ContainsRune("aeiouyáéíóúý", unicode.ToLower(r)) }
