package message

import (
	"fmt"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/text"
)

// A Language is one that messages are written in. The zero Language is English.
type Language uint8

// A phrasebook is all of one language's words.
type phrasebook struct {
	code string // of ISO 639-1
	move *movePhrases
	// opening is nil for English, whose sentences come with each refusal.
	opening *openingPhrases
}

var phrasebooks = []phrasebook{
	{"en", &english, nil},
	{"ru", &russian, &russianOpening},
	{"ja", &japanese, &japaneseOpening},
	{"zh", &chinese, &chineseOpening},
	{"ko", &korean, &koreanOpening},
}

// UnmarshalText reads a language's code. What follows it, as in "ru-RU" or "zh_Hans", is passed over.
func (l *Language) UnmarshalText(tag []byte) error {
	parts := strings.Split(strings.ReplaceAll(text.Echo(text.Fold(tag)), "_", "-"), "-")
	i := slices.IndexFunc(phrasebooks, func(book phrasebook) bool { return book.code == parts[0] })
	if i < 0 || slices.ContainsFunc(parts[1:], isNoSubtag) {
		return fmt.Errorf("%q is not a language: use en, ru, ja, zh or ko", text.Echo(string(tag)))
	}
	*l = Language(i)
	return nil
}

func isNoSubtag(part string) bool {
	return part == "" || len(part) > 8 || strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789") != ""
}
