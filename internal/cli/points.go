package cli

import (
	"regexp"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// xyList matches an argument that gives its points as x,y, with spaces between them.
var xyList = regexp.MustCompile(`^\s*\d+,\d+(\s|$)`)

// pointList returns an argument as the API takes it, where x,y points must be an array.
func pointList(text *string) any {
	if text != nil && xyList.MatchString(*text) {
		return strings.Fields(*text)
	}
	return text
}

// parseMoves reads an argument in either notation, for a command that does not ask the API.
func parseMoves(text string) ([]renju.Point, error) {
	if !xyList.MatchString(text) {
		return renju.ParseMoves(text)
	}
	var moves []renju.Point
	for word := range strings.FieldsSeq(text) {
		p, err := renju.ParsePoint(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, p)
	}
	return moves, nil
}
