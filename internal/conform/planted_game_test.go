package conform_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A plantedGame is a game site's move and undo code, with the bugs that are switched on.
// It asks a planted referee about Black's bans.
type plantedGame struct {
	gameBugs
	stones [225]byte
	turn   byte
	over   bool
	count  int
	played []int
	marks  map[int]string  // by count, for cachesMarks
	fouls  map[[2]int]bool // by count and place, for cachesBans
}

type gameBugs struct {
	bugs
	// These are no bugs. A referee with an opening refuses any other first moves.
	opening                                      []renju.Point
	rejects, hasNoUndo, hasNoMarks, keepsOpening bool

	playsOn, playsOnAfterFoul, overwrites, overwritesOwn                        bool
	clampsPoints, negativeWraps, flatPoints                                     bool
	bansWhite, bansWhiteAtBlacksPoints, noBans, foulWinsForBlack                bool
	whiteNeedsExactlyFive, blackSixWins, fourWins, whiteCannotWin               bool
	rowsWrap, countsOneWay, noRisingFives, noFivesInLastColumn                  bool
	blockExcuses, cachesBans, noTurnAfterDraw, noBansLate                       bool
	drawFirst, neverDraws, drawsAt200, swapsWinners, centreFirst                bool
	refusalPassesTurn, refusalLeavesStone, refusalCounts                        bool
	undoKeepsTurn, undoKeepsResult, undoKeepsStone, undoKeepsCount              bool
	undoAlwaysOK, noUndoAfterEnd, cachesMarks                                   bool
	newKeepsTurn, newKeepsResult, newKeepsCount, newKeepsHistory, newKeepsMarks bool
}

func newPlantedGame(b gameBugs) *plantedGame {
	g := &plantedGame{gameBugs: b}
	g.Stop()
	return g
}

func (g *plantedGame) Stop() {
	*g = plantedGame{gameBugs: g.gameBugs, turn: 'x', marks: map[int]string{}, fouls: map[[2]int]bool{}}
	copy(g.stones[:], strings.Repeat(".", 225))
}

func (g *plantedGame) Tell(ctx context.Context, command string) (string, error) {
	switch column, row, plays := strings.Cut(strings.TrimPrefix(command, "play "), ","); {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case plays:
		x, xErr := strconv.Atoi(column)
		y, yErr := strconv.Atoi(row)
		return g.play(x, y), errors.Join(xErr, yErr)
	case command == "new":
		return g.reset(), nil
	case command == "undo" && !g.hasNoUndo:
		return g.undo(), nil
	case command == "forbidden" && !g.hasNoMarks:
		return g.forbidden(), nil
	}
	return "unknown", nil
}

func (g *plantedGame) reset() string {
	old := *g
	g.Stop()
	switch {
	case g.newKeepsTurn:
		g.turn = old.turn
	case g.newKeepsResult:
		g.over = old.over
	case g.newKeepsCount:
		g.count = old.count
	case g.newKeepsHistory:
		g.played = old.played
	case g.newKeepsMarks:
		g.marks = old.marks
	}
	return "ok"
}

func (g *plantedGame) forbidden() string {
	if _, cached := g.marks[g.count]; !cached || !g.cachesMarks {
		g.marks[g.count] = (&planted{bugs: g.bugs}).answer(string(g.stones[:]))
	}
	return g.marks[g.count]
}

func (g *plantedGame) passTurn() { g.turn ^= 'x' ^ 'o' }

func (g *plantedGame) undo() string {
	if len(g.played) == 0 && g.undoAlwaysOK {
		return "ok"
	}
	if len(g.played) == 0 || g.over && g.noUndoAfterEnd || g.keepsOpening && len(g.played) <= len(g.opening) {
		return "illegal"
	}
	last := len(g.played) - 1
	if !g.undoKeepsStone {
		g.stones[g.played[last]] = '.'
	}
	if !g.undoKeepsTurn {
		g.passTurn()
	}
	if !g.undoKeepsCount {
		g.count--
	}
	g.played, g.over = g.played[:last], g.over && g.undoKeepsResult
	return "ok"
}

func (g *plantedGame) locate(x, y int) (place int, onBoard bool) {
	switch {
	case g.clampsPoints:
		x, y = min(x, 14), min(y, 14)
	case g.negativeWraps && x < 0:
		x += 15
	case g.flatPoints:
		return y*15 + x, 0 <= y*15+x && y*15+x < 225
	}
	return y*15 + x, 0 <= x && x < 15 && 0 <= y && y < 15
}

func (g *plantedGame) refuse() string {
	if g.refusalPassesTurn {
		g.passTurn()
	}
	if g.refusalCounts {
		g.count++
	}
	return "illegal"
}

func (g *plantedGame) play(x, y int) string {
	place, onBoard := g.locate(x, y)
	if g.over || !onBoard || g.centreFirst && len(g.played) == 0 && place != 112 {
		return g.refuse()
	}
	if n := len(g.played); n < len(g.opening) && g.opening[n] != renju.PointXY(x, y) {
		return g.refuse()
	}
	if taken := g.stones[place]; taken != '.' && !g.overwrites && (taken != g.turn || !g.overwritesOwn) {
		return g.refuse()
	}
	won := g.wins(place)
	foul := !won && g.isFoul(place)
	if cached, ok := g.fouls[[2]int{g.count, place}]; ok {
		foul = cached
	} else if g.cachesBans {
		g.fouls[[2]int{g.count, place}] = foul
	}
	if foul && g.blockExcuses {
		g.passTurn()
		foul = !g.wins(place)
		g.passTurn()
	}
	if foul && g.rejects {
		if g.refusalLeavesStone {
			g.stones[place] = g.turn
		}
		return g.refuse()
	}
	g.stones[place], g.played = g.turn, append(g.played, place)
	g.count++
	status := g.status(won, foul)
	g.over = status != "ongoing" && !g.playsOn && (!foul || !g.playsOnAfterFoul)
	if status != "draw" || !g.noTurnAfterDraw {
		g.passTurn()
	}
	return status
}

func (g *plantedGame) status(won, foul bool) string {
	full := g.count == 225 && !g.neverDraws || g.count == 200 && g.drawsAt200
	switch blackMoved := g.turn == 'x'; {
	case full && (g.drawFirst || !won && !foul):
		return "draw"
	case won && blackMoved != g.swapsWinners, foul && (!blackMoved || g.foulWinsForBlack):
		return "black_wins"
	case won, foul:
		return "white_wins"
	}
	return "ongoing"
}

func (g *plantedGame) isFoul(place int) bool {
	if g.noBans || g.noBansLate && g.count > 100 || g.turn == 'o' && !g.bansWhite && !g.bansWhiteAtBlacksPoints {
		return false
	}
	r := planted{bugs: g.bugs, grid: g.stones}
	for i := 0; g.turn == 'o' && g.bansWhite && i < 225; i++ {
		if g.stones[i] != '.' {
			r.grid[i] ^= 'x' ^ 'o'
		}
	}
	return !strings.ContainsRune(".5", rune(r.judge(place%15, place/15, 1)))
}

func (g *plantedGame) wins(place int) bool {
	return (g.turn == 'x' || !g.whiteCannotWin) && slices.ContainsFunc([][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}, func(way [2]int) bool {
		ahead, behind := g.run(place, way[0], way[1]), g.run(place, -way[0], -way[1])
		n := 1 + ahead + behind
		if g.countsOneWay {
			n = 1 + max(ahead, behind)
		}
		longWins := g.turn == 'o' && !g.whiteNeedsExactlyFive || g.blackSixWins
		return (way[1] >= 0 || !g.noRisingFives) && (n == 5 || n > 5 && longWins || n == 4 && g.fourWins)
	})
}

// run counts the mover's stones next to a place.
func (g *plantedGame) run(place, dx, dy int) (n int) {
	for x, y := place%15+dx, place/15+dy; ; x, y = x+dx, y+dy {
		inside := 0 <= x && x < 15 && (x < 14 || !g.noFivesInLastColumn) || g.rowsWrap
		if i := y*15 + x; !inside || i < 0 || i >= 225 || g.stones[i] != g.turn {
			return n
		}
		n++
	}
}
