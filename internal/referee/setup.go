package referee

import "github.com/renjud/renjud/pkg/renju"

// A Setup is stones with no history: a whole board, or each player's stones.
type Setup struct {
	Board  *renju.Board `json:"board"`
	Black  *Stones      `json:"black"`
	White  *Stones      `json:"white"`
	ToMove renju.Color  `json:"to_move"`
}

// Stones are one player's.
type Stones struct {
	Points Points
	// Order says which list came first. If both name a point, the later one is at fault.
	Order int
}

func (s *Setup) hasLists() bool { return s.Black != nil || s.White != nil }

// vet returns the faults of a setup that moves go on from.
func (s *Setup) vet() error {
	if (s.Board != nil) == s.hasLists() {
		return Problemf(InvalidValue, "the setup must have its stones in exactly one form").advise(`give "board", or "black" and "white"`)
	}
	return s.vetStones()
}

func (s *Setup) vetStones() (err error) {
	if s.hasLists() {
		_, err = s.stones()
	}
	return err
}

func (s *Setup) stones() (board renju.Board, err error) {
	if s.Board != nil {
		return *s.Board, nil
	}
	lists, colors := [2]*Stones{s.Black, s.White}, [2]renju.Color{renju.Black, renju.White}
	if s.Black != nil && s.White != nil && s.White.Order < s.Black.Order {
		lists, colors = [2]*Stones{s.White, s.Black}, [2]renju.Color{renju.White, renju.Black}
	}
	for i, list := range lists {
		if err := place(&board, colors[i], orZero(list).Points); err != nil {
			return board, Under("/"+colors[i].String(), err)
		}
	}
	return board, nil
}

func place(board *renju.Board, c renju.Color, points Points) error {
	for _, p := range points {
		switch {
		case p == renju.Pass:
			return Problemf(BadPoint, "a pass is not a stone").advise(`leave it out, or give the position as "moves"`)
		case board.At(p) != renju.NoColor:
			return Problemf(ImpossiblePosition, "%v is listed twice, but a point holds one stone", p)
		}
		*board = board.With(c, p)
	}
	return nil
}

// needTurn fails if the stones leave open whose turn it is. They stand in the named field.
func needTurn(game *renju.Game, field string) error {
	if game.Status() != renju.Ongoing || game.ToMove() != renju.NoColor {
		return nil
	}
	board := game.Board()
	return Under("/to_move", Problemf(ToMoveRequired, "%d black and %d white stones do not tell whose turn it is",
		board.Stones(renju.Black).Len(), board.Stones(renju.White).Len()).advise(`add "to_move":"black" or "white" to the %s`, field))
}

func (s *Setup) resume(game *renju.Game, terms renju.Options) error {
	board, err := s.stones()
	if err != nil {
		return err
	}
	if *game, err = renju.Resume(terms, board, s.ToMove); err != nil {
		return Problemf(ImpossiblePosition, "%v: check the stones and the options", err)
	}
	return nil
}
