package message

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// texts returns every text in a value of a phrasebook, by its path.
func texts(into map[string]string, path string, v reflect.Value) map[string]string {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			texts(into, path+"."+v.Type().Field(i).Name, v.Field(i))
		}
	case reflect.Slice:
		into[path] = ""
		for i := range v.Len() {
			into[path] += v.Index(i).String()
		}
	default:
		into[path] = v.String()
	}
	return into
}

var slot = regexp.MustCompile(`\{\w+\}`)

// slotsOf lists a phrase's slots, less those that a language may choose between.
func slotsOf(words string) []string {
	slots := slices.DeleteFunc(slot.FindAllString(words, -1), func(name string) bool { return name == "{n}" || name == "{opponent}" })
	slices.Sort(slots)
	return slices.Compact(slots)
}

func TestNoLanguageLacksASentenceOrASlot(t *testing.T) {
	model := texts(texts(map[string]string{}, "move", reflect.ValueOf(english)), "opening", reflect.ValueOf(russianOpening))
	require.Greater(t, len(model), 50)
	for _, book := range phrasebooks[1:] {
		require.NotNil(t, book.opening, book.code)
		for path, words := range texts(texts(map[string]string{}, "move", reflect.ValueOf(*book.move)), "opening", reflect.ValueOf(*book.opening)) {
			where := fmt.Sprint(book.code, " ", path)
			if path != "move.space" {
				assert.NotEmpty(t, words, where)
			}
			assert.NotRegexp(t, `[A-Za-z{}"\\\pC]`, slot.ReplaceAllString(words, ""), "%s is English, or unfit for JSON", where)
			if path == "move.forbidden" { // English counts the shapes, where the others name the ban
				assert.Subset(t, slotsOf(words), []string{"{ban}", "{point}", "{rows}"}, where)
				assert.Subset(t, []string{"{ban}", "{player}", "{point}", "{rows}"}, slotsOf(words), where)
			} else {
				assert.ElementsMatch(t, slotsOf(model[path]), slotsOf(words), where)
			}
		}
	}
}

func TestLanguageTags(t *testing.T) {
	for tag, code := range map[string]string{"en": "en", "RU": "ru", "ru-RU": "ru", "ja_JP": "ja", "zh-Hans-CN": "zh", "ko-KR": "ko", "en-001": "en"} {
		var l Language
		require.NoError(t, l.UnmarshalText([]byte(tag)), tag)
		assert.Equal(t, code, phrasebooks[l].code)
	}
	for _, tag := range []string{"", "de", "rus", "russian", "ru-", "-ru", "ru,en", "ru-RU,en;q=0.8", "ru-R U"} {
		assert.ErrorContains(t, new(Language).UnmarshalText([]byte(tag)), "use en, ru, ja, zh or ko", tag)
	}
}
