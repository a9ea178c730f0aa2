package record

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

var (
	sgfLetters = [...]string{renju.Black: "B", renju.White: "W"}
	sgfResults = map[renju.Status]string{renju.BlackWins: "B+", renju.WhiteWins: "W+", renju.Draw: "0"}
	sgfReasons = map[Termination]string{Resignation: "R", Time: "T", Forfeit: "F"}
	// SGF needs no escape before "[", but with one no reader can take the rest of a name for a property.
	sgfEscapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`)
)

// appendSGF writes a game on one line.
func appendSGF(dst []byte, game *Game) []byte {
	dst = append(dst, "(;FF[4]GM[4]CA[UTF-8]SZ[15]"...)
	text := func(name, value string) {
		if value != "" {
			dst = fmt.Appendf(dst, "%s[%s]", name, sgfEscapes.Replace(value))
		}
	}
	if rules, ok := game.statedRules(); ok {
		text("RU", rules)
	}
	text("PB", written(game.Black))
	text("PW", written(game.White))
	text("RE", sgfResults[game.Result]+sgfReasons[game.Termination])
	text("EV", written(game.Event))
	text("RO", written(game.Round))
	text("DT", written(game.Date))
	text("RJID", written(game.ID))
	for _, property := range sgfPrivate {
		text(property.name, property.write(game))
	}
	for c := renju.Black; c <= renju.White; c++ {
		if stones := game.Setup.Stones(c); stones.Len() > 0 {
			dst = append(dst, "A"+sgfLetters[c]...)
			for p := range stones.All() {
				dst = appendSGFPoint(dst, p)
			}
		}
	}
	if game.hasStones() || game.ToMove != renju.Black {
		text("PL", sgfLetters[game.ToMove])
	}
	turn := cmp.Or(game.ToMove, renju.Black)
	for _, move := range game.Moves {
		turn = cmp.Or(move.Color, turn)
		dst = appendSGFPoint(append(append(dst, ';'), sgfLetters[turn]...), move.Point)
		turn = turn.Opponent()
	}
	return append(dst, ")\n"...)
}

func appendSGFPoint(dst []byte, p renju.Point) []byte {
	if p == renju.Pass {
		return append(dst, "[tt]"...) // RenLib would end the game at "[]"
	}
	x, y := p.XY()
	return append(dst, '[', byte('a'+x), byte('a'+y), ']')
}
