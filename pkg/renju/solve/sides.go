package solve

import "github.com/renjud/renjud/pkg/renju"

// A player is a colour, and what the rules mean for it.
type player struct {
	color  renju.Color
	banned bool  // whether points can be forbidden to it
	exact  marks // all of them if an overline is no win, else none
}

func newPlayer(rules renju.Rules, c renju.Color) player {
	pl := player{color: c, banned: rules.HasBans() && c == renju.Black}
	overline := renju.Board{}.WithRules(rules)
	for _, x := range [...]int{0, 1, 2, 4, 5} {
		overline = overline.With(c, renju.PointXY(x, 0))
	}
	if !overline.Wins(c, renju.PointXY(3, 0)) {
		pl.exact = ^marks(0)
	}
	return pl
}

// sees returns the player's sight, with only the windows that would win if they were filled.
func (pl *player) sees(v view) sight {
	own, enemy := v.black, v.white
	if pl.color == renju.White {
		own, enemy = enemy, own
	}
	s := sightOf(own, v.onBoard&^enemy)
	s.windows &^= s.touched() & pl.exact
	return s
}

// sides are the two players of a search, and the position and budget that it works with.
type sides struct {
	attacker, defender player
	// quickest is the fewest moves in which an attacker with no four can win: a four
	// and a five, or just a four whose block is forbidden.
	quickest int

	*position
	budget *budget
}

func newSides(attacker, defender player, pos *position, budget *budget) sides {
	s := sides{attacker: attacker, defender: defender, quickest: 2, position: pos, budget: budget}
	if defender.banned {
		s.quickest = 1
	}
	return s
}

// reversed returns the sides of a search in which the defender attacks.
func (s *sides) reversed() sides { return newSides(s.defender, s.attacker, s.position, s.budget) }

// finish appends the win by the attacker's legal move p, which has several completions.
// The defender blocks one legally if that can be done.
func (s *sides) finish(line []renju.Point, p renju.Point, completions marks) []renju.Point {
	s.play(s.attacker.color, p)
	defer s.undo()
	for m := completions; m != 0; m = m.rest() {
		if block, others := m.from(p), completions&^m|m.rest(); !s.forbidden(&s.defender, block) {
			return append(line, p, block, others.from(p))
		}
	}
	return append(line, p, completions.from(p))
}
