package renju

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju/internal/words"
)

// MarshalText returns [Board.String], a space, and the name of the board's rules.
func (b Board) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%v %v", b, b.rules), nil }

// UnmarshalText reads what [Board.MarshalText] writes, or what [ParseBoard] reads.
func (b *Board) UnmarshalText(text []byte) error {
	stones, rules := string(text), Renju
	if first, name, _ := strings.Cut(stones, " "); len(first) == Size*Size && name != "" {
		if err := rules.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		stones = first
	}
	board, err := ParseBoard(stones)
	if err == nil {
		*b = board.WithRules(rules)
	}
	return err
}

// UnmarshalJSON reads a string as [Board.UnmarshalText] does, and {} as the zero Board.
func (b *Board) UnmarshalJSON(json []byte) error { return words.FromJSON(b, json, "{}") }

// MarshalText returns the points in order, with spaces between them.
func (s PointSet) MarshalText() ([]byte, error) {
	var names []string
	for p := range s.All() {
		names = append(names, p.String())
	}
	return []byte(strings.Join(names, " ")), nil
}

// UnmarshalText reads points as [ParseMoves] does, but no pass.
func (s *PointSet) UnmarshalText(text []byte) error {
	points, err := ParseMoves(string(text))
	if err != nil {
		return err
	}
	var set PointSet
	for _, p := range points {
		if p == Pass {
			return fmt.Errorf("%s holds a pass, which is no point on the board", words.Quote(string(text)))
		}
		set.add(p)
	}
	*s = set
	return nil
}

// UnmarshalJSON reads a string as [PointSet.UnmarshalText] does, and {} as the empty set.
func (s *PointSet) UnmarshalJSON(json []byte) error { return words.FromJSON(s, json, "{}") }

// MarshalJSON returns the point's name as a string, or null for a place off the board.
func (p Point) MarshalJSON() ([]byte, error) {
	if !p.OnBoard() && p != Pass {
		return []byte("null"), nil
	}
	return strconv.AppendQuote(nil, p.String()), nil
}

// UnmarshalJSON reads a string as [Color.UnmarshalText] does, and "none" as [NoColor].
func (c *Color) UnmarshalJSON(json []byte) error { return words.FromJSON(c, json, `"none"`) }
