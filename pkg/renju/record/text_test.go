package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/renjud/renjud/pkg/renju/record"
)

var utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)

func encode(tb testing.TB, e encoding.Encoding, text string) string {
	tb.Helper()
	raw, err := e.NewEncoder().String(text)
	require.NoError(tb, err, text)
	return raw
}

// templates hold the game h8 i9 j6 in each format, with places for two names.
var templates = map[record.Format]string{
	record.Moves: "%s - %s\nh8 i9 j6\n",
	record.PSQ:   "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,10,9\n%s\n%s\n-1\n0,Renju\n",
	record.SGF:   "(;CA[UTF-8]SZ[15]\nPB[%s]PW[%s]\n;B[hh]C[%[1]s];W[ig]C[%[2]s (%[1]s); %[2]s]\n;B[jj]C[%[1]s])\n",
	record.RIF: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n<player id=\"1\" name=\"%s\"/>\n<player id=\"2\" name=\"%s\"/>\n" +
		"<game black=\"1\" white=\"2\">\n<move>h8 i9\nj6</move><info>%[1]s</info></game>\n</database>\n",
	record.SAV: "%s - %s\n15\n15\n3\n7 7\n6 8\n9 9\n",
}

func templateEntry(format record.Format, black, white string) string {
	want := "h8 i9 j6"
	if format == record.SGF {
		want = "B:h8 W:i9 B:j6"
	}
	if format != record.Moves && format != record.SAV {
		want += fmt.Sprintf(" (%s|%s)", black, white)
	}
	return want
}

func assertTemplate(t *testing.T, format record.Format, file, black, white string) {
	t.Helper()
	want := templateEntry(format, black, white)
	expect(t, file, want)
	assert.Equal(t, is(want), describe(readAll(t, strings.NewReader(file), format)))
}

func TestEveryFormatHoweverItIsSaved(t *testing.T) {
	const black, white = "Иван 一", "李明"
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, utf16LE, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	}
	for format, template := range templates {
		for _, e := range encodings {
			for _, lineEnd := range []string{"\n", "\r\n", "\r", "\n\n", "\r\r\n", " \t\r\n \r\n"} {
				text := strings.ReplaceAll("\n"+fmt.Sprintf(template, black, white), "\n", lineEnd)
				assertTemplate(t, format, encode(t, e, text), black, white)
				assertTemplate(t, format, encode(t, e, strings.TrimSpace(text)), black, white)
			}
		}
	}
}

func TestLinesAreCountedWhateverEndsThem(t *testing.T) {
	expect(t, "h8i9\r\nh8i9\rh8i9\n\r\nh8 ? i9", "h8 i9", "h8 i9", "h8 i9", "!5 not a move")
}

func TestNamesInLegacyEncodings(t *testing.T) {
	for e, names := range map[encoding.Encoding][]string{
		simplifiedchinese.GBK:   {"李明", "王小红", "欧阳晓东", "陈炜", "黑方", "朱镕", "张乗", "刘乚", "王乗文", "李乚明"},
		traditionalchinese.Big5: {"林書豪", "陳大文", "許功", "黃也", "王小明", "張志偉", "李也文"},
		japanese.ShiftJIS:       {"山田太郎", "さくら", "鈴木一郎", "佐藤能", "中村ゾ", "ソニー", "ゾウ", "高橋 十"},
		charmap.Windows1251:     {"Иван", "Пётр Смирнов", "ИВАНОВ", "Ольга К.", "игрок", "Юлия", "Олег"},
		charmap.Windows1252:     {"José", "Müller", "Åsa Lindström", "Jüri Pärn", "François"},
	} {
		for i, black := range names {
			for _, white := range []string{"Guest", names[(i+1)%len(names)]} {
				for format, template := range templates {
					game := readOne(t, encode(t, e, fmt.Sprintf(template, black, white)))
					// Some of these names are close calls.
					game.Warnings = slices.DeleteFunc(game.Warnings, func(w record.Warning) bool { return w.Code == record.EncodingGuessed })
					assert.Equal(t, templateEntry(format, black, white), entry{game: game}.String())
				}
			}
		}
	}
}

// Every character that ends in "\" or "]" is tried in each place of a value.
func TestSecondBytesNeverCostAMove(t *testing.T) {
	for lead := 0x81; lead <= 0xFE; lead++ {
		for _, second := range []string{`\`, `]`, `\\`, `\]`} { // the last two are escaped byte by byte
			c := string([]byte{byte(lead)}) + second
			for _, value := range []string{c, c + c, c + "x", "x" + c + " (y); z", c + "\xB0\xA1", "\xB0\xA1" + c, c + `\]`} {
				file := fmt.Sprintf("(;C[%s]RE[B+]C[%[1]s];B[hh]LB[aa:%[1]s][bb:%[1]s](;W[ig]C[%[1]s])(;W[aa]))\n(;C[%[1]s]) end", value)
				require.Equal(t, is("B:h8 W:i9 black_wins", ""), describeAll(t, file), "%q", file)
			}
		}
	}
}

func TestADeclaredEncodingHelps(t *testing.T) {
	expect(t, encode(t, korean.EUCKR, "(;CA[EUC-KR]PB[김민수])"), "(김민수|)")
	expect(t, encode(t, charmap.KOI8R, "<?xml version='1.0' encoding='koi8-r'?><game black='Иван'/>"), "(Иван|)")
	expect(t, encode(t, charmap.Windows1251, "(;CA[windows-1251]PB[Ли])"), "(Ли|)")
	expect(t, encode(t, charmap.Windows1251, "(;CA[ISO-8859-1]PB[Иван])"), "(Иван|)")
	expect(t, encode(t, simplifiedchinese.GBK, "(;CA[gb2312]PB[杨怡])"), "(杨怡|)") // also "Совщ"
	expect(t, "(;CA[gb2312]PB[李明])", "(李明|)")
	expect(t, encode(t, simplifiedchinese.GBK, "(;PB[谢]PW[王明]RE[黑胜])"), "(谢|王明) black_wins")
}
