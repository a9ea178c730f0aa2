package charset_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
)

func encode(t *testing.T, name, text string) string {
	t.Helper()
	e, err := htmlindex.Get(name)
	require.NoError(t, err)
	raw, err := e.NewEncoder().String(text)
	require.NoError(t, err, text)
	return raw
}

var names = map[string]string{
	"gbk":       "李明,王小红,欧阳晓东,陈炜,张伟,刘洋,黄立勤,曹冬,赵磊,朱建锋,吴镝,兰志仁",
	"big5":      "林書豪,陳大文,王小明,張志偉,林皇羽,楊裕雄,陳科翰",
	"shift_jis": "山田太郎,さくら,鈴木一郎,中村茂,岡部寛,高橋 十",
	"euc-kr":    "김철수,이영희,박지성,최민준,정수빈,황도훈,강상민,윤서연,오목왕",
	"euc-jp":    "さくら,ソニー,山田たろう",
	"cp1257":    "Jānis Bērziņš,Ģirts Kalniņš,Māris Liepiņš",
	"cp1251":    "Иван,Пётр Смирнов,Ольга К.,Юлия,Владимир Сушков,Олег",
	"koi8-r":    "Иван Петров,Владимир Сушков,Ольга Смирнова",
	"ibm866":    "Иван Петров,Владимир Сушков,Ольга Смирнова",
	"cp1252":    "José,Müller,Åsa Lindström,Jüri Pärn,François,Søren,Hélène,Peña,João,Björn",
	"cp1250":    "Łukasz,Dvořák,Jiří Čech,Kamiński,Paweł Żukowski,Petrović,Němec,Štěpán Tesařík,Michał",
}

func TestTwoNamesAreReadRightAndSurely(t *testing.T) {
	for name, list := range names {
		all := strings.Split(list, ",")
		for i, black := range all {
			white := all[(i+1)%len(all)]
			a, b := encode(t, name, black), encode(t, name, white)
			sure := charset.Hint{}.Decode(&a, &b)
			assert.Equal(t, []string{black, white}, []string{a, b}, name)
			assert.True(t, sure, "%s and %s in %s", black, white, name)
		}
	}
}

func TestOneNameIsRightOrDoubted(t *testing.T) {
	for name, list := range names {
		for want := range strings.SplitSeq(list, ",") {
			got := encode(t, name, want)
			sure := charset.Hint{}.Decode(&got)
			assert.True(t, got == want || !sure, "%s in %s is taken for %s", want, name, got)
		}
	}
}

func TestADeclarationSettlesACloseCall(t *testing.T) {
	raw := encode(t, "cp1250", "Kőrösi")
	assert.False(t, charset.Hint{}.Decode(new(raw)))
	assert.True(t, charset.Declared(" Windows-1250").Decode(&raw))
	assert.Equal(t, "Kőrösi", raw)
}
