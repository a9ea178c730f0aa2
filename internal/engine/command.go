package engine

import (
	"errors"
	"strings"
)

// SplitCommand splits a command line at spaces, except between double quotes. No other
// character is special, so a Windows path needs no escapes.
func SplitCommand(line string) (command []string, err error) {
	if strings.Count(line, `"`)%2 != 0 {
		return nil, errors.New("a double quote is not closed")
	}
	var word strings.Builder
	quoted, begun := false, false
	for _, c := range []byte(line + " ") {
		switch {
		case c == '"':
			quoted, begun = !quoted, true
		case c != ' ' || quoted:
			word.WriteByte(c)
			begun = true
		case begun:
			command = append(command, word.String())
			word.Reset()
			begun = false
		}
	}
	if len(command) == 0 || command[0] == "" {
		return nil, errors.New("the command is empty")
	}
	return command, nil
}
