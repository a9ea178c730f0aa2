package text_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/internal/text"
)

func TestPrintable(t *testing.T) {
	assert.Equal(t, `a "b" 連珠\t\u202e\u009b\xc3`, text.Printable("a \"b\" 連珠\t\u202e\u009b\xc3"))
}

func TestClipKeepsCharactersWhole(t *testing.T) {
	assert.Equal(t, "abc", text.Clip("abc", 3))
	assert.Equal(t, "abc…", text.Clip("abcdef", 3))
	assert.Equal(t, "連…", text.Clip("連珠", 5))
}
