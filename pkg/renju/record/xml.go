package record

import (
	"cmp"
	"errors"
	"html"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/charset"
	"github.com/renjud/renjud/pkg/renju/record/internal/xmlscan"
)

// These are shared by the two formats in XML.

var (
	errCutShort    = errors.New("the file ends before its closing tags: it is cut short, and games may be missing")
	errOpenXMLGame = errors.New("the game is not closed: add the missing </game>")
)

func startsGame(tag *xmlscan.Tag) bool { return tag.Kind != xmlscan.Close && tag.Is("game") }

func declaredIn(declaration *xmlscan.Tag) decoder {
	return decoder{charset.Declared(declaration.Attribute("encoding"))}
}

// addXMLMoves reads the text of an element that holds a game's moves.
func (g *Game) addXMLMoves(text string) error {
	points, err := renju.ParseHistory(html.UnescapeString(text))
	return cmp.Or(err, g.addAll(points))
}
