package record

import (
	"fmt"
	"io"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/sgf"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
	"github.com/renjud/renjud/pkg/renju/record/internal/typed"
)

// A .pos file is a byte for the number of moves, and a byte for each: 15 × row + column,
// from 0 at the top left. RenLib writes a pass as posPass, but cannot read it back.
const posPass = 0xF0

// claimsPos goes by the length, since there is no signature. The points near the centre
// are letters, so a file may also be text, and is then taken for that if it can be.
func claimsPos(file []byte) bool {
	if len(file) < 2 || int(file[0]) != len(file)-1 {
		return false
	}
	var stones renju.PointSet
	repeats := 0
	for _, code := range file[1:] {
		p := posPoint(code)
		if p == renju.NoPoint {
			return false
		}
		if stones.Has(p) {
			repeats++
		}
		stones = stones.With(p)
	}
	text := string(file)
	if scan.Span(text, func(c byte) bool { return ' ' <= c && c <= '~' || scan.IsSpace(c) }) < len(text) {
		return repeats <= 1 && (file[0] < '\t' || !typed.IsMoveList(text)) // a game may end on an occupied point
	}
	return repeats == 0 && !strings.HasSuffix(text, "\n") && !typed.IsMoveList(text) && !scan.HasMoveList(text) && !sgf.Opens(file, len(file))
}

func posPoint(code byte) renju.Point {
	if code == posPass {
		return renju.Pass
	}
	return renju.PointXY(int(code%renju.Size), int(code/renju.Size))
}

type posParser struct {
	data *source.Source
	done bool
}

func newPosParser(f *file) parser { return &posParser{data: f.text} }

func (p *posParser) next() (Game, error) {
	const longest = 1 + 0xFF
	file := p.data.PeekAtMost(longest + 1)
	if p.done || len(file) == 0 {
		return Game{}, io.EOF
	}
	p.done = true
	p.data.Skip(len(file))
	game, at := newGame(1), source.Place{Line: 1}
	if int(file[0]) != len(file)-1 {
		return Game{}, at.Wrap(fmt.Errorf("the first byte of the .pos file says %d moves, which does not fit its length", file[0]))
	}
	for i, code := range file[1:] {
		if posPoint(code) == renju.NoPoint {
			return Game{}, at.Wrap(fmt.Errorf("move %d: the byte %02X is %w", i+1, code, renju.ErrOffBoard))
		}
		game.Moves = append(game.Moves, Move{Point: posPoint(code)})
	}
	return game, nil
}

func appendPos(dst []byte, game *Game) []byte {
	dst = append(dst, byte(len(game.Moves)))
	for _, move := range game.Moves {
		x, y := move.Point.XY()
		dst = append(dst, byte(renju.Size*y+x))
	}
	return dst
}
