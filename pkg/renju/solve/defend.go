package solve

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A defence is what is known of the defender's chances, with the defender to move.
type defence struct {
	result Result        // for the attacker: [Win] if there is no defence, and [None] if line is one
	line   []renju.Point // see [Mistake.Defence]
}

// defend looks for a defence within the present share of the budget. It keeps nothing
// but what the tables hold, and with those a later call soon comes to where this one stopped.
func (s *solver) defend(board renju.Board) defence {
	if five := first(board.WinningPoints(s.defender.color)); five != renju.NoPoint {
		return defence{None, []renju.Point{five}}
	}
	moves := board.WinningPoints(s.attacker.color)
	switch {
	case board.Stones(renju.NoColor).Len() == 0:
		return defence{result: None} // the game is drawn
	case moves.Len() > 1:
		return defence{result: Win}
	case moves.Len() == 1:
		return s.defendByAny(board, []renju.Point{first(moves)})
	}

	// Most wins go on by threats, against which few moves need a look.
	t := openTask(board, true)
	if s.work(&t); t.result() != None {
		return defence{result: t.result()}
	}
	return s.defendByAny(board, s.rankDefences(board, t.refutation))
}

// rankDefences returns every empty point and then a pass, the likeliest defence first.
func (s *solver) rankDefences(board renju.Board, likeliest renju.Point) []renju.Point {
	s.load(board)
	var strength [256]score
	moves := slices.Collect(board.Stones(renju.NoColor).All())
	for _, p := range moves {
		shape, isFour := s.strengthOf(p)
		strength[p] = shape + when(isFour, onlyFour) + score(perDoubledWinsThere*bits.Len32(s.vct.wins[p]))
	}
	strength[likeliest] = math.MaxInt16
	slices.SortStableFunc(moves, func(p, q renju.Point) int { return cmp.Compare(strength[q], strength[p]) })
	return append(moves, renju.Pass)
}

// defendByAny tries moves in turn. Each may take a part of what is left of the share, so the first few get the most.
func (s *solver) defendByAny(board renju.Board, moves []renju.Point) defence {
	result, until := Win, s.budget.pauseAt
	defer func() { s.budget.pauseAt = until }()
	for i, p := range moves {
		if s.budget.reached(until) {
			return defence{}
		}
		s.budget.charge(trialTicks)
		s.budget.share((until - s.budget.spent) / ticks(min(partsOfShare, len(moves)-i)))
		switch d := s.defendBy(board, p); d.result {
		case None:
			return d
		case Unknown:
			result = Unknown
		case Win:
		}
	}
	return defence{result: result}
}

// defendBy is defend for the defences that begin with p.
func (s *solver) defendBy(board renju.Board, p renju.Point) defence {
	if p != renju.Pass && board.Foul(s.defender.color, p) != renju.NoFoul {
		return defence{result: Win}
	}
	if board.Completions(s.defender.color, p).Len() == 0 {
		t := openTask(board.With(s.defender.color, p), false)
		s.work(&t)
		return defence{t.result(), []renju.Point{p}}
	}
	four := newTrial(board, s.defender.color, p, Options{})
	if four.won {
		return defence{None, four.played}
	}
	rest := s.defend(four.board)
	return defence{rest.result, slices.Concat(four.played, rest.line)}
}
