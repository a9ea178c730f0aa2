package record

import (
	"io"

	"github.com/renjud/renjud/pkg/renju"
)

// A movesEncoder writes a game a line. A line with no result ends in "*" only where the
// next could be taken for the rest of it, so its end is held back until that one is known.
type movesEncoder struct {
	open []renju.Point // the moves of the line that is not ended
}

var writtenScores = map[renju.Status]string{renju.Ongoing: "*", renju.BlackWins: "1-0", renju.WhiteWins: "0-1", renju.Draw: "1/2-1/2"}

func newMovesEncoder() encoder { return &movesEncoder{} }

func (e *movesEncoder) appendGame(dst []byte, game *Game) []byte {
	points := game.points()
	if e.open != nil {
		if len(points) <= 1 || looksCut(e.open, points) {
			dst = append(dst, " *"...)
		}
		dst = append(dst, '\n')
	}
	if len(points) == 0 {
		dst = append(dst, "1."...)
	}
	for i, p := range points {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = append(dst, p.String()...)
	}
	if e.open = points; game.Result != renju.Ongoing || len(points) <= 1 {
		e.open, dst = nil, append(dst, " "+writtenScores[game.Result]+"\n"...)
	}
	return dst
}

func (e *movesEncoder) finish(output io.Writer) (err error) {
	if e.open != nil {
		_, err = io.WriteString(output, "\n")
	}
	return err
}
