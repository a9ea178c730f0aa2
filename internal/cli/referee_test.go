package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// refereeSays checks the answers to commands, which are given in turn with them.
func refereeSays(t *testing.T, flags []string, dialogue ...string) {
	t.Helper()
	var commands, answers string
	for i := 0; i < len(dialogue); i += 2 {
		commands, answers = commands+dialogue[i]+"\n", answers+dialogue[i+1]+"\n"
	}
	assert.Equal(t, outcome{out: answers}, invoke(commands, append([]string{"referee"}, flags...)...))
}

// afterFork returns the dialogue in which Black sets up a double three on h8, and then more.
func afterFork(more ...string) (dialogue []string) {
	for point := range strings.FieldsSeq("f8 a1 g8 b1 h6 a2 h7 b3") {
		dialogue = append(dialogue, "play "+point, "ongoing")
	}
	return append(dialogue, more...)
}

func TestRefereePlaysAGame(t *testing.T) {
	none := strings.Repeat(".", 112)
	refereeSays(t, nil, afterFork(
		"forbidden", none+"3"+none, "play 5,7", "illegal occupied", "play -1,7", "illegal off_board",
		"play 7,7", "white_wins double_three", "play 0,0", "illegal game_over", "undo", "ok", "play pass", "ongoing", "play pass", "draw passes",
		"new", "ok", "undo", "illegal", "forbidden", none+"."+none,
	)...)
}

func TestRefereeTakesTheUsualOptions(t *testing.T) {
	refereeSays(t, []string{"--on-forbidden=reject"}, afterFork("play h8", "illegal double_three")...)
	refereeSays(t, []string{"--on-forbidden=ignore"}, afterFork("play h8", "ongoing double_three")...)
	refereeSays(t, []string{"--rules=freestyle", "--draw-after=9"}, afterFork("play h8", "draw move_limit")...)
}

func TestRefereeAnswersEveryLine(t *testing.T) {
	refereeSays(t, nil, "", "unknown", "play", "unknown", "play here", "unknown", "new game", "unknown",
		strings.Repeat("x", 1<<17), "unknown", "  PLAY  H8 ", "ongoing")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("play h8\r\nundo\r\n")
	require.NoError(t, err)
	for _, input := range []string{"play h8\r\nundo", "play h8\rundo\r", "\uFEFFplay h8\nundo\n", utf16} {
		assert.Equal(t, outcome{out: "ongoing\nok\n"}, invoke(input, "referee"))
	}
}
