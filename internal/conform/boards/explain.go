package boards

import (
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// Explain gives our verdict on Black's move p and then, indented, on each extension
// for which the rule had to recurse.
func Explain(b renju.Board, p renju.Point) []string {
	const maxLines = 16
	var lines []string
	var judge func(b renju.Board, p renju.Point, depth int)
	judge = func(b renju.Board, p renju.Point, depth int) {
		game, err := renju.Resume(renju.Options{Rules: b.Rules()}, b, renju.Black)
		if err != nil || len(lines) > maxLines {
			return
		}
		lines = append(lines, strings.Repeat("  ", depth)+referee.Explain(game, renju.Black, p))
		next := b.With(renju.Black, p)
		for _, three := range decisiveThrees(b, p) {
			for _, extension := range extensionsOf(three) {
				if decisiveThrees(next, extension) != nil || len(three.Extensions) > 0 && !isPlain(next, extension) {
					judge(next, extension, depth+1)
				}
			}
		}
	}
	if judge(b, p, 0); len(lines) > maxLines {
		lines[maxLines] = "…"
	}
	return lines
}

// decisiveThrees returns the threes and false threes of Black's move p, if the verdict turns on them.
func decisiveThrees(b renju.Board, p renju.Point) []renju.Three {
	shapes := b.Explain(renju.Black, p)
	threes := slices.Concat(shapes.Threes, shapes.FalseThrees)
	if len(threes) < 2 || len(shapes.Fives)+len(shapes.Overlines) > 0 || len(shapes.Fours) > 1 {
		return nil
	}
	return threes
}

func extensionsOf(three renju.Three) (points []renju.Point) {
	for _, blocked := range three.Blocked {
		points = append(points, blocked.Point)
	}
	return append(points, three.Extensions...)
}

// isPlain reports whether Black's move p neither wins nor is forbidden.
func isPlain(b renju.Board, p renju.Point) bool {
	return !b.Wins(renju.Black, p) && b.Foul(renju.Black, p) == renju.NoFoul
}
