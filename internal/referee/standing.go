package referee

import "github.com/renjud/renjud/pkg/renju"

// A Standing is the state of a game.
type Standing struct {
	Board  renju.Board
	Status renju.Status
	End    renju.End
	ToMove renju.Color

	WinningPoints struct{ Black, White renju.PointSet }
	Unstoppable   renju.Unstoppable
}

// StandingOf returns the state of a game.
func StandingOf(game *renju.Game) Standing {
	s := Standing{Board: game.Board(), Status: game.Status(), End: game.End(), ToMove: game.ToMove()}
	black, white := game.WinningPoints(renju.Black), game.WinningPoints(renju.White)
	if none := (renju.PointSet{}); black != none || white != none { // usually there are none, and no need to look again
		s.WinningPoints.Black, s.WinningPoints.White, s.Unstoppable = black, white, game.Unstoppable()
	}
	return s
}
